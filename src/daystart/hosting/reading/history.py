"""The votes of the past, from the public part of the log."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from daystart.hosting.game.rooms import Room
from daystart.hosting.reading.site_view import vote_posts
from daystart.rules import Game, View, events, view
from daystart.service.refusals import NotFound


class PastVote(NamedTuple):
    post: int
    voter: str
    choice: int | None  # None is an unvote
    choice_name: str | None  # None for an unvote and for nobody
    wagons: dict[int, int]  # the votes on each choice after it


@dataclass
class Day:
    name: str
    first_post: int
    needed: int
    ballots: list[PastVote] = field(default_factory=list)
    end: events.DayEnded | None = None


class PastCount(NamedTuple):
    view: View
    posts: dict[int, int]


def days(room: Room) -> list[Day]:
    found: list[Day] = []
    game = Game(room.setup)
    for post, event in zip(room.event_posts, room.game.log if room.game else (), strict=True):
        game.record(event)
        if isinstance(event, events.PhaseBegan) and game.phase.kind == "day":
            found.append(Day(game.phase.name, post, game.needed))
        elif isinstance(event, events.DayEnded):
            found[-1].end, found[-1].needed = event, event.needed
        elif isinstance(event, (events.Voted, events.Unvoted)):
            choice = game.votes.get(event.seat)
            name = game.names[choice] if choice is not None and choice >= 0 else None
            wagons = dict(Counter(game.votes.values()))
            found[-1].ballots.append(PastVote(post, game.names[event.seat], choice, name, wagons))
    return found


def count_at(room: Room, post: int) -> PastCount:
    """The public view just after a post of the thread."""
    if not 1 <= post <= room.last_post():
        raise NotFound("There is no such post.")
    known = bisect_right(room.event_posts, post)
    if room.game is None or not known:
        raise NotFound("The game had not started at that post.")
    game = Game.rebuild(room.setup, room.game.log[:known])
    return PastCount(view(game, None), vote_posts(game, room.event_posts))
