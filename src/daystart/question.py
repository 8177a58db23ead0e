"""A doubt about a vote, as the counter, a game sheet and a game at a venue all keep it."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Question:
    """A vote that may have been meant. `choices` holds None for an unvote; empty is anyone."""

    post: int
    voter: int | None  # None for an author without a seat
    author: str
    text: str
    choices: tuple[int | None, ...]
    reason: str = ""  # why it is not counted; none for a vote whose name alone is unclear
    holds_back: bool = False  # the voter's standing vote cannot help a hammer meanwhile
    could_carry: set[int | None] = field(default_factory=set)
    """How the day could have ended by a hammer, had it counted."""
    lasting: bool = False  # it is asked whatever follows
    lapsed: bool = False  # its voter has moved on
    for_host: bool = False  # its voter cannot settle it, as when it may have come too late
    presumed: bool = False  # it is its one choice, unless the host says otherwise
    void_at: float | None = None  # in a live game, when its time for an answer runs out

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(choice for choice in self.choices if choice is not None)

    def allows(self, choice: int | None) -> bool:
        """Whether this is one of the things that it may have meant."""
        return not self.choices or choice in self.choices
