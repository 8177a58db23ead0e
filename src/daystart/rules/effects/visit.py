"""The target learns the actor's side."""

from collections.abc import Sequence

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait
from daystart.rules.findings import Finding, side_found
from daystart.rules.setup import Ability, Role, Setup


def _visit(night: Night, action: NightAction) -> None:
    side = night.state.seats[action.seat].role.side
    night.tell(action, action.target, action.seat, side_found(side))


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    return [side_found(role.side)]


EFFECT = Effect({Stage.RESULTS: _visit}, frozenset({Trait.CONFIRMS}), findings=_findings)
