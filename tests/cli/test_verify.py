import json

import pytest
from msgspec.structs import replace

from daystart.rules import Game
from daystart.rules.deal import deal, seed_hash
from daystart.setups import BUILT_IN, built_in
from daystart.sheets.writer import write_sheet
from tests.support.games import random_game

SETUP = built_in("c9pp")
NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLM"]
FAIR = deal(SETUP, NAMES, "a seed")
MASONS = deal(SETUP, NAMES, "a seed", numbers=[90] * 5 + [1, 2])
HASH = seed_hash("a seed")


def sheet_of(dealt):
    return write_sheet(Game.start(SETUP, dealt))


@pytest.fixture
def verify(daystart, tmp_path):
    def run(text, *flags):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return daystart("verify", tmp_path / "game.txt", *flags)

    return run


@pytest.fixture
def mismatches(verify):
    def run(text, *flags):
        ran = verify(text, "--json", *flags)
        report = json.loads(ran.out)
        wrong = [check["what"] for check in report["checks"] if check["matches"] is False]
        assert (ran.code, report["confirmed"]) == ((1, False) if wrong else (0, True))
        return wrong

    return run


@pytest.mark.parametrize("setup", BUILT_IN)
def test_a_played_game_is_confirmed_whoever_was_replaced(mismatches, setup):
    game = random_game(3, built_in(setup), steps=10)
    game.replace(game.living[0], "Zed")
    assert mismatches(write_sheet(game), "--hash", seed_hash(game.dealt.seed).upper()) == []


def test_without_the_published_hash_it_says_what_is_still_open(verify):
    assert "--hash" in verify(sheet_of(FAIR)).out
    assert "--hash" not in verify(sheet_of(FAIR), "--hash", HASH).out


def test_a_seed_picked_later_does_not_match_the_published_hash(mismatches):
    later = sheet_of(deal(SETUP, NAMES, "a better seed"))
    assert mismatches(later, "--hash", HASH) == ["published hash"]


def test_the_sheets_own_hash_is_checked(mismatches):
    assert mismatches(sheet_of(FAIR).replace(HASH, "0" * 64)) == ["sheet's hash"]


def test_swapped_roles_are_named(verify):
    roles = list(FAIR.roles)
    goon, townie = roles.index("Mafia Goon"), roles.index("Vanilla Townie")
    roles[goon], roles[townie] = roles[townie], roles[goon]
    ran = verify(sheet_of(replace(FAIR, roles=tuple(roles))))
    assert ran.code == 1
    assert f"{NAMES[goon]} is Vanilla Townie in the sheet, but Mafia Goon by the seed" in ran.out
    assert "Not confirmed" in ran.out


def test_a_changed_player_list_does_not_match(mismatches):
    assert "roles" in mismatches(sheet_of(FAIR).replace("Player A", "Player Z"))
    assert "roles" in mismatches(sheet_of(FAIR) + "Player Z: Cop")


def test_a_changed_roll_does_not_match(mismatches):
    assert mismatches(sheet_of(replace(FAIR, numbers=(1,) * 7))) == ["roll"]


def test_numbers_from_the_host_are_taken_as_given_and_it_says_so(verify):
    ran = verify(sheet_of(MASONS))
    assert ran.code == 0
    assert "The host gave the numbers" in ran.out


def test_mason_pairs_must_match_but_their_numbers_need_not(mismatches):
    assert mismatches(sheet_of(MASONS).replace("group 1", "group 7")) == []
    assert mismatches(sheet_of(MASONS).replace("group 1", "group 2", 1)) == ["groups"]


def test_a_sheet_without_a_seed_is_bad_input(verify):
    ran = verify(sheet_of(replace(FAIR, seed=None)))
    assert (ran.code, ran.out) == (2, "")
    assert 'game.txt: The sheet has no "Seed:" line' in ran.err


def test_a_cut_off_hash_is_bad_input_and_not_a_mismatch(verify):
    ran = verify(sheet_of(FAIR), "--hash", HASH[:20])
    assert (ran.code, "64 characters" in ran.err) == (2, True)
