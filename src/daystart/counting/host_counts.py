"""The vote counts that a host has posted in the thread, in whatever layout."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from daystart.counting.passages import Passage, Place, read_passages
from daystart.counting.roster import Roster
from daystart.rules import NOBODY

UNCLEAR_HEADING = "Unclear, so not counted below:"
MOST_LINES = 400

_NOT_VOTING = -2
_PLACES: tuple[Place, ...] = ("own", "code", "spoiler", "unknown tag", "quote's end", "quote")
_SPEAKS_OF_A_COUNT = re.compile(r"count|tally|\bVC|voting|\bvotes\b|to (?:lynch|elim)", re.I)
_SIZE_OF_A_WAGON = re.compile(
    r"[(\[]\d\d?(?:/\d\d?)?[)\]]|[-:] \d\d? \(|^\d\d? \S+ \(", re.MULTILINE
)
_IDLE = (
    r"(?:(?:players? |currently |still )?(?:not|non)[ -]?(?:yet )?vot(?:ing|ed|ers?)|yet to vote"
    r"|no votes?(?: cast)?|abstain(?:ing|ed)|unvoted|ha(?:s|ve)(?:n't| not) voted)"
)
_FOR_NOBODY = r"no[ -]?(?:lynch|elim(?:ination)?|ban|execution)"
_ASIDE = re.compile(
    r"\b[LEM] ?[-–] ?\d+\b|[(\[] ?(?:#|p#?|post #?)\d+ ?[)\]]|#\d+"
    r"|^\W*voting\b|\bvotes? (?:for|on)\b"
    r"|\b(?:votes?|lynch(?:ed)?|eliminated|hammer(?:ed)?|majority|none|n/a|V/LA)\b",
    re.IGNORECASE,
)
_NAME = "\x01"
_APART = r"\x01,;:/|&<>()\[\]{}\t–—"
_PIECE = re.compile(
    r"\x01(-?\d+)\x01"  # a name that is known
    r"|(?<![^\W_])(\d{1,9})(?: ?/ ?\d+)?(?![^\W_])"  # a number of votes, as 3 or 3/7
    rf"|([^{_APART}\s-][^{_APART}]*?)(?=[{_APART}]| -|- | \d+\b|$)"
)
_POINTS = re.compile(r"\x01 *(?:-*>|=>|→|(?:is )?vot(?:es|ed|ing)(?: for)?:?) *@?\x01", re.I)
_ALIVE = re.compile(
    r"\b(\d{1,3}) (?:players? )?(?:are |still )?(?:alive|living)\b|\balive: ?(\d{1,3})\b", re.I
)
# A number of the living after this is no longer the day's.
_DUSK = re.compile(r"\bday \w+ (?:is over|has ended)|\bnight \w+ (?:begins|has begun)", re.I)
_ASKED_OF = re.compile(r"^[^\w\n]*+(.{1,64}?) \(#\d+\)", re.MULTILINE)
_AFTER_THE_WAGONS = re.compile(r"\n[^\w\n]*+(?:Void|Not counted):")


class HostCount(NamedTuple):
    post: int
    votes: dict[int, int | None]  # by voter; None for one who is listed as not voting
    alive: int | None


class _Row(NamedTuple):
    """A line that holds nothing but names and a number. None is a name that fits nobody."""

    names: list[int | None]
    stated: int | None
    headed: bool  # its first name is set off from the rest, as in a wagon and not in a list
    points: bool  # as in "Ann -> Bob" or "Ann votes Bob", where the voter comes first


class CountReader:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        names = {name for player in roster.players for name in (player.name, *player.aliases)}
        spelt = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._row = lru_cache(4096)(self._read_row)  # most lines stand in count after count
        self._known = re.compile(
            rf"(?<![^\W_])(?:(?P<name>{spelt})|(?P<idle>{_IDLE})|{_FOR_NOBODY})(?![^\W_])", re.I
        )

    def read(self, number: int, html: str) -> HostCount | None:
        passages = read_passages(html)
        count = self._count(number, passages)
        if count is None and "spoiler" in passages:
            # Some hosts set each wagon's name off in the style that others use to hide text.
            return self._count(number, read_passages(html, as_text=("spoiler",)))
        return count

    def _count(self, number: int, passages: dict[Place, Passage]) -> HostCount | None:
        whole = "\n".join(passage.text for passage in passages.values())
        if not (_SPEAKS_OF_A_COUNT.search(whole) or _SIZE_OF_A_WAGON.search(whole)):
            return None
        for place in _PLACES:
            text = passages[place].text if place in passages else ""
            # A quote with an author is an older count, or a player's.
            if place.startswith("quote") and re.search(r"(?i)wrote:|said:|posted by", text):
                continue
            if votes := self._votes(text):
                if self._is_of_an_earlier_day(votes):
                    return None
                alive = _ALIVE.search(_DUSK.split(text)[0])
                return HostCount(number, votes, int(alive[1] or alive[2]) if alive else None)
        return None

    def _is_of_an_earlier_day(self, votes: dict[int, int | None]) -> bool:
        cast = [(voter, choice) for voter, choice in votes.items() if choice is not None]
        return any(seat >= 0 and self.roster.players[seat].dead for vote in cast for seat in vote)

    def _votes(self, text: str) -> dict[int, int | None]:
        # Our own count leaves out those whom it asks about, which is no word on their votes.
        _, _, asked = text.partition(UNCLEAR_HEADING)
        asked, heading, below = asked.partition(" count, as of post")
        unsure = _ASKED_OF.findall(asked.rpartition("\n")[0]) if heading else []
        text = _AFTER_THE_WAGONS.split(below if heading else text)[0]
        listed = [
            (voter, choice)
            for choice, voters in self._wagons(text)
            for voter in dict.fromkeys(voters)
        ]
        times = Counter(voter for voter, _ in listed)
        # A second count in the post, of another day or another vote, leaves both in doubt.
        if sum(count > 1 for count in times.values()) > 2:
            return {}
        left_out = {self.roster.seat_of(name) for name in unsure}
        return {
            voter: None if choice == _NOT_VOTING else choice
            for voter, choice in listed
            if times[voter] == 1 and voter not in left_out
        }

    def _wagons(self, text: str) -> Iterator[tuple[int, list[int]]]:
        lines = [line for line in text.split("\n") if line.strip()][:MOST_LINES]
        rows = [self._row(line) if len(line) <= 1500 else None for line in lines]
        pointing = [row for row in rows if row and row.points]
        # An arrow may also lead from a wagon to its voters, but then some wagon has several.
        if all(len(row.names) == 2 for row in pointing):
            rows = [
                row._replace(names=row.names[::-1]) if row and row.points else row for row in rows
            ]
        place = 0
        while place < len(rows):
            row, place = rows[place], place + 1
            if row is None or not row.names or row.names[0] is None or not row.headed:
                continue
            choice, voters = row.names[0], row.names[1:]
            # The voters may stand on the lines below.
            wanted = row.stated or (choice == _NOT_VOTING and row.stated is None and not voters)
            while len(voters) < wanted and place < len(rows):
                below = rows[place]
                if below is None or below.stated is not None:
                    break
                voters, place = voters + below.names, place + 1
            known = [voter for voter in voters if voter is not None and voter >= 0]
            if len(known) == len(voters) or row.stated == len(voters) or choice == _NOT_VOTING:
                yield choice, known

    def _read_row(self, line: str) -> _Row | None:
        line = re.sub(r"^\s*\d{1,2}[.)] ", "", line.replace(_NAME, ""))
        names: list[int | str] = []
        numbers = []
        marked = self._known.sub(self._mark, line)
        marked, points = _POINTS.subn(f"{_NAME}:{_NAME}", marked)
        for seat, number, other in _PIECE.findall(_ASIDE.sub(",", marked)):
            if seat:
                names.append(int(seat))
            elif number:
                # After a voter, a number is that of their post.
                if len(names) < 2 or int(number) == len(names) - 1:
                    numbers.append(int(number))
            elif (other := other.strip(" -.*•@")) and re.search(r"[^\W\d_]", other):
                if other.count(" ") > 2:
                    return None
                if other.lower() not in ("and", "nobody", "no one"):
                    names.append(other)
        if all(isinstance(name, str) for name in names) and not numbers and len(names) < 2:
            return None
        seats = [
            self.roster.plainly(name).seat if isinstance(name, str) else name for name in names
        ]
        listing = re.match(rf"[^{_NAME}]*{_NAME}\d+{_NAME} *[,;]", marked)
        return _Row(
            seats, numbers[0] if numbers else None, not listing, bool(points and not numbers)
        )

    def _mark(self, known: re.Match[str]) -> str:
        seat = _NOT_VOTING if known["idle"] else NOBODY
        if known["name"]:
            found = self.roster.seat_of(known["name"])
            if found is None:
                return known[0]
            seat = found
        return f"{_NAME}{seat}{_NAME}"
