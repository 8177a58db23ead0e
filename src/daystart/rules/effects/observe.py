"""The actor learns what kinds of action others took on the target."""

from daystart.rules.effects.base import (
    Effect,
    Night,
    NightAction,
    Stage,
    Trait,
    every_kind,
    kinds_found,
)


def _observe(night: Night, action: NightAction) -> None:
    night.tell(action, action.seat, action.target, kinds_found(night.seen_on(action)))


EFFECT = Effect(
    {Stage.RESULTS: _observe}, frozenset({Trait.WATCHES, Trait.STAKES_OUT}), findings=every_kind
)
