"""What a setup may hold, in exact fractions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from math import lcm, perm, prod
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from daystart import user_text
from daystart.rules.deal import line_ups
from daystart.rules.setup import Setup

Roles = tuple[str, ...]  # one name a seat, in the setup's order of roles


@dataclass(frozen=True)
class Odds:
    """Lists come likeliest first. Where nothing fits, they are all empty."""

    fits: bool
    share: Fraction  # of all rolls, those that fit
    roles: dict[str, Fraction]  # at least one
    more: dict[str, Fraction]  # at least one beyond those seen, flipped and claimed
    teams: list[tuple[Roles, Fraction]]
    setups: list[tuple[Roles, Fraction]]
    absent: Roles  # those of which it was told that there are no more


class Evidence(NamedTuple):
    """What is known of a game. A role named twice means two."""

    seen: Roles = ()  # the game holds these
    flipped: Roles = ()  # and these, which were drawn at random from its players
    absent: Roles = ()  # and no more of these than were seen or flipped
    claimed: Roles = ()  # and these too, if everyone is honest

    def named_in(self, setup: Setup) -> "Evidence":
        """With each role under the setup's own name for it."""
        return Evidence(*(tuple(role_named(setup, word) for word in part) for part in self))


def still_possible(setup: Setup, size: int, evidence: Evidence | None = None) -> Odds:
    """The odds among the rolls that fit the evidence."""
    seen, flipped, absent, claimed = (evidence or Evidence()).named_in(setup)
    shown, known = Counter(seen + flipped), Counter(seen + flipped + claimed)
    rolls = _rolls(setup, size)
    fitting = [
        roll
        for roll in rolls
        if all(roll.counts[role] >= n for role, n in known.items())
        and all(roll.counts[role] <= shown[role] for role in absent)
    ]
    if not fitting:
        return Odds(False, Fraction(0), {}, {}, [], [], absent)
    share = Fraction(sum(roll.weight for roll in fitting), sum(roll.weight for roll in rolls))
    if flipped:
        fitting = _as_drawn(fitting, Counter(flipped))
    total = sum(roll.weight for roll in fitting)
    held, beyond = dict.fromkeys(setup.roles, 0), dict.fromkeys(setup.roles, 0)
    teams: Counter[Roles] = Counter()
    mafia = [role for role in setup.roles if setup.kind_of(role) == "mafia"]
    for roll in fitting:
        for role, count in roll.counts.items():
            held[role] += roll.weight
            if count > known.get(role, 0):
                beyond[role] += roll.weight
        teams[tuple(role for role in mafia for _ in range(roll.counts[role]))] += roll.weight
    return Odds(
        fits=True,
        share=share,
        roles={role: Fraction(n, total) for role, n in Counter(held).most_common()},
        more={role: Fraction(n, total) for role, n in Counter(beyond).most_common()},
        teams=[(team, Fraction(n, total)) for team, n in teams.most_common()],
        setups=[(roll.roles, Fraction(roll.weight, total)) for roll in fitting],
        absent=absent,
    )


def role_named(setup: Setup, word: str) -> str:
    """A role by its name in any case, with or without its side in front: Goon, Town Cop."""
    if word in setup.roles:
        return word
    folded = user_text.fold(word)
    names = {user_text.fold(name): name for name in setup.roles}
    if folded in names:
        return names[folded]
    meant = [
        name
        for name, role in setup.roles.items()
        if user_text.fold(name) == user_text.fold(f"{role.side} {word}")
        or folded == user_text.fold(f"{role.side} {name}")
    ]
    return meant[0] if len(meant) == 1 else user_text.pick("role", word, setup.roles)


def counted(roles: Iterable[str]) -> str:
    """A list of roles as hosts write it, with each run of one role as a count."""
    counts = ((role, len(list(same))) for role, same in groupby(roles))
    return ", ".join(role if n == 1 else f"{n} × {role}" for role, n in counts) or "nobody"


class _Roll(NamedTuple):
    roles: Roles
    counts: Counter[str]
    weight: int  # chances over one denominator, since adding fractions is slow


def _as_drawn(rolls: list[_Roll], flips: Counter[str]) -> list[_Roll]:
    """Each roll counts once for every way in which its players could give these flips."""
    weighed = (
        roll._replace(weight=roll.weight * prod(perm(roll.counts[r], n) for r, n in flips.items()))
        for roll in rolls
    )
    return sorted(weighed, key=lambda roll: -roll.weight)


# A setup cannot be hashed, so the key is the part of it that decides the roll.
@cached(LRUCache(32), key=lambda s, size: (s.deal, s.options.mafia, size, *s.roles), lock=Lock())
def _rolls(setup: Setup, size: int) -> list[_Roll]:
    chances: dict[Roles, Fraction] = {}
    for line_up in line_ups(setup, size):
        roles = tuple(sorted((card.role for card in line_up.cards), key=[*setup.roles].index))
        chances[roles] = chances.get(roles, 0) + line_up.chance
    scale = lcm(*(chance.denominator for chance in chances.values()))
    rolls = [_Roll(roles, Counter(roles), int(p * scale)) for roles, p in chances.items()]
    return sorted(rolls, key=lambda roll: -roll.weight)
