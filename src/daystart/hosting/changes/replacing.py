"""Handing a seat to a reserve or a bot, and seeking someone for it."""

from daystart.bots.names import NAMES
from daystart.hosting.changes import aliases, prods
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, pace
from daystart.rules import IllegalMove
from daystart.service.refusals import NotNow
from daystart.store.rows import Member


def replace(edit: Edit, seat: int, reserve: Member | None = None, *, by_bot: bool = False) -> None:
    """The newcomer is the reserve given, or else the first who waits, or else a bot.

    In a game that seeks replacements, the seat falls vacant before it goes to a bot.
    """
    waiting = [] if by_bot else edit.with_standing("reserve")
    leaver = edit.players[seat]
    if not (reserve or waiting or by_bot) and edit.plan.seek_seconds:
        _vacate(edit, leaver, seat, edit.plan.seek_seconds)
        return
    newcomer = reserve or (waiting[0] if waiting else add_bot(edit))
    aliases.name_for_a_seat(edit, newcomer)
    edit.play.replace(seat, newcomer.name)
    leaver.standing, leaver.wake_at = "replaced", None
    if leaver.holder == "vacancy":
        edit.members.remove(leaver)
    newcomer.standing, newcomer.seat = "player", seat
    prods.heard_from(edit, newcomer)
    edit.notify([leaver], "seat", f"Your seat has gone to {newcomer.name}.")
    edit.notify([newcomer], "role", f"You take over from {leaver.name}. Your role is ready.")


def fill_seats(edit: Edit) -> None:
    """Reserves move up into whatever has fallen free, however that came about."""
    if edit.record.status == "signups":
        # Not into a seat that was free before: whoever chose the reserves over that meant it.
        before = edit.before
        freed = edit.seats - len(edit.players) - (before.seats - len(before.players))
        waiting = [m for m in edit.with_standing("reserve") if m in before.members]
        move_up(edit, waiting[: max(0, freed)])
    for vacancy, reserve in zip(edit.vacancies, edit.with_standing("reserve"), strict=False):
        if vacancy.seat is not None:
            replace(edit, vacancy.seat, reserve)


def move_up(edit: Edit, reserves: list[Member]) -> None:
    """Into seats that have been freed during sign-ups."""
    for reserve in reserves if edit.plan.reserves_move_up else ():
        reserve.standing = "player"
        edit.tell(f"{reserve.name} moves up from the reserves.")
        edit.notify([reserve], "seat", "A seat has fallen free, and it is yours.")


def call_in_bots(edit: Edit) -> None:
    """For the seats that nobody has taken in time."""
    for vacancy in edit.vacancies:
        if vacancy.seat is not None and (vacancy.open_until or 0) <= edit.now:
            replace(edit, vacancy.seat, by_bot=True)


def put_off(edit: Edit, stopped: float) -> None:
    for vacancy in edit.vacancies:
        vacancy.open_until = pace.moved(edit, vacancy.open_until or 0, stopped, edit.now)


def add_bot(edit: Edit) -> Member:
    # By the game's public id: the order of the names must say nothing about its seed.
    return edit.add_member("bot", audience.free_name(edit, NAMES, edit.record.id), "player")


def _vacate(edit: Edit, leaver: Member, seat: int, seconds: int) -> None:
    """A stand-in that nobody holds keeps the seat's name, so the leaver loses it all at once."""
    if refusal := edit.play.idle_refusal(seat):
        raise IllegalMove(refusal)
    if leaver.holder == "vacancy":
        raise NotNow("That seat seeks a replacement already. Name a reserve, or ask for a bot.")
    leaver.standing, leaver.wake_at = "replaced", None
    vacancy = edit.add_member("vacancy", leaver.name, "player")
    vacancy.seat = seat
    vacancy.open_until = pace.later(edit, edit.record.paused_at or edit.now, seconds)
    sought = f"{edit.play.names[seat]}'s seat seeks a replacement."
    terms = (
        f"It goes to the first who joins the reserves, or after {pace.duration(seconds)} to a bot."
    )
    edit.tell(f"{sought} {terms}")
    edit.proclaim(sought)
    edit.notify([leaver], "seat", "You no longer have your seat. A replacement is being sought.")
    edit.notify(audience.followers(edit), "seat", sought)
