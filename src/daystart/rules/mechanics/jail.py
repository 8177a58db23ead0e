"""A block, and a protection from every kill."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(
    steps={Stage.BLOCKS: Night.hinder, Stage.PROTECTIONS: Night.protect_from_all},
    traits={Trait.BLOCKS, Trait.PROTECTS},
    fails=Action.blocks,
)
