"""Double quotes let a sheet hold any name or text on one line. The escapes are JSON's."""

import json
import re

from daystart.rules import Setup
from daystart.sheets.known_words import nobody_words, verbs_of
from daystart.user_text import fold, tidy

_STRING = r'"((?:[^"\\]|\\.)*+)"|[“„]([^“”„]*+)[”“]'
_QUOTED = re.compile(_STRING)
_QUOTED_WORD = re.compile(rf"(?<![^\s|,:.)])(?:{_STRING})(?![^\s|,:.;!])")
_PLAIN = re.compile(r"(?!\d+\.)\w(?:[\w'’. -]*\w)?")
_RESERVED = re.compile(
    r"(?:day|night|d|n) ?\d+|.* - .*|for .*|(?:.* )?with(?: .*)?|.* post \d+|behind .*"
)


def quoted(text: str) -> str:
    escaped = json.dumps(text, ensure_ascii=False)
    if escaped.isprintable() and tidy(escaped) == escaped:
        return escaped
    return json.dumps(text).replace("  ", " \\u0020").replace("\x7f", "\\u007f")


def unquoted(text: str) -> str | None:
    """What the quotes hold, or None if the text is not one quoted string."""
    found = _QUOTED.fullmatch(text)
    if not found:
        return None
    if found[1] is None:
        return found[2]
    try:
        inside: str = json.loads(text, strict=False)
        inside.encode()
    except ValueError:  # a backslash typed as itself, or half of a character
        return found[1]
    return inside


def masked(text: str) -> str:
    """The text with its quoted parts blanked, so that a search finds only the sheet's own words."""
    return _QUOTED_WORD.sub(lambda found: "\0" * len(found[0]), text)


def split(text: str, separator: str) -> list[str]:
    """The parts between the separators that stand outside quotes."""
    parts, start = [], 0
    for part in masked(text).split(separator):
        parts.append(text[start : start + len(part)].strip())
        start += len(part) + len(separator)
    return parts


def free_text(text: str) -> str:
    """A title, a seed or an announcement, in quotes if it would not read back without."""
    plain = text and text.isprintable() and tidy(text) == text and unquoted(text) is None
    return text if plain else quoted(text)


def read_free_text(text: str) -> str:
    inside = unquoted(text)
    return text if inside is None else inside


def sheet_name(name: str, setup: Setup) -> str:
    """The name as a sheet must write it."""
    folded = fold(name)
    plain = (
        _PLAIN.fullmatch(name)
        and tidy(name) == name
        and not _RESERVED.fullmatch(folded)
        and folded not in nobody_words(setup)
        and verbs_of(setup).keys().isdisjoint(folded.split())
    )
    return name if plain else quoted(name)
