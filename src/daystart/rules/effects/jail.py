"""A block, and a protection from every kill."""

from daystart.rules.effects.base import Effect, Night, Stage, Trait

EFFECT = Effect(
    {Stage.BLOCKS: Night.block, Stage.PROTECTIONS: Night.protect_from_all},
    frozenset({Trait.BLOCKS, Trait.PROTECTS}),
)
