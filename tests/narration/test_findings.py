"""Any true result can be claimed, and so can any lie of the same shape."""

from random import Random

import pytest

from daystart.bots.play import take_turn
from daystart.errors import BadInput
from daystart.narration import claimable_results, read_finding
from daystart.rules.findings import side_found
from daystart.sheets.reader import read_sheet
from daystart.sheets.writer import write_sheet
from tests.support.bots import closed_day
from tests.support.games import play

TABLE = "Tom: Tracker, Rob: Mafia Roleblocker, Gus: Goon, Ann: VT, Bob: VT, Cy: VT, Di: VT, Ed: VT"
TABLE += ", Flo: VT"
NIGHT = "Day 1\nNight 1\nRob kills Ann\nRob blocks Bob\nTom tracks Rob\nDay 2\n"


def day_two(moves=""):
    return play(TABLE, NIGHT + moves, setup="newd3", leave_open=True)


@pytest.mark.parametrize("typed", ['"Ann, Bob"', "Ann, Bob", "bob,ANN"])
def test_a_tracker_may_claim_two_visits(typed):
    game = day_two(f"Tom claims Tracker, Rob: {typed}")
    assert game.claims[0].result == game.results[0].result
    assert read_sheet(write_sheet(game)).game.claims == game.claims


def test_a_result_that_names_a_replaced_player_can_be_claimed_by_either_name():
    game = day_two("Host: replaces Bob with Zed")
    assert game.learned == [("Tom", "Rob", "Ann, Bob")]
    found = game.results[0].result
    assert read_finding(game, "Ann, Bob") == read_finding(game, "Ann, Zed") == found


def test_the_form_offers_a_liar_the_same_pairs():
    game = day_two()
    assert "Ann, Bob" in claimable_results(game, 0) == claimable_results(game, 2)


def test_a_bot_reports_the_victim_among_two_visits():
    game = day_two("Host: replaces Bob with Zed")
    (claim,) = take_turn(game.seen_by("Tom"), Random(0)).claims
    assert claim.result.seats == (game.seat_of("Ann"),)


def test_a_name_may_hold_a_comma_but_a_list_with_two_readings_is_refused():
    game = day_two('Host: replaces Ed with "Cy, Di"')
    assert read_finding(game, "Cy, Di").seats == (7,)
    with pytest.raises(BadInput, match="two ways"):
        read_finding(game, "Ann, Cy, Di")


@pytest.mark.parametrize("typed", ["Ann, Nobody", "Ann,", "Hacker"])
def test_a_result_that_nobody_could_get_is_refused(typed):
    with pytest.raises(BadInput, match="There is no result"):
        read_finding(day_two(), typed)


@pytest.mark.parametrize("text", ["Mafia", "Mafia Goon", "Serial Killer", "Antitown"])
def test_in_a_closed_game_a_result_that_names_a_side_is_that_side_and_not_its_plain_role(text):
    game = closed_day("Ann: Cop, Bob: VT, Cat: VT, Dan: VT, Gus: Goon")
    assert read_finding(game, text) == side_found("Antitown")
