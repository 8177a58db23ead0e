"""Print the tables of docs/balance.md. It takes about five CPU-minutes.

    python benchmarks/balance.py [--jobs N] [--lists FILE] [c9pp] [others] [cb] [real]

FILE has a real game on each line, as JSON: its `roles`, a name a seat, and its `winner`. A game
with anything under `undefined` is left out, as is one whose roles cannot be read.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from statistics import correlation

from daystart.errors import BadInput
from daystart.lab.odds import counted
from daystart.lab.simulate import cores, interval, simulate
from daystart.lab.solve import solve
from daystart.lists.roles.setup import read_role_list
from daystart.rules.deal import mafia_count
from daystart.setups import BUILT_IN, built_in, with_options

SEED = "balance"
GAMES = 2000
GAMES_A_LIST = 10
# Players, and games for each number of Hackers. The bots think longer at a larger table.
CB_SIZES = dict.fromkeys((5, 6, 7, 8, 9, 10, 12, 15, 16, 20), 300) | {29: 100, 30: 100, 50: 100}
HACKERS = range(1, 6)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(title, *cells):
    print(f"\n{title}\n")
    row(*cells)
    row(*["---"] * len(cells))


def wins(outcomes, team=None):
    won = Counter()
    for outcome, times in outcomes.items():
        if team in (None, outcome.team):
            won[outcome.winner] += times
    return won


def rate(won, winner):
    low, high = interval(won[winner], won.total())
    return f"{won[winner] / won.total():.1%} ({low * 100:.1f} to {high * 100:.1f})"


def c9pp(jobs):
    setup = built_in("c9pp")
    exact, played = solve(setup, 13), simulate(setup, 13, GAMES, "informed", SEED, jobs=jobs)
    heading("C9++", "Winner", "Random, exact", "Informed")
    for winner, chance in exact.wins.items():
        row(winner, f"{float(chance):.1%}", rate(wins(played), winner))
    heading("C9++ by team", "Mafia team", "Rolls", "Town, random", "Town, informed")
    for team, chance, won in exact.teams:
        shares = (f"{float(share):.1%}" for share in (chance, won["Town"]))
        row(counted(team), *shares, rate(wins(played, team), "Town"))


def others(jobs):
    heading("Other setups", "Setup", "Players", "Town, random", "Town, informed")
    for setup in (built_in(name) for name in BUILT_IN if name not in ("cb", "c9pp")):
        size = setup.usual_size
        won = wins(simulate(setup, size, GAMES, "informed", SEED, jobs=jobs))
        try:
            at_random = f"{float(solve(setup, size).wins['Town']):.1%}"
        except BadInput:
            at_random = rate(wins(simulate(setup, size, GAMES, "random", SEED, jobs=jobs)), "Town")
        row(setup.title, size, at_random, rate(won, "Town"))


def cb(jobs):
    heading("CB Mafia: random / informed", "Players", *HACKERS)
    for size, games in CB_SIZES.items():
        usual, cells = mafia_count(built_in("cb"), size), []
        for hackers in HACKERS:
            setup, cell = with_options(built_in("cb"), {"mafia": hackers}), ""
            if hackers * 2 < size:
                cell = f"{solve(setup, size).wins['Users'] * 100.0:.0f}"
            if cell and abs(hackers - usual) <= 1:
                won = wins(simulate(setup, size, games, "informed", SEED, jobs=jobs))
                cell += f" / {won['Users'] * 100 / games:.0f}"
            cells.append(f"**{cell}**" if hackers == usual else cell)
        row(size, *cells)


def real(jobs, path):
    totals = {name: Counter() for name in ("real", "random", "informed")}
    pairs, unread = [], 0
    for number, game in enumerate(map(json.loads, path.read_text("utf-8").splitlines())):
        if game.get("undefined"):
            continue
        try:
            setup = read_role_list("\n".join(game["roles"]))
        except BadInput:
            unread += 1
            continue
        totals["real"][game["winner"]] += 1
        for policy in ("random", "informed"):
            asked = setup, setup.usual_size, GAMES_A_LIST, policy, f"{SEED} {number}"
            won = wins(simulate(*asked, jobs=jobs))
            totals[policy] += won
        pairs.append((won["Town"], int(game["winner"] == "Town")))
    heading(
        f"{len(pairs)} real lists; {unread} more could not be read", "Play", "Games", "Town wins"
    )
    for name, won in totals.items():
        row(name, won.total(), rate(won, "Town"))
    agreement = correlation(*zip(*pairs, strict=True))
    print(f"\nThe bots' rate on a list against its real result: r = {agreement:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("only", nargs="*", help="any of: c9pp, others, cb, real")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--lists", type=Path, help="real games, for the table `real`")
    flags = parser.parse_args()
    for tables in (c9pp, others, cb):
        if not flags.only or tables.__name__ in flags.only:
            tables(flags.jobs)
    if flags.lists and (not flags.only or "real" in flags.only):
        real(flags.jobs, flags.lists)
