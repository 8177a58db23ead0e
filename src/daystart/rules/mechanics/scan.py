"""The actor learns whether the target acted, or anyone else acted on it."""

from daystart.rules.actions import Action, Night
from daystart.rules.findings import facts_found
from daystart.rules.hooks import Effect, Stage, Trait

_MOTION, _STILL = facts_found("motion"), facts_found("no motion")


def _scan(night: Night, action: Action) -> None:
    moved = night.seen_on(action) or any(seen.seat == action.target for seen in night.seen())
    night.report(action, _MOTION if moved else _STILL)


MECHANIC = Effect(
    steps={Stage.RESULTS: _scan}, traits={Trait.WATCHES}, findings=lambda *_: [_MOTION, _STILL]
)
