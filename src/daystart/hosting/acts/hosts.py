"""What a host may do. Every act is told in the thread."""

from daystart import user_text
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.acts.new_games import new_invitation
from daystart.hosting.acts.playing import require_phase, seat_called
from daystart.hosting.at_venue import seam as venue
from daystart.hosting.changes import bot_seats, pausing, replacing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, host_words, pace
from daystart.hosting.game.rights import require_power
from daystart.rules.talk import THREAD
from daystart.service import limits
from daystart.service.refusals import Forbidden, NotFound, NotNow
from daystart.store import posts


def advance(edit: Edit, account: Account, phase: str | None = None) -> None:
    require_power(edit, account, "advance")
    require_phase(edit, phase)
    if venue.close_once_read(edit):
        return
    bot_seats.give_orders(edit)
    edit.play.close("host")


def extend(edit: Edit, account: Account, seconds: int, phase: str | None = None) -> None:
    require_power(edit, account, "extend")
    require_phase(edit, phase)
    record = edit.record
    now = record.paused_at or edit.now
    ends = max(record.deadline or now, now)
    if not 1 <= seconds <= limits.PHASE_SECONDS - (ends - now):
        raise BadInput("Extend by at least a second, and to at most 30 days from now.")
    record.deadline = pace.later(edit, ends, seconds)
    record.remind_at = pace.reminder(now, record.deadline)
    until = f"to {pace.moment(edit, record.deadline)}"
    if record.paused_at is not None:
        until = f"which leaves {pace.duration(pace.time_left(edit, now, record.deadline))} to play"
    edit.play.note("extend", f"by {pace.duration(seconds)}, {until}")


def pause(edit: Edit, account: Account) -> None:
    require_power(edit, account, "pause")
    edit.record.paused_at = edit.now
    edit.play.note("pause")


def resume(edit: Edit, account: Account) -> None:
    require_power(edit, account, "resume")
    pausing.start_the_clock(edit)
    edit.play.note("resume")
    venue.go_on(edit)


def announce(edit: Edit, account: Account, text: str) -> None:
    require_power(edit, account, "announce")
    text = host_words.checked(text, "An announcement", limits.ANNOUNCEMENT_LENGTH)
    edit.play.note("announce", text)


def replace(
    edit: Edit, account: Account, player: str, reserve: str | None = None, bot: bool = False
) -> None:
    require_power(edit, account, "replace")
    if reserve and bot:
        raise BadInput("Name a reserve or ask for a bot, not both.")
    waiting = {member.name: member for member in edit.with_standing("reserve")}
    chosen = waiting[user_text.pick("reserve", reserve, waiting)] if reserve else None
    replacing.replace(edit, seat_called(edit, player), chosen, by_bot=bot)


def modkill(edit: Edit, account: Account, player: str) -> None:
    require_power(edit, account, "modkill")
    venue.require_votes_counted(edit)
    edit.play.modkill(seat_called(edit, player))
    edit.record.modkillers = sorted({*edit.record.modkillers, account.id})
    for member in edit.places_of_host(account.id):
        if member.standing == "reserve":
            member.standing = "spectator"


def abandon(edit: Edit, account: Account) -> None:
    if not (edit.is_host(account) and venue.is_stranded(edit, edit.now)):
        require_power(edit, account, "abandon")
    if edit.game:
        edit.play.abandon()
    else:
        edit.record.status, edit.record.listed = "over", False
        edit.tell("The host has called the game off.")
        edit.notify(edit.members, "host", "The host has called the game off.")


def remove(edit: Edit, account: Account, player: str) -> None:
    """Take someone off the list, and keep them off. After the deal, only those without a seat."""
    require_power(edit, account, "remove")
    by_name = {member.name: member for member in edit.members}
    member = by_name[user_text.pick("player", player, by_name)]
    if member.seat is not None:
        raise NotNow(f"{member.name} has been dealt a role. A seat is replaced, not removed.")
    edit.members.remove(member)
    if member.account_id not in (edit.record.host_id, account.id):
        name = member.real_name or member.name
        edit.record.removed = [*edit.record.removed, name][-limits.ONLOOKERS :]
    edit.tell(f"The host has taken {member.name} off the list.")
    edit.notify([member], "seat", "The host has taken you off the list.")


def readmit(edit: Edit, account: Account, player: str) -> None:
    require_power(edit, account, "remove")
    name = user_text.pick("removed player", player, edit.record.removed)
    edit.record.removed = [other for other in edit.record.removed if other != name]
    # The list holds real names, and the thread knows which alias was taken off it.
    who = "someone who was taken off the list" if edit.plan.anonymous else name
    edit.tell(f"The host lets {who} join again.")


def change_invitation(edit: Edit, account: Account) -> None:
    """Those who are in stay in."""
    if edit.is_host(account) and not edit.record.invitation:
        raise NotNow("This game is public, and has no invitation link.")
    require_power(edit, account, "invite")
    edit.record.invitation = new_invitation()
    edit.tell("The host has changed the invitation link, and with it the calendar's.")


def set_cohost(edit: Edit, account: Account, name: str | None) -> None:
    require_power(edit, account, "cohost")
    cohost = edit.service.database.read_one(people.named, name) if name else None
    if cohost and (cohost.guest or cohost.id == account.id):
        raise BadInput("A co-host must be another registered player.")
    edit.record.cohost_id, edit.record.cohost = (cohost.id, cohost.name) if cohost else (None, None)
    said = f"{cohost.name} is now the co-host." if cohost else "There is no co-host now."
    edit.tell(said)
    named = [m for m in audience.everyone(edit) if cohost and m.account_id == cohost.id]
    edit.notify(named, "host", f"{account.name} has made you the co-host.")


def hide(edit: Edit, account: Account, number: int, hidden: bool = True) -> None:
    """The post keeps its place and its vote; its words are kept but not shown."""
    require_power(edit, account, "hide")
    record = edit.record
    if not 1 <= number <= edit.last_post():
        raise NotFound("There is no such post.")
    (post,) = edit.service.database.read_one(
        posts.posts_between, record.id, THREAD, number - 1, number
    )
    if post.kind in ("news", "phase"):
        raise Forbidden("The game's own announcements cannot be hidden.")
    record.hidden = sorted({*record.hidden, number} - (set() if hidden else {number}))
