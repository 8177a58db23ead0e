"""The words of one game. They follow from its public part, so a reading tells of no role."""

import re
from collections.abc import Iterable
from functools import cached_property

from daystart.narration import finding_text
from daystart.rules.findings import Finding
from daystart.rules.mechanics import FINDS, Trait, does, effect_of, has, reading
from daystart.rules.setup import Ability, Role, Setup
from daystart.statements.standard import known_role, role_claimed, standard_role
from daystart.user_text import fold

ANY_ROLE = "tracker"  # what the classifier hears for a role that it does not know
_MOST_LOOKED_UP = 200  # phrases that are tried as a role's name
_SCUM = (
    "scum",
    "maf(?:ia)?",
    "(?:were)?wolf",
    "impost[eo]r",
    "evil",
    "anti-?town",
    "bad guy",
    "killer",
)
_TOWN = "town", "townie", "towny", "villager", "crew(?:mate)?", "good guy", "pro-?town", "innocent"
# What people call an action, whatever the setup does.
_VERBS = {
    Trait.KILLS: "kill|nk|nightkill|shoot|hit|murder|off|take out|go for|go with|get rid of|target",
    Trait.BLOCKS: "block|roleblock|rb",
    Trait.PROTECTS: "protect|save|heal",
    Trait.READS: "check|investigate|cop|rolecop",
}


class Vocabulary:
    """It serves for one post."""

    def __init__(self, setup: Setup, findings: Iterable[Finding]) -> None:
        """`setup` is the public part, and `findings` are those that a player may claim."""
        self.setup = setup
        self.findings = {fold(finding_text(f)): f for f in findings if f.kind != "seats"}
        self.own_roles = {fold(name): name for name in setup.roles}
        self._looked_up: set[str] = set()

    def role(self, words: str) -> str | None:
        """The role that these words name. In CB, "the Cop" is the Mod and "VT" a User."""
        if own := self.own_roles.get(fold(words)):
            return own
        if re.fullmatch(f"(?:(?:{self.town}|{self.scum})s? ?)+", fold(words)):
            return None  # a side, though a role list would read "Town" as a plain Townie
        if words not in self._looked_up and len(self._looked_up) >= _MOST_LOOKED_UP:
            return None
        self._looked_up.add(words)
        standard = known_role(words)
        if standard is None or standard.name in self.setup.roles:
            return standard.name if standard else None
        if has(standard, Trait.BY_HAND):
            return standard.name
        alike = [
            name
            for name, role in self.setup.roles.items()
            if _work(role) == _work(standard)
            and (role.side == self.setup.town) == (standard.side == "Town")
            and standard_role(name) is None
        ]
        return alike[0] if len(alike) == 1 else standard.name

    def is_town(self, role: str) -> bool:
        held = self._held(role)
        return held is not None and held.side in (self.setup.town, "Town")

    def finds(self, role: str | None) -> bool:
        held = self._held(role)
        return held is not None and has(held, *FINDS, Trait.BY_HAND)

    def is_grouped(self, role: str | None) -> bool:
        held = self._held(role)
        return held is not None and held.grouped

    def verdict(self, role: str | None, *, guilty: bool) -> Finding | None:
        """What "guilty" or "innocent" stands for, from a player who claims this role."""
        setup, held = self.setup, self._held(role)
        own = held.abilities if held else ()
        usual = sorted(setup.abilities.values(), key=lambda ability: ability.reveals != "side")
        check = next((a for a in (*own, *usual) if does(a, Trait.READS)), None)
        kind = "mafia" if guilty else "town"
        fitting = [r for r in setup.roles.values() if setup.kind_of(r.name) == kind]
        if check is None or not fitting:
            return None
        plain = min(fitting, key=lambda r: (r.name != setup.deal.fill, _frills(r)))
        return reading(setup, check, plain, plain.side)

    @cached_property
    def scum(self) -> str:
        """A pattern for the words that call a player one of the Town's enemies."""
        return self._side_words(_SCUM, town=False)

    @cached_property
    def town(self) -> str:
        return self._side_words(_TOWN, town=True)

    def has_blame(self, text: str) -> bool:
        return bool(re.search(rf"\b(?:{self.scum}|sus|ly|lie|weird|odd|shady|fak)", text))

    @cached_property
    def stand_ins(self) -> dict[str, str]:
        """For each of the setup's own words, one that the classifier knows."""
        sides, own = {"town": "town", "mafia": "mafia", "solo": "mafia"}, self.setup.words
        found = {fold(own.eliminate): "eliminate", fold(own.killed): "killed"}
        for name, side in self.setup.sides.items():
            for word in (fold(name), fold(name).removesuffix("s"), fold(side.reads)):
                found[word] = sides.get(side.kind, ANY_ROLE)
        return found

    @cached_property
    def verbs(self) -> dict[str, Ability]:
        """Each night action, under a pattern for its names. The team's kill comes first."""
        abilities = [a for role in self.setup.roles.values() for a in role.abilities]
        found: dict[str, Ability] = {}
        for ability in sorted(abilities, key=lambda ability: not ability.team):
            usual = [words for trait, words in _VERBS.items() if does(ability, trait)]
            found.setdefault("|".join([re.escape(fold(ability.verb)), *usual]), ability)
        return found

    def _held(self, role: str | None) -> Role | None:
        return (self.setup.roles.get(role) or role_claimed(role)) if role else None

    def _side_words(self, usual: tuple[str, ...], *, town: bool) -> str:
        kinds = ("town",) if town else ("mafia", "solo")
        sides = [item for item in self.setup.sides.items() if item[1].kind in kinds]
        own = {re.escape(fold(word)) for name, side in sides for word in (name, side.reads)}
        return "|".join(sorted({*own, *usual}, key=lambda word: (-len(word), word)))


def _frills(role: Role) -> int:
    return sum(not a.team for a in role.abilities) + len(role.passives) + bool(role.appears)


def _work(role: Role) -> tuple[object, ...]:
    return (
        {(frozenset(effect_of(a).traits), a.uses) for a in role.abilities},
        role.passives,
        role.appears,
        role.vest,
        role.grouped,
        role.announced,
    )
