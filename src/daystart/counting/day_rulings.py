"""What the host has decided about a day, which the thread alone cannot tell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from daystart.counting.steps import DayDeath, HostVote
from daystart.rules.events import DayPowers


@dataclass(frozen=True)
class Rulings:
    first_post: int | None = None
    last_post: int | None = None
    posts: Mapping[int, int | None] = field(default_factory=dict)
    """By post, the choice that its author meant, or None for no vote."""
    set_votes: Sequence[HostVote] = ()
    deaths: Sequence[DayDeath] = ()
    day_number: int | None = None
    powers: DayPowers | None = None
    """Whose votes count otherwise. They decide the day, and no count shows them."""
    spared: Collection[int] = ()
    """If the vote falls on one of these seats, as on a pardoned player, nobody is eliminated."""

    def covers(self, post: int) -> bool:
        """Whether this post is one of the day's."""
        return (self.first_post or 0) <= post and (self.last_post is None or post <= self.last_post)
