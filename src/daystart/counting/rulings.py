"""What the host has decided about a day, which the thread alone cannot tell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from daystart.rules.events import DayPowers


class SetVote(NamedTuple):
    """The host's word on a player's vote. It holds from after `post` until they vote again."""

    post: int
    voter: int
    choice: int | None  # a seat, NOBODY, or None for no vote


class DayDeath(NamedTuple):
    """A seat that is alive until `post`. Votes from that post on are cast among those left."""

    post: int
    seat: int


@dataclass(frozen=True)
class Rulings:
    first_post: int | None = None
    last_post: int | None = None
    posts: Mapping[int, int | None] = field(default_factory=dict)
    """By post, the choice that its author meant, or None for no vote."""
    set_votes: Sequence[SetVote] = ()
    deaths: Sequence[DayDeath] = ()
    day_number: int | None = None
    powers: DayPowers | None = None
    """Whose votes count otherwise. They decide the day, and no count shows them."""
