"""The actor learns who else visited the target."""

from collections.abc import Sequence

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait
from daystart.rules.findings import Finding, facts_found, seats_found
from daystart.rules.setup import Ability, Role, Setup

_NO_VISITOR = facts_found("nobody")


def _watch(night: Night, action: NightAction) -> None:
    visitors = [visit.seat for visit in night.seen_on(action)]
    found = seats_found(visitors, night.state.names) if visitors else _NO_VISITOR
    night.tell(action, action.seat, action.target, found)


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    return [*(seats_found([seat], names) for seat in range(len(names))), _NO_VISITOR]


EFFECT = Effect(
    {Stage.RESULTS: _watch}, frozenset({Trait.WATCHES, Trait.STAKES_OUT}), findings=_findings
)
