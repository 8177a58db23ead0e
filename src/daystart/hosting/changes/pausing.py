"""Starting the clock again, and stopping it for the player of a practice game who looks away."""

from itertools import takewhile

from daystart.hosting import pace
from daystart.hosting.changes import prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.narration import Doc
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


def wait_for_the_player(edit: Edit) -> bool:
    """At a deadline. True if the game now waits, with the whole phase still to come."""
    seats = {member.seat for member in edit.living_people}
    if not (edit.record.practice and seats and edit.game):
        return False
    this_phase = takewhile(lambda e: not isinstance(e, events.PhaseBegan), reversed(edit.game.log))
    if any(isinstance(event, _SIGNS_OF_LIFE) and event.seat in seats for event in this_phase):
        return False
    edit.record.paused_at = edit.record.began_at
    edit.tell(Doc().paragraph("The game waits for you. It goes on with your next move or post."))
    return True


def welcome_back(edit: Edit) -> None:
    if edit.waits_for_player:
        start_the_clock(edit)
