import re
import threading

import pytest

from daystart.hosting.at_venue import rounds
from daystart.hosting.at_venue.commands import GameCommands
from daystart.store import threads
from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, allowed_host, on_day_one
from tests.support.waiting import until

WRITERS = ["phpbb", "discourse", "discord"]


def announce(game, *texts):
    for text in texts:
        game.host.do(f"{game.path}/announce", text=text)


def order_told(game, *words):
    return [word for text in game.told for word in words if word in text]


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("mishap", ["lost reply", "429", "expired log-in", "outage"])
def test_messages_go_out_once_and_in_order(world, open_place, kind, mishap):
    place = open_place(kind)
    game = on_day_one(world, place)
    announce(game, "Alpha", "Beta", "Gamma")
    if mishap == "lost reply":
        place.lose_next_reply()
    elif mishap == "429":
        place.limit_rate(50)
    elif mishap == "expired log-in":
        place.expire_login()
    else:
        place.down = True
        game.poll()
        place.down = False
    game.settle()

    assert order_told(game, "Alpha", "Beta", "Gamma") == ["Alpha", "Beta", "Gamma"]


@pytest.mark.parametrize("kind", WRITERS)
def test_a_message_that_was_sent_and_not_recorded_is_not_sent_again(
    world, open_place, monkeypatch, kind
):
    game = on_day_one(world, open_place(kind))
    announce(game, "Alpha", "Beta")
    with monkeypatch.context() as crash:
        crash.setattr(threads, "tick_off", lambda *_: 1 / 0)
        while not game.times_told("Alpha"):
            game.poll(2)
    game.restart()
    game.settle()

    assert order_told(game, "Alpha", "Beta") == ["Alpha", "Beta"]


def test_a_429_is_sat_out(game, place):
    place.limit_rate(50)
    game.poll()
    place.requests.clear()
    announce(game, "Alpha")
    game.poll(40)

    assert place.requests == []


def test_a_message_that_awaits_a_moderator_is_not_sent_again(game, place):
    place.holds_posts = True
    announce(game, "Alpha")
    game.settle()
    game.restart()
    game.settle(500)

    assert sum("Alpha" in post.text for post in place.all_posts) <= 1
    [message] = game.to_post()
    assert "moderator" in message["set_aside"]
    game.host.do(f"{game.path}/dismiss", id=message["id"])
    assert game.to_post() == []


def test_a_game_whose_venue_hangs_delays_no_other(world, game, place, open_place):
    other = open_place("discourse")
    venue = other.open()
    venue.settings = type(venue.settings)(**other.table() | {"name": "theirs"})
    world.site.venues.add(venue)
    plan = {"setup": "cb", "title": "Two", "venue": "theirs", "thread": other.thread}
    allowed_host(world, venue="theirs").do("/games", **plan)
    free = threading.Event()
    place.before_request = lambda _: free.wait(30)
    world.clock.now += 1

    visits = rounds.start_visits(world.site, GameCommands(world.site))
    until(lambda: len(other.posts) == 2, "the other game posts")
    assert not all(visit.done() for visit in visits)
    free.set()
    for visit in visits:
        visit.result(30)


def test_counts_come_at_an_interval_and_only_when_the_votes_have_changed(world, place):
    game = on_day_one(world, place, count_seconds=600)
    for voter in ("Ann", "Bob"):
        game.vote(voter, "Cy")
        game.settle(100)
    assert game.times_told("Day 1 vote count") == 0
    game.settle(400)
    game.settle(1200)

    assert game.times_told("Day 1 vote count") == 1
    assert re.search(r"\*\*Cy\*\* \(2\): \[Ann\]\(\S+\), \[Bob\]\(", game.told[-1])


def test_requests_for_a_count_are_never_a_flood(game, place):
    for name in NAMES[:7]:
        place.say(name, "/count")
        game.settle(30)

    assert game.times_told("Day 1 vote count") == 1


def test_a_count_comes_near_the_deadline(game):
    game.settle(game.deadline - game.world.clock.now - 100)

    assert game.times_told("Not voting (7)") == 1


@pytest.mark.parametrize("kind", WRITERS)
def test_the_thread_is_locked_at_night_and_opens_after_a_restart(world, open_place, kind):
    place = open_place(kind)
    game = on_day_one(world, place)
    game.close_phase()
    assert place.locked
    game.restart()
    game.to_deadline()

    assert (game.phase, place.locked) == ("Day 2", False)


def test_a_game_that_ends_at_night_leaves_its_thread_open(game, place):
    game.close_phase()
    game.host.do(f"{game.path}/abandon")
    game.settle()
    place.requests.clear()
    game.poll(100)

    assert (place.locked, place.requests) == (False, [])


def test_an_account_that_may_not_lock_plays_on_and_says_so_once(world, open_place):
    place = open_place("phpbb")
    place.moderator = False
    game = on_day_one(world, place)
    for _ in range(3):
        game.close_phase()

    assert (game.phase, place.locked) == ("Night 2", False)
    assert sum("stays open at night" in notice for notice in game.notices()) == 1


def test_nothing_secret_makes_a_call_to_the_venue(game, place):
    game.confirm(*NAMES[:7])
    game.close_phase()
    (goon,), told = game.holding("Mafia Goon"), game.told
    place.requests.clear()
    game.post(goon, "Whom do we take?", "mafia")
    game.move(goon, "kill", next(name for name in NAMES if name != goon.name))
    game.poll(0)

    assert (place.requests, game.told, game.to_post()) == ([], told, [])


def test_a_watched_thread_gets_its_posts_from_the_host_and_each_is_ticked_off(world, open_place):
    place = open_place("watch")
    game = on_day_one(world, place)
    announce(game, "Alpha", "Beta")
    first, second = game.to_post()
    place.say("Bob", f"[quote]{second['text']}[/quote]")
    place.paste(first["text"])
    game.poll()

    assert game.to_post() == [second]
    assert "There is a post to paste in the thread." in game.notices()
    assert world.person("Ann").fetch(f"{game.path}/to-post").status_code == 403


def test_a_newer_count_takes_the_place_of_one_that_was_never_pasted(world, open_place):
    game = on_day_one(world, open_place("watch"))
    for voter in ("Ann", "Bob"):
        game.vote(voter, "Cy")
        game.poll(1000)

    [count] = game.to_post()
    assert "[b]Cy[/b] (2)" in count["text"]


def test_a_bot_in_a_seat_speaks_through_our_account(world, place):
    game = VenueGame(world, place, "c9", players=NAMES[:5], day_seconds=800)
    game.start(bots=True)
    game.close_phase()
    for _ in range(7):
        game.settle(100)

    assert game.times_told("(bot):")
