"""One kill on the target fails, or with `stops = "all"` every one."""

from daystart.rules.effects.base import Effect, Night, Stage, Trait

EFFECT = Effect(
    {Stage.PROTECTIONS: Night.protect}, frozenset({Trait.PROTECTS}), may_target_self=True
)
