"""Votes, and how a day ends."""

from collections.abc import Iterable
from operator import countOf

from daystart.rules.deaths import die
from daystart.rules.events import Closing, DayEnded, DayPowers
from daystart.rules.hooks import PASSIVES
from daystart.rules.state import NOBODY, State


def day_refusal(state: State, seat: int) -> str | None:
    if refusal := state.idle_refusal(seat):
        return refusal
    if state.phase.kind != "day":
        return f"That is done by day, and it is {state.phase.name}."
    return None


def vote_refusal(state: State, seat: int, target: int, by_host: bool = False) -> str | None:
    if state.ending or seat not in state.alive or state.phase.kind != "day":
        return day_refusal(state, seat)
    options = state.options
    if seat in state.votes and not (options.change_votes or by_host):
        return f"{state.seats[seat].name} has voted already, and a vote cannot be changed."
    if target == seat and not options.self_votes:
        return "Players cannot vote for themselves."
    if target in state.alive:
        return None
    if target == NOBODY:
        return None if options.nobody_votes else "A vote must name a player in this game."
    return state.target_refusal(target)


def unvote_refusal(state: State, seat: int) -> str | None:
    if refusal := day_refusal(state, seat):
        return refusal
    return None if state.options.withdraw_votes else "A vote cannot be withdrawn in this game."


def wagons(votes: Iterable[tuple[int, int]]) -> list[tuple[int, list[int]]]:
    """Each choice with its voters: the largest first, then whichever reached its size first."""
    voters: dict[int, list[int]] = {}
    for voter, choice in votes:
        voters[choice] = [*voters.pop(choice, ()), voter]
    return sorted(voters.items(), key=lambda wagon: -len(wagon[1]))


def is_hammered(state: State, choice: int) -> bool:
    return countOf(_counted(state), choice) >= state.needed and state.hammers


def _counted(state: State) -> Iterable[int]:
    """Each vote's choice, as often as it counts, in the order cast."""
    powers = state.day_powers
    return _weighted(state, powers) if powers else state.votes.values()


def _weighted(state: State, powers: DayPowers) -> list[int]:
    weights = [(n, add) for n, kind in powers.held if (add := PASSIVES[kind].vote_weight)]
    counted: list[int] = []
    seen: set[int] = set()
    for voter, choice in state.votes.items():
        first_on = None if choice in seen else choice
        counted += [choice] * (1 + sum(add(holder, voter, first_on) for holder, add in weights))
        seen.add(choice)
    return counted


def leaders(state: State) -> list[int]:
    """The choices with the most votes, if those are enough, in the order that they got there."""
    found: list[int] = []
    sizes: dict[int, int] = {}
    most = state.needed if state.options.deadline == "majority" else 1
    for choice in _counted(state):
        size = sizes[choice] = sizes.get(choice, 0) + 1
        if size > most:
            found, most = [choice], size
        elif size == most:
            found.append(choice)
    return found


def carried(state: State) -> int | None:
    """The choice that would stand if the day ended now. A lot that is yet to be drawn is None."""
    ahead = leaders(state)
    if len(ahead) == 1 or (ahead and state.options.tie == "first"):
        return ahead[0]
    drawn = state.lots.get(None) if state.options.tie == "lot" else None
    return drawn if drawn in ahead else None


def spared(state: State) -> set[int]:
    """The seats whom today's vote cannot eliminate. If it falls on one, nobody goes."""
    seats = range(len(state.seats))
    return {seat for spares in state.hooks.spares for seat in seats if spares(state, seat)}


def end_day(state: State, how: Closing) -> int | None:
    """Record how the vote ended. Returns the seat that it eliminated, if any."""
    choice, step = carried(state), state.phase.step
    if state.hooks.spares and choice in spared(state):
        choice = None
    votes = tuple(state.votes.items())
    state.record(DayEnded(step, votes, tuple(state.living), state.needed, choice, how))
    if choice is None or choice == NOBODY:
        return None
    die(state, choice, "vote")
    return choice
