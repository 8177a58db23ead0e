"""From sign-ups to the deal."""

from collections.abc import Sequence

from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.changes import dealing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rights import require_power
from daystart.service import limits, text_checks
from daystart.service.refusals import Forbidden, NotNow
from daystart.store.rows import Standing


def join(edit: Edit, account: Account) -> None:
    _require_signups(edit)
    _require_newcomer(edit, account, "player")
    if edit.seats_are_taken:
        raise NotNow("Every seat is taken. You can join the reserve list.")
    edit.add_member("account", account.name, "player", account.id)


def join_reserves(edit: Edit, account: Account) -> None:
    _require_newcomer(edit, account, "reserve")
    if edit.record.status == "over":
        raise NotNow("The game is over.")
    if account.id == edit.record.numbers_by:
        raise Forbidden("You gave this game's numbers, so you cannot hold a seat.")
    if account.id in edit.record.modkillers:
        raise Forbidden("You have modkilled a player in this game, so you cannot take a seat.")
    key = text_checks.name_key(account.name)
    if any(m.is_bot and text_checks.name_key(m.name) == key for m in edit.members):
        raise NotNow("A bot in this game has your name, and votes could not tell you apart.")
    _add_onlooker(edit, account, "reserve")


def watch(edit: Edit, account: Account) -> None:
    """Get a game's notices, and keep the way into a private one."""
    if edit.member(account) is None:
        if edit.record.invitation and not edit.is_host(account):
            require_welcome(edit, account.name)
        _add_onlooker(edit, account, "spectator")


def leave(edit: Edit, account: Account) -> None:
    member = edit.member(account)
    if member is None:
        raise NotNow("You are not in this game.")
    if member.seat is not None:
        raise NotNow("Roles are dealt. To stop playing, give up your seat.")
    edit.members.remove(member)
    if member.standing != "spectator" and edit.record.invitation:
        edit.add_member("account", account.name, "spectator", account.id)


def start(
    edit: Edit, account: Account, numbers: Sequence[int] | None = None, bots: bool = False
) -> None:
    require_power(edit, account, "start")
    record = edit.record
    if numbers is not None:
        if any(m.standing in ("player", "reserve") for m in edit.places_of_host(account.id)):
            raise Forbidden("A host who gives the numbers knows a secret, and cannot hold a seat.")
        record.numbers_by = account.id
    dealing.deal_roles(edit, numbers, bots=bots)
    if numbers is not None:
        known = f"The host, {account.name}, gave the numbers for the roll, and so knows the setup."
        edit.tell(known)


def require_welcome(edit: Edit, name: str) -> None:
    """By name, so that it holds for a forum name as for an account."""
    if text_checks.name_key(name) in map(text_checks.name_key, edit.record.removed):
        raise Forbidden("The host has taken you off this game's list.")


def _require_signups(edit: Edit) -> None:
    if edit.record.status != "signups":
        raise NotNow("Sign-ups are over.")


def _require_newcomer(edit: Edit, account: Account, standing: Standing) -> None:
    if edit.record.venue:
        raise NotNow(f"To join, post /in in the game's thread: {edit.record.thread}")
    people.require_registered(account)
    require_welcome(edit, account.name)
    member = edit.member(account)
    if member and member.standing == standing:
        raise NotNow("You have joined already.")
    if member and member.seat is not None:
        raise Forbidden("You have held a seat in this game, so you cannot take another.")


def _add_onlooker(edit: Edit, account: Account, standing: Standing) -> None:
    if len(edit.with_standing(standing)) >= limits.ONLOOKERS:
        raise BadInput(f"This game has {limits.ONLOOKERS} {standing}s, which is the limit.")
    edit.add_member("account", account.name, standing, account.id)
