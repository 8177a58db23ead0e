"""Prods for players who have gone quiet, and the absences that hold them off.

Only the thread counts, and only by day: if private talk or night orders kept a seat, then losing
one would tell of its role.
"""

from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.store.rows import Member


def heard_from(edit: Edit, member: Member) -> None:
    if edit.prod_seconds and member.is_person:
        member.prod_at = pace.later(edit, _counted_until(edit), edit.prod_seconds)
        member.prodded = False


def close_phase(edit: Edit) -> None:
    """Call this while the record is still that of the phase that has ended."""
    put_off(edit, _counted_until(edit))


def put_off(edit: Edit, stopped: float) -> None:
    """The time since `stopped` was no silence."""
    for member in edit.players:
        if member.prod_at is not None:
            member.prod_at = pace.moved(edit, member.prod_at, stopped, edit.now)


def next_due(room: Room) -> float | None:
    returns = [member.away_until for member in room.players if member.away_until]
    return min(returns + [due for due, _ in _watched(room)], default=None)


def prod_the_silent(edit: Edit) -> None:
    for member in edit.players:
        if member.away_until and member.away_until <= edit.now:
            member.away_until = None
    answer_within = edit.prod_seconds / 2
    for due, member in _watched(edit):
        if due > edit.now or member.seat is None:
            continue
        if member.prodded:
            edit.play.strike(member.seat, "prod")
        member.prod_at, member.prodded = pace.later(edit, edit.now, answer_within), True
        if member.seat not in edit.play.struck_out():
            text = f"You have been quiet. Post within {pace.duration(answer_within)} of daytime"
            edit.notify([member], "prod", f"{text}, or you will get a strike.")


def _counted_until(edit: Edit) -> float:
    """Where the clock of silence stands: it stops at night, in a pause and past a deadline."""
    record = edit.record
    # By the record, since after a hammer the game is a phase ahead of it.
    if not (record.phase or "").startswith("Day"):
        return record.began_at or edit.now
    return min(record.paused_at or edit.now, record.deadline or edit.now)


def _watched(room: Room) -> list[tuple[float, Member]]:
    if not room.prod_seconds or not room.game or room.game.phase.kind != "day":
        return []
    return [
        (member.prod_at, member)
        for member in room.living_people
        if member.prod_at is not None and member.away_until is None
    ]
