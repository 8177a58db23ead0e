"""What one seat decides, without the words for it."""

import random

from daystart.bots.claims import Claimant, Story
from daystart.bots.night import NightPlan, PlannedOrder
from daystart.bots.reads import Reader, Reads, friends
from daystart.bots.table import GameTable
from daystart.bots.turn import Company
from daystart.bots.votes import spared
from daystart.rules.views import Means


class Bot:
    """It serves for one phase."""

    def __init__(self, table: GameTable, you: Means, humans: frozenset[int] = frozenset()) -> None:
        self.table, self.you, self.humans = table, you, humans
        self.friends = friends(table, you)
        self._reader = Reader(table, humans)

    @property
    def reads(self) -> Reads:
        return self._reader.reads(self.you.seat)

    def story(self, rng: random.Random) -> Story:
        """The claims to make now, which is most often none."""
        return Claimant(self.table, self.you).story(rng)

    def spared(self) -> set[int]:
        return spared(self.table, self.you, self.friends, self.humans)

    def day_action(self, rng: random.Random, company: Company) -> PlannedOrder | None:
        return NightPlan(self.reads, self.you, rng).play_by_day(company)

    def orders(self, rng: random.Random) -> list[PlannedOrder]:
        """The orders to give or change tonight."""
        return NightPlan(self.reads, self.you, rng).play()

    def choice(self, rng: random.Random) -> str | None:
        """The pregame choice to make, if there is one."""
        you = self.you
        if not you.role.choices or you.ready or you.choice != you.role.default_choice:
            return None
        choice = rng.choice(list(you.role.choices))
        return None if choice == you.choice else choice
