"""From dawn the two targets know each other, and each dies when the other does."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait


def _link(night: Night, action: Action) -> None:
    one, other = action.targets
    if one != other and night.dead.isdisjoint(action.targets):
        night.set_status(one, "matchmake", other)
        night.set_status(other, "matchmake", one)


def _die_of_grief(night: Night, dead: int) -> None:
    for seat in night.state.seats[dead].tied_to("matchmake"):
        night.doom(seat, "matchmake", dead)


MECHANIC = Effect(
    steps={Stage.RESULTS: _link},
    traits={Trait.BEFRIENDS, Trait.BINDS},
    targets=2,
    visits=2,
    introduces=lambda seat: seat.tied_to("matchmake"),
    on_death=_die_of_grief,
    endangers=lambda seats, seat: any(
        seat.has_rival_in(seats[n]) for n in seat.tied_to("matchmake")
    ),
)
