"""A game in more than one thread."""

from itertools import count

import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.venues import KINDS
from tests.support.visitors import Visitor

WITH_AN_ACCOUNT = [kind for kind in KINDS if kind != "watch"]


def where(game):
    return game.world.stranger.get(f"{game.path}/thread")["thread"]


def told_in(game, thread):
    here = game.place.thread
    game.place.go_to(thread)
    told = "\n".join(game.told)
    game.place.go_to(here)
    return told


@pytest.mark.parametrize("kind", KINDS)
def test_a_move_in_mid_day_loses_no_vote_in_either_thread(world, open_place, kind):
    place = open_place(kind)
    game, old = on_day_one(world, place), place.thread
    game.vote("Ann", "Gus")
    game.settle()
    place.go_to(new := place.new_thread())
    game.vote("Bob", "Gus")
    game.vote("Cy", "Fay")
    place.go_to(old)
    game.vote("Cy", "Gus")

    game.host.do(f"{game.path}/thread", thread=new)
    place.go_to(new)
    game.settle()

    assert game.votes == {"Ann": "Gus", "Bob": "Gus", "Cy": "Gus"}
    assert game.times_told("The game goes on here") == game.times_told("Day 1 vote count") == 1
    assert game.times_told("(3): ") == 1
    assert told_in(game, old).count("goes on in") == (0 if kind == "watch" else 2)
    assert "where the game stands" not in told_in(game, old)
    place.go_to(old)
    game.vote("Eve", "Gus")
    place.go_to(new)
    game.restart()
    game.settle()
    assert (game.phase, game.times_told("deleted")) == ("Day 1", 0)
    game.vote("Dee", "Gus")
    game.settle()
    game.settle()
    assert "Gus" not in game.living
    assert game.times_told("Day 1 is over") == 1


def test_a_move_waits_for_a_vote_that_the_old_threads_cache_hides(world, open_place):
    place = open_place("watch", cache=60)
    game = on_day_one(world, place, day_seconds=80_000)
    game.vote("Ann", "Bob")
    game.host.do(f"{game.path}/thread", thread=(new := place.new_thread()))
    place.go_to(new)
    game.vote("Cy", "Bob")
    for _ in range(3):
        game.settle(61)
    assert game.votes == {"Ann": "Bob", "Cy": "Bob"}


def test_where_posts_are_numbered_in_their_thread_the_new_ones_come_last(world, open_place):
    place = open_place("watch")
    game = on_day_one(world, place)
    game.vote("Ann", "Bob")
    game.vote("Cy", "Bob")
    place._ids = count(1)
    game.host.do(f"{game.path}/thread", thread=(new := place.new_thread()))
    place.go_to(new)
    game.settle()
    game.vote("Ann", "Dee")
    game.settle()
    assert game.votes == {"Ann": "Dee", "Cy": "Bob"}
    game.close_phase()
    assert (game.phase, game.times_told("Day 1 is over")) == ("Night 1", 1)


def test_the_host_cannot_close_the_day_past_the_new_threads_votes(game, place):
    place.go_to(new := place.new_thread())
    for voter in NAMES[:3]:
        game.vote(voter, "Gus")
    Visitor(game.world, "Hope").post(f"{game.path}/thread", thread=new)
    game.advance()
    game.settle()
    assert game.times_told("**Gus** (3)") == 1


def test_a_move_at_night_keeps_both_threads_locked_until_dawn(game, place):
    game.close_phase()
    old, new = place.current, place.new_thread()
    game.host.do(f"{game.path}/thread", thread=new)
    place.go_to(new)
    game.settle()
    assert (place.locked, place.locks[old]) == (True, True)
    game.to_deadline()
    assert (game.phase, place.locked, place.locks[old]) == ("Day 2", False, False)


def test_a_game_whose_thread_is_deleted_can_move(game, place):
    game.vote("Ann", "Bob")
    game.settle()
    for post in place.posts:
        place.delete(post.id)
    del place.locks[place.current]
    place.locks[9] = False
    place.go_to(new := place.new_thread())
    game.host.do(f"{game.path}/thread", thread=new)
    game.vote("Cy", "Bob")
    game.settle()
    assert game.votes == {"Ann": "Bob", "Cy": "Bob"}


def test_a_move_is_the_hosts_and_to_a_free_thread_of_the_venue(game, place, world):
    old, taken = place.thread, place.new_thread()
    game.host.do("/games", setup="c9", title="Other", venue="ours", thread=taken)
    game.confirm("Ann")
    move = f"{game.path}/thread"
    assert game.seats["Ann"].send(move, thread=place.new_thread()).status_code == 403
    addresses = (old, taken, place.address.replace("/forum/", "/other/t/1"), place.thread_at(99))
    statuses = [game.host.send(move, thread=one).status_code for one in addresses]
    assert (statuses, where(game)) == ([409, 409, 422, 422], old)


def test_the_game_follows_discourses_linked_topic(game, place):
    game.vote("Ann", "Bob")
    linked = place.continue_topic()
    place.go_to(linked)
    game.vote("Cy", "Bob")
    game.settle()
    assert (where(game), game.votes) == (linked, {"Ann": "Bob", "Cy": "Bob"})
    assert not any("locked" in text for text in game.notices())


@pytest.mark.parametrize("kind", WITH_AN_ACCOUNT)
def test_a_thread_a_day_is_opened_once_with_the_status_on_top(world, open_place, kind):
    place = open_place(kind)
    game, old = on_day_one(world, place, thread_a_day=True), place.thread
    game.close_phase()
    game.advance()
    place.lose_next_reply()
    game.settle()

    assert where(game) != old
    assert "Day 2 begins" not in told_in(game, old)
    place.go_to(where(game))
    assert "where the game stands" in game.told[0]
    assert game.times_told("where the game stands") == game.times_told("Day 2 begins") == 1
    game.vote("Ann", "Bob")
    game.settle()
    assert game.votes == {"Ann": "Bob"}


@pytest.mark.parametrize("kind", ["phpbb", "watch"])
def test_sign_ups_have_a_thread_of_their_own(world, open_place, kind):
    place = open_place(kind)
    signups, new = place.thread, place.new_thread()
    game = VenueGame(world, place, "c9", thread=new, signup_thread=signups)
    for name in NAMES[:7]:
        place.say(name, "/in please")
    game.settle()
    place.go_to(new)
    game.start()
    game.close_phase()
    game.vote("Ann", "Bob")
    game.settle()
    assert (game.votes, game.times_told("How to play here")) == ({"Ann": "Bob"}, 1)
    assert "How to play here" not in told_in(game, signups)
