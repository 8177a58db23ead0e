"""The sample's games at a venue, which is a phpBB stand-in, and how they play on."""

from dataclasses import asdict
from itertools import count
from unittest.mock import patch

from daystart.hosting.at_venue.by_message import answering
from tests.support.closed_games import TOWNIES
from tests.support.message_games import MessageGame
from tests.support.site import NAMES, Person
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.venues.base import Said
from tests.support.venues.letters import Conversation, Letter

TAKEN_OVER = """Setup: c9pp

Players
Ann: 1-Shot Cop
Bob: Mafia Goon
Cy: Mafia Roleblocker
Dee: Doctor
Eve: Vanilla Townie
Fay: Vanilla Townie
Gus: Vanilla Townie
Hal: Vanilla Townie
Ivy: Vanilla Townie
Jo: Vanilla Townie

Day 1
Host: recalls that Jo was eliminated
Host: skips the rest

Night 1
Host: recalls that Ann used investigate
Host: skips the rest

Day 2 (open)
"""


def taken_over(world, place):
    """Its past is recalled, and its host has put an elimination right."""
    place.go_to(place.new_thread(text="Day 2 begins."))
    first_post = f"{place.address}viewtopic.php?p={place.posts[0].id}#p{place.posts[0].id}"
    plan = {"sheet": TAKEN_OVER, "first_post": first_post, "day_seconds": 80_000}
    game = VenueGame(world, place, "", title="Taken over", **plan)
    for voter in NAMES[:5]:
        game.vote(voter, "Gus")
    game.settle()
    game.host.do(f"{game.path}/bring-back", player="Gus")
    game.settle()
    return game


def by_site(world, place):
    """By day. Ann has her seat and a vote on Bob, and Dee's vote is in doubt."""
    place.go_to(place.new_thread())
    players = [*NAMES[:5], "Marco", "Marcy"]
    game = on_day_one(world, place, players=players, day_seconds=80_000, title="By site")
    game.confirm("Ann")
    game.code_for("Bob")
    game.vote("Ann", "Bob")
    game.vote("Dee", "Marc")
    game.vote("Zed", "Ann")
    game.settle()
    return game


def by_messages(world, place):
    """At night. Ann's swap stands, and the answer to Bob's kill is yet to be sent."""
    place.go_to(place.new_thread())
    roles = ["Bus Driver", "Mafia Goon", *TOWNIES]
    game = MessageGame.dealt(world, place, roles, title="By messages")
    game.to_phase("Night 1")
    game.ask("Ann", "swap Cy and Dee")
    place.close_messages("Bob")
    place.write("Bob", "kill Cy")
    game.settle()
    return game


def play(world, place):
    """Returns the games, and all that `play_on` needs but the database."""
    games = {one.__name__: one(world, place) for one in (taken_over, by_site, by_messages)}
    # The server stops with one message read but not answered, and one post not made.
    place.write("Eve", "pass")
    with patch.object(answering, "take"):
        games["by_messages"].poll(5)
    games["by_site"].host.do(f"{games['by_site'].path}/extend", seconds=60)
    return list(games.values()), {
        "games": {name: game.id for name, game in games.items()},
        "threads": dict(zip(games, list(place.locks)[1:], strict=True)),
        "anns_seat": games["by_site"].seats["Ann"].headers,
        "address": place.address,
        "users": place.users,
        "locks": list(place.locks.items()),
        "posts": [asdict(post) for post in place.all_posts],
        "letters": [asdict(letter) for letter in place.letters],
        "conversations": [(key, one.members) for key, one in place.conversations.items()],
    }


def fill(place, kept):
    """Make a new stand-in the forum that the sample's games were left at."""
    place.users, place.locks = kept["users"], dict(kept["locks"])
    place.all_posts = [Said(**post) for post in kept["posts"]]
    place.letters = [Letter(**letter) for letter in kept["letters"]]
    place.conversations = {key: Conversation(members) for key, members in kept["conversations"]}
    place._numbers.update(post.thread for post in place.all_posts)
    place._user_ids = count(max(place.users.values()) + 1)
    place._ids = count(place.all_posts[-1].id + 1)
    place._letter_ids = count(place.letters[-1].id + 1)
    place._conversation_ids = count(max(place.conversations) + 1)


def play_on(world, place, host, kept):
    """What stood in each game still stands, and nothing is said twice. Then the Town wins each."""

    def visit(name, kind=VenueGame):
        place.go_to(place.thread_at(kept["threads"][name]))
        game = kind.stored(world, place, kept["games"][name])
        game.host = host
        game.settle(120)
        return game

    game = visit("by_messages", MessageGame)
    assert game.orders == {"Ann": "swap Cy Dee", "Bob": "kill Cy"}
    game.to_deadline()
    assert (game.phase, game.living) == ("Day 2", ["Ann", "Bob", "Cy", "Eve", "Fay"])
    assert sum("Here is your role" in text for text in game.got("Bob")) == 1
    assert sum("kill Cy" in text for text in game.got("Bob")) == 1

    game, ann = visit("by_site"), Person(world.client)
    ann.headers = kept["anns_seat"]
    assert game.view(ann)["you"]["name"] == "Ann"
    assert [question["voter"] for question in game.questions()] == ["Dee"]
    game.vote("Dee", "Marcy")
    game.settle()
    assert game.votes == {"Ann": "Bob", "Dee": "Marcy"}
    assert (game.times_told("Day 1 begins"), game.times_told("is in doubt")) == (1, 1)

    for name in kept["games"]:
        game = visit(name)
        while not game.view()["winner"]:
            if game.phase.startswith("Day"):
                played, living = world.site.current(game.id).game, game.living
                sides = {seat.name: seat.role.side for seat in played.seats}
                target = next(name for name in living if sides[name] == "Mafia")
                for voter in living:
                    game.vote(voter, target)
                game.settle()
            else:
                game.close_phase()
