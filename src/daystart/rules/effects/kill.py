"""The target dies, unless a protection or a vest stops it."""

from daystart.rules.effects.base import Effect, Night, Stage, Trait

EFFECT = Effect({Stage.KILLS: Night.attack}, frozenset({Trait.KILLS}), may_be_shared=True)
