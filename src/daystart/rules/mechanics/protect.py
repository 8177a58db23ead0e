"""One kill on the target fails, or with `stops = "all"` every one."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Effect, Stage, Trait

MECHANIC = Effect(
    steps={Stage.PROTECTIONS: Night.protect}, traits={Trait.PROTECTS}, may_target_self=True
)
