"""What the lobby and a game's first screen put before a player."""

from tests.support.tables import C9, seated
from tests.support.visitors import Visitor, texts

# Ann is the Cop, and Eve has no power.


def test_the_lobby_and_the_title_show_unread_posts_a_vote_and_an_order(world):
    table = seated(world, C9)
    ann, eve = Visitor(world, "Ann"), Visitor(world, "Eve")
    assert texts(ann.get("/"), ".awaits a") == ["Confirm your role", "2 unread"]
    table.advance()
    assert texts(ann.get("/"), ".awaits a") == ["Vote", "3 unread"]
    assert texts(ann.get("/"), "title") == ["(1) Forum Mafia · Daystart"]
    assert texts(ann.get(table.path), "title") == ["(3) Vote · Day 1 · A game · Daystart"]
    table.move(table.players[0], "vote", "Gus")
    ann.post(f"{table.path}/bookmarks", number=4)
    assert texts(ann.get("/"), ".awaits a") == []

    table.advance()
    assert texts(ann.get("/"), ".awaits .primary") == ["Give an order"]
    assert texts(eve.get("/"), ".awaits .primary") == []
    table.move(table.players[0], "investigate", "Cy")
    assert texts(ann.get("/"), ".awaits .primary") == []


def test_a_replacement_sees_their_role_first_until_they_have_posted(world):
    table = seated(world, C9, at="Day 1")
    world.person("Zed").do(f"{table.path}/reserve")
    table.host.do(f"{table.path}/replace", player="Ann", reserve="Zed")
    zed = Visitor(world, "Zed")
    assert texts(zed.get("/"), ".awaits .primary") == ["Read your role"]
    assert texts(zed.get(table.path), ".pane.shown h2")[0] == "You are a Cop"
    table.post(world.person("Zed"), "Hello")
    assert texts(zed.get(table.path), ".pane.shown .post")
    assert not texts(zed.get(table.path), ".dealt")
