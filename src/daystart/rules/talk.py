"""Who may read and write in which channel."""

from daystart.rules.state import State

THREAD = "thread"
MAFIA = "mafia"
MASONS = "masons"
GRAVEYARD = "graveyard"


def channels(state: State, seat: int | None) -> dict[str, str]:
    """The channels that a viewer reads: their name for each, and the key that it is kept under.

    A Mason's own group is always `masons`, since a number would tell of another group.
    """
    me = None if seat is None else state.seats[seat]
    over = state.ending is not None
    found = {THREAD: THREAD}
    if over or (me and me.kind == "mafia"):
        found[MAFIA] = MAFIA
    groups = [me.group] if me and me.group else []
    if over:
        groups += sorted({other.group for other in state.seats} - {0, *groups})
    for place, group in enumerate(groups, 1):
        found[MASONS if place == 1 else f"{MASONS}-{place}"] = f"{MASONS}:{group}"
    if state.options.graveyard and (over or (me and not me.alive)):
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
    opens = state.options.mafia_talk if channel == MAFIA else state.options.mason_talk
    return None if kind in opens else f"This channel is closed during {state.phase.name}."
