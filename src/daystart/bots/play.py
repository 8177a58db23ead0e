"""One bot's turn: what it decides, and what it says."""

import random
from dataclasses import dataclass, field

from daystart.bots import lines, partners
from daystart.bots.answers import BotReply
from daystart.bots.counsel import Counsel
from daystart.bots.hearing import Hearing
from daystart.bots.listener import Listener
from daystart.bots.night import PlannedOrder, can_whisper
from daystart.bots.table import GameTable
from daystart.bots.turn import Claim, Company
from daystart.bots.voice import Voice
from daystart.bots.votes import Vote
from daystart.rules import View
from daystart.rules.events import Claimed
from daystart.rules.play import Aim
from daystart.rules.talk import THREAD
from daystart.rules.views import You
from daystart.statements import Remark
from daystart.statements.kinds import (
    Call,
    Query,
    ResultClaim,
    SecondThought,
    SpokenPlan,
    Statement,
    opinion_in,
)

_ALL_BOTS = Company()
_SILENCE = Hearing()
_MOST_ANSWERED = 2  # posts in one turn: the newest
_OF_ITS_VOTE = ("ally", "absent")  # topics that a bot may answer by moving its vote


@dataclass
class Turn:
    claims: list[Claim] = field(default_factory=list)  # made before the moves
    # Each as `Game.move` takes it, and never "ready".
    moves: list[tuple[str, Aim]] = field(default_factory=list)
    marks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # of a move, by its verb
    say: str = ""  # plain text for the thread
    whisper: str = ""  # plain text for the bot's private channel
    # What is to be remembered of those words, as in a `Remark`.
    statements: list[Statement] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    to: int | None = None

    def __bool__(self) -> bool:
        return bool(self.claims or self.moves or self.say or self.whisper)


def take_turn(
    view: View, rng: random.Random, company: Company = _ALL_BOTS, hearing: Hearing = _SILENCE
) -> Turn:
    """What the seat does now. Once that is done, it does nothing more until something changes."""
    you = view.you
    if you is None or view.ending or not view.players[you.seat].alive:
        return Turn()
    view = hearing.with_claims(view)
    table = GameTable(view)
    if view.phase.kind == "night":
        you = partners.as_planned(view, you, company.humans, hearing)
    elif _is_pressed(table, you.seat, hearing) or _is_called_on(table, you, hearing):
        table = _PressedTable(view, you.seat)
    bot = Listener(table, you, company.humans, hearing)
    private = [remark.channel for remark in hearing.owed if remark.channel != THREAD]
    if view.phase.kind == "day" and not private:
        voice = Voice(table, you.seat, hearing)
        turn = _day(voice, bot, rng, company)
        turn.say = voice.text
    else:
        known = (r.channel for r in hearing.remarks if r.channel != THREAD)
        voice = Voice(table, you.seat, hearing, next(iter(private), next(known, "")))
        turn = _in_private(voice, bot, rng, company)
        turn.whisper = voice.text if can_whisper(bot.reads, you) else ""
    if turn.say or turn.whisper:
        turn.statements, turn.lines, turn.to = voice.statements, voice.lines, voice.to
    return turn


class _PressedTable(GameTable):
    """As a seat sees it that has been asked to claim, and should."""

    def __init__(self, view: View, pressed: int) -> None:
        super().__init__(view)
        self.pressed = pressed

    def in_danger(self, seat: int) -> bool:
        return seat == self.pressed or super().in_danger(seat)


def _is_pressed(table: GameTable, me: int, hearing: Hearing) -> bool:
    asks = (Call("claim", me), Call("claim", None), Query("role", me))
    asked = any(one in asks for r in hearing.owed if r.channel == THREAD for one in r.statements)
    return asked and (table.at_the_brink or table.counts[me] >= max(2, table.pressure - 1))


def _is_called_on(table: GameTable, you: You, hearing: Hearing) -> bool:
    """Whether a fellow Mason has come out, and names this seat or asks it to bear them out."""
    if you.kind != "town":
        return False
    theirs = (r for r in hearing.owed if r.channel == THREAD and r.seat in you.allies)
    return any(
        (isinstance(one, ResultClaim) and one.target == you.seat)
        or one in (Query("role", you.seat), Query("ally", you.seat), Call("claim", you.seat))
        for remark in theirs
        if table.claimed.get(remark.seat) == you.role.name
        for one in remark.statements
    )


def _day(voice: Voice, bot: Listener, rng: random.Random, company: Company) -> Turn:
    table, me = bot.table, bot.me
    owed = [remark for remark in bot.hearing.owed if remark.seat in table.living][-_MOST_ANSWERED:]
    action = None if owed else bot.day_action(rng, company)
    turn = _giving([action] if action else [])
    if action and action.at_once:
        return turn  # what comes of it may change everything else
    told = bot.story(rng)
    if told.claims:
        table.add_claims(Claimed(table.view.phase.step, me, *claim) for claim in told.claims)
        turn.claims = told.claims
        lines.claim(voice, told)
    old = table.votes.get(me)
    vote = bot.vote(rng, company)
    if vote and owed and not _answers(vote, old, owed):
        vote = None  # it can wait for the bot's own turn
    if vote:
        # Cast before anything is said, so that the words fit the vote under them.
        turn.moves.append(vote.move)
        others = {seat: choice for seat, choice in table.votes.items() if seat != me}
        table.set_votes(others if vote.target is None else others | {me: vote.target})
    for remark in owed:
        BotReply(voice, bot, remark).give()
    topic = lines.small_talk(bot) if company.first_call and not (owed or told.claims) else None
    if topic and topic.kind != "ask":
        voice.say(*topic)
    if vote:
        lines.vote(voice, bot, vote, old)
    if topic and topic.kind == "ask" and topic.about is not None:
        lines.ask(voice, "ask", topic.about, point=f"asked {topic.about}")
    # Only remarks show what has been said: without them it would prompt at every turn.
    ends_the_day = table.hammers and max(table.counts.values()) >= table.view.needed
    if bot.hearing.remarks and not ends_the_day and (not owed or bot.spares is not None):
        lines.prompt(voice, bot, last_call=company.last_call)
    return turn


def _answers(vote: Vote, old: int | None, owed: list[Remark]) -> bool:
    """Whether a vote follows from what was said: a claim, or a case for or against that player."""
    said = [one for remark in owed for one in remark.statements]
    judged = {read.target for read in map(opinion_in, said) if read}
    asked = [one for one in said if isinstance(one, Query)]
    judged |= {one.about for one in asked if one.topic == "vote" and one.about is not None}
    is_pleaded = any(one.topic in _OF_ITS_VOTE for one in asked)
    is_news = any(remark.claims for remark in owed) or SecondThought("yes") in said
    return is_pleaded or is_news or not judged.isdisjoint({vote.target, old})


def _in_private(voice: Voice, bot: Listener, rng: random.Random, company: Company) -> Turn:
    kind, owed = bot.table.view.phase.kind, bot.hearing.owed[-_MOST_ANSWERED:]
    orders = bot.orders(rng) if kind == "night" else []
    turn = _giving(orders)
    if kind == "pregame" and not owed and (choice := bot.choice(rng)):
        turn.moves.append(("choose", choice))
    for remark in owed:
        if remark.cues[0] == bot.me:  # one answer will do; the others only fall in
            Counsel(voice, bot, remark, orders).give()
    planned = any(isinstance(one, SpokenPlan) for remark in owed for one in remark.statements)
    for order in orders:
        partners.order(voice, bot, order, asked=planned)
    if company.first_call and bot.you.role.grouped and not (turn.moves or owed):
        _confide(voice, bot)
    return turn


def _giving(orders: list[PlannedOrder]) -> Turn:
    return Turn(
        moves=[(o.verb, o.targets if len(o.targets) > 1 else o.target) for o in orders],
        marks={order.verb: order.marks for order in orders if order.marks},
    )


def _confide(voice: Voice, bot: Listener) -> None:
    table, reads = bot.table, bot.reads
    spared = {bot.me, *bot.friends}
    suspects = [seat for seat in table.living if seat not in spared and reads.case(seat)]
    if table.view.phase.kind == "pregame":
        voice.say("hello")
    elif suspects:
        voice.say("worry", max(suspects, key=reads.score.__getitem__))
