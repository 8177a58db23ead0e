from dataclasses import replace

import pytest

from daystart.errors import BadInput
from daystart.rules import Game, events
from daystart.rules.endings import verdict
from daystart.rules.state import Seat
from daystart.setups import built_in, with_options
from daystart.sheets.known_words import RoleNames
from tests.support.games import play

TABLE = "Gus: Goon, Don: Godfather, Sam: SK, Vic: Vigilante, Tia: VT, Tom: VT, Ted: VT"
CB = "Hal: Hacker, Hex: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User, Ute: User"
C9PP = built_in("c9pp")


def winner(living, setup=C9PP):
    """`SK` has an unbroken vest. A star marks a broken vest, or a spent shot."""
    seats = []
    for word in filter(None, living.split(", ")):
        role = setup.roles[RoleNames(setup).find(word)]
        seat = Seat("", role, setup.kind_of(role.name), choice=role.default_choice)
        if word.endswith("*"):
            seat.vests_broken, seat.spent = seat.vests, tuple(a.verb for a in role.abilities)
        seats.append(seat)
    found = verdict(setup, seats)
    return found and found.winner


def quiet(phases, table=TABLE, moves="Pregame", **options):
    game = play(table, moves, **options)
    for _ in range(phases):
        game.close()
    return game


@pytest.mark.parametrize(
    ("living", "expected"),
    [
        ("", "draw"),
        ("VT", "Town"),
        ("Cop, Vigilante", "Town"),
        ("Goon", "Mafia"),
        ("Goon, Goon, Vigilante", "Mafia"),
        ("Goon, Goon, SK", "Mafia"),
        ("SK*", "Serial Killer"),
        ("Goon, VT, VT", None),
        ("SK, VT, VT", None),
        ("Goon, SK, VT", None),
    ],
)
def test_the_plain_endings(living, expected):
    assert winner(living) == expected


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ("VT, Cop", "Mafia"),
        ("Doctor, VT", "Mafia"),
        ("Doctor, 1-Shot Doctor*", "Mafia"),
        ("1-Shot Vigilante*, 1-Shot Roleblocker*", "Mafia"),
        ("Doctor, 1-Shot Doctor", None),
        ("1-Shot Vigilante, VT", None),
        ("1-Shot Roleblocker, VT", None),
        ("SK, VT", None),
    ],
)
def test_mafia_at_half_wins_only_when_nothing_can_prevent_it(others, expected):
    assert winner(f"Goon, Mafia Roleblocker, {others}") == expected


@pytest.mark.parametrize(
    ("living", "expected"),
    [
        ("SK*, VT", "Serial Killer"),
        ("Doctor, SK*", "Serial Killer"),
        ("SK*, 1-Shot Vigilante*", "Serial Killer"),
        ("SK*, 1-Shot Roleblocker*", "Serial Killer"),
        ("SK, Vigilante", "Serial Killer"),
        ("Goon, SK", "Serial Killer"),
        ("SK*, Vigilante", None),
        ("SK*, Goon", None),
        ("SK, Roleblocker", None),
        ("SK, Mafia Roleblocker", None),
    ],
)
def test_the_serial_killer_wins_a_duel_only_when_nothing_can_prevent_it(living, expected):
    assert winner(living) == expected


def test_a_jailkeeper_at_half_plays_on():
    assert winner("Goon, Jailkeeper", built_in("matrix6")) is None


@pytest.mark.parametrize("living", ["Goon, VT", "SK, VT"])
def test_forced_wins_are_played_out_where_a_tie_eliminates(living):
    assert winner(living, with_options(C9PP, {"deadline": "plurality", "tie": "first"})) is None
    assert winner(living, with_options(C9PP, {"deadline": "plurality"}))
    assert winner(living, with_options(C9PP, {"tie": "first"}))


def test_forced_wins_are_played_out_where_a_player_can_protect_themself():
    doctor = C9PP.roles["Doctor"]
    selfish = replace(doctor, abilities=(replace(doctor.abilities[0], self_uses=1),))
    assert winner("Goon, Doctor", replace(C9PP, roles=C9PP.roles | {"Doctor": selfish})) is None


def test_mafia_can_be_given_the_win_at_half():
    assert winner("Goon, Vigilante", with_options(C9PP, {"mafia_wins": "half"})) == "Mafia"


def test_the_win_check_waits_for_all_of_a_nights_kills():
    game = play("Gus: Goon, Vic: Vigilante", "Day 1\nNight 1\nVic kills Gus\nGus kills Vic", pot=9)
    assert (game.winner, game.payouts, game.ending.left_over) == ("draw", {}, 9)


def test_six_phases_without_a_death_are_a_draw_and_pregame_is_not_one():
    assert quiet(5).winner is None
    assert (quiet(6).winner, quiet(6).phase.name) == ("draw", "Night 3")


def test_a_draw_is_announced_two_phases_ahead():
    assert [quiet(n).seen_by(None).draw_in for n in range(6)] == [None] * 4 + [2, 1]
    assert [events.DrawNear(2) in quiet(n).log for n in (3, 4)] == [False, True]


@pytest.mark.parametrize("death", ["Gus kills Tia", "Host: modkills Tia"])
def test_a_death_even_in_the_sixth_phase_starts_the_count_again(death):
    moves = f"Day 1\nNight 1\nDay 2\nNight 2\nDay 3\nNight 3\n{death}"
    assert [quiet(n, moves=moves).winner for n in (5, 6)] == [None, "draw"]


def test_the_win_check_comes_before_the_stalemate():
    # The blocker's only shot is spent on the last quiet night.
    moves = "Day 1\nNight 1\nDay 2\nNight 2\nDay 3\nNight 3\nRob blocks Gus"
    assert play("Gus: Goon, Rob: 1-Shot Roleblocker", moves).winner == "Mafia"


def test_the_stalemate_is_an_option_and_off_in_cb():
    assert quiet(2, stalemate=2).winner == "draw"
    assert quiet(30, stalemate="off").winner is None
    assert quiet(30, CB, setup="cb").winner is None


def test_the_whole_winning_side_shares_dead_or_alive_and_the_rest_is_left_over():
    moves = "Day 1\nHost: modkills Tom\nNight 1\nGus kills Tia\nVic kills Gus"
    game = play("Gus: Goon, Vic: Vigilante, Tia: VT, Tom: VT", moves, pot=101)
    assert (game.payouts, game.ending.left_over) == ({"Vic": 33, "Tia": 33, "Tom": 33}, 2)


def test_a_serial_killer_takes_the_pot_alone():
    moves = "Pregame\nSid chooses immune\nDay 1\nNight 1\nSam kills Sid"
    assert play("Sam: SK, Sid: SK, Tia: VT", moves, pot=10).payouts == {"Sam": 10}


def test_without_a_pot_there_are_no_payouts():
    game = play("Gus: Goon, Tia: VT, Tom: VT", "Day 1\nTia votes Gus\nTom votes Gus")
    assert (game.winner, game.payouts) == ("Town", {})


USERS_WIN = """
    Night 1\nHal hacks Una\nHost: modkills Hex
    Day 1\nMo votes Uri
    Night 2\nHost: modkills Ute
    Day 2\nMo votes Hal
"""


@pytest.mark.parametrize(
    ("options", "sharers"),
    [
        ({}, ["Mo", "Nora", "Uri"]),
        ({"town_pot": "survivors"}, ["Mo", "Nora"]),
        ({"town_pot": "everyone"}, ["Mo", "Nora", "Una", "Uri"]),
        ({"modkilled_share": "yes"}, ["Mo", "Nora", "Uri", "Ute"]),
    ],
)
def test_users_share_if_banned_but_not_if_fried_or_modkilled(options, sharers):
    game = play(CB, USERS_WIN, setup="cb", pot=120, **options)
    assert (game.winner, game.payouts) == ("Users", dict.fromkeys(sharers, 120 // len(sharers)))


@pytest.mark.parametrize(
    ("exit_", "payouts"),
    [("Mo votes Hex", {"Hal": 5, "Hex": 5}), ("Host: modkills Hex", {"Hal": 10})],
)
def test_a_banned_hacker_shares_but_a_modkilled_one_does_not(exit_, payouts):
    moves = f"""
        Night 1\nHal hacks Una\nDay 1\n{exit_}\nNight 2\nHal hacks Uri
        Day 2\nHal votes Ute\nNight 3\nHal hacks Mo
    """
    assert play(CB, moves, setup="cb", pot=10).payouts == payouts


@pytest.mark.parametrize(
    ("moves", "phase"),
    [("Night 1\nHal hacks Una", "Night 1"), ("Night 1\nDay 1\nHal votes Una", "Day 1")],
)
def test_hackers_win_at_half_at_dawn_or_after_the_ban(moves, phase):
    game = play("Hal: Hacker, Hex: Hacker, Mo: Mod, Nora: Norton, Una: User", moves, setup="cb")
    assert (game.winner, game.phase.name) == ("Hackers", phase)


@pytest.mark.parametrize("roles", [("Hacker", "Hacker", "Mod", "Norton"), ("User", "Mod")])
def test_a_deal_that_is_already_won_is_refused(roles):
    with pytest.raises(BadInput, match="decided before it starts"):
        Game.start(built_in("cb"), events.Dealt(roles, roles, (0,) * len(roles)))


def test_every_role_is_shown_once_the_game_is_over():
    seen = play(TABLE, "Day 1\nHost: abandons").seen_by(None)
    assert all(player.role for player in seen.players)
