"""A message counts by when it was sent among the thread's posts, whichever is read first."""

import pytest

from daystart.hosting.at_venue.by_message import visits
from daystart.hosting.at_venue.visit import VenueVisit
from tests.support.message_games import MessageGame

ROLES = ["Governor", "Mafia Goon", "Day Vigilante", "Vigilante", *["Vanilla Townie"] * 3]


def on_day_one(world, place):
    game = MessageGame.dealt(world, place, ROLES)
    game.to_phase("Day 1")
    return game


def hammer(game, target):
    game.world.clock.now += 5
    for voter in ("Ann", "Bob", "Cy", "Dee"):
        game.vote(voter, target)
    game.world.clock.now += 5


@pytest.mark.parametrize("kind", ["phpbb", "discourse", "discord"])
def test_a_pardon_sent_before_the_hammer_counts(world, open_place, kind):
    game = on_day_one(world, open_place(kind))
    game.place.write("Ann", "pardon Eve")
    hammer(game, "Eve")
    game.settle()

    assert (game.phase, "Eve" in game.living) == ("Night 1", True)


@pytest.mark.parametrize("inbox_first", [False, True])
def test_a_pardon_or_shot_sent_after_the_hammer_is_too_late(world, place, inbox_first):
    game = on_day_one(world, place)
    hammer(game, "Eve")
    place.write("Ann", "pardon Eve")
    place.write("Cy", "shoot Fay")
    world.clock.now += 5
    place.say("Bob", "That was the hammer, I think.")
    if inbox_first:
        visits.hear_all(VenueVisit(world.site, world.site.venues["ours"], game.id), sure=True)
    game.settle()

    assert (game.phase, "Eve" in game.living, "Fay" in game.living) == ("Night 1", False, True)
    assert "too late" in game.got("Ann")[-1]


def test_a_shot_of_a_day_that_a_restore_undid_is_not_fired_again(world, place):
    game = on_day_one(world, place)
    restore = game.back_up()
    game.ask("Dee", "kill Gus")
    game.to_deadline()
    game.to_deadline()
    world.clock.now += 5
    game.ask("Cy", "shoot Fay")
    restore()
    game.poll(100)
    game.host.do(f"{game.path}/go-on")
    game.settle()

    assert (game.phase, "Fay" in game.living) == ("Day 1", True)
    assert "send it again" in game.got("Cy")[-1]
    assert "When night falls you will kill Gus" in game.ask("Dee", "role")
    game.ask("Cy", "shoot Fay")
    assert "Fay" not in game.living


def test_an_earlier_nights_order_is_not_given_for_the_night_that_the_host_catches_up_to(
    world, place
):
    game = on_day_one(world, place)
    game.to_deadline()
    restore = game.back_up()
    game.ask("Dee", "kill Gus")
    game.to_deadline()
    game.to_deadline()
    world.clock.now += 5
    game.ask("Bob", "kill Fay")
    restore()
    game.poll(100)
    game.advance()
    game.advance()
    game.host.do(f"{game.path}/go-on")
    game.settle()

    assert (game.phase, game.orders) == ("Night 2", {"Bob": "kill Fay"})


def test_the_sites_ready_ends_no_night_over_an_unread_order(world, place):
    game = on_day_one(world, place)
    game.confirm("Gus")
    game.to_deadline()
    for name in game.living[:-1]:
        place.write(name, "ready")
    game.settle()
    world.clock.now += 61  # past the forum's rate limit
    place.write("Bob", "kill Fay, ready")
    game.move(game.seats["Gus"], "ready")

    assert (game.phase, "Fay" in game.living) == ("Day 2", False)


def test_a_hammer_on_the_site_follows_an_unread_pardon(world, place):
    game = on_day_one(world, place)
    game.confirm("Gus")
    for voter in ("Bob", "Cy", "Dee"):
        game.vote(voter, "Eve")
    game.settle()
    place.write("Ann", "pardon Eve")
    game.move(game.seats["Gus"], "vote", "Eve")

    assert (game.phase, "Eve" in game.living) == ("Night 1", True)


def test_with_a_thread_a_day_the_dawn_message_sends_nobody_to_vote_in_the_old_one(world, place):
    game = MessageGame.dealt(world, place, ROLES, thread_a_day=True)
    game.to_phase("Day 2")

    [dawn] = [text for text in game.got("Ann") if "Day 2 has begun" in text]
    assert "Talk and vote in the day's new thread" in dawn
