import pytest

from daystart.errors import BadInput
from tests.support.games import play

TABLE = """
    Gus: Goon, Max: Mafia Roleblocker, Don: Godfather, Sam: Serial Killer
    Cop: Cop, Doc: Doctor, Dee: Doctor, Vic: Vigilante, Rob: Roleblocker, Ray: Roleblocker
    Cop1: 1-Shot Cop, Doc1: 1-Shot Doctor, Vic1: 1-Shot Vigilante, Rob1: 1-Shot Roleblocker
    Tia: VT, Tom: VT, Meg: Mason, Ivy: Innocent Child
"""


def nights(*orders, pregame="", **options):
    """Each argument is one night's orders, with commas between them."""
    phases = (f"Day {n}\nNight {n}\n{night}" for n, night in enumerate(orders, 1))
    return play(TABLE, "\n".join(["Pregame", pregame, *phases]).replace(",", "\n"), **options)


def test_acting_is_optional():
    game = nights("")
    assert (game.phase.name, game.dead, game.learned) == ("Day 2", [], [])


def test_an_order_can_be_changed_or_withdrawn():
    assert nights("Vic kills Tia, Vic kills Tom, Sam kills Cop, Sam passes").dead == ["Tom"]


@pytest.mark.parametrize(
    "order",
    [
        "Doc protects Doc",
        "Cop investigates Cop",
        "Vic kills Vic",
        "Rob blocks Rob",
        "Sam kills Sam",
    ],
)
def test_the_target_is_someone_else(order):
    with pytest.raises(BadInput, match="themself"):
        nights(order)


@pytest.mark.parametrize("order", ["Cop investigates Vic", "Vic kills Gus", "Vic passes"])
def test_the_dead_neither_act_nor_are_targets(order):
    with pytest.raises(BadInput, match="Vic is dead"):
        nights("Gus kills Vic", order)


@pytest.mark.parametrize(
    "order", ["Tia kills Gus", "Meg protects Tia", "Ivy investigates Gus", "Gus blocks Cop"]
)
def test_a_role_has_only_its_own_actions(order):
    with pytest.raises(BadInput, match="no such action"):
        nights(order)


@pytest.mark.parametrize("phase", ["Pregame", "Day 1"])
def test_orders_are_given_at_night(phase):
    with pytest.raises(BadInput, match="at night"):
        play(TABLE, f"{phase}\nGus kills Tia")


@pytest.mark.parametrize(
    ("blocks", "dead"),
    [
        ("Rob blocks Vic", []),
        ("Ray blocks Rob, Rob blocks Vic", ["Tia"]),
        ("Max blocks Ray, Ray blocks Rob, Rob blocks Vic", []),
        ("Max blocks Ray, Ray blocks Vic, Rob blocks Vic", []),
        ("Max blocks Ray, Ray blocks Max, Rob blocks Vic", []),
    ],
)
def test_a_blocked_blocker_blocks_nobody(blocks, dead):
    assert nights(f"{blocks}, Vic kills Tia").dead == dead


@pytest.mark.parametrize(
    "loop", ["Rob blocks Max, Max blocks Rob", "Rob blocks Ray, Ray blocks Max, Max blocks Rob"]
)
def test_everyone_in_a_loop_is_blocked(loop):
    assert {act.outcome for act in nights(loop).acts} == {"blocked"}


def test_a_blocker_from_outside_breaks_a_loop():
    game = nights("Rob blocks Max, Max blocks Rob, Ray blocks Max")
    assert [game.names[act.seat] for act in game.acts if act.outcome == "blocked"] == ["Max"]


def test_a_role_can_be_made_to_win_a_loop():
    game = nights("Rob blocks Max, Max blocks Rob", loop_winner="Mafia Roleblocker")
    assert [game.names[act.seat] for act in game.acts if act.outcome == "blocked"] == ["Rob"]


@pytest.mark.parametrize(
    ("orders", "dead"),
    [
        ("Gus kills Tia, Doc protects Tia", []),
        ("Gus kills Tia, Doc protects Tom", ["Tia"]),
        ("Gus kills Tia, Vic kills Tia, Doc protects Tia", ["Tia"]),
        ("Gus kills Tia, Vic kills Tia, Doc protects Tia, Dee protects Tia", []),
        ("Gus kills Tia, Doc protects Tia, Max blocks Doc", ["Tia"]),
    ],
)
def test_each_unblocked_protection_stops_one_kill(orders, dead):
    assert nights(orders).dead == dead


def test_a_protection_lasts_one_night():
    assert nights("Doc protects Tia", "Gus kills Tia").dead == ["Tia"]


@pytest.mark.parametrize(
    ("orders", "dead"),
    [
        ("Gus kills Vic, Vic kills Gus", ["Gus", "Vic"]),
        ("Gus kills Doc, Doc protects Tia, Vic kills Tia", ["Doc"]),
        ("Gus kills Rob, Rob blocks Vic, Vic kills Tia", ["Rob"]),
    ],
)
def test_a_player_who_dies_tonight_has_still_acted(orders, dead):
    assert nights(orders).dead == dead


def test_a_vest_stops_one_kill_once():
    assert nights("Gus kills Sam").dead == []
    assert nights("Gus kills Sam", "Gus kills Sam").dead == ["Sam"]
    assert nights("Gus kills Sam, Vic kills Sam").dead == ["Sam"]


def test_a_protection_is_used_before_a_vest():
    assert nights("Gus kills Sam, Doc protects Sam", "Gus kills Sam").dead == []


def test_a_vest_cannot_be_blocked():
    assert nights("Gus kills Sam, Max blocks Sam").dead == []


def test_a_vest_does_not_stop_a_vote():
    assert play(TABLE, "Day 1\nTia votes Sam", deadline="plurality").dead == ["Sam"]


@pytest.mark.parametrize(
    ("pregame", "reads", "dead"),
    [
        ("Sam chooses immune", "Town", ["Sam"]),
        ("Sam chooses bulletproof", "Antitown", []),
        ("Sam chooses immune, Sam chooses bulletproof", "Antitown", []),
        ("", "Antitown", []),
    ],
)
def test_the_serial_killer_is_immune_or_else_bulletproof(pregame, reads, dead):
    game = nights("Cop investigates Sam, Gus kills Sam", pregame=pregame)
    assert (game.learned, game.dead) == ([("Cop", "Sam", reads)], dead)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Day 1\nSam chooses immune", "in Pregame"),
        ("Pregame\nTia chooses immune", "nothing to choose"),
        ("Pregame\nSam chooses both", "immune or bulletproof"),
    ],
)
def test_only_a_role_with_a_choice_makes_it_and_only_in_pregame(moves, cause):
    with pytest.raises(BadInput, match=cause):
        play(TABLE, moves)


def test_the_flip_does_not_show_the_serial_killers_choice():
    orders = "Gus kills Sam, Vic kills Sam"
    immune = nights(orders, pregame="Sam chooses immune").seen_by(None)
    assert immune == nights(orders).seen_by(None)
    assert immune.deaths[0].role == "Serial Killer"


@pytest.mark.parametrize(
    ("target", "reads"),
    [("Tia", "Town"), ("Vic", "Town"), ("Don", "Town"), ("Gus", "Antitown"), ("Max", "Antitown")],
)
def test_the_cop_reads_sides_but_the_godfather_reads_town(target, reads):
    assert nights(f"Cop investigates {target}").learned == [("Cop", target, reads)]


def test_a_blocked_investigator_gets_no_result():
    assert nights("Cop investigates Gus, Max blocks Cop").learned == [("Cop", "Gus", "No Result")]


@pytest.mark.parametrize("more", ["", ", Max blocks Cop"])
def test_an_investigator_who_died_tonight_gets_nothing(more):
    assert nights("Cop investigates Gus, Gus kills Cop" + more).learned == []


def test_a_result_comes_even_if_its_target_died_tonight():
    assert nights("Cop investigates Tia, Gus kills Tia").learned == [("Cop", "Tia", "Town")]


ONE_SHOTS = ["Cop1 investigates", "Doc1 protects", "Vic1 kills", "Rob1 blocks"]


@pytest.mark.parametrize("act", ONE_SHOTS)
@pytest.mark.parametrize("blocked", [False, True])
def test_a_limited_use_is_spent_even_if_blocked_or_idle(act, blocked):
    block = f", Max blocks {act.split()[0]}" if blocked else ""
    with pytest.raises(BadInput, match="spent"):
        nights(f"{act} Tia{block}", f"{act} Tom")


@pytest.mark.parametrize("act", ONE_SHOTS)
def test_a_withdrawn_order_spends_nothing(act):
    game = nights(f"{act} Tia, {act.split()[0]} passes", f"{act} Tom")
    assert [game.names[done.target] for done in game.acts] == ["Tom"]


def test_a_single_shot_works_like_the_full_role():
    game = nights(
        "Cop1 investigates Gus, Vic1 kills Don, Gus kills Tia, Doc1 protects Tia",
    )
    assert (game.dead, game.learned) == (["Don"], [("Cop1", "Gus", "Antitown")])
    assert nights("Rob1 blocks Gus, Gus kills Tia").dead == []


@pytest.mark.parametrize(
    ("viewer", "orders", "others"),
    [
        ("Doc", "Doc protects Tia", "Max blocks Doc"),
        ("Doc", "Doc protects Tia", "Gus kills Tia"),
        ("Tia", "Doc protects Tia", "Gus kills Tia"),
        ("Sam", "Doc passes", "Gus kills Sam"),
    ],
)
def test_nobody_is_told_of_a_block_a_protection_or_a_broken_vest(viewer, orders, others):
    assert nights(f"{orders}, {others}").seen_by(viewer) == nights(orders).seen_by(viewer)


def test_deaths_come_in_seat_order_with_the_role_and_no_cause():
    game = nights("Gus kills Tom, Sam kills Tia, Vic kills Cop")
    assert [(game.names[d.seat], d.role) for d in game.deaths] == [
        ("Cop", "Cop"),
        ("Tia", "Vanilla Townie"),
        ("Tom", "Vanilla Townie"),
    ]
    assert game.seen_by(None) == nights("Vic kills Tom, Gus kills Tia, Sam kills Cop").seen_by(None)


def test_a_newer_kill_order_cancels_the_teams_older_one():
    assert nights("Gus kills Tia, Don kills Tom").dead == ["Tom"]
    assert nights("Gus kills Tia, Don kills Tom, Don passes").dead == []


def test_a_partners_pass_leaves_the_kill_standing():
    assert nights("Gus kills Tia, Don passes").dead == ["Tia"]


def test_whoever_gave_the_kill_carries_it_out():
    assert nights("Gus kills Tia, Don kills Tia, Rob blocks Don").dead == []
    assert nights("Gus kills Tia, Don kills Tia, Rob blocks Gus").dead == ["Tia"]


def test_the_mafia_kill_cannot_target_mafia():
    with pytest.raises(BadInput, match="partner"):
        nights("Gus kills Don")


@pytest.mark.parametrize("alone", ["", "Host: modkills Gus, Host: modkills Don"])
def test_the_mafia_roleblocker_blocks_or_kills_never_both(alone):
    killed = nights("Max blocks Cop, Max kills Tia, Cop investigates Tom", pregame=alone)
    assert ("Tia" in killed.dead, killed.learned[0][2]) == (True, "Town")
    blocked = nights("Max kills Tia, Max blocks Cop, Cop investigates Tom", pregame=alone)
    assert ("Tia" in blocked.dead, blocked.learned[0][2]) == (False, "No Result")


def test_one_action_a_night_can_be_turned_off():
    game = nights("Max kills Tia, Max blocks Cop, Cop investigates Tom", one_action="no")
    assert (game.dead, game.learned[0][2]) == (["Tia"], "No Result")


def test_an_agreed_kill_is_one_kill_and_needs_one_unblocked_member():
    both = "Gus kills Tia, Don kills Tia"
    assert nights(f"{both}, Doc protects Tia", team_kill="agreed").dead == []
    assert nights(f"{both}, Rob blocks Gus", team_kill="agreed").dead == ["Tia"]
