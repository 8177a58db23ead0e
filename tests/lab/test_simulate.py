from collections import Counter
from math import sqrt
from random import Random

import pytest

from daystart.lab.random_play import play_phase
from daystart.lab.reports import percent
from daystart.lab.simulate import interval, simulate
from daystart.lab.solve import solve
from daystart.rules import Game
from daystart.rules.deal import deal_with
from daystart.setups import BUILT_IN, built_in, with_options
from tests.support.lab import table


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *(
            (name, built_in(name).usual_size)
            for name in BUILT_IN
            if not built_in(name).options.nightless
        ),
        ("cb", 20),
    ],
)
def test_random_play_agrees_with_the_solver(name, size):
    setup, games, wins = built_in(name), 2000, Counter()
    for outcome, times in simulate(setup, size, games, "random", "agree").items():
        wins[outcome.winner] += times
    assert wins.total() == games
    for winner, chance in solve(setup, size).wins.items():
        assert abs(wins[winner] - games * chance) <= 3.5 * sqrt(games * chance * (1 - chance))


@pytest.mark.parametrize(("policy", "games"), [("random", 301), ("informed", 13)])
def test_a_seed_gives_the_same_counts_for_any_number_of_jobs(policy, games):
    def run(seed, jobs):
        return simulate(built_in("c9pp"), 13, games, policy, seed, jobs=jobs)

    assert run("a", 1) == run("a", 3) != run("b", 1)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("options", [{}, {"hammer": False, "deadline": "plurality"}])
def test_every_random_day_votes_one_player_out(name, options):
    setup, rng = with_options(built_in(name), options), Random(1)
    for _ in range(20):
        names = [str(n) for n in range(setup.usual_size)]
        game = Game.start(setup, deal_with(setup, names, rng.randrange))
        while not game.ending:
            play_phase(game, rng)
        voted_out = [death.seat for death in game.deaths if death.fate == "vote"]
        assert voted_out == [day.choice for day in game.days]


@pytest.mark.parametrize("policy", ["random", "informed"])
def test_a_game_that_could_go_on_for_ever_ends(policy):
    setup = table("Mafia Goon", "Jailkeeper", "Vanilla Townie", self_votes=False, stalemate=0)
    assert simulate(setup, 3, 20, policy, "").total() == 20


def test_progress_is_told_of_every_game():
    told = []
    simulate(built_in("c9"), 7, 100, "random", "", progress=told.append)
    assert sum(told) == 100
    assert len(told) > 10


def test_a_run_that_is_stopped_holds_the_first_games_of_its_seed():
    cut = simulate(built_in("c9"), 7, 1000, "random", "s", enough=lambda: True)
    assert 0 < cut.total() < 1000
    assert cut == simulate(built_in("c9"), 7, cut.total(), "random", "s")


def test_intervals_are_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == (0, pytest.approx(0.2775, abs=1e-4))
    assert interval(10, 10) == (pytest.approx(0.7225, abs=1e-4), 1)


def test_only_the_impossible_reads_zero_and_only_the_certain_a_hundred():
    shares = [0, 1e-9, 0.39494, 1 - 1e-9, 1]
    assert list(map(percent, shares)) == ["0%", "<0.01%", "39.49%", ">99.99%", "100%"]
