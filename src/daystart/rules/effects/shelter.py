"""Every kill on the actor fails, but the actor dies with the target."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _hide(night: Night, action: NightAction) -> None:
    night.hides += (action,)


EFFECT = Effect({Stage.PROTECTIONS: _hide}, frozenset({Trait.HIDES}))
