"""What a search asks for, and whether a post holds it.

Posts are matched here and not in SQL, so that both databases fold letters alike.
"""

import re
import unicodedata
from functools import lru_cache
from html import unescape

from daystart import effort, user_text
from daystart.markup.rendering import render_post

# A post's HTML is the sanitizer's own output, so every "<" outside a tag is escaped.
_WITHIN_A_LINE = re.compile(
    r'</?(?:a|b|code|del|em|s|span|strike|strong|u)\b(?:[^>"]++|"[^"]*+")*+>'
)
_ANY_TAG = re.compile(r'<(?:[^>"]++|"[^"]*+")*+>')
_ACCENTS = re.compile("[\u0300-\u036f]")
_APOSTROPHES = str.maketrans("ʼ´′«»", "'''\"\"")
# Unicode does not take these apart into a letter and its accent.
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe"} | dict(zip("øłđħı", "oldhi", strict=True)))
_TERM = re.compile(r'"([^"]*)"|([^\s"]+)')
_UNSPACED_SCRIPTS = "\u0e00"  # Thai, Chinese and others from here on put no space between words


def matches(typed: str, posts: list[str]) -> list[bool]:
    """Whether each of these posts, given as HTML, holds what was typed."""
    return effort.PAGE.run(_matches, typed, posts)


def _matches(typed: str, posts: list[str]) -> list[bool]:
    return list(map(Search(typed).finds, posts))


class Search:
    """Every word, even as part of a longer one, and every phrase in quotes, as whole words."""

    def __init__(self, typed: str) -> None:
        self._parts: list[str] = []
        self._phrases: list[re.Pattern[str]] = []
        # Rendered as a post is, so that words pasted with their markup find that post.
        for phrase, word in _TERM.findall(_plain(render_post(typed).html)):
            words = re.findall(r"\w+", phrase)
            self._parts += words or (word or phrase).split()
            if words:
                start = r"\b" * (words[0][0] < _UNSPACED_SCRIPTS)
                end = r"\b" * (words[-1][-1] < _UNSPACED_SCRIPTS)
                self._phrases.append(re.compile(start + r"\W++".join(words) + end))

    def finds(self, html: str) -> bool:
        text = _plain(html)
        return (
            bool(self._parts)
            and all(part in text for part in self._parts)
            and all(phrase.search(text) for phrase in self._phrases)
        )


def _plain(html: str) -> str:
    text = unescape(_ANY_TAG.sub(" ", _WITHIN_A_LINE.sub("", html))).lower()
    if text.isascii():
        return text
    # Each character is folded once, however often the post holds it.
    text = unicodedata.normalize("NFC", text)
    return text.translate({ord(one): _unaccented(one) for one in set(text)})


@lru_cache(maxsize=8192)
def _unaccented(character: str) -> str:
    if character.isascii():
        return character
    apart = unicodedata.normalize("NFKD", character.translate(_APOSTROPHES))
    # Each part by itself, since folding would drop a space at either end.
    parts = _ACCENTS.sub("", apart).split(" ")
    return " ".join(map(user_text.fold, parts)).translate(_LETTERS)
