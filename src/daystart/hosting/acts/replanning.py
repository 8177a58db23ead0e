"""Changing a game's plan during sign-ups, and opening another game from it."""

from concurrent.futures import Future
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from daystart.accounts.tokens import Account
from daystart.hosting.acts import new_games, plan_checks
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.game.rights import owns_the_plan, require_power
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.rules import Setup
from daystart.service import limits
from daystart.service.base import Once
from daystart.service.refusals import Forbidden, NotNow
from daystart.store.plans import Plan

# The players' words for settings. Any other goes by its own name.
_WORDS = {
    **dict.fromkeys(("day_seconds", "night_seconds", "time_zone"), "pace"),
    **dict.fromkeys(("deadline_time", "skip_weekends"), "pace"),
    **dict.fromkeys(("start_at", "start_when_full", "start_with_bots"), "start"),
    **dict.fromkeys(("reserves_move_up", "seek_seconds"), "replacements"),
    "pause_seconds": "longest pause",
    "review_seconds": "the time to review each night",
    "informed": "whether the host sees the roles",
    "size": "seats",
    "private": "privacy",
    "prod_seconds": "prods",
}


def own_plan(room: Room, account: Account | None) -> Plan:
    """The one way out for a plan."""
    if not owns_the_plan(room, account):
        raise Forbidden("Only the host who opened this game can do that.")
    return room.plan


def revise(
    site: Site, game_id: str, host: Account, plan: Plan, once: Once | None = None
) -> Future[str]:
    site.limiter.spend(limits.MOVES, host.id)
    own_plan(site.read_room(game_id, host), host)
    plan, setup = plan_checks.checked(plan)

    def act(edit: Edit) -> str:
        require_power(edit, host, "edit")
        _adopt(edit, host, plan, setup)
        return game_id

    return site.change(game_id, host, act, once)


def plan_again(room: Room, host: Account, now: float, thread: str | None = None) -> Plan:
    """A start time comes round on the same weekday, with a day at least to sign up.

    At a venue the old thread will not do: its sign-ups would be read as the new game's.
    """
    plan = own_plan(room, host).model_copy(update={"thread": thread, "signup_thread": None})
    if (first := pace.start_time(plan)) is None:
        return plan
    start = datetime.fromtimestamp(first, ZoneInfo(room.plan.time_zone))
    while start < datetime.fromtimestamp(now, UTC) + timedelta(days=1):
        start += timedelta(weeks=1)
    return plan.model_copy(update={"start_at": start.replace(tzinfo=None)})


def _adopt(edit: Edit, host: Account, plan: Plan, setup: Setup) -> None:
    record, old = edit.record, edit.plan
    if any(getattr(plan, one) != getattr(old, one) for one in ("venue", "thread", "signup_thread")):
        raise NotNow("A game's venue and thread cannot be changed here.")
    plan = plan.model_copy(update={"players": old.players})  # they have been on the list since
    plan_checks.check_start(plan, edit.now, old)
    if pace.start_time(plan) != pace.start_time(old):
        record.starts_at = pace.start_time(plan)
    record.invitation = (record.invitation or new_games.new_invitation()) if plan.private else None
    record.listed = not plan.private
    edit.plan, edit.setup = plan, setup
    if len(edit.players) > edit.seats:
        cause = f"{len(edit.players)} players have joined, so {edit.seats} seats are too few."
        raise NotNow(cause).about("size" if plan.size else "setup")
    was = _in_effect(edit.before)
    changed = [name for name, value in _in_effect(edit).items() if value != was[name]]
    words = (_WORDS.get(name, name.removesuffix("_seconds").replace("_", " ")) for name in changed)
    if changed:
        text = f"The host has changed the settings: {', '.join(dict.fromkeys(words))}."
        edit.tell(text)
        edit.notify([m for m in edit.members if m.account_id != host.id], "host", text)


def _in_effect(room: Room) -> dict[str, object]:
    """What each setting comes to, since the same thing can be asked for in several ways."""
    return dict(room.plan) | {
        **dict.fromkeys(("setup_file", "roles", "options")),
        "setup": room.setup,
        "size": room.size,
        "start_at": pace.start_time(room.plan),
        **{name: getattr(room, name) for name in ("day_seconds", "night_seconds", "prod_seconds")},
    }
