"""A reader's bookmarks and private notes. They are no part of the game."""

from concurrent.futures import Future

from daystart.accounts.tokens import Account
from daystart.hosting.rights import channel_key
from daystart.hosting.rooms import Room
from daystart.hosting.site import Site
from daystart.service import limits, text_checks
from daystart.store import places


def mark_read(site: Site, room: Room, viewer: Account, channel: str, number: int) -> Future[None]:
    key = channel_key(room, viewer, channel)
    number = max(0, min(number, room.last_post(key)))
    return site.write(lambda tx: places.move_bookmark(tx, room.record.id, viewer.id, key, number))


def save_notes(site: Site, room: Room, viewer: Account, text: str) -> Future[None]:
    site.limiter.spend(limits.MOVES, viewer.id)
    text = text_checks.storable(text, "Notes", limits.NOTES_LENGTH)
    return site.write(lambda tx: places.save_notes(tx, room.record.id, viewer.id, text))
