"""Conditions on an action. Each is a key of an ability, and holds whatever the effect.

A reason is the end of a sentence that begins "Ann cannot kill".
"""

from daystart.rules.setup import Ability
from daystart.rules.state import State


def why_not_now(state: State, seat: int, ability: Ability) -> str | None:
    """Why the seat cannot use the ability tonight on anybody, if that is so."""
    if ability.uses is not None and state.seats[seat].uses_left(ability) == 0:
        return "again: every use is spent"
    return None


def barred(state: State, seat: int, ability: Ability) -> tuple[int, ...]:
    """The seats that it cannot be used on."""
    me = state.seats[seat]
    if ability.team:
        return state.factions[me.role.side]
    return () if ability.self_uses and me.self_uses_left(ability) > 0 else (seat,)


def why_barred(state: State, seat: int, ability: Ability, target: int) -> str:
    if target != seat:
        return f"{state.seats[target].name}, who is a partner"
    return "themself again" if ability.self_uses else "themself"
