"""Print the tables of docs/balance.md. It takes about ten CPU-minutes.

python benchmarks/balance.py [--jobs N]
"""

import argparse
from collections import Counter

from daystart.lab.odds import counted
from daystart.lab.simulate import cores, interval, simulate
from daystart.lab.solve import solve
from daystart.rules.deal import mafia_count
from daystart.setups import built_in, with_options

SEED = "balance"
GAMES = 3000
# Players, and games for each number of Hackers. The bots think longer at a larger table.
CB_SIZES = dict.fromkeys((5, 6, 7, 8, 9, 10, 12, 15, 16, 20), 500) | {29: 200, 30: 200, 50: 200}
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
    for setup in map(built_in, ("matrix6", "newd3", "c9", "mountainous")):
        size = setup.usual_size
        won = wins(simulate(setup, size, GAMES, "informed", SEED, jobs=jobs))
        row(setup.title, size, f"{float(solve(setup, size).wins['Town']):.1%}", rate(won, "Town"))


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--jobs", type=int, default=cores())
    jobs = parser.parse_args().jobs
    for tables in (c9pp, others, cb):
        tables(jobs)
