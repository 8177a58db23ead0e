"""A Town target other than a Mason is a plain member of the actor's side from the next phase."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import RoleChanged
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.setup import VANILLA, Role
from daystart.rules.state import State


def _convert(night: Night, action: Action) -> None:
    me, target = night.state.seats[action.seat], night.state.seats[action.target]
    if target.kind == "town" != me.kind and not target.role.grouped:
        night.set_status(action.target, "convert", action.seat)
    else:
        action.outcome = "unconverted"


def _change_sides(state: State) -> None:
    for status in state.statuses("convert"):
        seat = state.seats[status.seat]
        if status.step == state.phase.step and seat.alive and seat.kind == "town":
            side = state.seats[status.other].role.side
            name = "Cultist" if side == "Cult" else f"{side} Cultist"
            role = state.setup.roles.get(name) or Role(name, side, plain=VANILLA)
            state.record(RoleChanged(status.seat, name, card=role))


MECHANIC = Effect(
    steps={Stage.RESULTS: _convert}, traits={Trait.CONVERTS}, as_phase_closes=_change_sides
)
