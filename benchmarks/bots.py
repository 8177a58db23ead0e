"""Print the figures of docs/bots.md.

python benchmarks/bots.py truth [--games 2000]   # exits 1 if a bot says anything false
python benchmarks/bots.py tells [--games 1000]   # what tells a Mafia bot from a Town bot
"""

import argparse
import random
import sys
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from daystart.bots.self_play import play_phase
from daystart.rules import events
from daystart.setups import built_in
from tests.support.games import random_start
from tests.support.truthful import talked_game


def truth(games):
    posts, false = 0, Counter()
    for seed in range(games):
        for text, wrong in talked_game(seed):
            posts += 1
            for words in wrong:
                false[words] += 1
                print(f"Game {seed}: “{words}” in: {text}")
    print(f"{games} games, {posts} posts by bots, {false.total()} false")
    return bool(false)


def day_one(game):
    """For each seat, what anybody could have counted on the first day, before its flip."""
    day, counts = game.days[0], defaultdict(Counter)
    for event in game.log:
        if isinstance(event, events.DayEnded):
            break
        if isinstance(event, events.Voted):
            counts["votes cast"][event.seat] += 1
            counts["votes received"][event.target] += 1
        elif isinstance(event, events.Claimed):
            counts["claims"][event.seat] += 1
    for place, (voter, choice) in enumerate(day.votes):
        counts["on the last wagon"][voter] = choice == day.choice
        counts["late to vote"][voter] = place
    return day.living, counts


def whole_game(game):
    """The same over all days, as a share of the days that the seat lived."""
    lived = Counter(seat for day in game.days for seat in day.living)
    counts = defaultdict(Counter)
    for day in game.days:
        for voter, choice in day.votes:
            counts["on the last wagon"][voter] += (choice == day.choice) / lived[voter]
            if choice >= 0:
                counts["votes received"][choice] += 1 / lived[choice]
                counts["votes for Town"][voter] += (game.seats[choice].kind == "town") / lived[
                    voter
                ]
    counts["days lived"] = lived
    return list(lived), counts


def auc(mafia, town):
    """The chance that a Mafia seat has the larger value, with a tie as half. 0.5 tells nothing."""
    town = sorted(town)
    below = sum(bisect_left(town, one) + bisect_right(town, one) for one in mafia)
    return below / (2 * len(mafia) * len(town))


def tells(games):
    for name in ("c9pp", "newd3", "vengeful"):
        rng, played = random.Random(name), []
        for _ in range(games):
            played.append(game := random_start(rng, built_in(name)))
            while not game.ending:
                play_phase(game, rng)
        print(f"\n{name}: Town wins {sum(g.ending.winner == 'Town' for g in played) / games:.0%}")
        for span in (day_one, whole_game):
            seen = [(game, *span(game)) for game in played if game.days]
            for sign in sorted({sign for *_, counts in seen for sign in counts}):
                values = defaultdict(list)
                for game, seats, counts in seen:
                    for seat in seats:
                        values[game.seats[seat].kind].append(counts[sign][seat])
                print(f"  {span.__name__:12}{sign:20}{auc(values['mafia'], values['town']):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["truth", "tells"])
    parser.add_argument("--games", type=int, default=1000)
    given = parser.parse_args()
    sys.exit({"truth": truth, "tells": tells}[given.what](given.games))
