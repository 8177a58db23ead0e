"""One kill on the target moves to the actor."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _guard(night: Night, action: NightAction) -> None:
    if night.meets(action.target, "macho"):
        action.outcome = "macho"
    else:
        night.guards += (action,)


EFFECT = Effect({Stage.PROTECTIONS: _guard}, frozenset({Trait.PROTECTS}))
