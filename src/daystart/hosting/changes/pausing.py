"""How a pause ends, and the one for the player of a practice game who looks away."""

from itertools import takewhile

from daystart.hosting.changes import prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, pace
from daystart.rules import events

_SIGNS_OF_LIFE = (events.Voted, events.Ordered, events.Passed, events.Readied)


def start_the_clock(edit: Edit) -> None:
    record = edit.record
    stopped = record.paused_at or edit.now
    record.deadline = pace.moved(edit, record.deadline or edit.now, stopped, edit.now)
    record.remind_at = pace.reminder(edit.now, record.deadline)
    record.began_at = (record.began_at or edit.now) + edit.now - stopped
    if record.twilight_until and record.twilight_until > stopped:
        record.twilight_until = min(record.twilight_until + edit.now - stopped, record.deadline)
    record.paused_at = None
    prods.put_off(edit, stopped)
    replacing.put_off(edit, stopped)
    for member in edit.members:
        member.wake_at = None


def runs_out_at(edit: Edit) -> float | None:
    """When the pause ends if no host comes back."""
    record, before = edit.record, edit.before.record
    if not (longest := edit.plan.pause_seconds):
        return None
    same_pause = before.paused_at == record.paused_at
    return before.due_at if same_pause and before.due_at else edit.now + longest


def run_out(edit: Edit) -> None:
    """Nobody may be watching by now, so a phase that was nearly over gets its full length."""
    start_the_clock(edit)
    record = edit.record
    afresh = pace.deadline(edit, edit.play.phase.kind, edit.now)
    record.deadline = max(record.deadline or afresh, afresh)
    record.remind_at = pace.reminder(edit.now, record.deadline)
    longest = pace.duration(edit.plan.pause_seconds or 0)
    text = (
        f"A pause lasts {longest} at most, so the game has resumed."
        f" {record.phase} ends in {pace.duration(record.deadline - edit.now)}."
    )
    edit.tell(text)
    edit.notify(edit.players + audience.followers(edit), "phase", text)


def wait_for_the_player(edit: Edit) -> bool:
    """At a deadline. True if the game now waits, with the whole phase still to come."""
    seats = {member.seat for member in edit.living_people}
    if not (edit.record.practice and seats and edit.game):
        return False
    this_phase = takewhile(lambda e: not isinstance(e, events.PhaseBegan), reversed(edit.game.log))
    if any(isinstance(event, _SIGNS_OF_LIFE) and event.seat in seats for event in this_phase):
        return False
    edit.record.paused_at = edit.record.began_at
    edit.tell("The game waits for you. It goes on with your next move.")
    return True


def welcome_back(edit: Edit) -> None:
    if edit.waits_for_player:
        start_the_clock(edit)
