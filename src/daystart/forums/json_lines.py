"""Posts as JSON Lines, the form that `daystart posts` prints."""

import json
import re
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.forums.finding import without_polls
from daystart.markup.nesting import check_nesting
from daystart.markup.rendering import render_forum_post

MAX_FORUM_POST_LENGTH = 500_000

_SURROGATE = re.compile("[\ud800-\udfff]")
_TYPED_POLL = re.compile(r"\[poll\b(?:(?!\[/?poll\b).)*+\[/poll\]", re.DOTALL | re.IGNORECASE)


class ForumPost(NamedTuple):
    number: int
    author: str
    html: str


class Rows:
    """The posts of one file."""

    def __init__(self) -> None:
        self.posts: list[ForumPost] = []
        self.has_poll = False

    def add(self, row: object) -> None:
        if not isinstance(row, dict):
            raise BadInput(
                'Write one post a line, as {"number": 1, "author": "Ann", "html": "..."}.'
            )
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
        self.posts.append(ForumPost(number, author, self._html(row)))

    def _html(self, row: dict[str, object]) -> str:
        for form in ("html", "bbcode", "markdown"):
            if isinstance(text := row.get(form), str):
                break
        else:
            raise BadInput('A post needs its text as "html", "bbcode" or "markdown".')
        if len(text) > MAX_FORUM_POST_LENGTH:
            raise BadInput(f"A post may be at most {MAX_FORUM_POST_LENGTH:,} characters long.")
        if form == "html":
            html, had_poll = without_polls(text)
        else:
            check_nesting(text)
            kept = _TYPED_POLL.sub("", text) if "[/poll]" in text else text
            html, had_poll = render_forum_post(kept, form == "markdown"), kept != text
        self.has_poll |= had_poll
        return html


def read_json_lines(text: str) -> Rows:
    rows = Rows()
    for line, row in enumerate(text.split("\n"), 1):
        if not row or row.isspace() or row.startswith(("```", "#", "//")):
            continue
        try:
            rows.add(json.loads(row))
        except (ValueError, RecursionError):
            raise BadInput("This is not JSON. Write one whole post a line.", line=line) from None
        except BadInput as error:
            raise BadInput(error.cause, line=line) from None
    return rows
