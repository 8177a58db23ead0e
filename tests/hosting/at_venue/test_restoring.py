"""A game that was put back to an older copy finds posts of its own that it does not know."""

import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.venues import KINDS
from tests.support.visitors import Visitor


def kill_somebody(game):
    goon = game.holding("Mafia Goon")[0]
    [move] = [move for move in game.view(goon)["you"]["moves"] if move["verb"] == "kill"]
    game.move(goon, "kill", move["targets"][0])
    return move["targets"][0]


def restored_to_the_night(world, place):
    """The thread has told of a kill and opened Day 2. The backup has no order."""
    game = on_day_one(world, place)
    game.confirm(*NAMES[:7])
    game.close_phase()
    restore = game.back_up()
    victim = kill_somebody(game)
    game.to_deadline()
    voter, target = game.living[:2]
    game.vote(voter, target)
    restore()
    game.poll(100)
    game.poll(2)  # a forum's log-in form must be a second old
    return game, victim, {voter: target}


@pytest.mark.parametrize("kind", KINDS)
def test_it_pauses_posts_nothing_and_shows_its_host_the_difference(world, open_place, kind):
    game, victim, _ = restored_to_the_night(world, open_place(kind))
    told = game.told
    game.host.do(f"{game.path}/announce", text="Hello")
    game.poll(100_000)

    assert (game.view()["paused"], game.phase, game.told) == (True, "Night 1", told)
    assert game.to_post() == []
    [post] = game.host.get(f"{game.path}/thread")["unknown_posts"]
    assert (post["phase"], victim in post["text"]) == ("Day 2", True)
    assert world.stranger.get(f"{game.path}/thread")["unknown_posts"] == []
    assert "In the thread: Day 2" in Visitor(world, "Hope").get(f"{game.path}/thread").text


def test_the_host_can_play_the_night_again_and_its_dawn_is_posted(world, place):
    game, _, _ = restored_to_the_night(world, place)
    game.host.do(f"{game.path}/resume")
    game.settle()
    assert (game.deadline > world.clock.now + 3900, place.locked) == (True, True)

    game.to_deadline()
    assert (game.phase, game.votes, len(game.living)) == ("Day 2", {}, 7)
    assert (game.times_told("put back to an earlier copy"), game.times_told("Day 2 ends")) == (1, 2)


def test_the_host_can_match_the_thread_and_its_votes_then_count(world, place):
    game, victim, votes = restored_to_the_night(world, place)
    game.advance()
    game.host.do(f"{game.path}/eliminate", player=victim)
    game.host.do(f"{game.path}/go-on")
    game.settle()

    assert (game.phase, game.votes, victim in game.living) == ("Day 2", votes, False)


def test_a_later_days_votes_do_not_count_for_the_restored_one(game):
    restore = game.back_up()
    game.vote("Ann", "Bob")
    game.close_phase()
    game.close_phase()
    game.vote("Cy", "Dee")
    restore()
    game.poll()
    game.host.do(f"{game.path}/go-on")
    game.vote("Eve", "Fay")
    game.settle()

    assert (game.phase, game.votes) == ("Day 1", {"Ann": "Bob", "Eve": "Fay"})


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "watch"])
@pytest.mark.parametrize("matched", [True, False])
def test_a_lock_that_we_made_after_the_backup_is_still_lifted(world, open_place, kind, matched):
    place = open_place(kind)
    game = on_day_one(world, place)
    restore = game.back_up()
    game.close_phase()
    restore()
    game.poll()
    if matched:
        game.advance()
    game.host.do(f"{game.path}/go-on")
    game.settle()
    assert place.locked == matched

    if matched:
        game.close_phase()
    game.vote("Ann", "Bob")
    game.poll()
    assert game.votes == {"Ann": "Bob"}


def test_a_restore_that_lost_no_post_of_ours_just_plays_on(game):
    restore = game.back_up()
    game.vote("Ann", "Bob")
    game.poll()
    restore()
    game.poll()

    assert (game.view()["paused"], game.votes) == (False, {"Ann": "Bob"})


def test_no_mark_that_the_game_did_not_make_can_pause_it(world, open_place):
    place = open_place("watch")
    earlier = VenueGame(world, place)
    earlier.host.do(f"{earlier.path}/abandon")
    game = on_day_one(world, place)
    for text in (*game.told, "Daystart ref 0123456789abcdef0123"):
        place.say("Ann", text)
    game.poll()

    assert not game.view()["paused"]
    assert game.host.send(f"{game.path}/go-on").status_code == 409
