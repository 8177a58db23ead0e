"""Why a venue did not do what was asked. The words are for a host, and hold no credential."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from daystart import effort

P = ParamSpec("P")
T = TypeVar("T")


class VenueFailure(Exception):
    """`seconds` is how long to leave it before asking again."""

    seconds: float = 300

    def __init__(self, cause: str, seconds: float | None = None) -> None:
        super().__init__(cause)
        if seconds is not None:
            self.seconds = seconds


class Down(VenueFailure):
    """No usable answer came. A message may still have been taken: post it again to find out."""

    seconds = 30


class Wait(VenueFailure):
    """Nothing is wrong. The same call will get further after `seconds`."""


class LoginRefused(VenueFailure):
    # Boards lock an account after a few wrong tries, and Discord bans the address.
    seconds = 900


class PermissionMissing(VenueFailure):
    """The account may not do this, or cannot see the thread."""


class ThreadGone(PermissionMissing):
    """The thread was deleted, or moved to where the account cannot see it."""

    def __init__(self) -> None:
        super().__init__("The thread is gone. It was deleted, or moved out of sight.")


class OtherAddress(PermissionMissing):
    """The venue pointed outside its own address, which the operator has not allowed."""


class TextRefused(VenueFailure):
    """The message was not posted, and the same text will fare no better."""


class Unreachable(VenueFailure):
    """A private message was not sent, since someone cannot get it. They may put that right."""


class AwaitsModerator(VenueFailure):
    """The message is in the venue's queue. Do not post it again: its mark shows once approved."""


class AwaitsPasting(VenueFailure):
    """The venue has no account. The message's mark shows once the host has pasted it."""


def capped(what: str, read: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Read part of a venue's answer within the cap on a page. `what` names it for the host."""
    try:
        return effort.PAGE.run(read, *args, **kwargs)
    except effort.TooMuchWork:
        raise Down(f"{what} takes too much work to read. Ask a moderator to look.", 300) from None


def patiently(call: Callable[[], T], most: float, sleep: Callable[[float], None]) -> T:
    """Call again after each `Wait`, until `most` seconds would have gone by."""
    while True:
        try:
            return call()
        except Wait as wait:
            most -= wait.seconds
            if most < 0:
                raise
            sleep(wait.seconds)
