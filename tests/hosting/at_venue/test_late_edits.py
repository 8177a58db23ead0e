"""Nobody reads the thread over a deadline, and its posts can be edited meanwhile."""

import pytest

from tests.support.site import NAMES
from tests.support.venue_games import on_day_one
from tests.support.venues import KINDS


def one_from_a_hammer(world, place):
    game = on_day_one(world, place, options={"mafia": 2})
    for voter in NAMES[:3]:
        game.vote(voter, "Gus")
    game.settle()
    return game


def at(game, seconds_after_the_deadline):
    game.world.clock.now = game.deadline + seconds_after_the_deadline


def come_back(game):
    at(game, 600)
    game.restart()
    game.settle()
    game.poll(2)


def hammer_in_doubt(world, place):
    """On phpBB, where an edit to the thread's last post leaves no mark."""
    game = one_from_a_hammer(world, place)
    post = game.vote("Dee", "Gus")
    come_back(game)
    assert (game.phase, [asked["post"] for asked in game.questions()]) == ("Day 1", [post])
    return game, post


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("vote", ["added", "taken out"])
def test_a_marked_edit_is_a_question_and_void_without_an_answer(world, open_place, kind, vote):
    place = open_place(kind)
    game = one_from_a_hammer(world, place)
    texts = ["I am not sure about this.", place.bold("Vote: Gus")][:: 1 if vote == "added" else -1]
    post = place.say("Dee", texts[0])
    place.say("Eve", "The day is nearly over.")
    at(game, 120)
    place.edit(post, texts[1])
    come_back(game)
    [asked] = game.questions()
    assert (game.phase, asked["post"], "Gus" in asked["choices"]) == ("Day 1", post, True)

    game.settle(1001)
    assert (game.phase, "Gus" in game.living) == ("Night 1", True)


@pytest.mark.parametrize("kind", KINDS)
def test_a_plain_outage_asks_nothing_where_an_edit_would_show(world, open_place, kind):
    place = open_place(kind)
    game = one_from_a_hammer(world, place)
    post = place.say("Dee", "I am not sure about this.")
    place.say("Eve", "The day is nearly over.")
    world.clock.now += 400
    place.edit(post, place.bold("Vote: Gus"))
    come_back(game)

    assert (game.phase, "Gus" in game.living) == ("Night 1", False)


@pytest.mark.parametrize("kind", KINDS)
def test_an_ordinary_vote_in_the_last_seconds_asks_nothing(world, open_place, kind):
    game = one_from_a_hammer(world, open_place(kind))
    at(game, -2)
    game.vote("Dee", "Gus")
    game.settle(3)

    assert "Gus" not in game.living


def test_the_host_can_void_a_vote_whose_edit_would_not_show(world, open_place):
    game, post = hammer_in_doubt(world, open_place("phpbb"))
    game.host.do(f"{game.path}/answer", post=post)
    game.settle()

    assert (game.phase, "Gus" in game.living) == ("Night 1", True)


def test_such_a_vote_counts_without_an_answer(world, open_place):
    game, _ = hammer_in_doubt(world, open_place("phpbb"))
    game.settle(1001)

    assert (game.phase, "Gus" in game.living, game.times_told("it counts.")) == (
        "Night 1",
        False,
        1,
    )


def test_such_a_vote_counts_at_once_if_it_cannot_change_the_days_end(world, open_place):
    game = one_from_a_hammer(world, open_place("phpbb"))
    game.vote("Dee", "Ann")
    come_back(game)

    assert (game.phase, game.times_told("[b]Ann[/b] (1)")) == ("Night 1", 1)


def test_several_such_votes_count_in_their_order(world, open_place):
    game = on_day_one(world, open_place("xenforo"), options={"mafia": 2})
    at(game, -100)
    for voter in NAMES[:5]:
        game.vote(voter, "Gus")
    come_back(game)
    assert game.phase == "Day 1"

    game.settle(1001)
    assert game.times_told("The hammer: Dee") == 1
