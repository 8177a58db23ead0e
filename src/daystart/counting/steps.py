"""What a day's count is fed. Voters and choices are seats, and a choice may also be NOBODY."""

from dataclasses import dataclass
from typing import NamedTuple

from daystart.counting.ballots import PostVotes
from daystart.counting.host_counts import HostCount
from daystart.question import Question


@dataclass(slots=True)
class PlayerPost:
    """A post that holds something like a vote."""

    post: int
    author: str
    voter: int | None  # None for an author without a seat
    votes: PostVotes
    next_count: HostCount | None = None  # the host's first word on this voter, if none came between
    late: bool = False  # first seen after later posts, so a newer vote of its author's outranks it
    for_host: str = ""  # why only the host can say whether it counts


class Cast(NamedTuple):
    """A vote whose meaning is known. Without a choice it is an unvote."""

    post: int
    voter: int
    choice: int | None


class HostVote(NamedTuple):
    """The host's word on a player's vote. It holds from after `post` until they vote again."""

    post: int
    voter: int
    choice: int | None


class DayDeath(NamedTuple):
    """A seat that is alive until `post`. Votes from that post on are cast among those left."""

    post: int
    seat: int


Step = PlayerPost | Cast | HostVote | DayDeath | HostCount | Question
