"""Whatever the target tries tonight fails."""

from daystart.rules.effects.base import Effect, Night, Stage, Trait

EFFECT = Effect({Stage.BLOCKS: Night.block}, frozenset({Trait.BLOCKS}))
