"""One bot's turn: what it decides, and what it says."""

import random

from daystart.bots import lines
from daystart.bots.bot import Bot
from daystart.bots.night import can_whisper
from daystart.bots.table import GameTable
from daystart.bots.turn import Company, Turn
from daystart.rules import View
from daystart.rules.events import Claimed

_ALL_BOTS = Company()


def take_turn(view: View, rng: random.Random, company: Company = _ALL_BOTS) -> Turn:
    """What the seat does now. Once that is done, it does nothing more until something changes."""
    you = view.you
    if you is None or view.ending or not view.players[you.seat].alive:
        return Turn()
    bot = Bot(GameTable(view), you, company.humans)
    if view.phase.kind == "day":
        return _day(bot, rng, company)
    turn = _night(bot, rng) if view.phase.kind == "night" else _pregame(bot, rng)
    if company.first_call and you.role.grouped and not turn and can_whisper(bot.reads, you):
        turn.whisper = _confide(bot)
    return turn


def _pregame(bot: Bot, rng: random.Random) -> Turn:
    choice = bot.choice(rng)
    return Turn(moves=[("choose", choice)] if choice else [])


def _night(bot: Bot, rng: random.Random) -> Turn:
    orders, said = bot.orders(rng), []
    for verb, target, why, partner, hands_over in orders:
        if target is not None and can_whisper(bot.reads, bot.you):
            said.append(lines.order(bot.table, bot.you.seat, why, verb, target, partner))
            if hands_over:
                said.append(lines.line(bot.table, "hand over", 0, verb=verb))
    return Turn(moves=[(order.verb, order.target) for order in orders], whisper=" ".join(said))


def _confide(bot: Bot) -> str:
    table, you, reads = bot.table, bot.you, bot.reads
    place = sum(ally < you.seat for ally in you.allies)
    if table.view.phase.kind == "pregame":
        return lines.line(table, "hello", place)
    spared = {you.seat, *bot.friends}
    suspects = [seat for seat in table.living if seat not in spared and reads.case(seat)]
    worst = max(suspects, key=reads.score.__getitem__, default=None)
    return "" if worst is None else lines.line(table, "worry", place, worst)


def _day(bot: Bot, rng: random.Random, company: Company) -> Turn:
    table, me = bot.table, bot.you.seat
    turn, said = Turn(), []
    told = bot.story(rng)
    if told.claims:
        table.add_claims(Claimed(table.view.phase.step, me, *claim) for claim in told.claims)
        turn.claims = told.claims
        said += lines.claim(table, me, told)
    if vote := bot.vote(rng, company):
        turn.moves.append(vote.move)
        said += lines.vote(bot.reads, vote)
    elif company.first_call and not said and me not in table.votes:
        said.append(lines.small_talk(bot.reads))
    turn.say = " ".join(said)
    return turn
