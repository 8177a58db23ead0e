import re

from tests.support.venue_games import allowed_host, on_day_one
from tests.support.visitors import Visitor


def test_a_host_opens_a_game_at_a_venue_with_the_form_and_can_edit_it(world, place):
    world.site.venues.add(place.open())
    allowed_host(world)
    host = Visitor(world, "Hope")
    form = {"setup": "cb", "title": "Ours", "venue": "ours", "thread": place.thread}
    assert place.address in host.get("/new").text

    path = host.post("/new", **form, players="1. Ann\r\n2. Bob\r\n").headers["location"]
    assert place.thread in host.get(f"{path}/settings").text
    assert host.post(f"{path}/settings", **form, vote_words="Hang").status_code == 303
    assert host.post(f"{path}/settings", **form | {"thread": f"{place.thread}1"}).status_code == 409
    assert [player["name"] for player in world.stranger.get(path)["players"]] == ["Ann", "Bob"]


def test_a_browser_without_an_account_takes_a_seat(world, game, place):
    browser = Visitor(world)
    assert "Take your seat" in browser.get(game.path).text
    assert 'value="Ann"' in browser.get(f"{game.path}/seat").text
    browser.post(f"{game.path}/confirm", name="Ann")
    place.say("Ann", re.search(r">(I give my seat[^<]*)", browser.get(f"{game.path}/seat").text)[1])
    game.poll()

    assert browser.get(f"{game.path}/seat").headers["location"] == game.path
    assert "Vote to eliminate" in browser.get(game.path).text


def test_the_host_sees_what_to_paste_what_did_not_count_and_what_is_in_doubt(world, open_place):
    place = open_place("watch")
    game = on_day_one(world, place)
    place.say("<i>Zed</i>", "Hello")
    post = game.vote("Ann", "<script>whoever</script>")
    game.poll()
    place.down = True
    game.poll()
    host = Visitor(world, "Hope")

    page, panel = host.get(f"{game.path}/thread").text, host.get(game.path).text
    assert all(words in page for words in ("Daystart ref", "&lt;i&gt;Zed", "cannot be read"))
    assert "is in doubt" in panel and "<script>whoever" not in page + panel
    assert host.post(f"{game.path}/answer", post=post).status_code == 303
    assert game.questions() == []


def test_a_host_who_pastes_is_not_told_that_nothing_needs_them(world, open_place):
    game = on_day_one(world, open_place("watch"))
    game.host.do(f"{game.path}/extend", seconds=60)
    page = Visitor(world, "Hope").get(game.path).text

    assert ("Your part is the pasting" in page, "Nothing needs you" in page) == (True, False)
