"""Whom a bot votes for, and when.

Dice pick among the suspects, but never decide whether to move: a vote stays until the case
against its target falls behind, or a larger wagon needs it.
"""

import random

from msgspec import Struct

from daystart.bots.reads import CLEARED, PROVEN, STRONG, Reads
from daystart.bots.table import GameTable
from daystart.bots.turn import Company, steady_random
from daystart.rules import NOBODY
from daystart.rules.mechanics import PASSIVES, Trait
from daystart.rules.views import Secrets

_MARGIN = 2.0  # how far behind the best case another may be, and still deserve a vote
_HUNCH = 1.2


class Vote(Struct, frozen=True):
    target: int | None  # None takes the vote back
    why: str = "case"  # or "gather", "park" or "own win"

    @property
    def move(self) -> tuple[str, int | None]:
        return "unvote" if self.target is None else "vote", self.target


class Voter:
    """One seat's voting, for one day."""

    company: Company
    rng: random.Random
    standing: int | None

    def __init__(self, table: GameTable, you: Secrets, friends: set[int], spared: set[int]) -> None:
        """It keeps from voting for `spared` on a hunch, and for `friends` on a strong case."""
        self.table, self.you, self.friends, self.spared = table, you, friends, spared
        self.options = table.setup.options
        self.others = table.living.copy()
        self.others.remove(you.seat)
        if you.introduced:
            # No case is good enough to die for.
            self.others = [n for n in self.others if n not in you.bound_to] or self.others
        # The size of a wagon that this seat's vote would hammer.
        weight = 1
        for kind in you.role.by_kind:
            if add := PASSIVES[kind].vote_weight:
                weight += add(you.seat, you.seat, None)
        self.brim = table.view.needed - weight if table.hammers else len(table.living)
        self.score: dict[int, float] = {}

    def decide(self, reads: Reads, company: Company, rng: random.Random) -> Vote | None:
        """A change to the seat's vote, if it wants one."""
        self.company, self.rng = company, rng
        self.standing = self.table.votes.get(self.you.seat)
        if not self.others or (self.standing is not None and not self.options.change_votes):
            return None
        if self.you.kind == "neutral" and self._can_win_now():
            return Vote(self.you.seat, "own win")
        if reads.score is not self.score:
            self.score = reads.score
            self.top = max(map(self.score.__getitem__, self.others))
            self.suspects = self._suspects()
        suspects = self.suspects
        if self.standing in suspects:
            wagon = self._larger_wagon(suspects, self.table.counts[self.standing])
            return None if wagon is None else Vote(wagon, "gather")
        counts, small = self.table.counts, min(self.brim, self.table.pressure)
        castable = [n for n in suspects if counts[n] < small or self._may_join(n)]
        if not castable:
            return self._make_do()
        if not (self.options.change_votes or self.company.last_call or self._has_reason(castable)):
            return None
        pick = self._likeliest(castable)
        if not self.options.change_votes and self.options.deadline == "plurality":
            return Vote(self._break_tie(pick, castable))
        wagon = self._larger_wagon(castable, self.table.counts[pick] + 1)
        return Vote(pick if wagon is None else wagon)

    def _suspects(self) -> list[int]:
        score = self.score
        bar = self.top - _MARGIN
        public = [seat for seat in self.others if score[seat] > bar]
        friends = self.friends if self.top >= STRONG else self.spared
        if suspects := [n for n in public if n not in friends] if friends else public:
            return suspects
        if self.top >= STRONG and self.you.kind == "mafia":
            return public  # a partner is plainly lost, and to stand by them would lose two
        rest = [seat for seat in self.others if seat not in self.friends]
        # Somebody whom a check has cleared must be in disguise.
        rest = rest or [seat for seat in self.others if seat not in self.you.allies]
        best = max((score[seat] for seat in rest), default=0)
        return [seat for seat in rest if score[seat] > best - _MARGIN]

    def _can_win_now(self) -> bool:
        """Whether the seat wants to be voted out, and its own vote would do that."""
        me, may_hammer = self.you.seat, self.company.may_hammer and self.options.self_votes
        is_enough = may_hammer and self.standing != me and self._would_hammer(me)
        return is_enough and self.you.role.has_passive(Trait.SEEKS_THE_VOTE)

    def _would_hammer(self, choice: int) -> bool:
        return self.table.counts[choice] >= self.brim

    def _may_join(self, seat: int) -> bool:
        hammers = self._would_hammer(seat)
        if hammers and not self.company.may_hammer:
            return False
        if self.company.last_call:
            return True
        # Early in the day a wagon stops short, so that its target, or a witness, can answer.
        if self.score[seat] >= STRONG:
            return self.score[seat] >= PROVEN or not hammers
        table = self.table
        return not hammers and table.counts[seat] < table.pressure + (seat in table.claimed)

    def _has_reason(self, castable: list[int]) -> bool:
        """Whether to spend a final vote early. Some are bolder, by a lot that ignores roles."""
        if self.top >= STRONG:
            return True
        if steady_random(self.table.view.names, self.you.seat, self.table.view.phase.step) > 0.35:
            return False
        led = any(v in self.company.humans and c in castable for v, c in self.table.votes.items())
        return led or self.top > 0.25

    def _likeliest(self, seats: list[int]) -> int:
        """By the case against each, the company on their wagon, and a hunch."""
        if len(seats) == 1:
            return seats[0]
        humans, score, hunch = self.company.humans, self.score, self.rng.random
        appeal = {seat: score[seat] + hunch() * _HUNCH for seat in seats}
        pulls: dict[int, float] = {}
        for voter, choice in self.table.votes.items():
            if choice in appeal and score[voter] < STRONG:
                pull = 0.6 if voter in humans or score[voter] <= CLEARED else 0.25
                pulls[choice] = pulls.get(choice, 0) + pull
        for seat, pull in pulls.items():
            appeal[seat] += min(pull, 1.0)
        # A person who is voted out on a hunch has no game left to play.
        for seat in humans.intersection(seats):
            appeal[seat] -= 0.25
        return max(seats, key=appeal.__getitem__)

    def _largest(self, seats: list[int]) -> int:
        counts = self.table.counts
        most = max(map(counts.__getitem__, seats))
        return self._likeliest([seat for seat in seats if counts[seat] == most])

    def _larger_wagon(self, suspects: list[int], own: int) -> int | None:
        """A wagon worth leaving one of this size for. It ends up larger, so nobody goes back."""
        counts = self.table.counts
        least = own if self.company.last_call else own + 2
        if least > len(self.table.votes):
            return None
        wagons = [
            n for n in suspects if counts[n] >= least and n != self.standing and self._may_join(n)
        ]
        return self._largest(wagons) if wagons else None

    def _break_tie(self, pick: int, castable: list[int]) -> int:
        """Late in the count, a final vote goes where it can still decide something."""
        is_late = len(self.table.living) - len(self.table.votes) <= 2
        return self._largest(castable) if is_late else pick

    def _make_do(self) -> Vote | None:
        """No suspect can be voted for just now."""
        if self.standing is not None:
            cleared = self.score.get(self.standing, 0) <= CLEARED
            can_unvote = self.options.withdraw_votes
            return Vote(None) if cleared and can_unvote and not self.company.last_call else None
        if not self.company.last_call:
            return None
        legal = self.others + [self.you.seat] * self.options.self_votes
        legal += [NOBODY] * self.options.nobody_votes
        spare = [c for c in legal if self.company.may_hammer or not self._would_hammer(c)]
        score = self.score

        def harm(choice: int) -> tuple[bool, bool, bool, float]:
            me = choice == self.you.seat
            return choice != NOBODY, me, choice in self.friends, -score.get(choice, 0)

        return Vote(min(spare, key=harm), "park") if spare else None
