"""A bot's answer to what a person has said in the thread.

All of it rests on the bot's reads, which are the same whatever its role.
"""

from daystart.bots import guide, own_play, queries, verdicts
from daystart.bots.doubts import claims_in_words
from daystart.bots.listener import Listener
from daystart.bots.reads import STRONG
from daystart.bots.voice import Voice
from daystart.narration import finding_text
from daystart.rules import NOBODY
from daystart.statements import Remark
from daystart.statements.kinds import (
    Call,
    Opinion,
    Query,
    ResultClaim,
    RoleClaim,
    SecondThought,
    Statement,
    opinion_in,
)

_MOST_POINTS, _MOST_READS = 3, 2
_ONCE_A_DAY = ("reads", "player", "trust")  # asked again, these are met with the earlier post


class BotReply:
    def __init__(self, voice: Voice, bot: Listener, remark: Remark) -> None:
        self.voice, self.bot, self.remark = voice, bot, remark
        self.table, self.me, self.asker = bot.table, bot.me, remark.seat

    def give(self) -> None:
        voice, statements = self.voice, self.remark.statements
        voice.to = self.asker
        if answer := next((one for one in statements if isinstance(one, SecondThought)), None):
            self._on_answer(answer)
        if sure := [one for one in self.remark.claims if one not in self.remark.doubted]:
            self._on_claims(sure)
        if self.remark.doubted and self.asker in self.bot.hearing.in_doubt:
            self._ask_if_meant()
        mine = [one for one in statements if self._is_mine(one)]
        # Whoever is named in a post leaves the rest of it to the others.
        rest = [one for one in statements if self._is_for_anyone(one)]
        reads = [one for one in rest if opinion_in(one)]
        rest = [one for one in rest if one not in reads[:-_MOST_READS]]
        points = (mine or rest)[:_MOST_POINTS]
        options = [one.about for one in points if isinstance(one, Query) and one.topic == "player"]
        if len(two := [n for n in options if n in self.table.living and n != self.me]) == 2:
            points = [Query("player", about=verdicts.worse_of(voice, self.bot, two))]
        for statement in points:
            if isinstance(statement, Query):
                self._on_question(statement)
            elif opinion := opinion_in(statement):
                self._on_opinion(opinion)
            elif isinstance(statement, Call):
                own_play.its_role(voice, self.bot, self.asker, everybody=statement.target is None)
        self._remind_to_vote()

    def _remind_to_vote(self) -> None:
        """Newcomers take "let's vote Ann" for a vote, and expect that a vote can be taken back."""
        table = self.table
        called = (c for c in self.remark.statements if isinstance(c, Call) and c.wants == "wagon")
        target = next((c.target for c in called if c.target in table.living), None)
        is_due = target not in (None, self.me) and not self.bot.hearing.picks(self.asker)
        if is_due and self.voice.once_today(f"no vote yet {self.asker}", by_anyone=True):
            self.voice.say("not a vote", target, self.asker)
        is_new = not (table.view.days or self.asker in table.votes)
        if (
            is_new
            and not table.setup.options.change_votes
            and self.voice.once_today("final", by_anyone=True)
        ):
            self.voice.say("votes are final")
        standing = table.votes.get(self.asker, NOBODY)
        is_trusted = (self.remark.post, False) in self._reads_of(standing)[-1:]
        is_trusted &= (self.bot.hearing.vote_post(self.asker, standing) or 0) < self.remark.post
        if is_trusted and table.setup.options.change_votes and self._is_first_with("vote stands"):
            self.voice.say("vote stands", standing, self.asker)

    def _reads_of(self, target: int) -> list[tuple[int, bool]]:
        """The asker's reads of a player today, each as its post and whether it accuses."""
        reads = self.bot.hearing.reads_by(self.asker)
        return [(post, read.suspects) for post, read in reads if read.target == target]

    def _has_a_case(self) -> bool:
        return any(read and read.suspects for read in map(opinion_in, self.remark.statements))

    def _is_mine(self, statement: Statement) -> bool:
        if isinstance(statement, Query):
            return statement.to == self.me and statement.topic != "aside"
        return isinstance(statement, (Opinion, Call)) and statement.target == self.me

    def _is_for_anyone(self, statement: Statement) -> bool:
        if isinstance(statement, Query):
            return statement.to not in self.table.living and statement.topic != "aside"
        opinion = opinion_in(statement)
        return bool(opinion and opinion.target in self.table.living) or statement == Call(
            "claim", None
        )

    def _on_answer(self, answer: SecondThought) -> None:
        if answer.says == "yes":
            verdicts.on_player(self.voice, self.bot, self.asker)
        elif self._is_first_with("taken back"):
            self.voice.say("taken back", self.asker)

    def _ask_if_meant(self) -> None:
        if self._is_first_with("meant"):
            reading = claims_in_words(self.remark.doubted, self.table.view.names)
            self.voice.say("did you mean", self.asker, reading=reading)
            self.voice.statements.append(Query("meant", self.asker))

    def _on_claims(self, claims: list[RoleClaim | ResultClaim]) -> None:
        voice, table, asker, reads = self.voice, self.table, self.asker, self.bot.reads
        role = next((c.role for c in claims if isinstance(c, RoleClaim)), None)
        results = [c for c in claims if isinstance(c, ResultClaim)]
        means = {report.target: report.means for report in table.reports if report.seat == asker}
        if role and role not in table.setup.roles:
            voice.say(
                "noted" if table.setup.options.closed else "no such role", asker, claimed=role
            )
        elif self._is_made_a_partner(results):
            voice.say("not my partner", asker)
            return
        elif reads.score[asker] >= STRONG or asker in table.lies:
            verdicts.give(voice, asker, verdicts.against(self.bot, asker))
        elif role:
            self._on_role_claim(role)
        elif asker not in table.claimed:
            voice.say("whose result", asker)
        for result in results[-2:] if reads.trust(asker) else ():
            target, meaning = result.target, means.get(result.target, "nothing")
            if target == self.me:
                voice.say("cleared me" if meaning == "clear" else "noted", asker)
            elif target not in table.living or meaning == "nothing":
                voice.say("noted", asker)
            elif voice.note(f"case {target}"):
                self._on_result(result, clears=meaning == "clear")

    def _on_result(self, result: ResultClaim, *, clears: bool) -> None:
        target, score = result.target, self.bot.reads.score
        is_top = score[target] >= max(score[seat] for seat in score if seat != self.me)
        kind = "heard clear" if clears else "heard lead" if is_top else "heard guilty"
        if clears and score[target] > 0:
            kind = "disagree trust"
        found = finding_text(result.result)
        self.voice.say(kind, target, self.asker, cite=self.remark.post, result=found)

    def _is_made_a_partner(self, results: list[ResultClaim]) -> bool:
        """Whether a stranger claims to be a Mason with this bot."""
        table, role = self.table, self.table.claimed.get(self.asker)
        return (
            bool(role and table.setup.roles[role].grouped)
            and self.asker not in self.bot.you.allies
            and any(one.target == self.me for one in results)
            and role not in table.facts.finders
        )

    def _on_role_claim(self, role: str) -> None:
        table, asker = self.table, self.asker
        first = self.bot.hearing.claim_post(asker)
        twins = [n for n, r in table.claimed.items() if r == role and n != asker]
        twin = self.me if self.me in twins else next(iter(twins), None)
        if first != self.remark.post:
            self.voice.say("heard again", asker, cite=first)
        elif role not in table.facts.powers:
            self.voice.say("heard plain", asker)
        elif twin == self.me and table.setup.roles[role].grouped and self._has_vouched():
            self.voice.say("borne out", asker)
        elif twin is None:
            if not self.voice.say("heard claim", asker):
                self.voice.say("heard opposed claim", asker)
        elif twins[1:]:
            self.voice.say("heard many", asker, count=str(len(twins) + 1))
        else:
            self.voice.say("heard twin of mine" if twin == self.me else "heard twin", asker, twin)

    def _has_vouched(self) -> bool:
        return any((r.seat, r.target) == (self.me, self.asker) for r in self.table.reports)

    def _on_question(self, asked: Query) -> None:
        voice, point = self.voice, f"{asked.topic} {asked.about} {asked.term}"
        if asked.to is not None and asked.to != self.me:
            if asked.topic == "challenge":
                voice.say("cannot answer", asked.to)
            verdicts.on_the_dead(voice, asked.to)
        elif asked.topic in guide.TOPICS:
            if asked.topic == "greeting" or self._is_first_with(point):
                queries.answer(voice, self.bot, asked, self.asker)
        elif voice.note(point) and not (asked.topic in _ONCE_A_DAY and self._is_repeat(point)):
            queries.answer(voice, self.bot, asked, self.asker)

    def _is_repeat(self, question: str) -> bool:
        """Whether it has answered this today, with no claim or vote of its own since."""
        table = self.table
        point = f"answered {question} {len(table.view.claims)} {table.votes.get(self.me)}"
        earlier = self.voice.made_today(point)
        if self.voice.note(point) and earlier:
            self.voice.say("as before", self.asker, cite=earlier)
        return earlier is not None

    def _is_first_with(self, point: str) -> bool:
        """A fact needs saying once, however many answer the post."""
        return self.voice.once_today(f"{point} for {self.remark.post}", by_anyone=True)

    def _shares_the_case(self, target: int, *, is_won: bool) -> bool:
        """Of two rival claimants it has a case against only the one whom it votes for."""
        table, choice = self.table, self.table.votes.get(self.me)
        if choice is not None and choice == table.rivals.get(target):
            return False
        return is_won or choice == target or self.bot.reads.score[target] >= STRONG

    def _on_opinion(self, opinion: Opinion) -> None:
        voice, bot, target = self.voice, self.bot, opinion.target
        reads, post = self._reads_of(target), self.remark.post
        is_outdated = any(n > post and accuses != opinion.suspects for n, accuses in reads)
        if is_outdated or not voice.note(f"weighed {target}"):
            return
        won, was_on = bot.convictions.get(target), (self.me, target) in self.table.view.votes
        is_won = won is not None and won.suspects == opinion.suspects
        grounds, favour = verdicts.against(bot, target), verdicts.in_favour(bot, target)
        if opinion.guessed and opinion.suspects:
            if target != self.me:
                queries.answer(voice, bot, Query("player", about=target), self.asker)
        elif target == self.me and opinion.suspects:
            asked = (one for one in self.remark.statements if isinstance(one, Query))
            own_play.deny(voice, bot, self.asker, in_full=not any(map(self._is_mine, asked)))
        elif target == self.me:
            if voice.note("thanked"):
                voice.say("thanks", self.asker)
        elif target == self.asker:
            is_won = is_won and self.table.votes.get(self.me) != target
            plea = "plea granted" if is_won or favour else "plea refused"
            voice.say("confession" if opinion.suspects else plea, target)
            verdicts.give(voice, target, None if is_won or opinion.suspects else favour or grounds)
        elif not opinion.suspects and any(n < post and accuses for n, accuses in reads):
            if self._is_first_with(f"dropped {target}"):
                voice.say("dropped", target, self.asker)
        elif not opinion.suspects:
            if self._has_a_case() and not self._is_first_with(f"trusted {target}"):
                return  # beside an accusation, a kind word needs one answer
            is_open = bot.reads.score[target] < STRONG and self.table.votes.get(self.me) != target
            agrees = is_open and (is_won or favour)
            voice.say("agree trust" if agrees else "disagree trust", target, self.asker)
            verdicts.give(voice, target, favour if agrees else grounds)
        elif was_on and self.table.votes.get(self.me) != target:
            return  # the words that come with its new vote say why it leaves
        elif self._shares_the_case(target, is_won=is_won):
            kind = "agree case" if opinion.argued else "agree pick"
            voice.say("with you" if was_on else kind, target, self.asker)
            if bot.reads.case(target):
                verdicts.give(voice, target, grounds)
            voice.note(f"case {target}")
            verdicts.why_not_on(voice, bot, target)
        else:
            voice.say("disagree case", target, self.asker)
            voice.statements.append(Opinion(target, False))  # so that it keeps to its word
            gave_one = self.asker in self.table.accusers(target) or any(
                read.target == target and read.suspects and read.argued
                for _, read in bot.hearing.reads_by(self.asker)
            )
            is_answered = verdicts.give(voice, target, favour) or gave_one
            if not is_answered and voice.once_today(f"asked why {target}", by_anyone=True):
                voice.say("want a reason", target, self.asker)
