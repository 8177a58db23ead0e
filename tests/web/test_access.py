from contextlib import nullcontext

from fastapi.routing import iter_route_contexts

from daystart.web.app import create_app
from tests.support.routes import ACCESS, API, VIEWERS, Stage, everything_stored, rehearsing
from tests.support.visitors import Visitor

# These build on their own first write (a guest, the key for pushes), so it cannot be undone alone.
TWO_WRITES = (f"POST {API}/practice", "POST /play", "POST /push/key")
# The link is the proof, and a mail program sends no form.
WITHOUT_A_FORM = ("POST /account/confirm/{token}", "POST /unsubscribe/{code}")


def test_every_route_is_in_the_access_table(world):
    routes = {
        f"{method} {route.path}"
        for route in iter_route_contexts(create_app(world.site).routes)
        for method in (route.methods or {"GET"}) - {"HEAD"}
    }
    assert routes == set(ACCESS)


def test_each_viewer_gets_what_the_table_says_and_a_refusal_changes_nothing(world):
    stage = Stage(world)
    asked = [
        (route, who, status)
        for route, access in ACCESS.items()
        for who, status in zip(VIEWERS, access.statuses, strict=True)
    ]
    wrong, before = [], everything_stored(world)
    for route, who, status in asked:
        if status >= 400:
            reply = stage.request(route, who)
            if reply.status_code != status:
                wrong.append((route, who, reply.status_code))
            elif API in route:
                assert list(reply.json()) == ["detail"] and reply.json()["detail"].endswith(".")
    # A page that is sent back is still read.
    assert everything_stored(world) | {"bookmarks": []} == before | {"bookmarks": []}

    for route, who, status in asked:
        if status == 200:
            with nullcontext() if route in TWO_WRITES else rehearsing(world):
                reply = stage.request(route, who)
            if reply.status_code not in (200, 303):
                wrong.append((route, who, reply.status_code))
            assert "default-src 'none'" in reply.headers["content-security-policy"]
            assert reply.headers["cache-control"] == "no-store" or route == "GET /static"
    assert wrong == []


def test_no_route_gives_a_private_channel_to_anyone_but_its_readers(world):
    stage = Stage(world)
    reads = [r for r in ACCESS if r.startswith("GET") and "{id}" in r]
    reads = [r for r in reads if not r.endswith(("/events", "/live"))]
    for channel, reader in (("mafia", "living"), ("graveyard", "dead")):
        told = {
            who
            for route in reads
            for who in VIEWERS
            if f"a {channel} secret" in stage.request(route, who, {"channel": channel}).text
        }
        assert told == {reader}


def test_to_an_outsider_every_route_of_a_private_game_is_that_of_no_game(world):
    stage = Stage(world, private=True)
    stage.people["outsider"] = world.person("Out")
    stage.visitors["outsider"] = Visitor(world, "Out")
    for route in ACCESS:
        if "{id}" in route:
            reply = stage.request(route, "outsider")
            assert reply.status_code == 404 and "no such game" in reply.text, route


def test_every_form_needs_its_token_and_the_api_takes_no_cookie(world):
    stage = Stage(world)
    for route in ACCESS:
        if route.startswith("POST") and API not in route and route not in WITHOUT_A_FORM:
            reply = stage.request(route, "host", {"csrf": stage.visitors["living"].csrf})
            assert reply.status_code == 403 and "out of date" in reply.text, route
    assert stage.visitors["host"].get(f"{API}/account").status_code == 401
