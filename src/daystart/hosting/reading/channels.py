"""Reading a game: its posts, search, bookmarks, private notes, and what the end reveals."""

from collections.abc import Collection, Sequence
from functools import partial

from daystart import user_text
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.at_venue import venue_view
from daystart.hosting.game import audience, host_words, rights
from daystart.hosting.game.rights import channel_key
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading.search import matches
from daystart.narration import Doc, reveal
from daystart.rules import Game, events
from daystart.rules.talk import THREAD
from daystart.service import limits, text_checks
from daystart.service.refusals import NotNow
from daystart.sheets.header import ForumStyle
from daystart.sheets.writer import write_sheet
from daystart.store import Connection, places, posts
from daystart.store.rows import StoredPost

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
    words = text_checks.storable(search, "A search", limits.SEARCH_LENGTH).strip()
    after = max(0, min(after, last))
    if authors or words:
        found = posts.find_posts(
            connection,
            room.record.id,
            key,
            after=after,
            last=last,
            authors=_as_signed(connection, room, authors),
            holding=partial(matches, words) if words else None,
            without=room.record.hidden if words and key == THREAD else (),
            limit=limit,
        )
    else:
        found = posts.posts_between(
            connection, room.record.id, key, after, min(last, after + limit)
        )
    return shown(room, channel, found)


def _as_signed(connection: Connection, room: Room, authors: Collection[str]) -> list[str]:
    """Every name under which these people have posted here. Letter case does not matter."""
    if len(authors) > limits.AUTHORS:
        raise BadInput(f"Pick at most {limits.AUTHORS} authors.")
    if not authors:
        return []
    known = [text_checks.SITE_NAME, *(member.name for member in audience.everyone(room))]
    spelt = {user_text.fold(name): name for name in known}
    # A guest who registers once they are dead keeps the name that they died under.
    seats = {member.account_id: member.name for member in room.members if member.shows_account}
    found = []
    for typed in authors:
        name = text_checks.storable(typed, "A name", limits.NAME_LENGTH)
        account = None if user_text.fold(name) in spelt else people.find(connection, name)
        found.append(seats.get(account and account.id) or spelt.get(user_text.fold(name), name))
    # A living one is renamed, by an event whose leaver is on the list no more.
    changes = (e for e in (room.game.log if room.game else ()) if isinstance(e, events.Replaced))
    return found + [e.leaver for e in changes if e.name in found and e.leaver not in known]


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
    by_key = places.bookmarks_of(connection, room.record.id, viewer.id)
    return {name: by_key[key] for name, key in room.channels(viewer).items() if key in by_key}


def finished_game(room: Room) -> Game:
    """The game with every secret, once there are none to keep."""
    if room.game is None or room.game.ending is None:
        raise NotNow("That is shown once the game has been played to its end.")
    return room.game


def the_reveal(room: Room) -> Doc:
    return reveal(finished_game(room)).add(host_words.who_was_who(room.real_names))


def sheet(room: Room, viewer: Account | None) -> str:
    """The game sheet: for anyone once the game is over, and for an informed host at any time."""
    plan = room.plan
    game = room.game if room.game and rights.sees_all(room, viewer) else finished_game(room)
    words = tuple(plan.vote_words), tuple(plan.unvote_words)
    text = write_sheet(
        game,
        title=plan.title,
        nicknames=venue_view.nicknames(room),
        forum=ForumStyle(*words, plan.plain_votes, plan.coloured_votes),
        empty_phase=True,
    )
    aliases = "".join(f"# {alias} was {name}\n" for alias, name in room.real_names.items())
    return f"{text}\n{aliases}" if aliases else text
