"""The deal, and when it comes of itself."""

from collections.abc import Sequence

from daystart.errors import BadInput
from daystart.hosting.changes import aliases, prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, pace
from daystart.hosting.game.rooms import Room
from daystart.rules import Game
from daystart.rules.deal import check_size, deal
from daystart.service.refusals import NotNow
from daystart.setups.checks import check_playable


def deal_roles(edit: Edit, numbers: Sequence[int] | None = None, *, bots: bool = False) -> None:
    record = edit.record
    for _ in range(edit.seats_with_bots - len(edit.players) if bots else 0):
        replacing.add_bot(edit)
    aliases.shuffle_seats(edit)
    players = edit.players
    try:
        check_size(edit.setup, len(players))
        if len(players) != edit.size:  # that size was tried when the game was opened
            check_playable(edit.setup, len(players))
    except BadInput as error:
        raise NotNow(error.cause) from None
    names = [member.name for member in players]
    dealt = deal(edit.setup, names, record.seed, numbers=numbers, pot=edit.plan.pot)
    edit.game = Game.start(edit.setup, dealt)
    for seat, member in enumerate(players):
        member.seat = seat
        prods.heard_from(edit, member)


def next_due(edit: Edit) -> float | None:
    """During sign-ups."""
    return edit.now if is_time(edit, edit.now) else edit.record.starts_at


def start_unasked(edit: Edit) -> None:
    record = edit.record
    if record.starts_at is not None and record.starts_at <= edit.now:
        record.starts_at = None
    if not is_time(edit, edit.now):
        needed = 1 if edit.plan.start_with_bots else edit.setup.deal.min_players
        short = needed - len(edit.players)
        more = "one more player has" if short == 1 else f"{short} more players have"
        _tell_everyone(edit, f"It is time to start. The roles are dealt as soon as {more} joined.")
        return
    members = list(edit.members)
    try:
        deal_roles(edit, bots=edit.plan.start_with_bots)
    except BadInput:
        # Its cause may tell of the roles, and it would be the same at every try.
        edit.members, record.starts_at = members, None
        edit.plan = edit.plan.model_copy(update={"start_at": None, "start_when_full": False})
        _tell_everyone(
            edit, "The roles cannot be dealt to this table. The game waits for its host."
        )


def is_time(room: Room, now: float) -> bool:
    """Whether the game is to deal itself now."""
    plan, joined = room.plan, len(room.players)
    if plan.start_when_full and joined >= room.full_table:
        return True
    start = pace.start_time(plan)
    enough = joined >= (1 if plan.start_with_bots else room.setup.deal.min_players)
    return start is not None and start <= now and enough


def _tell_everyone(edit: Edit, text: str) -> None:
    edit.tell(text)
    edit.notify(audience.everyone(edit), "host", text)
