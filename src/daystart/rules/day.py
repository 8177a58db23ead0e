"""Votes, and how a day ends."""

from collections.abc import Iterable

from daystart.rules.events import Closing, DayEnded, Died
from daystart.rules.state import NOBODY, State


def day_refusal(state: State, seat: int) -> str | None:
    if refusal := state.idle_refusal(seat):
        return refusal
    if state.phase.kind != "day":
        return f"That is done by day, and it is {state.phase.name}."
    return None


def vote_refusal(state: State, seat: int, target: int) -> str | None:
    if state.ending or seat not in state.alive or state.phase.kind != "day":
        return day_refusal(state, seat)
    options = state.options
    if seat in state.votes and not options.change_votes:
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
        wagon = voters.pop(choice, [])
        wagon.append(voter)
        voters[choice] = wagon
    return sorted(voters.items(), key=lambda wagon: -len(wagon[1]))


def is_hammered(state: State, choice: int) -> bool:
    return state.options.hammer and list(state.votes.values()).count(choice) >= state.needed


def carried(state: State) -> int | None:
    """The choice that would stand if the day ended now."""
    sizes: dict[int, int] = {}
    leader, most, tied = None, 0, False
    for choice in state.votes.values():
        size = sizes[choice] = sizes.get(choice, 0) + 1
        if size > most:
            leader, most, tied = choice, size, False
        elif size == most:
            tied = True
    if state.options.deadline == "majority":
        return leader if most >= state.needed else None
    return None if tied and state.options.tie == "nobody" else leader


def end_day(state: State, how: Closing) -> None:
    choice, step = carried(state), state.phase.step
    votes = tuple(state.votes.items())
    state.record(DayEnded(step, votes, tuple(state.living), state.needed, choice, how))
    if choice is not None and choice != NOBODY:
        state.record(Died(step, choice, state.seats[choice].role.name, "vote"))
