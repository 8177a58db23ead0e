"""Who has written to the bot, as the gateway tells it, so that quiet users cost no request."""

from collections.abc import Iterator
from contextlib import contextmanager


class Correspondents:
    """Users by id. Its sets are replaced whole, so that any thread can look at them."""

    def __init__(self) -> None:
        self.read_to: dict[str, int] = {}  # by user, the last message that a read gave
        self._listening = False
        self.quiet: frozenset[str] = frozenset()
        self.unread: frozenset[str] = frozenset()

    def listen(self, listening: bool) -> None:
        """The gateway came or went, so a message may have been missed."""
        self._listening, self.quiet = listening, frozenset()

    def saw(self, user: str) -> None:
        self.quiet -= {user}
        self.unread |= {user}

    @contextmanager
    def reading(self, user: str) -> Iterator[None]:
        """Around a read of their messages. One that comes meanwhile counts as unread."""
        self.unread -= {user}
        if self._listening:
            self.quiet |= {user}
        try:
            yield
        except BaseException:
            self.saw(user)
            raise
