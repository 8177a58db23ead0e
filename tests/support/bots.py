"""Bots at a table that a test has set, spoken to by name."""

import random

from daystart.bots.play import take_turn
from daystart.bots.self_play import in_any_order
from daystart.bots.turn import Company
from daystart.narration import read_finding
from daystart.rules import view
from tests.support.games import play

SEEDS = range(25)
PLAIN = ", ".join(f"{name}: Vanilla Townie" for name in ("Ann", "Bob", "Cat", "Dan", "Eve"))
NINE = f"Cop: Cop, Doc: Doctor, Gus: Mafia Goon, Rob: Mafia Roleblocker, {PLAIN}"
MASONS = f"May: Mason, Max: Mason, Gus: Mafia Goon, Rob: Mafia Roleblocker, {PLAIN}"
CB = "Mod: Mod, Nor: Norton, Hal: Hacker, Hex: Hacker, " + PLAIN.replace("Vanilla Townie", "User")


def day(table=NINE, setup="newd3", nights=(), **options):
    """An open day, after one night for each list of orders."""
    game = play(table, setup=setup, leave_open=True, **options)
    for orders in nights:
        while game.phase.kind != "night":
            game.close()
        for given in orders:
            order(game, *given.split())
        game.close()
    while game.phase.kind != "day":
        game.close()
    return game


def closed_day(table, nights=0):
    """An open day of a closed game, after some nights in which nobody acts."""
    return day(table, "closed", [()] * nights)


def turn_of(game, name, seed=0, *, humans=(), **company):
    people = frozenset(map(game.seat_of, humans))
    return take_turn(game.seen_by(name), random.Random(seed), Company(people, **company))


def carry_out(game, seat, turn):
    for claim in turn.claims:
        game.claim(seat, *claim)
    for verb, target in turn.moves:
        game.move(seat, verb, target, turn.marks.get(verb, ()))


def act(game, name, seed=0, **company):
    turn = turn_of(game, name, seed, **company)
    carry_out(game, game.seat_of(name), turn)
    return turn


def targets(game, name, verb, **company):
    """Everyone whom the bot might pick, over many throws of the dice. None is for no pick."""
    picks = [dict(turn_of(game, name, seed, **company).moves).get(verb) for seed in SEEDS]
    return {game.names[pick] if isinstance(pick, int) and pick >= 0 else pick for pick in picks}


def claim(game, name, role, target=None, result=None):
    game.claim(
        game.seat_of(name),
        role,
        target and game.seat_of(target),
        result and read_finding(game, result),
    )


def vote(game, target, *voters):
    for voter in voters:
        game.vote(game.seat_of(voter), game.seat_of(target))


def order(game, name, verb, target):
    game.order(game.seat_of(name), verb, (game.seat_of(target),))


def site_phase(game, rng, humans=frozenset(), may_hammer=True):
    """A phase as the site paces it. Yields each bot's seat, company and turn, before it is made."""
    step = game.phase.step
    calls = 3 if game.phase.kind == "day" else 1
    for call in range(calls):
        company = Company(humans, may_hammer, last_call=call == calls - 1, first_call=call == 0)
        for seat in in_any_order(game.living, rng):
            if seat not in humans:
                turn = take_turn(view(game, seat), rng, company)
                yield seat, company, turn
                if game.ending or game.phase.step != step:
                    return
