"""The players file: one seat a line, as people really type it."""

import re
from collections import defaultdict

from daystart.errors import BadInput
from daystart.threads.names import Player
from daystart.typed import fold, plain_punctuation, tidy, without_list_mark

MAX_PLAYERS_BYTES = 100_000
MAX_PLAYERS = 200
MAX_NAME = 64

_DEAD = re.compile(r"\s*[(\[]\s*dead\s*[)\]]$", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~ ]{3,}|```|\[/?list(?:=\w)?\]", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:the )?(?:(?:living|alive|dead|current) )?"
    r"(?:players|player ?list|list of players|roster|sign-? ?ups|names|living|alive|dead)"
    r"(?: alive)?(?: ?\([\d/ ]+\))?:?"
)
_WRAPPED = re.compile(r'\*\*(.+)\*\*|\[b\](.+)\[/b\]|"(.+)"|\'(.+)\'', re.IGNORECASE)


def read_players(text: str) -> list[Player]:
    """`Name | nickname | earlier holder`, with `(dead)` at the end of a dead seat's line."""
    if len(text) > MAX_PLAYERS_BYTES:
        raise BadInput(f"is over the limit of {MAX_PLAYERS_BYTES:,} characters")
    players: list[Player] = []
    listed: dict[str, list[tuple[int, Player]]] = defaultdict(list)
    among_the_dead = False
    rows = _rows(text)
    for index, (number, row) in enumerate(rows):
        if _is_heading(row) or (index == 0 and _is_title(rows)):
            among_the_dead = fold(_unwrapped(row)).startswith("dead")
            continue
        player = _player(_entry(row), among_the_dead, number)
        for first, twin in listed[fold(player.name)]:
            if not _came_back(player, twin):
                raise BadInput(f'"{player.name}" is already listed on line {first}.', line=number)
        listed[fold(player.name)].append((number, player))
        players.append(player)
        if len(players) > MAX_PLAYERS:
            raise BadInput(f"A game may have at most {MAX_PLAYERS} players.", line=number)
    if not players:
        raise BadInput("names no players. Write one name a line.")
    return players


def _came_back(one: Player, other: Player) -> bool:
    """Whether this is one person who died, and then took over somebody else's seat."""
    living, dead = sorted((one, other), key=lambda player: player.dead)
    return dead.dead and not living.dead and bool(set(living.aliases) - set(dead.aliases))


def _rows(text: str) -> list[tuple[int, str]]:
    rows = enumerate(map(tidy, re.split(r"\r\n?|\n", text)), 1)
    return [
        (number, row)
        for number, row in rows
        if row and not _RULE.fullmatch(row) and not re.match(r"#+(?: |$)|\d+[.)]$", row)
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


def _entry(row: str) -> str:
    return without_list_mark(re.sub(r"^(?:\[\*\] ?|#\d{1,3}[.):]? |\d{1,3} [-–] )", "", row))


def _unwrapped(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(plain_punctuation(text))
    return text[slice(*wrapped.span(wrapped.lastindex or 0))].strip() if wrapped else text


def _player(entry: str, dead: bool, line: int) -> Player:
    entry, marked = _DEAD.subn("", entry.rstrip(",;"))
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
    return Player(name, tuple(dict.fromkeys(filter(None, aliases))), dead)
