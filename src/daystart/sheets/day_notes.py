"""What a day's lines say about its thread: where things happened, and how the host read them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from daystart.question import Question
from daystart.sheets.quoting import masked
from daystart.sheets.sheet_lines import Line, comment_on

POST = r"post #?([0-9]{1,9})"
_PLACE = re.compile(rf"(?:,? \(?(at|in|after) |,? \((?=post .*\))|, ){POST}\)?\.?$", re.IGNORECASE)
_VOTES_POST = re.compile(rf" # {POST}\b", re.IGNORECASE)


class DayStep(NamedTuple):
    """A player's vote, the host's word on one, or a death. Without a choice, it is no vote."""

    kind: Literal["vote", "ruling", "modkill"]
    post: int | None
    seat: int
    choice: int | None = None
    comment: str = ""
    line: str | None = None
    """For any other death by day, the line behind it as typed. A line's second death has ""."""


class SeatChange(NamedTuple):
    post: int | None
    leaver: str
    newcomer: str
    line: int


@dataclass
class DayNotes:
    first_post: int | None = None
    last_post: int | None = None
    read_to: int | None = None
    """The votes in `steps` are all that were cast up to this post."""
    steps: list[DayStep] = field(default_factory=list)
    meant: dict[int, int | None] = field(default_factory=dict)
    doubts: list[Question] = field(default_factory=list)
    """Each has only its post, author and text. Those that are `lasting` hold the day open."""
    handovers: list[SeatChange] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    """Where all of this stands on the sheet, apart from the handovers."""


def as_rulings(notes: DayNotes) -> DayNotes:
    """The notes as a count so far: a vote that was typed without a post is the host's word."""
    steps = [
        step._replace(kind="ruling") if step.kind == "vote" and step.post is None else step
        for step in notes.steps
    ]
    posts = [step.post for step in steps if step.kind == "vote" and step.post is not None]
    read_to = max(posts, default=None) if notes.read_to is None else notes.read_to
    return replace(notes, steps=steps, read_to=read_to)


def in_order(notes: DayNotes) -> list[tuple[int, DayStep]]:
    """Each step with its post, or else with the first one that the lines above it allow."""
    reached = notes.first_post or 0
    placed: list[tuple[int, DayStep]] = []
    for step in notes.steps:
        # A modkill comes before its post's vote, and so after the vote of the post reached.
        post = (
            reached + (step.kind == "modkill" and bool(placed)) if step.post is None else step.post
        )
        placed.append((post, step))
        reached = max(reached, post)
    return placed


def without_place(text: str) -> tuple[str, int | None]:
    """`Ann at post 35` as `Ann` and 35."""
    found = _PLACE.search(masked(text))
    return (text[: found.start()], int(found[2])) if found else (text, None)


def without_post(move: str) -> tuple[str, int | None]:
    """`Vic kills Gus at post 35` as the move and 35."""
    found = _PLACE.search(masked(move))
    return without_place(move) if found and not _is_after(found) else (move, None)


def post_of_vote(text: str) -> int | None:
    """The number in a comment such as `# post 12`."""
    found = _VOTES_POST.match(comment_on(text))
    return int(found[1]) if found else None


def in_post_order(lines: Sequence[Line], modkills: dict[Line, int]) -> list[Line]:
    """A day's lines, with each of these modkills moved to its post among the votes."""
    ordered = list(lines)
    posts = {line: modkills.get(line, _post_of(line)) for line in lines}
    for modkill, post in modkills.items():
        place = ordered.index(modkill)
        del ordered[place]
        known = [(n, at) for n, line in enumerate(ordered) if (at := posts[line]) is not None]
        earliest = max((n + 1 for n, at in known if at < post), default=0)
        later = (n for n, at in known if at >= post + (ordered[n] in modkills))
        ordered.insert(max(earliest, min(place, next(later, place))), modkill)
    return ordered


def _post_of(line: Line) -> int | None:
    post = post_of_vote(line.text)
    if post is None:
        found = _PLACE.search(masked(line.text).partition(" # ")[0].rstrip())
        return int(found[2]) if found and _is_after(found) else None
    return post


def _is_after(place: re.Match[str]) -> bool:
    return (place[1] or "").lower() == "after"
