from dataclasses import replace
from fractions import Fraction

import pytest

from daystart.errors import BadInput
from daystart.lab import still_possible
from daystart.setups import BUILT_IN, built_in, with_options

C9PP = built_in("c9pp")


@pytest.mark.parametrize("name", BUILT_IN)
def test_teams_and_whole_setups_each_add_up_to_one(name):
    setup = built_in(name)
    odds = still_possible(setup, setup.usual_size, [])
    assert sum(p for _, p in odds.teams) == sum(p for _, p in odds.setups) == odds.share == 1
    assert {len(roles) for roles, _ in odds.setups} == {setup.usual_size}
    assert [p for _, p in odds.setups] == sorted((p for _, p in odds.setups), reverse=True)


def test_c9pp_odds_follow_from_its_letters():
    roles = still_possible(C9PP, 13, []).roles
    assert roles["Serial Killer"] == Fraction(1, 2)
    assert roles["Doctor"] == 1 - Fraction(9, 10) ** 7
    # The Godfather is missing only with three or four Ts.
    assert roles["Mafia Godfather"] == 1 - Fraction(35 + 35, 128)


def test_a_role_seen_keeps_only_the_setups_that_hold_it():
    odds = still_possible(built_in("matrix6"), 9, ["Cop"])
    assert odds.share == Fraction(1, 3)
    assert (odds.roles["Doctor"], odds.roles["Tracker"], odds.roles["Cop"]) == (
        Fraction(1, 2),
        0,
        1,
    )
    assert odds.more["Cop"] == 0


def test_a_role_seen_twice_means_two():
    odds = still_possible(C9PP, 13, ["Mafia Goon", "Mafia Goon"])
    assert odds.teams == [(("Mafia Goon", "Mafia Goon", "Mafia Roleblocker"), 1)]


def test_claims_add_to_the_flips():
    assert still_possible(C9PP, 13, ["Mason"], ["Mason"]).more["Mason"] > 0
    assert not still_possible(C9PP, 13, ["1-Shot Cop"], ["1-Shot Cop"]).fits


def test_roles_that_cannot_meet_leave_nothing():
    odds = still_possible(built_in("matrix6"), 9, ["Cop"], ["Jailkeeper"])
    assert (odds.fits, odds.roles, odds.teams, odds.setups) == (False, {}, [], [])


@pytest.mark.parametrize(
    ("typed", "role"),
    [
        (" doctor ", "Doctor"),
        ("Town Cop", "Cop"),
        ("godfather", "Mafia Godfather"),
        ("ROLEBLOCKER", "Roleblocker"),
    ],
)
def test_a_role_may_be_typed_in_any_case_and_with_or_without_its_side(typed, role):
    assert still_possible(C9PP, 13, [typed]) == still_possible(C9PP, 13, [role])


def test_an_unknown_role_gets_the_nearest_one():
    with pytest.raises(BadInput, match='Did you mean "Doctor"'):
        still_possible(C9PP, 13, ["Docter"])


def test_setups_with_one_name_do_not_share_an_answer():
    cb = built_in("cb")
    other = replace(cb, deal=replace(cb.deal, always=("Mod",)))
    assert still_possible(cb, 9, []).teams == [(("Hacker",) * 2, 1)]
    assert still_possible(with_options(cb, {"mafia": 3}), 9, []).teams == [(("Hacker",) * 3, 1)]
    assert still_possible(cb, 5, []).teams == [(("Hacker",), 1)]
    assert still_possible(other, 9, []).roles["Norton"] == 0
