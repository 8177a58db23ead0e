"""The actor learns what kinds of action others took on the target."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.investigations import every_kind, kinds_found


def _observe(night: Night, action: Action) -> None:
    night.report(action, kinds_found(night.seen_on(action)))


MECHANIC = Effect(
    steps={Stage.RESULTS: _observe}, traits={Trait.WATCHES, Trait.STAKES_OUT}, findings=every_kind
)
