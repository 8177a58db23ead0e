"""From a list's rows to its seats: one for each player, however often they are named."""

import re
from dataclasses import dataclass, field

from daystart.counting.roster import ListedPlayer
from daystart.errors import BadInput
from daystart.lists.players.entry import MAX_NAME, ListEntry, read_entry
from daystart.lists.players.fates import EMAIL, ROLE, Fate
from daystart.lists.players.headings import Holds, Section
from daystart.lists.players.rows import Row, lines_in, rows_of
from daystart.lists.players.sections import read_sections
from daystart.lists.players.tables import read_table
from daystart.lists.reading import LEAVE_OUT, Fix, ItemKind, Reading, Unclear
from daystart.narration.words import counted
from daystart.user_text import fold

MAX_PLAYERS_BYTES = 100_000
MAX_PLAYERS = 200
_BETWEEN_NAMES = r", ?(?:and |& )?| (?:and|&) (?=[^,]*+$)"
_TOO_MANY = f"A game may have at most {MAX_PLAYERS} players."


@dataclass
class PlayerList:
    players: list[ListedPlayer] = field(default_factory=list)
    reading: Reading = field(default_factory=Reading)

    @property
    def notes(self) -> list[str]:
        """What was left out, or is worth a look, for a host who is not shown the whole reading."""
        notable = (
            item for item in self.reading.items if item.remark or item.kind is ItemKind.LEFT_OUT
        )
        return [*self.reading.warnings, *(item.note for item in notable)]


def read_player_list(text: str, *, new_game: bool = False) -> PlayerList:
    """The seats in a list. Raises BadInput, which names every line in doubt."""
    listed = look_over_players(text, new_game=new_game)
    listed.reading.check()
    return listed


def look_over_players(text: str, *, new_game: bool = False) -> PlayerList:
    """Reads all that can be read of a list. What cannot is in the reading, and is never raised.

    A list for a `new_game` may have nobody dead, and is given no benefit of the doubt.
    """
    reading, players = Reading(), []
    try:
        players = _players(text, reading, new_game)
    except BadInput as error:
        if error.line:
            reading.ask(error.line, "", Unclear(error.cause))
        else:
            reading.fault = error.cause
    dead = sum(player.dead for player in players)
    reading.totals = counted(len(players), "player") + f", {dead} dead" * bool(dead)
    reading.items.sort(key=lambda item: item.line)
    return PlayerList(players, reading)


def _players(text: str, reading: Reading, new_game: bool) -> list[ListedPlayer]:
    if len(text) > MAX_PLAYERS_BYTES:
        raise BadInput(f"A list may hold {MAX_PLAYERS_BYTES:,} characters at most.")
    lines = lines_in(text)
    rows = read_table(lines, reading)
    sections = read_sections(rows_of(lines) if rows is None else rows, reading, new_game=new_game)
    seated = [row for section in sections.seated for row in section.rows]
    # A roster may name each player again, among the living or the dead.
    if len(seated) > 2 * MAX_PLAYERS:
        raise BadInput(_TOO_MANY, line=seated[MAX_PLAYERS].line)
    entries = [entry for section in sections.seated for entry in _entries(section)]
    _drop_roles_of_the_dead(entries)
    seats = _once_each(_with_seats(entries, reading, new_game), reading, new_game)
    _apply_replacements(seats, sections.others, reading)
    if not seats and not reading.doubts:
        raise BadInput("The list names no players. Write one name a line.")
    if not new_game and re.search(r"(?i)\[colou?r=|color ?[:=]", text):
        reading.warnings.append('Colours are not read. If one means a death, write "(dead)" there.')
    return [player for seat in seats if (player := _player(seat, len(seats), reading, new_game))]


def _ask(reading: Reading, entry: ListEntry, cause: str, *fixes: Fix) -> None:
    reading.ask(entry.line, entry.row.text, Unclear(cause, *fixes, LEAVE_OUT))


def _alive(entry: ListEntry) -> Fix:
    return Fix("They play", " | ".join([entry.name, *entry.aliases]))


def _dead(entry: ListEntry) -> Fix:
    return Fix("They are dead", f"{_alive(entry).text} (dead)")


def _entries(section: Section) -> list[ListEntry]:
    rows, dead = section.rows, section.holds is Holds.DEAD
    dashed = sum(bool(re.search(r" [-–—] |: ", row.text)) for row in rows) > max(1, len(rows) / 2)
    entries = [read_entry(row, remarks_follow=dead or dashed) for row in rows]
    for entry in entries:
        entry.among = section.holds
        if dead:
            entry.fates = {Fate.DEAD} | (entry.fates & {Fate.REPLACED})
    return entries


def _drop_roles_of_the_dead(entries: list[ListEntry]) -> None:
    """Among the dead, "Ann the Cop" is the roster's Ann."""
    names = {fold(entry.name) for entry in entries if entry.among is not Holds.DEAD}
    for entry in entries:
        if entry.among is Holds.DEAD and fold(entry.name) not in names:
            name = re.sub(rf"(?i)(?: was)?(?: the| an?)? {ROLE}\b.*", "", entry.name)
            entry.name = name if fold(name) in names else entry.name


def _with_seats(entries: list[ListEntry], reading: Reading, new_game: bool) -> list[ListEntry]:
    """Without those who hold no seat, or whose remark leaves life or death open."""
    leavers = {fold(name) for entry in entries for name in entry.leavers}
    buried = {fold(entry.name) for entry in entries if entry.dead}
    living = [entry for entry in entries if not entry.dead]
    all_have_roles = sum(Fate.ROLE_SHOWN in entry.fates for entry in living) > len(living) * 0.7
    kept = []
    for entry in entries:
        fates = set() if Fate.DEAD in entry.fates else entry.fates
        left = (
            fold(entry.name) in leavers
            and fates is entry.fates
            and (entry.struck or Fate.REPLACED in fates)
        )
        role_says_nothing = (
            all_have_roles or fold(entry.name) in buried or entry.among is Holds.LIVING
        )
        if not entry.name:
            _ask(reading, entry, "This line has no player's name.")
        elif left or Fate.NO_SEAT in fates:
            says = f"Left out, as {entry.name[:MAX_NAME]} holds no seat"
            reading.add(entry.line, entry.row.text, ItemKind.LEFT_OUT, says, _alive(entry))
        elif Fate.REPLACED in fates:
            cause = 'Who holds this seat now? Write "Newcomer | Leaver", or delete the line.'
            _ask(reading, entry, cause)
        elif Fate.STANDING_BY in fates and new_game:
            cause = "Is this a player or a reserve? Delete the remark, or the line."
            _ask(reading, entry, cause, _alive(entry))
        elif Fate.UNSURE in fates or (Fate.ROLE_SHOWN in fates and not role_says_nothing):
            cause = 'Is this player alive? Delete the remark, or write "(dead)" in its place.'
            _ask(reading, entry, cause, _alive(entry), *[_dead(entry)] * (not new_game))
        else:
            kept.append(entry)
    return kept


def _once_each(entries: list[ListEntry], reading: Reading, new_game: bool) -> list[ListEntry]:
    """A full roster may be followed by the living and the dead, who are then the same seats."""
    roster = {fold(e.name) for e in entries if e.among not in (Holds.DEAD, Holds.LIVING)}
    graveyard = [e for e in entries if e.among is Holds.DEAD]
    living = [e for e in entries if e.among is Holds.LIVING]
    kept_dead = roster & {fold(entry.name) for entry in graveyard}
    seats: list[ListEntry] = []
    named: dict[str, list[ListEntry]] = {}
    for entry in entries:
        twins = named.setdefault(fold(entry.name), [])
        keeps_its_dead = bool(kept_dead - {fold(entry.name)})
        same = next((twin for twin in twins if not _came_back(entry, twin, keeps_its_dead)), None)
        if same is None:
            twins.append(entry)
            seats.append(entry)
        elif _may_repeat(entry, same):
            same.fates |= entry.fates
            same.aliases += entry.aliases
            same.struck |= entry.struck
            reading.add(
                entry.line, entry.row.text, ItemKind.DETAIL, f"The seat of line {same.line}"
            )
        elif not new_game and _held_two_seats(entry, same):
            seats.append(entry)
            lines = f"lines {same.line} and {entry.line}"
            reading.warnings.append(
                f"{entry.name} holds two living seats, on {lines}. If one has died, mark it."
            )
        else:
            _ask(
                reading, entry, f'"{entry.name[:MAX_NAME]}" is already listed on line {same.line}.'
            )
        if len(seats) > MAX_PLAYERS:
            raise BadInput(_TOO_MANY, line=entry.line)
    # Where the living or the dead repeat the roster, a name in only one may be misspelt.
    strangers = [e for part in (living, graveyard) for e in _few_outside(roster, part)]
    alive = {fold(entry.name) for entry in living}
    sure = []
    for seat in seats:
        if any(seat is stranger for stranger in strangers):
            _ask(
                reading,
                seat,
                "This name is not in the roster, as the others beside it are. Spell both alike.",
            )
        elif alive & roster and not seat.dead and fold(seat.name) not in alive:
            cause = 'This player is not among the living. Add them there, or write "(dead)".'
            _ask(reading, seat, cause, _dead(seat))
        else:
            sure.append(seat)
    return sure


def _few_outside(roster: set[str], entries: list[ListEntry]) -> list[ListEntry]:
    outside = [entry for entry in entries if fold(entry.name) not in roster]
    return outside if len(outside) <= len(entries) / 2 else []


def _came_back(one: ListEntry, other: ListEntry, roster_keeps_its_dead: bool) -> bool:
    """Whether this is one person who died, and then took over somebody else's seat."""
    living, dead = sorted((one, other), key=lambda entry: entry.dead)
    if living.dead or not dead.dead or not set(living.aliases) - set(dead.aliases):
        return False
    if dead.among is not Holds.DEAD or living.among is Holds.LIVING:
        return True
    return living.plain and not roster_keeps_its_dead


def _held_two_seats(one: ListEntry, other: ListEntry) -> bool:
    """Whether this is one person who, in the course of a game, took over from two others."""
    return bool(one.aliases and other.aliases) and set(one.aliases).isdisjoint(other.aliases)


def _may_repeat(one: ListEntry, other: ListEntry) -> bool:
    if one.dead and other.dead:
        return True
    kinds = {one.among, other.among}
    if {one.name, other.name} & {*one.leavers, *other.leavers}:
        return False
    if len(kinds) == 1:
        # "Ann (replaced by Bob)", with Bob on a line of his own.
        return bool(one.leavers) != bool(other.leavers) and one.dead == other.dead
    return len(kinds & {Holds.LIVING, Holds.DEAD}) == 1


def _apply_replacements(seats: list[ListEntry], others: list[Row], reading: Reading) -> None:
    """A section of replacements may be a log, with lines such as `Bob replaced Ann`."""
    for row in others:
        change = read_entry(Row(row.line, row.text.partition(": ")[2] or row.text))
        for leaver in change.leavers[:1]:
            holders = {fold(seat.name): seat for seat in seats}
            if seat := holders.get(fold(change.name)):
                if fold(leaver) in holders and not holders[fold(leaver)].dead:
                    cause = "Both of these players are listed with a seat. Delete the leaver's."
                    reading.ask(row.line, row.text, Unclear(cause))
                seat.aliases.append(leaver)
            elif seat := holders.get(fold(leaver)):
                seat.pass_to(change.name)
            if seat:
                seat.plain = False


def _player(seat: ListEntry, size: int, reading: Reading, new_game: bool) -> ListedPlayer | None:
    """Puts the seat into the reading. Returns None if it is in doubt."""
    name, aliases = seat.name, tuple(dict.fromkeys(filter(None, seat.aliases)))
    if name.count(",") > 1 and (size == 1 or name.count(",") > 2):
        apart = Fix("A seat for each", re.sub(_BETWEEN_NAMES, "\n", seat.row.text))
        _ask(reading, seat, "Write one player a line, without commas between them.", apart)
    elif re.search(r" @\w| \d{1,3}[.)] \S", name):
        apart = Fix("A seat for each", re.sub(r",? (?=@\w|\d{1,3}[.)] )", "\n", seat.row.text))
        _ask(reading, seat, "This line seems to name several players. Write one a line.", apart)
    elif max(map(len, [name, *aliases])) > MAX_NAME:
        _ask(reading, seat, f"A name may be at most {MAX_NAME} characters long.")
    elif re.fullmatch(rf"<@!?\d+>|{EMAIL}", name):
        _ask(
            reading,
            seat,
            "This is a Discord ID or a mail address. Write the player's name in its place.",
        )
    elif new_game and seat.dead:
        cause = f"{name} is marked as dead, and a new game has only living players."
        _ask(reading, seat, f"{cause} Delete the mark, or the line.", _alive(seat))
    else:
        says = name + f", also {', '.join(aliases)}" * bool(aliases) + ", who is dead" * seat.dead
        item = reading.add(seat.line, seat.row.text, ItemKind.SEAT, says)
        item.remark = seat.row.remark
        if not seat.plain and (aliases or seat.dead):
            item.remark = item.remark or "by its remark"
        return ListedPlayer(name, aliases, seat.dead)
    return None
