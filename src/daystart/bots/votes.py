"""Whom a bot votes for, and when.

Dice pick among the suspects, but never decide whether to move: a vote stays until the case
against its target falls behind, or a larger wagon needs it.
"""

import random

from msgspec import Struct

from daystart.bots.reads import CLEARED, PROVEN, STRONG, Reads
from daystart.bots.table import GameTable
from daystart.bots.turn import Company, best_of, steady_random
from daystart.rules import NOBODY
from daystart.rules.mechanics import PASSIVES, Trait
from daystart.rules.views import Secrets

_MARGIN = 2.0  # how far behind the best case another may be, and still deserve a vote
_HUNCH = 1.2
_DAYS_APART = 0.5


class Vote(Struct, frozen=True):
    target: int | None  # None takes the vote back
    why: str = "case"  # or "gather", "park" or "own win"

    @property
    def move(self) -> tuple[str, int | None]:
        return "unvote" if self.target is None else "vote", self.target


def spared(table: GameTable, you: Secrets, friends: set[int], humans: frozenset[int]) -> set[int]:
    """Whom a seat will not vote for today on a hunch.

    A Mafia bot that never voted for a partner would be known by that. So on some days, while
    the game is far from won, it votes as if it had none. A person is never given up like that.
    """
    if you.kind != "mafia" or table.at_the_brink:
        return friends
    lot = steady_random(table.view.names, you.seat, you.allies, table.view.phase.step, "apart")
    return friends & humans if lot < _DAYS_APART else friends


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
        # A smaller wagon may always be joined.
        self.small = self.brim if self.brim < table.pressure else table.pressure
        self.score: dict[int, float] = {}

    def decide(self, reads: Reads, company: Company, rng: random.Random) -> Vote | None:
        """A change to the seat's vote, if it wants one."""
        self.company, self.rng = company, rng
        table, counts, can_change = self.table, self.table.counts, self.options.change_votes
        self.standing = standing = table.votes.get(self.you.seat)
        if not self.others or (standing is not None and not can_change):
            return None
        if self.you.kind == "neutral" and self._can_win_now():
            return Vote(self.you.seat, "own win")
        if reads.score is not self.score:
            self.score = reads.score
            self.top = max(map(self.score.__getitem__, self.others))
            self.suspects = self._suspects()
        if standing is not None and standing in self.suspects:
            wagon = self._larger_wagon(self.suspects, counts[standing])
            return None if wagon is None else Vote(wagon, "gather")
        castable = self.suspects.copy()
        for seat in self.suspects if table.peak >= self.small else ():
            if counts[seat] >= self.small and not self._may_join(seat):
                castable.remove(seat)
        if not castable:
            return self._make_do()
        if not (can_change or company.last_call or self._has_reason(castable)):
            return None
        pick = self._likeliest(castable)
        if not can_change and self.options.deadline == "plurality":
            # Late in the count, a final vote goes where it can still decide something.
            is_late = len(table.living) - len(table.votes) <= 2
            return Vote(self._largest(castable) if is_late else pick)
        wagon = self._larger_wagon(castable, counts[pick] + 1)
        return Vote(pick if wagon is None else wagon)

    def _suspects(self) -> list[int]:
        score, bar = self.score, self.top - _MARGIN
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
        is_enough = may_hammer and self.standing != me and self.table.counts[me] >= self.brim
        return is_enough and self.you.role.has_passive(Trait.SEEKS_THE_VOTE)

    def _may_join(self, seat: int) -> bool:
        table, hammers = self.table, self.table.counts[seat] >= self.brim
        if hammers and not self.company.may_hammer:
            return False
        if self.company.last_call:
            return True
        # Early in the day a wagon stops short, so that its target, or a witness, can answer.
        if self.score[seat] >= STRONG:
            return self.score[seat] >= PROVEN or not hammers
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
        humans, score, appeal = self.company.humans, self.score, self.score.copy()
        for voter, choice in self.table.votes.items():
            if choice in seats and (doubt := score[voter]) < STRONG:
                pulled = appeal[choice] + (0.6 if doubt <= CLEARED or voter in humans else 0.25)
                appeal[choice] = pulled if pulled < score[choice] + 1.0 else score[choice] + 1.0
        # A person who is voted out on a hunch has no game left to play.
        for seat in humans.intersection(seats) if humans else ():
            appeal[seat] -= 0.25
        return best_of(seats, appeal, _HUNCH, self.rng)

    def _largest(self, seats: list[int]) -> int:
        counts = self.table.counts
        most = max(map(counts.__getitem__, seats))
        return self._likeliest([seat for seat in seats if counts[seat] == most])

    def _larger_wagon(self, suspects: list[int], own: int) -> int | None:
        """A wagon worth leaving one of this size for. It ends up larger, so nobody goes back."""
        counts, least = self.table.counts, own if self.company.last_call else own + 2
        if least > self.table.peak:
            return None
        wagons = []
        for seat in suspects:
            if counts[seat] >= least and seat != self.standing and self._may_join(seat):
                wagons.append(seat)
        return self._largest(wagons) if wagons else None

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
        spare = [c for c in legal if self.company.may_hammer or self.table.counts[c] < self.brim]

        def harm(choice: int) -> tuple[bool, bool, bool, float]:
            me = choice == self.you.seat
            return choice != NOBODY, me, choice in self.friends, -self.score.get(choice, 0)

        return Vote(min(spare, key=harm), "park") if spare else None
