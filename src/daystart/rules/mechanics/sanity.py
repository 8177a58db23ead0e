"""An investigation of sides reads the opposite, or always the same. Its holder is not told."""

import re
from dataclasses import replace

from daystart.rules.findings import Finding, side_found
from daystart.rules.hooks import Mechanic
from daystart.rules.setup import Ability, Role, Setup

_GIVEAWAY = re.compile(r"\b(?:Insane|Naive|Paranoid) (?!Gun\b)")


def _misread(setup: Setup, ability: Ability, found: Finding) -> Finding:
    if ability.sanity == "sane" or found.kind != "side":
        return found
    town, enemy = (side_found(setup.sides[side].reads) for side in (setup.town, setup.enemy))
    opposite = enemy if found == town else town
    return {"insane": opposite, "naive": town, "paranoid": enemy}[ability.sanity]


def _is_held(role: Role) -> bool:
    is_unsound = any(ability.sanity != "sane" for ability in role.abilities)
    return is_unsound or bool(role.becomes and _is_held(role.becomes))


def _as_if_sane(role: Role) -> Role:
    if not _is_held(role):
        return role
    return replace(
        role,
        name=_GIVEAWAY.sub("", role.name),
        plain=role.plain and _GIVEAWAY.sub("", role.plain),
        like=role.like and _GIVEAWAY.sub("", role.like),
        abilities=tuple(replace(ability, sanity="sane") for ability in role.abilities),
        becomes=role.becomes and _as_if_sane(role.becomes),
    )


MECHANIC = Mechanic(held_by=_is_held, misreads=_misread, on_the_card=_as_if_sane)
