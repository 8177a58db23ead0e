"""How well a written name fits a player's, from 0 to 100, by the ways that people shorten names."""

import re
import unicodedata
from dataclasses import dataclass

from rapidfuzz.distance import OSA, LCSseq

_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True, slots=True)
class Spelling:
    words: tuple[str, ...]
    letters: str
    """The words run together, in lower case and without accents."""
    without_digits: str
    initials: str

    @classmethod
    def of(cls, name: str) -> "Spelling":
        bare = "".join(
            c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
        )
        words = tuple(word.casefold() for word in _WORDS.findall(bare))
        letters = "".join(words)
        initials = "".join(word[0] for word in words if not word.isdigit())
        return cls(words, letters, _DIGITS.sub("", letters), initials)


def likeness(written: Spelling, name: Spelling) -> float:
    if not written.letters or not name.letters:
        return 0
    if written.letters == name.letters:
        return 105
    return max(_shortened(written.letters, name), _mistyped(written, name))


def _shortened(text: str, name: Spelling) -> float:
    if text == name.without_digits:
        return 96
    if len(text) > 1 and text == name.initials:
        return 90
    if name.letters.startswith(text):
        return 90 if len(text) > 2 or text == name.words[0] else 75 if len(text) == 2 else 55
    if len(text) < 2:
        return 0
    if any("".join(name.words[start:]).startswith(text) for start in range(1, len(name.words))):
        return 88 if text in name.words else 80 if len(text) > 2 else 58
    if len(text) > 2 and text in name.letters:
        return 80 if len(text) > 3 else 68
    if len(text) > 1 and name.initials.startswith(text):
        return 75
    if text[0] == name.letters[0] and LCSseq.similarity(text, name.letters) == len(text):
        return 64 if len(text) < 4 else 70
    return 0


def _mistyped(written: Spelling, name: Spelling) -> float:
    text = written.without_digits
    if len(text) < 3:
        return 0
    whole = OSA.normalized_similarity(text, name.without_digits)
    starts = ("".join(name.words[start:]) for start in range(len(name.words)))
    part = max(
        OSA.normalized_similarity(text, tail[: len(text) + extra])
        for tail in starts
        for extra in (-1, 0, 1)
    )
    longer = len(name.without_digits) > 2 and text.startswith(name.without_digits)
    return max(whole * 94, part * 84 if len(text) > 3 else 0, 70 * longer)
