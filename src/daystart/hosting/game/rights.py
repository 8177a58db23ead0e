"""Who may do what in a game just now. Acts enforce this, and views show it."""

from typing import Literal

from daystart.accounts.tokens import Account
from daystart.hosting.game import host_channels, house_rules
from daystart.hosting.game.rooms import Room
from daystart.rules import Game, talk
from daystart.service.refusals import Forbidden, NotNow
from daystart.store.rows import Member

Power = Literal[
    "start",
    "edit",
    "invite",
    "remove",
    "cohost",
    "hide",
    "extend",
    "announce",
    "advance",
    "pause",
    "resume",
    "replace",
    "modkill",
    "abandon",
]
_BY_STATUS: dict[str, set[Power]] = {
    "signups": {"start", "edit", "remove", "cohost", "hide", "abandon"},
    "running": {"cohost", "hide", "extend", "announce", "advance", "replace", "modkill", "abandon"},
    "over": {"hide"},
}
_WITH_A_SEAT: set[Power] = {"extend", "resume", "announce"}
_NOT_FOR_A_COHOST: set[Power] = {"cohost", "edit"}


def powers(room: Room, account: Account | None) -> set[Power]:
    if account is None or not room.is_host(account):
        return set()
    found = _open_now(room) - (set() if account.id == room.record.host_id else _NOT_FOR_A_COHOST)
    if not _has_a_stake(room, account):
        return found
    # One who is out of the game could tell the thread what the graveyard or their team said.
    alive = any(member in room.living for member in room.places_of_host(account.id))
    return found & _WITH_A_SEAT - (set() if alive else {"announce"})


def require_power(room: Room, account: Account, power: Power) -> None:
    if power in powers(room, account):
        return
    if not room.is_host(account) or (
        power in _NOT_FOR_A_COHOST and account.id != room.record.host_id
    ):
        raise Forbidden("Only the host can do that.")
    if power in _open_now(room):
        raise Forbidden(
            "A host who plays may only extend a deadline, resume the game and, while alive, "
            "make announcements."
        )
    state = {"signups": "has not started", "over": "is over", "running": "is under way"}
    paused = room.record.paused_at is not None
    raise NotNow(f"Not now: the game {'is paused' if paused else state[room.record.status]}.")


def sees_all(room: Room, account: Account | None) -> bool:
    return room.plan.informed and room.is_host(account)


def require_informed(room: Room, account: Account | None) -> None:
    if not sees_all(room, account):
        raise Forbidden("That is only for an informed host.")


def owns_the_plan(room: Room, account: Account | None) -> bool:
    """It may hold a role list, which a co-host did not write."""
    return account is not None and account.id == room.record.host_id and not room.record.practice


def channel_key(room: Room, account: Account | None, channel: str) -> str:
    key = channel if channel == talk.THREAD else room.channels(account).get(channel)
    if key is None:
        # The same words whether or not this game has such a channel.
        raise Forbidden("You cannot read or write in that channel.")
    return key


def post_refusal(room: Room, account: Account | None, channel: str, now: float) -> str | None:
    if room.record.venue and channel == talk.THREAD:
        return f"Talk and votes are at {room.record.venue}. This is the game's record."
    if account is None:
        return "Log in to post."
    if account.guest and room.seat_of(account) is None:
        return "Register to post."
    if room.game is None or host_channels.is_line(channel):
        return None
    game, plan, member = room.game, room.plan, room.member(account)
    if house_rules.lets_speak(game, member, channel):
        return None
    twilight = (room.record.paused_at or now) < (room.record.twilight_until or 0)
    still_open = twilight or house_rules.opens_thread(plan, game)
    refusal = talk.post_refusal(game, room.seat_of(account), channel, still_open)
    return refusal or house_rules.cap_refusal(plan, game, member, channel)


def opening_refusal(room: Room, account: Account | None) -> str | None:
    if not room.is_host(account):
        return "Only the host can do that."
    if room.record.status == "running" and "announce" not in powers(room, account):
        return "A host who cannot make announcements cannot edit the opening post."
    return None


def flavour_refusal(room: Room, account: Account | None) -> str | None:
    if account is None or not room.is_host(account):
        return "Only the host can do that."
    if room.record.status == "over":
        return "The game is over."
    if _has_a_stake(room, account):
        # It would be a will that no other player can leave.
        return "A host who plays writes flavour before the deal."
    return None


def night_is_next(game: Game) -> bool:
    kind = game.phase.kind
    return kind == "day" or (kind == "pregame" and game.options.first == "night")


def can_skip(room: Room, member: Member | None) -> bool:
    running = room.record.status == "running" and room.record.paused_at is None
    only_bots = len(room.living_bots) == len(room.living)
    return running and member is not None and member.standing == "player" and only_bots


def _open_now(room: Room) -> set[Power]:
    found = _BY_STATUS[room.record.status].copy()
    if room.record.invitation and room.record.status != "over":
        found.add("invite")
    if room.record.status == "running":
        if room.with_standing("reserve") or room.record.removed:
            found.add("remove")
        found.add("pause" if room.record.paused_at is None else "resume")
    return found


def _has_a_stake(room: Room, account: Account) -> bool:
    """Whether the host has, or has had, a seat at a table with other people."""
    if room.record.status != "running" or account.id in room.seatless_hosts:
        return False
    own = room.places_of_host(account.id)
    return any(not member.is_bot and member not in own for member in room.players)
