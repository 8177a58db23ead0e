"""From a list's rows to its seats: one for each player, however often they are named."""

import re
from typing import NamedTuple

from daystart.counting.names import ListedPlayer
from daystart.errors import BadInput
from daystart.lists.players.entry import MAX_NAME, ListEntry, read_entry
from daystart.lists.players.headings import Holds, Section
from daystart.lists.players.remarks import ROLE, Fate
from daystart.lists.players.rows import Row, plain_lines, rows_of
from daystart.lists.players.sections import read_sections
from daystart.lists.players.tables import read_table
from daystart.user_text import fold

MAX_PLAYERS_BYTES = 100_000
MAX_PLAYERS = 200
MAX_LINES = 1_000
_TOO_MANY = f"A game may have at most {MAX_PLAYERS} players."

Notes = list[tuple[int, str]]


class PlayerList(NamedTuple):
    players: list[ListedPlayer]
    notes: list[str]
    """What was left out, or read off a line, in sentences for the host alone."""


class _Listing(NamedTuple):
    entry: ListEntry
    section: Section


def read_players(text: str) -> list[ListedPlayer]:
    return read_player_list(text).players


def read_player_list(text: str, *, new_game: bool = False) -> PlayerList:
    """The seats in a list. Raises `BadInput`, with the line, where one is in doubt.

    A list for a `new_game` may have nobody dead, and is given no benefit of the doubt.
    """
    if len(text) > MAX_PLAYERS_BYTES:
        raise BadInput(f"is over the limit of {MAX_PLAYERS_BYTES:,} characters")
    lines = plain_lines(text)
    if sum(bool(line.strip(" \t,;")) for _, line in lines) > MAX_LINES:
        raise BadInput(f"has over {MAX_LINES:,} lines. A game has at most {MAX_PLAYERS} players.")
    rows, table_notes = read_table(lines) or (rows_of(lines), [])
    sections = read_sections(rows, new_game=new_game)
    notes = sections.notes
    seated = [row for section in sections.seated for row in section.rows]
    # A roster may name each player again, among the living or the dead.
    if len(seated) > 2 * MAX_PLAYERS:
        raise BadInput(_TOO_MANY, line=seated[MAX_PLAYERS].line)
    listings = [
        _Listing(entry, section) for section in sections.seated for entry in _entries(section)
    ]
    _drop_roles_of_the_dead(listings)
    seats = _once_each(_with_seats(listings, notes, new_game), notes, new_game)
    _apply_replacements(seats, sections.others)
    _check(seats, new_game)
    players = [_player(seat) for seat in seats]
    if re.search(r"(?i)\[colou?r=|color ?[:=]", text):
        notes.append(
            (0, 'Colours are not read. If one means a death, write "(dead)" on that line.')
        )
    notes += _readings(seats)
    return PlayerList(players, [*table_notes, *(note for _, note in sorted(notes))])


def _readings(seats: list[ListEntry]) -> Notes:
    """Many lines that only lost a remark share one note, so that they do not bury the others."""
    read = [seat for seat in seats if not seat.plain]
    trimmed = [seat for seat in read if not (seat.aliases or seat.dead)]
    notes = []
    if len({seat.line for seat in trimmed}) > 3:
        read = [seat for seat in read if seat.aliases or seat.dead]
        names = ", ".join(seat.name for seat in trimmed)
        notes.append((trimmed[0].line, f"Only the name is read on the lines of {names}."))
    return notes + [
        (seat.line, f"Line {seat.line} is read as {_describe(_player(seat))}.") for seat in read
    ]


def _entries(section: Section) -> list[ListEntry]:
    rows, dead = section.rows, section.holds is Holds.DEAD
    dashed = sum(bool(re.search(r" [-–—] |: ", row.text)) for row in rows) > max(1, len(rows) / 2)
    entries = [read_entry(row, remarks_follow=dead or dashed) for row in rows]
    for entry in entries:
        if not entry.name:
            raise BadInput("This line has no player's name.", line=entry.line)
        if dead:
            entry.fates = {Fate.DEAD} | (entry.fates & {Fate.REPLACED})
    return entries


def _drop_roles_of_the_dead(listings: list[_Listing]) -> None:
    """Among the dead, "Ann the Cop" is the roster's Ann."""
    names = {fold(entry.name) for entry, section in listings if section.holds is not Holds.DEAD}
    for entry, section in listings:
        if section.holds is Holds.DEAD and fold(entry.name) not in names:
            name = re.sub(rf"(?i)(?: was)?(?: the| an?)? {ROLE}\b.*", "", entry.name)
            entry.name = name if fold(name) in names else entry.name


def _with_seats(listings: list[_Listing], notes: Notes, new_game: bool) -> list[_Listing]:
    """Without those who hold no seat. Refuses a remark that leaves life or death open."""
    leavers = {fold(name) for entry, _ in listings for name in entry.leavers}
    buried = {fold(entry.name) for entry, _ in listings if entry.dead}
    living = [entry for entry, _ in listings if not entry.dead]
    all_have_roles = sum(Fate.ROLE_SHOWN in entry.fates for entry in living) > len(living) * 0.7
    kept = []
    for listing in listings:
        entry, fates = listing.entry, listing.entry.fates
        said_dead = Fate.DEAD in fates
        left = fold(entry.name) in leavers and (entry.struck or Fate.REPLACED in fates)
        if not said_dead and (left or Fate.NO_SEAT in fates):
            notes.append(
                (
                    entry.line,
                    f"Line {entry.line} is left out: {entry.name[:MAX_NAME]} holds no seat.",
                )
            )
            continue
        doubt = None
        if Fate.REPLACED in fates and not said_dead:
            doubt = 'Who holds this seat now? Write "Newcomer | Leaver", or delete the line.'
        elif Fate.STANDING_BY in fates and new_game:
            doubt = "Is this a player or a reserve? Delete the remark, or the line."
        elif (Fate.UNSURE in fates and not said_dead) or (
            Fate.ROLE_SHOWN in fates
            and not (
                all_have_roles
                or fold(entry.name) in buried
                or listing.section.holds is Holds.LIVING
            )
        ):
            doubt = 'Is this player alive? Delete the remark, or write "(dead)" in its place.'
        if doubt:
            raise BadInput(doubt, line=entry.line)
        kept.append(listing)
    return kept


def _once_each(listings: list[_Listing], notes: Notes, new_game: bool) -> list[ListEntry]:
    """A full roster may be followed by the living and the dead, who are then the same seats."""
    roster = {
        fold(e.name) for e, section in listings if section.holds not in (Holds.DEAD, Holds.LIVING)
    }
    graveyard = [e for e, section in listings if section.holds is Holds.DEAD]
    living = [e for e, section in listings if section.holds is Holds.LIVING]
    seats: list[_Listing] = []
    named: dict[str, list[_Listing]] = {}
    for listing in listings:
        entry = listing.entry
        others = (fold(e.name) in roster for e in graveyard if fold(e.name) != fold(entry.name))
        twins = named.setdefault(fold(entry.name), [])
        keeps_its_dead = bool(twins) and any(others)
        same = next((twin for twin in twins if not _came_back(listing, twin, keeps_its_dead)), None)
        if same is None:
            twins.append(listing)
            seats.append(listing)
        elif _may_repeat(listing, same):
            same.entry.fates |= entry.fates
            same.entry.aliases += entry.aliases
            same.entry.struck |= entry.struck
            notes.append(
                (
                    entry.line,
                    f"Lines {same.entry.line} and {entry.line} are one seat: {entry.name}.",
                )
            )
        elif not new_game and _held_two_seats(entry, same.entry):
            seats.append(listing)
            note = (
                f"{entry.name} holds two living seats, on lines {same.entry.line} and {entry.line}."
            )
            notes.append((entry.line, f"{note} If one has died, mark it."))
        else:
            raise BadInput(
                f'"{entry.name[:MAX_NAME]}" is already listed on line {same.entry.line}.',
                line=entry.line,
            )
        if len(seats) > MAX_PLAYERS:
            raise BadInput(_TOO_MANY, line=entry.line)
    _check_against_roster([seat.entry for seat in seats], roster, living, graveyard)
    return [seat.entry for seat in seats]


def _came_back(one: _Listing, other: _Listing, roster_keeps_its_dead: bool) -> bool:
    """Whether this is one person who died, and then took over somebody else's seat."""
    living, dead = sorted((one, other), key=lambda listing: listing.entry.dead)
    if (
        living.entry.dead
        or not dead.entry.dead
        or not set(living.entry.aliases) - set(dead.entry.aliases)
    ):
        return False
    if dead.section.holds is not Holds.DEAD or living.section.holds is Holds.LIVING:
        return True
    return living.entry.plain and not roster_keeps_its_dead


def _held_two_seats(one: ListEntry, other: ListEntry) -> bool:
    """Whether this is one person who, in the course of a game, took over from two others."""
    return bool(one.aliases and other.aliases) and set(one.aliases).isdisjoint(other.aliases)


def _may_repeat(one: _Listing, other: _Listing) -> bool:
    if one.entry.dead and other.entry.dead:
        return True
    kinds = {one.section.holds, other.section.holds}
    if {one.entry.name, other.entry.name} & {*one.entry.leavers, *other.entry.leavers}:
        return False
    if len(kinds) == 1:
        # "Ann (replaced by Bob)", with Bob on a line of his own.
        return (
            bool(one.entry.leavers) != bool(other.entry.leavers)
            and one.entry.dead == other.entry.dead
        )
    return len(kinds & {Holds.LIVING, Holds.DEAD}) == 1


def _check_against_roster(
    seats: list[ListEntry], roster: set[str], living: list[ListEntry], dead: list[ListEntry]
) -> None:
    """Where the living or the dead repeat the roster, a name in only one may be misspelt."""
    for repeated in (living, dead):
        strangers = [entry for entry in repeated if fold(entry.name) not in roster]
        if strangers and len(strangers) <= len(repeated) / 2:
            cause = "This name is not in the roster, as the others beside it are. Spell both alike."
            raise BadInput(cause, line=strangers[0].line)
    alive = {fold(entry.name) for entry in living}
    if alive & roster:
        for seat in seats:
            if not seat.dead and fold(seat.name) not in alive:
                cause = 'This player is not among the living. Add them there, or write "(dead)".'
                raise BadInput(cause, line=seat.line)


def _apply_replacements(seats: list[ListEntry], others: list[Row]) -> None:
    """A section of replacements may be a log, with lines such as `Bob replaced Ann`."""
    for row in others:
        text = row.text.partition(": ")[2] or row.text
        change = read_entry(Row(row.line, text))
        holders = {fold(seat.name): seat for seat in seats}
        for leaver in change.leavers[:1]:
            if seat := holders.get(fold(change.name)):
                if fold(leaver) in holders and not holders[fold(leaver)].dead:
                    cause = "Both of these players are listed with a seat. Delete the leaver's."
                    raise BadInput(cause, line=row.line)
                seat.aliases.append(leaver)
            elif seat := holders.get(fold(leaver)):
                seat.pass_to(change.name)
            if seat:
                seat.plain = False


def _check(seats: list[ListEntry], new_game: bool) -> None:
    if not seats:
        raise BadInput("names no players. Write one name a line.")
    for seat in seats:
        cause = None
        if seat.name.count(",") > 1 and (len(seats) == 1 or seat.name.count(",") > 2):
            cause = "Write one player a line, without commas between them."
        elif max(map(len, [seat.name, *seat.aliases])) > MAX_NAME:
            cause = f"A name may be at most {MAX_NAME} characters long. Write one player a line."
        elif re.search(r" @\w| \d{1,3}[.)] \S", seat.name):
            cause = "This line seems to name several players. Write one player a line."
        elif re.fullmatch(r"<@!?\d+>", seat.name):
            cause = "This is a Discord ID. Write the player's name in its place."
        elif new_game and seat.dead:
            cause = (
                f"{seat.name} is marked as dead, and a new game has only living players. Delete the"
                " mark, or the line."
            )
        if cause:
            raise BadInput(cause, line=seat.line)


def _player(seat: ListEntry) -> ListedPlayer:
    return ListedPlayer(seat.name, tuple(dict.fromkeys(filter(None, seat.aliases))), seat.dead)


def _describe(player: ListedPlayer) -> str:
    aliases = f" (also {', '.join(player.aliases)})" if player.aliases else ""
    return f"{player.name}{aliases}{', who is dead' if player.dead else ''}"
