"""The pages as plain links and forms."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.receivers import code_in, new_mail, sending
from tests.support.site import PASSWORD
from tests.support.tables import C9, seated
from tests.support.visitors import Visitor, texts


def post_numbers(reply):
    return [int(number[1:]) for number in texts(reply, ".post .number")]


def test_a_form_without_this_visitors_token_is_refused_and_its_text_is_kept(world):
    table = seated(world, C9, at="Day 1")
    ann, stranger = Visitor(world, "Ann"), Visitor(world)
    before = table.posts()
    reply = ann.post(f"{table.path}/posts", text="My long case", csrf=stranger.csrf)
    assert reply.status_code == 403
    assert texts(reply, "textarea") == ["My long case"]
    assert table.posts() == before


def test_a_session_is_new_at_log_in_hidden_from_scripts_and_dead_after_log_out(world):
    world.person("Ann")
    ann = Visitor(world)
    as_stranger = ann.headers
    cookie = ann.post("/login", name="ann", password=PASSWORD).headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert ann.headers != as_stranger
    ann = Visitor(world, "Ann")
    assert ann.get("/account").status_code == 200
    ann.post("/logout")
    assert ann.get("/account").status_code == 401


@pytest.mark.parametrize(
    "place", ["//example.org", "https://example.org", "/\\example.org", "/\t/x"]
)
def test_logging_in_never_leads_to_another_site(world, place):
    world.person("Ann")
    reply = Visitor(world).post("/login", name="Ann", password=PASSWORD, next=place)
    assert reply.headers["location"] == "/"


def test_a_resent_form_acts_once_but_an_edited_one_is_new(world):
    table = seated(world, C9, at="Day 1")
    ann = Visitor(world, "Ann")
    for text in ("Hello", "Hello", "Hello again"):
        assert ann.post(f"{table.path}/posts", text=text, key="abc").status_code == 303
    assert [post["text"] for post in table.posts(author="Ann")] == ["Hello", "Hello again"]


def test_a_refused_post_comes_back_with_its_draft(world):
    table = seated(world, C9, at="Day 1")
    reply = Visitor(world, "Ann").post(f"{table.path}/posts", text="</textarea> [v]Zebedee[/v]")
    assert "was not sent" in texts(reply, ".alert")[0]
    assert texts(reply, "#compose textarea") == ["</textarea> [v]Zebedee[/v]"]


def test_pages_permalinks_and_the_first_unread_post(world):
    table = seated(world, C9, at="Day 1")
    last = [table.post(table.players[1], f"Thought {n}") for n in range(110)][-1]
    ann = Visitor(world, "Ann")

    def first_unread(page):
        """As a reader without the script says that they have read a page."""
        button = LexborHTMLParser(ann.get(table.path, page=page).text).css_first(
            "form.unscripted button"
        )
        reply = ann.post(f"{table.path}/bookmarks", number=button.attributes["value"], onward="yes")
        return ann.get(reply.headers["location"]).headers["location"]

    assert post_numbers(ann.get(table.path, page=1)) == list(range(1, 51))
    assert post_numbers(ann.get(table.path)) == list(range(last - 49, last + 1))
    assert table.players[0].get(f"{table.path}/bookmarks") == {"read_up_to": {}}
    assert first_unread(1) == f"{table.path}?page=2#p51"
    assert post_numbers(ann.get(table.path, page=2))[0] == 51
    assert first_unread(2) == f"{table.path}?page=3#p101"
    assert post_numbers(ann.get(table.path, page=99)) == list(range(101, last + 1))
    assert first_unread(3) == f"{table.path}#compose"
    assert ann.get(f"{table.path}/posts/100").headers["location"].endswith("?page=2#p100")


def test_a_reader_who_is_far_behind_can_mark_all_as_read(world):
    table = seated(world, C9, at="Day 1")
    for number in range(60):
        table.post(table.players[1], f"Thought {number}")
    ann = Visitor(world, "Ann")
    button = LexborHTMLParser(ann.get(table.path).text).css_first(".unread button")
    ann.post(f"{table.path}/bookmarks", number=button.attributes["value"])
    assert texts(ann.get(table.path), ".unread :is(a, button):not([hidden])") == ["Newest ↓"]


def test_the_live_panels_log_a_stranger_in_to_the_game_itself(world):
    table = seated(world, C9, at="Day 1")
    panels = LexborHTMLParser(Visitor(world).get(f"{table.path}/panels").text)
    assert panels.css_first(".me a").attributes["href"] == f"/login?next={table.path}"


def test_the_chart_and_the_count_follow_the_votes(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, cy = table.players[:3]
    table.move(ann, "vote", cy)
    second = table.post(bob, "[v]Cy[/v]")
    table.move(ann, "vote", "(nobody)")
    reply = Visitor(world).get(f"{table.path}/votes", post=second)
    assert texts(reply, ".wagons .tally") == ["2 needs 2 more"]
    assert texts(reply, "figcaption span") == ["Cy 1, peak 2", "No Elimination 1"]


def test_claims_are_tested_in_private_against_the_roll(world):
    table = world.table("c9pp", 1, bots=True)
    path, before = f"{table.path}/possible", table.posts()
    assert "fit together" in Visitor(world).get(path, claim=["Cop"] * 3).text
    assert "Someone is lying" in Visitor(world).get(path, claim=["Cop"] * 4).text
    assert table.posts() == before


def test_the_new_game_form_sets_pace_options_and_privacy(world):
    hope = world.person("Hope")
    fields = {"title": "Ours", "setup": "c9", "private": "yes", "option.deadline": "plurality"}
    fields |= {"pace": "own", "day": "1.5", "day_unit": "days", "night": "9", "night_unit": "hours"}
    host = Visitor(world, "Hope")
    path = host.post("/new", **fields).headers["location"]
    rules = host.get(f"{path}/rules").text
    assert "Days last 36 hours, and nights 9 hours." in rules
    assert "most votes" in rules
    invitation = re.search(r'value="http://[^/]+(/games/[^"]+)"', host.get(path).text)[1]
    world.person("Ann")
    ann = Visitor(world, "Ann")
    assert ann.get(path).status_code == ann.get(f"{invitation}x").status_code == 404
    assert "Join the game" in ann.get(invitation).text
    ann.post(f"{path}/join", invitation=invitation.rpartition("/")[2])
    assert [player["name"] for player in hope.get(path)["players"]] == ["Ann"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"setup": "own", "setup_file": "[deal]\nfil = 1"}, "deal.fil"),
        ({"setup": "own"}, "Paste your setup file"),
        ({"setup": "cb", "size": "4"}, "5 to 50"),
        ({"setup": "cb", "pot": "lots"}, "pot"),
        ({"setup": "cb", "pace": "own", "day": "nan", "day_unit": "days"}, "must be a number"),
    ],
)
def test_a_bad_new_game_form_names_the_cause_and_keeps_the_title(world, fields, cause):
    world.person("Hope")
    reply = Visitor(world, "Hope").post("/new", title="Ours", **fields)
    assert reply.status_code == 422
    assert cause in texts(reply, ".alert")[0]
    assert 'value="Ours"' in reply.text


def test_mailed_links_confirm_reset_and_unsubscribe(database_url):
    with sending(database_url) as world:
        world.person("Ann")
        Visitor(world, "Ann").post("/account/email", address="ann@example.org", password=PASSWORD)
        elsewhere = Visitor(world)
        elsewhere.post(f"/account/confirm/{code_in(*new_mail(world), '/account/confirm')}")
        world.table("cb", 5)
        way_out = f"/unsubscribe/{code_in(*new_mail(world), '/unsubscribe')}"
        elsewhere.get(way_out)
        assert world.person("Ann").get("/account")["email_notices"]
        world.client.post(way_out, data={"List-Unsubscribe": "One-Click"})
        assert not world.person("Ann").get("/account")["email_notices"]

        elsewhere.post("/forgot", name="Ann")
        link = f"/reset/{code_in(*new_mail(world), '/reset')}"
        assert elsewhere.post(link, password="a new password").status_code == 303
        assert "Ann" in texts(elsewhere.get("/account"), "h2")
        assert Visitor(world).post(link, password="another password").status_code == 404


def test_the_api_reference_lists_every_route(world):
    spec = world.client.get("/openapi.json").json()
    routes = {f"{verb.upper()} {path}" for path, verbs in spec["paths"].items() for verb in verbs}
    assert set(texts(world.client.get("/docs"), "h3 code")) == routes
