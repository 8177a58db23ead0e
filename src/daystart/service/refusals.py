"""Refusals other than bad input and illegal moves. Each changes nothing."""

from daystart.errors import BadInput


class NotSignedIn(BadInput):
    pass


class Forbidden(BadInput):
    """Not for this person."""


class NotFound(BadInput):
    pass


class NotNow(BadInput):
    """Not as things stand."""


class TooMany(BadInput):
    def __init__(self, cause: str, wait: int) -> None:
        super().__init__(cause)
        self.wait = wait  # seconds
