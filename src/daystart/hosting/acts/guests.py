"""A guest who registers or logs in keeps their seats, under the name that they now have."""

from contextlib import suppress
from functools import partial

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.acts import signups
from daystart.hosting.changes.edits import Edit
from daystart.hosting.site import Site
from daystart.rules import IllegalMove
from daystart.store import listings, places

_GAMES = 50


def bring_games(site: Site, before: Account | None, token: str, kind: tokens.Kind) -> None:
    """`before` is who the caller was, and `token` is the one that they have just been given."""
    account = tokens.account_of(site, token, kind) if before and before.guest else None
    if before is None or account is None:
        return
    found = site.database.read_one(listings.of_account, before.id, _GAMES)
    for game in found:
        with suppress(BadInput):  # the log-in stands, whatever becomes of one game
            site.edit(game.id, partial(_hand_over, before, account)).result()
            site.write(partial(places.hand_over, game.id, before.id, account.id)).result()


def _hand_over(guest: Account, account: Account, edit: Edit) -> None:
    record, member = edit.record, edit.member(guest)
    if account.id != guest.id and (edit.member(account) or edit.is_host(account)):
        raise BadInput("That account has a place in this game already.")
    if member and member.standing == "spectator" and record.invitation:
        signups.require_welcome(edit, account.name)
    if record.host_id == guest.id:
        record.host_id, record.host = account.id, account.name
    if member is None:
        return
    member.account_id = account.id
    if member.real_name is not None:
        member.real_name = account.name
        return
    if member.holder != "account" or member.name == account.name:
        return
    if member.seat is None:
        member.name = account.name
    elif member.standing == "player":
        with suppress(IllegalMove):  # a seat that is dead keeps the name that it died under
            edit.play.replace(member.seat, account.name)
            edit.tell(f"{member.name} is now called {account.name}.")
            edit.event_posts = [*edit.event_posts, edit.last_post()]  # so it is not told twice
            member.name = account.name
