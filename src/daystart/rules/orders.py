"""Which night orders a seat may give, and which older orders a new one replaces."""

from daystart.rules.effects import effect_of
from daystart.rules.events import KillsAllotted
from daystart.rules.modifiers import WHEN, WHOM
from daystart.rules.setup import Setup
from daystart.rules.state import State


def night_refusal(state: State, seat: int) -> str | None:
    if state.ending or seat not in state.alive:
        return state.idle_refusal(seat)
    if state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    return None


def ability_refusal(state: State, seat: int, verb: str) -> str | None:
    """Why the seat could not use this ability at night, on anybody."""
    me = state.seats[seat]
    ability = me.role.by_verb.get(verb)
    if ability is None:
        return f"{me.name} cannot {verb}: the role {me.role.name} has no such action."
    for condition in WHEN:
        if reason := condition(state, seat, ability):
            return f"{me.name} cannot {verb} {reason}."
    return None


def order_refusal(state: State, seat: int, verb: str, target: int | None) -> str | None:
    """Why this order could not be given on a night with the players as they stand."""
    if refusal := ability_refusal(state, seat, verb):
        return refusal
    me = state.seats[seat]
    ability = me.role.by_verb[verb]
    if not effect_of(ability).takes_target:
        return None if target is None else f'"{verb}" takes no target.'
    if target is None:
        return f'"{verb}" needs a player as its target.'
    if target not in state.alive:
        return state.target_refusal(target)
    for condition in WHOM:
        barred, reason = condition(state, seat, ability)
        if target in barred:
            return f"{me.name} cannot {verb} {reason.format(state.seats[target].name)}."
    return None


def legal_targets(state: State, seat: int, verb: str) -> list[int | None]:
    """The living whom no condition bars, or just None for an action that takes no target."""
    if seat not in state.alive or ability_refusal(state, seat, verb):
        return []
    ability = state.seats[seat].role.by_verb[verb]
    if not effect_of(ability).takes_target:
        return [None]
    barred: tuple[int, ...] = ()
    for condition in WHOM:
        barred += condition(state, seat, ability)[0]
    return [target for target in state.living if target not in barred]


def untargeted(setup: Setup) -> set[str]:
    """The night verbs that take no target."""
    return {
        verb for verb, ability in setup.abilities.items() if not effect_of(ability).takes_target
    }


def team_told(state: State, seat: int, verb: str) -> tuple[int, ...]:
    """The team that sees this order of the seat's. Most orders have none."""
    return state.faction_of(seat) if state.seats[seat].role.by_verb[verb].team else ()


def is_team_kill(state: State, seat: int, verb: str) -> bool:
    """Whether tonight this order is for the one kill that the team has between them."""
    role = state.seats[seat].role
    ability = role.by_verb.get(verb)
    return ability is not None and ability.team and role.side not in state.own_kills


def allot_kills(state: State) -> None:
    """As a phase opens: while enough others live, each of a team has a kill of their own."""
    for side in state.setup.teams:
        own = len(state.alive.difference(state.factions[side])) > state.options.own_kills_above
        if own != (side in state.own_kills):
            state.record(KillsAllotted(side, own))


def replaced_by(state: State, seat: int, verb: str) -> list[tuple[int, str]]:
    options = state.options
    takes_over = options.team_kill == "latest" and is_team_kill(state, seat, verb)
    partners = state.faction_of(seat) if takes_over else ()
    replaced = []
    for order in state.orders:
        giver, given = order
        if giver == seat and given == verb:
            continue  # only its target changes
        if (giver == seat and options.one_action) or (
            giver in partners and is_team_kill(state, giver, given)
        ):
            replaced.append(order)
    return replaced
