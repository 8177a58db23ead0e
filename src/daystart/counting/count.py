"""A day's vote count. This finds who voted for whom; the engine says what stands."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from daystart.counting.ballots import Ballot, read_ballots
from daystart.counting.names import ListedPlayer, Match, Roster
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.rules import Game, IllegalMove, Setup
from daystart.rules.day import carried, vote_refusal

# Deleted posts leave small gaps. One of a page's size means that a page was left out.
_SMALLEST_PAGE = 10


class Cast(NamedTuple):
    """A vote that the rules allowed. `choice` is a seat, NOBODY, or None for an unvote."""

    post: int
    voter: int
    choice: int | None


class Void(NamedTuple):
    post: int
    voter: int
    text: str | None
    reason: str


class Unclear(NamedTuple):
    post: int
    voter: int
    text: str
    candidates: tuple[int, ...]


@dataclass
class VoteCount:
    """Voters and choices are indexes into `players`. `votes` are in the order cast."""

    setup: Setup
    players: tuple[ListedPlayer, ...]
    needed: int
    votes: dict[int, Cast] = field(default_factory=dict)
    history: list[Cast] = field(default_factory=list)
    void: list[Void] = field(default_factory=list)
    unclear: list[Unclear] = field(default_factory=list)
    hammer_post: int | None = None
    carried: int | None = None
    """The choice that was hammered, or that would stand if the day ended now."""
    last_post: int = 0
    outsiders: dict[str, int] = field(default_factory=dict)
    """Authors who hold no seat yet wrote a vote, each with the first such post."""
    gaps: list[tuple[int, int]] = field(default_factory=list)

    @property
    def not_voting(self) -> list[int]:
        return [n for n, seat in enumerate(self.players) if not seat.dead and n not in self.votes]


def count_votes(
    posts: Sequence[ForumPost],
    players: Sequence[ListedPlayer],
    setup: Setup,
    first_post: int | None = None,
    last_post: int | None = None,
    rulings: Mapping[int, int | None] | None = None,
) -> VoteCount:
    """Count one day. `rulings` are the host's: by post, the choice meant, or None for no vote."""
    day = [
        post
        for post in posts
        if (first_post or 0) <= post.number and (last_post is None or post.number <= last_post)
    ]
    if not day:
        held = f" The thread has posts {posts[0].number} to {posts[-1].number}." if posts else ""
        raise BadInput(f"There are no posts to count.{held}")
    if all(player.dead for player in players):
        raise BadInput("No player is alive.")
    counter = _Counter(players, setup, rulings or {})
    counter.check_rulings(day)
    for post in day:
        written = read_ballots(post.html, counter.roster, post.author)
        if written or post.number in counter.rulings:
            counter.read(post, written)
            if counter.game.days:
                break
    count = counter.finish(post.number)
    numbers = [post.number for post in day if post.number <= count.last_post]
    count.gaps = [
        (before + 1, after - 1)
        for before, after in pairwise([first_post - 1, *numbers] if first_post else numbers)
        if after - before > _SMALLEST_PAGE
    ]
    return count


class _Counter:
    def __init__(
        self, players: Sequence[ListedPlayer], setup: Setup, rulings: Mapping[int, int | None]
    ) -> None:
        self.roster = Roster(players)
        self.seat_of = cache(self.roster.seat_of)
        self.rulings = rulings
        dead = [seat for seat, player in enumerate(players) if player.dead]
        self.game = Game.for_counting(setup, [player.name for player in players], dead)
        self.count = VoteCount(setup, self.roster.players, self.game.needed)
        # A question lapses when its voter votes again, unless the answer could have mattered.
        self.open: dict[int, Unclear] = {}
        self.lasting: set[Unclear] = set()

    def check_rulings(self, day: Sequence[ForumPost]) -> None:
        settled = {post.number: post.author for post in day if post.number in self.rulings}
        for number in self.rulings:
            if number not in settled or self.seat_of(settled[number]) is None:
                raise BadInput(f"Post {number} cannot be settled: it is no player's post this day.")

    def read(self, post: ForumPost, written: list[Ballot | None]) -> None:
        voter = self.seat_of(post.author)
        if voter is None:
            if any(written):
                self.count.outsiders.setdefault(post.author, post.number)
            return
        last = written[-1] if written else None
        text = last.text if last else None
        counted = False
        if post.number in self.rulings:
            choice = self.rulings[post.number]
            counted = choice is not None and self.cast(post.number, voter, text or "", choice)
            if not counted and text is None:
                return
        elif last:
            counted = self.vote(post.number, voter, *last)
        if not counted and voter in self.game.votes and None in written:
            self.cast(post.number, voter, None, None)
        elif written and text is None and post.number not in self.rulings:
            self.open.pop(voter, None)
        self.keep_questions_that_could_hammer()

    def vote(self, post: int, voter: int, text: str, match: Match) -> bool:
        if match.seat is not None and self.cast(post, voter, text, match.seat):
            return True
        if match.seat is None or self.names_the_dead(match):
            self.ask(Unclear(post, voter, text, match.candidates))
        return False

    def names_the_dead(self, match: Match) -> bool:
        return any(seat >= 0 and self.count.players[seat].dead for seat in match.candidates[:1])

    def ask(self, question: Unclear) -> None:
        game, voter = self.game, question.voter
        refusals = [vote_refusal(game, voter, seat) for seat in game.living]
        if all(refusals):
            # No answer would make it count: the voter is dead, or their vote is final.
            if not self.count.void or self.count.void[-1].post != question.post:
                self.count.void.append(Void(question.post, voter, question.text, refusals[0] or ""))
            return
        self.open[voter] = question
        if not game.options.change_votes:
            self.lasting.add(question)
        moved = any(vote_refusal(game, voter, seat) is None for seat in question.candidates)
        left = voter in game.votes and game.votes[voter] not in question.candidates
        if moved and left and game.options.withdraw_votes:
            # Wherever the vote went, it must not help to hammer the player whom it left.
            self.cast(question.post, voter, None, None)

    def cast(self, post: int, voter: int, text: str | None, choice: int | None) -> bool:
        repeated = self.game.votes.get(voter) == choice
        try:
            self.game.move(voter, "unvote" if choice is None else "vote", choice)
        except IllegalMove as refusal:
            if not repeated:
                self.count.void.append(Void(post, voter, text, refusal.cause))
            return False
        if voter in self.open and self.open[voter].post != post:
            del self.open[voter]
        if not repeated:
            self.count.history.append(Cast(post, voter, choice))
            self.count.votes.pop(voter, None)
            if choice is not None:
                self.count.votes[voter] = self.count.history[-1]
        return True

    def keep_questions_that_could_hammer(self) -> None:
        if self.open and self.game.options.hammer:
            for choice, votes in Counter(self.game.votes.values()).items():
                could = [
                    question
                    for question in self.open.values()
                    if self.game.votes.get(question.voter) != choice
                    and (choice in question.candidates or not question.candidates)
                ]
                if votes + len(could) >= self.count.needed:
                    self.lasting.update(could)

    def finish(self, last_post: int) -> VoteCount:
        count = self.count
        count.last_post = last_post
        count.unclear = sorted(self.lasting.union(self.open.values()))
        if self.game.days:
            count.hammer_post, count.carried = last_post, self.game.days[0].choice
        else:
            count.carried = carried(self.game)
        return count
