"""The target learns the actor's side."""

from daystart.rules.actions import Action, Night
from daystart.rules.findings import side_found
from daystart.rules.hooks import Effect, Stage, Trait


def _visit(night: Night, action: Action) -> None:
    side = night.state.seats[action.seat].role.side
    night.tell(action, action.target, action.seat, side_found(side))


MECHANIC = Effect(
    steps={Stage.RESULTS: _visit},
    traits={Trait.CONFIRMS},
    findings=lambda setup, role, *_: [side_found(role.side)],
)
