"""The players file: one seat a line, as people really type it."""

import re
from collections import defaultdict
from typing import NamedTuple

from daystart.counting.names import ListedPlayer
from daystart.errors import BadInput
from daystart.user_text import fold, plain_punctuation, tidy, without_list_mark, without_row_number

MAX_PLAYERS_BYTES = 100_000
MAX_PLAYERS = 200
MAX_NAME = 64

_DEAD = re.compile(r"\s?(?:[(\[]\s?dead\b[^()\[\]|]{0,40}[)\]]| [-–—] dead)\.?$", re.IGNORECASE)
_STRUCK_OUT = re.compile(r"~~(.+)~~|\[s\](.+)\[/s\]", re.IGNORECASE)
_REPLACING = re.compile(r" \((?:replac(?:ing|ed|es)|rep\.) (?!by )([^()|]{1,64})\)", re.IGNORECASE)
_HOST = re.compile(r"(?:co-?)?(?:hosts?|mods?|moderators?|gm|hosted by): .*")
_OF_THE_DEAD = re.compile(r"(?:the )?(?:dead|graveyard)\b")
_OF_NO_SEAT = re.compile(r"(?:replacements?|reserves?|subs|substitutes|backups?|spectators?)\b.*:")
_COLUMN = re.compile(r"(?:user|player)? ?name")
_GAME = re.compile(r"\b(?:mafia|werewolf|game|c9|sign-? ?ups?)\b")
_RULE = re.compile(r"[-=_*~ ]{3,}|```|\[/?list(?:=\w)?\]", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:the )?(?:(?:living|alive|dead|current) )?"
    r"(?:players|player ?list|list of players|roster|sign-? ?ups|names|living|alive|dead)"
    r"(?: alive)?(?: ?\([\d/ ]+\))?:?"
)
_WRAPPED = re.compile(r'\*\*(.+)\*\*|\[b\](.+)\[/b\]|"(.+)"|\'(.+)\'', re.IGNORECASE)


class PlayerList(NamedTuple):
    players: list[ListedPlayer]
    notes: list[str]
    """What was left out, or read off a line, in sentences for the host alone."""


def read_player_list(text: str) -> PlayerList:
    players = read_players(text)
    dead = ", ".join(player.name for player in players if player.dead)
    return PlayerList(players, [f"Read as dead: {dead}."] if dead else [])


def read_players(text: str) -> list[ListedPlayer]:
    """`Name | nickname | earlier holder`, with `(dead)` at the end of a dead seat's line."""
    if len(text) > MAX_PLAYERS_BYTES:
        raise BadInput(f"is over the limit of {MAX_PLAYERS_BYTES:,} characters")
    players: list[ListedPlayer] = []
    listed: dict[str, list[tuple[int, ListedPlayer]]] = defaultdict(list)
    for number, entry, among_the_dead in _entries(text):
        player = _player(entry, among_the_dead, number)
        for first, twin in listed[fold(player.name)]:
            if not _came_back(player, twin):
                raise BadInput(f'"{player.name}" is already listed on line {first}.', line=number)
        listed[fold(player.name)].append((number, player))
        players.append(player)
        if len(players) > MAX_PLAYERS:
            raise BadInput(f"A game may have at most {MAX_PLAYERS} players.", line=number)
    if not players:
        raise BadInput("names no players. Write one name a line.")
    if len(players) == 1 and players[0].name.count(",") > 1:
        raise BadInput("Write one player a line, without commas between them.", line=number)
    return players


def _entries(text: str) -> list[tuple[int, str, bool]]:
    """Each seat's line number, its text without a list mark, and whether it is among the dead."""
    lines = re.split(r"\r\n?|\n", text)
    rows = _rows(lines)
    first = rows[0][1] if rows else ":"
    if not _is_heading(first) and (
        _COLUMN.fullmatch(fold(first)) or _is_title(rows) or _stands_apart(rows, lines)
    ):
        del rows[0]
    heading = ""
    entries = []
    for number, row in rows:
        if _is_heading(row):
            heading = fold(_unwrapped(row))
        elif not _OF_NO_SEAT.fullmatch(heading):
            entries.append((number, _entry(row), bool(_OF_THE_DEAD.match(heading))))
    # One name may begin with a digit or end with a full stop. If all do, that is the list's style.
    if len(entries) > 1:
        if all(entry.startswith(f"{n} ") for n, (_, entry, _) in enumerate(entries, 1)):
            entries = [(line, entry.partition(" ")[2], dead) for line, entry, dead in entries]
        if all(entry.endswith(".") for _, entry, _ in entries):
            entries = [(line, entry[:-1], dead) for line, entry, dead in entries]
    return entries


def _came_back(one: ListedPlayer, other: ListedPlayer) -> bool:
    """Whether this is one person who died, and then took over somebody else's seat."""
    living, dead = sorted((one, other), key=lambda player: player.dead)
    return dead.dead and not living.dead and bool(set(living.aliases) - set(dead.aliases))


def _rows(lines: list[str]) -> list[tuple[int, str]]:
    rows = enumerate((tidy(without_row_number(line)) for line in lines), 1)
    return [
        (number, row)
        for number, row in rows
        if row
        and not _RULE.fullmatch(row)
        and not re.match(r"#+(?: |$)|\d+[.)]$", row)
        and not _HOST.fullmatch(fold(row))
    ]


def _is_heading(row: str) -> bool:
    words = fold(_unwrapped(row))
    return bool(_HEADING.fullmatch(words)) or (words.endswith(":") and _entry(row) == row)


def _is_title(rows: list[tuple[int, str]]) -> bool:
    """Whether the first row stands above a heading, or is the only one without a list mark."""
    first, *rest = (row for _, row in rows)
    if _entry(first) != first or len(rest) < 2:
        return False
    if _is_heading(rest[0]):
        return not fold(_unwrapped(rest[0])).startswith("dead")
    return all(_entry(row) != row or _is_heading(row) for row in rest)


def _stands_apart(rows: list[tuple[int, str]], lines: list[str]) -> bool:
    """Whether the first row names a game or is underlined, with the only gap in the list below."""
    (number, first), *rest = rows
    if len(rest) < 3 or _entry(first) != first or "|" in first:
        return False
    only_gap = rest[0][0] > number + 1 and rest[2][0] == rest[0][0] + 2
    underlined = bool(re.fullmatch(r"[-=]{3,}", tidy(lines[number])))
    return only_gap and (underlined or (" " in first and bool(_GAME.search(fold(first)))))


def _entry(row: str) -> str:
    return without_list_mark(re.sub(r"^(?:\[\*\] ?|#\d{1,3}[.):]? |\d{1,3} [-–] )", "", row))


def _unwrapped(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(plain_punctuation(text))
    return text[slice(*wrapped.span(wrapped.lastindex or 0))].strip() if wrapped else text


def _player(entry: str, dead: bool, line: int) -> ListedPlayer:
    entry, marked = _DEAD.subn("", entry.rstrip(",;"))
    if struck := _STRUCK_OUT.fullmatch(entry):
        entry, dead = struck[1] or struck[2], True
    entry = _REPLACING.sub(r" | \1", entry)
    name, *aliases = (
        _unwrapped(_DEAD.sub("", part).strip()).removeprefix("@").strip()
        for part in entry.split("|")
    )
    if not name:
        raise BadInput("This line has no player's name.", line=line)
    if max(map(len, [name, *aliases])) > MAX_NAME:
        cause = f"A name may be at most {MAX_NAME} characters long. Write one player a line."
        raise BadInput(cause, line=line)
    dead = dead or bool(marked) or bool(_DEAD.search(entry.partition("|")[0].strip()))
    return ListedPlayer(name, tuple(dict.fromkeys(filter(None, aliases))), dead)
