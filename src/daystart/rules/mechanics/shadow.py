"""The actor learns what kinds of action the target took."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.investigations import every_kind, kinds_found


def _follow(night: Night, action: Action) -> None:
    night.report(action, kinds_found(seen for seen in night.seen() if seen.seat == action.target))


MECHANIC = Effect(steps={Stage.RESULTS: _follow}, traits={Trait.WATCHES}, findings=every_kind)
