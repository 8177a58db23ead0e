"""Exact win chances under random play, as `random_play` defines it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.lab.model import refuse_unmodelled
from daystart.lab.night_outcomes import effort, night_outcomes
from daystart.lab.odds import Roles, still_possible
from daystart.lab.positions import Pieces, Position
from daystart.lab.random_play import sure_to_end
from daystart.rules import Setup
from daystart.rules.endings import DRAW, verdict

# Up to a minute or two of work. All of C9++ comes to under half of it.
MAX_EFFORT = 500_000_000
MAX_POSITIONS = 100_000

Chances = dict[str, Fraction]  # by winner


class Share(NamedTuple):
    """The rolls with one Mafia team."""

    team: Roles
    chance: Fraction
    wins: Chances


@dataclass(frozen=True)
class Solution:
    wins: Chances
    teams: list[Share]


def solve(setup: Setup, size: int) -> Solution:
    """The chance of each winner, over all rolls."""
    refuse_unmodelled(setup)
    odds = still_possible(setup, size)
    solver = _Solver(sure_to_end(setup))
    starts: dict[Roles, dict[Position, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for roles, chance in odds.setups:
        team = tuple(role for role in roles if setup.kind_of(role) == "mafia")
        for position, flip in solver.after_pregame(roles).items():
            starts[team][position] += chance * flip
    solver.refuse_too_large({position for team in starts.values() for position in team})
    shares = [Share(team, chance, solver.wins(starts[team])) for team, chance in odds.teams]
    wins = {w: sum((s.chance * s.wins[w] for s in shares), Fraction()) for w in solver.winners}
    return Solution(wins, shares)


def winners_of(setup: Setup) -> list[str]:
    return [*setup.sides, DRAW]


# Whole numbers, one for each winner, in proportion to their chances: far faster than fractions.
_Value = tuple[int, ...]


class _Solver:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pieces = Pieces(setup)
        self.winners = winners_of(setup)
        self.values: dict[tuple[Position, bool, int], _Value] = {}

    def after_pregame(self, roles: Roles) -> dict[Position, Fraction]:
        ways = Counter({0: 1})
        for role, count in Counter(roles).items():
            choices = self.pieces.dealt(role)
            for _ in range(count):
                before, ways = ways, Counter()
                for position, n in before.items():
                    for piece in choices:
                        ways[position + piece.one] += n
                if len(ways) > MAX_POSITIONS:
                    raise self._too_large()
        total = ways.total()
        return {position: Fraction(n, total) for position, n in ways.items()}

    def refuse_too_large(self, starts: set[Position]) -> None:
        """Size the work up before any of it is done, so that a refusal is quick."""
        known, waiting, work = set(starts), list(starts), 0
        while waiting:
            position = waiting.pop()
            counts = list(self.pieces.counts(position))
            work += effort(counts, self.setup.options)
            if work > MAX_EFFORT or len(known) > MAX_POSITIONS:
                raise self._too_large()
            nearby = {position - p.one + left for p, _ in counts for left in p.successors} - known
            known |= nearby
            waiting += nearby

    def wins(self, starts: dict[Position, Fraction]) -> Chances:
        scale = lcm(*(chance.denominator for chance in starts.values()))
        by_day = self.setup.options.first == "day"
        # The engine makes no win check before the first phase.
        value = _mix((int(p * scale), self._play(at, by_day, 0)) for at, p in starts.items())
        return {w: Fraction(n, sum(value)) for w, n in zip(self.winners, value, strict=True)}

    def _value(self, position: Position, by_day: bool, quiet: int) -> _Value:
        key = position, by_day, quiet
        if key not in self.values:
            found = verdict(self.setup, [piece.seat for piece in self.pieces.players(position)])
            if found or quiet == self.setup.options.stalemate:
                winner = found.winner if found else DRAW
                self.values[key] = tuple(int(winner == other) for other in self.winners)
            else:
                self.values[key] = self._play(position, by_day, quiet)
        return self.values[key]

    def _play(self, position: Position, by_day: bool, quiet: int) -> _Value:
        options, players = self.setup.options, self.pieces.players(position)
        # The one case in which a day eliminates nobody, and so the only way to a stalemate.
        stuck = len(players) == 2 and options.deadline == "majority" and not options.self_votes
        if not by_day:
            after = night_outcomes(players, options)
        elif stuck:
            after = {position: 1}
        else:
            after = Counter(position - piece.one for piece in players)
        # A death among the last two ends the game, so the count need not start again.
        quiet += stuck
        return _mix([(n, self._value(at, not by_day, quiet)) for at, n in after.items()])

    def _too_large(self) -> BadInput:
        return BadInput(
            f"{self.setup.title} is too large to solve exactly at this size. "
            "Use simulate with the random policy: it estimates the same chances."
        )


def _mix(weighted: Iterable[tuple[int, _Value]]) -> _Value:
    cases = [(weight, value, sum(value)) for weight, value in weighted]
    scale = lcm(*(total for _, _, total in cases))
    rows = [[weight * (scale // total) * n for n in value] for weight, value, total in cases]
    sums = [sum(column) for column in zip(*rows, strict=True)]
    common = gcd(*sums)
    return tuple(n // common for n in sums)
