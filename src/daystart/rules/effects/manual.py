"""An order in the player's own words. The host resolves it, with rulings."""

from daystart.rules.effects.base import Effect, Stage, Trait

EFFECT = Effect({Stage.RESULTS: lambda *_: None}, frozenset({Trait.BY_HAND}), takes_target=False)
