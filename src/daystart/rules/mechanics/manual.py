"""An order in the player's own words. The host resolves it, with rulings."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(steps={Stage.RESULTS: Night.hold}, traits={Trait.BY_HAND}, targets=0)
