"""The lines above the players: the setup, its options, the pot and the roll."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from rapidfuzz import fuzz

from daystart import user_text
from daystart.errors import BadInput
from daystart.lists.roles.files import open_setup
from daystart.narration import Format
from daystart.rules import Setup
from daystart.rules.deal import letters_of
from daystart.setups import read_setup, with_options
from daystart.setups.options import LIST_NAME, option_key
from daystart.sheets.quoting import quoted, read_free_text, split
from daystart.sheets.sheet_lines import Line, at, content, unlisted

FORUM_KEYS = ("Vote words", "Unvote words", "Plain votes", "Coloured votes", "Forum markup")
FORMAT = 3
KEYS = ("Format", "Title", "Setup", "Option", "Pot", "Numbers", "Seed", "Seed hash", *FORUM_KEYS)
SETUP_BELOW = "(below)"
SETUP_MARK = "|"
GIVEN = "(given by the host)"
_MAX_TITLE_LINES = 5
_KEYS = {key.casefold(): key for key in KEYS} | {
    "options": "Option",
    "set-up": "Setup",
    "vote word": "Vote words",
    "unvote word": "Unvote words",
    "colored votes": "Coloured votes",
}
_YES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_POT = re.compile(r"([0-9]{1,30}|[0-9]{1,3}(?:[, '_][0-9]{3}){1,9})(?: ?tokens?)?")


@dataclass(frozen=True)
class ForumStyle:
    """How the game's forum writes votes and posts."""

    vote_words: tuple[str, ...] = ()
    unvote_words: tuple[str, ...] = ()
    plain_votes: bool = False
    coloured_votes: bool = False
    markup: Format | None = None

    def lines(self) -> list[str]:
        values = (
            ", ".join(map(_written_word, self.vote_words)),
            ", ".join(map(_written_word, self.unvote_words)),
            "yes" * self.plain_votes,
            "yes" * self.coloured_votes,
            self.markup,
        )
        return [f"{key}: {value}" for key, value in zip(FORUM_KEYS, values, strict=True) if value]


@dataclass
class Header:
    setup: Setup
    title: str = ""
    pot: int = 0
    numbers: tuple[int, ...] = ()
    numbers_given: bool = False
    seed: str | None = None
    seed_hash: str | None = None
    forum: ForumStyle = field(default_factory=ForumStyle)


def key_of(line: Line) -> str | None:
    """The header key that this line begins with."""
    key, colon, _ = line.text.partition(":")
    return _KEYS.get(user_text.fold(unlisted(key[:100]))) if colon else None


def read_header(
    lines: list[Line],
    folder: Path | None,
    of_seats: Callable[[], Setup],
    *,
    is_earlier: bool = False,
) -> Header:
    """`of_seats` makes the setup where the players' roles are all that it has.

    In a sheet that `is_earlier` than format 3, a role of its own setup has only the kill it lists.
    """
    title, fields, options, embedded = _sorted(lines)
    if "Setup" not in fields:
        cause = 'The sheet names no setup. Begin it with a line such as "Setup: c9pp".'
        raise BadInput(cause, line=lines[0].number if lines else 1)
    named = fields.pop("Setup")
    fields.pop("Format", None)
    is_list = user_text.fold(content(named.text)).strip('."') in (LIST_NAME, "closed setup")
    header = Header(
        of_seats() if is_list and not embedded else _setup(named, embedded, folder, is_earlier),
        title,
    )
    chosen: dict[str, int] = {}
    for line in options:
        with at(line):
            header.setup = _with_option(header.setup, line, chosen)
    for key, line in fields.items():
        with at(line):
            _read_field(header, key, line.text)
    return header


def _sorted(lines: list[Line]) -> tuple[str, dict[str, Line], list[Line], list[Line]]:
    """The title on top, each key's value, the options, and the lines of an embedded setup."""
    titles: list[str] = []
    fields: dict[str, Line] = {}
    options: list[Line] = []
    embedded: list[Line] = []
    for line in map(with_colon, lines):
        key = key_of(line)
        value = line._replace(text=line.text.partition(":")[2].strip())
        if line.text.startswith(SETUP_MARK) and "Setup" in fields:
            embedded.append(line)
        elif key == "Option":
            options.append(value)
        elif key in fields:
            cause = f'"{key}" is given already, on line {fields[key].number}.'
            raise BadInput(cause, line=line.number)
        elif key:
            fields[key] = value
        elif not (fields or options or _is_misspelt(line)) and len(titles) < _MAX_TITLE_LINES:
            titles.append(line.text)
        else:
            raise BadInput(_not_a_header(line), line=line.number)
    return titles[0] if titles else "", fields, options, embedded


def with_colon(line: Line) -> Line:
    """`Pot = 100`, and a key and a value in two cells, read as `Pot: 100`."""
    key, *value = re.split("[=\t]", line.raw.strip(), maxsplit=1)
    if value and user_text.fold(key) in _KEYS and not value[0].lstrip().startswith(":"):
        return line._replace(text=user_text.tidy(f"{key}: {value[0]}"))
    return line


def _is_misspelt(line: Line) -> bool:
    """A mistyped `Pot:` on top must not pass for a title."""
    text = user_text.fold(line.text[:100])
    if ":" not in text:
        return bool(re.fullmatch(r"(?:setup|option|pot|numbers|seed)(?: ?=.*| \S+| [\d, ]+)", text))
    # "Vote wisely: the game" is a title, so the longer keys need a closer fit.
    return any(
        fuzz.ratio(text.partition(":")[0], typed) >= (88 if key in (*FORUM_KEYS, "Format") else 65)
        for typed, key in _KEYS.items()
    )


def _not_a_header(line: Line) -> str:
    key, colon, _ = line.text.partition(":")
    if not colon:
        return 'Above "Players", each line is a key, a colon and a value, such as "Pot: 100".'
    if _is_misspelt(line):
        return user_text.unknown("key", key.strip(), KEYS)
    return f'There is no key "{key[:80]}". If this is a player, put the line "Players" above it.'


def _setup(line: Line, embedded: list[Line], folder: Path | None, is_earlier: bool) -> Setup:
    with at(line):
        name = read_free_text(content(line.text))
        if user_text.fold(name) not in ("", SETUP_BELOW):
            if embedded:
                raise BadInput(f'For a setup inside the sheet, write "Setup: {SETUP_BELOW}".')
            return open_setup(name, folder)
        if not embedded:
            raise BadInput(f'Name a setup, or give its lines below, each after "{SETUP_MARK}".')
    try:
        text = "\n".join(row.raw.partition(SETUP_MARK)[2] for row in embedded)
        return read_setup(text, team_kills=not is_earlier)
    except BadInput as error:
        place = embedded[min(error.line, len(embedded)) - 1] if error.line else line
        raise BadInput(error.cause, line=place.number) from None


def _with_option(setup: Setup, line: Line, chosen: dict[str, int]) -> Setup:
    name, *value = re.split("[=:]", content(line.text), maxsplit=1)
    if not value:
        raise BadInput('Write an option as in "Option: tie = first".')
    first = chosen.setdefault(option_key(name), line.number)
    if first != line.number:
        raise BadInput(f"This option is set already, on line {first}.")
    return with_options(setup, {name: value[0]})


def _read_field(header: Header, key: str, text: str) -> None:
    value = user_text.fold(content(text))
    if key == "Title":
        header.title = read_free_text(text)
    elif key == "Seed":
        header.seed = read_free_text(text) if text else None
    elif key == "Seed hash":
        header.seed_hash = read_hash(value)
    elif key in FORUM_KEYS:
        header.forum = _with_forum_field(header.forum, key, content(text))
    elif key == "Pot":
        if not (pot := _POT.fullmatch(value or "0")):
            raise BadInput("The pot must be a whole number of tokens, such as 1300.")
        header.pot = int(re.sub(r"\D", "", pot[1]))
    else:
        numbers, given = re.subn(r"\(given(?: by the host)?\)$", "", value)
        parts = re.findall(r"[^ ,;]+", numbers)
        if not header.setup.deal.numbers:
            raise BadInput(f"{header.setup.title} has no roll, so it takes no numbers.")
        if not all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
            raise BadInput("Write the roll as whole numbers with commas between them.")
        header.numbers, header.numbers_given = tuple(map(int, parts)), bool(given)
        letters_of(header.setup, header.numbers)


def _with_forum_field(forum: ForumStyle, key: str, text: str) -> ForumStyle:
    if key == "Vote words":
        return replace(forum, vote_words=read_words(text))
    if key == "Unvote words":
        return replace(forum, unvote_words=read_words(text))
    value = user_text.fold(text).rstrip(".")
    if key == "Forum markup":
        return replace(forum, markup=Format(user_text.pick("markup", value, list(Format))))
    if value not in _YES:
        raise BadInput(f'Write "{key}: yes" or "{key}: no".')
    if key == "Plain votes":
        return replace(forum, plain_votes=_YES[value])
    return replace(forum, coloured_votes=_YES[value])


def read_words(text: str) -> tuple[str, ...]:
    """A host's own words for a vote or an unvote, with commas between them."""
    parts = (read_free_text(part) for part in split(content(user_text.tidy(text)), ","))
    return tuple(dict.fromkeys(filter(None, parts)))


def _written_word(word: str) -> str:
    return word if re.fullmatch(r"[\w!/@ -]+", word) else quoted(word)


def read_hash(text: str) -> str:
    digits = user_text.fold(text).replace(" ", "")
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise BadInput("A seed hash is 64 characters long, each 0 to 9 or a to f.")
    return digits
