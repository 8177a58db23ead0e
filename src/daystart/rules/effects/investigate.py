"""The actor learns the target's side or role, as the ability's `reveals` says."""

from collections.abc import Sequence

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait
from daystart.rules.findings import Finding, role_found, side_found
from daystart.rules.setup import Ability, Role, Setup


def _reading(setup: Setup, ability: Ability, role: Role, appears: str) -> Finding:
    if ability.reveals == "side":
        return side_found(setup.sides[appears].reads)
    return role_found(role.name if ability.reveals == "role" else role.plain_name)


def _investigate(night: Night, action: NightAction) -> None:
    target = night.state.seats[action.target]
    appears = night.appears(action.target) if action.ability.reveals == "side" else ""
    found = _reading(night.state.setup, action.ability, target.role, appears)
    night.tell(action, action.seat, action.target, found)


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    return [_reading(setup, ability, other, other.appears_as()) for other in setup.roles.values()]


EFFECT = Effect(
    {Stage.RESULTS: _investigate}, frozenset({Trait.READS}), findings=_findings, reading=_reading
)
