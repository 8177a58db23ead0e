"""Text as people really save and type it. Every file of ours is read through here."""

import math
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from daystart.errors import BadInput, within

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_PLAIN = str.maketrans("‘’‚‛“”„‟‐‑‒–—−", "''''\"\"\"\"------")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x1a]")
_WHOLE_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,15}|[1-9][0-9]{0,2}(?:[, '_][0-9]{3}){1,4})")
_LIST_MARK = re.compile(r"(?:\(?\d{1,3}[.):]\s+|\d{1,3}[.)](?=[^\d.])|[-*+–—]\s+|[•·▪◦‣]\s*)")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot be read: {error.strerror}", str(path)) from None
    if len(data) > limit:
        raise BadInput(f"is over the limit of {limit:,} bytes", str(path))
    return data


def read_text(path: Path, limit: int) -> str:
    with within(path):
        return decode(read_bytes(path, limit))


def replace_file(path: Path, data: bytes, mode: int = 0o600) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new one."""
    handle, name = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as draft:
            draft.write(data)
            draft.flush()
            os.fsync(handle)
        Path(name).chmod(mode)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line endings, as text with `\\n`."""
    # Names do not look like a language: judged by its looks, a list in UTF-8 with one Cyrillic
    # name passes for Windows-1252. A sample of one character asks only if the bytes are valid.
    reading = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=math.inf
    ).best()
    if reading is None or "\0" in str(reading):
        raise BadInput("is not a text file in an encoding that can be told; save it as UTF-8")
    return str(reading).replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """One line without stray spaces or invisible marks, and otherwise as typed."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def plain_punctuation(text: str) -> str:
    """Undo a word processor's curly quotes and long dashes."""
    return text.translate(_PLAIN)


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return plain_punctuation(tidy(unicodedata.normalize("NFKC", text)).casefold())


def whole_number(text: str, what: str) -> int:
    """As people write one: `1000`, `1,000`, `1 000` or `1'000`. Not `1.000`, which may be one."""
    typed = fold(text[:100])
    if not _WHOLE_NUMBER.fullmatch(typed):
        raise BadInput(f'{what} must be a whole number, and "{typed[:20]}" is not.')
    return int(re.sub("[^-0-9]", "", typed))


def without_list_mark(line: str) -> str:
    """A tidy line without its leading `1.`, `2)`, `-` or bullet."""
    mark = _LIST_MARK.match(line)
    return line[mark.end() :] if mark else line


def without_row_number(row: str) -> str:
    """A row copied from a spreadsheet, without a first cell that only numbers it."""
    return re.sub(r"^\s*\d{1,3}[.)]? *\t\s*(?=\S)", "", row)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The word that this is a slip for, or else the one that it is most like a part of, if any."""
    closest = partial(process.extractOne, word[:200], list(known), processor=fold)
    match = (
        # Two slips can turn a short word into almost any other.
        closest(scorer=OSA.distance, score_cutoff=1 if len(word) < 5 else 2)
        or closest(scorer=fuzz.ratio, score_cutoff=75)
        or closest(scorer=fuzz.WRatio, score_cutoff=65)
    )
    return match[0] if match else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """The sentence for a word that names nothing, with the nearest one that does."""
    guess = nearest(word, known)
    hint = f' Did you mean "{guess}"?' if guess else ""
    return f'There is no {what} "{word[:80]}".{hint}'


def pick(what: str, word: str, known: Iterable[str]) -> str:
    """The one of `known` that `word` spells, in any case."""
    by_fold = {fold(name): name for name in known}
    if fold(word) not in by_fold:
        raise BadInput(unknown(what, word, by_fold.values()))
    return by_fold[fold(word)]


def utf16_length(text: str) -> int:
    """The strictest way that a receiver may count a text's length."""
    return len(text.encode("utf-16-le", "replace")) // 2
