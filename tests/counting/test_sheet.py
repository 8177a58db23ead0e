import pytest

from daystart.counting.sheet import add_day, day_to_count
from daystart.counting.sheet_count import count_day
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.markup.rendering import render_post
from daystart.rules import NOBODY
from daystart.sheets.reader import read_sheet
from tests.support.votes import count_votes

TABLE = """# My notes stay.
Setup: c9pp

Players
Ann | Sunshine: Cop
Bob: Vanilla Townie
Cy: Vanilla Townie
Sam Reed: Vanilla Townie
Samantha: Mafia Goon
"""
CB = "Setup: cb\nPlayers\nAnn: Mod\nBob: Norton\nCy: User\nDee: User\nEve: Hacker\n"
HAMMER = ("Ann", "Cy"), ("Bob", "Cy"), ("Samantha", "Cy")


def added(text, *votes):
    day = day_to_count(text)
    posts = [ForumPost(n, a, render_post(f"[v]{b}[/v]").html) for n, (a, b) in enumerate(votes, 1)]
    return add_day(text, count_votes(posts, day.players, day.setup))


def test_a_day_is_added_under_the_hosts_own_text():
    text = added(TABLE, ("Cy", "sunshine"), *HAMMER)
    assert text.startswith(f"{TABLE}\nDay 1\nCy votes Ann  # post 1\n")
    assert read_sheet(text).game.living == [0, 1, 3, 4]


def test_the_next_day_has_those_who_lived_through_the_night():
    day = day_to_count(added(TABLE, *HAMMER) + "Night 1\nSamantha kills Ann\n")
    assert (day.name, day.first, day.written) == ("Day 2", False, False)
    assert [player.name for player in day.players if player.dead] == ["Ann", "Cy"]


def test_a_day_that_is_there_can_be_counted_again_but_not_added_again():
    text = added(TABLE, *HAMMER)
    assert not any(player.dead for player in day_to_count(text).players)
    with pytest.raises(BadInput, match="has Day 1 already"):
        added(text, *HAMMER)


def test_an_open_day_takes_its_votes_after_the_hosts_acts_and_closes():
    text = added(TABLE + "Day 1 (open)\nHost: replaces Bob with Zed\n", ("Bob", "Cy"))
    assert text.endswith("Day 1\nHost: replaces Bob with Zed\nZed votes Cy  # post 1\n")
    assert read_sheet(text).game.phase.name == "Night 1"


def test_a_day_with_an_unclear_vote_is_not_added():
    with pytest.raises(BadInput, match=r'unclear votes: post 1 \("Sam"\)'):
        added(TABLE, ("Ann", "Sam"))


def test_a_question_that_lapsed_leaves_no_false_hammer_in_the_sheet():
    votes = ("Ann", "Cy"), ("Ann", "Sam"), ("Bob", "Cy"), ("Cy", "Cy"), ("Ann", "Bob")
    assert read_sheet(added(TABLE, *votes)).game.days[0].choice is None


def test_in_cb_the_most_votes_ban_when_the_day_is_added():
    text = added(CB + "Night 1\n", ("Ann", "Eve"), ("Ann", "Cy"))
    assert read_sheet(text).game.winner == "Users"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CB, "no Night 1 yet"),
        (CB + "Night 1 (open)\n", "Night 1 is still open"),
        (
            CB.replace("Dee: User\nEve", "Eve").replace("Cy: User\n", "")
            + "Night 1\nEve hacks Ann",
            "ended",
        ),
    ],
)
def test_there_is_no_day_to_count_before_the_night_ends_or_after_the_game_does(text, message):
    with pytest.raises(BadInput, match=message):
        day_to_count(text)


def test_a_hammer_on_a_pardoned_player_ends_the_day_with_nobody_eliminated():
    text = TABLE.replace("c9pp", "closed").replace(": Cop", ": Governor")
    text += "Day 1 (open)\nAnn pardons Cy\n"
    day = day_to_count(text)
    posts = [ForumPost(n, a, render_post(f"[v]{b}[/v]").html) for n, (a, b) in enumerate(HAMMER, 1)]
    count = count_day(day, posts).count
    assert (count.hammer_post, count.carried) == (3, None)
    game = read_sheet(add_day(text, count)).game
    assert (game.phase.name, game.deaths) == ("Night 1", [])


def test_a_vote_for_nobody_is_added_where_that_is_also_a_players_nickname():
    votes = [(voter, "no elimination") for voter in ("Bob", "Cy", "Samantha")]
    text = added(TABLE.replace("Sunshine", "Nobody"), *votes)
    assert "Bob votes (nobody)  # post 1" in text
    assert read_sheet(text).game.days[0].choice == NOBODY
