"""Who may read and write in which channel."""

from collections.abc import Callable
from typing import NamedTuple

from daystart.rules.hooks import PASSIVES, Trait
from daystart.rules.knowledge import partners
from daystart.rules.powers import GROUP
from daystart.rules.setup import PhaseKind, Role
from daystart.rules.state import State

THREAD = "thread"
MAFIA = "mafia"
MASONS = "masons"
NEIGHBORS = "neighbors"
GRAVEYARD = "graveyard"


class Chat(NamedTuple):
    """A private channel of the living."""

    key: str  # what its posts are kept under. Never shown: a number would tell of another group
    name: str  # what its members call it
    members: tuple[int, ...]
    opens: tuple[PhaseKind, ...]
    joined: tuple[tuple[int, int], ...] = ()  # (seat, the step from which it reads), for recruits

    def since(self, seat: int | None) -> int:
        """The step of the first phase whose posts the member reads."""
        return next((step for member, step in self.joined if member == seat), 0)


def chats(state: State) -> list[Chat]:
    opens = state.options.mafia_talk
    found = [
        Chat(f"{MAFIA}:{side}" if place else MAFIA, MAFIA, partners(state, side), opens)
        for place, side in enumerate(state.setup.teams)
    ]
    found += group_chats(state, MASONS, GROUP, lambda role: role.grouped)
    for more in state.hooks.chats:
        found += more(state)
    if powers := state.day_powers:
        keys = state.alive & {n for n, k in powers.held if Trait.OPENS_CHATS in PASSIVES[k].traits}
        found = [c if keys.isdisjoint(c.members) else _open_by_day(c) for c in found]
    return found


def group_chats(state: State, name: str, power: str, belongs: Callable[[Role], bool]) -> list[Chat]:
    """A chat for those of each numbered group who belong. It is shut once the power is lost."""
    groups: dict[int, tuple[int, ...]] = {}
    for number, seat in enumerate(state.seats):
        if seat.group and belongs(seat.role):
            groups[seat.group] = (*groups.get(seat.group, ()), number)
    opens = () if power in state.lost_powers else state.options.mason_talk
    return [Chat(f"{name}:{group}", name, groups[group], opens) for group in sorted(groups)]


def _open_by_day(chat: Chat) -> Chat:
    return chat if "day" in chat.opens else chat._replace(opens=(*chat.opens, "day"))


def chats_read_by(state: State, seat: int | None) -> dict[str, Chat]:
    """By the viewer's name for each. Their own has the plain name, and others are numbered."""
    every = chats(state)
    # In the order joined, so that a new chat never takes an older one's name.
    read = sorted((chat for chat in every if seat in chat.members), key=lambda c: c.since(seat))
    if state.ending:
        read += [chat for chat in every if seat not in chat.members]
    found: dict[str, Chat] = {}
    for chat in sorted(read, key=lambda chat: chat.name != MAFIA):
        alike = sum(other.name == chat.name for other in found.values())
        found[f"{chat.name}-{alike + 1}" if alike else chat.name] = chat
    return found


def channels(state: State, seat: int | None) -> dict[str, str]:
    """The channels that a viewer reads: their name for each, and the key that it is kept under."""
    found = {THREAD: THREAD} | {name: chat.key for name, chat in chats_read_by(state, seat).items()}
    dead = seat is not None and not state.seats[seat].alive
    if state.options.graveyard and (state.ending or dead):
        found[GRAVEYARD] = GRAVEYARD
    return found


def post_refusal(state: State, seat: int | None, channel: str, twilight: bool) -> str | None:
    """Why a viewer cannot write in a channel that they read."""
    if state.ending:
        return None if channel == THREAD else "The game is over: talk in the thread."
    if seat is None:
        return "Only players post while the game is on."
    if channel == GRAVEYARD:
        return None
    if not state.seats[seat].alive:
        return "The dead cannot post here."
    kind = state.phase.kind
    if channel == THREAD:
        return None if kind == "day" or twilight else "The thread is closed until the day begins."
    opens = chats_read_by(state, seat)[channel].opens
    return None if kind in opens else f"This channel is closed during {state.phase.name}."
