"""Who was introduced to whom. That is neither being on a side, nor sharing a chat."""

from daystart.rules.hooks import Trait
from daystart.rules.state import State


def partners(state: State, side: str) -> tuple[int, ...]:
    """The members of a team, dead or alive, who know each other."""
    members = state.factions[side]
    if state.setup.hooks.outsiders:
        return tuple([n for n in members if not state.seats[n].role.has_passive(Trait.OUTSIDER)])
    return members


def allies(state: State, seat: int) -> list[int]:
    """The other seats that this one knows to be with it."""
    me = state.seats[seat]
    if me.kind == "mafia":
        return [other for other in partners(state, me.role.side) if other != seat]
    if me.group and me.role.grouped:
        return [
            n
            for n, other in enumerate(state.seats)
            if other.group == me.group and other.role.grouped and n != seat
        ]
    return []
