"""Which roles can be in a game together, from the setup's deal alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from daystart.rules.deal import line_ups
from daystart.rules.setup import Deal, Setup


class LineUps:
    def __init__(self, setup: Setup, size: int) -> None:
        chances: dict[tuple[str, ...], float] = defaultdict(float)
        for line_up in line_ups(setup, size):
            chances[tuple(sorted(card.role for card in line_up.cards))] += float(line_up.chance)
        self._all = [(Counter(roles), chance) for roles, chance in chances.items()]
        self._holding = lru_cache(maxsize=4096)(self._find)
        self._most = lru_cache(maxsize=4096)(self._count)

    def chance(self, roles: Iterable[str]) -> float:
        """That the game holds all of these. A role given twice means two."""
        return self._holding(tuple(sorted(roles)))[0]

    def most(self, wanted: Iterable[str], seen: Iterable[str]) -> int:
        """How many seats can hold one of the wanted roles, in a game with the roles seen."""
        return self._most(tuple(wanted), tuple(sorted(seen)))

    def _count(self, wanted: tuple[str, ...], seen: tuple[str, ...]) -> int:
        fits = self._holding(seen)[1]
        return max((sum(roles.get(role, 0) for role in wanted) for roles, _ in fits), default=0)

    def _find(self, seen: tuple[str, ...]) -> tuple[float, list[tuple[Counter[str], float]]]:
        fits = self._all
        if seen:
            role, times = seen[-1], seen.count(seen[-1])
            fits = [fit for fit in self._holding(seen[:-1])[1] if fit[0].get(role, 0) >= times]
        return sum(chance for _, chance in fits), fits


@dataclass(frozen=True)
class _Key:
    deal: Deal
    mafia: int
    size: int
    setup: Setup = field(compare=False)  # a setup cannot be hashed


def possible(setup: Setup, size: int) -> LineUps:
    return _possible(_Key(setup.deal, setup.options.mafia, size, setup))


@lru_cache(maxsize=16)
def _possible(key: _Key) -> LineUps:
    return LineUps(key.setup, key.size)
