"""Tonight the target's side reads as that of the Town's enemies."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _frame(night: Night, action: NightAction) -> None:
    night.framed += (action.target,)


EFFECT = Effect({Stage.PROTECTIONS: _frame}, frozenset({Trait.FRAMES}))
