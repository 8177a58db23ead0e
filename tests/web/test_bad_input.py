import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from requests import Session

from daystart.web.actions import ACTIONS
from tests.support.routes import ACCESS, API, VIEWERS, Stage, rehearsing
from tests.support.tables import C9, refused, seated, try_post

ODD_TEXT = ["a\0b", "\ud800", ""]
ODD_NUMBERS = [10**30, -(2**63) - 1, float("nan")]
STREAMS = ("/events", "/live")
PAGE_FIELDS = {
    "GET /games": ["before"],
    "GET /games/{id}": ["page", "quote", "channel"],
    "GET /games/{id}/search": ["author", "after"],
    "GET /games/{id}/votes": ["post", "day"],
    "GET /games/{id}/possible": ["claim"],
    "POST /games/{id}/notes": ["notes"],
    "POST /new": ["size", "pot", "time_zone", "option.strikes", "prod", "key"],
}


def fields_of(route, spec):
    method, path = route.split()
    places = re.findall(r"{[^}]+}", path)
    operation = spec["paths"].get(path, {}).get(method.lower(), {})
    named = [one["name"] for one in operation.get("parameters", ()) if one["in"] == "query"]
    if shape := re.search(r"schemas/([\w-]+)", str(operation.get("requestBody"))):
        named += spec["components"]["schemas"][shape[1]]["properties"]
    return dict.fromkeys([*places, *named, *ACCESS[route].fields, *PAGE_FIELDS.get(route, ())])


@pytest.mark.both_databases
def test_nul_lone_surrogates_huge_numbers_and_nan_break_no_route(world):
    stage, spec = Stage(world), world.client.get("/openapi.json").json()
    broken = []
    with rehearsing(world):
        for route, access in ACCESS.items():
            if route.endswith(STREAMS) or (API not in route and route.split("/")[-1] in ACTIONS):
                continue  # an action's form and its JSON share their code
            # By someone who gets furthest.
            who = VIEWERS[access.statuses.index(200, 1)] if 200 in access.statuses else "host"
            for field in fields_of(route, spec):
                for value in ODD_TEXT[:1] if field == "{id}" else ODD_TEXT + ODD_NUMBERS:
                    reply = stage.request(route, who, {field: value})
                    if reply.status_code >= 500:
                        broken.append((route, field, value))
                    elif reply.status_code >= 400 and API in route:
                        assert isinstance(reply.json()["detail"], str)
    assert broken == []


@pytest.mark.both_databases
def test_odd_text_inside_a_setup_or_an_option_is_refused(world):
    host = world.person("Hope")
    for plan in (
        {"setup": "cb", "options": {"loop_winner": "\0"}},
        {"setup": "cb", "options": {"\0": 10**30}},
        {"setup": "cb", "options": {"strikes": 10**400}},
        {"setup_file": 'name = "x"\ntitle = "a\\u0000"'},
        {"setup_file": "a = " + "[" * 20_000},
        {"setup_file": "a = " + "9" * 20_000},
    ):
        refused(host.send("/games", title="A game", **plan), 422)


def test_a_body_that_makes_no_sense_is_refused_in_plain_words(world):
    for body, words in [
        (b"", "JSON object"),
        (b"{", "not valid JSON"),
        (b"[1]", "JSON object"),
        (b'{"name": "Ann"}', '"password" is missing'),
        (b'{"name": 1, "password": "12345678"}', '"name"'),
        (b'{"name": "Ann", "password": "12345678", "pasword": ""}', 'no field "pasword"'),
        (b'{"name": "\xff"}', "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b'{"name": ' + b"9" * 10_000 + b"}", "not valid JSON"),
    ]:
        refused(world.client.post(f"{API}/accounts", content=body), 422, words)


def test_an_acts_body_is_read_as_that_of_any_other_route(world):
    table = world.table(size=1, start=False)

    def reply(path, body, kind, token=table.players[0].headers["Authorization"]):
        headers = {"Authorization": token} | ({"Content-Type": kind} if kind else {})
        sent = world.client.post(f"{API}{table.path}/{path}", content=body, headers=headers)
        return sent.status_code, sent.json().get("detail")

    bodies = [b"", b"null", b"{", b"[1]", b"{}", b'{"text": 1}', b'{"text": "Hi", "txet": ""}']
    bodies += [b'{"text": "\xff"}', b"[" * 100_000, b'{"text": "Hi"}']
    for kind in (None, "application/json", "Application/LD+JSON; charset=utf-8", "text/plain"):
        for body in bodies:
            assert reply("posts", body, kind) == reply("preview", body, kind), (body[:30], kind)
    assert reply("posts", b"{}", None, "Bearer nobody") == (401, "This token is not valid.")
    assert reply("leave", b"", None) == (200, None)


def test_schemathesis_finds_no_server_error(world):
    stage = Stage(world)
    schema = schemathesis.openapi.from_dict(world.client.get("/openapi.json").json())
    operations = [one.ok() for one in schema.get_all_operations()]
    statuses = set()
    with Session() as session, rehearsing(world):
        session.trust_env = False
        for operation in operations:
            if operation.path.endswith(STREAMS):
                continue
            who = "host" if "Hosting" in operation.tags else "living"
            places = {"path_parameters": {"id": stage.table.id}} if "{id}" in operation.path else {}

            @settings(max_examples=6, phases=[Phase.generate], suppress_health_check=HealthCheck)
            @given(operation.as_strategy(**places))
            def answers(case):
                reply = case.call(world.url, session, stage.people[who].headers)  # noqa: B023
                assert reply.status_code < 500, case.as_curl_command()
                statuses.add(reply.status_code)

            answers()
    assert {200, 404, 409, 422} <= statuses


def test_a_failure_of_ours_is_answered_and_logged_without_its_message(world, monkeypatch, caplog):
    table = seated(world, C9, at="Day 1")

    def fail(edit, account, channel, text, *more):
        raise KeyError(text)

    monkeypatch.setattr("daystart.hosting.acts.posting.post", fail)
    reply = try_post(table, table.players[0], "a private word")
    assert "private word" not in refused(reply, 500) + caplog.text
    assert "KeyError" in caplog.text and "content-security-policy" in reply.headers


def test_a_resent_request_acts_once_and_its_key_serves_no_other(world):
    table = seated(world, C9, at="Day 1")
    ann, bob = table.players[:2]
    key = {"Idempotency-Key": "one"}
    refused(try_post(table, ann, "", headers=key), 422, "empty")
    first, again = (try_post(table, ann, headers=key).json() for _ in range(2))
    assert first == again and len(table.posts(author="Ann")) == 1
    refused(try_post(table, ann, "Other words", headers=key), 422, "another request")
    assert try_post(table, bob, headers=key).json()["number"] == first["number"] + 1
