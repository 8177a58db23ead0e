"""What the solver understands of a setup. It refuses the rest, since its answer must be exact."""

from dataclasses import MISSING, fields
from functools import cache
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.rules.mechanics import FINDS, Action, Effect, Night, Stage, Trait, effect_of
from daystart.rules.setup import Ability, Role, Setup

_STEPS = {
    (Stage.BLOCKS, Night.hinder),
    (Stage.PROTECTIONS, Night.protect),
    (Stage.PROTECTIONS, Night.protect_from_all),
    (Stage.KILLS, Night.attack),
}
_ABILITY_KEYS = {"verb", "effect", "uses", "self_uses", "team", "stops", "reveals", "sanity"}
_ROLE_KEYS = {"name", "side", "abilities", "vest", "choices", "default_choice"}
# What a player knows changes nothing when every target is picked at random.
_ROLE_KEYS |= {"appears", "plain", "announced", "grouped", "like", "flavour", "note"}
_ONLY_INFORMS = {*FINDS, Trait.CONFIRMS, Trait.STAKES_OUT, Trait.BEFRIENDS}


class Impact(NamedTuple):
    """What an effect does to who lives."""

    blocks: bool
    protects: bool
    stops_all: bool
    kills: bool


def impact(ability: Ability) -> Impact:
    return _impact(effect_of(ability))


def is_felt(ability: Ability) -> bool:
    return any(impact(ability))


@cache
def _impact(effect: Effect) -> Impact:
    steps = set(effect.steps.values())
    stops_all = Night.protect_from_all in steps
    protects = stops_all or Night.protect in steps
    return Impact(effect.fails is Action.blocks, protects, stops_all, Night.attack in steps)


def refuse_unmodelled(setup: Setup) -> None:
    if len(setup.teams) > 1:
        raise _refusal("a second team")
    if setup.options.nightless:
        raise _refusal("a game without nights")
    for role in setup.roles.values():
        if _sets_other_keys(role, _ROLE_KEYS) or not all(map(_is_modelled, role.abilities)):
            raise _refusal(f"the role {role.name}")


def _is_modelled(ability: Ability) -> bool:
    effect = effect_of(ability)
    if _sets_other_keys(ability, _ABILITY_KEYS) or effect.targets != 1 or effect.waits_for:
        return False
    if not is_felt(ability):
        return (
            effect.stage == Stage.RESULTS and bool(effect.traits) and effect.traits <= _ONLY_INFORMS
        )
    kills_and_more = impact(ability).kills and (len(effect.steps) > 1 or effect.lands)
    return _STEPS.issuperset(effect.steps.items()) and not kills_and_more


def _sets_other_keys(table: Role | Ability, known: set[str]) -> bool:
    return any(
        getattr(table, key.name)
        != (key.default if key.default_factory is MISSING else key.default_factory())
        for key in fields(table)
        if key.name not in known
    )


def _refusal(what: str) -> BadInput:
    return BadInput(
        f"The solver does not model {what}. "
        "Use simulate with the random policy: it estimates the same chances."
    )
