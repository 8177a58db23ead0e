"""Which night orders a seat may give, and which older orders a new one replaces."""

from collections.abc import Sequence

from daystart.rules.effects import effect_of
from daystart.rules.events import KillsAllotted
from daystart.rules.modifiers import barred, why_barred, why_not_now
from daystart.rules.setup import Setup
from daystart.rules.state import State


def night_refusal(state: State, seat: int) -> str | None:
    if state.ending or seat not in state.alive:
        return state.idle_refusal(seat)
    if state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    return None


def order_refusal(state: State, seat: int, verb: str, target: int | None) -> str | None:
    """Why this order could not be given on a night with the players as they stand."""
    me = state.seats[seat]
    ability = me.role.by_verb.get(verb)
    if ability is None:
        return f"{me.name} cannot {verb}: the role {me.role.name} has no such action."
    if reason := why_not_now(state, seat, ability):
        return f"{me.name} cannot {verb} {reason}."
    if not effect_of(ability).takes_target:
        return None if target is None else f'"{verb}" takes no target.'
    if target is None:
        return f'"{verb}" needs a player as its target.'
    if target not in state.alive:
        return state.target_refusal(target)
    if target in barred(state, seat, ability):
        return f"{me.name} cannot {verb} {why_barred(state, seat, ability, target)}."
    return None


def legal_targets(state: State, seat: int, verb: str) -> Sequence[int | None]:
    """The living whom no condition bars, or just None for an action that takes no target."""
    ability = state.seats[seat].role.by_verb.get(verb) if seat in state.alive else None
    if ability is None or why_not_now(state, seat, ability):
        return ()
    if not effect_of(ability).takes_target:
        return (None,)
    legal = state.living.copy()
    for target in barred(state, seat, ability):
        if target in state.alive:
            legal.remove(target)
    return legal


def untargeted(setup: Setup) -> set[str]:
    """The night verbs that take no target."""
    return {
        verb for verb, ability in setup.abilities.items() if not effect_of(ability).takes_target
    }


def team_told(state: State, seat: int, verb: str) -> tuple[int, ...]:
    """The team that sees this order of the seat's. Most orders have none."""
    role = state.seats[seat].role
    return state.factions[role.side] if role.by_verb[verb].team else ()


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


def replaced_by(state: State, seat: int, verb: str, team: tuple[int, ...]) -> list[tuple[int, str]]:
    """The standing orders that a new one cancels. `team` is the one that is told of it."""
    options = state.options
    replaced = []
    for order in state.orders:
        giver, given = order
        if giver == seat and given == verb:
            continue  # only its target changes
        if (giver == seat and options.one_action) or (
            giver in team and options.team_kill == "latest" and is_team_kill(state, giver, given)
        ):
            replaced.append(order)
    return replaced
