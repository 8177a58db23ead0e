"""A game at a venue runs itself as one on the site does."""

from tests.support.site import NAMES
from tests.support.tables import DAY, refused
from tests.support.venue_games import VenueGame, on_day_one


def test_a_reserve_moves_up_ahead_of_a_later_in_and_the_game_starts_on_time(world, place):
    plan = {"size": 5, "reserves_move_up": True, "start_at": "2030-01-08T09:00"}
    game = VenueGame(world, place, "cb", **plan)
    for name in NAMES[:6]:
        place.say(name, "/in")
    place.say("Ann", "/out")
    place.say("Max", "/in")
    game.settle()
    assert (game.living, game.view()["reserves"]) == (NAMES[1:6], ["Max"])
    assert game.times_told("moves up") == 1
    game.settle(DAY)
    assert game.phase == "Pregame"


def test_a_vacant_seat_is_sought_in_the_thread_and_taken_with_in(world, place):
    game = on_day_one(world, place, seek_seconds=DAY)
    game.host.do(f"{game.path}/replace", player="Cy")
    game.settle()
    assert game.times_told("seeks a replacement") == 1
    game.vote("Cy", "Ann")
    place.say("Cy", "/in")
    place.say("Max", "/in")
    game.settle()
    assert (game.living[2], game.votes) == ("Max", {})


def test_running_it_again_takes_a_new_thread(game, place):
    game.host.do(f"{game.path}/abandon")
    refused(game.host.send(f"{game.path}/again"), 422, "its thread's address")
    again = game.host.do(f"{game.path}/again", thread=place.thread)["id"]
    assert game.host.get(f"/games/{again}/settings") == game.host.get(f"{game.path}/settings")


def test_a_pause_runs_out_and_the_thread_is_told(world, place):
    game = on_day_one(world, place, pause_seconds=30 * DAY)
    game.host.do(f"{game.path}/pause")
    game.settle(29 * DAY)
    assert game.view()["paused"]
    game.settle(DAY)
    assert (game.view()["paused"], game.phase) == (False, "Day 1")
    assert game.times_told("the game has resumed") == 1
