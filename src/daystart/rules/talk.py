"""Who may read and write in which channel."""

from typing import NamedTuple

from daystart.rules.setup import PhaseKind
from daystart.rules.state import State

THREAD = "thread"
MAFIA = "mafia"
MASONS = "masons"
GRAVEYARD = "graveyard"


class Chat(NamedTuple):
    """A private channel of the living."""

    key: str  # what its posts are kept under. Never shown: a number would tell of another group
    name: str  # what its members call it
    members: tuple[int, ...]
    opens: tuple[PhaseKind, ...]


def chats(state: State) -> list[Chat]:
    options = state.options
    found = [
        Chat(f"{MAFIA}:{side}" if place else MAFIA, MAFIA, state.factions[side], options.mafia_talk)
        for place, side in enumerate(state.setup.teams)
    ]
    for group in sorted({seat.group for seat in state.seats} - {0}):
        members = tuple(n for n, seat in enumerate(state.seats) if seat.group == group)
        found.append(Chat(f"{MASONS}:{group}", MASONS, members, options.mason_talk))
    return found


def chats_read_by(state: State, seat: int | None) -> dict[str, Chat]:
    """By the viewer's name for each. Their own has the plain name, and others are numbered."""
    every = chats(state)
    read = [chat for chat in every if seat in chat.members]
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
