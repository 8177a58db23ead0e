"""What keeps our posts few, and useful."""

import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one, play_out
from tests.support.venues import KINDS
from tests.support.visitors import Visitor, texts

WITH_AN_ACCOUNT = [kind for kind in KINDS if kind != "watch"]


def status(game):
    for _ in range(3):
        game.poll(2)
    [post] = [text for text in game.told if "where the game stands" in text]
    return post.partition("where the game stands")[2].partition("Daystart ref")[0]


def address_of(game, post):
    venue = game.world.site.venues["ours"].venue
    shown = venue.read(venue.thread(game.place.thread), {}).shown
    return next(one.address for one in shown if one.id == post)


@pytest.mark.parametrize("kind", WITH_AN_ACCOUNT)
def test_one_post_has_the_list_and_then_the_living_the_dead_and_the_days(world, open_place, kind):
    place = open_place(kind)
    game = VenueGame(world, place, "mountainous", options={"mafia": 1}, day_seconds=8000)
    posts = len(game.told)
    for name in NAMES[:7]:
        place.say(name, "/in, and I am looking forward to it")
        game.settle(700)
    assert (len(game.told), "Gus" in status(game)) == (posts, True)

    game.start()
    game.close_phase()
    game.settle(61)  # past the forum's rate limit
    game.confirm(*NAMES[:7])
    victim = game.holding("Vanilla Townie")[0].name
    for voter in NAMES[:4]:
        game.vote(voter, victim)
    game.settle(61)
    game.close_phase()
    game.settle(61)

    words = status(game)
    assert f"{victim}, Vanilla Townie, eliminated in Day 1" in words
    assert all(part in words for part in ("Alive (6):", "Deadline:", "Day 1", "Day 2"))
    assert words.count(place.thread.split("/")[2]) >= 2
    assert "Goon" not in words


def test_if_the_status_post_cannot_be_edited_the_list_is_posted(world, place):
    game = VenueGame(world, place, "c9")
    place.delete(place.posts[-1].id)
    place.say("Ann", "/in, and I am looking forward to it")
    for _ in range(8):
        game.settle(700)
    assert game.times_told("Signed up: 1 of 7") == 1


def test_each_vote_in_a_count_and_in_the_last_links_to_its_post(game):
    first = game.vote("Ann", "Bob")
    game.settle(1000)
    assert f"[Ann]({address_of(game, first)})" in game.told[-1]
    *_, hammer = (game.vote(voter, "Bob") for voter in ("Cy", "Dee", "Eve"))
    game.settle()
    [end] = [text for text in game.told if "Day 1 is over" in text]
    assert f"[Eve]({address_of(game, hammer)})" in end


@pytest.mark.parametrize("kind", ["phpbb", "discourse"])
def test_what_waits_together_is_one_post_even_if_its_reply_is_lost(world, open_place, kind):
    game = on_day_one(world, open_place(kind))
    posts = len(game.told)
    for text in ("One thing", "Another"):
        game.host.do(f"{game.path}/announce", text=text)
    game.place.lose_next_reply()
    for _ in range(30):
        if len(game.told) == posts:
            game.poll(2)
    assert "One thing" in game.told[-1]
    assert "Another" in game.told[-1]
    game.host.do(f"{game.path}/announce", text="A third")
    game.settle()
    assert [game.times_told(text) for text in ("One thing", "Another", "A third")] == [1, 1, 1]


def test_the_count_after_a_death_shares_its_post(world, place):
    game = on_day_one(world, place, options={"mafia": 2})
    game.vote("Ann", "Bob")
    game.settle(1000)
    posts = len(game.told)
    game.host.do(f"{game.path}/modkill", player="Gus")
    game.settle()
    game.settle(700)
    [post] = game.told[posts:]
    assert "modkilled" in post
    assert "Day 1 vote count" in post


def test_a_host_gives_nicknames(game):
    game.host.do(f"{game.path}/nicknames", player="bob", nicknames=["Chief", "The Builder"])
    game.vote("Ann", "chief")
    game.settle()
    assert game.votes == {"Ann": "Bob"}
    assert "Bob (Chief, The Builder)" in status(game)

    for taken in ("chief", "Dee"):
        refused = game.host.send(f"{game.path}/nicknames", player="Cy", nicknames=[taken])
        assert "already" in refused.json()["detail"]
    Visitor(game.world, "Hope").post(f"{game.path}/nicknames", player="Cy", nicknames="Sigh, Zee")
    game.vote("Dee", "Zee")
    game.settle()
    assert game.votes["Dee"] == "Cy"


def test_a_forum_player_has_a_record_under_their_name_and_is_no_guest(world, place):
    won = 0
    for _ in range(2):
        place.go_to(place.new_thread())
        game = on_day_one(world, place, size=5)
        game.confirm(*NAMES[:5])
        play_out(game)
        game.settle(61)  # the forum allows so many requests a minute
        won += (game.holding("Mafia Goon")[0].name == "Ann") == (game.view()["winner"] == "Mafia")

    record = world.stranger.get("/venues/ours/players/ann")
    assert (record["name"], len(record["games"])) == ("Ann", 2)
    assert sum(record["wins"].values()) == won
    assert game.seats["Ann"].get("/account")["name"] == "Ann"
    assert world.stranger.fetch("/venues/ours/players/Zed").status_code == 404


def test_no_page_calls_the_holder_of_a_forum_seat_a_guest_with_a_number(game):
    game.host.do(f"{game.path}/players", players=["Zed"], reserves=True)
    for name in ("Ann", "Zed"):
        browser = Visitor(game.world)
        browser.post(f"{game.path}/confirm", name=name)
        browser._read_form()
        game.place.say(name, texts(browser.get(f"{game.path}/seat"), "#code")[0])
        game.settle()
        for path in ("/", "/account", "/register", game.path):
            page = browser.get(path)
            assert (page.status_code, "Guest " in page.text) == (200, False)
