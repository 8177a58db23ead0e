"""The target dies, unless a protection or a vest stops it."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(steps={Stage.KILLS: Night.attack}, traits={Trait.KILLS}, may_be_shared=True)
