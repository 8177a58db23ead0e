"""Stand-ins for the four kinds of venue, on a clock that the test moves.

Each has the same handles. A player: `say`, `edit`, `delete`, `rename`, and `bold` for the venue's
markup. A moderator: `locked`, `remove_thread`, and on a forum `approve`, `hide` and `restore`.
The venue: `down`, `limit_rate`, `expire_login`, `lose_next_reply`, `refuse_login`. For the test:
`thread`, `posts`, `user_id`, `requests`, `toml`, `environment`, and `open` for a connector.
"""

from contextlib import closing

from daystart.venues.failures import Wait
from tests.support.venues.discord import DiscordStandIn
from tests.support.venues.discourse import DiscourseStandIn
from tests.support.venues.phpbb import PhpbbStandIn
from tests.support.venues.watch import WatchedStandIn

KINDS = {
    "phpbb": PhpbbStandIn,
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

    def __getattr__(self, name):
        def call(*arguments):
            for _ in range(30):
                try:
                    return getattr(self.venue, name)(*arguments)
                except Wait as wait:
                    self.place.clock.now += wait.seconds
            raise AssertionError(f"{name} waits for ever")

        return call

    def poll(self):
        """The new posts, up to the thread's end. `reading` is then the last read."""
        readings = self.read_on(self.cursor)
        self.reading = readings[-1]
        self.cursor, self.marks = self.reading.cursor, self.reading.marks
        return [post for reading in readings for post in reading.posts]

    def read_on(self, cursor, *pages):
        readings = [self.read(self.place.thread, cursor, *pages)]
        while readings[-1].more:
            readings.append(self.read(self.place.thread, readings[-1].cursor, *pages))
        return readings

    def send(self, doc, key="a post"):
        messages = self.compose(doc, key, "the game's secret", self.cursor)
        return [self.post(self.place.thread, message, self.cursor) for message in messages]
