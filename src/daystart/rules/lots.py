"""What is drawn by lot: a compulsory order, a peek, a tied day.

A lot follows from the secret seed and the position, so the order of the moves cannot sway it.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from daystart.rules import day, orders
from daystart.rules.deal import seeded_dice
from daystart.rules.events import Drew, Learned
from daystart.rules.findings import side_found
from daystart.rules.hooks import Trait
from daystart.rules.powers import does, is_by_day, reading
from daystart.rules.state import State

_T = TypeVar("_T")


def _draw(state: State, purpose: str, among: Sequence[_T]) -> _T:
    dealt = state.dealt
    # Without a seed, only the deal sets one game apart from the next.
    secret = () if dealt.seed else dealt.roles
    position = [*dealt.names, *secret, str(state.living), state.phase.name, purpose]
    return among[seeded_dice(dealt.seed or "", position)(len(among))]


def owed_orders(state: State) -> Iterator[tuple[int, str, tuple[int, ...]]]:
    """The orders that must be given as the phase closes. Give each before asking for the next."""
    phase = state.phase
    for seat in state.living.copy():
        usable = [
            ability.verb
            for ability in state.seats[seat].role.abilities
            if ability.compulsive and is_by_day(ability) == (phase.kind == "day")
            if not does(ability, Trait.BY_HAND)
        ]
        while state.phase == phase and (owed := [v for v in usable if _is_owed(state, seat, v)]):
            verb = _draw(state, f"action of {seat}", owed)
            usable.remove(verb)
            yield seat, verb, _draw(state, f"{verb} by {seat}", orders.aims_now(state, seat, verb))
    if state.options.compulsory_kill and phase.kind == "night":
        for team in state.setup.teams:
            yield from _owed_kill(state, team)


def _is_owed(state: State, seat: int, verb: str) -> bool:
    if not orders.targets_now(state, seat, verb) or (seat, verb) in {*state.orders, *state.lasting}:
        return False
    # A lot never displaces an order that somebody chose.
    return not orders.replaced_by(state, seat, verb, orders.team_told(state, seat, verb))


def _owed_kill(state: State, team: str) -> Iterator[tuple[int, str, tuple[int, ...]]]:
    able = [
        (seat, ability.verb)
        for seat in state.factions[team]
        for ability in state.seats[seat].role.abilities
        if ability.team and orders.targets_now(state, seat, ability.verb)
    ]
    if able and not any(order in state.orders for order in able):
        idle = [(seat, verb) for seat, verb in able if _is_owed(state, seat, verb)]
        seat, verb = _draw(state, f"killer of {team}", idle or able)
        yield seat, verb, _draw(state, f"kill of {team}", orders.aims_now(state, seat, verb))


def peekable(state: State, seat: int) -> list[int]:
    """Whom the seat's peek could show: others of the Town who read so. Only a Cop has one."""
    setup, role = state.setup, state.seats[seat].role
    town = side_found(setup.sides[setup.town].reads)
    is_cop = any(
        does(ability, Trait.READS)
        and not ability.kit
        and reading(setup, ability, role, setup.town) == town
        for ability in role.abilities
    )
    if not (
        is_cop and state.options.peek and state.phase.kind == "pregame" and seat in state.alive
    ):
        return []
    others = ((n, state.seats[n]) for n in state.living if n != seat)
    return [n for n, other in others if other.role.side == other.appears == setup.town]


def candidates(state: State, seat: int | None) -> list[int]:
    """What a lot is among: the seat's peek, or with no seat the day's tie."""
    if seat is not None:
        return peekable(state, seat)
    tied = day.leaders(state) if state.options.tie == "lot" else []
    return sorted(tied) if len(tied) > 1 else []


def draw_the_rest(state: State) -> None:
    """As a phase closes: each lot that the host has not drawn."""
    for seat in (None, *state.living) if state.options.peek else (None,):
        among = candidates(state, seat)
        if among and state.lots.get(seat) not in among:
            state.record(Drew(seat, _draw(state, f"lot of {seat}", among)))


def show_peeks(state: State) -> None:
    town = side_found(state.setup.sides[state.setup.town].reads)
    for seat in state.living:
        if state.lots.get(seat) in peekable(state, seat):
            state.record(Learned(seat, 0, "", "", state.lots[seat], town))
