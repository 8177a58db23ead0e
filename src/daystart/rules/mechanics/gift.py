"""The target gets fruit, and is not told from whom."""

from daystart.rules.actions import Action, Night
from daystart.rules.findings import facts_found
from daystart.rules.hooks import Effect, Stage, Trait

_FRUIT = facts_found("fruit")


def _gift(night: Night, action: Action) -> None:
    night.tell(action, action.target, None, _FRUIT)


MECHANIC = Effect(
    steps={Stage.RESULTS: _gift}, traits={Trait.BEFRIENDS}, findings=lambda *_: [_FRUIT]
)
