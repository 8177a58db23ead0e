"""Which orders a seat may give, and which older orders a new one replaces."""

from collections.abc import Sequence

from daystart.rules.effects import Trait, does, effect_of, is_by_day, power_name
from daystart.rules.events import KillsAllotted
from daystart.rules.modifiers import barred, phase_for, why_barred, why_not_now
from daystart.rules.passives import MARKS, is_due
from daystart.rules.setup import MAX_TEXT, Ability, PassiveKind, Setup
from daystart.rules.state import State


def night_refusal(state: State, seat: int) -> str | None:
    if state.ending or seat not in state.alive:
        return state.idle_refusal(seat)
    if state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    return None


def order_refusal(
    state: State, seat: int, verb: str, target: int | None, by_day: bool = False
) -> str | None:
    """Why this order could not be given on a night, or a day, with the players as they stand."""
    me = state.seats[seat]
    ability = me.role.by_verb.get(verb)
    if ability is None:
        return f"{me.name} cannot {verb}: the role {me.role.name} has no such action."
    if reason := why_not_now(state, seat, ability):
        return f"{me.name} cannot {verb} {reason}."
    effect = effect_of(ability)
    if by_day:
        if not (ability.day or effect.lasting or Trait.BY_HAND in effect.traits):
            return f"That is done at night, and it is {state.phase.name}."
        if _has_acted_today(state, seat, ability):
            return f"{me.name} has acted today already."
    elif ability.day or effect.lasting:
        return f"That is done by day, and it is {state.phase.name}."
    if not effect.takes_target:
        return None if target is None else f'"{verb}" takes no target.'
    if target is None:
        return f'"{verb}" needs a player as its target.'
    if target not in state.alive:
        return state.target_refusal(target)
    if target in barred(state, seat, ability):
        return f"{me.name} cannot {verb} {why_barred(state, seat, ability, target)}."
    return None


def legal_targets(state: State, seat: int, verb: str) -> Sequence[int | None]:
    """At night: the living whom no condition bars, or just None for an action with no target."""
    ability = state.seats[seat].role.by_verb.get(verb) if seat in state.alive else None
    if ability is None or why_not_now(state, seat, ability):
        return ()
    effect = effect_of(ability)
    if ability.day or effect.lasting:
        return ()
    if not effect.takes_target:
        return (None,)
    legal = state.living.copy()
    for target in barred(state, seat, ability):
        if target in state.alive:
            legal.remove(target)
    return legal


def targets_now(state: State, seat: int, verb: str) -> Sequence[int | None]:
    """As `legal_targets`, but in the phase that is open."""
    if state.ending or seat not in state.alive or state.phase.kind == "pregame":
        return ()
    if state.phase.kind == "night":
        return legal_targets(state, seat, verb)
    return [n for n in (None, *state.living) if not order_refusal(state, seat, verb, n, True)]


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
    role = state.seats[seat].role
    own = [ability.verb for ability in role.abilities if is_by_day(ability)]
    if own and verb not in role.by_verb:
        return f'The role {role.name} has no action "{verb}". By day it can {" or ".join(own)}.'
    return f"That is done at night, and it is {state.phase.name}."


def _has_acted_today(state: State, seat: int, ability: Ability) -> bool:
    if effect_of(ability).lasting or does(ability, Trait.BY_HAND):
        return False
    role, step = state.seats[seat].role, state.phase.step
    done = (role.by_verb[act.verb] for act in state.acts if (act.step, act.seat) == (step, seat))
    return any(state.options.one_action or a is ability or (a.kit and ability.kit) for a in done)


def marks_for(state: State, seat: int, verb: str) -> tuple[PassiveKind, ...]:
    """The marks that an order could bear, in this phase or else the next of its kind."""
    role = state.seats[seat].role
    ability = role.by_verb[verb]
    phase = phase_for(state, by_day=is_by_day(ability))
    return tuple(
        kind
        for kind in MARKS
        if kind in role.by_kind and is_due(state, seat, role.by_kind[kind], phase)
        if not effect_of(ability).lasting and (kind != "strongman" or does(ability, Trait.KILLS))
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
        others = (order for order in state.orders if order[0] == seat and order[1] != verb)
        twice = any(o in state.details and mark in state.details[o].marks for o in others)
        if twice and not state.options.one_action:
            return f'{me.name} has marked another order "{mark}" already.'
    return None


def untargeted(setup: Setup) -> set[str]:
    """The night verbs that take no target."""
    return {
        verb for verb, ability in setup.abilities.items() if not effect_of(ability).takes_target
    }


def team_told(state: State, seat: int, verb: str) -> tuple[int, ...]:
    """The team that sees this order of the seat's. Most orders have none."""
    role = state.seats[seat].role
    return state.partners[role.side] if role.by_verb[verb].team else ()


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


def replaced_by(state: State, seat: int, verb: str, team: tuple[int, ...]) -> list[tuple[int, str]]:
    """The standing orders that a new one cancels. `team` is the one that is told of it."""
    options = state.options
    replaced = []
    for order in state.orders:
        giver, given = order
        if giver == seat and given == verb:
            continue  # only its target changes
        if (giver == seat and (options.one_action or _of_one_kit(state, seat, given, verb))) or (
            giver in team and options.team_kill == "latest" and is_team_kill(state, giver, given)
        ):
            replaced.append(order)
    return replaced


def _of_one_kit(state: State, seat: int, *verbs: str) -> bool:
    return all(state.seats[seat].role.by_verb[verb].kit for verb in verbs)
