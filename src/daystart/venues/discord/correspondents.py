"""Who has written to the bot, as the gateway tells it, so that quiet users cost no request."""

from collections.abc import Iterator
from contextlib import contextmanager


class Correspondents:
    """Users by id. Its sets are replaced whole, so that any thread can look at them."""

    def __init__(self) -> None:
        self.read_to: dict[str, int] = {}  # by user, the last message that a read gave
        self._listening = False
        self._quiet: frozenset[str] = frozenset()
        self._unread: frozenset[str] = frozenset()

    def listen(self, listening: bool) -> None:
        """The gateway came or went, so a message may have been missed."""
        self._listening, self._quiet = listening, frozenset()

    def saw(self, user: str) -> None:
        self._quiet -= {user}
        self._unread |= {user}

    def unread(self) -> frozenset[str]:
        return self._unread

    def is_quiet(self, user: str) -> bool:
        return user in self._quiet

    @contextmanager
    def reading(self, user: str) -> Iterator[None]:
        """Around a read of their messages. One that comes meanwhile counts as unread."""
        self._unread -= {user}
        if self._listening:
            self._quiet |= {user}
        try:
            yield
        except BaseException:
            self.saw(user)
            raise
