import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from argon2 import PasswordHasher

from daystart.accounts import people
from daystart.markup.rendering import MAX_POST_LENGTH
from daystart.markup.tags import MAX_NESTING
from daystart.service import limits
from daystart.web.guard import DESK_BYTES
from tests.support.site import PASSWORD, serving
from tests.support.streams import listening
from tests.support.tables import C9, refused, seated, try_post


@pytest.fixture
def strict(database_url, monkeypatch):
    monkeypatch.setattr(people, "_HASHER", PasswordHasher(1, 8, 1))
    with serving(database_url, rate_limit=True) as world:
        yield world


def test_each_size_is_allowed_at_its_limit_and_refused_just_past_it(world):
    table = seated(world, C9, at="Day 1")
    ann, host, path = table.players[0], table.host, table.path

    def game(**plan):
        return host.send("/games", **{"setup": "cb", "title": "A game"} | plan)

    def account(name="Zed", password=PASSWORD):
        return world.stranger.send("/accounts", name=name, password=password)

    ours = 'name = "ours"\ntitle = "Ours"\n[deal]\nmin_players = 5\nmax_players = 5\n'
    ours += 'fill = "Vanilla Townie"\nalways = ["Mafia Goon"]\n#'
    for limit, send in [
        (MAX_POST_LENGTH, lambda n: try_post(table, ann, "\N{OWL}" * n)),
        (MAX_NESTING, lambda n: try_post(table, ann, "[quote]" * n + "x" + "[/quote]" * n)),
        (limits.NAME_LENGTH, lambda n: account("z" * n)),
        (limits.PASSWORD_LENGTH[1], lambda n: account(password="z" * n)),
        (limits.TITLE_LENGTH, lambda n: game(title="z" * n)),
        (limits.ANNOUNCEMENT_LENGTH, lambda n: host.send(f"{path}/announce", text="z" * n)),
        (limits.NOTES_LENGTH, lambda n: ann.send(f"{path}/notes", text="z" * n)),
        (limits.SEARCH_LENGTH, lambda n: ann.fetch(f"{path}/posts", search="z" * n)),
        (limits.AUTHORS, lambda n: ann.fetch(f"{path}/posts", author=["Bob"] * n)),
        (limits.SETUP_FILE_LENGTH, lambda n: game(setup_file=ours.ljust(n))),
        (limits.KEY_LENGTH, lambda n: try_post(table, ann, headers={"Idempotency-Key": "z" * n})),
        (50, lambda n: game(size=n)),
        (limits.POT, lambda n: game(pot=n)),
        (limits.PHASE_SECONDS, lambda n: game(day_seconds=n)),
        (limits.ABSENCE_DAYS, lambda n: ann.send(f"{path}/absence", days=n)),
    ]:
        refused(send(limit + 1), 422)
        assert send(limit).status_code == 200, limit
    refused(account("Yan", "z" * (limits.PASSWORD_LENGTH[0] - 1)), 422, "at least")


def test_claims_reserves_and_spectators_are_counted(world, monkeypatch):
    monkeypatch.setattr(limits, "CLAIMS", 1)
    monkeypatch.setattr(limits, "ONLOOKERS", 1)
    table = seated(world, C9, at="Day 1")
    for act, first, second in (("watch", "Wes", "Xi"), ("reserve", "Yan", "Zed")):
        world.person(first).do(f"{table.path}/{act}")
        refused(world.person(second).send(f"{table.path}/{act}"), 422, "limit")
    for _ in ("Day 1", "Day 2"):
        table.players[0].do(f"{table.path}/claims", role="Cop")
        refused(table.players[0].send(f"{table.path}/claims", role="Cop"), 422, "at most")
        table.advance(2)


@pytest.mark.parametrize(
    ("path", "limit"), [("/api/v1/accounts", limits.REQUEST_BYTES), ("/desk/open", DESK_BYTES)]
)
def test_a_body_that_states_too_great_a_length_is_refused_before_it_is_sent(world, path, limit):
    head = f"POST {path} HTTP/1.1\r\nHost: site\r\nContent-Length: {limit + 1}\r\n"
    head += "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
    with socket.create_connection(("127.0.0.1", urlsplit(world.url).port), 30) as line:
        line.sendall(head.encode())
        assert line.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_that_states_no_length_is_cut_off_at_the_limit(world):
    chunks = iter([b" " * limits.REQUEST_BYTES, b"{}"])
    refused(world.client.post("/api/v1/accounts", content=chunks), 413, "at most")


def test_each_rate_allows_its_burst_then_says_how_long_to_wait(strict, monkeypatch):
    table = strict.table(size=1, start=False)
    ann, stranger, names = table.players[0], strict.stranger, map(str, range(1000))
    for name, send in [
        ("GAMES", lambda: ann.send("/games", setup="c9", title="A game")),
        ("MOVES", lambda: ann.send(f"{table.path}/notes", text="")),
        ("SEARCHES", lambda: stranger.fetch(f"{table.path}/posts", search="a")),
        ("SIGN_UPS", lambda: stranger.send("/accounts", name=next(names), password=PASSWORD)),
        ("LOG_INS", lambda: stranger.send("/login", name="Ann", password=PASSWORD)),
    ]:
        with monkeypatch.context() as smaller:
            smaller.setattr(limits, name, limits.Rate("tries", 2, 20))
            assert [send().status_code for _ in range(3)] == [200, 200, 429], name
            assert send().headers["Retry-After"] == "20"
            strict.wait(20)
            assert [send().status_code for _ in range(3)] == [200, 200, 429]
            strict.wait(20)

    for _ in range(limits.POSTS.times):
        table.post(ann, "Again")
    refused(try_post(table, ann), 429, "Too many posts")
    table.post(table.host, "Each has an allowance of their own")
    guesses = [stranger.send("/login", name="Ann", password="wrong") for _ in range(11)]
    assert [guess.status_code for guess in guesses] == [401] * limits.GUESSES.times + [429]


def test_open_streams_are_limited_for_a_viewer_and_for_the_server(strict, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_PER_VIEWER", 2)
    monkeypatch.setattr(limits, "STREAMS", 3)
    table = strict.table(size=1, start=False)
    with ExitStack() as streams:
        for viewer, count in ((table.players[0], 2), (table.host, 1)):
            for _ in range(count):
                streams.enter_context(listening(table, viewer))
            refused(viewer.fetch(f"{table.path}/events"), 429, "live connections")


def test_a_name_that_looks_like_another_or_hides_a_character_is_refused(world):
    def register(name):
        return world.stranger.send("/accounts", name=name, password=PASSWORD)

    for name in ("Ann Lee", "Zoë", "Kim", "O'Hara"):
        world.person(name)
    alike = ["ANN LEE", " Ann  Lee ", "Ａｎｎ Ｌｅｅ", "𝐀𝐧𝐧 Lee", "\u0410nn Lee", "\u0391nn Lee"]
    alike += ["Zoe\u0308", "Zo\u0451", "\u212aim", "K\u0130M", "O’Hara"]
    for name in alike:
        refused(register(name), 409, "looks like it")
    hiding = ["Ann\u200bLee", "Ann\u00a0Lee", "Ki\u00adm", "\u202eKim", "Kim\u3164", "Kim\ufe0f"]
    for name in [*hiding, "Ki\nm", "", "...", "Nobody", "no ban", "Daystart", "D\u0430ystart"]:
        refused(register(name), 422)
    for name in ("Anne Lee", "Zoe", "Ким", "李明", "محمد", "\N{OWL} Al"):
        assert register(name).status_code == 200, name
