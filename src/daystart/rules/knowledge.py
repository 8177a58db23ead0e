"""Who was introduced to whom. That is neither being on a side, nor sharing a chat."""

from daystart.rules.state import State


def allies(state: State, seat: int) -> list[int]:
    """The other seats that this one knows to be with it."""
    me = state.seats[seat]
    if me.kind == "mafia":
        return [other for other in state.partners[me.role.side] if other != seat]
    if me.group and me.role.grouped:
        return [
            n
            for n, other in enumerate(state.seats)
            if other.group == me.group and other.role.grouped and n != seat
        ]
    return []
