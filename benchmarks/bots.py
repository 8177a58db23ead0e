"""Today's bots beside those of commit aa4317c, on C9++: their speed, and their strength.

    git worktree add ../released aa4317c
    python benchmarks/bots.py ../released [speed] [strength]

`speed` times informed simulation in turns, in CPU time. `strength` gives one side today's bots and
the rest the old ones, and compares that with old bots throughout, on the same deals and dice. Such
a game runs on both engines in step, so that each bot gets the view that it was written for.
"""

import argparse
import importlib
import statistics
import sys
import time
from math import sqrt
from pathlib import Path
from random import Random
from types import SimpleNamespace

TARGET = 5
ROUNDS = 9
NAMES = [f"Player {n}" for n in range(1, 14)]


def load(checkout):
    """One version's modules. They leave `sys.modules`, so that another version can be loaded."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "daystart"]:
        del sys.modules[name]
    sys.path.insert(0, str(checkout / "src"))
    names = "bots", "rules", "rules.deal", "narration", "setups", "lab.simulate"
    found = SimpleNamespace(
        **{name.split(".")[-1]: importlib.import_module(f"daystart.{name}") for name in names}
    )
    sys.path.pop(0)
    found.setup = found.setups.built_in("c9pp")
    found.simulate.simulate(found.setup, 13, 10, "informed", "read its own files now")
    return found


def speed(old, new, games):
    def rate(version, games, seed):
        began = time.process_time()
        version.simulate.simulate(version.setup, 13, games, "informed", str(seed))
        return games / (time.process_time() - began)

    pairs = [(rate(old, 25, seed), rate(new, 150, seed)) for seed in range(ROUNDS)]
    slow, fast = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(now / then for then, now in pairs)
    print(f"{fast:.0f} games a CPU-second, against {slow:.0f}: {ratio:.1f} times; target {TARGET}")
    return ratio >= TARGET


def winner(old, new, number, renewed):
    """Of one game, in which the side `renewed` has today's bots."""
    then, now = (
        v.rules.Game.start(v.setup, v.deal.deal(v.setup, NAMES, str(number))) for v in (old, new)
    )
    while not now.ending:
        step = now.phase.step
        for seat, last_call, dice in turns(now, number):
            is_new = now.seats[seat].role.side == renewed
            version, game = (new, now) if is_new else (old, then)
            company = version.bots.Company(last_call=last_call)
            turn = version.bots.take_turn(version.rules.view(game, seat), dice, company)
            for role, target, result in turn.claims:
                text = new.narration.finding_text(result) if result and is_new else result
                then.claim(seat, role, target, text)
                now.claim(seat, role, target, text and new.narration.read_finding(now, text))
            for move in turn.moves:
                then.move(seat, *move)
                now.move(seat, *move)
            if now.ending or now.phase.step != step:
                break
        else:
            then.close("ready")
            now.close("ready")
    assert then.winner == now.winner, "the engines disagree"
    return now.winner


def turns(game, number):
    step = game.phase.step
    for call, last_call in enumerate((False, False, True) if game.phase.kind == "day" else (True,)):
        for seat in Random(f"{number} {step} {call}").sample(game.living, len(game.living)):
            yield seat, last_call, Random(f"{number} {step} {call} {seat}")


def strength(old, new, games):
    before, met = [winner(old, new, number, None) for number in range(games)], True
    for side in ("Town", "Mafia"):
        after = [winner(old, new, number, side) for number in range(games)]
        gains = [(now == side) - (then == side) for then, now in zip(before, after, strict=True)]
        gain, margin = statistics.mean(gains), 1.96 * statistics.stdev(gains) / sqrt(games)
        print(
            f"{side} wins {after.count(side) / games:.1%} with today's bots and "
            f"{before.count(side) / games:.1%} with the old: {gain:+.1%} ± {margin:.1%}"
        )
        met &= gain + margin >= 0
    return met


def main():
    checks = {check.__name__: check for check in (speed, strength)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path, help="of the old commit")
    parser.add_argument("only", nargs="*", help=f"any of: {', '.join(checks)}")
    parser.add_argument("--games", type=int, default=400, help="for each side's strength")
    flags = parser.parse_args()
    if unknown := set(flags.only) - set(checks):
        parser.error(f"there is no check {unknown.pop()}")
    if not (flags.checkout / "src" / "daystart").is_dir():
        parser.error(f"{flags.checkout} is no checkout of Daystart")
    old, new = load(flags.checkout), load(Path(__file__).parents[1])
    chosen = [check for name, check in checks.items() if name in (flags.only or checks)]
    met = [check(old, new, flags.games) for check in chosen]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
