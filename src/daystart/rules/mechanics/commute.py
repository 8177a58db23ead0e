"""Every action on the actor fails. Nothing can block it."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import Outcome
from daystart.rules.hooks import Effect, Layer, Stage, Trait


def _away(night: Night, action: Action, seat: int) -> Outcome | None:
    return "away" if any(commute.seat == seat for commute in night.done(MECHANIC)) else None


def _defend(night: Night, kill: Action, victim: int) -> bool:
    kill.outcome = _away(night, kill, victim) or kill.outcome
    return kill.outcome == "away"


MECHANIC: Effect = Effect(
    steps={Stage.COMMUTING: Night.hold},
    traits={Trait.HIDES},
    targets=0,
    layer=Layer.REACH,
    fails_at=_away,
    defends=_defend,
)
