"""Checks on the names and texts that people give."""

import re
import unicodedata

from daystart import user_text
from daystart.errors import BadInput
from daystart.service import limits

SITE_NAME = "Daystart"  # the author of the site's own posts

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
# Blank to the eye, though Unicode files them as letters, marks or symbols.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that, in one case or the other, are drawn as a Latin one.
_TWINS = str.maketrans(
    "авекмнорстухѕіјһԁԛԝӏαβεζηικμνορτυχıɡ", "abekmhopctyxsijhdqwlabezhikmnoptyxig"
)
_RESERVED = (SITE_NAME, "nobody", "(nobody)", "no ban", "no elimination", "unvote")


def storable(text: str, what: str, limit: int) -> str:
    if len(text) > limit:
        raise BadInput(f"{what} may be at most {limit:,} characters long.")
    if _UNSTORABLE.search(text):
        raise BadInput(f"{what} holds a character that is not text.")
    return text.replace("\r\n", "\n")


def one_line(text: str, what: str, limit: int) -> str:
    line = user_text.tidy(storable(text, what, limit))
    if not line:
        raise BadInput(f"{what} cannot be empty.")
    if any(unicodedata.category(character) == "Cc" for character in line):
        raise BadInput(f"{what} holds a character that is not text.")
    return line


def player_name(text: str) -> str:
    name = storable(text, "A name", limits.NAME_LENGTH).strip()
    name = re.sub(" +", " ", unicodedata.normalize("NFC", name))
    if _BLANKS.search(name) or not name.isprintable():
        raise BadInput("A name cannot hold invisible characters.")
    if not any(character.isalnum() for character in name):
        raise BadInput("A name needs at least one letter or digit.")
    if name_key(name) in {name_key(word) for word in _RESERVED}:
        raise BadInput(f'"{name}" has a meaning in the game. Pick another name.')
    return name


def name_key(name: str) -> str:
    """Equal for names that look alike."""
    # Taken apart, so that a twin is found under its accent too.
    letters = unicodedata.normalize("NFD", user_text.fold(name)).translate(_TWINS)
    return _UNSTORABLE.sub("?", letters.replace("i\u0307", "i"))
