"""What a search asks for, and whether a post holds it.

Posts are matched here and not in SQL, so that both databases fold letters alike.
"""

import re
import unicodedata
from functools import lru_cache
from html import unescape
from itertools import groupby

from daystart import effort, user_text
from daystart.markup.rendering import render_post

# A post's HTML is the sanitizer's own output, so every "<" outside a tag is escaped.
_WITHIN_A_LINE = re.compile(
    r'</?(?:a|b|code|del|em|s|span|strike|strong|u)\b(?:[^>"]++|"[^"]*+")*+>'
)
_ANY_TAG = re.compile(r'<(?:[^>"]++|"[^"]*+")*+>')
# A tag, an entity, or a character with its accents.
_PIECE = re.compile(rf"{_ANY_TAG.pattern}|&#?\w{{1,32}};|.[\u0300-\u036f]*+", re.DOTALL)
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


def marked(typed: str, posts: list[str]) -> list[str]:
    """The HTML of each post, with `<mark>` around whatever the search found in it."""
    return effort.PAGE.run(_marked, typed, posts)


def _marked(typed: str, posts: list[str]) -> list[str]:
    return list(map(Search(typed).mark, posts))


class Search:
    """Every word, even as part of a longer one, and every phrase in quotes, as whole words."""

    def __init__(self, typed: str) -> None:
        self._parts: list[str] = []
        self._phrases: list[re.Pattern[str]] = []
        self._loose: list[re.Pattern[str]] = []  # the parts that are of no phrase
        # Rendered as a post is, so that words pasted with their markup find that post.
        for phrase, word in _TERM.findall(_plain(render_post(typed).html)):
            words = re.findall(r"\w+", phrase)
            self._parts += words or (word or phrase).split()
            if words:
                start = r"\b" * (words[0][0] < _UNSPACED_SCRIPTS)
                end = r"\b" * (words[-1][-1] < _UNSPACED_SCRIPTS)
                self._phrases.append(re.compile(start + r"\W++".join(words) + end))
            else:
                self._loose += [re.compile(re.escape(part)) for part in (word or phrase).split()]

    def finds(self, html: str) -> bool:
        text = _plain(html)
        return (
            bool(self._parts)
            and all(part in text for part in self._parts)
            and all(phrase.search(text) for phrase in self._phrases)
        )

    def mark(self, html: str) -> str:
        pieces = _PIECE.findall(html)
        folded = [_plain(piece) for piece in pieces]
        piece_at = [place for place, text in enumerate(folded) for _ in text]
        plain, found = "".join(folded), set[int]()
        for pattern in (*self._phrases, *self._loose):
            for match in pattern.finditer(plain):
                found.update(piece_at[match.start() : match.end()])
        runs = groupby(enumerate(pieces), lambda pair: pair[0] in found and pair[1][0] != "<")
        return "".join(
            ("<mark>{}</mark>" if hit else "{}").format("".join(piece for _, piece in run))
            for hit, run in runs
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
