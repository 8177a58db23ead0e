"""The lab's targets: the cost of solving C9++, a verdict, a second job, and agreement.

    python benchmarks/lab.py [solve] [verdict] [jobs] [agree]

Each figure is for the whole command, start-up included. `verdict` and `jobs` need two idle cores.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import time
from math import sqrt

from daystart.setups import BUILT_IN


def daystart(*arguments):
    """The command's answer, and the seconds that it took."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "daystart", *map(str, arguments), "--json"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return json.loads(printed), time.perf_counter() - began


def children_cpu():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def solve(games):
    _, seconds = daystart("solve", "c9pp")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"solve c9pp: {seconds:.1f} s and {megabytes:.0f} MB; target 120 s and 2,048 MB")
    return seconds <= 120 and megabytes <= 2048


def verdict(games):
    """Whatever the rates, 2,400 games give each to within 2 points."""
    asked = "simulate", "c9pp", "--policy", "informed", "--games", 2400, "--jobs", 2
    before = children_cpu()
    answer, seconds = daystart(*asked, "--seed", "verdict")
    cpu = children_cpu() - before
    low, high = answer["intervals"]["Town"]
    print(f"c9pp among bots: Town {low:.1%} to {high:.1%}")
    print(f"{cpu:.1f} CPU-seconds, in {seconds:.1f} s; target 5 s")
    return seconds <= 5


def jobs(games):
    asked = "simulate", "c9pp", "--games", games, "--seed", "jobs", "--jobs"
    gains = []
    for _ in range(3):
        (one, slow), (two, fast) = daystart(*asked, 1), daystart(*asked, 2)
        assert one == two, "the counts depend on the number of jobs"
        gains.append(slow / fast)
        print(f"{games / slow:,.0f} games a second with one job, {games / fast:,.0f} with two")
    print(f"two jobs: {statistics.median(gains):.2f} times one; target 1.7")
    return statistics.median(gains) >= 1.7


def agree(games):
    worst = 0
    for name in BUILT_IN:
        exact = daystart("solve", name)[0]["wins"]
        counted = daystart("simulate", name, "--games", games, "--seed", "agree")[0]["wins"]
        for winner, chance in exact.items():
            share, error = counted[winner] / games, sqrt(chance * (1 - chance) / games)
            if chance or share:
                off = abs(share - chance) / error if error else float("inf")
                worst = max(worst, off)
                print(f"{name:12} {winner:14} {chance:7.2%} solved, {share:7.2%} played")
    print(f"the largest gap is {worst:.1f} standard errors; target under 3")
    return worst < 3


def main():
    checks = {check.__name__: check for check in (solve, verdict, jobs, agree)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("only", nargs="*", help=f"any of: {', '.join(checks)}")
    parser.add_argument("--games", type=int, default=60_000)
    flags = parser.parse_args()
    if unknown := set(flags.only) - set(checks):
        parser.error(f"there is no check {unknown.pop()}")
    met = [check(flags.games) for name, check in checks.items() if name in (flags.only or checks)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
