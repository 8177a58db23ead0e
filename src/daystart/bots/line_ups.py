"""Which roles can be in a game together, from the setup's deal alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress
from threading import Lock

from cachetools import LRUCache, cached

from daystart.rules.deal import line_ups
from daystart.rules.setup import Setup


class LineUps:
    """A set of line-ups is a number with a byte for each, so that `&` finds those in two sets."""

    def __init__(self, setup: Setup, size: int) -> None:
        chances: dict[tuple[str, ...], float] = defaultdict(float)
        for line_up in line_ups(setup, size):
            chances[tuple(sorted(card.role for card in line_up.cards))] += float(line_up.chance)
        self._counts = [Counter(roles) for roles in chances]
        self._chances = list(chances.values())
        self.holding = lru_cache(maxsize=1024)(self._holding)
        self.chance = lru_cache(maxsize=1 << 13)(self._chance)
        self.most = lru_cache(maxsize=1 << 12)(self._most)
        self._totals = lru_cache(maxsize=64)(self._count)

    def _holding(self, role: str, times: int) -> int:
        """The set of those with at least this many of a role."""
        return int.from_bytes(bytes(held.get(role, 0) >= times for held in self._counts))

    def _chance(self, fits: int) -> float:
        return sum(compress(self._chances, fits.to_bytes(len(self._counts))))

    def _most(self, roles: tuple[str, ...], fits: int) -> int:
        return max(compress(self._totals(roles), fits.to_bytes(len(self._counts))), default=0)

    def _count(self, roles: tuple[str, ...]) -> list[int]:
        return [sum(held.get(role, 0) for role in roles) for held in self._counts]


class Fitting:
    """The line-ups that hold some roles. A role given twice means two."""

    def __init__(self, every: LineUps, seen: Iterable[str]) -> None:
        self._every, self._seen = every, list(seen)
        self._fits = self._narrow(every.holding("", 0), self._seen, self._seen)
        self._base = every.chance(self._fits)

    def chance(self, *roles: str) -> float:
        """That the game holds all of these as well."""
        if not self._base:
            return 0.5  # a game dealt by hand may fit no line-up, and then nothing is ruled out
        fits = self._narrow(self._fits, roles, [*self._seen, *roles])
        return self._every.chance(fits) / self._base

    def most(self, roles: tuple[str, ...]) -> int:
        """How many seats can hold one of these roles, with those seen."""
        return self._every.most(roles, self._fits)

    def _narrow(self, fits: int, roles: Iterable[str], held: list[str]) -> int:
        for role in set(roles):
            fits &= self._every.holding(role, held.count(role))
        return fits


@cached(LRUCache(16), key=lambda setup, size: (setup.deal, setup.options.mafia, size), lock=Lock())
def possible(setup: Setup, size: int) -> LineUps:
    return LineUps(setup, size)
