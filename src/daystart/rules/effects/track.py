"""The actor learns whom the target visited."""

from collections.abc import Sequence

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait
from daystart.rules.findings import NOWHERE, Finding, seats_found
from daystart.rules.setup import Ability, Role, Setup


def _track(night: Night, action: NightAction) -> None:
    visited = [a.target for a in night.seen() if a.seat == action.target and a.is_visit]
    found = seats_found(visited, night.state.names) if visited else NOWHERE
    night.tell(action, action.seat, action.target, found)


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    return [*(seats_found([seat], names) for seat in range(len(names))), NOWHERE]


EFFECT = Effect({Stage.RESULTS: _track}, frozenset({Trait.WATCHES}), findings=_findings)
