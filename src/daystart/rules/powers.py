"""What an ability or a role can do, asked by traits and never by a mechanic's name.

A power is what makes two roles the same to a Backup or an Enabler, whatever their modifiers.
"""

from dataclasses import replace

from daystart.rules.events import Learned
from daystart.rules.findings import Finding
from daystart.rules.hooks import EFFECTS, PASSIVES, Effect, Stage, Trait
from daystart.rules.setup import Ability, Passive, Role, Setup

KIT = "kit"
GROUP = "group"
BACKUP = "backup"
# Behind a result that no ability gave.
NO_EFFECT = Effect(steps={})


def effect_of(source: Ability | Learned) -> Effect:
    return EFFECTS[source.effect] if source.effect else NO_EFFECT


def does(source: Ability | Learned, *traits: Trait) -> bool:
    """Whether the effect behind an ability or a result has any of these traits."""
    return not effect_of(source).traits.isdisjoint(traits)


def has(role: Role, *traits: Trait) -> bool:
    """Whether an ability or a passive of the role has any of these traits."""
    for ability in role.abilities:
        if not EFFECTS[ability.effect].traits.isdisjoint(traits):
            return True
    return bool(role.passives) and role.has_passive(*traits)


def in_setup(setup: Setup, *traits: Trait) -> bool:
    return any(has(role, *traits) for role in setup.roles.values())


def is_by_day(ability: Ability) -> bool:
    return ability.day or bool(EFFECTS[ability.effect].waits_for)


def is_any_time(ability: Ability) -> bool:
    """Whether its order may be given in any phase. It is then no part of a night's actions."""
    return EFFECTS[ability.effect].any_time


def in_night_order(ability: Ability) -> tuple[Stage, str]:
    """A key to sort by, which keeps like actions together."""
    return effect_of(ability).stage, ability.effect


def reading(setup: Setup, ability: Ability, role: Role, appears: str) -> Finding:
    """What an ability that READS finds in a role which appears to be on that side."""
    read = effect_of(ability).reading
    if read is None:
        raise TypeError(f"{ability.verb} reads nothing")
    return read(setup, ability, role, appears)


def passives_of(role: Role) -> list[Passive]:
    """The role's passives, with those that its own keys stand for."""
    keyed = (mechanic.from_keys(role) for mechanic in PASSIVES.values() if mechanic.from_keys)
    return [*filter(None, keyed), *role.passives]


def with_passive(role: Role, passive: Passive) -> Role:
    """The role with one more passive: in a key of its own, where one says as much."""
    keyed = replace(role, vest=1), replace(role, appears=passive.of), replace(role, announced=True)
    listed = replace(role, passives=(*role.passives, passive))
    return next((one for one in keyed if passive in passives_of(one)), listed)


def is_sides_kill(setup: Setup, role: Role, ability: Ability) -> bool:
    """Whether it is the kill that comes with a team, or with being a lone killer."""
    is_first = ability is role.abilities[0] and effect_of(ability).may_be_shared and not ability.kit
    return ability.team or (is_first and setup.sides[role.side].kind == "solo")


def power_name(ability: Ability) -> str:
    """The same for all abilities that do the same, whatever their verbs and modifiers."""
    return ability.effect if ability.reveals == "side" else f"{ability.effect} {ability.reveals}"


def power_of(setup: Setup, role: Role, ability: Ability) -> str | None:
    """None for the kill that comes with a side."""
    if is_sides_kill(setup, role, ability):
        return None
    return KIT if ability.kit else power_name(ability)


def powers_of(setup: Setup, role: Role) -> set[str]:
    """Empty for a plain role."""
    found = {power_of(setup, role, ability) for ability in role.abilities}
    found |= {passive.power for passive in passives_of(role)}
    found |= {GROUP if role.grouped else None, BACKUP if role.backs_up else None}
    return {power for power in found if power}
