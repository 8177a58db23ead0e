"""Which rows of a post are its players: headings, other sections, and the prose around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from daystart.counting.players.entry import read_entry
from daystart.counting.players.remarks import DIED, PHASE, Fate
from daystart.counting.players.rows import END_OF_BOX, Row
from daystart.errors import BadInput
from daystart.user_text import fold


class Holds(Enum):
    PLAYERS = auto()
    LIVING = auto()
    DEAD = auto()
    OTHERS = auto()
    """People without a seat, or no people at all."""
    UNKNOWN = auto()


_PEOPLE = r"(?:players?|people|names|members|participants)"
_LIST = r"(?: ?(?:list|queue|pool|roster))"
_HEADINGS = {
    Holds.LIVING: rf"(?:(?:still|currently) )?(?:living|alive)(?: {_PEOPLE})?{_LIST}?"
    rf"|(?:remaining|surviving) {_PEOPLE}"
    rf"|{_PEOPLE} (?:still )?(?:alive|remaining|left|living)|survivors",
    Holds.DEAD: rf"(?:dead|deceased|eliminated|fallen|departed|lynched|killed)(?: {_PEOPLE}"
    rf"| and buried| & buried)?{_LIST}?"
    rf"|{_PEOPLE} (?:dead|eliminated|killed)|graveyard|cemetery|morgue|deaths|casualties"
    r"|flips|eliminations",
    Holds.PLAYERS: r"(?:(?:current|confirmed|unconfirmed|final|full|original|starting|signed[- ]up"
    r"|main|active|late) )?"
    rf"(?:players{_LIST}?|player{_LIST}|list of players|roster"
    rf"|sign(?:ed)?[- ]?ups?{_LIST}?|names|participants|line-?up)"
    r"(?: so far| signed up)?|who's (?:in|playing)",
    Holds.OTHERS: r"(?:(?:possible|potential|available|willing|informed|uninformed|game) )?"
    r"(?:replacements|reserves|subs|substitutes|substitutions|back-? ?ups|spectators"
    r"|specs|observers|alternates"
    r"|(?:co-? ?)?(?:hosts|mods|moderators)|mentors|reviewers|narrators|drop-?outs"
    r"|not playing|replaced out|replaced players)"
    rf"{_LIST}?|(?:replacement|reserve|sub|substitute|back-?up|spectator|spec|observer"
    r"|wait(?:ing)?|stand-?by)"
    rf"(?:{_LIST}| players)|rules|ruleset",
}
# These are also names, so they head a section only with a colon, or above a numbered list.
_LABELS = {
    Holds.LIVING: r"remaining|surviving",
    Holds.DEAD: rf"{DIED}(?: (?:on )?{PHASE})?|{PHASE} (?:{DIED}|kills?|deaths?)|out|graves?"
    r"|afterlife|ghosts"
    r"|(?:dead|graveyard) (?:so far|pile|pool|folks?|ones|souls|townies|and gone)",
    Holds.PLAYERS: r"player|(?:user|player|forum)? ?names?|in|playing|cast|(?:un|not )?confirmed"
    r"|newbies|ses?|ics?"
    r"|(?:team|group|table) \w+",
    Holds.OTHERS: r"(?:(?:back-?up|co|list|game)-? ?)?(?:host|mod|moderator|gm|narrator"
    r"|reviewer)(?:\(s\))?"
    r"|(?:co-?)?(?:hosted|modded|moderated|reviewed|run) by|game master"
    r"|(?:replacement|reserve|sub|substitute"
    r"|back-?up|spectator|observer)s?(?: .*)?|spectating|watching|mentor|stand-?by"
    r"|withdrawn|dropped(?: out)?|replaced"
    r"|interested|maybes?|queue|(?:game )?(?:set-?up|roles?|role list|rules|mechanics"
    r"|info|title|status|theme|flavou?r)"
    r"|deadlines?|notes?|(?:useful |quick |important )?links?|events|timeline|schedule"
    r"|start(?:s| date| time)?|game|date"
    r"|phases?|(?:day|night|phase) lengths?|vote ?counts?|total|edit|updated?"
    r"|last updated|p\.?s\.?|key|legend|v/la|prods",
}
_TALK = re.compile(
    r"\b(?:sign(?:ed|ing)?[- ]?ups?|welcome|thanks?|good luck|have fun|glhf|please"
    r"|deadline|it takes|to join|pms?"
    r"|post (?:below|here|in)|(?:spots?|slots?|seats?) (?:left|open|remain\w*)"
    r"|(?:game|day \d+|night \d+) (?:starts?|begins?|ends?|is|will)"
    r"|last edited|edited by|let me know|hello|hi all|hey all|everyone|we need|need \d+"
    r"|we(?:'re| are) full|cheers|enjoy)\b"
)
_COUNTING = re.compile(
    r"(?:co-?)?(?:hosted|modded|moderated|reviewed|run) by .+"
    r"|\(?\d+(?: ?/ ?| of )\d+\)?(?: [a-z ]+)?"
    r"|\d+ (?:players|alive|more|spots?|slots?)\b.*|https?://\S+|sep=."
)
_GAME = re.compile(r"\b(?:mafia|werewolf|game|c9|sign-? ?ups?)\b")
_OPEN = (
    r"(?:open|empty|vacant|available|free|unfilled|tb[ad]|none(?: yet)?|nobody(?: yet)?"
    r"|no one(?: yet)?|n/a|you\??|[-_?.…—–]+)"
)
_SLOT = re.compile(
    rf"[(\[<*_-]+ ?{_OPEN}(?: (?:slot|spot|seat))? ?[)\]>*_-]+"
    rf"|{_OPEN} (?:slot|spot|seat)s?|(?:slot|spot|seat) open"
    r"|\W*(?:your name here|this could be you)\W*|none yet|"
)
_BARE_SLOT = re.compile(r"open|empty|vacant|available|tb[ad]|none|n/a|[-_?.…—– ]+")


@dataclass(slots=True)
class Section:
    holds: Holds
    heading: Row | None = None
    rows: list[Row] = field(default_factory=list)
    resumed: bool = False
    """It goes on from the section before last, after a line such as `Dead: Ann`."""


@dataclass(slots=True)
class Sections:
    seated: list[Section]
    others: list[Row]
    notes: list[tuple[int, str]]


def read_sections(rows: list[Row], *, new_game: bool) -> Sections:
    found = Sections([], [], [])
    sections = [section for section in _split(rows) if section.rows]
    if len(sections) > 1 and _is_preamble(sections[0], sections[1:]):
        for row in sections.pop(0).rows:
            found.notes.append((row.line, f"Line {row.line} is left out, as a title."))
    for section in sections:
        if section.holds is not Holds.OTHERS:
            section.rows = _names_in(section, found.notes, new_game)
    sections = [section for section in sections if section.rows]
    has_roster = any(section.holds in (Holds.PLAYERS, Holds.LIVING) for section in sections)
    unknown = [
        section for section in sections if section.holds is Holds.UNKNOWN and not section.resumed
    ]
    # Several groups, each under a heading of the host's own, are one roster.
    groups = all(section.heading and section.heading.text.endswith(":") for section in unknown)
    for section in sections:
        if section.holds is Holds.OTHERS:
            found.others += section.rows
            lines = section.rows[0].line, section.rows[-1].line
            place = (
                f"Line {lines[0]} is"
                if lines[0] == lines[1]
                else f"Lines {lines[0]} to {lines[1]} are"
            )
            label = (section.heading or section.rows[0]).text.partition(":")[0].strip("# ")
            found.notes.append((lines[0], f'{place} left out, under "{label[:40]}".'))
            continue
        if section in unknown and (has_roster or not (groups or section is unknown[0])):
            last = found.seated[-1].rows[-1].number if found.seated else None
            if last is None or section.rows[0].number != last + 1:
                raise BadInput(
                    "It is not clear whether this part lists players. Head it"
                    ' "Players:", "Dead:" or'
                    ' "Spectators:", or delete it.',
                    line=(section.heading or section.rows[0]).line,
                )
        found.seated.append(section)
    return found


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
    return bool(_heading(label, labelled=bool(colon))) or _is_talk(text)


def _heading(text: str, *, labelled: bool) -> Holds | None:
    words = fold(text[:100])
    bare = re.sub(r"[(\[][^()\[\]]*\d[^()\[\]]*[)\]]|:\w+:|[-:] ?[\d/ ]+$|\d+ ?/ ?\d+", "", words)
    bare = re.sub(r"^[\W_]+|[^a-z\d)]+$", "", bare)
    labelled = labelled or bool(re.search(r"\(\d+ ?(?:/ ?\d+)?\)$", words) and bare.endswith("s"))
    # "-Dead-" and "[Rules]" may be names, and "=== Dead ===" is not.
    if not labelled and re.fullmatch(r"[-_\[(~.]\w+[-_\])~.]|\w+_|_\w+", words):
        return None
    bare = re.sub("^(?:the|our) ", "", bare)
    if not labelled and bare in ("fallen", "departed", "killed", "survivors", "specs", "morgue"):
        return None
    for headings in (_HEADINGS, _LABELS)[: 1 + labelled]:
        for holds, pattern in headings.items():
            if re.fullmatch(pattern, bare) or re.fullmatch(
                pattern, re.split(r" ?[(/&]| and | - ", bare)[0] if labelled else ""
            ):
                return holds
    return None


def _split(rows: list[Row]) -> Iterator[Section]:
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
        elif row.text == END_OF_BOX:
            if section.heading and section.rows:
                yield section
                section = Section(Holds.UNKNOWN)
        elif re.match(r"#+(?: |$)", row.text):
            continue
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
    if first and re.fullmatch(r"(?:user|player|forum)? ?names?|player", fold(row.text)):
        return Holds.PLAYERS
    if holds := _heading(row.text, labelled=labelled):
        return holds
    if colon and not row.marked:
        about_players = re.search(r"\b(?:players|player ?list|roster|signed up)\b", fold(row.text))
        return (
            Holds.PLAYERS
            if about_players and last is None and _is_talk(row.text[:-1] + ".")
            else Holds.UNKNOWN
        )
    interrupts = last and heads_list and below and (last.marked or row.after_gap)
    if (
        interrupts
        and below
        and (below.number == 1 or row.after_gap or row.text.startswith("#"))
        and not comment
    ):
        return Holds.UNKNOWN
    return None


def _inline(row: Row, label: str, listed: str) -> Holds | None:
    """The kind of a line such as `Reserves: Ann, Bob`."""
    holds = _heading(label, labelled=True) if listed.startswith((" ", "@")) else None
    if row.marked and (row.number is not None or holds is not Holds.OTHERS):
        return None
    if holds in (Holds.PLAYERS, Holds.LIVING) and (
        _is_talk(listed) or re.match(r" ?(?:\d+\b|open|closed|full)", fold(listed))
    ):
        return Holds.OTHERS
    return holds


def _listed(row: Row, listed: str, holds: Holds) -> Iterator[Row]:
    one_death = holds is Holds.DEAD and re.search(PHASE, fold(row.text.partition(":")[0]))
    names = re.findall(r"(?:\([^()]{0,200}\)|[^,;])+", listed)
    for name in names:
        entry = read_entry(Row(row.line, f"someone ({name})"))
        if (
            name != names[0]
            and (Fate.DEAD in entry.fates or Fate.ROLE_SHOWN in entry.fates)
            and "(" not in name
            and (one_death or " " in name.strip())
        ):
            continue
        yield Row(row.line, re.sub(r"^and |\.$", "", name.strip()), marked=True)


def _names_in(section: Section, notes: list[tuple[int, str]], new_game: bool) -> list[Row]:
    rows = section.rows
    if (
        len(rows) > 1
        and all(row.text.endswith(".") for row in rows)
        and not any(_is_sentence(row.text) or _is_talk(row.text) for row in rows)
    ):
        rows = [replace(row, text=row.text[:-1]) for row in rows]
    marked = [row for row in rows if row.marked]
    is_list = len(marked) > 2 or len(marked) >= max(2, len(rows) / 2)
    wordy = [row for row in marked if _is_sentence(_name(row)) or _is_talk(row.text)]
    if section.holds is Holds.UNKNOWN and len(wordy) > len(marked) / 2:
        notes.append(
            (rows[0].line, f"Lines {rows[0].line} to {rows[-1].line} are left out, as prose.")
        )
        return []
    kept = []
    for index, row in enumerate(rows):
        words, name = fold(row.text), _name(row)
        why = None
        if _SLOT.fullmatch(words) or (
            _BARE_SLOT.fullmatch(words) and (row.marked or section.holds is Holds.DEAD)
        ):
            why = "an open slot" if row.marked else "no name"
        elif re.fullmatch(r"\W*reserved\b(?:\W*| for .*)", words):
            raise BadInput(
                "This seat is reserved. Write the player's name, or delete the line.", line=row.line
            )
        elif row.marked:
            if _is_sentence(name):
                raise _doubt(row)
        elif (
            _is_talk(name)
            or _COUNTING.fullmatch(words)
            or (name != row.text and _is_talk(row.text) and " " in name)
        ):
            why = "prose"
        elif is_list:
            why = _beside_a_list(row, marked, section, new_game)
            if not why:
                notes.append(
                    (row.line, f"Line {row.line} has no number or bullet, and is read as a player.")
                )
        elif index == 0 and not section.heading and _is_title(rows):
            why = "a title"
        elif index == 0 and not section.heading and _may_be_title(name):
            cause = 'Is this a title? Put # before it, or if it is a name, put it in "quote marks".'
            raise BadInput(cause, line=row.line)
        elif _is_sentence(name):
            if not (section.holds is Holds.UNKNOWN and _stands_apart(rows, index)):
                raise _doubt(row)
            why = "prose"
        if why:
            notes.append((row.line, f"Line {row.line} is left out, as {why}."))
        else:
            kept.append(row)
    return kept


def _beside_a_list(row: Row, marked: list[Row], section: Section, new_game: bool) -> str | None:
    """Why a row without a number or bullet is left out, or None if it is a player."""
    entry = read_entry(row)
    above = row.line < marked[0].line
    if "|" in row.text or (entry.dead and entry.name.count(" ") < 2 and not above):
        return None
    if above and (
        (row is section.rows[0] and not section.heading)
        or " " in entry.name
        or marked[0].number == 1
    ):
        return "a title" if row is section.rows[0] else "prose"
    if (
        entry.name.count(" ") > 2
        or re.search(r"[.!?]$|: |^[*(]", row.text)
        or Fate.NO_SEAT in entry.fates
    ):
        return "prose"
    if new_game or row.after_gap or " " in entry.name:
        raise BadInput(
            "This line has no number or bullet, unlike the players. Give it one, or delete it.",
            line=row.line,
        )
    return None


def _doubt(row: Row) -> BadInput:
    return BadInput(
        'This reads like a sentence. Delete it, or if it is a name, put it in "quote marks".',
        line=row.line,
    )


def _name(row: Row) -> str:
    return "" if re.match('["“].+["”]', row.text) else read_entry(row).name


def _is_sentence(text: str) -> bool:
    spaces = text.count(" ")
    return spaces > 6 or (
        spaces > 2 and text.endswith((".", "!", "?")) and text.split()[-1].islower()
    )


def _is_talk(text: str) -> bool:
    """Whether this is what hosts say around a list. One such word does not make a name so."""
    words = fold(text[:300])
    if not _TALK.search(words):
        return False
    lower_case = sum(word.islower() for word in text.split())
    return (
        words.endswith((".", "!", "?"))
        or lower_case > 2
        or bool(re.match(r"good luck|have fun|thanks$|sign-? ?ups ", words))
    )


def _is_title(rows: list[Row]) -> bool:
    """Whether the first row names a game or is underlined, with the only gap in the list below."""
    first, *rest = rows
    if (
        len(rest) < 3
        or "|" in first.text
        or not rest[0].after_gap
        or rest[1].after_gap
        or rest[2].after_gap
    ):
        return False
    return first.underlined or (" " in first.text and bool(_GAME.search(fold(first.text))))


def _may_be_title(name: str) -> bool:
    words = fold(name)
    return bool(
        _GAME.search(words)
        and re.search(r": | - |#\d| \d+$| [ivx]+$|sign-? ?ups?|player ?list", words)
    )


def _stands_apart(rows: list[Row], index: int) -> bool:
    return (index == 0 or rows[index].after_gap) and (
        index + 1 == len(rows) or rows[index + 1].after_gap
    )
