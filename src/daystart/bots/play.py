"""One bot's turn, and a whole phase of them."""

import random
from dataclasses import replace

from daystart.bots import lines
from daystart.bots.claims import story
from daystart.bots.night import NightPlan, can_whisper
from daystart.bots.reads import Reads, friends
from daystart.bots.table import GameTable
from daystart.bots.turn import Company, Turn
from daystart.bots.votes import next_vote
from daystart.rules import Game, View
from daystart.rules import view as view_of
from daystart.rules.events import Claimed
from daystart.rules.views import You

_ALL_BOTS = Company()
_EARLY = Company(last_call=False)


def take_turn(view: View, rng: random.Random, company: Company = _ALL_BOTS) -> Turn:
    """What the seat does now. Once that is done, it does nothing more until something changes."""
    you = view.you
    if you is None or view.ending or not view.players[you.seat].alive:
        return Turn()
    if view.phase.kind == "day":
        return _day(GameTable(view), you, rng, company)
    if not (you.night_moves or you.allies or you.role.choices):
        return Turn()
    reads = Reads(GameTable(view), you.seat, company.humans)
    turn = NightPlan(reads, you, rng).play() if view.phase.kind == "night" else _pregame(you, rng)
    if company.first_call and you.role.grouped and not turn and can_whisper(reads, you):
        turn.whisper = _confide(reads, you)
    return turn


def play_phase(game: Game, rng: random.Random) -> None:
    """Play the current phase to its close, with a bot in every living seat."""
    step = game.phase.step
    rounds = (_EARLY, _EARLY, _ALL_BOTS) if game.phase.kind == "day" else (_ALL_BOTS,)
    for company in rounds:
        for seat in rng.sample(game.living, len(game.living)):
            turn = take_turn(view_of(game, seat), rng, company)
            for claim in turn.claims:
                game.claim(seat, *claim)
            for verb, target in turn.moves:
                game.move(seat, verb, target)
            if game.ending or game.phase.step != step:
                return
    game.close("ready")


def _pregame(you: You, rng: random.Random) -> Turn:
    if not you.role.choices or you.ready or you.choice != you.role.default_choice:
        return Turn()
    choice = rng.choice(list(you.role.choices))
    return Turn(moves=[] if choice == you.choice else [("choose", choice)])


def _confide(reads: Reads, you: You) -> str:
    table = reads.table
    place = sum(ally < you.seat for ally in you.allies)
    if table.view.phase.kind == "pregame":
        return lines.line(table, "hello", place)
    spared = {you.seat, *friends(table, you)}
    suspects = [seat for seat in table.living if seat not in spared and reads.case(seat)]
    worst = max(suspects, key=reads.score.__getitem__, default=None)
    return "" if worst is None else lines.line(table, "worry", place, worst)


def _day(table: GameTable, you: You, rng: random.Random, company: Company) -> Turn:
    turn, said = Turn(), []
    told = story(table, you, rng)
    if told.claims:
        view = table.view
        made = (Claimed(view.phase.step, you.seat, *claim) for claim in told.claims)
        table = GameTable(replace(view, claims=(*view.claims, *made)))
        turn.claims = told.claims
        said += lines.claim(table, you.seat, told)
    if any(move.verb == "vote" for move in you.moves):
        reads = Reads(table, you.seat, company.humans)
        if vote := next_vote(reads, you, company, rng):
            turn.moves.append(("unvote" if vote.target is None else "vote", vote.target))
            said += lines.vote(reads, vote)
        elif company.first_call and not said and you.seat not in dict(table.view.votes):
            said.append(lines.small_talk(reads))
    turn.say = " ".join(said)
    return turn
