"""The host's public corrections: a vote, a player brought back, a player eliminated."""

import pytest

from daystart.errors import BadInput
from daystart.narration import news, render, story
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import write_sheet
from tests.support.games import play

TABLE = "Ann: User, Bob: User, Cy: User, Di: Mod, Ed: Norton, Flo: User, Hal: Hacker"


def played(*lines):
    game = play(TABLE, "\n".join(["Night 1", "Day 1", *lines]), setup="cb")
    assert result_of(read_sheet(write_sheet(game)).game) == result_of(game)
    return game


def test_the_host_sets_and_voids_votes_that_are_final():
    game = played(
        "Ann votes Bob",
        "Cy votes Bob",
        "Host: rules that Ann votes Flo",
        "Host: rules that Cy unvotes",
    )
    assert game.dead == ["Flo"]
    told = render(news(game.seen_by(None), game.log))
    assert "The host has set the vote of Ann to Flo." in told
    assert "The host has voided the vote of Cy." in told


def test_a_wrong_elimination_is_put_right_at_once_at_night():
    game = played(
        "Ann votes Bob",
        "Night 2",
        "Host: brings back Bob",
        "Host: eliminates Cy",
        "Hal hacks Bob",
    )
    assert [(game.names[d.seat], d.fate) for d in game.deaths] == [
        ("Bob", "vote"),
        ("Cy", "vote"),
        ("Bob", "night"),
    ]
    assert "The host has banned Cy, to put the game right." in render(story(game))


def test_an_elimination_by_the_host_can_end_the_game():
    assert played("Host: eliminates Hal").winner == "Users"


def test_only_the_dead_are_brought_back():
    with pytest.raises(BadInput, match="Ann is alive"):
        played("Host: brings Ann back")
