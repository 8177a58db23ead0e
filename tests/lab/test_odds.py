from dataclasses import replace
from fractions import Fraction

import pytest

from daystart.errors import BadInput
from daystart.lab import Evidence, still_possible
from daystart.setups import BUILT_IN, built_in, with_options

C9PP = built_in("c9pp")


@pytest.mark.parametrize("name", BUILT_IN)
def test_teams_and_whole_setups_each_add_up_to_one(name):
    setup = built_in(name)
    odds = still_possible(setup, setup.usual_size)
    assert sum(p for _, p in odds.teams) == sum(p for _, p in odds.setups) == odds.share == 1
    assert {len(roles) for roles, _ in odds.setups} == {setup.usual_size}
    assert [p for _, p in odds.setups] == sorted((p for _, p in odds.setups), reverse=True)


def test_c9pp_odds_follow_from_its_letters():
    roles = still_possible(C9PP, 13).roles
    assert roles["Serial Killer"] == Fraction(1, 2)
    assert roles["Doctor"] == 1 - Fraction(9, 10) ** 7
    # The Godfather is missing only with three or four Ts.
    assert roles["Mafia Godfather"] == 1 - Fraction(35 + 35, 128)


def test_a_role_seen_keeps_only_the_setups_that_hold_it():
    odds = still_possible(built_in("matrix6"), 9, Evidence(["Cop"]))
    assert odds.share == Fraction(1, 3)
    assert (odds.roles["Doctor"], odds.roles["Tracker"], odds.roles["Cop"]) == (
        Fraction(1, 2),
        0,
        1,
    )
    assert odds.more["Cop"] == 0


def test_a_role_seen_twice_means_two():
    odds = still_possible(C9PP, 13, Evidence(["Mafia Goon", "Mafia Goon"]))
    assert odds.teams == [(("Mafia Goon", "Mafia Goon", "Mafia Roleblocker"), 1)]


def test_claims_add_to_the_flips():
    assert still_possible(C9PP, 13, Evidence(["Mason"], claimed=["Mason"])).more["Mason"] > 0
    assert not still_possible(C9PP, 13, Evidence(["1-Shot Cop"], claimed=["1-Shot Cop"])).fits


def test_roles_that_cannot_meet_leave_nothing():
    odds = still_possible(built_in("matrix6"), 9, Evidence(["Cop"], claimed=["Jailkeeper"]))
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
    assert still_possible(C9PP, 13, Evidence([typed])) == still_possible(C9PP, 13, Evidence([role]))


def test_an_unknown_role_gets_the_nearest_one():
    with pytest.raises(BadInput, match='Did you mean "Doctor"'):
        still_possible(C9PP, 13, Evidence(["Docter"]))


def test_setups_with_one_name_do_not_share_an_answer():
    cb = built_in("cb")
    other = replace(cb, deal=replace(cb.deal, always=("Mod",)))
    assert still_possible(cb, 9).teams == [(("Hacker",) * 2, 1)]
    assert still_possible(with_options(cb, {"mafia": 3}), 9).teams == [(("Hacker",) * 3, 1)]
    assert still_possible(cb, 5).teams == [(("Hacker",), 1)]
    assert still_possible(other, 9).roles["Norton"] == 0


@pytest.mark.parametrize(
    ("how", "chances"), [("seen", [0, 0.1344, 0.4295]), ("flipped", [0, 0.0659, 0.2566])]
)
def test_with_no_innocent_child_the_other_chances_shift(how, chances):
    shown = {how: ("Cop", "Goon", "Vanilla Townie", "Vanilla Townie")}
    roles = still_possible(C9PP, 13, Evidence(**shown, absent=("Innocent Child",))).roles
    found = [roles[role] for role in ("Innocent Child", "Mason", "Mafia Godfather")]
    assert [round(float(chance), 4) for chance in found] == chances


def test_a_goons_flip_is_twice_as_likely_where_there_are_two():
    matrix6 = built_in("matrix6")
    blocker = still_possible(matrix6, 9, Evidence(seen=("Goon",))).roles["Mafia Roleblocker"]
    drawn = still_possible(matrix6, 9, Evidence(flipped=("Goon",)))
    assert drawn.roles["Mafia Roleblocker"] == blocker / (blocker + 2 * (1 - blocker))
    assert drawn.share == 1


def test_absent_means_none_beyond_those_shown_and_a_claim_of_one_does_not_fit():
    one_cop = Evidence(seen=("Cop",), absent=("Cop",))
    odds = still_possible(C9PP, 13, one_cop)
    assert (odds.roles["Cop"], odds.more["Cop"]) == (1, 0)
    assert not still_possible(C9PP, 13, one_cop._replace(claimed=("Cop",))).fits
