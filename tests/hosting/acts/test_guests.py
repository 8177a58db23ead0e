import re

import pytest

from tests.support.site import PASSWORD, Person, Table
from tests.support.streams import listening
from tests.support.visitors import Visitor


@pytest.fixture
def practice(world):
    made = world.stranger.do("/practice", setup="cb")
    guest = Person(world.client, token=made["token"])
    return Table(world, guest, [guest], made["id"])


@pytest.mark.parametrize("path", ["/accounts", "/login"])
def test_a_guest_who_registers_or_logs_in_plays_on_under_their_name(world, practice, path):
    guest = practice.host
    if path == "/login":
        world.person("Zed")
    role = practice.view(guest)["you"]["role"]
    guest.do(f"{practice.path}/notes", text="Mine")
    zed = Person(world.client, token=guest.do(path, name="Zed", password=PASSWORD)["token"])
    view = practice.view(zed)
    names = [player["name"] for player in view["players"]]
    assert (view["you"]["name"], view["you"]["role"]) == ("Zed", role)
    assert "Zed" in names and not any(name.startswith("Guest") for name in names)
    assert zed.get(f"{practice.path}/notes")["text"] == "Mine"
    assert "is now called Zed" in practice.posts(zed)[-1]["text"]
    practice.move(zed, "ready")


def test_a_practice_game_waits_for_a_player_who_looks_away(world, practice):
    guest = practice.host
    for _ in range(10):
        world.wait(3600)
    assert (practice.view(guest)["phase"], practice.view(guest)["paused"]) == ("Pregame", True)
    practice.move(guest, "ready")
    world.wait(200)
    assert practice.view(guest)["phase"] == "Night 1"


def test_a_game_that_waits_for_its_player_still_offers_their_moves(world):
    guest = Visitor(world)
    path = guest.post("/play", setup="cb").headers["location"]
    guest._read_form()
    for phase, button in (("Pregame", "Confirm my role"), ("Night 1", "Ready for the dawn")):
        world.wait(3600)
        page = guest.get(path).text
        assert f'data-phase="{phase}"' in page
        assert "The game waits for your move." in page
        assert button in page
        assert "Paused" not in page
        assert guest.post(f"{path}/moves", verb="ready").status_code == 303
        world.wait(200)


def test_an_open_page_hears_that_the_clock_has_stopped_for_its_player(world, practice):
    with listening(practice, practice.host) as stream:
        world.wait(3600)
        waiting = stream.until("game", "'paused': True")[-1].data
        assert waiting["deadline"] is None


def test_the_lobby_tells_a_game_that_waits_from_one_that_is_paused(world):
    guest = Visitor(world)
    path = guest.post("/play", setup="cb").headers["location"]
    guest._read_form()
    world.wait(3600)
    assert "<small>waits for you</small>" in guest.get("/").text
    guest.post(f"{path}/resume")
    world.wait(1)
    guest.post(f"{path}/pause")
    assert "<small>paused</small>" in guest.get("/").text


@pytest.mark.parametrize("path", ["/accounts", "/login"])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_guests_new_name_finds_their_posts_and_their_link_leads_to_it(
    world, practice, path, is_over
):
    guest = practice.host
    if path == "/login":
        world.person("Zed")
    while practice.view(guest)["phase"] != "Day 1":
        practice.advance()
    if guest.send(f"{practice.path}/posts", text="Hello").is_error or is_over:
        guest.do(f"{practice.path}/abandon")
        practice.post(guest, "Hello")
    guest.do(path, name="Zed", password=PASSWORD)
    assert "Hello" in [post["text"] for post in practice.posts(author="zed")]
    browser = Visitor(world, "Zed")
    [link] = set(re.findall(r'href="(/games/\w+/players/[^"]+)"', browser.get(practice.path).text))
    assert browser.get(link).headers["location"] == "/players/Zed"
