"""How well a written name fits a player's, by the ways that people shorten and mistype names.

About 100 is the name itself, 90 a usual short form, 60 the least worth acting on.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA, LCSseq, Prefix

_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")
_SMALL_WORDS = frozenset({"a", "an", "and", "of", "the"})
_LOOK_ALIKE = str.maketrans("1|!l0345", "iiiioeas")


@dataclass(frozen=True, slots=True)
class Spelling:
    words: tuple[str, ...]
    letters: str  # the words run together, in lower case and without accents
    without_digits: str
    tails: tuple[str, ...]  # the letters from each word on
    initials: tuple[str, str]  # with and without the small words
    consonants: str
    shape: str  # equal for names that look the same
    capitals: bool


@lru_cache(maxsize=4096)
def spelling(name: str) -> Spelling:
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    words = tuple(word.casefold() for word in _WORDS.findall(bare))
    lettered = [word for word in words if not word.isdigit()]
    text = "".join(lettered)
    return Spelling(
        words=words,
        letters="".join(words),
        without_digits=text,
        tails=tuple("".join(words[start:]) for start in range(len(words))),
        initials=(
            "".join(word[0] for word in lettered),
            "".join(word[0] for word in lettered if word not in _SMALL_WORDS),
        ),
        consonants=re.sub(r"(.)\1+", r"\1", text[:1] + re.sub("[aeiouy]", "", text[1:])),
        shape=re.sub(r"[\W_]", "", bare.casefold().translate(_LOOK_ALIKE)),
        capitals=bare.isupper(),
    )


def likeness(written: Spelling, name: Spelling) -> float:
    if not written.letters or not name.letters:
        return 0
    if written.letters == name.letters:
        return 105
    if written.letters == name.without_digits or written.shape == name.shape:
        return 96
    return max(
        _part(written, name),
        _abbreviation(written.letters, name),
        _mistyped(written, name),
        _played_with(written.without_digits, name),
    )


def _part(written: Spelling, name: Spelling) -> float:
    text = written.letters
    if name.letters.startswith(text):
        if len(text) > 2 or text == name.words[0]:
            return 90
        # Two capitals are more often initials than the start of a name.
        return 62 if len(text) == 1 else 70 if written.capitals else 84
    if len(text) > 1 and any(tail.startswith(text) for tail in name.tails):
        return 88 if text in name.words else 80 if len(text) > 2 else 58
    if len(text) > 2 and text in name.letters:
        return 80 if len(text) > 3 else 68
    # Too little to act on, but enough to put a guess at another name in doubt.
    most_of_it = len(name.letters) <= 4 and text in name.letters
    return 58 if len(text) == 2 and (most_of_it or name.letters.endswith(text)) else 0


def _abbreviation(text: str, name: Spelling) -> float:
    if len(text) < 2:
        return 0
    if text in name.initials:
        return 90
    if any(initials.startswith(text) for initials in name.initials):
        return 75
    if text[0] != name.letters[0] or LCSseq.similarity(text, name.letters) < len(text):
        return 0
    # The initials of words that the name runs together: "nw" for "nightwatch".
    if len(text) < 5 and LCSseq.similarity(text, name.initials[0]) == len(name.initials[0]):
        words = "".join(letter + (".*" if letter == "i" else ".{2,}") for letter in text)
        if re.match(words, name.without_digits):
            return 73
    return 62 if len(text) < 4 else 70


def _mistyped(written: Spelling, name: Spelling) -> float:
    text, whole = written.without_digits, name.without_digits
    if len(text) < 3:
        return 0
    sounds_alike = len(written.consonants) > 2 and written.consonants == name.consonants
    if LCSseq.similarity(text, name.letters) * 100 <= len(text) * 53:
        return 70 * sounds_alike  # too few letters in common for any score that is acted on
    fit = 94 * OSA.normalized_similarity(text, whole)
    for size in (len(text) - 1, len(text), len(text) + 1):
        word = max(OSA.normalized_similarity(text, tail[:size]) for tail in name.tails)
        ending = OSA.normalized_similarity(text, whole[-size:])
        fit = max(fit, 84 * word, 78 * ending) if len(text) > 3 else fit
    if len(text) == 3 and any(len(w) == 3 and OSA.distance(text, w) == 1 for w in name.words):
        fit = max(fit, 55)
    if any(len(word) > 4 and OSA.distance(text, word) == 1 for word in name.words):
        fit = max(fit, 73)
    return max(fit, 70 * sounds_alike)


def _played_with(text: str, name: Spelling) -> float:
    """Shuffled, written backwards, or given another ending."""
    whole = name.without_digits
    if len(text) > 4 and (sorted(text) == sorted(whole) or text[::-1] in whole):
        return 76
    if len(whole) > 2 and text.startswith(whole):
        return 70
    shared = Prefix.similarity(text, whole)
    if shared > 4 or (shared > 2 and shared in (len(name.words[0]), len(text) - 1)):
        return 63
    return 0
