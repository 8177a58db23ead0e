"""Many games on the real engine, on every core."""

import gc
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from math import sqrt
from random import Random
from typing import Literal, NamedTuple

from cachetools import LRUCache, cached

from daystart.bots import self_play
from daystart.lab import random_play
from daystart.lab.odds import Roles
from daystart.rules import Game, Setup
from daystart.rules.deal import deal_with

Policy = Literal["random", "informed"]
MAX_GAMES = 10_000_000
USUAL_GAMES = {"random": 10_000, "informed": 1_000}
# Games between two steps of the progress bar. The bots think for far longer than dice do.
_BATCH = {"random": 250, "informed": 50}
_MAX_BATCHES = 10_000
_Z = 1.959964  # for 95%


class Outcome(NamedTuple):
    team: Roles
    winner: str
    days: int


class Batch(NamedTuple):
    setup: Setup  # one that is sure to end
    size: int
    policy: Policy
    seed: str
    games: range


Play = Callable[[Iterable[Batch]], Iterator[Counter[Outcome]]]


def simulate(
    setup: Setup,
    size: int,
    games: int,
    policy: Policy,
    seed: str,
    *,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda played: None,
    enough: Callable[[], bool] = lambda: False,
) -> Counter[Outcome]:
    """How often each outcome came up. After each batch, `progress` is told and `enough` asked."""
    batch = max(1, games // _MAX_BATCHES, min(_BATCH[policy], games // (jobs * 16)))
    setup = random_play.sure_to_end(setup)
    batches = [
        Batch(setup, size, policy, seed, range(start, min(start + batch, games)))
        for start in range(0, games, batch)
    ]
    outcomes: Counter[Outcome] = Counter()
    with workers(min(jobs, len(batches))) as play:
        for counts in play(batches):
            outcomes += counts
            progress(counts.total())
            if enough():
                break
    return outcomes


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest for rare results and few games."""
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = (middle - spread) / (games + _Z**2), (middle + spread) / (games + _Z**2)
    return low if wins else 0.0, high if wins < games else 1.0


@contextmanager
def workers(jobs: int) -> Iterator[Play]:
    """A function that plays batches on this many processes, and gives their outcomes in order."""
    if jobs == 1:
        yield lambda batches: map(_play_batch, batches)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield lambda batches: pool.map(_play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C ends the workers at once, with no traceback from each.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A game is freed as it ends, so a search for cycles would mostly walk the bots' caches.
    gc.set_threshold(100_000)


@cached(LRUCache(64), key=repr)
def _first_copy(setup: Setup) -> Setup:
    """Each batch brings a copy of its own, and the first has all that was worked out from it."""
    return setup


def _play_batch(batch: Batch) -> Counter[Outcome]:
    setup, size, policy, seed, games = batch
    setup = _first_copy(setup)
    names = [f"Player {n + 1}" for n in range(size)]
    mafia = [role for role in setup.roles if setup.kind_of(role) == "mafia"]
    play_phase = self_play.play_phase if policy == "informed" else random_play.play_phase
    outcomes: Counter[Outcome] = Counter()
    for number in games:
        # Dice of its own for each game, so that it does not matter which process plays it.
        rng = Random(f"{number} {seed}".encode(errors="backslashreplace"))
        game = Game.start(setup, deal_with(setup, names, rng.randrange))
        while not game.ending:
            play_phase(game, rng)
        team = tuple(role for role in mafia for _ in range(game.dealt.roles.count(role)))
        outcomes[Outcome(team, game.ending.winner, len(game.days))] += 1
    return outcomes
