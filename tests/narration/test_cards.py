from dataclasses import fields

import pytest

from daystart.narration import OPTION_HELP, render, role_card, rules_page, words
from daystart.narration.roles import choice_help
from daystart.rules.setup import Options
from daystart.setups import BUILT_IN, built_in, with_options
from tests.support.games import LIST_OPTION_VALUES, OPTION_VALUES, play

C9PP = """Gus: Mafia Goon, Don: Mafia Godfather, Sam: Serial Killer, Ann: 1-Shot Cop
    Mia: Mason (group 1), Max: Mason (group 1), Pia: Mason (group 2), Pat: Mason (group 2)"""
CB = "Hal: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User"


def card(game, name, **options):
    return render(role_card(game.seen_by(name), **options))


def test_mafia_know_their_partners_but_not_their_roles():
    text = card(play(C9PP), "Gus")
    assert "Partner: Don." in text
    assert "Godfather" not in text


def test_a_mason_is_told_of_their_own_group_alone():
    text = card(play(C9PP), "Pia")
    assert "Partner: Pat." in text
    assert "in Pregame and at night" in text
    assert not any(secret in text for secret in ("Mia", "Max", "group"))


def test_a_card_speaks_the_setups_words():
    game = play(CB, setup="cb")
    assert "you may hack" in card(game, "Hal")
    assert "You have no partners." in card(game, "Hal")
    assert "stops every hack on them that night. You may pick yourself once" in card(game, "Nora")
    assert card(game, "Mo").startswith("You are the Mod")
    assert card(game, "Una").startswith("You are a User")
    assert "kill" not in "".join(card(game, name) for name in game.names)


def test_the_heading_can_be_left_out():
    assert "Cop" not in card(play(C9PP), "Ann", heading=False)


def test_a_card_offers_the_choice_in_pregame_and_then_states_it():
    assert "Choose immune or bulletproof" in card(play(C9PP), "Sam")
    later = card(play(C9PP, "Pregame\nSam chooses immune"), "Sam")
    setup = built_in("c9pp")
    assert choice_help(setup, setup.roles["Serial Killer"], "immune") in later
    assert "ulletproof" not in later


def test_a_card_does_not_tell_that_a_vest_broke():
    quiet, shot = (play(C9PP, f"Day 1\nNight 1\n{order}") for order in ("", "Gus kills Sam"))
    assert card(quiet, "Sam") == card(shot, "Sam")


def test_a_card_says_when_a_limited_use_is_spent():
    assert "no more" not in card(play(C9PP), "Ann")
    assert "no more" in card(play(C9PP, "Day 1\nNight 1\nAnn investigates Gus"), "Ann")


def test_a_viewer_without_a_seat_has_no_card():
    assert not role_card(play(C9PP).seen_by(None))


def test_every_option_has_a_label():
    assert list(OPTION_HELP) == [field.name for field in fields(Options)]


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_rules_name_every_role(name):
    setup = built_in(name)
    headings = [block.text for block in rules_page(setup).blocks if hasattr(block, "level")]
    assert all(any(heading.startswith(role) for heading in headings) for role in setup.roles)


@pytest.mark.parametrize("option", OPTION_HELP)
def test_every_option_shows_on_the_rules_page(option):
    values = (
        OPTION_VALUES | LIST_OPTION_VALUES | {"mafia": [1, 2], "loop_winner": ["", "Roleblocker"]}
    )[option]
    setup = built_in("cb" if option in ("mafia", "tie") else "c9pp")
    pages = {render(rules_page(with_options(setup, {option: value}))) for value in values}
    assert len(pages) == len(values)


def test_the_rules_give_the_table_or_the_deal_for_one_size():
    assert "16 to 29  3 × Hacker" in render(rules_page(built_in("cb")))
    assert "has 9 players. Always dealt: Mod, Norton, 2 × Hacker." in render(
        rules_page(built_in("cb"), 9)
    )
    tables = render(rules_page(built_in("c9pp")))
    assert "C: 51 to 65" in tables
    assert "MMMMM or more  2 × Mason, a separate group of 2 × Mason" in tables


def test_the_daily_clock_is_left_out_of_a_game_with_fixed_lengths():
    assert "02:00" in render(rules_page(built_in("cb")))
    assert "02:00" not in render(rules_page(built_in("cb"), clock=False))


def test_a_team_of_werewolves_is_spoken_of_in_the_plural():
    assert words.side_does("Werewolf", "win", "wins") == "the Werewolves win"
    assert words.side_does("Mafia", "win", "wins") == "the Mafia wins"
