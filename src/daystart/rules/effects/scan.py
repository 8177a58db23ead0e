"""The actor learns whether the target acted, or anyone else acted on it."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait
from daystart.rules.findings import facts_found

_MOTION, _STILL = facts_found("motion"), facts_found("no motion")


def _scan(night: Night, action: NightAction) -> None:
    moved = night.seen_on(action) or any(seen.seat == action.target for seen in night.seen())
    night.tell(action, action.seat, action.target, _MOTION if moved else _STILL)


EFFECT = Effect(
    {Stage.RESULTS: _scan}, frozenset({Trait.WATCHES}), findings=lambda *_: [_MOTION, _STILL]
)
