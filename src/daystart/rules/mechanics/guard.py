"""One kill on the target moves to the actor."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Layer, Stage, Trait


def _stand_guard(night: Night, action: Action) -> None:
    action.outcome = night.protection_refusal(action.target) or action.outcome


def _take_the_kill(night: Night, kill: Action, victim: int) -> bool:
    for guard in night.done(MECHANIC):
        if guard.target == victim and not guard.used_up and kill.guard is None:
            guard.used_up, kill.guard = True, guard.seat
            night.land(kill, guard.seat)
            return True
    return False


MECHANIC: Effect = Effect(
    steps={Stage.PROTECTIONS: _stand_guard},
    traits={Trait.PROTECTS},
    layer=Layer.GUARDS,
    defends=_take_the_kill,
)
