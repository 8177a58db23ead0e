"""The target gets fruit, and is not told from whom."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait
from daystart.rules.findings import facts_found

_FRUIT = facts_found("fruit")


def _gift(night: Night, action: NightAction) -> None:
    night.tell(action, action.target, None, _FRUIT)


EFFECT = Effect({Stage.RESULTS: _gift}, frozenset({Trait.BEFRIENDS}), findings=lambda *_: [_FRUIT])
