"""The flips and the votes: what is public, and rests on nobody's word."""

from bisect import bisect
from collections.abc import Mapping

from daystart.bots.results import Meaning
from daystart.bots.setup_facts import facts_of
from daystart.rules import NOBODY, View
from daystart.rules.findings import Finding
from daystart.rules.mechanics import ACTION_KINDS, Trait, has

_KILLING = ACTION_KINDS[0]


class PublicRecord:
    """It serves for one phase. `view` has the votes as they stood at first, and `votes` today's."""

    def __init__(self, view: View) -> None:
        self.view, self.setup = view, view.setup
        self.facts = facts = facts_of(view.setup, len(view.players))
        self.living: list[int] = []
        self.known: dict[int, str] = {}
        sides: dict[int, bool] = {}
        for seat, player in enumerate(view.players):
            if player.alive:
                self.living.append(seat)
            if player.role:
                self.known[seat], sides[seat] = player.role, player.role in facts.town
            elif player.side:
                sides[seat] = self._kind_of(player.side) == "town"
        self.dead_mafia = {
            d.seat
            for d in view.deaths
            if d.role in facts.mafia or (d.side and self._kind_of(d.side) == "mafia")
        }
        self.is_town = sides.get  # None while the seat's side is not public
        self.saved = {save.seat for save in view.saves if save.seat is not None}
        options = view.setup.options
        first_night = 1 if options.first == "night" else 2
        self.nights = range(first_night, 0 if options.nightless else view.phase.step, 2)
        self.pressure = self._pressure()
        fitting = facts.fitting(self.known.values())
        # That some roles are all among the players whose roles are not public.
        self.chance = fitting.chance
        self.mafia_unfound = fitting.most(facts.mafia) - len(self.dead_mafia)  # at most
        self.mafia_left = max(1, self.mafia_unfound)  # while the game goes on, some enemy is alive
        # Whether one wrong elimination, and the night after it, may lose the Town the game.
        self.at_the_brink = len(self.living) <= 2 * self.mafia_left + 2
        self.hammers = options.hammers_on(view.phase.number)
        self.set_votes(dict(view.votes))

    def set_votes(self, votes: Mapping[int, int]) -> None:
        """Each voter's choice, in the order cast."""
        self.votes: dict[int, int] = {}
        self.counts = self.facts.no_votes.copy()
        self.peak = 0  # no wagon has been larger
        for voter, choice in votes.items():
            self.cast(voter, choice)

    def cast(self, voter: int, choice: int | None) -> None:
        """None takes the vote back."""
        if voter in self.votes:
            self.counts[self.votes.pop(voter)] -= 1
        if choice is not None:
            self.votes[voter] = choice
            self.counts[choice] += 1
            self.peak += self.counts[choice] > self.peak  # a wagon grows by one at a time

    def meaning(self, role: str | None, result: Finding) -> Meaning:
        """What a result says of its target, coming from this role or from an unnamed one."""
        if result.seats or _KILLING in result.name.split(","):
            could_see = role is None or has(self.setup.roles[role], Trait.WATCHES)
            dead = [death.seat for death in self.view.deaths if death.fate == "night"]
            if result.seats:
                return "seen" if could_see and any(n in dead for n in result.seats) else "nothing"
            return "seen" if could_see and not self.stakes_out(role) else "nothing"
        return self.facts.meaning(role, result)

    def stakes_out(self, role: str | None) -> bool:
        """Whether its results tell of the target's visitors, and not of the target."""
        return role is not None and has(self.setup.roles[role], Trait.STAKES_OUT)

    def nights_since(self, step: int) -> int:
        return len(self.nights) - bisect(self.nights, step)

    def in_danger(self, seat: int) -> bool:
        votes = self.counts[seat]
        if not votes or votes < self.pressure:
            return False
        return self.setup.options.change_votes or all(
            votes >= n for choice, n in self.counts.items() if choice != NOBODY
        )

    def is_doomed(self, seat: int) -> bool:
        """Whether final votes have settled the day already."""
        if self.setup.options.change_votes:
            return False
        if self.setup.options.deadline == "majority":
            return self.counts[seat] >= self.view.needed
        runner_up = max((n for choice, n in self.counts.items() if choice != seat), default=0)
        return self.counts[seat] > runner_up + len(self.living) - len(self.votes)

    def _kind_of(self, side: str) -> str | None:
        return self.setup.sides[side].kind if side in self.setup.sides else None

    def _pressure(self) -> int:
        """The size of a wagon that calls for a claim, while there is time to move off it."""
        needed = self.view.needed
        if self.setup.options.change_votes:
            return max(needed - 2, min(2, needed - 1))
        return max(needed // 2, min(2, needed - 1))
