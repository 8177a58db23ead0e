"""What the thread's new posts do to a game."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from daystart.counting.ballots import PostVotes
from daystart.counting.passages import read_passages
from daystart.errors import BadInput
from daystart.hosting.acts import signups
from daystart.hosting.at_venue import forum_names, relay, seats, voting
from daystart.hosting.at_venue.remarks import plain, remark
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes import house, prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.rules import Game
from daystart.store import Connection, threads
from daystart.store.games import Member
from daystart.store.threads import SeatCode
from daystart.venues import Reading, VenuePost
from daystart.venues.messages import marks_in

_NICKNAMES = 5  # of one player
_SIGN_UP = re.compile(r"(?<![\w/])/(in|out)(?![\w/-])", re.IGNORECASE)
_OPENS_A_LINE = re.compile(r"^[^\w\n“\"]*/(in|out)(?![\w/-])(.*)", re.IGNORECASE | re.MULTILINE)
_AS_RESERVE = re.compile(r"\W*(?:(?:as|to|for) )?(?:an? )?(?:reserve|replace|back-?up|sub\b)", re.I)
_TO_WATCH = re.compile(r"\W*(?:(?:as|to|for) )?(?:an? )?(?:spec|watch|observe)", re.IGNORECASE)
_COUNT = re.compile(r"^\W*(?:/|!|##)(?:vote ?)?(?:count|vc)\b", re.IGNORECASE | re.MULTILINE)


class NewPosts(NamedTuple):
    """A reading, made ready outside the game's turn."""

    posts: list[tuple[VenuePost, str]]  # each with its author's own words
    codes: dict[str, SeatCode]
    shown: set[str]  # the marks of our messages that are in the thread now


def prepare(connection: Connection, game_id: str, reading: Reading) -> NewPosts:
    unposted = {message.mark for message in threads.outgoing(connection, game_id)}
    shown = unposted & reading.marks.keys()
    posts = []
    for post in reading.posts:
        # A host who plays may paste our messages, and what those hold is not their word.
        if ours := unposted.intersection(marks_in(post.html)):
            shown |= ours
        elif not post.own:
            posts.append((post, _own_words(post.html)))
    typed = {code for post, _ in posts for code in seats.codes_in(post.html)}
    found = threads.codes(connection, game_id, typed) if typed else []
    return NewPosts(posts, {code.code: code for code in found}, shown)


def take(edit: Edit, state: ThreadState, batch: NewPosts) -> None:
    edit.from_venue = True
    if batch.shown:
        edit.also.append(partial(threads.tick_off, edit.record.id, batch.shown))
    codes = dict(batch.codes)
    for post, words in batch.posts:
        if edit.record.status == "over":
            break
        try:
            _take_post(edit, state, post, words, codes)
        except BadInput as refusal:
            remark(edit, state, post.author, post.address, refusal.cause)
    voting.ask_what_matters(edit, state)


def _own_words(html: str) -> str:
    passages = read_passages(html)
    return "\n".join(passages[place].text for place in ("own", "spoiler") if place in passages)


def _take_post(
    edit: Edit, state: ThreadState, post: VenuePost, words: str, codes: dict[str, SeatCode]
) -> None:
    member = forum_names.recognise(edit, state, post.account, post.author)
    errand = _sign_up(edit, state, member, post, words)
    member = forum_names.recognise(edit, state, post.account, post.author)
    if member and post.nickname and post.nickname != member.name:
        known = state.nicknames.setdefault(member.name, [])
        if plain(post.nickname) not in known and len(known) < _NICKNAMES:
            known.append(plain(post.nickname))
    for typed in seats.codes_in(post.html):
        errand |= typed in codes
        if (code := codes.get(typed)) and seats.take_code(edit, state, member, post, code):
            _forget_older(codes, code)
    if member and _COUNT.search(words):
        state.count_asked = True
    if edit.game and not edit.game.ending:
        _during_play(edit, edit.play, state, member, post, errand)


def _forget_older(codes: dict[str, SeatCode], used: SeatCode) -> None:
    older = [c for c in codes.values() if c.name == used.name and c.at < used.at]
    for code in (*older, used):
        del codes[code.code]


def _sign_up(
    edit: Edit, state: ThreadState, member: Member | None, post: VenuePost, words: str
) -> bool:
    """Whether the post holds /in or /out."""
    lines: Sequence[tuple[str, str]] = _OPENS_A_LINE.findall(words)
    if edit.plan.players and post.at_latest + 1 < edit.record.created_at:
        return False  # the host's list is the later word
    # Whoever explains the commands names them both.
    if len({word.lower() for word in _SIGN_UP.findall(words)}) != 1:
        return False
    if not lines:
        if member is None and edit.game is None:
            raise BadInput("To count, /in or /out must start a line.")
        return False
    word, rest = lines[-1]
    if word.lower() == "in":
        if member is None and not _TO_WATCH.match(rest):
            signups.require_welcome(edit, post.author)
            full = edit.game is not None or edit.seats_are_taken
            waits = full or _AS_RESERVE.match(rest)
            forum_names.add(edit, state, post.author, "reserve" if waits else "player")
    elif member and member.seat is None:
        edit.members.remove(member)
        if member.standing == "player":
            # Now, or a later /in of the same reading would get ahead of the reserves.
            replacing.move_up(edit, edit.with_standing("reserve")[:1])
    elif member and member in edit.living:
        relay.tell_hosts(edit, f"{member.name} has posted /out, and may want to be replaced.")
        advice = "The roles are dealt, so /out does nothing. A seat is given up on the game's page."
        remark(edit, state, member.name, post.address, advice)
    return True


def _during_play(
    edit: Edit, game: Game, state: ThreadState, member: Member | None, post: VenuePost, errand: bool
) -> None:
    seat = member.seat if member and member.standing == "player" else None
    votes = voting.votes_in(edit, game, state, post.html, member.name if member else post.author)
    if member and seat in game.living:
        prods.heard_from(edit, member)
    why = _why_not(edit, game, seat, post, votes)
    if member and post.at_latest + 1 > (edit.record.began_at or 0):
        if member.last_word and not (votes.vote or votes.unvote):
            why = None
        house.count_post(edit, member)
    if why is None and votes and seat in game.living and seat is not None:
        voting.take(edit, state, seat, post, votes)
    elif why and (votes.vote or votes.unvote):
        remark(edit, state, post.author, post.address, f"This vote does not count. {why}")
    elif why and not errand and game.phase.kind != "pregame":
        remark(edit, state, post.author, post.address, why)


def _why_not(
    edit: Edit, game: Game, seat: int | None, post: VenuePost, votes: PostVotes
) -> str | None:
    """Why the post has no place in the game. None for one that has, or that is harmless talk."""
    record = edit.record
    # A forum gives whole seconds at best.
    earlier = post.at_latest + 1 <= (record.began_at or 0)
    hammered = game.phase.name != record.phase
    if seat is None:
        return (
            "Its author has no seat." if votes or not (earlier and game.phase.step == 0) else None
        )
    if seat not in game.living and not hammered:
        # They may not have seen their flip yet.
        return "Its author is dead." if votes or not earlier else None
    if game.phase.kind == "day" and not hammered:
        if earlier:
            return f"It was posted before {record.phase} began."
        paused = record.paused_at is not None and post.at >= record.paused_at
        return "The game was paused." if paused and votes else None
    if game.phase.kind == "pregame":
        return "The first day had not begun." if votes else None
    if hammered or earlier or post.at < (record.twilight_until or 0):
        return "The day had ended." if votes else None
    return "It was posted at night."
