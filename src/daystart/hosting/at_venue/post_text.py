"""Reading one post's HTML. These functions are pure, and are run under `effort`'s cap."""

import hashlib
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.counting.ballots import PostVotes, read_post
from daystart.counting.conventions import Conventions
from daystart.counting.flaws import NAME_ALONE
from daystart.counting.passages import read_passages
from daystart.counting.roster import ListedPlayer, Roster
from daystart.counting.votes import read_votes
from daystart.counting.written import StressedLine, WrittenVote
from daystart.forums.finding import take_out
from daystart.hosting.at_venue import codes
from daystart.venues.messages import QUOTED, marks_in, signed_stage

SignUp = Literal["play", "reserve", "watch", "out", "misplaced"]

_NEARLY = "?"  # before a written vote that cannot count as it stands
_MOST_VOTES = 20
_EXCERPT = 480
_FOOTER = re.compile(r"Daystart ref \w+")
_JOIN = re.compile(r"<hr\b[^<>]*+>")  # between the posts that MyBB has merged
_SIGN_UP = re.compile(r"(?<![\w/])/(in|out)(?![\w/-])", re.IGNORECASE)
_OPENS_A_LINE = re.compile(r"^[^\w\n“\"/]*+/(in|out)(?![\w/-])(.*)", re.IGNORECASE | re.MULTILINE)
_AS_RESERVE = re.compile(
    r"\W*+(?:(?:as|to|for) )?(?:an? )?(?:reserve|replace|back-?up|sub\b)", re.I
)
_TO_WATCH = re.compile(r"\W*+(?:(?:as|to|for) )?(?:an? )?(?:spec|watch|observe)", re.IGNORECASE)
_COUNT = re.compile(
    r"^[^\w\n]*+(?:(?<=[/!])|(?<=##))(?:vote ?)?(?:count|vc)\b", re.I | re.MULTILINE
)


class Extent(NamedTuple):
    """The length and digest of a post's words, without its quotes and spaces."""

    length: int
    digest: str


class Said(NamedTuple):
    """What a post, or a part of one, asks of the game."""

    vote_html: str = ""  # empty unless it holds something like a vote
    votes: tuple[str, ...] = ()  # as written, in order
    sign_up: SignUp | None = None
    codes: tuple[str, ...] = ()
    stray_code: bool = False
    wants_count: bool = False
    pasted: bool = False  # it holds a message of ours, which is no talk of its author's


class PostText(NamedTuple):
    extent: Extent
    whole: Said
    added: Said | None  # its new end, if it has grown
    marks: dict[str, int | None]  # ours that were not in the thread before, each with its step
    excerpt: str  # of a post with such marks


class Reader(NamedTuple):
    """What the reading of a post depends on in one game."""

    conventions: Conventions
    secret: str
    marks: Mapping[str, int]  # see `ThreadState.marks`


class ToRead(NamedTuple):
    id: int
    html: str
    before: Extent | None  # if it was seen before


def read_texts(reader: Reader, posts: Sequence[ToRead]) -> list[PostText]:
    return [_read_text(reader, *post) for post in posts]


def read_ballots(
    html: str, players: Sequence[ListedPlayer], author: str, conventions: Conventions
) -> PostVotes:
    votes = read_post(html, Roster(players), author, conventions)
    # A name alone in bold is mostly a heading.
    votes.near = [near for near in votes.near if near.flaw.doubt and near.flaw is not NAME_ALONE]
    return votes


def in_form(votes: Sequence[str]) -> list[str]:
    """The written votes that nothing keeps from counting."""
    return [vote for vote in votes if not vote.startswith(_NEARLY)]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _read_text(reader: Reader, post: int, html: str, before: Extent | None) -> PostText:
    ours = _our_marks(reader, post, html)
    marks = {mark: step for mark, step in ours.items() if not reader.marks.get(mark)}
    page = LexborHTMLParser(html)
    take_out(page, QUOTED)
    nodes = (
        [n for n in page.body.traverse(include_text=True) if n.is_text_node] if page.body else []
    )
    text = " ".join(" ".join(node.text_content or "" for node in nodes).split())
    words = text.replace(" ", "")
    added = None
    old = words[: before.length] if before else words
    if old != words and before == (len(old), digest(old)) and _drop_the_start(nodes, len(old)):
        added = _said(reader, page.html or "", ours)
    excerpt = textwrap.shorten(_FOOTER.sub("", text), _EXCERPT, placeholder=" …") if marks else ""
    extent = Extent(len(words), digest(words))
    return PostText(extent, _said(reader, html, ours), added, marks, excerpt)


def _our_marks(reader: Reader, post: int, html: str) -> dict[str, int | None]:
    """The game's marks that this post is the first to bear, each with its phase's step."""
    ours = {}
    for mark in marks_in(html):
        stage, first_in = signed_stage(mark, reader.secret), reader.marks.get(mark)
        if first_in in (0, post) or (first_in is None and stage is not None):
            ours[mark] = stage - 1 if stage else None
    return ours


def _drop_the_start(nodes: Sequence[LexborNode], length: int) -> bool:
    """Remove so many letters, and keep the markup. False if that would cut a word in two."""
    for node in nodes:
        if not length:
            break
        pieces = re.split(r"(\S+)", node.text_content or "")
        for place in range(1, len(pieces), 2):
            if length:
                length -= len(pieces[place])
                pieces[place] = ""
            if length < 0:
                return False
        node.replace_with("".join(pieces))
    return True


def _said(reader: Reader, html: str, marks: Mapping[str, int | None]) -> Said:
    if marks:
        # A host who plays may paste our messages, and what those hold is not their word.
        html = "<hr>".join(part for part in _JOIN.split(html) if not marks.keys() & marks_in(part))
    passages = read_passages(html)
    words = "\n".join(passages[place].text for place in ("own", "spoiler") if place in passages)
    written = list(read_votes(html, reader.conventions))
    return Said(
        vote_html=html if written else "",
        votes=tuple(filter(None, map(_as_written, written)))[-_MOST_VOTES:],
        sign_up=_sign_up(words),
        codes=tuple(codes.codes_in(html)),
        stray_code=codes.has_stray_code(html),
        wants_count=bool(_COUNT.search(words)),
        pasted=bool(marks),
    )


def _as_written(vote: WrittenVote | StressedLine) -> str:
    if isinstance(vote, StressedLine):
        return f"Vote: {vote.text}"[:100] if vote.counts else ""
    text = ("Unvote" if vote.unvote else "Vote") + f": {vote.name[:100]}" * bool(vote.name)
    if vote.flaw:
        return _NEARLY + text if vote.flaw.doubt else ""
    return text


def _sign_up(words: str) -> SignUp | None:
    # Whoever explains the commands names them both.
    if len({word.lower() for word in _SIGN_UP.findall(words)}) != 1:
        return None
    if not (lines := _OPENS_A_LINE.findall(words)):
        return "misplaced"
    word, rest = lines[-1]
    if word.lower() == "out":
        return "out"
    return "watch" if _TO_WATCH.match(rest) else "reserve" if _AS_RESERVE.match(rest) else "play"
