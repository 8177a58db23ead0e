import json
from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.setups import built_in, write_setup
from daystart.sheets import read_sheet
from tests.support.games import sheet_text
from tests.support.site import client_for, serving

TABLE = "Hal: Hacker, Mo: Mod, Nora: Norton, Chris Ash: User, Chris Birch: User, Una: User"
NIGHT = sheet_text(TABLE, "Pregame\n", setup="cb")
DAY = sheet_text(TABLE, "Night 1\nHal hacks Una\nMo passes\nNora passes\n", setup="cb")


class Host:
    """Sends the page's fields back, as a browser does."""

    def __init__(self, client):
        self.client = client
        self._take(client.get("/desk"))

    def _take(self, reply):
        self.reply, self.page = reply, LexborHTMLParser(reply.text)
        self.fields = {
            node.attrs["name"]: node.attrs.get("value") or ""
            for node in self.page.css("input[type=hidden], input[type=text]")
        } | {node.attrs["name"]: node.text() for node in self.page.css("textarea[name]")}
        return self

    def send(self, path="/desk", files=None, **fields):
        return self._take(self.client.post(path, data=self.fields | fields, files=files))

    def open(self, sheet):
        return self.send("/desk/open", sheet=sheet)

    def count(self, *votes, first=1, **fields):
        posts = (
            {"number": number, "author": author, "bbcode": f"[b]Vote: {target}[/b]"}
            for number, (author, target) in enumerate(votes, first)
        )
        return self.send(do="count", pasted="\n".join(map(json.dumps, posts)), **fields)

    @property
    def sheet(self):
        return self.fields["sheet"]

    @property
    def error(self):
        alert = self.page.css_first("[role=alert]")
        assert self.reply.status_code < 500
        assert (self.reply.status_code >= 400) == bool(alert)
        return alert and alert.text()

    def text(self, name):
        return self.page.css_first(f"#{name}").text()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('desk')}/site.db") as world:
        yield world


@pytest.fixture
def host(site):
    with client_for(site.url) as client:
        yield Host(client)


def test_sending_the_deal_form_twice_gives_one_deal_and_a_new_form_another(host):
    form = host.fields | {"setup": "cb", "players": "A\nB\nC\nD\nE", "options": "tie = first"}
    first = host.send("/desk/deal", **form).sheet
    assert host.send("/desk/deal", **form).sheet == first
    assert read_sheet(first).game.options.tie == "first"
    assert Host(host.client).fields["seed"] != form["seed"]


def test_a_refused_deal_keeps_the_list(host):
    host.send("/desk/deal", setup="cb", players="A\nB\nb\nD\nE")
    assert host.error == 'The list of players, line 3: "b" is already listed on line 2.'
    assert host.fields["players"] == "A\nB\nb\nD\nE"


def test_a_setup_file_is_dealt_and_travels_inside_the_sheet(host):
    own = write_setup(replace(built_in("cb"), name="mine", title="Mine")).encode()
    host.send("/desk/deal", {"setup_file": ("mine.toml", own)}, players="A\nB\nC\nD\nE")
    assert read_sheet(host.sheet).game.setup.title == "Mine"


def test_no_path_on_the_server_is_opened(host, tmp_path):
    path = tmp_path / "real.toml"
    path.write_text(write_setup(built_in("cb")))
    assert "no setup" in host.send("/desk/deal", setup=str(path), players="A\nB\nC\nD\nE").error
    assert "no setup" in host.open(NIGHT.replace("Setup: cb", f"Setup: {path}")).error


def test_an_address_is_not_fetched(host, site):
    assert "never fetches" in host.open(DAY).send(do="count", pasted=f"{site.url}/healthz").error


def test_nothing_is_stored(host, site):
    with site.site.database.read() as connection:
        before = list(connection.connection.driver_connection.iterdump())
        host.open(DAY).count(("Mo", "Hal")).send(do="end day")
    assert read_sheet(host.sheet).game.winner == "Users"
    with site.site.database.read() as connection:
        assert list(connection.connection.driver_connection.iterdump()) == before
    assert host.reply.headers["cache-control"] == "no-store"


def test_a_broken_sheet_is_shown_with_its_line_and_can_still_be_downloaded(host):
    broken = DAY.replace("hacks Una", "hacks Uno")
    assert host.open(broken).error.startswith('The sheet, line 11: There is no player "Uno"')
    assert host.sheet == broken
    reply = host.client.post("/desk/sheet", data=host.fields)
    assert (reply.text, reply.headers["content-disposition"][:10]) == (broken, "attachment")


def test_orders_are_saved_without_a_dawn_until_the_night_is_ended(host):
    host.open(NIGHT).send(do="orders", **{"answer-0": "Hal hacks Una"})
    assert host.sheet.endswith("Night 1 (open)\nHal hacks Una\n")
    assert "fried" not in host.text("message-1")
    assert "[b]Una[/b] was fried" in host.send(do="end").text("message-1")


def test_a_step_meant_for_another_phase_changes_nothing(host):
    host.open(NIGHT).send(do="end", sheet=DAY)
    assert "no longer at Night 1" in host.error
    assert host.sheet == DAY


def test_pages_add_up_and_an_unclear_vote_holds_the_day_open(host):
    host.open(DAY).count(("Mo", "Chris")).count(("Nora", "Hal"), first=2)
    assert "could be Chris Ash or Chris Birch" in host.text("count")
    assert "Nora (#2)" in host.text("count")
    assert "settle" in host.send(do="end day").error
    assert host.sheet == DAY


def test_a_settled_vote_is_remembered_as_a_nickname_unless_the_host_declines(host):
    host.open(DAY).count(("Mo", "Chris")).send(do="settle:1:4", **{"remember-1": "yes"})
    assert "Chris Birch | Chris: User" in host.sheet
    assert "[b]Chris Birch[/b] (1): Mo (#1)" in host.text("count")

    host.send(do="undo").send(do="settle:1:other", **{"other-1": "3"})
    assert host.sheet == DAY
    assert "[b]Chris Ash[/b] (1): Mo (#1)" in host.text("count")
    assert "could be" in host.send(do="unsettle:1").text("count")
    assert "could be" not in host.send(do="settle:1:void").text("count")


def test_another_account_of_a_player_can_be_recognised(host):
    host.open(DAY).count(("xX_mo_Xx", "Hal")).send(do="recognise:1", **{"seat-1": "Mo"})
    assert "Mo (#1)" in host.text("count")


def test_a_later_day_needs_its_first_post_and_starts_without_the_old_pages(host):
    host.open(DAY).count(("Mo", "no ban")).send(do="end day").send(do="end")
    assert (host.fields["phase"], host.fields["packed"]) == ("Day 2", "")
    assert "first post of Day 2" in host.count(("Mo", "Nora"), ("Nora", "Hal"), first=8).error
    assert "Not voting (4): Hal, Mo," in host.send(do="count", from_post="9").text("count")


def test_undoing_the_end_of_a_day_brings_its_count_back(host):
    host.open(DAY).count(("Mo", "Nora"), ("Nora", "Hal"), from_post="2")
    count = host.text("count")
    assert host.send(do="end day").send(do="undo").text("count") == count


def test_a_replacement_and_a_modkill_go_on_the_sheet(host):
    host.open(DAY).send(do="replace", player="Mo", newcomer="Zed: the 2nd")
    assert "You are the Mod" in host.text("message-2")
    game = read_sheet(host.send(do="modkill", player="Hal").sheet).game
    assert (game.names[1], game.winner) == ("Zed: the 2nd", "Users")


def test_names_stay_text(host):
    name = "</textarea><script>x</script>"
    host.send("/desk/deal", setup="cb", players=f"{name}\nB\nC\nD\nE", title=name)
    assert not host.page.css("body script")
    assert read_sheet(host.sheet).game.names[0] == name


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"do": "count", "pasted": "<html><p>A recipe</p></html>"}, "The pasted page"),
        ({"do": "count", "from_post": "soon"}, "whole number"),
        ({"do": "count", "packed": "junk"}, "damaged"),
        ({"do": "settle:1:99"}, "living player"),
        ({"do": "settle:1:5"}, "living player"),
        ({"do": "settle:7:0"}, "no unclear vote"),
        ({"do": "settle:1:other"}, "Choose whom"),
        ({"do": "modkill", "player": ""}, "Choose a player"),
        ({"do": "replace", "player": "Mo", "newcomer": "hal"}, "already"),
        ({"do": "end", "answer-0": "Hal hacks Mo"}, "changed"),
        ({"do": "end"}, "by its votes"),
    ],
)
def test_a_bad_step_names_its_cause_and_leaves_the_sheet(host, fields, cause):
    assert cause in host.open(DAY).count(("Mo", "Chris")).send(**fields).error
    assert host.sheet == DAY


@pytest.mark.parametrize("rulings", ["1=77", "1=-9", "2=0 1=x", "1=" + "9" * 5000], ids=len)
def test_altered_rulings_cannot_break_the_page(host, rulings):
    host.open(DAY).count(("Mo", "Chris")).send(do="count", rulings=rulings)
    assert host.reply.status_code in (200, 422)
    assert host.sheet == DAY


def test_a_sheet_past_the_limit_is_refused(host):
    assert "200,000" in host.open(DAY + "#" * 200_000).error
    assert "200,000" in host.send("/desk/open", {"sheet_file": ("a.txt", b"#" * 200_001)}).error


def test_a_host_who_is_told_to_slow_down_keeps_the_sheet(tmp_path):
    with serving(f"sqlite:///{tmp_path}/site.db", rate_limit=True) as world:
        host = Host(world.client).open(DAY)
        for _ in range(60):
            host.send(do="look")
        assert (host.reply.status_code, host.sheet) == (429, DAY)
