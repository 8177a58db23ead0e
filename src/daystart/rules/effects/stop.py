"""Every other action on the target fails."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _stop(night: Night, action: NightAction) -> None:
    night.stops += (action,)


EFFECT = Effect({Stage.BLOCKS: _stop}, frozenset({Trait.STOPS}))
