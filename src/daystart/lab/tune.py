"""Which single changes bring a role list nearest to even, by playing each of them.

The best of many noisy figures flatters itself. So early games only pick the finalists, and the
figures that are reported come from fresh games.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from daystart.lab.changes import Change, single_changes
from daystart.lab.random_play import sure_to_end
from daystart.lab.simulate import Batch, Play, Policy, workers
from daystart.rules import Setup

EVEN = 0.5  # the Town's share of all games
USUAL_GAMES = 8_000
LEAST_GAMES = 1_000
FINALISTS = 4
_HEATS = 3
_FINAL_SHARE = 0.5  # of the games, or of the time
_BATCH = 10


@dataclass
class Trial:
    change: Change
    won: int = 0  # by the Town
    games: int = 0

    @property
    def gap(self) -> float:
        return abs(self.won / self.games - EVEN)


class Tuning(NamedTuple):
    unchanged: Trial
    best: list[Trial]  # nearest to even first
    tried: int
    games: int


def tune(
    setup: Setup,
    games: int,
    policy: Policy,
    seed: str,
    *,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda played: None,
    time_used: Callable[[], float] = lambda: 0,
) -> Tuning:
    """Plays about `games` in all, or fewer once `time_used`, a share from 0 to 1, runs ahead."""
    field = [Trial(change) for change in single_changes(setup)]
    tried = len(field)
    with workers(jobs) as play:
        race = _Race(play, policy, seed, progress, lambda played: max(played / games, time_used()))
        for heat in range(1, _HEATS + 1):
            race.run(field, until=(1 - _FINAL_SHARE) * heat / _HEATS)
            keep = FINALISTS if heat == _HEATS else max(FINALISTS, len(field) // 2)
            field = sorted(field, key=lambda trial: trial.gap)[:keep]
        unchanged, *best = final = [Trial(Change("", setup)), *(Trial(t.change) for t in field)]
        race.run(final, until=1)
    return Tuning(unchanged, sorted(best, key=lambda trial: trial.gap), tried, race.played)


@dataclass
class _Race:
    play: Play
    policy: Policy
    seed: str
    progress: Callable[[int], object]
    spent: Callable[[int], float]
    played: int = 0

    def run(self, field: Sequence[Trial], until: float) -> None:
        """A batch for each in turn, so that all get as many games."""
        setups = [sure_to_end(trial.change.setup) for trial in field]
        while field and (not field[0].games or self.spent(self.played) < until):
            numbers = range(self.played, self.played + _BATCH)
            batches = [Batch(s, s.usual_size, self.policy, self.seed, numbers) for s in setups]
            for trial, outcomes in zip(field, self.play(batches), strict=True):
                town = trial.change.setup.town
                trial.won += sum(n for outcome, n in outcomes.items() if outcome.winner == town)
                trial.games += _BATCH
                self.played += _BATCH
                self.progress(_BATCH)
