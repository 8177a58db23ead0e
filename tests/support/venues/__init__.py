"""Stand-ins for each kind of venue, on a clock that the test moves.

Each has the same handles. A player: `say`, `edit`, `delete`, `rename`, and `bold` for the venue's
markup. A moderator: `locked`, `remove_thread`, and on a forum `approve`, `hide` and `restore`.
The venue: `down`, `limit_rate`, `expire_login`, `lose_next_reply`, `refuse_login`. For the test:
`thread`, `posts`, `user_id`, `requests`, `toml`, `environment`, and `open` for a connector.
Several threads: `new_thread` and `go_to`. Private messages: `write`, `letters_to`,
`close_messages`, and `quoted` for the markup.
"""

from contextlib import closing
from functools import partial

from daystart.venues.failures import Wait
from daystart.venues.messages import compose
from tests.support.venues.discord import DiscordStandIn
from tests.support.venues.discourse import DiscourseStandIn
from tests.support.venues.mybb import MybbStandIn
from tests.support.venues.phpbb import PhpbbStandIn
from tests.support.venues.watch import WatchedStandIn
from tests.support.venues.xenforo import XenforoStandIn

KINDS = {
    "phpbb": PhpbbStandIn,
    "mybb": MybbStandIn,
    "xenforo": XenforoStandIn,
    "discourse": DiscourseStandIn,
    "discord": DiscordStandIn,
    "watch": WatchedStandIn,
}


def stand_in(kind, clock, **options):
    return closing(KINDS[kind](clock, **options))


class Patient:
    """A connector whose calls are made again, after moving the clock, while it says to wait."""

    def __init__(self, place):
        self.place, self.venue, self.cursor = place, place.open(), {}
        self.known = set()

    def __getattr__(self, name):
        return partial(self._patiently, getattr(self.venue, name, None) or self._of_mailbox(name))

    def _of_mailbox(self, name):
        """`mail_read` is the mailbox's `read`."""
        return getattr(self.venue.mailbox, name.removeprefix("mail_"))

    def _patiently(self, method, *arguments):
        for _ in range(30):
            try:
                return method(*arguments)
            except Wait as wait:
                self.place.clock.now += wait.seconds
        raise AssertionError(f"{method.__name__} waits for ever")

    def poll(self):
        """The new posts, up to the thread's end. `reading` is then the last read."""
        readings = self.read_on(self.cursor)
        self.reading = readings[-1]
        self.cursor, self.marks = self.reading.cursor, self.reading.marks
        return [post for reading in readings for post in self.new_in(reading)]

    def new_in(self, reading):
        new = [post for post in reading.shown if post.id not in self.known]
        self.known |= {post.id for post in new}
        return new

    def read_on(self, cursor, *pages):
        readings = [self.read(self.place.thread, cursor, *pages)]
        while readings[-1].more:
            readings.append(self.read(self.place.thread, readings[-1].cursor, *pages))
        return readings

    def compose(self, doc, key, secret, cursor):
        return compose(doc, self.venue.style_at(cursor), key, secret)

    def send(self, doc, key="a post"):
        messages = self.compose(doc, key, "the game's secret", self.cursor)
        return [self.post(self.place.thread, message, self.cursor) for message in messages]
