"""A game that was at a venue under format 2 plays on."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.site import Clock, serving
from tests.support.venue_games import VenueGame
from tests.support.venues import stand_in

SAMPLE = Path(__file__).parents[2] / "store" / "formats" / "format_2.sql"
GAME, DAWN = "78gveq82", 1894007100  # C9++ on Day 2, where Kit votes for Dee
UNPOSTED = "An announcement\n\n[i]Daystart ref 0123456789ab[/i]"


def stored_state(place, unclear, waiting):
    style = {"markup": "bbcode", "length": 60000, "footer": "[i]{}[/i]", "tables": True}
    question = {"post": unclear, "address": place.thread, "voter": 1, "text": "Zed", "choices": []}
    question |= {"reason": "", "holds_back": False, "could_carry": [], "for_host": False}
    return {
        "secret": "s",
        "style": style,
        "kind": "phpbb",
        "pasted": False,
        "account": "Daystart",
        "cursor": {"seen": [post.id for post in place.posts], "pages": [place.thread]},
        "names": {"kit": "Kit"},
        "nicknames": {"Cy": ["Cyril"]},
        "questions": [question | {"void_at": DAWN + 3600}],
        "waiting": [{"id": waiting, "address": place.thread, "seat": 4, "html": "", "meant": None}],
        "counted": [],
        "messages": 1,
        "locked": True,
    }


def store_the_game(file, place, state):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
        at_a_venue = "UPDATE games SET venue = 'ours', thread = ?, thread_state = ? WHERE id = ?"
        connection.execute(at_a_venue, (place.thread, json.dumps(state), GAME))
        connection.execute("UPDATE members SET holder = 'forum_name' WHERE game_id = ?", [GAME])
        message = "INSERT INTO thread_messages VALUES (?, 1, '0123456789ab', ?, 0, ?, NULL, 0)"
        connection.execute(message, (GAME, UNPOSTED, DAWN))


def test_it_keeps_its_votes_question_lock_and_messages_and_counts_nothing_twice(tmp_path):
    clock = Clock()
    clock.now = DAWN + 10
    with stand_in("phpbb", clock) as place:
        place.say("Fay", place.bold("Vote: Bob"))  # in a pause, say: format 2 did not count it
        counted = place.say("Kit", place.bold("Vote: Dee"))
        unclear = place.say("Bob", place.bold("Vote: Zed"))
        waiting = place.say("Eve", place.bold("Vote: Cyril"))
        store_the_game(tmp_path / "old.db", place, stored_state(place, unclear, waiting))
        place.say("Gus", place.bold("Vote: Bob"))
        place.locked = True
        with serving(f"sqlite:///{tmp_path / 'old.db'}", clock) as world:
            game = VenueGame.stored(world, place, GAME)
            game.settle()
            [question] = world.stranger.get(f"{game.path}/thread")["questions"]
            assert game.votes == {"Kit": "Dee", "Eve": "Cy", "Gus": "Bob"}
            assert (question["post"], place.locked) == (unclear, False)
            assert game.times_told("An announcement") == 1

            place.rename("Kit", "Kitty")
            place.delete(counted)
            game.vote("Kitty", "Eve")
            game.settle()
            assert (game.votes["Kit"], game.times_told("has been deleted")) == ("Eve", 1)
