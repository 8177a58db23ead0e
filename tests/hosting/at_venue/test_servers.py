import threading
import time
from contextlib import ExitStack
from functools import partial

import pytest

from daystart.hosting.at_venue.visit import VenueVisit
from daystart.store import threads
from daystart.venues.failures import Wait
from tests.support.servers import environment
from tests.support.site import NAMES, Clock, Person, serving
from tests.support.venue_games import on_day_one
from tests.support.venues import stand_in
from tests.support.waiting import until


def test_a_server_that_is_killed_between_sending_and_recording_posts_once(
    serve, tmp_path, daystart, database_url
):
    with stand_in("discourse", time.time) as place:
        (venues := tmp_path / "venues.toml").write_text(place.toml())

        def start():
            return serve("--venues", venues, env=environment(**place.environment))

        def told(words):
            return sum(words in post.text for post in place.posts)

        first, killed = start(), threading.Event()
        host = first.world.person("Hope")
        daystart("admin", "allow-host", "Hope", "--venue", "ours", "--database", database_url)
        plan = {"venue": "ours", "thread": place.thread, "players": NAMES[:5]}
        path = "/games/" + host.do("/games", setup="cb", title="A game", **plan)["id"]
        asked = first.world.stranger.do(f"{path}/confirm", name="Ann")
        until(lambda: told("Sign-ups are open"), "the first post is made")

        def kill_at_a_post(request):
            if request.method == "POST" and not killed.is_set():
                first.kill()
                killed.set()

        place.before_request = kill_at_a_post
        host.do(f"{path}/start")
        until(lambda: told("How to play here"), "the forum has taken the post")
        place.say("Ann", asked["code"])
        second = start()
        second.as_(host).do(f"{path}/advance")
        until(lambda: told("Night 1 begins"), "the next post follows")

        assert killed.is_set() and told("How to play here") == 1
        assert Person(second.world.client, token=asked["token"]).get(path)["you"]["name"] == "Ann"
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("site.db*"))
        assert place.secret.encode() not in stored + (first.log + second.log).encode()


def test_serve_refuses_a_venue_without_its_credential(daystart, tmp_path):
    with stand_in("phpbb", Clock()) as place:
        (venues := tmp_path / "venues.toml").write_text(place.toml())
        ran = daystart("serve", "--venues", venues, "--port", 0)

    assert (ran.code, "VENUE_SECRET" in ran.err) == (2, True)


def test_two_servers_count_a_vote_once_and_send_a_message_once(postgres):
    with ExitStack() as stack:
        url, clock = stack.enter_context(postgres.database()), Clock()
        one, two = (stack.enter_context(serving(url, clock)) for _ in range(2))
        place = stack.enter_context(stand_in("discourse", clock))
        game = on_day_one(one, place)
        other = game.through(two)
        game.confirm("Ann")
        game.vote("Ann", "Bob")
        game.vote("Zed", "Bob")
        other.poll()
        game.poll()
        game.host.do(f"{game.path}/announce", text="Alpha")

        def let_the_other_try(request):
            if request.method == "POST":
                place.before_request = None
                with place.meanwhile():
                    other.poll()

        place.before_request = let_the_other_try
        game.settle()
        other.settle(5)

        assert (game.votes, len(game.remarks()), game.times_told("Alpha")) == ({"Ann": "Bob"}, 1, 1)


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_a_message_that_could_not_be_sent_is_free_for_another_server_at_once(world, game):
    game.host.do(f"{game.path}/announce", text="Alpha")
    visit = VenueVisit(world.site, None, game.id)
    claim = partial(threads.claim, game.id, visit.read(threads.outgoing)[-1].mark)

    with pytest.raises(TimeoutError), visit.claiming(claim):
        with pytest.raises(Wait), visit.claiming(claim):
            pytest.fail("Both would send it.")
        raise TimeoutError
    game.settle()

    assert game.times_told("Alpha") == 1
