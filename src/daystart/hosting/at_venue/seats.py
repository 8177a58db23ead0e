"""How a browser comes to hold a forum player's seat: they post its code in the thread.

The browser, or the token, is a guest account. The seat's member takes that account's id, so every
page and route treats it as any other player.
"""

import re
import secrets
from functools import partial

from daystart import user_text
from daystart.accounts import people, tokens
from daystart.accounts.tokens import Account
from daystart.counting.passages import read_passages
from daystart.hosting.at_venue.remarks import remark
from daystart.hosting.at_venue.state import CODE_SECONDS, ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service import limits, text_checks
from daystart.service.refusals import Forbidden, NotFound, NotNow
from daystart.store import threads
from daystart.store.games import Member
from daystart.store.threads import SeatCode
from daystart.store.writers import Transaction
from daystart.venues import VenuePost

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_CODE = re.compile(rf"(?<![A-Z0-9])DS[{_LETTERS}]{{8}}(?![A-Z0-9])")
_CODES = limits.Rate("codes", 100, 3600)
# An expired code is kept this long, since a forum that is down may hold a post with it.
_KEPT = 30 * 86_400


def new_code(
    site: Site, game_id: str, name: str, account: Account | None, kind: tokens.Kind, address: str
) -> tuple[str, str | None]:
    """The code, and for a caller without an account the token that it will give the seat to."""
    room = site.read_room(game_id, account)
    if not room.record.venue:
        raise NotNow("This game is played on this site, so its seats need no code.")
    names = [member.name for member in may_confirm(room)]
    typed = text_checks.storable(name, "A name", 200)
    if user_text.fold(typed) not in map(user_text.fold, names):
        raise NotFound(user_text.unknown("player", typed, names))
    name = user_text.pick("player", typed, names)
    if account and (refusal := _refusal(room, account.id, name)):
        raise Forbidden(refusal)
    site.limiter.spend(_CODES, address)
    code = "DS" + "".join(secrets.choice(_LETTERS) for _ in range(8))

    def job(tx: Transaction) -> tuple[str, str | None]:
        now = site.clock()
        holder, token = (account, None) if account else people.new_guest(tx, kind, now)
        threads.drop_codes_before(now - _KEPT, tx)
        threads.add_code(game_id, SeatCode(code, name, holder.id, now), tx)
        return code, token

    return site.write(job).result()


def may_confirm(room: Room) -> list[Member]:
    listed = room.players + room.with_standing("reserve")
    return [member for member in listed if member.holder == "forum_name"]


def codes_in(html: str) -> list[str]:
    """Those that a post's author wrote: in a code box or a spoiler too, but never in a quote."""
    own = read_passages(html, as_text=("code", "spoiler")).get("own")
    return _CODE.findall(own.text.upper())[:10] if own else []


def take_code(
    edit: Edit, state: ThreadState, member: Member | None, post: VenuePost, code: SeatCode
) -> bool:
    """Whether it gave the seat."""
    if member is None or member.name != code.name or member not in may_confirm(edit):
        why = f"This code is for {code.name}, so it does nothing here."
    elif post.at > code.at + CODE_SECONDS:
        why = "This code had expired."
    elif refusal := _refusal(edit, code.account_id, member.name):
        why = f"This code does nothing. {refusal}"
    else:
        edit.members = [m for m in edit.members if m is member or m.account_id != code.account_id]
        member.account_id = code.account_id
        confirm(state, member)
        edit.also.append(partial(threads.use_code, edit.record.id, code))
        return True
    remark(edit, state, post.author, post.address, why)
    return False


def confirm(state: ThreadState, member: Member) -> None:
    if member.name not in state.confirmed:
        state.confirmed.append(member.name)


def _refusal(room: Room, account_id: str, name: str) -> str | None:
    held = next((member for member in room.members if member.account_id == account_id), None)
    if held and held.standing != "spectator" and held.name != name:
        return f"This browser or account has {held.name}'s place. Use another for {name}."
    record = room.record
    informed = room.plan.informed and account_id in (record.host_id, record.cohost_id)
    wrote_the_list = room.setup.options.closed and account_id == record.host_id
    if informed or wrote_the_list or account_id == record.numbers_by:
        return "A host who knows the game's secrets cannot hold a seat."
    if account_id in record.modkillers and not (held and held.name == name):
        return "A host who has modkilled a player cannot take a seat."
    return None
