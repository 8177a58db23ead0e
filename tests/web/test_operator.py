"""The operator's page, as plain forms."""

import json
import re
import stat
import sys
from typing import get_args

import pytest

from daystart.accounts import operators
from daystart.hosting.at_venue import connecting
from daystart.store.backups import restore
from daystart.venues.identify import identify
from daystart.venues.settings import Kind
from daystart.web.pages.operator import KINDS
from tests.support.site import NAMES, PASSWORD, serving
from tests.support.venue_games import VenueGame
from tests.support.venues import stand_in
from tests.support.venues.base import BOT
from tests.support.visitors import Visitor


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'site.db'}"


@pytest.fixture
def olga(world):
    path = operators.first_link(world.site)
    assert Visitor(world).post(path, name="Olga", password=PASSWORD).status_code == 303
    return Visitor(world, "Olga")


@pytest.fixture
def place(world):
    with stand_in("discourse", world.clock) as place:
        yield place


def connect(operator, place, **changes):
    form = {"name": "ours", "kind": place.kind, "address": place.address, "thread": place.thread}
    form |= {"user": BOT, "secret": place.secret, "poll_seconds": "1"}
    return operator.post("/operator/venue", **form | changes)


def link_in(reply):
    return re.search(r'id="link">http://[^/]*([^<]*)', reply.text)[1]


def test_the_first_link_makes_one_operator_and_then_no_link_works(world):
    first, second = operators.first_link(world.site), operators.first_link(world.site)
    world.person("Ann")
    browser = Visitor(world)
    assert browser.get(first).status_code == 200
    assert browser.post(first, name="Ann", password=PASSWORD).status_code == 409
    assert browser.post(first, name="Olga", password=PASSWORD).headers["location"] == "/operator"

    assert browser.get("/operator").status_code == 200
    assert operators.first_link(world.site) is None
    for link in (first, second):
        assert Visitor(world).post(link, name="Zed", password=PASSWORD).status_code == 404


def test_a_command_prints_a_link_for_an_account_that_exists(world, daystart, database_url):
    world.clock.now = 0  # the command goes by the real clock
    world.person("Ann")
    printed = daystart(
        "admin", "operator-link", "--database", database_url, "--public-url", world.url
    )
    ann = Visitor(world, "Ann")
    assert ann.post(printed.out.strip(), do="appoint").status_code == 303
    assert 'href="/operator"' in ann.get("/account").text

    assert daystart("admin", "remove-operator", "ann", "--database", database_url).code == 0
    assert ann.get("/operator").status_code == 403


def test_a_link_runs_out_after_a_day(world):
    link = operators.first_link(world.site)
    world.clock.now += operators.LINK_SECONDS
    assert Visitor(world).post(link, name="Olga", password=PASSWORD).status_code == 404


@pytest.mark.parametrize("kind", ["phpbb", "mybb", "xenforo", "discourse"])
def test_a_threads_address_tells_the_software_and_the_forum_then_connects(world, olga, kind):
    with stand_in(kind, world.clock) as place:
        world.site.venues.sleep = world.wait
        page = olga.post("/operator/identify", thread=place.thread).text

        assert f"That is {KINDS[kind]}" in page and f'value="{kind}" selected' in page
        assert f'name="address" value="{place.address}"' in page
        assert "ours is connected" in connect(olga, place).text


def test_a_discord_link_is_known_without_a_call(world):
    found = identify("discord.com/channels/12/34", world.clock)
    assert (found.kind, found.address) == ("discord", "https://discord.com/channels/12/")


def test_every_kind_of_venue_is_offered_with_its_steps(olga, place):
    page = olga.post("/operator/identify", thread=place.address).text

    assert "cannot tell which software" in page
    for kind in get_args(Kind):
        assert f'<option value="{kind}"' in page and f'data-for="{kind}"' in page


def test_nobody_but_the_operator_makes_the_server_call_an_address(world, olga, place):
    world.person("Ann")
    for visitor, status in ((Visitor(world), 401), (Visitor(world, "Ann"), 403)):
        assert visitor.post("/operator/identify", thread=place.thread).status_code == status
        assert connect(visitor, place).status_code == status
    assert olga.post("/operator/identify", thread=place.thread, csrf="forged").status_code == 403
    assert place.requests == []


def test_a_failed_check_saves_nothing_and_repeats_no_secret(world, olga, place):
    reply = connect(olga, place, secret="a-wrong-one")

    assert (reply.status_code, "Failed" in reply.text, "a-wrong-one" in reply.text) == (
        422,
        True,
        False,
    )
    assert not connecting.secrets_path(world.site).exists()
    assert world.stranger.get("/venues")["venues"] == []


def test_the_secret_is_in_a_private_file_and_nowhere_else(world, olga, place, tmp_path):
    pages = [connect(olga, place), olga.get("/operator"), olga.get("/operator/venue", name="ours")]
    backup = olga.post("/operator/backup", password=PASSWORD)
    file = connecting.secrets_path(world.site)

    assert json.loads(file.read_text())["ours"]["secret"] == place.secret
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    elsewhere = [one.content for one in (*pages, backup)]
    elsewhere += [one.read_bytes() for one in tmp_path.glob("site.db*")]
    assert [reply.status_code for reply in (*pages, backup)] == [200] * 4
    assert place.secret.encode() not in b"".join(elsewhere)


def test_a_connected_forum_is_there_after_a_restart(world, olga, place, database_url):
    connect(olga, place)
    with serving(database_url, world.clock) as again:
        connecting.reconnect(again.site)
        assert "Failed" not in Visitor(again, "Olga").post("/operator/check", venue="ours").text


def test_the_operator_hosts_at_once_and_allows_others(world, olga, place):
    connect(olga, place)
    ann = world.person("Ann")
    plan = {"setup": "cb", "title": "Ours", "venue": "ours", "thread": place.thread}
    assert ann.send("/games", **plan).status_code == 403
    own = olga.post("/new", **plan).headers["location"]
    assert olga.post("/operator/end", game=own).status_code == 303

    assert olga.post("/operator/allow-host", account="ann", venue="ours").status_code == 303
    assert ann.send("/games", **plan).status_code == 200


def test_a_games_trouble_shows_and_a_new_secret_mends_it(world, olga, place):
    connect(olga, place)
    game = VenueGame(world, place, "cb", players=NAMES[:5])
    place.refuse_login()
    game.poll()
    assert "1 of 1 game in trouble" in (page := olga.get("/operator").text)
    assert "The thread cannot be read" in page
    assert olga.post("/operator/disconnect", venue="ours").status_code == 409

    assert connect(olga, place, changing="yes").status_code == 200
    game.poll()
    assert "no trouble" in olga.get("/operator").text


def test_a_saved_secret_is_kept_but_never_sent_to_another_address(world, olga, place):
    connect(olga, place)
    assert connect(olga, place).status_code == 409
    assert connect(olga, place, changing="yes", secret="").status_code == 200
    with stand_in("discourse", world.clock) as other:
        assert connect(olga, other, changing="yes", secret="").status_code == 422
        assert other.requests == []


def test_disconnecting_forgets_the_secret_and_the_hosts(world, olga, place):
    connect(olga, place)
    world.person("Ann")
    olga.post("/operator/allow-host", account="Ann", venue="ours")
    assert olga.post("/operator/disconnect", venue="ours").status_code == 303

    assert place.secret not in connecting.secrets_path(world.site).read_text()
    assert "Only you, so far" in connect(olga, place).text


def test_the_page_does_what_the_admin_commands_do(world, olga):
    ann = world.person("Ann")
    olga.post("/operator/suspend", account="Ann")
    assert ann.fetch("/account").status_code == 401
    assert olga.post("/operator/suspend", account="OLGA").status_code == 409
    olga.post("/operator/unsuspend", account="Ann")
    olga.post("/operator/registration", open="no")
    assert world.stranger.send("/accounts", name="Bob", password=PASSWORD).status_code == 403

    assert olga.post("/operator/reset-password", account="Ann", password="no").status_code == 403
    reset = link_in(olga.post("/operator/reset-password", account="Ann", password=PASSWORD))
    assert Visitor(world).post(reset, password="battery staple").status_code == 303
    welcome, pat = link_in(olga.post("/operator/link", password=PASSWORD)), Visitor(world)
    assert pat.post(welcome, name="Pat", password=PASSWORD).status_code == 303
    olga.post("/operator/remove-operator", account="Pat")
    assert pat.get("/operator").status_code == 403


def test_a_downloaded_backup_restores_and_needs_the_password(world, olga, tmp_path):
    world.table()
    assert olga.post("/operator/backup", password="a wrong one").status_code == 403
    (file := tmp_path / "copy.db").write_bytes(
        olga.post("/operator/backup", password=PASSWORD).content
    )

    assert restore(file, f"sqlite:///{tmp_path / 'new.db'}").games == 1
