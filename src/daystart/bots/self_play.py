"""A phase with a bot in every living seat. They decide as on the site, and say nothing."""

import random

from daystart.bots.bot import Bot, Debater
from daystart.bots.night import only_kills
from daystart.bots.table import GameTable
from daystart.bots.turn import Company
from daystart.rules import Game, view
from daystart.rules.mechanics import is_by_day
from daystart.rules.orders import is_team_kill
from daystart.rules.views import means, secrets

_DAY_ROUNDS = (Company(last_call=False), Company(last_call=False), Company())


def play_phase(game: Game, rng: random.Random) -> None:
    """Play the current phase to its close."""
    phase = game.phase
    _PLAY[phase.kind](game, rng)
    if game.phase is phase and not game.ending:
        game.close("ready")


def _play_day(game: Game, rng: random.Random) -> None:
    """One table serves every seat, since it holds only what is public."""
    phase, table = game.phase, GameTable(view(game, None))
    debaters: dict[int, Debater] = {}
    living = game.living if game.hooks.by_day else ()
    actors = {n for n in living if any(map(is_by_day, game.seats[n].role.abilities))}
    for company in _DAY_ROUNDS:
        for seat in in_any_order(game.living, rng):
            if seat not in game.alive:
                continue
            action = _seated(game, table, seat).day_action(rng, company) if seat in actors else None
            if action and action.at_once:
                game.move(seat, action.verb, action.targets, action.marks)
                if game.ending or game.phase is not phase:
                    return
                table, debaters = GameTable(view(game, None)), {}
                continue
            if seat not in debaters:
                debaters[seat] = Debater(table, secrets(game, seat))
            bot = debaters[seat]
            if claims := bot.story(rng).claims:
                for claim in claims:
                    game.claim(seat, *claim)
                table.add_claims(game.claims[-len(claims) :])
            if action:  # after the claims, as on the site
                game.move(seat, action.verb, action.targets, action.marks)
            if vote := bot.vote(rng, company):
                game.move(seat, *vote.move)
                if game.ending or game.phase is not phase:
                    return
                table.cast(seat, vote.target)


def _play_night(game: Game, rng: random.Random) -> None:
    table = GameTable(view(game, None))
    served: set[str] = set()  # the teams whose one kill has been given
    for seat in in_any_order(game.living, rng):
        me = game.seats[seat]
        role = me.role
        # A view costs more than a decision, so those with nothing to decide get none.
        if not role.abilities or (role.side in served and only_kills(role)):
            continue
        if all(me.uses_left(ability) == 0 for ability in role.abilities):
            continue
        for order in _seated(game, table, seat).orders(rng):
            game.move(seat, order.verb, order.targets, order.marks)
            if game.options.team_kill == "latest" and is_team_kill(game, seat, order.verb):
                served.add(role.side)


def _play_pregame(game: Game, rng: random.Random) -> None:
    for seat in in_any_order(game.living, rng):
        if game.seats[seat].role.choices:
            table = GameTable(view(game, None))
            if choice := _seated(game, table, seat).choice(rng):
                game.choose(seat, choice)


def in_any_order(seats: list[int], rng: random.Random) -> list[int]:
    return sorted(seats, key=lambda seat: rng.random())  # faster than a shuffle


def _seated(game: Game, table: GameTable, seat: int) -> Bot:
    return Bot(table, means(game, seat))


_PLAY = {"pregame": _play_pregame, "day": _play_day, "night": _play_night}
