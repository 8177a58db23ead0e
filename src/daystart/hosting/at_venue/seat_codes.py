"""How a browser comes to hold a forum player's seat: they post its code in the thread.

The browser, or the token, is a guest account. The seat's member takes that account's id, so every
page and route treats it as any other player.
"""

from functools import partial

from daystart import user_text
from daystart.accounts import people, tokens
from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import codes
from daystart.hosting.at_venue.state import CODE_SECONDS, ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service import limits, text_checks
from daystart.service.refusals import Forbidden, NotFound, NotNow
from daystart.store import threads
from daystart.store.rows import Member, SeatCode
from daystart.store.writers import Transaction

_CODES = limits.Rate("codes", 100, 3600)
# An expired code is kept this long, since a forum that is down may hold a post with it.
_KEPT = 30 * 86_400


def new_code(
    site: Site, game_id: str, name: str, account: Account | None, kind: tokens.Kind, address: str
) -> tuple[str, str | None]:
    """Return the line to post, and for a caller without an account a new guest's token."""
    room = site.read_room(game_id, account)
    if not room.record.venue:
        raise NotNow("This game is played on this site, so its seats need no code.")
    names = [member.name for member in may_confirm(room)]
    typed = text_checks.storable(name, "A name", 200)
    if user_text.fold(typed) not in map(user_text.fold, names):
        raise NotFound(user_text.unknown("player", typed, names))
    name = user_text.pick("player", typed, names)
    if refusal := _refusal(room, account.id if account else "", name):
        raise Forbidden(refusal)
    site.limiter.spend(_CODES, address)
    code = codes.draw()

    def job(tx: Transaction) -> tuple[str, str | None]:
        now = site.clock()
        if account is None:
            people.require_open(tx.connection)
        holder, token = (account, None) if account else people.new_guest(tx, kind, now)
        threads.drop_codes_before(now - _KEPT, tx)
        threads.add_code(game_id, SeatCode(code, name, holder.id, now), tx)
        return codes.in_words(code), token

    return site.write(job).result()


def may_confirm(room: Room) -> list[Member]:
    listed = room.players + room.with_standing("reserve")
    return [member for member in listed if member.holder == "forum_name"]


def device_link(site: Site, game_id: str, account: Account) -> str:
    """Return the path of a page that lets one more browser in as this seat's holder."""
    room = site.read_room(game_id, account)
    if room.member(account) not in may_confirm(room):
        raise Forbidden("Only the holder of a seat at a venue can add a device.")
    return f"/games/{game_id}/device/{people.new_device_token(site, account)}"


def take_code(
    edit: Edit, state: ThreadState, member: Member | None, at: float, code: SeatCode
) -> str | None:
    """Give the member's seat to whoever asked for the code, or return why not."""
    if member is None or member.name != code.name or member not in may_confirm(edit):
        why = f"This code is for {code.name}, so it does nothing here."
    elif at > code.at + CODE_SECONDS:
        why = "This code had expired."
    elif refusal := _refusal(edit, code.account_id, member.name):
        why = f"This code does nothing. {refusal}"
    else:
        edit.members = [m for m in edit.members if m is member or m.account_id != code.account_id]
        if member.account_id not in (None, code.account_id):
            moved = f"{member.name} has moved their seat to another browser, with a new code."
            advice = f"If that was not meant, {member.name} takes it back with a code of their own."
            edit.tell(f"{moved} {advice}")
            edit.notify(audience.hosts(edit), "host", moved)
        member.account_id = code.account_id
        confirm(state, member)
        edit.also.append(partial(threads.use_code, edit.record.id, code))
        return None
    return why


def confirm(state: ThreadState, member: Member) -> None:
    if member.name not in state.confirmed:
        state.confirmed.append(member.name)


def _refusal(room: Room, account_id: str, name: str) -> str | None:
    """Why this account cannot have the named player's place, if it cannot."""
    held = next((member for member in room.members if member.account_id == account_id), None)
    if held and held.standing != "spectator" and held.name != name:
        return f"This browser or account has {held.name}'s place. Use another for {name}."
    record = room.record
    hosts = {record.host_id, record.cohost_id} - {None, account_id}
    if any(m.name == name and m.seat is not None and m.account_id in hosts for m in room.members):
        # Rid of the seat, the account would have a seatless host's tools again.
        return f"{name} plays from a host's account, so log in to that on the other device."
    informed = room.plan.informed and account_id in (record.host_id, record.cohost_id)
    wrote_the_list = room.setup.options.closed and account_id == record.host_id
    if informed or wrote_the_list or account_id == record.numbers_by:
        return "A host who knows the game's secrets cannot hold a seat."
    if account_id in record.modkillers and not (held and held.name == name):
        return "A host who has modkilled a player cannot take a seat."
    return None
