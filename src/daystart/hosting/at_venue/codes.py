"""A seat's code as text: the sentence that a player posts, and finding it in a post."""

import re
import secrets

from daystart import user_text
from daystart.counting.passages import read_passages

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
# Plain words alone, which no forum turns into markup or a smiley.
_WORDS = "I give my seat and my secret role to whoever asked for code"
_KEY = rf"DS[{_LETTERS}]{{8}}"
_ANYWHERE = re.compile(rf"(?<![A-Z0-9]){_KEY}(?![A-Z0-9])")
_ON_ITS_OWN = re.compile(rf"{_WORDS.upper()} ({_KEY})[.!]?")
STRAY = "A code counts only as the whole sentence that Daystart gave, on a line of its own."


def draw() -> str:
    return "DS" + "".join(secrets.choice(_LETTERS) for _ in range(8))


def in_words(code: str) -> str:
    """The line to post. It says what it does, so that nobody posts a stranger's unawares."""
    return f"{_WORDS} {code}"


def codes_in(html: str) -> list[str]:
    """Return the codes that a post's author gives, each in its words on a line of its own."""
    lines = map(_ON_ITS_OWN.fullmatch, _own_lines(html))
    return [line[1] for line in lines if line][:10]


def has_stray_code(html: str) -> bool:
    """Whether a post's author wrote a code in a way that does not count."""
    return not codes_in(html) and any(map(_ANYWHERE.search, _own_lines(html)))


def _own_lines(html: str) -> list[str]:
    """In a code box or a spoiler too, but never in a quote."""
    if "DS" not in html.upper():
        return []
    own = read_passages(html, as_text=("code", "spoiler")).get("own")
    return [user_text.tidy(line) for line in own.text.upper().splitlines()] if own else []
