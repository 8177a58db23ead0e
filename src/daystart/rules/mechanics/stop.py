"""Every action on the target fails, but for another stop."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import Outcome
from daystart.rules.hooks import Effect, Layer, Stage, Trait


def _fails(stop: Action, action: Action) -> Outcome | None:
    is_stopped = stop.target in action.visited and action.is_stoppable
    return "stopped" if is_stopped and action.effect is not MECHANIC else None


def _defend(night: Night, kill: Action, victim: int) -> bool:
    """For a kill that has moved to a guard, or that nobody ordered. Others have failed already."""
    for stop in night.done(MECHANIC):
        if stop.target == victim:
            kill.outcome, kill.by = "stopped", (stop.seat,)
            return True
    return False


MECHANIC: Effect = Effect(
    steps={Stage.BLOCKS: Night.hinder},
    traits={Trait.STOPS},
    layer=Layer.STOPS,
    fails=_fails,
    defends=_defend,
)
