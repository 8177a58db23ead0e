"""A bot's answer to what a person has said in the thread.

All of it rests on the bot's reads, which are the same whatever its role.
"""

from daystart.bots import guide, verdicts
from daystart.bots.doubts import claims_in_words
from daystart.bots.listener import Listener, opinion_in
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
)

_MOST_POINTS = 3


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
        for statement in (mine or rest)[:_MOST_POINTS]:
            if isinstance(statement, Query):
                self._on_question(statement)
            elif opinion := opinion_in(statement):
                self._on_opinion(opinion)
            elif isinstance(statement, Call):
                self._on_role(everybody=statement.target is None)
        self._remind_to_vote()

    def _remind_to_vote(self) -> None:
        """Newcomers take "let's vote Ann" for a vote, and "I believe Ann" for an unvote."""
        table = self.table
        called = (c for c in self.remark.statements if isinstance(c, Call) and c.wants == "wagon")
        target = next((c.target for c in called if c.target in table.living), None)
        is_due = target not in (None, self.me) and self.asker not in table.votes
        if is_due and self.voice.once_today(f"no vote yet {self.asker}", by_anyone=True):
            self.voice.say("not a vote", target, self.asker)
        standing = table.votes.get(self.asker, NOBODY)
        is_trusted = (self.remark.post, False) in self._reads_of(standing)[-1:]
        if is_trusted and table.setup.options.change_votes and self._is_first_with("vote stands"):
            self.voice.say("vote stands", standing, self.asker)

    def _reads_of(self, target: int) -> list[tuple[int, bool]]:
        """The asker's reads of a player today, each as its post and whether it accuses."""
        own = (r for r in self.bot.hearing.said(self.remark.step) if r.seat == self.asker)
        reads = ((r.post, opinion_in(one)) for r in own for one in r.statements)
        return [(post, read.suspects) for post, read in reads if read and read.target == target]

    def _is_mine(self, statement: Statement) -> bool:
        if isinstance(statement, Query):
            return statement.to == self.me
        return isinstance(statement, (Opinion, Call)) and statement.target == self.me

    def _is_for_anyone(self, statement: Statement) -> bool:
        if isinstance(statement, Query):
            return statement.to not in self.table.living
        return bool(opinion_in(statement)) or statement == Call("claim", None)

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
        twin = next((n for n, r in table.claimed.items() if r == role and n != asker), None)
        if first != self.remark.post:
            self.voice.say("heard again", asker, cite=first)
        elif role not in table.facts.powers:
            self.voice.say("heard plain", asker)
        elif twin is None:
            if not self.voice.say("heard claim", asker):
                self.voice.say("heard opposed claim", asker)
        else:
            self.voice.say("heard twin of mine" if twin == self.me else "heard twin", asker, twin)

    def _on_question(self, asked: Query) -> None:
        voice, topic = self.voice, asked.topic
        if asked.to is not None and asked.to != self.me:
            verdicts.on_the_dead(voice, asked.to)
        elif topic == "greeting":
            voice.say("greeting", self.asker)
        elif topic == "unclear":
            self.puzzled(asked)
        elif topic == "defence":
            self._on_myself(accused=True)
        elif topic == "report":
            voice.say("report" if self.asker in self.table.claimed else "whose action", self.asker)
        elif topic == "role guess":
            is_out = asked.about in self.table.claimed and asked.about in self.table.living
            voice.say("has claimed" if is_out else "role guess", asked.about)
        elif topic == "agree":
            voice.say("agreed with", self.asker)
            if self.me in self.table.votes:
                self._on_voting()
        elif topic == "disagree":
            voice.say("disagreed with", self.asker)
            if (standing := self.table.votes.get(self.me, NOBODY)) != NOBODY:
                verdicts.for_vote(voice, self.bot, standing)
        elif topic in ("silent", "unsure"):
            voice.say(topic, self.asker)
            self.give_reads()
        elif topic == "night target":
            self.name_a_target()
        elif topic == "clash":
            self._on_clash()
        elif topic == "ally":
            voice.say("ally", self.asker)
            self._on_voting()
        elif topic == "threat":
            guide.voters_for(voice, self.asker)
            verdicts.on_player(voice, self.bot, self.asker)
        elif topic in guide.TOPICS:
            if self._is_first_with(topic):
                guide.answer(voice, asked, self.asker)
        elif topic == "voting":
            self._on_voting()
        elif topic == "role":
            if asked.to is not None or not guide.list_claims(voice):
                self._on_role(everybody=asked.to is None)
        elif topic == "result":
            is_listed = asked.to is None and guide.list_claims(voice)
            if not (self._give_results() or is_listed):
                voice.say("no claims" if asked.to is None else "no reports")
        elif topic == "aside" or self._is_repeat(f"{topic} {asked.about}"):
            pass
        elif topic == "vote":
            self._on_vote(asked.about, to_me=asked.to is not None)
        elif topic in ("player", "suggestion", "remark") and asked.about is not None:
            verdicts.on_player(voice, self.bot, asked.about)
        elif topic == "trust":
            if not self._name_a_friend():
                voice.say("trust nobody")
        else:
            if topic == "advice" and self._is_first_with("the count"):
                guide.sum_up(voice)
                voice.say("what to do" if self.asker not in self.table.votes else "what to do next")
            self.give_reads()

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

    def _on_voting(self) -> None:
        standing = self.table.votes.get(self.me)
        if standing is None:
            self.voice.say("not voting")
            self.give_reads()
        else:
            self.voice.say("my vote", standing, cite=self.bot.hearing.vote_post(self.me, standing))

    def give_reads(self) -> None:
        voice, bot = self.voice, self.bot
        if (suspect := bot.suspect()) is not None:
            grounds = verdicts.against(bot, suspect)
            if grounds:
                voice.say("top suspect", suspect)
            verdicts.give(voice, suspect, grounds or ("guess", None, None))
            voice.statements.append(Opinion(suspect, True))
        self._name_a_friend(but=suspect)

    def _name_a_friend(self, but: int | None = None) -> bool:
        others = [seat for seat in self.table.living if seat not in (self.me, but)]
        best = min(others, key=self.bot.reads.score.__getitem__, default=None)
        return best is not None and verdicts.give(
            self.voice, best, verdicts.in_favour(self.bot, best)
        )

    def name_a_target(self) -> None:
        """For a check: the most suspicious player of whom nothing is known."""
        table, score = self.table, self.bot.reads.score
        settled = {self.me, self.asker, *table.known, *(report.target for report in table.reports)}
        unknown = [seat for seat in table.living if seat not in settled]
        if unknown and not table.setup.options.nightless:
            seat = max(unknown, key=lambda n: (score[n], table.counts[n]))
            self.voice.say("worth a check", seat)
        self.voice.say("night target")

    def _on_clash(self) -> None:
        table, score = self.table, self.bot.reads.score
        others = [seat for seat in (*table.rivals, *table.lies) if seat != self.me]
        if not others:
            self.voice.say("no clash")
            guide.list_claims(self.voice)
            return
        worst = max(others, key=score.__getitem__)
        if worst in table.rivals:
            self.voice.say("clash of", worst, table.rivals[worst])
            self.voice.say("doubt more", worst)
        else:
            verdicts.on_player(self.voice, self.bot, worst)

    def _on_vote(self, about: int | None, *, to_me: bool) -> None:
        voice, bot, table = self.voice, self.bot, self.table
        standing = table.votes.get(self.me)
        past = None if about is None else bot.hearing.vote_post(self.me, about)
        # "Why follow Ann?" asks about the vote that it shares with her.
        is_shared = to_me and not past and about is not None and table.votes.get(about) == standing
        is_meant = is_shared or about in (None, standing, self.me)
        if standing is not None and standing != NOBODY and is_meant:
            verdicts.for_vote(voice, bot, standing)
        elif about is None or about == self.me:
            voice.say("not voting")
            self.give_reads()
        elif about == self.asker and not to_me:
            if not voice.say("no votes on you", about):
                guide.answer(voice, Query("count", about=about), about)
        elif past and about not in table.living:
            kind = "voted wrong" if table.is_town(about) else "voted right"
            if not voice.say(kind, about, cite=past):
                voice.say("moved on", about, cite=past)
        else:
            if past or to_me:
                voice.say("moved on" if past else "never voted", about, cite=past)
            verdicts.on_player(voice, bot, about)

    def _on_role(self, *, everybody: bool) -> None:
        voice, table = self.voice, self.table
        if not voice.note("role") or "claimed" in voice.lines:
            return
        if self.me in table.claimed | table.known:
            voice.say("claimed already", self.me, cite=self.bot.hearing.claim_post(self.me))
        else:
            voice.say("no mass claim" if everybody else "no claim", self.asker)

    def _give_results(self) -> bool:
        reports = [report for report in self.table.reports if report.target in self.table.living]
        own = [report for report in reports if report.seat == self.me]
        for report in (own or reports)[-2:]:
            cite = self.bot.hearing.claim_post(report.seat, report.target)
            kind, found = "my report" if own else "their report", finding_text(report.result)
            self.voice.say(kind, report.target, report.seat, cite=cite, result=found)
        return bool(reports)

    def _on_opinion(self, opinion: Opinion) -> None:
        voice, bot, target = self.voice, self.bot, opinion.target
        reads, post = self._reads_of(target), self.remark.post
        is_outdated = any(n > post and accuses != opinion.suspects for n, accuses in reads)
        if is_outdated or not voice.note(f"weighed {target}"):
            return
        won = bot.convictions.get(target)
        is_won = won is not None and won.suspects == opinion.suspects
        grounds, favour = verdicts.against(bot, target), verdicts.in_favour(bot, target)
        if target == self.me:
            self._on_myself(accused=opinion.suspects)
        elif target not in self.table.living:
            verdicts.on_player(voice, bot, target)
        elif target == self.asker:
            is_won = is_won and self.table.votes.get(self.me) != target
            if not opinion.suspects:
                voice.say("no votes on you", target)
            plea = "plea granted" if is_won or favour else "plea refused"
            voice.say("confession" if opinion.suspects else plea, target)
            verdicts.give(voice, target, None if is_won or opinion.suspects else favour or grounds)
        elif not opinion.suspects and any(n < post and accuses for n, accuses in reads):
            voice.say("dropped", target, self.asker)
        elif not opinion.suspects:
            is_open = bot.reads.score[target] < STRONG and self.table.votes.get(self.me) != target
            agrees = is_open and (is_won or favour)
            voice.say("agree trust" if agrees else "disagree trust", target, self.asker)
            verdicts.give(voice, target, favour if agrees else grounds)
        elif is_won or bot.reads.score[target] >= STRONG or self.table.votes.get(self.me) == target:
            voice.say("agree case", target, self.asker)
            if bot.reads.case(target):
                verdicts.give(voice, target, grounds)
            voice.note(f"case {target}")
        else:
            voice.say("disagree case", target, self.asker)
            gave_one = opinion.argued or self.asker in self.table.accusers(target)
            is_answered = verdicts.give(voice, target, favour) or gave_one
            if not is_answered and self._is_first_with("asked why"):
                voice.say("want a reason", target, self.asker)

    def _on_myself(self, *, accused: bool) -> None:
        voice, bot = self.voice, self.bot
        if not accused:
            voice.say("thanks", self.asker)
            return
        if "claimed" in voice.lines:
            return
        voice.say("defend", self.asker)
        kind, other, cite = verdicts.in_favour(bot, self.me) or ("", None, None)
        if self.me in self.table.claimed | self.table.known:
            if voice.once_today("reminded"):
                self._on_role(everybody=False)
        elif kind in ("trust result", "trust vote", "trust target"):
            voice.say(f"my {kind}", self.me, other, cite=cite)
        elif bot.reads.case(self.asker) and voice.once_today(f"turned on {self.asker}"):
            voice.say("look who", self.asker)
            verdicts.give(voice, self.asker, verdicts.against(bot, self.asker))

    def puzzled(self, asked: Query) -> None:
        """It says so, and offers what it has on a role or a player that the question names."""
        voice = self.voice
        if not voice.note("puzzled"):
            return
        if asked.term in self.table.facts.setup.roles:
            voice.say("only about", name=asked.term)
            guide.answer(voice, Query("term", term=asked.term), self.asker)
        elif asked.about is not None and asked.about not in (self.asker, self.me):
            voice.say("only about", name=self.table.view.names[asked.about])
            verdicts.on_player(voice, self.bot, asked.about)
        else:
            voice.say("puzzled", self.asker)
            voice.say("asking")
