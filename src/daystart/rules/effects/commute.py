"""Every action on the actor fails. Nothing can block it."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _commute(night: Night, action: NightAction) -> None:
    night.away += (action.seat,)


EFFECT = Effect({Stage.COMMUTING: _commute}, frozenset({Trait.HIDES}), takes_target=False)
