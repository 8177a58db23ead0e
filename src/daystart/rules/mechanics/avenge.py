"""By day the actor names a player, who is killed if the actor is eliminated."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(steps={Stage.KILLS: Night.attack}, traits={Trait.KILLS}, waits_for=("vote",))
