"""The holder knows the other Lovers of its group, and dies when one of them does."""

from itertools import permutations

from daystart.rules.actions import Night
from daystart.rules.events import StatusSet
from daystart.rules.hooks import PassiveMechanic, Trait
from daystart.rules.passives import working
from daystart.rules.state import Seat, State


def _pair_up(state: State) -> None:
    """A pairing is a status, so that it outlasts a change of the partner's role."""
    lovers = [seat for seat in state.living if "lover" in state.seats[seat].role.by_kind]
    for seat, other in permutations(lovers, 2):
        same_group = state.seats[seat].group == state.seats[other].group
        if same_group and other not in _partners(state.seats[seat]):
            state.record(StatusSet(state.phase.step, seat, "lover", other))


def _partners(seat: Seat) -> list[int]:
    return seat.tied_to("lover") if "lover" in seat.role.by_kind else []


def _die_of_grief(night: Night, dead: int) -> None:
    for number, seat in enumerate(night.state.seats):
        if dead in _partners(seat) and working(night.state, number, "lover"):
            night.doom(number, "lover", dead)


MECHANIC = PassiveMechanic(
    traits={Trait.GROUPED, Trait.BINDS},
    between_phases=_pair_up,
    introduces=_partners,
    on_death=_die_of_grief,
    endangers=lambda seats, seat: any(seat.has_rival_in(seats[n]) for n in _partners(seat)),
)
