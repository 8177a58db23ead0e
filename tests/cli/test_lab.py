import json

import pytest

from tests.support.lab import table_text


@pytest.fixture
def answer(daystart):
    def run(*arguments):
        ran = daystart(*arguments, "--json")
        assert (ran.code, ran.err) == (0, "")
        return json.loads(ran.out)

    return run


def test_odds_are_fractions(answer):
    odds = answer("odds", "c9")
    assert odds["roles"] == {
        "Vanilla Townie": "1",
        "Mafia Goon": "1",
        "Cop": "1/2",
        "Doctor": "1/2",
    }
    assert [setup["chance"] for setup in odds["setups"]] == ["1/4"] * 4


def test_odds_for_people_show_roles_teams_and_the_likeliest_setups(daystart):
    out = daystart("odds", "c9pp", "--seen", "goon", "--seen", "Mafia Goon", "--top", 3).out
    assert "with 2 × Mafia Goon: 54.69% of all rolls" in out
    assert "The likeliest 3 of" in out


def test_odds_say_plainly_when_no_setup_fits(daystart, answer):
    asked = "odds", "c9", "--seen", "Cop", "--seen", "cop"
    assert "No setup of C9 holds 2 × Cop." in daystart(*asked).out
    assert (answer(*asked)["fits"], answer(*asked)["roles"]) == (False, {})


def test_solve_gives_numbers_and_fractions(answer, daystart):
    asked = "solve", "mountainous", "--size", 13, "--mafia", 2, "--first", "day"
    assert answer(*asked)["wins"] == {"Town": 1186 / 3003, "Mafia": 1817 / 3003, "draw": 0}
    assert answer(*asked)["exact"]["Town"] == "1186/3003"
    assert "39.49%" in daystart(*asked).out
    assert "1186/3003" in daystart(*asked).out


def test_a_flag_and_its_option_are_the_same(answer):
    by_flag = answer("solve", "mountainous", "--mafia", 3, "--first", "Night")
    by_option = answer("solve", "mountainous", "--option", "mafia=3", "--option", "first = night")
    assert by_flag == by_option != answer("solve", "mountainous")


def test_simulate_counts_every_game_once_in_each_split(answer):
    run = answer("simulate", "matrix6", "--games", 200, "--seed", "x", "--jobs", 1)
    assert run["games"] == sum(run["wins"].values()) == sum(run["days"].values()) == 200
    assert sum(team["wins"]["Town"] for team in run["teams"]) == run["wins"]["Town"]
    low, high = run["intervals"]["Town"]
    assert low < run["wins"]["Town"] / 200 < high


def test_a_run_without_a_seed_names_one_that_repeats_it(answer):
    run = answer("simulate", "cb", "--games", 50)
    assert answer("simulate", "cb", "--games", 50, "--seed", run["seed"]) == run


@pytest.mark.parametrize("policy", ["random", "informed"])
def test_simulate_says_that_it_is_a_model(daystart, policy):
    out = daystart("simulate", "newd3", "--games", 9, "--policy", policy, "--jobs", 1).out
    assert "models of play, not predictions" in " ".join(out.split())
    assert "Against Mafia Goon, Mafia R" in out


def test_the_progress_bar_goes_to_standard_error(daystart, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    ran = daystart("simulate", "c9", "--games", 32, "--jobs", 1, "--json")
    assert "32/32" in ran.err
    assert json.loads(ran.out)["games"] == 32


def test_every_command_takes_a_setup_file(answer, tmp_path):
    path = tmp_path / "three.toml"
    path.write_text(table_text(["Mafia Goon", "Cop", "Vanilla Townie"]))
    assert answer("odds", path)["roles"]["Cop"] == "1"
    assert answer("solve", path, "--option", "mafia_wins=half")["exact"]["Town"] == "1/3"
    assert answer("simulate", path, "--games", 5)["games"] == 5


@pytest.mark.parametrize("command", ["odds", "solve", "simulate"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["matrix"], 'Did you mean "matrix6"'),
        (["c9pp", "--size", 12], "exactly 13 players"),
        (["cb", "--size", 0], "5 to 50 players"),
        (["cb", "--size", 6, "--mafia", 3], "decided before it starts"),
        (["c9", "--mafia", 1], "its own number of Mafia"),
        (["cb", "--first", "dusk"], "options.first"),
        (["cb", "--option", "hammer"], "NAME=VALUE"),
        (["cb", "--option", "hamer=no"], 'Did you mean "hammer"'),
    ],
)
def test_bad_input_exits_2_with_its_cause(daystart, command, arguments, cause):
    ran = daystart(command, *arguments)
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err
