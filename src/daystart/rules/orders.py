"""Which night orders a seat may give, and which older orders a new one replaces."""

from daystart.rules.setup import Ability
from daystart.rules.state import State


def night_refusal(state: State, seat: int) -> str | None:
    if refusal := state.idle_refusal(seat):
        return refusal
    if state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    return None


def order_refusal(state: State, seat: int, verb: str, target: int) -> str | None:
    """Why this order could not be given on a night with the players as they stand."""
    me = state.seats[seat]
    ability = me.role.ability(verb)
    if ability is None:
        return f"{me.name} cannot {verb}: the role {me.role.name} has no such action."
    if me.uses_left(ability) == 0:
        return f"{me.name} cannot {verb} again: every use is spent."
    return state.target_refusal(target) or _aim_refusal(state, seat, ability, target)


def _aim_refusal(state: State, seat: int, ability: Ability, target: int) -> str | None:
    me = state.seats[seat]
    if target == seat:
        if me.self_uses_left(ability) > 0:
            return None
        return f"{me.name} cannot {ability.verb} themself{' again' if ability.self_uses else ''}."
    if ability.team and state.seats[target].kind == "mafia":
        return f"{me.name} cannot {ability.verb} {state.seats[target].name}, who is a partner."
    return None


def targets(state: State, seat: int, verb: str) -> list[int]:
    me = state.seats[seat]
    ability = me.role.ability(verb)
    if ability is None or me.fate or me.uses_left(ability) == 0:
        return []
    return [n for n in state.living if not _aim_refusal(state, seat, ability, n)]


def is_team_kill(state: State, seat: int, verb: str) -> bool:
    """Whether tonight this order is for the one kill that the team has between them."""
    ability = state.seats[seat].role.ability(verb)
    return ability is not None and ability.team and not state.own_kills


def replaced_by(state: State, seat: int, verb: str) -> list[tuple[int, str]]:
    one_action = state.options.one_action
    takes_over = state.options.team_kill == "latest" and is_team_kill(state, seat, verb)
    return [
        (giver, given)
        for giver, given in state.orders
        if (
            one_action and given != verb
            if giver == seat
            else takes_over and is_team_kill(state, giver, given)
        )
    ]
