"""Which roles can be in a game together, from the setup's deal alone, or else from custom."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import compress, count
from math import prod
from threading import Lock

from cachetools import LRUCache, cached

from daystart.rules.deal import line_ups, mafia_count
from daystart.rules.powers import powers_of
from daystart.rules.setup import Setup

_ENEMIES = 0.24  # of the seats in a usual game
_TOWN_POWERS = 0.27


class LineUps:
    """A set of line-ups is a number with a bit for each, so that `&` finds those in two sets."""

    def __init__(self, setup: Setup, size: int) -> None:
        chances: dict[tuple[str, ...], float] = defaultdict(float)
        for line_up in line_ups(setup, size):
            chances[tuple(sorted(card.role for card in line_up.cards))] += float(line_up.chance)
        self._line_ups, self._chances = list(chances), list(chances.values())
        self.mean: dict[str, float] = defaultdict(float)  # how many seats hold each role
        for roles, chance in chances.items():
            for role in roles:
                self.mean[role] += chance
        self.holding = lru_cache(maxsize=1024)(self._holding)
        self._totals = lru_cache(maxsize=256)(self._count)
        self.chance = lru_cache(maxsize=1 << 13)(self._chance)
        self.most = lru_cache(maxsize=1 << 12)(self._most)
        self.fitting = lru_cache(maxsize=1 << 12)(partial(Fitting, self))

    def _holding(self, times: int, *roles: str) -> int:
        """The set of those in which at least this many seats hold one of the roles."""
        return int("".join(["01"[seats >= times] for seats in self._totals(roles)]), 2)

    def _count(self, roles: tuple[str, ...]) -> list[int]:
        return [sum(map(line_up.count, roles)) for line_up in self._line_ups]

    def _most(self, roles: tuple[str, ...], fits: int) -> int:
        return next(most for most in count() if not fits & self.holding(most + 1, *roles))

    def _chance(self, fits: int) -> float:
        bits = f"{fits:0{len(self._chances)}b}".encode().replace(b"0", b"\0")
        return sum(compress(self._chances, bits))


class Fitting:
    """The line-ups that hold some roles. A role given twice means two."""

    def __init__(self, every: LineUps, seen: tuple[str, ...]) -> None:
        self._every, self._seen = every, seen
        self._fits = self._narrowed(every.holding(0), seen, set(seen))
        self._base = every.chance(self._fits)
        self._chances: dict[tuple[str, ...], float] = {}

    def chance(self, *roles: str) -> float:
        """That the game holds all of these as well."""
        if (found := self._chances.get(roles)) is None:
            fits = self._narrowed(self._fits, self._seen + roles, roles)
            # A game dealt by hand may fit no line-up, and then nothing is ruled out.
            found = self._every.chance(fits) / self._base if self._base else 0.5
            self._chances[roles] = found
        return found

    def _narrowed(self, fits: int, held: tuple[str, ...], roles: Iterable[str]) -> int:
        for role in roles:
            fits &= self._every.holding(held.count(role), role)
        return fits

    def most(self, roles: tuple[str, ...]) -> int:
        """How many seats can hold one of these roles, with those seen."""
        return self._every.most(roles, self._fits)


class Guess:
    """In place of the line-ups, for a closed setup: nothing is ruled out."""

    def __init__(self, setup: Setup, size: int) -> None:
        self.mean = _usual_counts(setup, size)
        self._enemies = mafia_count(setup, size)

    def chance(self, *roles: str) -> float:
        return prod(1 if self.mean.get(role, 0) >= 1 else 0.3 for role in roles)

    def most(self, roles: tuple[str, ...]) -> int:
        """Of the Town's enemies, whichever roles they hold."""
        return self._enemies


def _usual_counts(setup: Setup, size: int) -> dict[str, float]:
    """How many seats hold each standard role in a usual closed game. Half of a team is plain."""
    kinds: dict[tuple[bool, bool], list[str]] = defaultdict(list)
    for name, role in setup.roles.items():
        kind = setup.kind_of(name)
        if kind != "neutral":
            kinds[kind == "town", kind != "solo" and not powers_of(setup, role)].append(name)
    shares = {(True, True): 1 - _ENEMIES - _TOWN_POWERS, (True, False): _TOWN_POWERS}
    return {
        name: size * shares.get(kind, _ENEMIES / 2) / len(names)
        for kind, names in kinds.items()
        for name in names
    }


@cached(LRUCache(16), key=lambda setup, size: (setup.deal, setup.options.mafia, size), lock=Lock())
def possible(setup: Setup, size: int) -> LineUps:
    return LineUps(setup, size)
