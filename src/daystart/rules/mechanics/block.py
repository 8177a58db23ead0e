"""Whatever the target tries tonight fails."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(steps={Stage.BLOCKS: Night.hinder}, traits={Trait.BLOCKS}, fails=Action.blocks)
