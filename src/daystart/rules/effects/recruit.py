"""The target joins the actor's chat from the next phase."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _recruit(night: Night, action: NightAction) -> None:
    night.recruits += (action,)


EFFECT = Effect({Stage.RESULTS: _recruit}, frozenset({Trait.BEFRIENDS}), gathers=True)
