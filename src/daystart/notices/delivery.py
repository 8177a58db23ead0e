"""What the outbox hands to a sender, and how a sender says that it failed."""

from typing import Literal, NamedTuple

Route = Literal["mail", "webhook"]
TIMEOUT = 15  # seconds, for each step of a conversation


class Outgoing(NamedTuple):
    """A row of the outbox."""

    id: str
    address: str | None
    subject: str
    text: str
    link: str
    unsubscribe: str | None
    attempts: int


class Undelivered(Exception):
    """This message may pass later. `cause` is logged, so it is never in the receiver's words."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.wait = wait  # seconds, if the receiver asked for a rest


class Refused(Undelivered):
    """This message will never pass."""


class Unreachable(Undelivered):
    """No message would pass just now."""
