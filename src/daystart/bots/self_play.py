"""A phase with a bot in every living seat. They decide as on the site, and say nothing."""

import random

from daystart.bots.bot import Bot
from daystart.bots.table import GameTable
from daystart.bots.turn import Company
from daystart.rules import Game, view

_DAY_ROUNDS = (Company(last_call=False), Company(last_call=False), Company())


def play_phase(game: Game, rng: random.Random) -> None:
    """Play the current phase to its close."""
    phase = game.phase
    (_play_day if phase.kind == "day" else _play_in_private)(game, rng)
    if game.phase is phase and not game.ending:
        game.close("ready")


def _play_day(game: Game, rng: random.Random) -> None:
    """One table serves every seat, since it holds only what is public."""
    phase, table = game.phase, GameTable(view(game, None))
    bots: dict[int, Bot] = {}
    for company in _DAY_ROUNDS:
        for seat in rng.sample(game.living, len(game.living)):
            if seat not in bots:
                bots[seat] = _seated(game, table, seat)
            bot = bots[seat]
            if claims := bot.story(rng).claims:
                for claim in claims:
                    game.claim(seat, *claim)
                table.add_claims(game.claims[-len(claims) :])
            if vote := bot.vote(rng, company):
                game.move(seat, *vote.move)
                if game.ending or game.phase is not phase:
                    return
                table.set_votes(game.votes)


def _play_in_private(game: Game, rng: random.Random) -> None:
    table, night = GameTable(view(game, None)), game.phase.kind == "night"
    for seat in rng.sample(game.living, len(game.living)):
        role = game.seats[seat].role
        if night and role.abilities:
            for order in _seated(game, table, seat).orders(rng):
                game.move(seat, order.verb, order.target)
        elif not night and role.choices and (choice := _seated(game, table, seat).choice(rng)):
            game.choose(seat, choice)


def _seated(game: Game, table: GameTable, seat: int) -> Bot:
    you = view(game, seat).you
    assert you
    return Bot(table, you)
