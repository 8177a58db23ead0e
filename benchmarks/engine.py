"""Games per CPU-second: Daystart's engine beside werewolf-engine, in one run.

    pip install werewolf-engine==0.1.0
    python benchmarks/engine.py

Both play 13 players with 3 Mafia, a Cop and a Doctor, night first. Each night every Mafia member,
the Cop and the Doctor pick a random legal target. Each day every living player casts one final
vote for a random other player; the most votes decide, and a tie eliminates nobody. Mafia win at
half. Both deal inside the timing and check every move. The peer's Cop and Doctor may also pick
themselves, and its Doctor may not repeat a target, so the win rates differ a little.

Daystart plays that game open and closed, and also a list with six passives, which the
peer has no match for.
"""

import argparse
import importlib.metadata
import statistics
import sys
import time
from functools import partial
from math import floor
from random import random, seed

from daystart.rules import Game, orders
from daystart.rules.deal import deal_with
from daystart.setups import read_setup, with_options

PEER, VERSION = "werewolf-engine", "0.1.0"
TARGET = 1.2
NAMES = [f"Player {n}" for n in range(1, 14)]
_SETUP = """
    [deal]
    min_players = 13
    max_players = 13
    fill = "Vanilla Townie"
    always = {roles}

    [options]
    first = "night"
    change_votes = false
    self_votes = false
    hammer = false
    deadline = "plurality"
    mafia_wins = "half"
    stalemate = 0
"""
PLAIN = read_setup(_SETUP.format(roles=["Goon", "Goon", "Goon", "Cop", "Doctor"]))
PASSIVES = ["Godfather", "Strongman", "Ninja", "Macho Cop", "Doctor", "Bulletproof", "Loved"]
SETUPS = {
    "open": PLAIN,
    "closed": with_options(PLAIN, {"closed": True}),
    "with passives": read_setup(_SETUP.format(roles=PASSIVES)),
}


def below(limit):
    return floor(random() * limit)


def vote_at_random(living, vote):
    """Shared by both sides, so that picking a vote costs them the same."""
    others = len(living) - 1
    for place, voter in enumerate(living):
        vote(voter, living[place - 1 - floor(random() * others)])
    return len(living)


def our_game(setup):
    """Whether the Town won, and after how many moves."""
    game = Game.start(setup, deal_with(setup, NAMES, below))
    game.close("host")
    actors = [
        (n, seat.role.abilities[0].verb) for n, seat in enumerate(game.seats) if seat.role.abilities
    ]
    moves = 0
    while not game.ending:
        if game.phase.kind == "day":
            moves += vote_at_random(game.living, game.vote)
        else:
            for seat, verb in actors:
                if targets := orders.legal_targets(game, seat, verb):
                    game.order(seat, verb, (targets[floor(random() * len(targets))],))
                    moves += 1
        game.close()
    return game.winner == "Town", moves


def load_peer():
    try:
        installed = importlib.metadata.version(PEER)
    except importlib.metadata.PackageNotFoundError:
        installed = None
    if installed != VERSION:
        sys.exit(f"This benchmark needs its peer: pip install {PEER}=={VERSION}")
    from werewolf_engine.config import GameConfig
    from werewolf_engine.game import Game as PeerGame
    from werewolf_engine.phases import Phase

    config = GameConfig({"werewolf": 3, "seer": 1, "doctor": 1, "villager": 8})
    day, end = Phase.DAY, Phase.END

    def peer_game():
        game = PeerGame(NAMES, config)
        game.start()
        moves = 0
        while game.phase is not end:
            if game.phase is day:
                moves += vote_at_random([p.id for p in game.players if p.alive], game.day_vote)
            else:
                night = game.night_manager
                actor = night.current_actor
                targets = night.get_available_targets(actor)
                game.night_action(actor.id, targets[floor(random() * len(targets))].id)
                moves += 1
        return game._winner == "village", moves

    return peer_game


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each engine, in each round")
    parser.add_argument("--rounds", type=int, default=50)
    flags = parser.parse_args()
    engines = {name: partial(our_game, setup) for name, setup in SETUPS.items()}
    engines[PEER] = load_peer()
    rates = {name: [] for name in engines}
    totals = {name: [0, 0] for name in engines}
    seed(1)
    # In turns, so that a busy or throttled machine slows both alike.
    for _ in range(flags.rounds):
        for name, play in engines.items():
            began = time.process_time()
            results = [play() for _ in range(flags.games)]
            rates[name].append(flags.games / (time.process_time() - began))
            totals[name][0] += sum(won for won, _ in results)
            totals[name][1] += sum(moves for _, moves in results)
    played = flags.games * flags.rounds
    for name, (wins, moves) in totals.items():
        print(
            f"{name:16} {statistics.median(rates[name]):7,.0f} games per CPU-second, "
            f"{moves / played:.1f} moves a game, Town won {wins / played:.1%}"
        )
    medians = {}
    for name in SETUPS:
        ratios = [ours / theirs for ours, theirs in zip(rates[name], rates[PEER], strict=True)]
        medians[name] = statistics.median(ratios)
        print(
            f"{name}: {medians[name]:.2f} times the peer ({min(ratios):.2f} to {max(ratios):.2f})"
        )
    print(f"target {TARGET}, open and closed")
    return 0 if min(medians["open"], medians["closed"]) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
