"""The players' lines, and which seat a name in a move means."""

import re
from collections import defaultdict
from typing import NamedTuple

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules import Setup
from daystart.rules.setup import MAX_PLAYERS
from daystart.setups import read_role
from daystart.setups.role_lists import ListedRole, listed, split_group, split_note
from daystart.sheets.header import key_of
from daystart.sheets.known_words import RoleNames
from daystart.sheets.quoting import masked, split, unquoted
from daystart.sheets.sheet_lines import Line, at, content, unlisted

MAX_NAME = 100
TWO_READINGS = "This line can be read in two ways. Put the names in double quotes."
_NOTED = re.compile(r":[^:]*(?:\(by hand\)|\binformed\b)[^:]*(?=: )", re.IGNORECASE)
_BOLD = re.compile(r"\*\*(.+)\*\*|\[b\](.+)\[/b\]", re.IGNORECASE)
_DASH = re.compile(r" [-–—=] ")
_OTHER_WAYS = re.compile(r"(?!(?i:day|night) ?\d)(.+?)(?: \(([\w -]+)\)\.?|, ?([\w -]+)\.?)")


class PlayerLine(NamedTuple):
    name: str
    nicknames: tuple[str, ...]
    card: ListedRole
    exact: bool  # the name is in quotes


def read_players(lines: list[Line], setup: Setup | None) -> list[PlayerLine]:
    """With no setup, the roles are read as in a role list."""
    roles = RoleNames(setup) if setup else None
    entries: list[PlayerLine] = []
    seen: dict[str, int] = {}
    for line in lines:
        with at(line):
            entry = _entry(line, setup, roles)
            first = seen.setdefault(user_text.fold(entry.name), line.number)
            # Quotes show that a name which differs only in case is meant to.
            apart = entry.exact and all(entry.name != other.name for other in entries)
            if first != line.number and not apart:
                raise BadInput(f'"{entry.name}" is listed already, on line {first}.')
            if len(entries) == MAX_PLAYERS:
                raise BadInput(f"A game may have {MAX_PLAYERS} players at most.")
            entries.append(entry)
    return entries


def new_name(text: str) -> str:
    """A name where it first appears. Quotes keep it exactly; otherwise `@` and bold come off."""
    name = unquoted(text)
    if name is None:
        name = _without_bold(text).removeprefix("@").strip()
    if not name:
        raise BadInput("A player's name is missing here.")
    if len(name) > MAX_NAME:
        raise BadInput(f"A name may be {MAX_NAME} characters long at most.")
    return name


def _without_bold(text: str) -> str:
    bold = _BOLD.fullmatch(text)
    return bold[1] or bold[2] if bold else text


def read_card(text: str) -> tuple[str, int | None, str]:
    """A role's name, its group, and the host's text, which is in quotes or after a colon."""
    start = masked(text).find("\0")
    in_quotes = unquoted(text[start:].rstrip(".")) if start > 0 else None
    name, note = split_note(text) if in_quotes is None else (text[:start].rstrip(": "), in_quotes)
    return *split_group(name), note


def _entry(line: Line, setup: Setup | None, roles: RoleNames | None) -> PlayerLine:
    who, what = names_and_card(line)
    written, group, note = read_card(what)
    try:
        role = setup.roles[roles.find(written)] if setup and roles else read_role(written)
    except BadInput:
        if key := key_of(line):
            raise BadInput(f'The "{key}" line goes above "Players".') from None
        raise
    name, *nicknames = split(unlisted(who), "|")
    others = tuple(new_name(nickname) for nickname in nicknames if nickname)
    return PlayerLine(new_name(name), others, listed(role, group, note), unquoted(name) is not None)


def names_and_card(line: Line) -> tuple[str, str]:
    """The names and the role. No role holds a colon, so a name may."""
    text = content(line.text)
    hidden = masked(text)
    colon = noted.start() if (noted := _NOTED.search(hidden)) else hidden.rfind(":")
    if colon >= 0 and text[colon + 1 :]:
        return text[:colon].strip(), text[colon + 1 :].strip()
    if dashes := list(_DASH.finditer(hidden)):
        return text[: dashes[-1].start()], text[dashes[-1].end() :]
    row = line.raw.strip()
    if row.count("\t") > 1:
        row = user_text.without_row_number(row)
    cells = [user_text.tidy(cell) for cell in row.rsplit("\t", 1)]
    if len(cells) == 2:
        return content(cells[0]), cells[1]
    if other := _OTHER_WAYS.fullmatch(hidden):
        return text[: other.end(1)], other[2] or other[3]
    raise BadInput('Write a player as in "Ann: Cop". Moves go under a phase, such as "Day 1".')


class Names:
    """Finds a seat by its holder's name, or else by a nickname or an earlier holder's."""

    def __init__(self, entries: list[PlayerLine]) -> None:
        self.names = [entry.name for entry in entries]
        self.nicknames = [dict.fromkeys(entry.nicknames) for entry in entries]
        self._exact = {name: seat for seat, name in enumerate(self.names)}
        self._named: dict[str, set[int]] = defaultdict(set)
        self._nicknamed: dict[str, set[int]] = defaultdict(set)
        for seat, entry in enumerate(entries):
            self._named[user_text.fold(entry.name)].add(seat)
            for nickname in entry.nicknames:
                self._nicknamed[user_text.fold(nickname)].add(seat)

    def replace(self, seat: int, name: str) -> None:
        leaver, self.names[seat] = self.names[seat], name
        self._exact[name] = self._exact.pop(leaver)
        self._named[user_text.fold(leaver)].remove(seat)
        self._named[user_text.fold(name)].add(seat)
        self._nicknamed[user_text.fold(leaver)].add(seat)
        self.nicknames[seat][leaver] = None
        self.nicknames[seat].pop(name, None)

    def fitting(self, text: str) -> list[int]:
        """The seats that the text names: as typed, or else without what surrounds it."""
        for form in dict.fromkeys([text, text.rstrip(".,;:! ")]):
            inside = unquoted(form)
            plain = _without_bold(form)
            for name in (form, plain, plain.removeprefix("@")) if inside is None else (inside,):
                if name in self._exact:
                    return [self._exact[name]]
                folded = user_text.fold(name)
                if seats := self._named.get(folded) or self._nicknamed.get(folded):
                    return sorted(seats)
        return []

    def find(self, text: str) -> int:
        seats = self.fitting(text)
        if not seats:
            raise BadInput(user_text.unknown("player", unquoted(text) or text, self.names))
        if len(seats) > 1:
            fits = " or ".join(self.names[seat] for seat in seats)
            raise BadInput(f'"{text}" could be {fits}. Write the name in full.')
        return seats[0]
