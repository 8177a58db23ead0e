"""Telling a section's names from its titles, sentences and open slots."""

import re
from dataclasses import replace

from daystart.errors import BadInput
from daystart.lists.players.entry import MAX_NAME, read_entry
from daystart.lists.players.headings import Holds, Section, heading_of
from daystart.lists.players.remarks import ROLE, Fate
from daystart.lists.players.rows import Row
from daystart.user_text import fold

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
    r"|\d+ (?:votes? )?to (?:lynch|elim\w*|hammer|ban)\b.*|need \d+ more\b.*"
    r"|(?:day|night) \d+ (?:starts|begins|ends)\b.*|thanks? (?:you )?(?:all|everyone|guys)"
    rf"|\d+x? {ROLE}(?: {ROLE})?s?|(?:day|night) \d+|more to (?:come|follow)\W*"
    r"|see you (?:on )?\w+day\W*"
)
# What a host or the forum's own buttons leave around a list. Any of them could also be a name.
_STRAY_WORD = re.compile(
    r"(?:closed|full|confirmed|interested|maybes?|roles|total|updated?|notes?|bump|enjoy|glhf|end"
    r"|pending|locked|started|tbc|cheers|thx|regards|etc\.?"
    r"|spoilers?|show|hide|quote|reply|edit|code|like|share|report|select all|\d{1,2})!*"
)
# What may be a mark or a remark, though it is not one that we know.
_ODD = re.compile(
    r"[x+] .*|\+\w+|([~-])\w+\1|.* (?:[x+*#]|x\d|[dn]\d|se|ic|(?:is|was|#) .*)"
    r"|.* [🔪😵🔴🚫⛔💥🩸]\ufe0f?|x|free|(?:co-?)?(?:host|mod) .*"
)
_GAME = re.compile(r"\b(?:mafia|werewolf|game|c9|sign-? ?ups?)\b")
_OPEN = (
    r"(?:open|empty|vacant|available|free|unfilled|tb[ad]|none(?: yet)?|nobody(?: yet)?"
    r"|no one(?: yet)?|n/a|you\??|[-_?.…—–]+)"
)
_SLOT = re.compile(
    rf"[(\[<*_-]+ ?{_OPEN}(?: (?:slot|spot|seat))? ?[)\]>*_-]+"
    rf"|{_OPEN} (?:slot|spot|seat)s?!*|(?:slot|spot|seat) open"
    r"|\W*(?:your name(?: here)?|this could be you)\W*|none yet|"
)
_BARE_SLOT = re.compile(r"open|empty|vacant|available|tb[ad]|none|n/a|[-_?.…—– ]+")


def names_in(section: Section, notes: list[tuple[int, str]], new_game: bool) -> list[Row]:
    rows = section.rows
    # Among numbered players, a few words after a bullet are a remark or a footnote.
    if sum(row.number is not None for row in rows) > max(2, len(rows) / 2):
        rows = [
            replace(row, marked=False)
            if row.number is None and re.match(r"=|[a-z]+[ /][a-z]", row.text)
            else row
            for row in rows
        ]
    marked = [row for row in rows if row.marked]
    is_list = len(marked) > 2 or len(marked) >= max(2, len(rows) / 2)
    # Where numbers and bullets are mixed, the lack of one says nothing.
    if len({row.number is None for row in marked}) > 1 and not all(row.marked for row in rows[1:]):
        is_list = False
    wordy = [row for row in marked if _is_sentence(_name(row)) or is_talk(row.text)]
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
            _BARE_SLOT.fullmatch(words)
            and (row.marked or section.holds is Holds.DEAD or _ends_in_slots(rows[index:]))
        ):
            why = "an open slot" if section.holds is not Holds.DEAD and words else "no name"
        elif re.fullmatch(r"\W*reserved\b(?:\W*| for .*)", words):
            raise BadInput(
                "This seat is reserved. Write the player's name, or delete the line.", line=row.line
            )
        elif section.holds is Holds.DEAD and re.search(
            r"\bno(?: one|body|) (?:died|was|lynch|elim|death|kill)", words
        ):
            why = "no name"
        elif row.marked:
            if _is_sentence(name):
                raise _doubt(row)
        elif _STRAY_WORD.fullmatch(words) and _is_at_an_edge(rows, index):
            if new_game:
                cause = 'Is this a player? Delete it, or if it is a name, put it in "quote marks".'
                raise BadInput(cause, line=row.line)
            why = "a word around the list. If it is a name, put it in quote marks"
        elif (
            is_talk(name)
            or _COUNTING.fullmatch(words)
            or (name != row.text and is_talk(row.text) and " " in name)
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
        elif _is_aside(name, rows, index):
            raise _doubt(row)
        elif _may_be_heading(rows, index):
            cause = 'Is this a heading? End it with a colon, or put a name in "quote marks".'
            raise BadInput(cause, line=row.line)
        elif _is_sentence(name):
            if not (section.holds is Holds.UNKNOWN and _stands_apart(rows, index)):
                raise _doubt(row)
            why = "prose"
        if why:
            notes.append((row.line, f"Line {row.line} is left out, as {why}."))
        else:
            kept.append(row)
            if (oddity := _oddity(rows, index, name)) and not (is_list and not row.marked):
                notes.append((row.line, f"Line {row.line} {oddity}."))
    # One name may end in a full stop. If all do, that is the list's style.
    if len(kept) > 1 and all(row.text.endswith(".") for row in kept):
        return [replace(row, text=row.text[:-1]) for row in kept]
    return kept


def _is_at_an_edge(rows: list[Row], index: int) -> bool:
    """Whether nothing but other such words lies between this row and an end of the list."""
    sides = rows[:index], rows[index + 1 :]
    strays = [[bool(_STRAY_WORD.fullmatch(fold(row.text))) for row in side] for side in sides]
    return len(rows) > 3 and any(map(all, strays)) and not all(map(all, strays))


def _oddity(rows: list[Row], index: int, name: str) -> str | None:
    """Why the host should look at a row that is given a seat."""
    row, words = rows[index], fold(name)
    if row.fate or "|" in row.text or not name:
        return None
    carries_on = row.number is not None and index and rows[index - 1].number == row.number - 1
    on_top = index == 0 and len(rows) > 3 and _has_few_gaps(rows) and rows[1].after_gap
    if (on_top and not row.marked) or (_follows_a_rare_gap(rows, index) and not carries_on):
        return "stands apart, and is read as a player"
    wordy = sum(word.islower() for word in name.split()) > 1 and name.count(" ") > 1
    odd = _ODD.fullmatch(words) or _STRAY_WORD.fullmatch(words) or re.fullmatch(ROLE, words)
    if (odd or wordy) and name == row.text:
        return f'is read whole, as the name of a player: "{name[:MAX_NAME]}"'
    return None


def _has_few_gaps(rows: list[Row]) -> bool:
    return sum(row.after_gap for row in rows[1:]) <= 2


def _beside_a_list(row: Row, marked: list[Row], section: Section, new_game: bool) -> str | None:
    """Why a row without a number or bullet is left out, or None if it is a player."""
    entry = read_entry(row)
    above = row.line < marked[0].line
    if (
        "|" in row.text
        or (
            row.text.startswith("@")
            and entry.name.count(" ") < 4
            and Fate.NO_SEAT not in entry.fates
        )
        or _fills_a_gap(row, marked)
        or (entry.dead and entry.name.count(" ") < 2 and not above)
    ):
        return None
    if above and (
        (row is section.rows[0] and not section.heading)
        or " " in entry.name
        or marked[0].number == 1
    ):
        return "a title" if row is section.rows[0] else "prose"
    if (
        entry.name.count(" ") > 2
        or re.search(r"[.!?]$|: |^[*(=]", row.text)
        or Fate.NO_SEAT in entry.fates
    ):
        return "prose"
    if new_game or row.after_gap or " " in entry.name:
        raise BadInput(
            "This line has no number or bullet, unlike the players. Give it one, or delete it.",
            line=row.line,
        )
    return None


def _fills_a_gap(row: Row, marked: list[Row]) -> bool:
    """Whether a name stands inside the list, where the numbers leave room for it."""
    before = [other.number for other in marked if other.line < row.line] or [0]
    after = [other.number for other in marked if other.line > row.line]
    if not after or row.text.count(" ") > 1 or re.search(r"[.!?)]$|:", row.text):
        return False
    if before[-1] is None or after[0] is None:
        return before != [0] and not row.after_gap
    return after[0] > before[-1] + 1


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


def is_talk(text: str) -> bool:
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


def _ends_in_slots(rows: list[Row]) -> bool:
    return all(fold(row.text) in ("open", "empty", "vacant", "tbd", "tba") for row in rows)


def _is_aside(name: str, rows: list[Row], index: int) -> bool:
    """Whether a row of a plain list is a labelled line, or a few words set apart from the names."""
    if re.match(r"[^:]*(?:s| \w+): |[^:]+: .*, ", name):
        return True
    is_short_prose = sum(word.islower() for word in name.split()) > 1 and not _is_sentence(name)
    gaps = sum(row.after_gap for row in rows[1:])
    return is_short_prose and 0 < gaps < len(rows) / 2 and _stands_apart(rows, index)


def _may_be_heading(rows: list[Row], index: int) -> bool:
    """Whether a word such as "Interested" opens a block of its own, or "Welcome" stands on top."""
    row, is_last = rows[index], index + 1 == len(rows)
    if index == 0:
        return not is_last and rows[1].after_gap and bool(_TALK.fullmatch(fold(row.text)))
    return (
        _follows_a_rare_gap(rows, index)
        and not (is_last or rows[index + 1].after_gap)
        and heading_of(row.text, labelled=True) is not None
        and row.text[0] not in '"“'
    )


def _follows_a_rare_gap(rows: list[Row], index: int) -> bool:
    return index > 2 and rows[index].after_gap and _has_few_gaps(rows)


def _stands_apart(rows: list[Row], index: int) -> bool:
    return (index == 0 or rows[index].after_gap) and (
        index + 1 == len(rows) or rows[index + 1].after_gap
    )
