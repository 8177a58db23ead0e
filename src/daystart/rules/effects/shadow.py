"""The actor learns what kinds of action the target took."""

from daystart.rules.effects.base import (
    Effect,
    Night,
    NightAction,
    Stage,
    Trait,
    every_kind,
    kinds_found,
)


def _follow(night: Night, action: NightAction) -> None:
    found = kinds_found(seen for seen in night.seen() if seen.seat == action.target)
    night.tell(action, action.seat, action.target, found)


EFFECT = Effect({Stage.RESULTS: _follow}, frozenset({Trait.WATCHES}), findings=every_kind)
