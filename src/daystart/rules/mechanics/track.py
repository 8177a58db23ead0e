"""The actor learns whom the target visited."""

from collections.abc import Sequence

from daystart.rules.actions import Action, Night
from daystart.rules.findings import NOWHERE, Finding, seats_found
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.setup import Ability, Role, Setup


def _track(night: Night, action: Action) -> None:
    visited = [seat for a in night.seen() if a.seat == action.target for seat in a.visited]
    night.report(action, seats_found(visited, night.state.names) if visited else NOWHERE)


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    return [*(seats_found([seat], names) for seat in range(len(names))), NOWHERE]


MECHANIC = Effect(steps={Stage.RESULTS: _track}, traits={Trait.WATCHES}, findings=_findings)
