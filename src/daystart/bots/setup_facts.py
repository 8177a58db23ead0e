"""What follows from the public setup alone. It is worked out once for all of a setup's games."""

from functools import lru_cache
from threading import Lock

from cachetools import LRUCache, cached

from daystart.bots.line_ups import possible
from daystart.bots.results import Meaning, checks, is_power, vouch
from daystart.rules.effects import FINDS, Trait, has, reading
from daystart.rules.findings import Finding, side_found
from daystart.rules.setup import Setup


class SetupFacts:
    def __init__(self, setup: Setup, size: int) -> None:
        self.setup = setup
        self.line_ups = possible(setup, size)
        self.vouch = vouch(setup)
        roles = setup.roles
        self.town = {name for name in roles if setup.kind_of(name) == "town"}
        self.mafia = tuple(name for name in roles if setup.kind_of(name) == "mafia")
        self.powers = {name for name, role in roles.items() if is_power(role)}
        self.finders = {name for name, role in roles.items() if has(role, *FINDS)}
        self.has_visitor = any(has(roles[name], Trait.CONFIRMS) for name in self.town)
        # What an enemy may pass for: no role that the host or a partner would have to bear out.
        self.covers = [
            name
            for name, role in roles.items()
            if name in self.town
            and not (role.announced or role.grouped or has(role, Trait.CONFIRMS))
        ]
        self.checks = {name: checks(setup, name) for name in (None, *roles)}
        self.meaning = lru_cache(maxsize=1024)(self._meaning)

    def _meaning(self, role: str | None, result: Finding) -> Meaning:
        """What a result says of its target's side, coming from this role or from an unnamed one."""
        setup = self.setup
        # By name alone: where a side and a role read alike, a typed claim cannot say which it is.
        towns = {
            other.name in self.town
            for ability in self.checks[role]
            for other in setup.roles.values()
            if reading(setup, ability, other, other.side).name == result.name
        }
        if len(towns) == 1:
            return "clear" if True in towns else "guilty"
        return "clear" if role is None and result == side_found(setup.town) else "nothing"


# A setup cannot be hashed. Its facts hold on to it, so its id is not given to another.
@cached(LRUCache(maxsize=32), key=lambda setup, size: (id(setup), size), lock=Lock())
def facts_of(setup: Setup, size: int) -> SetupFacts:
    return SetupFacts(setup, size)
