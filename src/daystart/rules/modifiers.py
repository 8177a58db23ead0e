"""Conditions on an action. Each is a key of an ability, and holds whatever the effect.

A reason is the end of a sentence that begins "Ann cannot kill".
"""

from collections.abc import Callable

from daystart.rules.setup import Ability
from daystart.rules.state import State

# Why the seat cannot use the ability tonight, if that is so.
WhenCondition = Callable[[State, int, Ability], str | None]
# The seats that it cannot be used on, and why. "{}" stands for the target's name.
WhomCondition = Callable[[State, int, Ability], tuple[tuple[int, ...], str]]


def _has_a_use_left(state: State, seat: int, ability: Ability) -> str | None:
    me = state.seats[seat]
    return "again: every use is spent" if me.spent and me.uses_left(ability) == 0 else None


def _not_oneself(state: State, seat: int, ability: Ability) -> tuple[tuple[int, ...], str]:
    if not ability.self_uses:
        return (seat,), "themself"
    return () if state.seats[seat].self_uses_left(ability) > 0 else (seat,), "themself again"


def _not_a_partner(state: State, seat: int, ability: Ability) -> tuple[tuple[int, ...], str]:
    return state.faction_of(seat) if ability.team else (), "{}, who is a partner"


WHEN: tuple[WhenCondition, ...] = (_has_a_use_left,)
WHOM: tuple[WhomCondition, ...] = (_not_oneself, _not_a_partner)
