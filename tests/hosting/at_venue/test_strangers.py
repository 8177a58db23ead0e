"""What someone who was not invited cannot do to a game at a venue."""

import re

import pytest

from daystart.hosting.acts import operating
from daystart.hosting.at_venue import codes, forum_names
from daystart.markup.rendering import render_forum_post
from daystart.store import accounts
from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.visitors import Visitor

KEY = "DS2345ABCD"
CODE = codes.in_words(KEY)


@pytest.fixture
def admin(daystart, database_url):
    return lambda *arguments: daystart("admin", *arguments, "--database", database_url)


def seat_of(game, person):
    return (game.view(person)["you"] or {}).get("name")


def test_only_an_allowed_account_opens_a_game_at_a_venue(world, place, admin):
    world.site.venues.add(place.open())
    zed = world.person("Zed")
    plan = {"setup": "cb", "title": "Mine", "venue": "ours", "thread": place.thread}
    admin("allow-host", "Zed", "--venue", "theirs")
    assert (zed.send("/games", **plan).status_code, place.requests) == (403, [])
    assert Visitor(world, "Zed").post("/new", **plan).status_code == 403

    assert admin("allow-host", "zed", "--venue", "OURS").code == 0
    path = "/games/" + zed.do("/games", **plan)["id"]
    zed.do(f"{path}/abandon")
    assert admin("disallow-host", "Zed", "--venue", "ours").code == 0
    assert zed.send("/games", **plan).status_code == 403
    assert admin("allow-host", "Nobody", "--venue", "ours").code == 2


def test_the_operator_ends_any_game_and_its_thread_is_told(world, game, admin):
    world.site.edit(game.id, operating.end_game).result()
    game.settle()

    assert (game.view()["winner"], game.times_told("operator has ended")) == ("draw", 1)
    assert "over already" in admin("end-game", game.id).err
    unstarted = world.table(start=False, private=True)
    assert (
        admin("end-game", f"{world.url}{unstarted.path}/votes?day=1").out == "“A game” is over.\n"
    )
    assert unstarted.view(unstarted.host)["status"] == "over"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (CODE, True),
        (f"Hello\n{CODE.lower()}.\nThanks", True),
        (f"**{CODE}**", True),
        (f"[spoiler]{CODE}[/spoiler]", True),
        (f"```\n{CODE}\n```", True),
        (KEY, False),
        (f"what is {KEY}?", False),
        (f"what is `{CODE}`", False),
        (f"{CODE}?", False),
        (f'"{CODE}"', False),
        (f"Never say: {CODE}", False),
    ],
)
def test_a_code_counts_only_in_its_words_on_a_line_of_its_own(text, counts):
    html = render_forum_post(text, markdown=True)
    assert (codes.codes_in(html), codes.has_stray_code(html)) == ([KEY] * counts, not counts)


def test_a_seats_move_is_announced_and_its_first_taking_is_not(game):
    game.confirm("Ann")
    assert game.times_told("moved their seat") == 0
    game.confirm("Ann")
    assert game.times_told("Ann has moved their seat") == 1


def test_a_holder_adds_a_second_device_with_a_link_that_works_once(world, game):
    game.confirm("Ann")
    link = game.seats["Ann"].do(f"{game.path}/device")["link"].removeprefix(world.url)
    phone = Visitor(world)
    assert phone.get(link).status_code == 200
    assert phone.post(link).headers["location"] == game.path

    assert "Add a device" in phone.get(game.path).text
    assert seat_of(game, game.seats["Ann"]) == "Ann"
    assert Visitor(world).post(link).status_code == 404
    late = game.seats["Ann"].do(f"{game.path}/device")["link"].removeprefix(world.url)
    world.clock.now += 601
    assert Visitor(world).post(late).status_code == 404


@pytest.mark.parametrize(
    ("author", "listed", "same"),
    [
        ("ANN", "Ann", True),
        ("O'Brien", "O’Brien", True),
        ("Zoe\u0308", "Zoë", True),
        ("Ａｎｎ", "Ann", False),
        ("An\u200bn", "Ann", False),
        ("\u0410nn", "Ann", False),
        ("\u212ait", "Kit", False),
        ("Gu\u017f", "Gus", False),
        ("Ann\u00a0B", "Ann B", False),
    ],
)
def test_a_name_that_only_looks_like_a_listed_one_is_another(author, listed, same):
    assert forum_names.bears(author, listed) is same


def test_a_lookalike_takes_neither_seat_nor_vote(game, place):
    code, browser = game.code_for("Ann")
    place.say("Ａｎｎ", code)
    game.vote("Ａｎｎ", "Bob")
    game.vote("Ann", "Cy")
    game.poll()

    assert (seat_of(game, browser), game.votes) == (None, {"Ann": "Cy"})


def test_a_host_who_plays_under_their_forum_name_has_a_players_powers(world, place):
    game = VenueGame(world, place, "cb", players=["hope", *NAMES[:4]])
    game.start()

    assert game.host.send(f"{game.path}/modkill", player="Ann").status_code == 403
    assert game.host.send(f"{game.path}/advance").status_code == 403
    game.host.do(f"{game.path}/extend", seconds=60)


def test_a_host_cannot_shed_the_seat_that_their_account_holds(world, game, place):
    host = Visitor(world, "Hope")
    host.post(f"{game.path}/confirm", name="Ann")
    earlier, browser = game.code_for("Ann")
    place.say("Ann", re.search(r">(I give[^<]*)", host.get(f"{game.path}/seat").text)[1])
    place.say("Ann", earlier)
    game.poll()

    assert (seat_of(game, game.host), seat_of(game, browser)) == ("Ann", None)
    assert game.host.send(f"{game.path}/modkill", player="Bob").status_code == 403


def test_closed_registration_gives_no_code_to_someone_without_an_account(world, game):
    world.person("Ann")
    world.site.write(lambda tx: accounts.set_registration(tx, False)).result()

    assert world.stranger.send(f"{game.path}/confirm", name="Ann").status_code == 403
    assert Visitor(world, "Ann").post(f"{game.path}/confirm", name="Ann").status_code == 303


def test_the_host_removes_a_late_sign_up_who_then_stays_off(world, place):
    game = on_day_one(world, place)
    place.say("Max", "/in")
    game.poll()
    assert game.host.send(f"{game.path}/remove", player="Ann").status_code == 409
    game.host.do(f"{game.path}/remove", player="Max")
    place.say("Max", "/in")
    game.poll()

    assert game.view()["reserves"] == []
