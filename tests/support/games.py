"""Games for tests: written down as a sheet, or played at random within the rules."""

import random

from daystart.narration import claimable_results, read_finding
from daystart.rules import Game, view
from daystart.rules.deal import deal
from daystart.setups import BUILT_IN, built_in, with_options
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of

OPTION_VALUES = {
    "first": ["day", "night"],
    "change_votes": [True, False],
    "withdraw_votes": [True, False],
    "self_votes": [True, False],
    "nobody_votes": [True, False],
    "compulsory_votes": [True, False],
    "hammer": [True, False],
    "deadline": ["majority", "plurality"],
    "tie": ["nobody", "first"],
    "one_action": [True, False],
    "team_kill": ["latest", "agreed"],
    "own_kills_above": [0, 5],
    "saves": ["named", "anonymous", "silent"],
    "mafia_talk": [(), ("day", "night")],
    "mason_talk": [(), ("day",)],
    "graveyard": [True, False],
    "mafia_wins": ["majority", "half"],
    "stalemate": [0, 2, 4],
    "strikes": [0, 1],
    "town_pot": ["everyone", "not killed", "survivors"],
    "modkilled_share": [True, False],
}
# These change what a test may assume of any game, so only the tests of role lists draw them.
LIST_OPTION_VALUES = {
    "closed": [True, False],
    "peek": [True, False],
    "nightless": [True, False],
    "compulsory_kill": [True, False],
    "flips": ["role", "side", "nothing"],
    "hammer_from": [1, 2],
    "traitors_leave": [True, False],
}


class Played(Game):
    """A game that answers in names."""

    @property
    def dead(self):
        return [self.names[death.seat] for death in self.deaths]

    @property
    def learned(self):
        return [(r["player"], r["target"], r["result"]) for r in result_of(self)["results"]]

    @property
    def saved(self):
        return [save["player"] for save in result_of(self)["saved"]]

    @property
    def payouts(self):
        return result_of(self)["payouts"]

    def seen_by(self, name):
        return view(self, None if name is None else self.seat_of(name))


def sheet_text(table, moves="", *, setup="c9pp", pot=0, **options):
    """`table` is `Ann: Cop, Gus: Goon`, with commas or line breaks between the players."""
    header = [f"Setup: {setup}", f"Pot: {pot}", *(f"Option: {k} = {v}" for k, v in options.items())]
    return "\n".join([*header, "Players", *table.split(","), moves])


def play(table, moves="", *, leave_open=False, **header):
    game = read_sheet(sheet_text(table, moves, **header), leave_open=leave_open).game
    return Played.rebuild(game.setup, game.log)


def random_start(rng, setup=None, names=None):
    """A fresh deal. With no setup given: any built-in one, half the time with other options."""
    if setup is None:
        setup = built_in(rng.choice(BUILT_IN))
        if rng.random() < 0.5:
            changed = rng.sample(sorted(OPTION_VALUES), 5)
            changed = [name for name in changed if name != "first" or not setup.options.nightless]
            setup = with_options(setup, {name: rng.choice(OPTION_VALUES[name]) for name in changed})
    if names is None:
        size = rng.randint(setup.deal.min_players, min(setup.deal.max_players, 16))
        names = [f"Player {number}" for number in range(1, size + 1)]
    pot = rng.choice([0, 7, 1000])
    return Game.start(setup, deal(setup, names, f"seed {rng.random()}", pot=pot))


def random_step(game, rng):
    """One legal thing: mostly a player's move, now and then the clock or the host."""
    seat = rng.choice(game.living)
    luck = rng.random()
    if luck < 0.4 / len(game.living):
        game.close(rng.choice(["deadline", "deadline", "host"]))
    elif luck < 0.91:
        _random_move(game, rng, seat)
    elif luck < 0.95:
        if game.phase.kind == "day":
            _random_claim(game, rng, seat)
    elif luck < 0.965:
        for other in list(game.living):
            if not game.ready_refusal(other):
                game.set_ready(other)
    elif luck < 0.975:
        game.replace(seat, f"Reserve {len(game.log)}")
    elif luck < 0.985:
        game.modkill(seat)
    elif luck < 0.9995:
        act = rng.choice(["extend", "pause", "resume", "announce"])
        game.note(act, rng.choice(["", "by a day", 'Two lines:\n# "Day 9"']))
    else:
        game.abandon()


def random_game(seed, setup=None, names=None, steps=20_000):
    """A legal game played to its end, or for that many steps."""
    rng = random.Random(seed)
    game = random_start(rng, setup, names)
    for _ in range(steps):
        if game.ending:
            break
        random_step(game, rng)
    return game


def _random_move(game, rng, seat):
    moves = view(game, seat).you.moves
    if not moves:
        return
    verb, targets = rng.choices(moves, [6 if move.targets else 1 for move in moves])[0]
    # Votes lean to the wagons, or hardly a day would end in a hammer.
    wagons = [choice for choice in game.votes.values() if choice in targets]
    game.move(seat, verb, rng.choice([*targets, *wagons * 6]) if targets else None)


def _random_claim(game, rng, seat):
    role = rng.choice(list(game.setup.roles))
    results = claimable_results(game)
    if results and rng.random() < 0.6:
        target = rng.randrange(len(game.seats))
        game.claim(seat, rng.choice([role, None]), target, read_finding(game, rng.choice(results)))
    else:
        game.claim(seat, role)
