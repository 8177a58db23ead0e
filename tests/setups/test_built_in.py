from collections import Counter
from dataclasses import asdict
from fractions import Fraction

import pytest

from daystart.rules.deal import line_ups
from daystart.setups import BUILT_IN, built_in, find_setup, read_setup, with_options, write_setup
from daystart.setups.files import read_stored_setup

GOON, TOWNIE, BLOCKER = "Mafia Goon", "Vanilla Townie", "Mafia Roleblocker"


def chances(setup, size):
    found = Counter()
    for way in line_ups(setup, size):
        found[tuple(sorted(card.role for card in way.cards))] += way.chance
    return found


def evenly(always, choices):
    return {tuple(sorted([*always, *roles])): Fraction(1, len(choices)) for roles in choices}


def test_c9_has_a_cop_a_doctor_both_or_neither():
    choices = [["Cop", "Doctor"], ["Cop", TOWNIE], ["Doctor", TOWNIE], [TOWNIE, TOWNIE]]
    assert chances(built_in("c9"), 7) == evenly([GOON] * 2 + [TOWNIE] * 3, choices)


def test_matrix6_is_a_row_or_a_column_of_its_grid():
    grid = [
        ["Jailkeeper", TOWNIE, GOON],
        [BLOCKER, "Cop", "Doctor"],
        ["1-Shot Bulletproof", GOON, "Tracker"],
    ]
    lines = [*grid, *zip(*grid, strict=True)]
    assert chances(built_in("matrix6"), 9) == evenly([GOON] + [TOWNIE] * 5, lines)


def test_newd3_is_one_of_nine_cells():
    friend, jailer = "Friendly Neighbor", "Jailkeeper"
    columns = {
        BLOCKER: [("Cop", "Doctor"), (jailer, "Tracker"), ("Mason", "Mason")],
        "Mafia Role Cop": [("Tracker", friend), (jailer, friend), ("Tracker", "Doctor")],
        GOON: [("Cop", TOWNIE), (jailer, TOWNIE), ("Mason", "Mason")],
    }
    cells = [(mafia, *town) for mafia, pairs in columns.items() for town in pairs]
    assert chances(built_in("newd3"), 9) == evenly([GOON] + [TOWNIE] * 5, cells)


@pytest.mark.parametrize(("size", "mafia"), [(3, 1), (13, 2), (13, 4), (50, 20)])
def test_mountainous_is_goons_and_townies_at_any_size(size, mafia):
    setup = with_options(built_in("mountainous"), {"mafia": mafia})
    assert chances(setup, size) == evenly([GOON] * mafia, [[TOWNIE] * (size - mafia)])


@pytest.mark.parametrize(
    ("name", "differences"),
    [
        ("c9", {}),
        ("mountainous", {"mafia_wins": "half"}),
        ("matrix6", {"one_action": False, "loop_winner": BLOCKER}),
        ("newd3", {"one_action": False}),
    ],
)
def test_the_smaller_setups_play_as_c9pp_does_unless_said(name, differences):
    assert asdict(built_in(name).options) == asdict(built_in("c9pp").options) | differences


def test_c9pp_has_its_fourteen_roles_and_the_serial_killer():
    powers = ["Cop", "Doctor", "Vigilante", "Roleblocker"]
    others = [TOWNIE, "Innocent Child", "Mason", GOON, BLOCKER, "Mafia Godfather", "Serial Killer"]
    assert set(built_in("c9pp").roles) == {*powers, *(f"1-Shot {p}" for p in powers), *others}


def test_cb_has_its_own_clock_and_words():
    clock, words = built_in("cb").clock, built_in("cb").words
    assert (clock.pregame, clock.night, clock.day) == ("17:00", "02:00", "16:00")
    assert (clock.twilight, clock.least_hours) == ("17:00", 6)
    assert (words.eliminate, words.killed, words.nobody) == ("ban", "fried", "No Ban")


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_written_setup_reads_back_equal(name):
    setup = built_in(name)
    assert read_setup(write_setup(setup)) == setup
    assert read_stored_setup(write_setup(setup, every_value=True)) == setup


@pytest.mark.parametrize(
    ("typed", "name"), [(" C9PP ", "c9pp"), ("C9++", "c9pp"), ("cb mafia", "cb")]
)
def test_a_setup_is_found_by_name_or_title_in_any_case(typed, name):
    assert find_setup(typed, None) is built_in(name)
