"""Which orders a seat may give, and which older orders a new one replaces."""

from collections.abc import Sequence
from itertools import combinations, product

from daystart.rules.events import KillsAllotted, Ordered
from daystart.rules.hooks import EFFECTS, PASSIVES, Trait
from daystart.rules.knowledge import known_role, partners
from daystart.rules.modifiers import barred, phase_for, why_barred, why_not_now
from daystart.rules.passives import is_due
from daystart.rules.powers import does, effect_of, is_any_time, is_by_day, power_name
from daystart.rules.setup import MAX_TEXT, Ability
from daystart.rules.state import State

_TAKES = ("takes no target", "needs a player as its target", "needs two players as its targets")


def night_refusal(state: State, seat: int) -> str | None:
    if state.ending or seat not in state.alive:
        return state.idle_refusal(seat)
    if state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    return None


def order_refusal(
    state: State, seat: int, verb: str, targets: Sequence[int], by_day: bool = False
) -> str | None:
    """Why this order could not be given on a night, or a day, with the players as they stand."""
    me = state.seats[seat]
    ability = me.role.by_verb.get(verb)
    if ability is None:
        return (
            f"{me.name} cannot {verb}: the role {known_role(state, seat).name} has no such action."
        )
    effect = EFFECTS[ability.effect]
    if (by_day or state.hooks.timed) and (refusal := _time_refusal(state, seat, ability, by_day)):
        return refusal
    if len(targets) != effect.targets:
        return count_refusal(verb, effect.targets)
    for target in targets:
        if target not in state.alive:
            return state.target_refusal(target)
    if targets and targets[0] in barred(state, seat, ability):
        return f"{me.name} cannot {verb} {why_barred(state, seat, ability, targets[0])}."
    if effect.visits == 1:
        return None
    if targets[1] in barred(state, seat, ability):
        return f"{me.name} cannot {verb} {why_barred(state, seat, ability, targets[1])}."
    return f'"{verb}" needs two different players.' if targets[0] == targets[1] else None


def count_refusal(verb: str, wanted: int) -> str:
    """The refusal of an order with the wrong number of targets."""
    return f'"{verb}" {_TAKES[wanted]}.'


def _time_refusal(state: State, seat: int, ability: Ability, by_day: bool) -> str | None:
    if reason := why_not_now(state, seat, ability):
        return f"{state.seats[seat].name} cannot {ability.verb} {reason}."
    effect = EFFECTS[ability.effect]
    if not by_day:
        is_wrong = ability.day or effect.waits_for
        return f"That is done by day, and it is {state.phase.name}." if is_wrong else None
    if not (ability.day or effect.waits_for or Trait.BY_HAND in effect.traits):
        return f"That is done at night, and it is {state.phase.name}."
    if _has_acted_today(state, seat, ability):
        return f"{state.seats[seat].name} has acted today already."
    return None


def legal_targets(state: State, seat: int, verb: str, by_day: bool = False) -> Sequence[int | None]:
    """Whom the action could visit on a night, or a day. Just None for one that has no target."""
    ability = state.seats[seat].role.by_verb.get(verb) if seat in state.alive else None
    if ability is None:
        return ()
    effect = EFFECTS[ability.effect]
    if (by_day or state.hooks.timed) and _time_refusal(state, seat, ability, by_day):
        return ()
    if not effect.targets:
        return (None,)
    legal = state.living.copy()
    for target in barred(state, seat, ability):
        if target in state.alive:
            legal.remove(target)
    return legal if effect.visits == 1 or legal[1:] else ()


def targets_now(state: State, seat: int, verb: str) -> Sequence[int | None]:
    """As `legal_targets`, but in the phase that is open."""
    by_day = state.phase.kind == "day" or goes_any_time(state, seat, verb)
    if state.ending or not (by_day or state.phase.kind == "night"):
        return ()
    return legal_targets(state, seat, verb, by_day)


def goes_any_time(state: State, seat: int, verb: str) -> bool:
    """Whether the seat has this action, and may order it in any phase as if by day."""
    ability = state.seats[seat].role.by_verb.get(verb) if seat in state.alive else None
    return ability is not None and is_any_time(ability)


def standing(state: State) -> list[Ordered]:
    """The orders that their givers could change now, in seat order."""
    found = state.orders.copy()
    for key, order in state.lasting.items():
        if state.phase.kind == "day" or goes_any_time(state, *key):
            found[key] = order
    return list(map(found.__getitem__, sorted(found)))


def withdrawn_by_a_pass(state: State, seat: int) -> list[Ordered]:
    """At night, one who has a night action passes on that, and keeps an order that lasts."""
    has_night_action = not all(map(is_by_day, state.seats[seat].role.abilities))
    only_tonights = has_night_action and state.phase.kind == "night"
    return [
        o for o in (state.orders.values() if only_tonights else standing(state)) if o.seat == seat
    ]


def aims_now(state: State, seat: int, verb: str) -> list[tuple[int, ...]]:
    """Every set of targets that an order could have now. Two that are both visited come once."""
    legal = targets_now(state, seat, verb)
    if not legal:
        return []
    effect = effect_of(state.seats[seat].role.by_verb[verb])
    seats = [target for target in legal if target is not None]
    if effect.targets > effect.visits:
        return list(product(seats, state.living))
    return list(combinations(seats, effect.targets))


def day_verb(state: State, seat: int, verb: str) -> str | None:
    """The seat's action that this verb means by day: a day kill, where it has a night kill too."""
    role = state.seats[seat].role
    named = role.by_verb.get(verb)
    if named is None or is_by_day(named) or does(named, Trait.BY_HAND):
        return named.verb if named else None
    return next(
        (a.verb for a in role.abilities if a.day and power_name(a) == power_name(named)), None
    )


def why_not_by_day(state: State, seat: int, verb: str) -> str:
    """For a verb that `day_verb` does not know. It may be another word for the role's own."""
    role = known_role(state, seat)
    own = [ability.verb for ability in role.abilities if is_by_day(ability)]
    if own and verb not in role.by_verb:
        return f'The role {role.name} has no action "{verb}". By day it can {" or ".join(own)}.'
    return f"That is done at night, and it is {state.phase.name}."


def _has_acted_today(state: State, seat: int, ability: Ability) -> bool:
    if effect_of(ability).waits_for or does(ability, Trait.BY_HAND):
        return False
    role, step = state.seats[seat].role, state.phase.step
    done = (role.by_verb[act.verb] for act in state.acts if (act.step, act.seat) == (step, seat))
    return any(state.options.one_action or a is ability or (a.kit and ability.kit) for a in done)


def marks_for(state: State, seat: int, verb: str) -> tuple[str, ...]:
    """The marks that an order could bear, in this phase or else the next of its kind."""
    role = state.seats[seat].role
    ability = role.by_verb[verb]
    effect = effect_of(ability)
    return tuple(
        kind
        for kind in sorted(role.by_kind, reverse=True)
        if (fits := PASSIVES[kind].marks) and fits(effect) and not effect.waits_for
        if is_due(state, seat, role.by_kind[kind], phase_for(state, by_day=ability.day))
    )


def detail_refusal(
    state: State, seat: int, verb: str, marks: Sequence[str], text: str
) -> str | None:
    """Why an order that is legal otherwise cannot have these marks or this text."""
    me = state.seats[seat]
    if does(me.role.by_verb[verb], Trait.BY_HAND) != bool(text):
        return f'"{verb}" takes no text.' if text else "Write the order out for the host."
    if len(text) > MAX_TEXT:
        return f"Keep the order to {MAX_TEXT:,} characters."
    for mark in marks:
        if mark not in marks_for(state, seat, verb):
            return f'{me.name} cannot mark this order "{mark[:40]}".'
        others = (o for o in state.orders.values() if o.seat == seat and o.verb != verb)
        if any(mark in order.marks for order in others) and not state.options.one_action:
            return f'{me.name} has marked another order "{mark}" already.'
    return None


def team_told(state: State, seat: int, verb: str) -> tuple[int, ...]:
    """The team that sees this order of the seat's. Most orders have none."""
    role = state.seats[seat].role
    return partners(state, role.side) if role.by_verb[verb].team else ()


def is_team_kill(state: State, seat: int, verb: str) -> bool:
    """Whether tonight this order is for the one kill that the team has between them."""
    role = state.seats[seat].role
    return verb in role.by_verb and role.by_verb[verb].team and role.side not in state.own_kills


def allot_kills(state: State) -> None:
    """As a phase opens: while enough others live, each of a team has a kill of their own."""
    for side in state.setup.teams:
        own = len(state.alive.difference(state.factions[side])) > state.options.own_kills_above
        if own != (side in state.own_kills):
            state.record(KillsAllotted(side, own))


def replaced_by(state: State, seat: int, verb: str, team: tuple[int, ...]) -> list[Ordered]:
    """The standing orders that a new one cancels. `team` is the one that is told of it."""
    by_verb, replaced = state.seats[seat].role.by_verb, []
    for order in state.orders.values():
        if order.seat != seat:
            if team and order.team and order.seat in team and _newest_kill_stands(state, seat):
                replaced.append(order)
        elif order.verb != verb and (
            state.options.one_action
            or (by_verb[order.verb].kit and by_verb[verb].kit)
            or (team and order.team and _newest_kill_stands(state, seat))
        ):
            replaced.append(order)
    return replaced


def _newest_kill_stands(state: State, seat: int) -> bool:
    side = state.seats[seat].role.side
    return state.options.team_kill == "latest" and side not in state.own_kills
