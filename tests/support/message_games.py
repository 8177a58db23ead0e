"""A game at a stand-in whose roles and orders go by private message."""

import re

from daystart.store import private_messages
from tests.support.closed_games import in_order
from tests.support.site import NAMES
from tests.support.venue_games import VenueGame

NIGHT = 4000


def plain(text):
    """A message as its reader sees it."""
    text = re.sub(r"\[/?(?:b|\*|list|size|color)[^\]]*\]|\*\*|[\\\u2060]", "", text)
    return text.partition("Daystart ref")[0]


class MessageGame(VenueGame):
    def __init__(self, world, place, setup="cb", **plan):
        for name in plan.get("players", ()):
            place.user_id(name)
        super().__init__(world, place, setup, **{"secrets": "messages"} | plan)

    @classmethod
    def dealt(cls, world, place, roles, **plan):
        """Ann has the first role, Bob the second, and so on."""
        usual = {"players": NAMES[: len(roles)], "day_seconds": 2 * NIGHT, "night_seconds": NIGHT}
        game = cls(world, place, "", roles="\n".join(roles), **usual | plan)
        with in_order(roles):
            game.start()
        return game

    @property
    def unsent(self):
        with self.world.site.database.read() as connection:
            return private_messages.unsent(connection, self.id)

    def settle(self, seconds=1):
        """Until the private messages have gone too, but for those to players out of reach."""
        super().settle(seconds)
        mine = self.world.site.venues["ours"].attendance(self.id)
        for _ in range(200):
            stuck = [key[3:] for key, at in mine.retry_at.items() if at > self.world.clock.now]
            pauses = (mine.quiet_until.get(deed, 0) for deed in ("inbox", "sending"))
            pause = max(pauses) - self.world.clock.now
            if pause <= 0 and all(message.player in stuck for message in self.unsent):
                return super().settle(0)
            self.poll(max(pause, 1))
        raise AssertionError("A private message is never sent.")

    def to_phase(self, phase):
        while self.phase != phase:
            self.close_phase()

    def got(self, name):
        """The bot's messages to them."""
        letters = self.place.letters_to(name)
        return [plain(letter.text) for letter in letters if letter.author == "Daystart"]

    def ask(self, name, text, conversation=None):
        """Write to the bot, and return its one answer."""
        before = len(self.got(name))
        self.place.write(name, text, conversation)
        self.settle()
        [answer] = self.got(name)[before:]
        return answer

    @property
    def orders(self):
        game = self.world.site.current(self.id).game
        return {
            game.names[seat]: " ".join(
                [verb, *(game.names[n] for n in order.targets), *order.marks]
            )
            for (seat, verb), order in game.orders.items()
        }
