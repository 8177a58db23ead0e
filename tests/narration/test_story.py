import pytest

from daystart.narration import Format, render, reveal, story
from daystart.rules.deal import seed_hash
from tests.support.games import play, random_game

TABLE = """Ann: Cop, Doc: Doctor, Vic: Vigilante, Rob: Roleblocker, Tia: Vanilla Townie
    Max: Mafia Roleblocker, Don: Mafia Godfather, Sam: Serial Killer, Tom: Vanilla Townie"""
CB = "Hal: Hacker, Hex: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User"


@pytest.mark.parametrize(
    ("orders", "told"),
    [
        ("", "Nobody acted."),
        ("Don kills Tia", "kill Tia (Vanilla Townie). It landed: nothing protected them."),
        ("Don kills Tia, Rob blocks Don", "It failed: Rob blocked Don."),
        ("Don kills Tia, Rob blocks Don", "That stopped Don's order to kill Tia."),
        ("Don kills Tia, Doc protects Tia", "It failed: Doc's protection stopped it."),
        ("Don kills Tia, Doc protects Tia, Max blocks Doc", "their protector was blocked"),
        ("Don kills Tia, Doc protects Tia, Vic kills Tia", "used up on another kill"),
        ("Don kills Sam", "It failed: Sam's vest stopped it, and broke."),
        ("Doc protects Tia", "That changed nothing."),
        ("Rob blocks Max, Max blocks Rob", "It failed: Max blocked Rob."),
        ("Ann investigates Max", "Ann was told: Max reads as Antitown."),
        ("Ann investigates Don", "Don reads as Town, which was a disguise."),
        ("Ann investigates Don, Max blocks Ann", "Max blocked Ann, who got No Result."),
        ("Ann investigates Don, Don kills Ann", "Ann died before the result came."),
    ],
)
def test_each_night_is_explained(orders, told):
    assert told in render(story(play(TABLE, "Day 1\nNight 1\n" + orders.replace(",", "\n"))))


def test_a_split_between_hackers_is_explained():
    text = render(story(play(CB, "Night 1\nHal hacks Mo\nHex hacks Una", setup="cb")))
    assert "The team named different targets, so there was no hack." in text
    assert "Nobody was fried." in text


def test_names_are_those_of_the_time():
    game = play(TABLE, "Day 1\nNight 1\nDon kills Tia\nDay 2\nHost: replaces Don with Zed")
    assert "Don (Mafia Godfather) chose to kill Tia" in render(story(game))
    assert "Zed (replacing Don)" in render(reveal(game))


def test_the_reveal_has_the_winner_every_role_and_the_payout():
    game = play(CB, "Night 1\nHal hacks Mo\nDay 1\nHal votes Una", setup="cb", pot=101)
    text = render(reveal(game), "markdown")
    assert text.startswith("## The Hackers win\n\nThey are as many as everyone else alive.")
    assert "| Mo | Mod | fried, Night 1 |" in text
    assert "| Nora | Norton | survived |" in text
    assert "split 2 ways, with 1 left over" in text
    assert "| Hex | 50 tokens |" in text


def test_the_reveal_shows_a_pregame_choice_and_that_a_draw_pays_nobody():
    text = render(reveal(play(TABLE, "Pregame\nSam chooses immune\nHost: abandons", pot=5)))
    assert "Serial Killer (immune)" in text
    assert "The pot of 5 tokens pays nobody" in text


@pytest.mark.parametrize("seed", range(40))
def test_any_game_can_be_told_with_a_line_for_every_order(seed):
    game = random_game(seed)
    assert render(story(game)).count(" chose to ") == len(game.acts)
    for form in Format:
        assert seed_hash(game.dealt.seed) in render(reveal(game), form)
