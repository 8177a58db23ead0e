"""Stand-ins for the four kinds of venue, on a clock that the test moves.

Each has the same handles. A player: `say`, `edit`, `delete`, and `bold` for the venue's markup.
The venue: `down`, `limit_rate`, `expire_login`, `lose_next_reply`, `refuse_login`. For the test:
`thread`, `posts`, `locked`, `requests`, `toml`, `environment`, and `open` for a connector.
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
            for _ in range(12):
                try:
                    return getattr(self.venue, name)(*arguments)
                except Wait as wait:
                    self.place.clock.now += wait.seconds
            raise AssertionError(f"{name} waits for ever")

        return call

    def poll(self):
        """The new posts, up to the thread's end."""
        posts, more = [], True
        while more:
            new, self.cursor, more, self.marks = self.read(self.place.thread, self.cursor)
            posts += new
        return posts

    def send(self, doc, key="a post"):
        messages = self.compose(doc, key, "the game's secret", self.cursor)
        return [self.post(self.place.thread, message, self.cursor) for message in messages]
