from collections import Counter
from fractions import Fraction

import pytest

from daystart.errors import BadInput
from daystart.lab.random_play import play_phase, sure_to_end
from daystart.lab.reports import solve_report
from daystart.lab.solve import Solution, solve
from daystart.rules import Game
from daystart.rules.deal import deal_with
from daystart.rules.endings import quiet_phases_left
from daystart.setups import built_in, with_options
from tests.support.lab import table

GOON, BLOCKER, TOWNIE = "Mafia Goon", "Mafia Roleblocker", "Vanilla Townie"
NIGHT = {"first": "night"}


class Path:
    """Stands in for the dice: follows the given picks, then notes the forks that it passes."""

    def __init__(self, picks):
        self.picks, self.taken, self.forks, self.chance = picks, (), [], Fraction(1)

    def choice(self, options):
        if len(self.taken) < len(self.picks):
            pick = self.picks[len(self.taken)]
        else:
            pick = 0
            self.forks += [(*self.taken, other) for other in range(1, len(options))]
        self.taken += (pick,)
        self.chance /= len(options)
        return options[pick]


def standing(game):
    seats = [game.seats[seat] for seat in game.living]
    players = [(s.role.name, s.vests, sorted(s.spent), s.spent_on_self) for s in seats]
    return str((sorted(players), game.phase.kind, quiet_phases_left(game), game.winner))


def by_engine(game, known):
    """Win chances from playing every possible throw of the dice on the real engine."""
    if game.ending:
        return {game.winner: Fraction(1)}
    key = standing(game)
    if key not in known:
        wins, waiting = Counter(), [()]
        while waiting:
            path, after = Path(waiting.pop()), game.copy()
            play_phase(after, path)
            waiting += path.forks
            for winner, chance in by_engine(after, known).items():
                wins[winner] += path.chance * chance
        known[key] = wins
    return known[key]


def assert_engine_agrees(setup, size):
    names = [str(n) for n in range(size)]
    game = Game.start(sure_to_end(setup), deal_with(setup, names, lambda sides: 0))
    assert +Counter(solve(setup, size).wins) == by_engine(game, {})


TABLES = {
    "two doctors against two kills": ([GOON, "Doctor", "1-Shot Doctor", "Vigilante"], NIGHT),
    "limited kills and a vest": (
        [GOON, "1-Shot Vigilante", "1-Shot Bulletproof", TOWNIE, "Cop"],
        {},
    ),
    "chains and loops of blocks": (
        [BLOCKER, GOON, "Roleblocker", "1-Shot Roleblocker", TOWNIE],
        NIGHT,
    ),
    "blocked doctor and vigilante": ([GOON, "Roleblocker", "Doctor", "1-Shot Vigilante"], NIGHT),
    "serial killer": ([GOON, "Serial Killer", "Doctor", "Vigilante", TOWNIE], {}),
    "two serial killers": ([GOON, "Serial Killer", "Serial Killer", "Roleblocker"], NIGHT),
    "two jailkeepers": ([GOON, "Jailkeeper", "Jailkeeper", "Vigilante"], NIGHT),
    "blocks and kills in one night": (
        [BLOCKER, "Jailkeeper", "Doctor", TOWNIE],
        {"one_action": False, **NIGHT},
    ),
    "a loop winner": (
        [BLOCKER, "Jailkeeper", "Roleblocker", TOWNIE],
        {"one_action": False, "loop_winner": BLOCKER, **NIGHT},
    ),
    "roles that only learn": (["Mafia Role Cop", "Tracker", "Friendly Neighbor", "Mason"], NIGHT),
    "roles that only look different": (["Mafia Godfather", "Innocent Child", "1-Shot Cop"], {}),
    "self saves, spent even if blocked": ([GOON, "Norton", "Nurse", "Roleblocker"], NIGHT),
    "one of several abilities": ([GOON, "Jack", "Doctor", TOWNIE, TOWNIE], NIGHT),
    "all of several abilities": ([GOON, "Jack", "Norton", TOWNIE], {"one_action": False, **NIGHT}),
    "a team kill that runs out": (["Hitman", "Traitor", "Vigilante", TOWNIE, TOWNIE], NIGHT),
    "own kills while many live": (
        [GOON, BLOCKER, "Norton", TOWNIE, TOWNIE, TOWNIE],
        {"own_kills_above": 3, "team_kill": "agreed", **NIGHT},
    ),
    "mafia win at half": ([GOON, "Vigilante", "Doctor", TOWNIE], {"mafia_wins": "half"}),
    "a tie eliminates": ([GOON, "Doctor", TOWNIE], {"tie": "first", "deadline": "plurality"}),
    "no hammer": ([GOON, "Vigilante", TOWNIE], {"hammer": False, "change_votes": False}),
    "two cannot vote either out": ([GOON, "Roleblocker", "Serial Killer"], {"self_votes": False}),
    "stalemate comes before the vest goes": (
        [GOON, "Norton", TOWNIE],
        {"self_votes": False, "stalemate": 2, **NIGHT},
    ),
    "stalemate one phase later": ([GOON, "Nurse", TOWNIE], {"self_votes": False, "stalemate": 3}),
    "no stalemate rule": ([GOON, "Jailkeeper", TOWNIE], {"self_votes": False, "stalemate": 0}),
    "unstoppable from the start": ([GOON, GOON, TOWNIE, TOWNIE], {}),
}


@pytest.mark.parametrize("name", TABLES)
def test_the_solver_equals_every_throw_of_the_dice_on_the_engine(name):
    roles, options = TABLES[name]
    assert_engine_agrees(table(*roles, **options), len(roles))


def test_the_solver_equals_the_engine_in_cb_mafia():
    assert_engine_agrees(with_options(built_in("cb"), {"mafia": 2, "own_kills_above": 3}), 6)


def test_two_of_thirteen_give_the_published_chances():
    mountainous = built_in("mountainous")
    assert solve(mountainous, 13).wins["Town"] == Fraction(1186, 3003)
    assert round(float(solve(with_options(mountainous, NIGHT), 13).wins["Town"]), 3) == 0.264


def test_a_rolled_setup_is_the_mean_of_its_rolls():
    rolls = [["Cop", "Doctor"], ["Cop", TOWNIE], ["Doctor", TOWNIE], [TOWNIE, TOWNIE]]
    each = [solve(table(GOON, GOON, *[TOWNIE] * 3, *roll), 7).wins["Town"] for roll in rolls]
    assert solve(built_in("c9"), 7).wins["Town"] == sum(each) / 4


def test_a_teams_share_is_solved_among_its_own_rolls():
    options = {"one_action": False, "loop_winner": BLOCKER}
    rolls = [["Cop", "Doctor"], ["Jailkeeper", "1-Shot Bulletproof"]]
    each = [solve(table(GOON, BLOCKER, *[TOWNIE] * 5, *r, **options), 9).wins for r in rolls]
    team, chance, wins = solve(built_in("matrix6"), 9).teams[1]
    assert (team, chance) == ((GOON, BLOCKER), Fraction(1, 3))
    assert wins["Town"] == (each[0]["Town"] + each[1]["Town"]) / 2


@pytest.mark.parametrize(
    "powers",
    [
        ["Roleblocker"] * 12,
        ["Vigilante"] * 20,
        ["Jack"] * 20,
        ["Serial Killer", "1-Shot Doctor", "1-Shot Vigilante", "Jailkeeper", "Norton"] * 3,
    ],
)
def test_a_setup_too_large_is_sent_to_simulate(powers):
    roles = [GOON, BLOCKER, *powers, *[TOWNIE] * 10]
    with pytest.raises(BadInput, match=r"too large.*simulate"):
        solve(table(*roles), len(roles))


def test_a_fraction_of_thousands_of_digits_is_printed_whole():
    tiny = Fraction(1, 10**5000)
    report = solve_report(built_in("c9"), 7, Solution({"Town": tiny, "Mafia": 1 - tiny}, []))
    assert report.data["exact"]["Town"] == "1/1" + "0" * 5000
