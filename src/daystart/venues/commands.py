"""What a game answers when a player uses a command, on a venue that vouches for its users."""

from dataclasses import dataclass
from typing import Literal, Protocol

from daystart.narration.doc import Doc


@dataclass(frozen=True, slots=True)
class Caller:
    """Find the seat by `account` alone. A name can be changed, and then taken by another."""

    venue: str
    account: str
    author: str
    # Where it was typed, or None in a direct message. A locked channel takes no commands, so a
    # night order comes from elsewhere.
    thread: str | None
    id: int  # of this one use; it sorts among the ids of posts
    at: float
    game: str | None = None  # as typed by a player who is in several


class Commands(Protocol):
    """Only the caller sees a reply. A `BadInput` is shown to them as the reply."""

    def vote(self, caller: Caller, target: str | None) -> Doc:
        """None unvotes. The game must announce the vote, since nobody else saw it."""

    def count(self, caller: Caller) -> Doc: ...

    def role(self, caller: Caller) -> Doc: ...

    def act(self, caller: Caller, action: str, target: str | None) -> Doc: ...

    def suggest(
        self, caller: Caller, field: Literal["vote", "action", "target"], action: str | None
    ) -> list[str]:
        """What the caller may choose now. A `target` is for the `action` typed so far."""
