"""By day the actor names a player, who is killed if the actor is eliminated."""

from daystart.rules.effects.base import Effect, Night, NightAction, Stage, Trait


def _avenge(night: Night, action: NightAction) -> None:
    night.attack(action)


EFFECT = Effect({Stage.KILLS: _avenge}, frozenset({Trait.KILLS}), lasting=True)
