"""One day's vote count, for the command, the desk and the venues.

It is fed a step at a time and finds who voted for whom. The engine says what stands.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from daystart.counting import flaws
from daystart.counting.flaws import Doubt
from daystart.counting.host_counts import HostCount
from daystart.counting.host_word import HostWord
from daystart.counting.questions import Questions, may_vote
from daystart.counting.result import Ignored, Void, VoteCount
from daystart.counting.roster import ListedPlayer, Roster
from daystart.counting.steps import Cast, DayDeath, HostVote, PlayerPost, Step
from daystart.counting.vote_targets import Ballot, NearVote
from daystart.errors import BadInput
from daystart.question import Question
from daystart.rules import Game, IllegalMove, Setup, events
from daystart.rules.day import carried, unvote_refusal, vote_refusal


@dataclass
class CountState:
    """All that a count needs to go on later. It can be stored as JSON."""

    last: dict[int, Cast] = field(default_factory=dict)  # each voter's latest, in the order cast
    questions: list[Question] = field(default_factory=list)
    waiting: list[PlayerPost | Cast] = field(default_factory=list)
    """A vote that would hammer past a question, and the votes after it."""
    last_post: int = 0
    hammer: tuple[int, int | None] | None = None  # its post and its choice


class _MustWaitError(Exception):
    """Raised before a vote has changed anything."""


class DayCount:
    """Counts the steps that it is fed, up to the hammer.

    To resume a count, pass its `state` and the players as they are now. `result` then holds the
    standing votes, and the history of the steps that are fed from there on.

    A `live` count is of a day that is being played, where a hammer cannot be taken back. A vote
    that would hammer past a question waits for the answer. Any other count goes on without the
    doubtful vote, and is made again once the host has ruled.
    """

    def __init__(
        self,
        setup: Setup,
        players: Sequence[ListedPlayer],
        state: CountState | None = None,
        *,
        number: int | None = None,
        powers: events.DayPowers | None = None,
        live: bool = False,
    ) -> None:
        self.state = state or CountState()
        self.live = live
        dead = [seat for seat, player in enumerate(players) if player.dead]
        self._game = Game.for_counting(setup, [p.name for p in players], dead, number, powers)
        self._found = VoteCount(setup, tuple(players), self._game.needed)
        self._questions = Questions(self._game, self.state.questions, live=live)
        self._host = HostWord(self._game, Roster(players), self._found)
        self._in_the_way: list[Question] = []
        for voter, cast in self.state.last.items():
            if cast.choice is not None and voter not in dead and cast.choice not in dead:
                self._game.record(events.Voted(voter, cast.choice))
                self._found.votes[voter] = cast

    @classmethod
    def of_game(cls, game: Game, players: Sequence[ListedPlayer], state: CountState) -> "DayCount":
        """The live count of a game's day. Where the game's votes differ from it, they are newer."""
        had = {voter: cast.choice for voter, cast in state.last.items()}
        moved = {v for v in range(len(players)) if had.get(v) != game.votes.get(v)}
        lapsed = {v for v in moved if v not in game.votes and had[v] not in game.alive}
        last = state.last | {v: Cast(state.last_post, v, game.votes.get(v)) for v in moved}
        state.last = {voter: last.pop(voter) for voter in game.votes} | last
        state.questions[:] = [
            q for q in state.questions if q.voter in game.alive and q.voter not in moved - lapsed
        ]
        state.hammer = None
        number, powers = game.phase.number, game.day_powers
        return cls(game.setup, players, state, number=number, powers=powers, live=True)

    @property
    def result(self) -> VoteCount:
        """The count as it stands."""
        found = self._found
        found.last_post = self.state.last_post
        found.hammer_post, found.carried = self.state.hammer or (None, carried(self._game))
        found.unclear = self.to_ask()
        found.watched = [q for q in self._questions.open if q not in found.unclear]
        return found

    def to_ask(self) -> list[Question]:
        """The questions whose answers matter, if the day ends as it stands."""
        if self.state.hammer:
            return self._questions.to_ask(self.state.hammer[1], ended=True)
        self.go_on()
        return self._questions.to_ask(carried(self._game), ended=False, also=self._in_the_way)

    def feed(self, step: Step) -> None:
        """Take the day's next step. Raises BadInput for the death of a player who is dead."""
        if isinstance(step, PlayerPost) and step.for_host:
            self._leave_to_the_host(step)
        elif isinstance(step, PlayerPost | Cast):
            if not self._answers_a_question(step):
                self.state.waiting.append(step)
        elif self.state.hammer:
            if isinstance(step, HostCount):
                self._host.check_hammer(step, self.state.hammer[1])
        else:
            self._take(step)
        self.go_on()

    def answer(self, question: Question, choice: int | None) -> None:
        """Count a vote in doubt as this choice, or as an unvote, from where it stood."""
        if question.voter is not None:
            waiting, about = self.state.waiting, (question.post, question.voter)
            waiting[:] = [step for step in waiting if (step.post, step.voter) != about]
            later = (n for n, step in enumerate(waiting) if step.post >= question.post)
            waiting.insert(next(later, len(waiting)), Cast(question.post, question.voter, choice))
        self._questions.settle(question)
        self.go_on()

    def void(self, question: Question) -> None:
        """Rule that a vote in doubt was no vote."""
        self.state.questions.remove(question)
        self.go_on()

    def go_on(self) -> None:
        """Count the votes that wait, as far as the open questions allow."""
        waiting, self._in_the_way = self.state.waiting, []
        while waiting and not self.state.hammer:
            if isinstance(step := waiting[0], PlayerPost) and step.voter is not None:
                waiting[0] = self._with_rivals_asked(step, step.voter)
            try:
                self._take(waiting[0])
            except _MustWaitError:
                return
            del waiting[0]
        self._found.too_late += waiting
        waiting.clear()

    def _take(self, step: Step) -> None:
        match step:
            case PlayerPost():
                self._read(step)
            case Cast(post, voter, choice):
                name = None if choice is None else self._found.name_of(choice)
                self._cast(post, voter, name, choice)
            case HostVote():
                self._set_vote(step)
            case DayDeath():
                self._kill(step)
            case HostCount():
                self._host.compare(step)
            case Question():
                self.state.questions.append(replace(step, could_carry=set(step.could_carry)))
        self.state.last_post = max(self.state.last_post, step.post)
        if self._game.days:
            self.state.hammer = (step.post, self._game.days[0].choice)
            self._host.drop_settled_differences()
        else:
            self._questions.note_possible_hammers()

    def _answers_a_question(self, step: PlayerPost | Cast) -> bool:
        """While a hammer waits, a plain vote settles the questions about its voter."""
        if not self.state.waiting or (isinstance(step, PlayerPost) and step.late):
            return False
        meant = (step.choice,) if isinstance(step, Cast) else step.votes.plain_choice
        own = [q for q in self.to_ask() if q.voter == step.voter and not q.for_host]
        if meant is None or not own:
            return False
        if answered := [question for question in own if question.allows(meant[0])]:
            self.answer(answered[-1], meant[0])
        else:
            self._questions.settle(own[-1])
        return bool(answered)

    def _is_outranked(self, post: PlayerPost) -> bool:
        """Whether a vote that was seen late is older than its voter's latest."""
        votes = (*self.state.last.values(), *self.state.waiting)
        if not (post.late and any(v.voter == post.voter and v.post > post.post for v in votes)):
            return False
        self._ignore(post, post.votes.text, flaws.VOTED_SINCE.reason)
        return True

    def _leave_to_the_host(self, post: PlayerPost) -> None:
        votes, voter = post.votes, post.voter
        if voter is None or not (votes.vote or votes.unvote) or self._is_outranked(post):
            return
        choices = votes.plain_choice or (votes.vote.match.candidates if votes.vote else ())
        if choices != (self._game.votes.get(voter),):
            question = Question(post.post, voter, post.author, votes.text, choices, post.for_host)
            self.state.questions.append(replace(question, for_host=True))
            self._questions.note_possible_hammers()

    def _read(self, post: PlayerPost) -> None:
        voter, written = post.voter, post.votes
        if voter is None:
            self._outsider(post)
        elif not self._is_outranked(post):
            if not (written.vote and self._vote(post, voter, written.vote)):
                self._unvote(post, voter)
            for near in written.near if not self._game.days else ():
                self._near_vote(post, voter, near)

    def _with_rivals_asked(self, post: PlayerPost, voter: int) -> PlayerPost:
        """Ask about a post's other votes where one of them or its own would hammer.

        Only its last good vote counts, but hosts differ on that. Returns what is left to count.
        """
        votes, hammers = post.votes, self._questions.would_hammer
        if not (votes.earlier or (votes.vote and votes.near)):
            return post
        near = votes.near
        rivals = [(one, [c for c in one.choices if hammers(voter, c)]) for one in votes.earlier]
        rivals = [(one, fits) for one, fits in rivals if fits]
        if votes.vote and hammers(voter, votes.vote.match.seat):
            rivals += [(one, list(one.choices)) for one in near if one.flaw.doubt]
            near = [one for one in near if not one.flaw.doubt]
        for one, fits in [rival for rival in rivals if tuple(rival[1]) != votes.plain_choice][:1]:
            asked = Question(post.post, voter, post.author, one.text, (*fits,), one.flaw.reason)
            self.state.questions.append(replace(asked, could_carry={*fits} or {None}))
        return replace(post, votes=replace(votes, earlier=[], near=near))

    def _vote(self, post: PlayerPost, voter: int, ballot: Ballot) -> bool:
        text, match = ballot
        seat = self._host.seat_meant(post, voter, ballot)
        if seat is not None and self._cast(post.post, voter, text, seat):
            return True
        # A live game tells the voter at once that a vote for the dead is void.
        if seat is None or (self._found.is_dead(seat) and not self.live):
            self._ask(Question(post.post, voter, post.author, text, match.candidates), voter)
        return False

    def _unvote(self, post: PlayerPost, voter: int) -> None:
        written = post.votes
        if written.unvote is None:
            return
        if near := written.stray_unvote(self._game.votes.get(voter)):
            self._near_vote(post, voter, near)
        elif voter in self._game.votes:
            self._cast(post.post, voter, None, None)
        elif written.vote is None:
            self._questions.lapse(voter, before=post.post)

    def _near_vote(self, post: PlayerPost, voter: int, near: NearVote) -> None:
        game, doubt = self._game, near.flaw.doubt
        if near.name and near.flaw in (flaws.NO_NAME, flaws.LOOSE_NAME):
            fits = [choice for choice in near.choices if choice is not None]
            seat = self._host.learn(post, voter, near.name, fits)
            if seat is not None and self._cast(post.post, voter, near.name, seat):
                return
        self._ignore(post, near.text, near.flaw.reason)
        choices = tuple(choice for choice in near.choices if not self._refusal(voter, choice))
        possible = choices if near.choices else may_vote(game, voter, game.living)
        if doubt and possible and choices != (game.votes.get(voter),):
            question = Question(post.post, voter, post.author, near.text, choices, near.flaw.reason)
            question.holds_back = doubt == Doubt.MUCH
            if not self._host.passed_over(post, voter):
                self._questions.add(question)

    def _outsider(self, post: PlayerPost) -> None:
        vote, reason = post.votes.vote, flaws.OUTSIDER.reason
        if vote is None:
            return
        self._ignore(post, vote.text, reason)
        if choices := vote.match.candidates:
            self._found.outsiders.setdefault(post.author, post.post)
            questions = self.state.questions
            questions[:] = [q for q in questions if q.author != post.author]
            questions.append(Question(post.post, None, post.author, vote.text, choices, reason))

    def _ask(self, question: Question, voter: int) -> None:
        """Take note of a vote whose name is unclear."""
        game, void = self._game, self._found.void
        if not may_vote(game, voter, game.living):
            # No answer would make it count: the voter is dead, or their vote is final.
            if not void or void[-1].post != question.post:
                reason = vote_refusal(game, voter, game.living[0]) or ""
                void.append(Void(question.post, voter, question.text, reason))
            return
        self._questions.lapse(voter, before=question.post)
        self.state.questions.append(replace(question, lasting=not game.options.change_votes))
        left = voter in game.votes and game.votes[voter] not in question.candidates
        if left and may_vote(game, voter, question.candidates) and game.options.withdraw_votes:
            # Wherever the vote went, it must not help to hammer the player whom it left.
            self._move(question.post, voter, None)

    def _cast(self, post: int, voter: int, text: str | None, choice: int | None) -> bool:
        """Count a vote if the rules allow it, and say whether they did."""
        game = self._game
        repeated = game.votes.get(voter) == choice
        if refusal := self._refusal(voter, choice):
            if not repeated:
                self._found.void.append(Void(post, voter, text, refusal))
            return False
        if self.live and (doubts := self._questions.in_the_way(post, voter, choice)):
            self._in_the_way = doubts
            raise _MustWaitError
        if not game.options.change_votes:
            # Had an earlier try counted, this vote would be void.
            for question in self._questions.open:
                question.lasting |= question.voter == voter and question.choices != (choice,)
        self._questions.lapse(voter, before=post)
        if choice is not None:
            self._hold_back(post, choice, {**game.votes, voter: choice})
        if not repeated:
            self._move(post, voter, choice)
        return True

    def _hold_back(self, post: int, choice: int, votes: dict[int, int]) -> None:
        """No hammer rests on a vote that its voter probably meant to move."""
        for question in self._questions.doubtful_on(choice, votes):
            question.could_carry.add(None)
            voter = question.voter
            if question.holds_back and voter in self._game.votes and not self._refusal(voter, None):
                question.lasting = True
                self._move(post, voter, None)

    def _move(self, post: int, voter: int, choice: int | None) -> None:
        self._game.move(voter, "unvote" if choice is None else "vote", choice)
        self._note(Cast(post, voter, choice))

    def _note(self, cast: Cast) -> None:
        self._found.history.append(cast)
        self.state.last.pop(cast.voter, None)
        self.state.last[cast.voter] = cast
        self._found.votes.pop(cast.voter, None)
        if cast.choice is not None:
            self._found.votes[cast.voter] = cast

    def _set_vote(self, ruling: HostVote) -> None:
        post, voter, choice = ruling
        game, state = self._game, self.state
        self._questions.overrule(voter)
        self._host.forget(voter)
        state.waiting[:] = [step for step in state.waiting if step.voter != voter]
        if game.votes.get(voter) == choice:
            return
        if voter in game.votes and self._refusal(voter, choice):
            # The host may change a vote that its voter could not.
            standing = game.votes.pop(voter)
            if choice is None:
                self._note(Cast(post, voter, None))
                return
            if self._refusal(voter, choice):
                game.votes[voter] = standing
        try:
            self._cast(post, voter, "", choice)
        except _MustWaitError:
            state.waiting.insert(0, Cast(post, voter, choice))

    def _kill(self, death: DayDeath) -> None:
        game, found, seat = self._game, self._found, death.seat
        try:
            game.modkill(seat)
        except IllegalMove as refusal:
            raise BadInput(f"At post {death.post}: {refusal.cause}") from None
        found.history.append(death)
        found.players = tuple(
            replace(player, dead=True) if n == seat else player
            for n, player in enumerate(found.players)
        )
        found.votes = {v: cast for v, cast in found.votes.items() if seat not in (v, cast.choice)}
        found.needed = game.days[0].needed if game.days else game.needed
        self._questions.lapse(seat)
        if game.days and (choice := game.days[0].choice) is not None:
            self._questions.note_hammer_by_death(choice, dict(game.days[0].votes))

    def _ignore(self, post: PlayerPost, text: str, reason: str) -> None:
        self._found.ignored.append(Ignored(post.post, post.author, text, reason))

    def _refusal(self, voter: int, choice: int | None) -> str | None:
        game = self._game
        return unvote_refusal(game, voter) if choice is None else vote_refusal(game, voter, choice)
