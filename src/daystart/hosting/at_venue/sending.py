"""Posting a game's messages in order, and locking its thread at night."""

from functools import partial

from daystart.hosting.at_venue import polling, relay, trouble
from daystart.hosting.at_venue.links import VenueLink
from daystart.hosting.at_venue.state import changing, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.store import threads
from daystart.venues import VenueMessage
from daystart.venues.failures import AwaitsModerator, PermissionMissing, TextRefused, Wait

# A player who asks for a code at night must be able to post it.
OPEN_FOR_A_CODE = 600
_TRIES_TO_UNLOCK = 20
_CLAIM_SECONDS = 120


def write(site: Site, link: VenueLink, game_id: str) -> None:
    if not link.venue.writes:
        return
    mine, room = link.attendance(game_id), site.current(game_id)
    night = _night_to_lock(site, room)
    if night is None:
        mine.locked_in = None
        if state_of(room).locked:
            unlock = partial(_set_lock, site, link, room, False)
            opened = trouble.attempt(site, link, game_id, "locking", unlock)
            # Only its last messages keep a finished game attended, so they wait for a few tries.
            trying = not opened and mine.failures.get("locking", 0) < _TRIES_TO_UNLOCK
            if trying and room.record.status == "over":
                return
    unposted = site.database.read_one(partial(threads.outgoing, game_id=game_id))
    for message in unposted:
        if message.set_aside is None:
            send = partial(_send, site, link, game_id, message)
            if not trouble.attempt(site, link, game_id, "posting", send):
                break
    if not unposted:
        trouble.over(site, link, game_id, "posting")
    if night and mine.locked_in != night and night == _night_to_lock(site, site.current(game_id)):
        lock = partial(_set_lock, site, link, room, True)
        if trouble.attempt(site, link, game_id, "locking", lock):
            mine.locked_in = night


def _night_to_lock(site: Site, room: Room) -> str | None:
    game, record = room.game, room.record
    if game is None or game.ending or game.phase.kind != "night" or record.twilight_until:
        return None
    if any(member.last_word for member in room.players):
        return None
    names = [member.name for member in room.living_people]
    asked = site.database.read_one(partial(threads.last_code_at, game_id=record.id, names=names))
    tonight = asked > (record.began_at or 0)
    return None if tonight and site.clock() < asked + OPEN_FOR_A_CODE else record.phase


def _set_lock(site: Site, link: VenueLink, room: Room, locked: bool) -> None:
    record = room.record
    if locked and not state_of(room).locked:
        # Before the call, so that no crash can leave the thread locked for good.
        site.edit(record.id, partial(_note_lock, True)).result()
    try:
        link.venue.lock(record.thread or "", locked)
    except PermissionMissing as missing:
        site.edit(record.id, partial(_cannot_lock, locked, str(missing))).result()
    else:
        if not locked:
            site.edit(record.id, partial(_note_lock, False)).result()


def _note_lock(locked: bool, edit: Edit) -> None:
    with changing(edit) as state:
        state.locked = locked


def _cannot_lock(locking: bool, cause: str, edit: Edit) -> None:
    with changing(edit) as state:
        state.locked = False
        if not locking:
            relay.tell_hosts(edit, f"Please unlock the thread yourself. {cause}")
        elif not state.told_of_lock:
            state.told_of_lock = True
            relay.tell_hosts(edit, f"The thread stays open at night. {cause}")


def _send(site: Site, link: VenueLink, game_id: str, message: threads.Unposted) -> None:
    # Only PostgreSQL has other servers to keep out, and a claim outlives a crash.
    shared, now, mark = site.database.file is None, site.clock(), message.mark
    claim = partial(threads.claim, game_id, mark, now, now + _CLAIM_SECONDS)
    if shared and not site.write(claim).result():
        raise Wait("Another server is posting.", 2)
    room = site.current(game_id)
    cursor = polling.cursor_of(link.attendance(game_id), state_of(room).cursor)
    try:
        link.venue.post(room.record.thread or "", VenueMessage(mark, message.text), cursor)
    except (AwaitsModerator, TextRefused) as failure:
        site.edit(game_id, partial(_set_aside, mark, str(failure))).result()
    except Exception:
        if shared:
            site.write(partial(threads.release, game_id, mark)).result()
        raise
    else:
        site.write(partial(threads.tick_off, game_id, [mark])).result()


def _set_aside(mark: str, why: str, edit: Edit) -> None:
    edit.also.append(partial(threads.set_aside, edit.record.id, mark, why))
    relay.tell_hosts(edit, f"A message is not in the thread. {why}")
