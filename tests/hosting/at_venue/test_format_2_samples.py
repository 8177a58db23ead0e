"""Games that the release of format 2 left in mid-play at a phpBB stand-in, with their threads.

Ann has her seat. She voted for Bob and then for Eve, Cy for Bob, and Bob for Eve. By day, Dee's
"Vote: Marc" is in doubt, and the question is yet to be posted. At night the thread is locked.
"""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.site import Clock, Person, serving
from tests.support.venue_games import VenueGame
from tests.support.venues import stand_in

SAMPLES = Path(__file__).parent / "format_2"
pytestmark = pytest.mark.both_databases


@contextmanager
def upgraded(when, old_database):
    facts = json.loads((SAMPLES / f"phpbb_{when}.json").read_text(encoding="utf-8"))
    script = (SAMPLES / f"phpbb_{when}.sql").read_text(encoding="utf-8")
    clock = Clock()
    with stand_in("phpbb", clock) as place:
        for post in facts["posts"][1:]:
            clock.now = post["at"]
            assert place.say(post["author"], post["text"]) == post["id"]
        clock.now, place.locked = facts["now"] + 60, facts["locked"]
        url = old_database(script.replace(facts["address"], place.address))
        with serving(url, clock) as world:
            game = VenueGame.stored(world, place, facts["game"])
            game.host = Person(world.client, "Hope", facts["host"])
            game.seats["Ann"] = Person(world.client, "Ann", facts["ann"])
            yield game


def test_a_day_goes_on_to_its_hammer(old_database):
    with upgraded("day", old_database) as game:
        game.vote("Marco", "Eve")  # during the upgrade
        game.settle()
        assert game.votes == {"Cy": "Bob", "Ann": "Eve", "Bob": "Eve", "Marco": "Eve"}
        assert [asked["voter"] for asked in game.questions()] == ["Dee"]
        assert (game.remarks(), game.times_told("is in doubt")) == ([], 1)
        assert game.view(game.seats["Ann"])["you"]["name"] == "Ann"

        game.vote("Dee", "Marcy")
        game.vote("Cy", "Eve")
        game.settle()
        assert (game.phase, "Eve" in game.living) == ("Night 1", False)
        assert (game.times_told("Day 1 begins"), game.times_told("Day 1 is over")) == (1, 1)


def test_a_night_stays_locked_until_its_dawn(old_database):
    with upgraded("night", old_database) as game:
        game.settle()
        game.settle(5)
        assert game.times_told("Night 1 begins") == 1
        assert (game.phase, game.place.locked) == ("Night 1", True)

        game.to_deadline()
        game.vote("Ann", "Cy")
        game.settle()
        assert (game.phase, game.votes, game.remarks()) == ("Day 2", {"Ann": "Cy"}, [])
