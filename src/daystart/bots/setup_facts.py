"""What follows from the public setup alone. It is worked out once for all of a setup's games."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from functools import lru_cache

from daystart.bots.line_ups import Fitting, Guess, possible
from daystart.bots.results import Meaning, checks, is_power, readings, vouch
from daystart.rules import NOBODY
from daystart.rules.findings import Finding, side_found
from daystart.rules.mechanics import (
    FINDS,
    Effect,
    Trait,
    effect_of,
    has,
    in_setup,
    power_name,
    reading,
)
from daystart.rules.powers import passives_of
from daystart.rules.setup import Ability, Role, Setup

# The share of enemies among those who give a result, for it to count against a player or for them.
_GUILTY, _CLEAR = 0.65, 0.05


class SetupFacts:
    def __init__(self, setup: Setup, size: int) -> None:
        self.setup = setup
        self._deal = Guess(setup, size) if setup.options.closed else possible(setup, size)
        self.vouch = vouch(setup)
        self.no_votes = dict.fromkeys(range(NOBODY, size), 0)
        self.town: frozenset[str] = frozenset()
        self.powers: frozenset[str] = frozenset()
        self.finders: frozenset[str] = frozenset()
        self.mafia: tuple[str, ...] = ()
        self.checks: dict[str | None, list[Ability]] = {None: checks(setup, None)}
        self._learn(setup, setup.roles)
        roles = setup.roles.values()
        self.has_visitor = any(
            has(role, Trait.CONFIRMS) for role in roles if role.name in self.town
        )
        self.may_be_framed = not setup.options.closed and in_setup(setup, Trait.FRAMES)
        self.covers: list[str] = [
            r.name for r in roles if r.name in self.town and _is_hard_to_test(r)
        ]
        # Those of the Town who read as its enemies.
        self.misread: list[str] = [name for name in self.covers if setup.roles[name].appears]
        self._claims: dict[tuple[str, Effect], str] = {}
        fill = setup.roles[setup.deal.fill]
        self.plain_results = {reading(setup, a, fill, fill.side).name for a in self.checks[None]}
        self._seats_by_result = lru_cache(maxsize=256)(self._count_seats)
        self._shares: dict[tuple[str | None, str], float | None] = {}
        self._readings: dict[tuple[str | None, str], list[Finding]] = {}
        enemies = [role for role in roles if role.name in self.mafia] or [fill]
        self.enemy = min(enemies, key=lambda role: (bool(role.appears), len(role.abilities)))
        self.accusers: set[str] = set(filter(self._can_accuse, self.covers))

    def with_roles(self, setup: Setup) -> "SetupFacts":
        """For a view that names more roles. They sway nothing else: one may be the viewer's own."""
        more = copy(self)
        more._learn(setup, [name for name in setup.roles if name not in self.checks])
        more._shares, more._readings = self._shares.copy(), self._readings.copy()
        return more

    def fitting(self, seen: Iterable[str]) -> Fitting | Guess:
        return (
            self._deal if isinstance(self._deal, Guess) else self._deal.fitting(tuple(sorted(seen)))
        )

    def meaning(self, role: str | None, result: Finding) -> Meaning:
        """What a result says of its target's side, coming from this role or from an unnamed one."""
        share = self.enemy_share(role, result)
        if share is not None and not _CLEAR < share < _GUILTY:
            return "clear" if share <= _CLEAR else "guilty"
        return "clear" if role is None and result == side_found(self.setup.town) else "nothing"

    def enemy_share(self, role: str | None, result: Finding) -> float | None:
        """Of the undisguised players who give this result. None where nobody does."""
        if (role, result.name) not in self._shares:
            # By name alone: where a side and a role read alike, a typed claim cannot say which.
            counts = [self._seats_by_result(a).get(result.name, (0, 0)) for a in self.checks[role]]
            town, enemies = sum(n for n, _ in counts), sum(n for _, n in counts)
            self._shares[role, result.name] = (
                enemies / (town + enemies) if town or enemies else None
            )
        return self._shares[role, result.name]

    def could_read(self, setup: Setup, role: str | None, theirs: str, result: Finding) -> bool:
        """Whether a check by this role, or by an unnamed one, could say that of the other."""
        if (role, theirs) not in self._readings:
            found = [readings(setup, check, setup.roles[theirs]) for check in self.checks[role]]
            self._readings[role, theirs] = [one for some in found for one in some]
        return result in self._readings[role, theirs]

    def claim_for(self, role: Role, effect: Effect) -> str:
        """What a holder of this Town role claims, whose first result came from this effect.

        In a closed game that is the nearest standard role. The Mafia make up no modifiers, so to
        give one would prove a claim.
        """
        listed = self.setup.roles
        if role == listed.get(role.name):
            return role.name
        if (role.name, effect) not in self._claims:
            nearest = max(listed.values(), key=lambda other: self._likeness(role, effect, other))
            self._claims[role.name, effect] = nearest.name
        return self._claims[role.name, effect]

    def _likeness(self, role: Role, effect: Effect, other: Role) -> tuple[bool, ...]:
        mine = {power_name(ability) for ability in role.abilities}
        held = {passive.power for passive in passives_of(role)}
        claims_no_more = (
            other.name in self.town
            and all(
                power_name(a) in mine and not (a.uses or a.is_modified) for a in other.abilities
            )
            and all(passive.power in held and not passive.uses for passive in passives_of(other))
            and other.grouped <= role.grouped
            and not (other.backs_up or other.announced)
        )
        explains = effect in map(effect_of, other.abilities)
        shown = other.grouped, bool(other.abilities), bool(passives_of(other))
        return claims_no_more, explains, *shown

    def _can_accuse(self, name: str) -> bool:
        found = (reading(self.setup, a, self.enemy, self.enemy.side) for a in self.checks[name][:1])
        return any(self.meaning(name, result) == "guilty" for result in found)

    def _learn(self, setup: Setup, names: Iterable[str]) -> None:
        roles = [setup.roles[name] for name in names]
        self.town |= {role.name for role in roles if setup.kind_of(role.name) == "town"}
        self.mafia += tuple(role.name for role in roles if setup.kind_of(role.name) == "mafia")
        self.powers |= {role.name for role in roles if is_power(role)} - {setup.deal.fill}
        self.finders |= {role.name for role in roles if has(role, *FINDS)}
        self.checks = self.checks | {role.name: checks(setup, role.name) for role in roles}

    def _count_seats(self, ability: Ability) -> dict[str, list[float]]:
        """For each result, how many of the Town and of its enemies give it in a usual game."""
        counts: dict[str, list[float]] = defaultdict(lambda: [0, 0])
        for name, role in self.setup.roles.items():
            found = reading(self.setup, ability, role, role.side)
            counts[found.name][name not in self.town] += self._deal.mean.get(name) or 1e-6
        return counts


def _is_hard_to_test(role: Role) -> bool:
    """Whether an enemy may pass for it: neither the host nor a player need bear it out."""
    in_the_open = any(a.day and not effect_of(a).waits_for for a in role.abilities)
    shows = in_the_open or has(role, Trait.CONFIRMS, Trait.BEFRIENDS)
    return not (role.announced or role.has_group or shows)


# A setup cannot be hashed. Its facts hold on to it, so its id is not given to another.
_KEPT: dict[tuple[int, int], SetupFacts] = {}


def facts_of(setup: Setup, size: int) -> SetupFacts:
    public = setup.public
    if (facts := _KEPT.get((id(public), size))) is None:
        if len(_KEPT) >= 64:
            _KEPT.clear()
        facts = _KEPT[id(public), size] = SetupFacts(public, size)
    return facts if len(setup.roles) == len(public.roles) else facts.with_roles(setup)
