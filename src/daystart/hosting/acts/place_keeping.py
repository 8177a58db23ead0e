"""A reader's bookmarks and private notes. They are no part of the game."""

from concurrent.futures import Future

from daystart.accounts.tokens import Account
from daystart.hosting.game.rights import channel_key
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service import limits, text_checks
from daystart.service.refusals import NotNow
from daystart.store import places
from daystart.store.places import PrivateNotes
from daystart.store.writers import Transaction


class NotesChanged(NotNow):
    def __init__(self, stored: PrivateNotes) -> None:
        super().__init__(
            "Your notes were changed on another device, so these are not saved. Load them again."
        )
        self.stored = stored


def mark_read(site: Site, room: Room, viewer: Account, channel: str, number: int) -> Future[None]:
    key = channel_key(room, viewer, channel)
    number = max(0, min(number, room.last_post(key)))
    return site.write(lambda tx: places.move_bookmark(tx, room.record.id, viewer.id, key, number))


def save_notes(
    site: Site, room: Room, viewer: Account, text: str, version: str | None = None
) -> Future[PrivateNotes]:
    """With a `version`, only over the notes of that version: else the future has `NotesChanged`."""
    site.limiter.spend(limits.MOVES, viewer.id)
    new = PrivateNotes(text_checks.storable(text, "Notes", limits.NOTES_LENGTH))

    def save(tx: Transaction) -> PrivateNotes:
        stored = places.lock_notes(tx, room.record.id, viewer.id)
        if version is not None and version != stored.version and stored != new:
            raise NotesChanged(stored)
        places.save_notes(tx, room.record.id, viewer.id, new.text)
        return new

    return site.write(save)
