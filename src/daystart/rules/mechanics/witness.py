"""The actor learns who else visited the target."""

from collections.abc import Sequence

from daystart.rules.actions import Action, Night
from daystart.rules.findings import Finding, facts_found, seats_found
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.setup import Ability, Role, Setup

_NO_VISITOR = facts_found("nobody")


def _watch(night: Night, action: Action) -> None:
    visitors = [visit.seat for visit in night.seen_on(action)]
    night.report(action, seats_found(visitors, night.state.names) if visitors else _NO_VISITOR)


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    return [*(seats_found([seat], names) for seat in range(len(names))), _NO_VISITOR]


MECHANIC = Effect(
    steps={Stage.RESULTS: _watch}, traits={Trait.WATCHES, Trait.STAKES_OUT}, findings=_findings
)
