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
        self._holding = lru_cache(maxsize=1024)(self._with_at_least)
        self._totals = lru_cache(maxsize=1024)(self._count)
        self._chance = lru_cache(maxsize=1 << 15)(self._add_up)

    def chance(self, roles: Iterable[str]) -> float:
        """That the game holds all of these. A role given twice means two."""
        return self._chance(tuple(sorted(roles)))

    def most(self, wanted: Iterable[str], seen: Iterable[str]) -> int:
        """How many seats can hold one of the wanted roles, in a game with the roles seen."""
        return max(compress(self._totals(tuple(wanted)), self._fitting(tuple(seen))), default=0)

    def _add_up(self, roles: tuple[str, ...]) -> float:
        return sum(compress(self._chances, self._fitting(roles)))

    def _fitting(self, roles: tuple[str, ...]) -> bytes:
        fits = self._holding("", 0)
        for role in set(roles):
            fits &= self._holding(role, roles.count(role))
        return fits.to_bytes(len(self._counts))

    def _with_at_least(self, role: str, times: int) -> int:
        return int.from_bytes(bytes(held.get(role, 0) >= times for held in self._counts))

    def _count(self, wanted: tuple[str, ...]) -> list[int]:
        return [sum(held.get(role, 0) for role in wanted) for held in self._counts]


@cached(LRUCache(16), key=lambda setup, size: (setup.deal, setup.options.mafia, size), lock=Lock())
def possible(setup: Setup, size: int) -> LineUps:
    return LineUps(setup, size)
