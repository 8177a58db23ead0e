import json

import pytest

from daystart.errors import BadInput
from daystart.lab.changes import single_changes
from daystart.lab.solve import solve
from daystart.lab.tune import tune
from daystart.lists.roles.setup import read_role_list
from daystart.setups import built_in

SMALL = "4 Vanilla Townie\nMafia Goon"


def labels(text):
    return {change.label for change in single_changes(read_role_list(text))}


def test_changes_are_a_shot_more_or_fewer_a_role_swapped_and_a_seat():
    assert labels("5 VT\n2-Shot Cop\nDoctor\n2 Goon") >= {
        "2-Shot Cop → 3-Shot Cop",
        "2-Shot Cop → 1-Shot Cop",
        "2-Shot Cop → Cop",
        "Doctor → 2-Shot Doctor",
        "Doctor → Vanilla Townie",
        "Vanilla Townie → Tracker",
        "Mafia Goon → Mafia Roleblocker",
        "Add one Vanilla Townie",
        "Remove one Vanilla Townie",
    }


def test_no_change_leaves_a_lone_mason_or_a_game_that_is_already_won():
    found = labels("2 VT\n2 Mason\nGoon")
    assert not found & {"Mason → Vanilla Townie", "Mafia Goon → Vanilla Townie"}


def test_a_change_keeps_the_lists_options():
    changes = single_changes(read_role_list(f"{SMALL}\nOption: first=night"))
    assert {change.setup.options.first for change in changes} == {"night"}


def test_the_best_change_is_nearer_to_even_by_the_exact_figures_too():
    setup = read_role_list("5 Vanilla Townie\n2 Mafia Goon")
    tuning = tune(setup, 2000, "random", "s")
    best = tuning.best[0]
    assert best.change.label == "Mafia Goon → Vanilla Townie"
    exact = solve(best.change.setup, 7).wins["Town"]
    assert best.won / best.games == pytest.approx(exact, abs=0.1)
    assert best.games == tuning.unchanged.games


def test_when_time_is_up_each_finalist_still_has_games():
    tuning = tune(read_role_list(SMALL), 10**6, "random", "s", time_used=lambda: 1)
    assert all(trial.games for trial in tuning.best)
    assert tuning.games < 1000


def test_only_a_role_list_is_tuned():
    with pytest.raises(BadInput, match="not a role list"):
        tune(built_in("c9pp"), 1000, "random", "s")


def test_every_lab_command_takes_a_role_list_or_says_why_not(daystart, tmp_path):
    path = tmp_path / "roles.txt"
    path.write_text("3 VT\nBodyguard\nGoon\nWerewolf Goon\nCop")
    asked = "--policy", "random", "--jobs", 1, "--json"
    assert "Werewolf" in json.loads(daystart("simulate", path, "--games", 5, *asked).out)["wins"]
    assert "Teams of Mafia and Werewolf" in daystart("odds", path).out
    assert "does not model a second team" in daystart("solve", path).err
    tuned = json.loads(daystart("tune", path, "--games", 1000, *asked).out)
    assert {"change", "roles", "town_wins", "games", "interval"} == tuned["changes"][0].keys()
