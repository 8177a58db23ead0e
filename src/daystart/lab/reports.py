"""The lab's answers: data for programs, and charts that the terminal and the site both draw."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from daystart.lab.odds import Evidence, Odds, counted
from daystart.lab.simulate import Outcome, Policy, interval
from daystart.lab.solve import Solution, winners_of
from daystart.lab.tune import EVEN, Trial, Tuning
from daystart.rules import Setup
from daystart.rules.deal import mafia_count
from daystart.rules.endings import DRAW
from daystart.rules.mechanics import Trait, in_setup

_RANDOM = (
    "Under random play, each day eliminates one living player and each night uses every ability, "
    "all picked at random."
)
_INFORMED = (
    "The informed policy is the site's bots, which claim, follow results, protect claimed roles "
    "and lie when they are Mafia."
)
_MODELS = "Both policies, random and informed, are models of play, not predictions of real games."
_BY_HAND = "A role that is resolved by hand is played as if it had no power."
_MAY_BE_EVEN = "As it stands, the list is even, as far as these games can tell."
_LONGEST_FRACTION = 16  # characters; JSON always has the whole fraction


@dataclass(frozen=True)
class Bar:
    label: str
    share: float
    detail: str = ""  # the exact fraction, or the interval
    interval: tuple[float, float] | None = None
    kind: str = ""  # of the side that it is about, for its colour

    @property
    def figure(self) -> str:
        return percent(self.share)


@dataclass(frozen=True)
class Chart:
    title: str
    heads: tuple[str, str, str]  # over the label, the figure and the detail
    bars: list[Bar]
    note: str = ""


@dataclass(frozen=True)
class Report:
    title: str
    summary: str
    charts: list[Chart]
    notes: list[str]
    data: dict[str, Any]


def percent(share: float | Fraction) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    if not 0.0001 <= share <= 0.9999:
        return "<0.01%" if share < 0.5 else ">99.99%"
    return f"{float(share):.2%}"


def odds_report(setup: Setup, size: int, known: Evidence, odds: Odds, top: int) -> Report:
    """`top` is how many whole setups to chart. The data holds them all."""
    seen = known.seen + known.flipped
    data = _about(setup, size) | {
        "seen": list(known.seen),
        "flipped": list(known.flipped),
        "absent": list(known.absent),
        "fits": odds.fits,
        "share": str(odds.share),
        "roles": {role: _fraction(chance) for role, chance in odds.roles.items()},
        "more": {role: _fraction(chance) for role, chance in odds.more.items()},
        "teams": [{"roles": team, "chance": _fraction(chance)} for team, chance in odds.teams],
        "setups": [{"roles": roles, "chance": _fraction(chance)} for roles, chance in odds.setups],
    }
    lacking = [f"no {'other ' * (role in seen)}{role}" for role in dict.fromkeys(known.absent)]
    title, held = _title(setup, size), ", ".join([counted(sorted(seen))] * bool(seen) + lacking)
    if not odds.fits:
        return Report(title, f"No setup of {setup.title} holds {held}.", [], [], data)
    total = len(odds.setups)
    summary = f"{total:,} setup{'s are' if total > 1 else ' is'} possible"
    summary += f" with {held}: {percent(odds.share)} of all rolls." if held else "."
    if known.flipped:
        summary += " Flips are weighed as random draws."
    roles = [_exact(role, p, setup.kind_of(role)) for role, p in odds.roles.items()]
    charts = [Chart("At least one of each role", ("Role", "Chance", "Exactly"), roles)]
    if seen:
        more = [_exact(r, p, setup.kind_of(r)) for r, p in odds.more.items() if r in seen]
        charts.append(Chart("Another of a role seen", ("Role", "Chance", "Exactly"), more))
    teams = [_exact(counted(team), chance, "mafia") for team, chance in odds.teams]
    wholes = [_exact(counted(roles), chance) for roles, chance in odds.setups[:top]]
    cut = f"The likeliest {top} of {total:,}." if total > top else ""
    charts += [
        Chart(f"Teams of {' and '.join(setup.teams)}", ("Team", "Chance", "Exactly"), teams),
        Chart("Whole setups", ("Roles", "Chance", "Exactly"), wholes, cut),
    ]
    return Report(title, summary, charts, [], data)


def solve_report(setup: Setup, size: int, solution: Solution) -> Report:
    data = _about(setup, size) | {
        "wins": {winner: float(chance) for winner, chance in solution.wins.items()},
        "exact": {winner: _fraction(chance) for winner, chance in solution.wins.items()},
        "teams": [
            {
                "roles": team,
                "chance": _fraction(chance),
                "wins": {w: float(p) for w, p in wins.items()},
            }
            for team, chance, wins in solution.teams
        ],
    }
    shown = [w for w, chance in solution.wins.items() if chance or w != DRAW]

    def chart(title: str, wins: dict[str, Fraction], note: str = "") -> Chart:
        bars = [_exact(_label(w), wins[w], _kind(setup, w)) for w in shown]
        return Chart(title, ("Winner", "Chance", "Exactly"), bars, note)

    charts = [chart("Who wins", solution.wins)]
    if len(solution.teams) > 1:
        charts += [
            chart(f"Against {counted(team)}", wins, f"{percent(chance)} of rolls.")
            for team, chance, wins in solution.teams
        ]
    notes = [f"{_RANDOM} It is a baseline for comparing setups, not a prediction of real games."]
    return Report(_title(setup, size), "Exact chances under random play.", charts, notes, data)


def simulate_report(
    setup: Setup, size: int, policy: Policy, seed: str, outcomes: Counter[Outcome], asked: int
) -> Report:
    games, wins = outcomes.total(), _wins(setup, outcomes.items())
    days: Counter[int] = Counter()
    for outcome, times in outcomes.items():
        days[outcome.days] += times
    mean = sum(length * times for length, times in days.items()) / games
    by_team = {
        team: _wins(setup, (pair for pair in outcomes.items() if pair[0].team == team))
        for team in sorted({outcome.team for outcome in outcomes})
    }
    teams = sorted(by_team.items(), key=lambda pair: -sum(pair[1].values()))
    data = _about(setup, size) | {
        "policy": policy,
        "seed": seed,
        "games": games,
        "wins": wins,
        "intervals": {winner: interval(n, games) for winner, n in wins.items()},
        "mean_days": mean,
        "days": {str(length): days[length] for length in sorted(days)},
        "teams": [{"roles": t, "games": sum(won.values()), "wins": won} for t, won in teams],
        "note": _MODELS,
    }
    shown = [winner for winner, n in wins.items() if n or winner != DRAW]

    def chart(title: str, won: dict[str, int]) -> Chart:
        played = sum(won.values())
        bars = [_sampled(_label(w), won[w], played, _kind(setup, w)) for w in shown]
        return Chart(title, ("Winner", "Won", "95% interval"), bars, f"{_many(played, 'game')}.")

    lengths = [Bar(_many(n, "day"), days[n] / games, f"{days[n]:,}") for n in sorted(days)]
    charts = [
        chart("Who won", wins),
        Chart("Game length", ("Length", "Share", "Games"), lengths, f"{mean:.2f} days on average."),
    ]
    if len(teams) > 1:
        charts += [chart(f"Against {counted(team)}", won) for team, won in teams]
    summary = f"{_many(games, 'game')} of {policy} play, from the seed {seed}."
    if games < asked:
        summary += f" Time ran out before all {asked:,} were played."
    return Report(_title(setup, size), summary, charts, _notes(setup, policy), data)


def tune_report(setup: Setup, policy: Policy, seed: str, tuning: Tuning) -> Report:
    unchanged, best, tried, games = tuning

    def facts(trial: Trial) -> dict[str, Any]:
        return {
            "roles": trial.change.setup.deal.always,
            "games": trial.games,
            "town_wins": trial.won,
            "interval": interval(trial.won, trial.games),
        }

    data = _about(setup, setup.usual_size) | {
        "policy": policy,
        "seed": seed,
        "games": games,
        "tried": tried,
        "unchanged": facts(unchanged),
        "changes": [{"change": trial.change.label} | facts(trial) for trial in best],
    }
    low, high = interval(unchanged.won, unchanged.games)
    lean = "leans against" if high < EVEN else "leans to" if low > EVEN else ""
    summary = f"As it stands, the list {lean} the {setup.town}." if lean else _MAY_BE_EVEN
    summary += f" {_many(tried, 'change')} tried, in {games:,} games from the seed {seed}."
    bars = [
        _sampled(trial.change.label or "As it stands", trial.won, trial.games, "town")
        for trial in (unchanged, *best)
    ]
    heads = "Change", f"{setup.town} won", "95% interval"
    note = f"{_many(unchanged.games, 'fresh game')} each. Close figures may be in the wrong order."
    chart = Chart("Nearest to even", heads, bars, note)
    return Report(_title(setup, setup.usual_size), summary, [chart], _notes(setup, policy), data)


def _notes(setup: Setup, policy: Policy) -> list[str]:
    notes = [_RANDOM if policy == "random" else _INFORMED, _MODELS]
    return notes + [_BY_HAND] * in_setup(setup, Trait.BY_HAND)


def _about(setup: Setup, size: int) -> dict[str, Any]:
    return {"setup": setup.name, "size": size, "first": setup.options.first}


def _title(setup: Setup, size: int) -> str:
    mafia = f", {mafia_count(setup, size)} × {role}" if (role := setup.deal.mafia_role) else ""
    return f"{setup.title}: {size} players{mafia}, {setup.options.first} first"


def _wins(setup: Setup, outcomes: Iterable[tuple[Outcome, int]]) -> dict[str, int]:
    wins = dict.fromkeys(winners_of(setup), 0)
    for outcome, times in outcomes:
        wins[outcome.winner] += times
    return wins


def _fraction(chance: Fraction) -> str:
    # Through Decimal, since str() refuses a whole number of more than 4,300 digits.
    top, bottom = map(Decimal, chance.as_integer_ratio())
    return str(top) if bottom == 1 else f"{top}/{bottom}"


def _exact(label: str, chance: Fraction, kind: str = "") -> Bar:
    exactly = _fraction(chance)
    telling = 0 < chance < 1 and len(exactly) <= _LONGEST_FRACTION
    return Bar(label, float(chance), exactly if telling else "", kind=kind)


def _sampled(label: str, wins: int, games: int, kind: str) -> Bar:
    low, high = interval(wins, games)
    return Bar(label, wins / games, f"{percent(low)} to {percent(high)}", (low, high), kind)


def _label(winner: str) -> str:
    return "Draw" if winner == DRAW else winner


def _kind(setup: Setup, winner: str) -> str:
    return "" if winner == DRAW else setup.sides[winner].kind


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
