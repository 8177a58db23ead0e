"""Which player a written name means. When that is not plain, the answer is a question."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from daystart.counting.likeness import Spelling, likeness, spelling
from daystart.rules import NOBODY
from daystart.user_text import fold

_FOR_NOBODY = re.compile(
    r"(?:to|for)?(?:no(?:lynch(?:ing)?|elim(?:ination)?|ban|one|body|kill|exe(?:cution)?)"
    r"|nl|sleep|skip)"
)
_ASIDE = re.compile(
    r"(?:\(|\[/).*|\b[LE] ?- ?\d\b.*|[,;!?].*|\. .*| (?:-|because|for|since) .*", re.IGNORECASE
)
_STRETCH = re.compile(r"(\D{1,3}?)\1{2,}", re.IGNORECASE)
_EVERYDAY = re.compile(
    "(?:(?:a|all|an|and|are|as|at|be|but|by|do|for|have|he|her|him|i|if|in|is|it|me|mr|my|no|not"
    "|of|on|one|or|she|so|that|the|them|this|to|up|was|we|who|will|with|you|your)(?: |$))+",
    re.IGNORECASE,
)
_EITHER = re.compile(r" (?:or|and|&|/) ", re.IGNORECASE)
_folded = lru_cache(4096)(fold)
_PLAIN = 72
_SURE = 60
_POSSIBLE = 50
_CLEAR_LEAD = 8
_EARLIER_HOLDER = 3


@dataclass(frozen=True, slots=True)
class ListedPlayer:
    """A seat. `aliases` are its nicknames and its earlier holders."""

    name: str
    aliases: tuple[str, ...] = ()
    dead: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    """`seat` is an index into the players, NOBODY for no elimination, or None when not sure.

    `candidates` are the seats that fit, best first. Only a dead player's exact name gives
    their seat; a likeness to it is never sure.
    """

    seat: int | None
    candidates: tuple[int, ...] = ()


class Roster:
    def __init__(self, players: Iterable[ListedPlayer]) -> None:
        self.players = tuple(players)
        # Someone who died and came back as a replacement is known by the living seat.
        seats = sorted(enumerate(self.players), key=lambda seat: not seat[1].dead)
        self._names = {fold(player.name): seat for seat, player in seats}
        self._aliases: dict[str, set[int]] = {}
        self._match = cache(self._resolve)  # a day's votes repeat a few spellings
        self._fits = lru_cache(4096)(self._score)
        for seat, player in enumerate(self.players):
            for alias in player.aliases:
                self._aliases.setdefault(fold(alias), set()).add(seat)

    @cached_property
    def _spellings(self) -> list[tuple[int, Spelling, float]]:
        return [
            (seat, spelling(name), 0 if name == player.name else _EARLIER_HOLDER)
            for seat, player in enumerate(self.players)
            for name in (player.name, *player.aliases)
            if name != player.name or self._names[fold(name)] == seat
        ]

    def seat_of(self, name: str) -> int | None:
        """The seat with just this name or alias, in any case: how a post's author is known."""
        key = _folded(name)
        if key in self._names:
            return self._names[key]
        seats = self._aliases.get(key, ())
        return next(iter(seats)) if len(seats) == 1 else None

    def resolve(self, text: str) -> Match:
        return self._match(text[:200], False)

    def exactly(self, text: str) -> int | None:
        """The seat whose name this is, with nothing but punctuation around it."""
        seat = self.seat_of(text)
        return self.seat_of(text.strip(" @.,:!?\"'")) if seat is None else seat

    def plainly(self, text: str) -> Match:
        """As `resolve`, where all of the text must be a usual form of the name."""
        return self._match(text[:200], True)

    def may_mean(self, text: str, seat: int) -> bool:
        """Whether the text has any likeness to a seat's names, however well it fits another's."""
        fits = (score >= _SURE for own, score in self._fits(text[:200]) if own == seat)
        return self.exactly(text) is None and any(fits)

    def _score(self, text: str) -> list[tuple[int, float]]:
        written = spelling(text)
        fits = [(seat, likeness(written, name) - old) for seat, name, old in self._spellings]
        if _FOR_NOBODY.fullmatch(written.letters):
            fits.append((NOBODY, 92 if len(written.letters) <= 6 else 100))
        return [fit for fit in fits if fit[1] >= _POSSIBLE]

    def _resolve(self, text: str, plainly: bool) -> Match:
        if (seat := self.exactly(text)) is not None:
            return Match(seat, (seat,))
        if fold(text) == "(nobody)":
            return Match(NOBODY, (NOBODY,))
        scores: dict[int, float] = {}
        for reading, doubt in [(text, 0)] if plainly else _readings(text):
            for seat, score in self._fits(reading):
                scores[seat] = max(scores.get(seat, 0), score - doubt)
        ranked = sorted((s for s in scores if scores[s] >= _POSSIBLE), key=lambda s: -scores[s])
        if not ranked or (plainly and scores[ranked[0]] < _PLAIN):
            return Match(None)
        best = ranked[0]
        lead = _CLEAR_LEAD * (3 if _EITHER.search(text) else 1)
        close = tuple(seat for seat in ranked if scores[best] - scores[seat] < lead)
        dead = best != NOBODY and self.players[best].dead
        if len(close) == 1 and scores[best] >= _SURE and not dead:
            return Match(best, close)
        return Match(None, close if len(close) > 1 else tuple(ranked[:3]))


def _readings(text: str) -> Iterator[tuple[str, int]]:
    """The text, then the parts of it that may be the name alone, each with what it costs."""
    text = unicodedata.normalize("NFKC", text)
    yield text, 0
    bare = _ASIDE.sub("", text).strip()
    if bare and bare != text:
        yield bare, 2
    unstretched = _STRETCH.sub(r"\1", re.sub(r"\[.*?\]", "", text))
    if unstretched != text:
        yield unstretched, 8
    words = (bare or text).replace("_", " ").split()[:8]
    for size in range(1, min(len(words), 4)):
        for start in range(len(words) - size + 1):
            part = " ".join(words[start : start + size])
            if not _EVERYDAY.fullmatch(part):
                yield part, 22 if start else 17
