"""What abilities do. Each module here but `base` is one effect, named as setup files name it.

Nothing else knows an effect by name, but for its wording: ask for its traits.
"""

from importlib import import_module
from pkgutil import iter_modules

from daystart.rules.effects.base import (
    ACTION_KINDS,
    FINDS,
    STAYED_HOME,
    Effect,
    Night,
    NightAction,
    Protection,
    Stage,
    Trait,
    is_sides_kill,
)
from daystart.rules.events import Learned
from daystart.rules.findings import Finding
from daystart.rules.setup import Ability, Role, Setup

__all__ = [
    "ACTION_KINDS",
    "EFFECTS",
    "FINDS",
    "NO_EFFECT",
    "STAYED_HOME",
    "Effect",
    "Night",
    "NightAction",
    "Protection",
    "Stage",
    "Trait",
    "does",
    "effect_of",
    "effect_refusal",
    "has",
    "in_night_order",
    "in_setup",
    "is_by_day",
    "is_sides_kill",
    "power_name",
    "reading",
]

EFFECTS: dict[str, Effect] = {
    module.name: import_module(f"{__name__}.{module.name}").EFFECT
    for module in iter_modules(__path__)
    if module.name != "base"
}
# Behind a result or a kill that no ability gave.
NO_EFFECT = Effect({}, frozenset())


def effect_of(source: Ability | Learned) -> Effect:
    try:
        return EFFECTS[source.effect]
    except KeyError:
        if source.effect:
            raise
        return NO_EFFECT


def power_name(ability: Ability) -> str:
    """The same for all abilities that do the same, whatever their verbs and modifiers."""
    return ability.effect if ability.reveals == "side" else f"{ability.effect} {ability.reveals}"


def is_by_day(ability: Ability) -> bool:
    return ability.day or effect_of(ability).lasting


def effect_refusal(ability: Ability) -> str | None:
    """Why a setup file's ability has no effect that we know."""
    *rest, last = map(repr, EFFECTS)
    return None if ability.effect in EFFECTS else f"This must be {', '.join(rest)} or {last}."


def in_night_order(ability: Ability) -> tuple[Stage, str]:
    """A key to sort by, which keeps like actions together."""
    return effect_of(ability).stage, ability.effect


def does(source: Ability | Learned, *traits: Trait) -> bool:
    """Whether the effect behind an ability or a result has any of these traits."""
    return not effect_of(source).traits.isdisjoint(traits)


def has(role: Role, *traits: Trait) -> bool:
    return any(does(ability, *traits) for ability in role.abilities)


def in_setup(setup: Setup, *traits: Trait) -> bool:
    return any(does(ability, *traits) for ability in setup.abilities.values())


def reading(setup: Setup, ability: Ability, role: Role, appears: str) -> Finding:
    """What an ability that READS finds in a role which appears to be on that side."""
    read = effect_of(ability).reading
    if read is None:
        raise TypeError(f"{ability.verb} reads nothing")
    return read(setup, ability, role, appears)
