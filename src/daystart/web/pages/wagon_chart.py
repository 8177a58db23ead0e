"""The lines of the chart that shows a day's wagons, post by post."""

from typing import NamedTuple

from daystart.hosting.reading.history import Day
from daystart.rules import Setup

WIDTH, HEIGHT = 440, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 428, 12, 196
_SHOWN = 6  # more lines than this cannot be told apart


class Wagon(NamedTuple):
    name: str
    peak: int
    last: int
    path: str


class WagonChart(NamedTuple):
    wagons: list[Wagon]
    left_out: int
    levels: list[tuple[int, float]]  # votes, and their height
    needed: float | None  # the height of a majority
    first_post: int
    last_post: int
    box: tuple[int, int, int, int] = (_LEFT, _RIGHT, WIDTH, HEIGHT)


def wagon_chart(day: Day, setup: Setup) -> WagonChart | None:
    if not day.ballots:
        return None
    names = {
        b.choice: b.choice_name or setup.words.nobody for b in day.ballots if b.choice is not None
    }
    peaks = {choice: max(b.wagons.get(choice, 0) for b in day.ballots) for choice in names}
    majority = setup.options.hammer or setup.options.deadline == "majority"
    top = max(*peaks.values(), day.needed if majority else 2)
    first, last = day.first_post, day.ballots[-1].post

    def x(post: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT - 14) * (post - first) / max(1, last - first), 1)

    def y(votes: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * votes / top, 1)

    wagons = []
    for place, choice in enumerate(sorted(peaks, key=lambda one: -peaks[one])[:_SHOWN]):
        # Lines of equal height lie side by side, so that none hides another.
        nudge, votes, path = 2.5 * place - 4, 0, ""
        for ballot in day.ballots:
            if (now := ballot.wagons.get(choice, 0)) != votes:
                path += f"H{x(ballot.post)}" if path else f"M{x(ballot.post)} {y(0)}"
                path += f"V{y(now) + nudge if now else y(0)}"
                votes = now
        wagons.append(Wagon(names[choice], peaks[choice], votes, f"{path}H{_RIGHT}"))
    levels = [(votes, y(votes)) for votes in range(0, top + 1, top // 8 + 1)]
    needed = y(day.needed) if majority else None
    return WagonChart(wagons, len(peaks) - len(wagons), levels, needed, first, last)
