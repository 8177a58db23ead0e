"""Telling a section's names from its titles, sentences and open slots."""

import re
from dataclasses import replace

from daystart.lists.players.entry import MAX_NAME, read_entry
from daystart.lists.players.fates import ROLE, Fate
from daystart.lists.players.headings import Holds, Section, heading_of
from daystart.lists.players.rows import Row
from daystart.lists.reading import LEAVE_OUT, Fix, ItemKind, Reading, Unclear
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
    r"|\d+ (?:votes? )?to (?:lynch|elim\w*|hammer|ban)\b.*"
    r"|(?:we |still |just )*needs? (?:\w+ ){1,2}more\b.*"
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
    rf"{ROLE}|[x+] .*|\+\w+|([~-])\w+\1|.* (?:[x+*#]|x\d|[dn]\d|se|ic|(?:is|was|#) .*)"
    r"|.* [🔪😵🔴🚫⛔💥🩸]\ufe0f?|x|free|(?:co-?)?(?:host|mod) .*"
)
_GAME = re.compile(r"\b(?:mafia|werewolf|game|c9|sign-? ?ups?)\b")
_OPEN = (
    r"(?:open|empty|vacant|available|free|unfilled|tb[ad]|none(?: yet)?|nobody(?: yet)?"
    r"|no one(?: yet)?|n/a|you\??|[-_?.…—–]+)"
)
_SLOT = re.compile(
    rf"[(\[<*_-]{{1,4}} ?{_OPEN}(?: (?:slot|spot|seat))? ?[)\]>*_-]{{1,4}}"
    rf"|{_OPEN} (?:slot|spot|seat)s?!*|(?:slot|spot|seat) open"
    r"|\W*+(?:your name(?: here)?|this could be you)\W*|none yet|"
)
_BARE_SLOT = re.compile(r"you[?!]+|open|empty|vacant|available|tb[ad]|none|n/a|[-_?.…—– ]+")
_EMPTY = ("open", "empty", "vacant", "tbd", "tba")
_NO_DEATH = re.compile(r"\bno(?: one|body|) (?:died|was|lynch|elim|death|kill)")
_QUOTED = re.compile('["“].+["”]')
_IN_QUOTES = 'if it is a name, put it in "quote marks".'


def names_in(section: Section, reading: Reading, new_game: bool) -> list[Row]:
    """The rows that name a player. Each other row goes into the reading, with the reason."""
    rows = section.rows
    # Among numbered players, a few words after a bullet are a remark or a footnote.
    if sum(row.number is not None for row in rows) > max(2, len(rows) / 2):
        rows = [
            replace(row, marked=False)
            if row.number is None and re.match(r"=|[a-z]+[ /][a-z]", row.text)
            else row
            for row in rows
        ]
    part = _SectionRows(replace(section, rows=rows), new_game)
    kept = []
    for index, row in enumerate(rows):
        try:
            why = part.why_left_out(index)
        except Unclear as doubt:
            reading.ask(row.line, row.text, doubt)
            continue
        if why:
            fixes = [_as_a_name(row)] if 0 < len(row.text) <= MAX_NAME else []
            reading.add(row.line, row.text, ItemKind.LEFT_OUT, f"Left out, as {why}", *fixes)
        else:
            kept.append(replace(row, remark=row.remark or part.oddity(index)))
    # One name may end in a full stop. If all do, that is the list's style.
    if len(kept) > 1 and all(row.text.endswith(".") for row in kept):
        return [replace(row, text=row.text[:-1]) for row in kept]
    return kept


def _as_a_name(row: Row) -> Fix:
    return Fix("It is a player", f'"{row.text}"')


def _doubt(row: Row, cause: str, *fixes: Fix) -> Unclear:
    return Unclear(cause, *fixes, LEAVE_OUT, _as_a_name(row))


class _SectionRows:
    """A section's rows, and what holds of them as a whole."""

    def __init__(self, section: Section, new_game: bool) -> None:
        self.section, self.new_game = section, new_game
        self.rows = rows = section.rows
        self.names = [_name(row) for row in rows]
        self.marked = marked = [row for row in rows if row.marked]
        self.gaps = sum(row.after_gap for row in rows[1:])
        # Where numbers and bullets are mixed, the lack of one says nothing.
        mixed = len({r.number is None for r in marked}) > 1 and not all(r.marked for r in rows[1:])
        self.is_list = not mixed and (len(marked) > 2 or len(marked) >= max(2, len(rows) / 2))
        wordy = sum(
            row.marked and (_is_sentence(name) or is_talk(row.text))
            for row, name in zip(rows, self.names, strict=True)
        )
        self.is_prose = section.holds is Holds.UNKNOWN and wordy > len(marked) / 2
        words = [fold(row.text) for row in rows]
        inner = [n for n, word in enumerate(words) if not _STRAY_WORD.fullmatch(word)]
        self.within_strays = (
            range(inner[0], inner[-1] + 1) if inner and len(rows) > 3 else range(len(rows))
        )
        self.last_name = max((n for n, word in enumerate(words) if word not in _EMPTY), default=-1)

    def why_left_out(self, index: int) -> str | None:
        """None for a player. Raises Unclear."""
        row, name, holds = self.rows[index], self.names[index], self.section.holds
        words, on_top = fold(row.text), index == 0 and not self.section.heading
        if _QUOTED.match(row.text):
            return None
        if self.is_prose:
            return "prose"
        if _SLOT.fullmatch(words) or (
            _BARE_SLOT.fullmatch(words)
            and (row.marked or holds is Holds.DEAD or index > self.last_name or "?" in words)
        ):
            return "an open slot" if holds is not Holds.DEAD and words else "no name"
        if re.fullmatch(r"\W*+reserved\b(?:\W*| for .*)", words):
            cause = "This seat is reserved. Write the player's name, or delete the line."
            raise Unclear(cause, LEAVE_OUT)
        if holds is Holds.DEAD and _NO_DEATH.search(words):
            return "no name"
        if not row.marked:
            if index not in self.within_strays:
                if self.new_game:
                    raise _doubt(row, f"Is this a player? Delete it, or {_IN_QUOTES}")
                return "a word around the list"
            is_remarked_talk = name != row.text and is_talk(row.text) and " " in name
            if is_talk(name) or _COUNTING.fullmatch(words) or is_remarked_talk:
                return "prose"
            if self.is_list:
                return self._beside_a_list(row)
            if on_top and _is_title(self.rows):
                return "a title"
            if on_top and _may_be_title(name):
                raise _doubt(row, f"Is this a title? Put # before it, or {_IN_QUOTES}")
            if self._may_be_heading(index):
                cause = f"Is this a heading? End it with a colon, or {_IN_QUOTES}"
                raise _doubt(row, cause, Fix("It is a heading", f"{row.text}:"))
            if _is_sentence(name) and holds is Holds.UNKNOWN and self._stands_apart(index):
                return "prose"
        if _is_sentence(name) or (not row.marked and self._is_aside(index)):
            raise _doubt(row, f"This reads like a sentence. Delete it, or {_IN_QUOTES}")
        return None

    def oddity(self, index: int) -> str:
        """Why the host should look at a row that is given a seat, if there is a reason."""
        row, name = self.rows[index], self.names[index]
        if row.fate or "|" in row.text or not name:
            return ""
        if self.is_list and not row.marked:
            return "it has no number or bullet"
        carries_on = index and row.number and self.rows[index - 1].number == row.number - 1
        on_top = index == 0 and len(self.rows) > 3 and self.rows[1].after_gap and not row.marked
        if self.gaps <= 2 and (on_top or (index > 2 and row.after_gap and not carries_on)):
            return "it stands apart"
        wordy = sum(word.islower() for word in name.split()) > 1 and name.count(" ") > 1
        odd = any(pattern.fullmatch(fold(name)) for pattern in (_ODD, _STRAY_WORD))
        return "all of it is taken for the name" if (odd or wordy) and name == row.text else ""

    def _beside_a_list(self, row: Row) -> str | None:
        """Why a row without a number or bullet is left out, or None if it is a player."""
        entry, marked = read_entry(row), self.marked
        above, spaces = row.line < marked[0].line, entry.name.count(" ")
        has_no_seat, is_first = Fate.NO_SEAT in entry.fates, row is self.rows[0]
        if (
            "|" in row.text
            or (row.text.startswith("@") and spaces < 4 and not has_no_seat)
            or _fills_a_gap(row, marked)
            or (entry.dead and spaces < 2 and not above)
        ):
            return None
        if above and ((is_first and not self.section.heading) or spaces or marked[0].number == 1):
            return "a title" if is_first else "prose"
        if spaces > 2 or re.search(r"[.!?]$|: |^[*(=]", row.text) or has_no_seat:
            return "prose"
        if self.new_game or row.after_gap or spaces:
            cause = "This line has no number or bullet, unlike the players."
            raise _doubt(row, f"{cause} Give it one, or delete it.")
        return None

    def _is_aside(self, index: int) -> bool:
        """Whether a row of a plain list is a labelled line, or a few words set apart."""
        name = self.names[index]
        label, colon, rest = name.partition(": ")
        if colon and (label.endswith("s") or " " in label or ", " in rest):
            return True
        is_prose = sum(word.islower() for word in name.split()) > 1
        return is_prose and 0 < self.gaps < len(self.rows) / 2 and self._stands_apart(index)

    def _may_be_heading(self, index: int) -> bool:
        """Whether a word such as "Interested" opens a block, or "Welcome" stands on top."""
        row, *below = self.rows[index : index + 2]
        if not below or index == 0:
            return bool(below and below[0].after_gap and _TALK.fullmatch(fold(row.text)))
        opens_a_block = index > 2 and self.gaps <= 2 and row.after_gap and not below[0].after_gap
        return opens_a_block and heading_of(row.text, labelled=True) is not None

    def _stands_apart(self, index: int) -> bool:
        row, *below = self.rows[index : index + 2]
        return (index == 0 or row.after_gap) and all(other.after_gap for other in below)


def _fills_a_gap(row: Row, marked: list[Row]) -> bool:
    """Whether a name stands inside the list, where the numbers leave room for it."""
    before = [other.number for other in marked if other.line < row.line] or [0]
    after = [other.number for other in marked if other.line > row.line]
    if not after or row.text.count(" ") > 1 or re.search(r"[.!?)]$|:", row.text):
        return False
    if before[-1] is None or after[0] is None:
        return before != [0] and not row.after_gap
    return after[0] > before[-1] + 1


def _name(row: Row) -> str:
    return "" if _QUOTED.match(row.text) else read_entry(row).name


def _is_sentence(text: str) -> bool:
    spaces, commas = text.count(" "), text.count(", ")
    if commas > 2 and commas * 2 >= spaces:
        return False  # names in a row
    is_a_question = spaces > 0 and text.endswith("?") and text.islower()
    return (
        spaces > 6
        or is_a_question
        or (spaces > 2 and text.endswith((".", "!", "?")) and text.split()[-1].islower())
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
