"""Talking the night over with a person in a private channel."""

from msgspec.structs import replace

from daystart.bots import guide, queries, verdicts
from daystart.bots.hearing import Hearing
from daystart.bots.listener import Listener
from daystart.bots.night import PlannedOrder
from daystart.bots.reads import CLEARED
from daystart.bots.voice import Voice
from daystart.narration import finding_text
from daystart.narration.roles import win_condition
from daystart.narration.words import the
from daystart.rules import View
from daystart.rules.views import Move, Order, You
from daystart.statements import Remark
from daystart.statements.kinds import Opinion, Query, SpokenPlan

# Topics that have an answer of their own among partners, and the kind of line for each.
_IN_PRIVATE = {
    "greeting": "hello",
    "privacy": "private",
    "partners": "our team",
    "hiding": "how to hide",
    "claiming": "what to claim",
    "lying": "what to claim",
    "abstain": "why kill",
    "asking": "hint night",
    "what if": "a risk",
    "ally": "stand by",
    "power": "stand by",
}
_HOW_TO_KILL = ("rules", "kill rules", "how to vote", "nights", "card", "my vote")
_FOR_MASONS_TOO = ("greeting", "privacy", "partners", "ally")


def as_planned(view: View, you: You, humans: frozenset[int], hearing: Hearing) -> You:
    """The seat's choices narrowed to what its partners have asked for tonight.

    A bot's order that goes against that is left out, so that it is thought through again.
    """
    tonight = (r for r in hearing.remarks if r.step == view.phase.step)
    plans = [one for remark in tonight for one in remark.statements if isinstance(one, SpokenPlan)]
    if not plans:
        return you
    allowed = {move.verb: _allowed(move, you, humans, plans) for move in you.night_moves}
    agreed = view.setup.options.team_kill == "agreed" and not you.own_kills

    def stands(order: Order) -> bool:
        rethought = order.seat == you.seat or (agreed and order.seat not in humans)
        return not rethought or order.target in allowed.get(order.verb, (order.target,))

    return replace(
        you,
        night_moves=tuple(Move(verb, targets) for verb, targets in allowed.items()),
        orders=tuple(order for order in you.orders if order.target is None or stands(order)),
    )


def _allowed(
    move: Move, you: You, humans: frozenset[int], plans: list[SpokenPlan]
) -> tuple[int | str, ...]:
    shared = you.role.by_verb[move.verb].team and not you.own_kills
    theirs = [o for o in you.orders if o.verb == move.verb and o.seat != you.seat]
    if shared and any(order.seat in humans for order in theirs):
        return move.targets  # a person's own order outweighs their words
    targets = move.targets
    for plan in plans:
        if plan.verb != move.verb or plan.target not in move.targets:
            continue
        taken = plan.who == "I" or any(order.target == plan.target for order in theirs)
        if plan.who == "nobody" or (taken and not shared):
            rest = tuple(target for target in targets if target != plan.target)
            targets = rest or tuple(target for target in move.targets if target != plan.target)
        else:
            targets = (plan.target,)
    return targets or move.targets


def order(voice: Voice, bot: Listener, given: PlannedOrder, *, asked: bool) -> None:
    if given.target is None or not voice.note(f"order {given.verb} {given.target}"):
        return
    if asked and given.why != "agree":
        voice.say("switch", given.target, verb=given.verb)
    else:
        cite = bot.hearing.claim_post(given.target) if given.why == "kill claim" else None
        voice.say(given.why, given.target, given.partner, cite=cite, verb=given.verb)
    if given.hands_over and voice.once_today("hand over"):
        voice.say("hand over", verb=given.verb)


class Counsel:
    """The answer to a partner. `orders` are those that the bot gives with it."""

    def __init__(
        self, voice: Voice, bot: Listener, remark: Remark, orders: list[PlannedOrder]
    ) -> None:
        self.voice, self.bot, self.remark, self.table = voice, bot, remark, bot.table
        self.kill = next((a.verb for a in bot.you.role.abilities if a.team), None)
        self.given = {one.verb: one.target for one in orders}
        standing = [o for o in bot.you.orders if o.verb == self.kill and o.target is not None]
        self.own_order = next((o.target for o in standing if o.seat == remark.seat), None)
        self.victim = self.given.get(self.kill or "", standing[0].target if standing else None)

    def give(self) -> None:
        voice, remark = self.voice, self.remark
        voice.to = remark.seat
        plans = [one for one in remark.statements if isinstance(one, SpokenPlan)]
        # Of several names for the kill, the last stands.
        picks = [plan for plan in plans if plan.verb == self.kill and plan.who != "nobody"]
        for plan in [plan for plan in plans if plan not in picks[:-1]][:3]:
            self._on_plan(plan)
        for statement in [one for one in remark.statements if one not in plans][:2]:
            if isinstance(statement, Query):
                self._on_question(statement)
            elif isinstance(statement, Opinion) and statement.target == self.victim:
                voice.say("settled", self.victim)
            elif isinstance(statement, Opinion) and statement.target not in self.bot.you.allies:
                self._on_player(statement.target)

    def _on_player(self, seat: int) -> None:
        """Killers know the sides, and care only how a player looks to the table."""
        score = self.bot.reads.score.get(seat)
        if self.kill is None or score is None:
            verdicts.on_player(self.voice, self.bot, seat)
        else:
            kind = "they suspect" if score > 0.5 else "they trust" if score < 0 else "they overlook"
            self.voice.say(kind, seat, verb=self.kill)

    def _on_plan(self, plan: SpokenPlan) -> None:
        voice, bot, target = self.voice, self.bot, plan.target
        is_kill = plan.verb == self.kill
        if target not in self.table.living:
            verdicts.on_the_dead(voice, target)
        elif self.kill is None and plan.verb not in bot.you.role.by_verb and plan.who == "we":
            verdicts.on_player(voice, bot, target)  # Masons speak of the vote, and of no kill
        elif plan.who == "nobody":
            voice.say("leave alone", target)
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
        voice, bot, victim = self.voice, self.bot, self.victim
        if asked.to not in (None, bot.me, *bot.you.allies) and asked.topic == "challenge":
            asked = Query("aside", about=asked.to)  # nobody speaks to an outsider here
        role = bot.you.role.name
        topic, asker, verb = asked.topic, self.remark.seat, self.kill or ""
        if topic == "aside":
            if asked.about is not None and asked.about == victim and not voice.sentences:
                voice.say("kill down", victim)
        elif topic in _IN_PRIVATE and (self.kill or topic in _FOR_MASONS_TOO):
            voice.say(_IN_PRIVATE[topic], asker, verb=verb, side=the(self.table.setup.town))
        elif topic in _HOW_TO_KILL and victim is not None:
            self._explain_the_kill(victim)
        elif topic == "role guess":
            if not voice.say("power guess", asked.about, verb=verb):
                voice.say("role unknown")
                guide.list_claims(voice)
        elif topic == "winning" and self.kill:
            living, side = self.table.living, bot.you.role.side
            ours = 1 + len(set(living).intersection(bot.you.allies))
            voice.say("our odds", count=str(len(living)), ours=str(ours))
            voice.say("how to win", side=the(side), condition=win_condition(self.table.setup, side))
        elif topic in ("report", "argued"):
            voice.say("heard you", asker)
            if victim is not None and topic == "argued":
                voice.say("kill down", victim)
        elif topic in guide.TOPICS:
            guide.answer(voice, asked, asker)
        elif topic in ("vote", "switch", "challenge") and self._answers_for(asked.about):
            pass
        elif topic == "defence" and self.table.claimed.get(bot.me, role) != role:
            voice.say("false claim", bot.me)
        elif topic in ("switch", "challenge", "silent", "defence"):
            voice.say("will do", asker)
        elif topic == "agree" and victim is not None:
            voice.say("settled", victim)
        elif topic == "disagree" and victim is not None:
            voice.say("kill down", victim)
        elif topic == "threat":
            guide.last_voters(voice, asker)
        elif topic == "night target":
            others = [n for n in self.table.living if n not in (bot.me, victim, *bot.friends)]
            voice.say("own action", min(others, key=bot.reads.score.__getitem__, default=victim))
        elif asked.topic == "role":
            voice.say("my card", card=bot.you.role.name)
        elif asked.topic == "result":
            found = [r for r in bot.you.results if r.target is not None][-3:]
            for learned in found:
                voice.say("checked", learned.target, result=finding_text(learned.result))
            if not found:
                voice.say("no reports")
        elif topic == "unclear" and (victim is None or asked.term):
            queries.answer(voice, bot, asked, asker)
        elif topic == "unclear":
            voice.say("puzzled", asker)
            voice.say("kill down", victim)
        elif asked.about not in (None, victim) and asked.about is not None:
            self._on_player(asked.about)
        elif victim is None:
            verdicts.give_reads(voice, bot)
        elif self.table.claimed.get(victim) in self.table.facts.powers:
            voice.say(
                "kill claim", victim, cite=bot.hearing.claim_post(victim), verb=self.kill or ""
            )
        else:
            score = bot.reads.score[victim]
            kind = "kill clear" if score <= CLEARED else "kill why" if score < 0.5 else "kill down"
            voice.say(kind, victim, verb=self.kill or "")
        if asked.topic in ("advice", "rules") and self.kill and voice.once_today("how to hide"):
            voice.say("how to hide", side=the(self.table.setup.town))

    def _answers_for(self, about: int | None) -> bool:
        """For its order on a player, or for a vote on a partner. False if it made neither."""
        voice, bot = self.voice, self.bot
        for order in bot.you.orders:
            if order.seat == bot.me and order.verb != self.kill and order.target == about:
                return voice.say("use why", verb=order.verb)
        posts = {n: bot.hearing.vote_post(bot.me, n) for n in bot.you.allies if about in (None, n)}
        return bool(self.kill) and any(
            voice.say("bussed", n, cite=p) for n, p in posts.items() if p
        )

    def _explain_the_kill(self, victim: int) -> None:
        voice, verb = self.voice, self.kill or ""
        if self.bot.you.own_kills:
            voice.say("own kills", verb=verb)
        else:
            is_mine = verb in self.given or any(
                (order.seat, order.verb) == (self.bot.me, verb) for order in self.bot.you.orders
            )
            voice.say("my kill" if is_mine else "how to kill", victim, verb=verb)
        voice.say("then ready")
