"""What one seat decides, without the words for it."""

import random

from daystart.bots.claims import Claimant, Story
from daystart.bots.night import NightPlan, PlannedOrder
from daystart.bots.reads import Reads, friends
from daystart.bots.table import GameTable
from daystart.bots.turn import Company, steady_random
from daystart.bots.votes import Vote, Voter
from daystart.rules.views import Means, Secrets

_DAYS_APART = 0.5


class Debater:
    """A seat's claims and votes, for one phase. What it works out is kept until there is news."""

    def __init__(
        self, table: GameTable, you: Secrets, humans: frozenset[int] = frozenset()
    ) -> None:
        self.table, self.you, self.humans = table, you, humans
        self.friends = friends(table, you)
        self._claimant: Claimant | None = None
        self._voter: Voter | None = None
        self._reads: Reads | None = None

    @property
    def reads(self) -> Reads:
        if self._reads is None or self._reads.is_stale:
            self._reads = Reads(self.table, self.you.seat, self.humans)
        return self._reads

    def story(self, rng: random.Random) -> Story:
        """The claims to make now, which is most often none."""
        self._claimant = self._claimant or Claimant(self.table, self.you)
        return self._claimant.story(rng)

    def vote(self, rng: random.Random, company: Company) -> Vote | None:
        """A change to the seat's vote, if it wants one."""
        self._voter = self._voter or Voter(self.table, self.you, self.friends, self.spared())
        return self._voter.decide(self.reads, company, rng)

    def spared(self) -> set[int]:
        """Whom it will not vote for today on a hunch.

        A Mafia bot that never voted for a partner would be known by that. So on some days, while
        the game is far from won, it votes as if it had none. A person is never given up like that.
        """
        you, table = self.you, self.table
        if you.kind != "mafia" or table.at_the_brink:
            return self.friends
        lot = steady_random(table.view.names, you.seat, you.allies, table.view.phase.step, "apart")
        return self.friends & self.humans if lot < _DAYS_APART else self.friends


class Bot(Debater):
    """With the seat's actions too."""

    you: Means

    def day_action(self, rng: random.Random, company: Company) -> PlannedOrder | None:
        return NightPlan(self.reads, self.you, self.friends, rng).play_by_day(company)

    def orders(self, rng: random.Random) -> list[PlannedOrder]:
        """The orders to give or change tonight."""
        return NightPlan(self.reads, self.you, self.friends, rng).play()

    def choice(self, rng: random.Random) -> str | None:
        """The pregame choice to make, if there is one."""
        you = self.you
        if not you.role.choices or you.ready or you.choice != you.role.default_choice:
            return None
        choice = rng.choice(list(you.role.choices))
        return None if choice == you.choice else choice
