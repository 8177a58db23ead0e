"""A post's rows in sections, and which of those hold seats."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.lists.pasted import END_OF_BOX
from daystart.lists.players.entry import read_entry
from daystart.lists.players.fates import PHASE, Fate
from daystart.lists.players.headings import Holds, Section, heading_of
from daystart.lists.players.prose import is_talk, names_in
from daystart.lists.players.rows import MAX_ROW, Row
from daystart.lists.reading import Fix, ItemKind, Reading, Unclear
from daystart.user_text import fold

_MAX_ON_A_LINE = 60
_COLUMNS = re.compile(
    r"(?:(?:what is |what's )?(?:your )?(?:(?:forum|discord) )?(?:user|player|forum|screen)? ?"
    r"(?:names?|handles?)\??|player|participant|entrants?)"
    r"(?:\W+(?:e-?mail|time ?zone|status|role|pronouns|notes))*"
)


class Sections(NamedTuple):
    seated: list[Section]
    others: list[Row]


def read_sections(rows: list[Row], reading: Reading, *, new_game: bool) -> Sections:
    """The sections that hold seats. Every row outside them goes into the reading."""
    found = Sections([], [])
    sections = [section for section in _split(rows, reading) if section.rows]
    if len(sections) > 1 and _is_preamble(sections[0], sections[1:]):
        for row in sections.pop(0).rows:
            reading.add(row.line, row.text, ItemKind.LEFT_OUT, "Left out, as a title")
    for section in sections:
        if section.holds is not Holds.OTHERS:
            section.rows = names_in(section, reading, new_game)
    sections = [section for section in sections if section.rows]
    has_roster = any(section.holds in (Holds.PLAYERS, Holds.LIVING) for section in sections)
    unknown = [one for one in sections if one.holds is Holds.UNKNOWN and not one.resumed]
    # Several groups, each under a heading of the host's own, are one roster.
    groups = all(section.heading and section.heading.text.endswith(":") for section in unknown)
    for section in sections:
        top = section.heading or section.rows[0]
        last = found.seated[-1].rows[-1].number if found.seated else None
        is_further = any(section is one for one in unknown[not has_roster :])
        if section.holds is Holds.OTHERS:
            found.others.extend(section.rows)
            says = f'Left out, under "{top.text.partition(":")[0].strip("# ")[:40]}"'
            for row in section.rows:
                reading.add(row.line, row.text, ItemKind.LEFT_OUT, says)
        elif (
            is_further and (has_roster or not groups) and section.rows[0].number != (last or -2) + 1
        ):
            _ask_about(section, top, reading)
        else:
            found.seated.append(section)
    return found


def _ask_about(section: Section, top: Row, reading: Reading) -> None:
    below = "" if section.heading else f"\n{'1. ' * top.marked}{top.text}"
    fixes = (
        Fix(f"They are {who.lower()}", f"\n{who}:{below}")
        for who in ("Players", "Spectators", "Dead")
    )
    cause = 'It is not clear whether this part lists players. Head it "Players:", "Dead:" or'
    reading.items = [
        item for item in reading.items if (item.line, item.text) != (top.line, top.text)
    ]
    reading.ask(top.line, top.text, Unclear(f'{cause} "Spectators:", or delete it.', *fixes))
    for row in section.rows[not section.heading :]:
        reading.add(
            row.line, row.text, ItemKind.LEFT_OUT, f"Left out until line {top.line} is settled"
        )


def _is_preamble(top: Section, rest: list[Section]) -> bool:
    """Whether the rows on top are a title or an introduction, above the roster's heading."""
    roster = next(
        (section for section in rest if section.holds not in (Holds.OTHERS, Holds.DEAD)), None
    )
    if (
        not roster
        or roster.resumed
        or top.holds is not Holds.UNKNOWN
        or any(row.marked for row in top.rows)
    ):
        return False
    if top.heading and roster.holds is Holds.UNKNOWN:
        return False
    return (len(top.rows) == 1 and not top.heading) or all(
        " " in row.text and "|" not in row.text for row in top.rows
    )


def is_around_a_list(text: str) -> bool:
    """Whether this is a heading, a labelled line or a sentence, rather than a name."""
    label, colon, _ = text.partition(":")
    return bool(heading_of(label, labelled=bool(colon))) or is_talk(text)


def _split(rows: list[Row], reading: Reading) -> Iterator[Section]:
    section = Section(Holds.UNKNOWN)
    seen_names = False
    for index, row in enumerate(rows):
        below = rows[index + 1] if index + 1 < len(rows) else None
        last = section.rows[-1] if section.rows else None
        opened = _opens(row, last, below, first=index == 0)
        label, colon, listed = re.sub(
            r"(?i)^((?:co-?)?(?:host|mod|gm)\w*|\w+s) [-–—] ", r"\1: ", row.text
        ).partition(":")
        if opened:
            seen_names |= bool(section.rows) and section.holds is not Holds.OTHERS
            yield section
            # Days and factions are subheadings of the dead.
            is_part = (
                opened is Holds.UNKNOWN
                and section.holds is Holds.DEAD
                and re.match(rf"{PHASE}|town|mafia|scum", fold(label))
            )
            section = Section(Holds.DEAD if is_part else opened, row)
            reading.add(row.line, row.text, ItemKind.HEADING, f"Heading: {section.holds.value}")
        elif row.text == END_OF_BOX:
            if section.heading and section.rows:
                yield section
                section = Section(Holds.UNKNOWN)
        elif re.match(r"#+(?: |$)", row.text):
            reading.add(row.line, row.text, ItemKind.DETAIL, "A comment")
        elif colon and (holds := _inline(row, label, listed)):
            names = [row] if holds is Holds.OTHERS else list(_listed(row, listed, holds))
            if holds is not Holds.OTHERS and section.rows:
                yield section
                section = Section(section.holds, section.heading, resumed=True)
            yield Section(holds, row, names)
        else:
            starts_again = last and row.number == 1 and (last.number or 0) > 1
            # Above the roster, a gap ends the rules or the hosts.
            after_others = last and section.holds is Holds.OTHERS and not seen_names
            changes_mark = last and last.marked and row.number == 1 and last.number is None
            if (after_others and (row.after_gap or starts_again)) or (
                (starts_again or changes_mark) and section.holds not in (Holds.OTHERS, Holds.DEAD)
            ):
                yield section
                section = Section(Holds.UNKNOWN)
            section.rows.append(row)
    yield section


def _opens(row: Row, last: Row | None, below: Row | None, *, first: bool) -> Holds | None:
    """The kind of section that this row heads, if it is a heading."""
    colon = row.text.endswith(":") and not re.search(r":\w+:$", row.text)
    if row.marked and not (colon and row.number is None):
        return None
    if ":" in row.text.rstrip(":") and not re.search(r": ?[\d/ ()]+$|:\w+:", row.text):
        return Holds.UNKNOWN if colon else None
    if "|" in row.text or fold(row.text).endswith("(dead)") or row.text == END_OF_BOX:
        return None
    heads_list = bool(below and below.marked and below.number in (None, 1))
    comment = row.text.startswith("# ")
    labelled = colon or row.underlined or row.text.startswith("## ") or (heads_list and not comment)
    if first and _COLUMNS.fullmatch(fold(row.text)):
        return Holds.PLAYERS
    if holds := heading_of(row.text, labelled=labelled):
        return holds
    if colon and not row.marked:
        about_players = re.search(r"\b(?:players|player ?list|roster|signed up)\b", fold(row.text))
        return (
            Holds.PLAYERS
            if about_players and last is None and is_talk(row.text[:-1] + ".")
            else Holds.UNKNOWN
        )
    spaced = below and below.after_gap and below.number != 1
    interrupts = (
        last and heads_list and not spaced and row.text[0] != "@" and (last.marked or row.after_gap)
    )
    if (
        interrupts
        and below
        and (
            below.number == 1
            or (last and last.number and row.text.endswith("s"))
            or row.after_gap
            or row.text.startswith("#")
        )
        and not comment
    ):
        return Holds.UNKNOWN
    return None


def _inline(row: Row, label: str, listed: str) -> Holds | None:
    """The kind of a line such as `Reserves: Ann, Bob`."""
    holds = heading_of(label, labelled=True) if listed.startswith((" ", "@")) else None
    if row.marked and (row.number is not None or holds is not Holds.OTHERS):
        return None
    if holds in (Holds.PLAYERS, Holds.LIVING) and (
        is_talk(listed) or re.match(r" ?(?:\d+\b|open|closed|full)", fold(listed))
    ):
        return Holds.OTHERS
    return holds


def _listed(row: Row, listed: str, holds: Holds) -> Iterator[Row]:
    one_death = holds is Holds.DEAD and re.search(PHASE, fold(row.text.partition(":")[0]))
    names = re.findall(r"(?:\([^()]{0,200}\)|[^,;])+", listed)
    if len(names) > _MAX_ON_A_LINE or len(row.text) >= MAX_ROW - 10:
        raise BadInput("This line has too many names. Write one player a line.", line=row.line)
    pair = None
    if len(names) > 1 and (pair := re.fullmatch(r' ?([^("]+?) and ([^("]+)', names[-1])):
        names[-1:] = pair.groups()
    for name in names:
        entry = read_entry(Row(row.line, f"someone ({name})"))
        if (
            name != names[0]
            and (Fate.DEAD in entry.fates or Fate.ROLE_SHOWN in entry.fates)
            and "(" not in name
            and (one_death or " " in name.strip())
        ):
            continue
        # "Salt and Pepper" may be one name, so the host is told of each half.
        remark = 'it is parted at "and"' if pair and name in pair.groups() else ""
        yield Row(row.line, re.sub(r"^and |\.$", "", name.strip()), marked=True, remark=remark)
