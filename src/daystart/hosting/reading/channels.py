"""Reading a game: its posts, search, bookmarks, private notes, and what the end reveals."""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future

from sqlalchemy import Connection, Table, case, select

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting import audience
from daystart.hosting.acts.posting import channel_key
from daystart.hosting.rooms import Room
from daystart.hosting.site import Site
from daystart.rules import Game
from daystart.rules.talk import THREAD
from daystart.service import limits, text_checks
from daystart.service.refusals import NotNow
from daystart.sheets import write_sheet
from daystart.store import posts
from daystart.store.posts import StoredPost
from daystart.store.tables import bookmarks, notes
from daystart.store.writers import Transaction

HIDDEN = "The host has hidden this post."


def read_posts(
    connection: Connection,
    room: Room,
    viewer: Account | None,
    channel: str,
    *,
    after: int,
    limit: int,
    authors: Collection[str] = (),
    search: str = "",
) -> list[StoredPost]:
    key = channel_key(room, viewer, channel)
    last = room.last_post(key)
    words = text_checks.storable(search, "A search", limits.SEARCH_LENGTH).split()
    after = max(0, min(after, last))
    if authors or words:
        found = posts.find_posts(
            connection,
            room.record.id,
            key,
            after=after,
            last=last,
            authors=_as_spelt(room, authors),
            words=words,
            without=room.record.hidden if words and key == THREAD else (),
            limit=limit,
        )
    else:
        found = posts.posts_between(
            connection, room.record.id, key, after, min(last, after + limit)
        )
    return shown(room, channel, found)


def _as_spelt(room: Room, authors: Collection[str]) -> list[str]:
    """Names in any letter case, as the game spells them."""
    if len(authors) > limits.AUTHORS:
        raise BadInput(f"Pick at most {limits.AUTHORS} authors.")
    known = [text_checks.SITE_NAME, *(member.name for member in audience.everyone(room))]
    spelt = {user_text.fold(name): name for name in known}
    given = [text_checks.storable(name, "A name", limits.NAME_LENGTH) for name in authors]
    return [spelt.get(user_text.fold(name), name) for name in given]


def shown(room: Room, channel: str, found: Sequence[StoredPost]) -> list[StoredPost]:
    """Posts as a viewer gets them: under their name for the channel, and hidden ones blanked."""
    hidden = room.record.hidden if channel == THREAD else ()
    return [
        post._replace(channel=channel, kind="hidden", text=HIDDEN, html=f"<p>{HIDDEN}</p>")
        if post.number in hidden
        else post._replace(channel=channel)
        for post in found
    ]


def read_up_to(connection: Connection, room: Room, viewer: Account | None) -> dict[str, int]:
    """The last post that the viewer has read, in each channel that they have opened."""
    if viewer is None:
        return {}
    query = select(bookmarks.c.channel, bookmarks.c.number).where(
        bookmarks.c.game_id == room.record.id, bookmarks.c.account_id == viewer.id
    )
    by_key = dict(connection.execute(query).all())
    return {name: by_key[key] for name, key in room.channels(viewer).items() if key in by_key}


def mark_read(site: Site, room: Room, viewer: Account, channel: str, number: int) -> Future[None]:
    key = channel_key(room, viewer, channel)
    number = max(0, min(number, room.last_post(key)))
    further = case((bookmarks.c.number < number, number), else_=bookmarks.c.number)
    row = {"game_id": room.record.id, "account_id": viewer.id, "channel": key, "number": number}
    return _put(site, bookmarks, row, {"number": further})


def notes_of(connection: Connection, room: Room, viewer: Account) -> str:
    mine = (notes.c.game_id == room.record.id) & (notes.c.account_id == viewer.id)
    return connection.scalar(select(notes.c.text).where(mine)) or ""


def save_notes(site: Site, room: Room, viewer: Account, text: str) -> Future[None]:
    site.limiter.spend(limits.MOVES, viewer.id)
    change = {"text": text_checks.storable(text, "Notes", limits.NOTES_LENGTH)}
    return _put(site, notes, {"game_id": room.record.id, "account_id": viewer.id} | change, change)


def _put(
    site: Site, table: Table, row: Mapping[str, object], change: Mapping[str, object]
) -> Future[None]:
    def job(tx: Transaction) -> None:
        insert = tx.upsert(table).values(row)
        key = list(table.primary_key)
        tx.connection.execute(insert.on_conflict_do_update(index_elements=key, set_=change))

    return site.write(job)


def finished_game(room: Room) -> Game:
    """The game with every secret, once there are none to keep."""
    if room.game is None or room.game.ending is None:
        raise NotNow("That is shown once the game has been played to its end.")
    return room.game


def sheet(room: Room) -> str:
    return write_sheet(finished_game(room), title=room.record.title)
