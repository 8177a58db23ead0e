"""A phase's time runs only while its players can use the thread."""

import pytest

from tests.support.site import NAMES
from tests.support.tables import DAY
from tests.support.venue_games import VenueGame, on_day_one

TWO_MAFIA = {"options": {"mafia": 2}}


def test_a_day_gets_back_the_time_for_which_the_forum_was_down(game, place):
    left = game.deadline - game.world.clock.now
    place.down = True
    game.poll()
    game.restart()
    game.poll(49 * 3600)
    place.down = False
    game.world.clock.now += 30
    game.vote("Ann", "Bob")
    game.settle(0)

    assert (game.phase, game.votes) == ("Day 1", {"Ann": "Bob"})
    assert game.deadline - game.world.clock.now == pytest.approx(left, abs=10)
    assert game.times_told("the deadline goes back") == 1


@pytest.mark.parametrize(("seconds", "somebody_posts"), [(300, False), (3000, True)])
def test_a_brief_outage_or_one_in_which_players_posted_moves_nothing(
    game, place, seconds, somebody_posts
):
    deadline = game.deadline
    place.down = True
    game.poll(seconds / 2)
    if somebody_posts:
        place.say("Ann", "It works well enough for me.")
    game.poll(seconds / 2)
    place.down = False
    game.settle(30)

    assert game.deadline == deadline


def test_a_day_waits_for_a_moderators_lock_and_gets_the_time_back(game, place):
    left = game.deadline - game.world.clock.now
    place.locked = True
    game.poll()
    game.poll(2 * left)
    assert (game.phase, place.locked) == ("Day 1", True)

    place.locked = False
    game.settle()
    assert game.deadline - game.world.clock.now == pytest.approx(left, abs=10)


def test_a_lock_just_before_the_deadline_holds_nothing_up_and_is_never_lifted(game, place):
    game.settle(game.deadline - game.world.clock.now - 100)
    place.locked = True
    game.poll()
    game.to_deadline()
    assert game.phase == "Night 1"

    game.to_deadline()
    assert (game.phase, place.locked) == ("Day 2", True)


def test_a_night_is_locked_by_us_once_anothers_lock_is_lifted(game, place):
    place.locked = True
    game.close_phase()
    place.locked = False
    game.settle()

    assert place.locked


@pytest.mark.parametrize("kind", ["phpbb", "mybb", "discourse"])
def test_a_lock_that_a_moderator_lifts_and_makes_again_is_theirs(world, open_place, kind):
    place = open_place(kind)
    game = on_day_one(world, place)
    game.close_phase()
    game.settle(5)
    assert place.locked
    place.locked = False
    game.settle(5)
    game.settle(5)
    assert not place.locked

    place.locked = True
    game.restart()
    game.settle(5)
    game.to_deadline()
    assert (game.phase, place.locked) == ("Day 2", True)


def test_a_pasted_night_starts_with_its_post_and_moves_are_open_meanwhile(world, open_place):
    place = open_place("watch")
    game = on_day_one(world, place, **TWO_MAFIA)
    game.confirm(*NAMES[:7])
    game.advance()
    game.poll(3 * 4000)
    goon = game.holding("Mafia Goon")[0]
    [move] = [move for move in game.view(goon)["you"]["moves"] if move["verb"] == "kill"]
    game.move(goon, "kill", move["targets"][0])
    assert game.phase == "Night 1"

    place.paste(game.to_post()[0]["text"])
    pasted_at = world.clock.now
    game.poll(100)
    assert (game.deadline, game.to_post()) == (pytest.approx(pasted_at + 4000, abs=1), [])


def test_a_phase_whose_post_is_left_out_starts_then(world, open_place):
    game = on_day_one(world, open_place("watch"))
    game.advance()
    game.poll(1000)
    game.host.do(f"{game.path}/dismiss", id=game.to_post()[0]["id"])

    assert game.deadline == world.clock.now + 4000


def test_a_hammer_that_the_forums_cache_hides_at_the_deadline_counts(world, open_place):
    game = on_day_one(world, open_place("watch", cache=60), **TWO_MAFIA)
    game.poll(game.deadline - world.clock.now - 20)
    for voter in NAMES[:4]:
        game.vote(voter, "Gus")
    game.poll(20)
    assert game.phase == "Day 1"

    game.poll(60)
    assert "Gus" not in game.living


def test_a_day_that_its_host_closes_waits_for_the_forums_cache(world, open_place):
    place = open_place("watch", cache=60)
    game = on_day_one(world, place, options={"mafia": 2, "deadline": "plurality"})
    game.poll(60)
    game.vote("Ann", "Gus")
    world.clock.now += 5
    game.advance()
    world.clock.now += 5
    game.vote("Ann", "Bob")
    game.poll(60)

    assert (game.phase, "Gus" in game.living) == ("Night 1", False)


@pytest.mark.parametrize("kind", ["phpbb", "discourse", "watch"])
def test_a_forum_whose_clock_is_slow_voids_no_early_vote(world, open_place, kind):
    place = open_place(kind)
    place.skew = -120
    game = on_day_one(world, place)
    game.vote("Ann", "Bob")
    game.poll()

    assert game.votes == {"Ann": "Bob"}


def test_a_host_who_plays_can_abandon_a_game_whose_thread_has_been_gone_for_a_week(world, place):
    game = VenueGame(world, place, "c9", players=[*NAMES[:6], "Hope"])
    game.start()
    place.remove_thread()
    game.poll()
    game.poll(6 * DAY)
    assert game.host.send(f"{game.path}/abandon").status_code == 403

    game.poll(DAY)
    assert game.host.send(f"{game.path}/abandon").status_code == 200


def test_an_endless_thread_ends_no_phase_and_its_host_is_told(game, place):
    place.endless = True
    game.poll(game.deadline - game.world.clock.now)

    assert game.phase == "Day 1"
    assert any("cannot be read" in notice for notice in game.notices())


def test_messages_that_went_stale_while_they_waited_are_dropped(world, open_place):
    players = [*NAMES[:5], "Marco", "Marcy"]
    game = on_day_one(world, open_place("watch"), players=players, prod_seconds=1000)
    game.vote("Ann", "Marc")
    game.poll()
    assert "in doubt" in game.to_post()[0]["text"]
    game.vote("Ann", "Marco")
    game.poll(1100)
    count, prod = (message["text"] for message in game.to_post())
    assert "vote count" in count and "Prod" in prod

    game.advance()
    assert ["Night 1" in message["text"] for message in game.to_post()] == [True]
