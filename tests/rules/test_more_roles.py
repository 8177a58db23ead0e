import pytest

from tests.support.games import play

MATRIX6 = """
    Gus: Goon, Max: Mafia Roleblocker, Jay: Jailkeeper, Jo: Jailkeeper, Tra: Tracker, Cop: Cop
    Doc: Doctor, Bea: 1-Shot Bulletproof, Tia: VT, Tom: VT
"""
NEWD3 = """
    Gus: Goon, Max: Mafia Roleblocker, Roc: Role Cop, Jay: Jailkeeper, Tra: Tracker
    Fay: Friendly Neighbor, Cop: Cop, Meg: Mason, Tia: VT, Tom: VT
"""


def matrix6(orders, **options):
    return play(MATRIX6, "Day 1\nNight 1\n" + orders.replace(",", "\n"), setup="matrix6", **options)


def newd3(orders):
    return play(NEWD3, "Day 1\nNight 1\n" + orders.replace(",", "\n"), setup="newd3")


def test_a_jail_blocks_its_target():
    assert matrix6("Jay jails Gus, Gus kills Tia").dead == []
    assert matrix6("Jay jails Cop, Cop investigates Gus").learned == [("Cop", "Gus", "No Result")]


def test_a_jail_stops_every_kill_on_its_target():
    assert matrix6("Jay jails Tia, Gus kills Tia, Max kills Tia", own_kills_above=1).dead == []


@pytest.mark.parametrize("block", ["Max blocks Jay", "Jo jails Jay"])
def test_a_blocked_jailkeeper_protects_nobody(block):
    assert matrix6(f"{block}, Jay jails Tia, Gus kills Tia").dead == ["Tia"]


def test_jailkeepers_who_jail_each_other_are_both_unprotected():
    assert matrix6("Jay jails Jo, Jo jails Jay, Gus kills Jo").dead == ["Jo"]


@pytest.mark.parametrize(
    ("orders", "result"),
    [
        ("Tra tracks Gus, Gus kills Tia", "Tia"),
        ("Tra tracks Gus, Gus kills Tia, Doc protects Tia", "Tia"),
        ("Tra tracks Doc, Doc protects Tra", "Tra"),
        ("Tra tracks Tia", "Nowhere"),
        ("Tra tracks Gus, Gus kills Tia, Max kills Tia", "Nowhere"),
        ("Tra tracks Gus, Gus kills Tia, Jay jails Gus", "Nowhere"),
        ("Tra tracks Gus, Gus kills Tia, Max blocks Tra", "No Result"),
        ("Tra tracks Max, Max kills Tom, Max blocks Cop", "Cop, Tom"),
        ("Tra tracks Max, Max kills Tom, Max blocks Tom", "Tom"),
    ],
)
def test_a_tracker_learns_whom_the_target_acted_on(orders, result):
    assert [learned[2] for learned in matrix6(orders).learned] == [result]


def test_a_bulletproof_survives_one_kill():
    assert matrix6("Gus kills Bea, Max blocks Bea").dead == []
    assert matrix6("Gus kills Bea, Day 2, Night 2, Gus kills Bea").dead == ["Bea"]


def test_a_jail_spares_the_vest():
    assert matrix6("Gus kills Bea, Jay jails Bea, Day 2, Night 2, Gus kills Bea").dead == []


def test_the_matrix6_roleblocker_blocks_and_kills_in_one_night():
    assert matrix6("Max blocks Doc, Max kills Tia, Doc protects Tia").dead == ["Tia"]


def test_the_matrix6_roleblocker_wins_a_loop_with_the_jailkeeper():
    assert matrix6("Max blocks Jay, Jay jails Max, Max kills Tia").dead == ["Tia"]


def test_a_jail_stops_both_actions_of_a_roleblocker_who_aims_elsewhere():
    game = matrix6("Max blocks Cop, Max kills Tia, Jay jails Max, Cop investigates Max")
    assert (game.dead, game.learned) == ([], [("Cop", "Max", "Antitown")])


def test_a_pass_withdraws_both_actions():
    assert matrix6("Max blocks Cop, Max kills Tia, Max passes").acts == []


def test_in_newd3_a_loop_blocks_both():
    assert newd3("Max blocks Jay, Jay jails Max, Max kills Tia").dead == []


@pytest.mark.parametrize(
    ("target", "role"),
    [
        ("Tia", "Vanilla"),
        ("Gus", "Vanilla"),
        ("Max", "Roleblocker"),
        ("Cop", "Cop"),
        ("Meg", "Mason"),
        ("Fay", "Friendly Neighbor"),
    ],
)
def test_a_role_cop_learns_the_role_without_the_side(target, role):
    assert newd3(f"Roc inspects {target}").learned == [("Roc", target, role)]


def test_in_newd3_mafia_act_and_kill_in_one_night():
    game = newd3("Roc inspects Cop, Roc kills Tia")
    assert (game.dead, game.learned) == (["Tia"], [("Roc", "Cop", "Cop")])


def test_a_friendly_neighbors_target_is_told_that_they_are_town():
    game = newd3("Fay visits Tia")
    assert game.learned == [("Tia", "Fay", "Town")]
    assert game.seen_by("Fay").you.results == ()


@pytest.mark.parametrize(
    ("more", "told"),
    [("Max blocks Fay", 0), ("Gus kills Tia", 0), ("Gus kills Fay", 1), ("Jay jails Tia", 1)],
)
def test_a_visit_needs_an_unblocked_visitor_and_a_living_host(more, told):
    assert len(newd3(f"Fay visits Tia, {more}").learned) == told


def test_mountainous_mafia_wins_at_half():
    game = play("Gus: Goon, Tia: VT, Tom: VT", "Day 1\nNight 1\nGus kills Tia", setup="mountainous")
    assert (game.winner, game.ending.reason) == ("Mafia", "half")
