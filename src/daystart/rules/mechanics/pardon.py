"""If the vote would eliminate the target today, it eliminates nobody."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.state import State


def _pardon(night: Night, action: Action) -> None:
    night.set_status(action.target, "pardon", action.seat)


def _spares(state: State, seat: int) -> bool:
    # One that is given at night holds for the day that follows.
    return any(p.seat == seat and p.step >= state.phase.step - 1 for p in state.statuses("pardon"))


MECHANIC = Effect(steps={Stage.RESULTS: _pardon}, traits={Trait.PARDONS}, spares=_spares)
