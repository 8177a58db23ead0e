"""A bot that has heard the talk: people's cases move it, and it waits for the unheard."""

import random
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from daystart.bots.bot import Bot
from daystart.bots.hearing import Hearing
from daystart.bots.reads import CLEARED, STRONG, Reads
from daystart.bots.table import GameTable
from daystart.bots.turn import Company, steady_random
from daystart.bots.voice import personality_of
from daystart.bots.votes import Vote, Voter
from daystart.rules import NOBODY
from daystart.rules.views import You
from daystart.statements import Remark
from daystart.statements.kinds import Opinion, opinion_in

_SWAY = 0.9  # with the voting record's most, still short of a case that rests on claims


class Conviction(NamedTuple):
    target: int
    suspects: bool
    speaker: int  # who made the case; the bot itself, for a read that it has given
    post: int


def _is_outdone(held: Conviction, remark: Remark, read: Opinion) -> bool:
    is_earlier = held.speaker == remark.seat and held.post < remark.post
    return is_earlier and held.suspects and held.target != read.target


class Listener(Bot):
    def __init__(
        self, table: GameTable, you: You, humans: frozenset[int], hearing: Hearing
    ) -> None:
        super().__init__(table, you, humans)
        self.hearing, self.me = hearing, you.seat
        self.spares: int | None = None  # whom it would have hammered, had they spoken
        # The Mafia turn on a partner as readily as the Town would, or a refusal would mark them.
        self.vouches_for = set(self.friends) if you.role.side == table.setup.town else set()

    @property
    def reads(self) -> Reads:
        reads = copy(super().reads)
        reads.score = dict(reads.score)
        for target, suspects, speaker, _ in self.convictions.values():
            if speaker != self.me and abs(reads.score[target]) < STRONG - _SWAY:
                reads.score[target] += _SWAY if suspects else -_SWAY
        return reads

    @cached_property
    def convictions(self) -> dict[int, Conviction]:
        """What today's talk has brought it to think of each player, the newest last."""
        found: dict[int, Conviction] = {}
        for remark in self.hearing.said(self.table.view.phase.step):
            for opinion in filter(None, map(opinion_in, remark.statements)):
                own, held = remark.seat == self.me, found.get(opinion.target)
                if held and held.speaker == remark.seat and held.suspects != opinion.suspects:
                    del found[opinion.target]  # its own author has dropped the case
                if not own and self.table.votes.get(remark.seat) == opinion.target:
                    # A person's vote settles which of their earlier suspects they meant.
                    found = {n: c for n, c in found.items() if not _is_outdone(c, remark, opinion)}
                if opinion.target in self.table.living and (own or self._is_won(remark, opinion)):
                    found.pop(opinion.target, None)
                    found[opinion.target] = Conviction(
                        opinion.target, opinion.suspects, remark.seat, remark.post
                    )
        return found

    def _is_won(self, remark: Remark, opinion: Opinion) -> bool:
        """By a lot that ignores roles. The same case fares the same however often it is made."""
        score, target, speaker = super().reads.score, opinion.target, remark.seat
        if opinion.guessed and opinion.suspects:
            return False
        if remark.is_bots or target == self.me or score.get(speaker, STRONG) >= STRONG:
            return False
        if opinion.suspects and (score[target] <= CLEARED or target in self.vouches_for):
            return False
        if not opinion.suspects and score[target] >= STRONG:
            return False
        chance = 0.2 + 0.25 * opinion.argued + 0.3 * (score[speaker] <= CLEARED)
        chance += 0.2 * (score[target] > 0.25 if opinion.suspects else score[target] < 0)
        chance *= personality_of(self.hearing, self.me)["openness"]
        chance *= 0.6 if target == speaker else 0.75 if score[speaker] > 0.25 else 1
        return bool(
            steady_random(self.hearing.table, remark.step, self.me, speaker, target) < chance
        )

    def vote(self, rng: random.Random, company: Company) -> Vote | None:
        reads, voter = self.reads, _SwayedVoter(self)
        vote = voter.decide(reads, company, rng)
        if vote and vote.target in self.hearing.in_doubt and not company.last_call:
            return None
        if vote and vote.target in self.hearing.unheard and self.would_hammer(vote.target):
            self.spares = vote.target
            return voter.decide(reads, replace(company, may_hammer=False), rng)
        return vote

    def helped_eliminate(self, seat: int | None) -> bool:
        days = self.table.view.days
        return any(day.choice == seat and (self.me, seat) in day.votes for day in days)

    def would_hammer(self, choice: int) -> bool:
        table = self.table
        return table.hammers and table.counts[choice] + 1 >= table.view.needed

    def suspect(self) -> int | None:
        """Whom it would name, if asked."""
        standing, score = self.table.votes.get(self.me, NOBODY), self.reads.score
        others = [n for n in self.table.living if n != self.me and n not in self.vouches_for]
        if standing in others and score[standing] > CLEARED:
            return standing
        named = [n for n, one in self.convictions.items() if one.suspects and n in others]
        step = self.table.view.phase.step

        def suspicion(seat: int) -> float:
            hunch = steady_random(self.hearing.table, step, self.me, seat) / 2 - 0.25 * (
                seat in self.humans
            )
            return score[seat] + hunch + (seat in named[-1:])

        return max(others, key=suspicion, default=None)


class _SwayedVoter(Voter):
    def __init__(self, bot: Listener) -> None:
        held = bot.convictions.values()
        self.accused = [one.target for one in held if one.suspects]
        self.named = [one.target for one in held if one.suspects and one.speaker == bot.me]
        self.trusted = {one.target for one in held if not one.suspects}
        super().__init__(
            bot.table, bot.you, bot.friends - set(self.accused), bot.spared() - set(self.accused)
        )

    def _suspects(self) -> list[int]:
        suspects = super()._suspects()
        # At the last call, a vote that can still move goes where it will count.
        if self.company.last_call and self.options.change_votes:
            return suspects
        if self.top >= STRONG:
            return [seat for seat in self.named if seat in suspects][-1:] or suspects
        accused = [n for n in self.accused if n in self.others and self.score[n] > CLEARED]
        return accused[-1:] or [seat for seat in suspects if seat not in self.trusted] or suspects
