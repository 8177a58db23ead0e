"""Who was introduced to whom. That is neither being on a side, nor sharing a chat."""

from daystart.rules.hooks import Trait
from daystart.rules.setup import Role
from daystart.rules.state import State


def partners(state: State, side: str) -> tuple[int, ...]:
    """The members of a team, dead or alive, who know each other."""
    members = state.factions[side]
    return _without_outsiders(state, members) if state.hooks.outsiders else members


def _without_outsiders(state: State, members: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(n for n in members if not state.seats[n].role.has_passive(Trait.OUTSIDER))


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


def known_role(state: State, seat: int) -> Role:
    """The seat's role as its holder knows it: as the card has it, until a flip shows the truth."""
    role = state.seats[seat].role
    if not state.hooks.on_the_card or state.ending:
        return role
    is_shown = any((death.seat, death.role) == (seat, role.name) for death in state.deaths)
    return role if is_shown else state.setup.on_the_card(role)


def introduced(state: State, seat: int) -> dict[str, tuple[int, ...]]:
    """By mechanic, the seats that this one's card names, without their sides."""
    hooks = state.hooks.introduces.items()
    return {
        name: tuple(met) for name, introduces in hooks if (met := introduces(state.seats[seat]))
    }


def has_new_card(state: State, seat: int) -> bool:
    """Whether the seat's role, or whom its card names, changed as the last phase ended."""
    me, last = state.seats[seat], state.phase.step - 1 - state.options.nightless
    if me.fate or state.ending or (me.changed_in is None and not me.statuses):
        return False
    # What is set before the first phase ends is on the first card.
    met = [s.step for s in me.statuses if s.name in state.hooks.introduces and s.step]
    return any(step is not None and step >= last for step in (me.changed_in, *met))
