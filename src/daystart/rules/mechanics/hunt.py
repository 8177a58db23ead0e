"""At any time the actor names a player, who is killed when the actor dies, unless by a modkill."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(
    steps={Stage.KILLS: Night.attack},
    traits={Trait.KILLS},
    waits_for=("vote", "night", "day", "left"),
    any_time=True,
)
