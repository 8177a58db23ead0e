"""A bot's answer to a person in a private channel."""

from collections.abc import Callable

from daystart.bots import guide, queries, recap, verdicts
from daystart.bots.listener import Listener
from daystart.bots.night import PlannedOrder
from daystart.bots.reads import CLEARED
from daystart.bots.voice import Voice
from daystart.narration import finding_text
from daystart.narration.roles import win_condition
from daystart.narration.words import counted, the
from daystart.statements import Remark
from daystart.statements.kinds import Call, Opinion, Query, SpokenPlan

# Topics that have an answer of their own among partners, and the kind of line for each.
_AMONG_MASONS = {
    "greeting": "hello",
    "privacy": "private",
    "partners": "our team",
    "ally": "stand up",
    "thanks": "welcome",
}
_AMONG_KILLERS = _AMONG_MASONS | {
    "hiding": "how to hide",
    "claiming": "what to claim",
    "lying": "what to claim",
    "abstain": "why kill",
    "asking": "hint night",
    "what if": "a risk",
    "ally": "stand by",
    "power": "a risk",
    "bus": "bus me",
    "guessing": "a risk",
}
_HOW_TO_KILL = ("rules", "kill rules", "how to vote", "nights", "card", "my vote")
_ITS_PLAY = ("vote", "switch", "challenge", "silent", "defence", "absent", "shield")


class Counsel:
    """The answer to a partner. `orders` are those that the bot gives with it."""

    def __init__(
        self, voice: Voice, bot: Listener, remark: Remark, orders: list[PlannedOrder]
    ) -> None:
        self.voice, self.bot, self.remark, self.table = voice, bot, remark, bot.table
        self.kill = next((a.verb for a in bot.you.role.abilities if a.team), "")
        self.given = {one.verb: one.target for one in orders}
        standing = [o for o in bot.you.orders if o.verb == self.kill and o.target is not None]
        self.own_order = next((o.target for o in standing if o.seat == remark.seat), None)
        self.victim = self.given.get(self.kill, standing[0].target if standing else None)

    def give(self) -> None:
        voice, remark = self.voice, self.remark
        voice.to = remark.seat
        plans = [one for one in remark.statements if isinstance(one, SpokenPlan)]
        # Of two plans for a player the later stands, as does the last name for the kill.
        plans = [*{(plan.verb, plan.target): plan for plan in plans}.values()]
        picks = [plan for plan in plans if plan.verb == self.kill and plan.who != "nobody"]
        for plan in [plan for plan in plans if plan not in picks[:-1]][:3]:
            self._on_plan(plan)
        rest = [one for one in remark.statements if not isinstance(one, SpokenPlan)]
        asks_why = any(isinstance(one, Query) and one.topic in _ITS_PLAY for one in rest)
        for statement in rest[:2]:
            if isinstance(statement, Query):
                self._on_question(statement)
            elif isinstance(statement, Call) and statement.wants == "wagon" and not asks_why:
                voice.say("for tomorrow", statement.target)
            elif isinstance(statement, Opinion) and statement.target == self.victim:
                voice.say("settled", self.victim)
            elif isinstance(statement, Opinion) and statement.target not in self.bot.you.allies:
                self._on_player(statement.target)

    def _on_player(self, seat: int) -> None:
        """Killers know the sides, and care only how a player looks to the table."""
        score = self.bot.reads.score.get(seat)
        if self.kill and seat in (self.bot.me, *self.bot.you.allies):
            self.voice.say("stand by", self.remark.seat)
        elif not self.kill or score is None:
            verdicts.on_player(self.voice, self.bot, seat)
        else:
            kind = "they suspect" if score > 0.5 else "they trust" if score < 0 else "they overlook"
            self.voice.say(kind, seat, verb=self.kill)

    def _on_plan(self, plan: SpokenPlan) -> None:
        voice, bot, target = self.voice, self.bot, plan.target
        is_kill = plan.verb == self.kill
        if target not in self.table.living:
            verdicts.on_the_dead(voice, target)
        elif not self.kill and plan.verb not in bot.you.role.by_verb and plan.who == "we":
            verdicts.on_player(voice, bot, target)  # Masons speak of the vote, and of no kill
        elif plan.who == "nobody":
            voice.say("leave alone", target, verb=plan.verb)
        elif is_kill and target in (bot.me, *bot.you.allies):
            voice.say("one of us", target)
        elif is_kill and self.own_order not in (None, target) and not bot.you.own_kills:
            voice.say("your order", target, self.own_order, verb=plan.verb)
        elif is_kill:
            self._weigh(target, plan.verb)
        elif plan.who == "I":
            voice.say("go ahead", target, verb=plan.verb)
        elif self.given.get(plan.verb) != target:
            able, asked = plan.verb in bot.you.role.by_verb, (bot.me, plan.verb, (target,))
            standing = any((o.seat, o.verb, o.targets) == asked for o in bot.you.orders)
            kind = "use" if standing else "busy" if able else "not my job"
            voice.say(kind, target, verb=plan.verb)

    def _weigh(self, target: int, verb: str) -> None:
        """It goes along with a person's pick, and says what it thinks of it."""
        voice, bot, table = self.voice, self.bot, self.table
        powers = [
            seat
            for seat, role in table.claimed.items()
            if role in table.facts.powers and seat in table.living and seat not in bot.friends
        ]
        powers = [seat for seat in powers if seat != bot.me]
        if target in powers:
            voice.say("good pick claim", target, cite=bot.hearing.claim_post(target))
        elif powers and voice.once_today(f"warned {powers[0]}"):
            voice.say("rather", powers[0], target, cite=bot.hearing.claim_post(powers[0]))
        elif bot.reads.score[target] > 0.5:
            voice.say("useful alive", target)
        else:
            voice.say("good pick", target, verb=verb)

    def _on_question(self, asked: Query) -> None:
        voice, topic, asker = self.voice, asked.topic, self.remark.seat
        if topic == "challenge" and asked.to not in (None, self.bot.me, *self.bot.you.allies):
            asked = Query("aside", about=asked.to)  # nobody speaks to an outsider here
        own = _OWN_ANSWERS.get(asked.topic)
        if kind := (_AMONG_KILLERS if self.kill else _AMONG_MASONS).get(topic):
            voice.say(kind, asker, verb=self.kill, side=the(self.table.setup.town))
        elif own and own(self, asked):
            pass
        elif topic in guide.TOPICS:
            guide.answer(voice, asked, asker)
        elif asked.about is not None and asked.about != self.victim:
            self._on_player(asked.about)
        else:
            self._make_the_case()
        if topic in ("advice", "rules") and self.kill and voice.once_today("how to hide"):
            voice.say("how to hide", side=the(self.table.setup.town))

    def _make_the_case(self) -> None:
        """For the kill that it has down, or with none, for its suspect."""
        voice, bot, victim = self.voice, self.bot, self.victim
        if victim is None:
            verdicts.give_reads(voice, bot)
        elif self.table.claimed.get(victim) in self.table.facts.powers:
            voice.say("kill claim", victim, cite=bot.hearing.claim_post(victim), verb=self.kill)
        else:
            score = bot.reads.score[victim]
            kind = "kill clear" if score <= CLEARED else "kill why" if score < 0.5 else "kill down"
            voice.say(kind, victim, verb=self.kill)

    # Each of these answers a topic of `_OWN_ANSWERS`, or returns False to leave it to the rest.

    def _in_passing(self, asked: Query) -> bool:
        if asked.about == self.victim and not self.voice.sentences:
            self.voice.say("kill down", self.victim)
        return True

    def _acknowledge(self, asked: Query) -> bool:
        if asked.topic == "unclear" and (self.victim is None or asked.term):
            queries.answer(self.voice, self.bot, asked, self.remark.seat)
        else:
            self.voice.say("puzzled" if asked.topic == "unclear" else "heard you", self.remark.seat)
            self.voice.say("kill down", self.victim)
        return True

    def _settle(self, asked: Query) -> bool:
        return self.voice.say("settled" if asked.topic == "agree" else "kill down", self.victim)

    def _guess_a_role(self, asked: Query) -> bool:
        if asked.about is not None and asked.about == self.victim:
            return self.voice.say("worth the guess", asked.about)
        if asked.about is None or not self.voice.say("power guess", asked.about, verb=self.kill):
            self.voice.say("role unknown")
            recap.list_claims(self.voice)
        return True

    def _count_heads(self, asked: Query) -> bool:
        if not self.kill:
            return False
        living, side = self.table.living, self.bot.you.role.side
        ours = 1 + len(set(living).intersection(self.bot.you.allies))
        self.voice.say("our odds", count=str(len(living)), ours=str(ours))
        if (more := len(living) - 2 * ours) > 0:
            self.voice.say("more to go", more=counted(more, "more death"))
        condition = win_condition(self.table.setup, side)
        return self.voice.say("how to win", side=the(side), condition=condition)

    def _own_up(self, asked: Query) -> bool:
        """To an order on a player, a vote on a partner or a false claim."""
        voice, bot, about, role = self.voice, self.bot, asked.about, self.bot.you.role.name
        for order in bot.you.orders:
            if order.seat == bot.me and order.verb != self.kill and order.target == about:
                return voice.say("use why", verb=order.verb)
        tried = [order.target for order in bot.you.past_orders if order.verb == self.kill]
        if about in tried[-1:] and self._why_it_failed(asked):
            return True
        if asked.topic == "defence" and self.table.claimed.get(bot.me, role) != role:
            return voice.say("false claim", bot.me)
        for ally in bot.you.allies if self.kill and asked.topic != "silent" else ():
            if about in (None, ally) and (post := bot.hearing.vote_post(bot.me, ally)):
                return voice.say("bussed", ally, cite=post)
        return asked.topic != "vote" and voice.say("will do", self.remark.seat)

    def _last_voters(self, asked: Query) -> bool:
        recap.last_voters(self.voice, self.remark.seat)
        self.voice.say("stand by" if self.kill else "stand up", self.remark.seat)
        return True

    def _name_a_target(self, asked: Query) -> bool:
        plain = (n for n, role in self.table.claimed.items() if role not in self.table.facts.powers)
        spared = (self.bot.me, self.victim, *self.bot.friends, *self.table.known, *plain)
        others = [seat for seat in self.table.living if seat not in spared]
        target = min(others, key=self.bot.reads.score.__getitem__, default=None)
        return self.voice.say("own action", target)

    def _show_its_card(self, asked: Query) -> bool:
        return self.voice.say("my card", card=self.bot.you.role.name)

    def _explain_our_role(self, asked: Query) -> bool:
        """The team's own role, and not the Town's of a like name."""
        roles, side = self.table.facts.setup.roles.values(), self.bot.you.role.side
        for role in (self.bot.you.role, *(one for one in roles if self.kill and one.side == side)):
            if role.name.endswith(asked.term or "?") or guide.does_that(role, asked.term):
                guide.read_out(self.voice, role)
                return True
        return False

    def _why_it_failed(self, asked: Query) -> bool:
        is_theirs = asked.about not in (None, self.bot.me, *self.bot.you.allies)
        is_spared = self.kill and is_theirs and asked.about in self.table.living
        return bool(is_spared) and self.voice.say("kill failed", asked.about)

    def _share_results(self, asked: Query) -> bool:
        found = [r for r in self.bot.you.results if r.target is not None][-3:]
        for learned in found:
            self.voice.say("checked", learned.target, result=finding_text(learned.result))
        return bool(found) or self.voice.say("no reports")

    def _explain_the_kill(self, asked: Query) -> bool:
        voice, you = self.voice, self.bot.you
        if self.victim is None:
            return False
        given = {*self.given, *(order.verb for order in you.orders if order.seat == you.seat)}
        kind = "own kills" if you.own_kills else "my kill" if self.kill in given else "how to kill"
        voice.say(kind, self.victim, verb=self.kill)
        return voice.say("then ready")


_OWN_ANSWERS: dict[str, Callable[[Counsel, Query], bool]] = {
    **dict.fromkeys(_HOW_TO_KILL, Counsel._explain_the_kill),
    **dict.fromkeys(_ITS_PLAY, Counsel._own_up),
    **dict.fromkeys(("report", "argued", "unclear", "misheard"), Counsel._acknowledge),
    **dict.fromkeys(("agree", "disagree"), Counsel._settle),
    "aside": Counsel._in_passing,
    "role guess": Counsel._guess_a_role,
    **dict.fromkeys(("winning", "hammer"), Counsel._count_heads),
    "threat": Counsel._last_voters,
    "night target": Counsel._name_a_target,
    "role": Counsel._show_its_card,
    "term": Counsel._explain_our_role,
    "why killed": Counsel._why_it_failed,
    **dict.fromkeys(("result", "why checked"), Counsel._share_results),
}
