"""Prods for players who have gone quiet.

Only the thread counts, and only by day: if private talk or night orders kept a seat, then losing
one would tell of its role.
"""

from daystart.hosting import pace
from daystart.hosting.edits import Edit
from daystart.hosting.rooms import Room
from daystart.store.games import Member


def heard_from(edit: Edit, member: Member) -> None:
    record = edit.record
    if record.prod_seconds and member.account_id:
        # At night the clock stands where dusk left it, and `open_day` moves it on.
        by_day = edit.game and edit.game.phase.kind == "day"
        since = (record.paused_at or edit.now) if by_day else record.began_at or edit.now
        member.prod_at, member.prodded = since + record.prod_seconds, False


def open_day(edit: Edit) -> None:
    """The time for which the thread was shut is nobody's silence."""
    put_off(edit, edit.now - (edit.record.began_at or edit.now))


def put_off(edit: Edit, seconds: float) -> None:
    for member in edit.players:
        if member.prod_at is not None:
            member.prod_at += seconds


def next_due(room: Room) -> float | None:
    return min((due for due, _ in _watched(room)), default=None)


def prod_the_silent(edit: Edit) -> None:
    answer_within = edit.record.prod_seconds / 2
    for due, member in _watched(edit):
        if due > edit.now or member.seat is None:
            continue
        if member.prodded:
            edit.play.strike(member.seat, "prod")
        member.prod_at, member.prodded = edit.now + answer_within, True
        if member.seat not in edit.play.struck_out():
            text = f"You have been quiet. Post within {pace.duration(answer_within)} of daytime"
            edit.notify([member], "prod", f"{text}, or you will get a strike.")


def _watched(room: Room) -> list[tuple[float, Member]]:
    if not room.record.prod_seconds or not room.game or room.game.phase.kind != "day":
        return []
    return [
        (max(member.prod_at, member.away_until or 0), member)
        for member in room.living_people
        if member.prod_at is not None
    ]
