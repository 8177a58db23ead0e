"""Which format a sheet is in, and the migration of an earlier one's lines as it is read."""

import re

from daystart.errors import BadInput
from daystart.setups.format_2_names import as_named_then, respelt
from daystart.sheets.header import FORMAT, key_of, with_colon
from daystart.sheets.host import host_act
from daystart.sheets.players import PlayerLine, names_and_card, read_card, read_players
from daystart.sheets.quoting import masked
from daystart.sheets.sheet_lines import Line, at, content

_ARTICLE = re.compile(r" an? ", re.IGNORECASE)


def format_of(header: list[Line]) -> int:
    """Daystart wrote no format before 3, but always a seed's hash, which nobody types by hand."""
    lines = {key_of(line): line for line in map(with_colon, header)}
    if "Format" not in lines:
        return 2 if "Seed hash" in lines else FORMAT
    typed = content(lines["Format"].text.partition(":")[2]).strip(" .")
    if typed not in map(str, range(1, FORMAT + 1)):
        cause = f"This Daystart reads the formats 1 to {FORMAT}. A later one needs an upgrade."
        raise BadInput(cause, line=lines["Format"].number)
    return int(typed)


def migrated_seats(lines: list[Line]) -> list[PlayerLine]:
    """The players of a closed game in format 2, with the roles that their lines meant then."""
    today = []
    for line in lines:
        with at(line):
            today.append(_with_role_respelt(line, names_and_card(line)[1]))
    return [
        player._replace(card=player.card._replace(role=as_named_then(player.card.role)))
        for player in read_players(today, None)
    ]


def migrated_move(line: Line) -> Line:
    """A line of play in format 2. Only one gives a role: `Host: makes Ann a Framer`."""
    act = content(host_act(line.text) or "")
    articles = list(_ARTICLE.finditer(masked(act))) if act.lower().startswith("make") else []
    with at(line):
        return _with_role_respelt(line, act[articles[-1].end() :]) if articles else line


def _with_role_respelt(line: Line, card: str) -> Line:
    name = read_card(card)[0].rstrip(".")
    if respelt(name) == name:
        return line

    def changed(text: str) -> str:
        before, found, after = text.rpartition(card)
        return before + found.replace(name, respelt(name), 1) + after

    return line._replace(text=changed(line.text), raw=changed(line.raw))
