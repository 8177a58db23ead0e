"""Records a death, and finds the teams that leave the game."""

from daystart.rules.events import Died, Fate, Lapsed
from daystart.rules.state import State


def die(state: State, seat: int, fate: Fate, flips: bool = True) -> None:
    """With `flips`, the death shows as much as the setup says. Otherwise it shows nothing."""
    role, shown = state.seats[seat].role, flips and state.options.flips
    name, side = role.name if shown == "role" else "", role.side if shown == "side" else ""
    state.record(Died(state.phase.step, seat, name, fate, side))


def die_in_mid_phase(state: State, seat: int, fate: Fate) -> None:
    """As `die`, and the votes and orders by and on the seat lapse."""
    voters = tuple(voter for voter, choice in state.votes.items() if seat in (voter, choice))
    void = tuple(key for key, order in state.orders.items() if seat in (order.seat, *order.targets))
    # Everyone thinks again: asking only those who lost an order would point them out.
    unready = (seat,) if state.phase.kind == "pregame" else tuple(state.living)
    state.record(Lapsed(voters, void, unready))
    die(state, seat, fate)


def leavers(state: State) -> list[int]:
    """The living members of each team that has lost, and must leave the game."""
    hooks = state.hooks.team_leaves
    lost = [team for team in state.setup.teams if any(leaves(state, team) for leaves in hooks)]
    return [seat for seat in state.living if state.seats[seat].role.side in lost]
