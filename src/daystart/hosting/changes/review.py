"""An informed host's review, between a night's last order and the dawn.

It comes every night and lasts the same, so that it tells nobody whether there was work in it.
"""

from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, pace
from daystart.rules import Game, events


def hold_the_dawn(edit: Edit) -> None:
    """If this change ended the night before its time, whichever way, take that ending back."""
    game, length = edit.game, edit.plan.review_seconds
    if game is None or not length:
        return
    too_soon = ("ready",) if edit.record.in_review else ("ready", "deadline")
    for place, event in enumerate(edit.unsettled, len(edit.event_posts)):
        if isinstance(event, events.PhaseClosed) and event.how in too_soon:
            dusk = Game.rebuild(edit.setup, game.log[:place])
            if dusk.phase.kind == "night":
                edit.game = dusk
                if not edit.record.in_review:
                    _begin(edit, dusk.phase.name, length)
            return


def _begin(edit: Edit, night: str, length: int) -> None:
    record = edit.record
    record.in_review, record.remind_at, record.twilight_until = True, None, None
    record.deadline = (record.paused_at or edit.now) + length
    dawn = f"Dawn comes in {pace.duration(length)}."
    edit.tell(f"The orders for {night} are final, and the host has them. {dawn}")
    edit.notify(audience.hosts(edit), "host", f"{night} is yours to review. {dawn}", "/host")
