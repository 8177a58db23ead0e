"""A thread, from saved pages and JSON Lines in any order."""

import email
import email.policy
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from daystart.errors import BadInput
from daystart.forums import Entry, Page, read_page
from daystart.forums.numbering import number_posts
from daystart.markup.nesting import check_nesting
from daystart.markup.rendering import render_forum_post
from daystart.user_text import decode, fold

MAX_THREAD_BYTES = 100_000_000
MAX_FORUM_POST_LENGTH = 500_000

_CHARSET = re.compile(rb"""charset=["']?([\w-]{1,20})""", re.IGNORECASE)
_WEB_ARCHIVE = re.compile(rb"(?:From|MIME-Version): .{0,2000}?multipart/related", re.DOTALL)
_JSON = re.compile(r'\s*[{\[]|[^<]{0,1000}\n[ ]*\{"')
_SURROGATE = re.compile("[\ud800-\udfff]")


class ForumPost(NamedTuple):
    number: int
    author: str
    html: str


class Thread(NamedTuple):
    posts: list[ForumPost]
    markup: Literal["bbcode", "markdown"] | None = None  # what its forum takes, where known
    doubts: tuple[str, ...] = ()  # why these may not be all of its posts, in words for the host


def read_thread(files: Iterable[tuple[str, bytes]]) -> Thread:
    """The posts in these (name, content) files. Of two copies, the later file's stands."""
    found: list[tuple[str, list[ForumPost]] | tuple[str, Page]] = []
    size = 0
    for name, data in files:
        size += len(data)
        try:
            if size > MAX_THREAD_BYTES:
                raise BadInput(f"takes the thread over the limit of {MAX_THREAD_BYTES:,} bytes")
            text = decode_page(data)
            if _JSON.match(text):
                found.append((name, list(_json_lines(text))))
            elif text.strip():
                found.append((name, read_page(text)))
            else:
                raise BadInput("is empty")
        except BadInput as error:
            raise error.at(name) from None
    if not found:
        raise BadInput("Give at least one page of the thread.")
    pages = [(name, part) for name, part in found if isinstance(part, Page)]
    numbered = iter(number_posts(pages))
    posts = _merged(
        (name, _posts(next(numbered)) if isinstance(part, Page) else part) for name, part in found
    )
    return Thread(posts)


def decode_page(data: bytes) -> str:
    """As `decode`, but heeding the encoding that a page declares, and opening an .mhtml file."""
    if _WEB_ARCHIVE.match(data):
        parts = email.message_from_bytes(data, policy=email.policy.compat32).walk()
        pages = (p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/html")
        data = next((page for page in pages if isinstance(page, bytes)), data)
    if data[:100].lstrip().startswith(b"<") and b"\0" not in data[:100]:
        with suppress(UnicodeDecodeError):
            return data.decode()
        declared = _CHARSET.search(data[:8000])
        charset = declared[1].decode().lower() if declared else "cp1252"
        with suppress(LookupError, UnicodeError):
            return data.decode("cp1252" if charset == "iso-8859-1" else charset, "replace")
    return decode(data)


def _posts(entries: Mapping[int, Entry]) -> list[ForumPost]:
    return [
        ForumPost(number, entry.author or "Guest", entry.html)
        for number, entry in entries.items()
        if not entry.left_out
    ]


def _merged(files: Iterable[tuple[str, list[ForumPost]]]) -> list[ForumPost]:
    merged: dict[int, ForumPost] = {}
    for name, posts in files:
        for post in posts:
            known = merged.get(post.number, post)
            if known.author != post.author and fold(known.author) != fold(post.author):
                raise BadInput(
                    f"has {post.author} as the author of post {post.number}, which was already "
                    f"read as {known.author}'s. Give pages of one thread, saved at one time.",
                    name,
                )
            merged[post.number] = post
    return sorted(merged.values())


def _json_lines(text: str) -> Iterator[ForumPost]:
    for line, row in enumerate(text.split("\n"), 1):
        if not row or row.isspace() or row.startswith(("```", "#", "//")):
            continue
        try:
            yield _post(json.loads(row))
        except (ValueError, RecursionError):
            raise BadInput("This is not JSON. Write one whole post a line.", line=line) from None
        except BadInput as error:
            raise BadInput(error.cause, line=line) from None


def _post(row: object) -> ForumPost:
    if not isinstance(row, dict):
        raise BadInput('Write one post a line, as {"number": 1, "author": "Ann", "html": "..."}.')
    number, author = row.get("number"), row.get("author")
    if (isinstance(number, str) and number.strip().isdecimal()) or (
        isinstance(number, float) and number.is_integer()
    ):
        number = int(number)
    if type(number) is not int or number < 0:
        raise BadInput('A post needs a "number": a whole number, 0 or more.')
    if not isinstance(author, str) or not author.strip():
        raise BadInput('A post needs an "author".')
    if not author.isascii():
        author = _SURROGATE.sub("\ufffd", author)
    for form in ("html", "bbcode", "markdown"):
        if isinstance(text := row.get(form), str):
            if len(text) > MAX_FORUM_POST_LENGTH:
                raise BadInput(f"A post may be at most {MAX_FORUM_POST_LENGTH:,} characters long.")
            check_nesting(text)
            html = text if form == "html" else render_forum_post(text, form == "markdown")
            return ForumPost(number, author, html)
    raise BadInput('A post needs its text as "html", "bbcode" or "markdown".')
