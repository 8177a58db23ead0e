"""Opening a game with the form, editing it, and running it again."""

import re
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart import setups, web
from daystart.setups.files import write_setup
from daystart.store.plans import Plan
from daystart.web.pages import option_fields
from tests.support.site import Table
from tests.support.tables import DAY, HOUR, last_said, notices, refused
from tests.support.visitors import Visitor, as_a_browser_sends

TEMPLATES = Path(web.__file__).with_name("templates")
OWN = write_setup(setups.built_in("c9")).replace("C9", "Ours")
PLANS = [
    {"setup": "cb", "options": {"hammer": True, "strikes": 5}, "size": 9, "prod_seconds": 0},
    {"setup": "c9", "day_seconds": 600, "night_seconds": 180, "private": True, "pot": 7},
    {"setup": "own", "setup_file": OWN, "day_seconds": 36 * HOUR, "night_seconds": 12 * HOUR}
    | {"deadline_time": "19:30", "skip_weekends": True, "time_zone": "Asia/Tokyo"}
    | {"start_at": "2030-01-20T18:00:00", "start_when_full": True, "start_with_bots": True}
    | {"reserves_move_up": True, "seek_seconds": 97, "informed": True, "review_seconds": HOUR},
    {"setup": "c9", "day_seconds": 600, "night_seconds": 180, "skip_weekends": True}
    | {"seek_seconds": 300, "count_seconds": 60, "options": {"Mafia talk": "night, day"}},
    {"setup": "mountainous", "size": 9, "options": {"mafia": 3, "Hammer-From": 2}},
    {"roles": "5 Vanilla Townie\nCop\n2 Mafia Goon", "options": {"nightless": True}},
    {"setup": "c9", "opening": "[b]Welcome[/b]\n\nto <Harbour>.", "flavour": {"Day 1": "Gulls."}}
    | {"twilight_seconds": 600, "pregame_talk": True, "last_post": True, "spectator_chat": True}
    | {"post_cap": 50, "post_minimum": 2, "anonymous": True, "pause_seconds": 9 * DAY},
]


def opened(world, **plan):
    host = world.person("Hope")
    return Table(world, host, [], host.do("/games", **{"title": "A game"} | plan)["id"])


def settings(table):
    return table.host.get(f"{table.path}/settings")


def test_every_setting_is_in_the_form():
    names = set(Plan.model_fields)
    sections = "".join(path.read_text() for path in TEMPLATES.glob("new/*.html"))
    sections += (TEMPLATES / "new.html").read_text()
    lacking = {name for name in names if f'"{name.removesuffix("_seconds")}"' not in sections}
    assert lacking == {"options", "flavour"}  # flavour has a page of its own
    assert [name for name in option_fields.KINDS if f'"{name}"' not in sections] == []


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({"setup": "c9"}, ("20:00", 2 * DAY)),
        ({"setup": "cb"}, (None, 2 * DAY)),
        ({"setup": "c9", "pace": "live"}, (None, None)),
    ],
)
def test_the_form_starts_from_a_game_that_needs_no_host(world, choices, expected):
    host, hope = world.person("Hope"), Visitor(world, "Hope")
    form = as_a_browser_sends(hope.get("/new")) | {"title": "A game"} | choices
    plan = host.get(hope.post("/new", **form).headers["location"] + "/settings")
    assert (plan["deadline_time"], plan["seek_seconds"]) == expected
    assert plan["pause_seconds"] == 30 * DAY
    assert plan["start_when_full"] and plan["reserves_move_up"]


@pytest.mark.parametrize("plan", PLANS)
def test_the_edit_page_sent_back_as_it_came_changes_nothing(world, plan):
    table = opened(world, **plan)
    hope, page, before = Visitor(world, "Hope"), f"{table.path}/settings", table.posts(table.host)
    reply = hope.post(page, **as_a_browser_sends(hope.get(page)))
    assert reply.status_code == 303
    assert table.posts(table.host) == before
    respelled = dict.fromkeys(("options", "setup_file", "roles"))  # a change would be told
    assert settings(table) | respelled == settings(opened(world, **plan)) | respelled


@pytest.mark.parametrize("plan", PLANS)
def test_running_a_game_again_carries_every_setting_and_nothing_of_the_deal(world, plan):
    table = opened(world, **plan)
    table.host.do(f"{table.path}/abandon")
    hope = Visitor(world, "Hope")
    assert "Run it again" in hope.get(table.path).text
    pressed = [hope.post(f"{table.path}/again", key="k").headers["location"] for _ in range(2)]
    assert pressed[0] == pressed[1]
    assert table.host.get(f"{pressed[0]}/settings") == settings(table)
    assert table.host.get(pressed[0])["seed_hash"] != table.view(table.host)["seed_hash"]


def test_a_game_that_is_run_again_starts_on_the_same_weekday_and_hour(world):
    table = opened(world, setup="c9", start_at="2030-01-08T20:00", time_zone="Europe/Berlin")
    world.wait(85 * DAY)  # Tuesday 2 April, in summer time
    again = table.host.do(f"{table.path}/again")["id"]
    assert table.host.get(f"/games/{again}")["starts_at"] == "2030-04-09T18:00:00Z"


def test_an_edit_takes_effect_is_told_and_keeps_the_players_and_the_promised_seed(world):
    table = world.table(start=False)
    promise, ann = table.view()["seed_hash"], table.players[0]
    changes = {"setup": "c9", "pot": 5, "private": True, "start_at": "2030-01-08T09:00"}
    table.host.do(f"{table.path}/settings", title="A game", start_with_bots=True, **changes)
    told = "The host has changed the settings: setup, pot, seats, privacy, pace, start."
    assert last_said(table) == notices(ann)[-1] == told
    world.site.rooms.forget()
    world.wait(DAY)
    seen = table.view(ann)
    assert (seen["setup"], seen["pot"], seen["phase"]) == ("c9", 5, "Pregame")
    assert seen["seed_hash"] == promise and world.stranger.fetch(table.path).status_code == 404
    refused(table.host.send(f"{table.path}/settings", setup="cb", title="Late"), 409)


def test_an_edit_that_leaves_a_player_without_a_seat_is_refused(world):
    table = world.table(size=7, start=False)
    table.host.do(f"{table.path}/join")
    before, page = settings(table), f"{table.path}/settings"
    refused(table.host.send(page, setup="c9", title="Small"), 409, "8 players have joined")
    refused(table.host.send(page, **before | {"informed": True}), 403, "cannot also play")
    assert settings(table) == before


def test_only_the_host_who_wrote_a_plan_gets_it_back(world):
    table = opened(world, **PLANS[2])
    kim = world.person("Kim")
    table.host.do(f"{table.path}/cohost", name="Kim")
    browser, page, again = Visitor(world, "Kim"), f"{table.path}/settings", f"{table.path}/again"
    replies = [kim.fetch(page), kim.send(page, setup="cb", title="Mine"), kim.send(again)]
    replies += [browser.get(page), browser.post(page, title=""), browser.post(again)]
    assert [reply.status_code for reply in replies] == [403] * 6
    assert not any("Ours" in reply.text for reply in replies)


@pytest.mark.parametrize("typed", ["1,000", " 1 000 ", "1\u202f000", "1’000", "１０００"])
def test_a_number_may_be_typed_as_people_write_it(world, typed):
    host = Visitor(world, world.person("Hope").name)
    made = host.post("/new", title="A game", setup="c9", pot=typed, size=" ")
    assert world.stranger.get(made.headers["location"])["pot"] == 1000


@pytest.mark.parametrize("typed", ["lots", "1.5", "1,00", "-1", "9" * 5000, "1e999", "nan"])
def test_no_field_refuses_a_number_in_a_librarys_words(world, typed):
    host = Visitor(world, world.person("Hope").name)
    usual = as_a_browser_sends(host.get("/new")) | {"title": "A game", "pace": "own"}
    usual |= {"day": "48", "night": "24"}
    names = ["pot", "size", "post_cap", "post_minimum", "option.strikes", "start_at"]
    names += ["day", "seek", "prod"] * (typed != "1.5")
    for name in names:
        page = host.post("/new", **usual | {name: typed})
        assert page.status_code == 422, name
        said = LexborHTMLParser(page.text).css_first(".alert").text()
        assert not re.search("should|valid|integer|string|parse", said), said


class Filling:
    """A host at the form, with the script that draws it again after each change."""

    def __init__(self, world, path="/new"):
        self.host, self.path = world.person("Hope"), path
        self.browser = Visitor(world, "Hope")
        self.page = self.browser.get(path)

    def change(self, changes):
        return self.send(changes | {"look": "yes"})

    def send(self, changes=None):
        self.page = self.browser.post(self.path, **self.values | (changes or {}))
        return self

    @property
    def values(self):
        return as_a_browser_sends(self.page)

    def all(self, selector):
        return LexborHTMLParser(self.page.text).css(selector)

    def says(self, line):
        return " ".join(self.all(f"#says-{line}")[0].text().split())

    @property
    def offered(self):
        return {one.id.removeprefix("control-") for one in self.all("[id^=control-]:not([hidden])")}

    @property
    def marked(self):
        return [one.id.removeprefix("why-") for one in self.all(".why:not([hidden])")]

    def settings(self):
        assert self.page.status_code == 303, self.marked
        return self.host.get(self.page.headers["location"] + "/settings")


def test_the_summary_says_what_is_set_up_and_follows_each_change(world):
    form = Filling(world).change({"time_zone": "Europe/Paris"})
    assert "Days end at 16:00 and nights at 02:00, Paris time." in form.says("clock")
    assert "Votes are final." in form.says("votes")
    assert "you give up pausing" in form.says("host")
    form.change({"setup": "newd3", "private": "yes"})
    assert form.says("table") == "The table changed Private, 9 seats."
    assert form.says("start") == "The start Deals when the table is full."
    assert "48 hours and nights 24 hours. Both end at 20:00, Paris time." in form.says("clock")
    assert "Votes are final." not in form.says("votes")
    assert world.stranger.get("/games")["games"] == []


def test_a_control_shows_the_setups_own_value_until_the_host_changes_it(world):
    form = Filling(world)
    assert (form.values["option.deadline"], form.values["prod"]) == ("plurality", "48")
    form.change({"option.strikes": "5", "option.graveyard": ""})
    form.change({"setup": "mountainous", "pace": "live"})
    expected = {"option.deadline": "majority", "option.hammer": "yes", "prod": "0", "size": "13"}
    assert expected.items() | {("option.strikes", "5")} <= form.values.items()
    assert [form.change({"size": n}).values["option.mafia"] for n in ("7", "16")] == ["1", "3"]
    assert form.send().settings()["options"] == {"strikes": "5", "graveyard": "no"}


def test_only_what_applies_is_offered_and_a_choice_that_no_longer_fits_is_marked(world):
    form = Filling(world)
    assert {"size", "option.mafia", "option.tie", "option.saves"} <= form.offered
    assert not {"twilight", "option.loop_winner", "option.mason_talk", "review"} & form.offered
    form.change({"setup": "c9pp"})
    assert {"twilight", "option.loop_winner", "option.mason_talk"} <= form.offered
    assert not {"size", "option.mafia", "option.tie"} & form.offered
    form.change({"twilight": "1"}).change({"setup": "cb"})
    assert form.marked == ["twilight"] and "twilight" in form.offered


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"title": " "}, "title"),
        ({"pot": "lots"}, "pot"),
        ({"size": "9", "option.mafia": "6"}, "option.mafia"),
        ({"option.stalemate": "1"}, "option.stalemate"),
        ({"option.strikes": "many"}, "option.strikes"),
        ({"setup": "list", "roles": "Wizard of Oz"}, "roles"),
        ({"setup": "own"}, "setup_file"),
        ({"setup": "c9", "deadline_time": "late"}, "deadline_time"),
        ({"pace": "own", "day": "24", "night": "12", "deadline_time": "21:00"}, "deadline_time"),
        ({"pace": "own", "night": ""}, "night"),
        ({"start_at": "2020-01-01T10:00"}, "start_at"),
        ({"start_at": "2030-02-01T10:00", "time_zone": "Mars"}, "time_zone"),
        ({"pause": "99"}, "pause"),
        ({"post_cap": "2", "post_minimum": "3"}, "post_minimum"),
    ],
)
def test_a_refusal_marks_its_field_and_opens_its_line(world, changes, field):
    form = Filling(world).send(changes)
    assert (form.page.status_code, form.marked) == (422, [field])
    assert form.all("[aria-invalid][autofocus]")
    assert not form.all("details:not([open]) [aria-invalid]")


def test_a_fixed_time_needs_whole_days_and_is_not_filled_in_for_other_lengths(world):
    plan = {"setup": "c9", "day_seconds": DAY, "night_seconds": 12 * HOUR}
    refused(world.person("Hope").send("/games", title="A", deadline_time="20:00", **plan), 422)
    form = Filling(world).send({"setup": "c9", "pace": "own", "day": "24", "night": "12"})
    assert form.settings()["deadline_time"] is None


@pytest.mark.parametrize(
    "plan",
    [{"size": 9}, {"start_when_full": True}, {"start_at": "2030-02-01", "start_with_bots": True}],
)
def test_a_game_that_could_not_be_dealt_at_its_size_is_refused_at_once(world, plan):
    asked = {"setup": "cb", "title": "A game", "options": {"mafia": 6}} | plan
    refused(world.person("Hope").send("/games", **asked), 422, "With 9 seats")


def test_an_edit_that_would_deal_at_once_asks_first(world):
    table = world.table(size=6, start=False, start_when_full=True)
    form = Filling(world, f"{table.path}/settings").send({"size": "6"})
    assert "Save and deal now" in form.page.text and settings(table)["size"] is None
    assert form.send({"sure": "yes"}).settings()["size"] == 6
    world.wait(0)
    assert table.view()["status"] == "running"


def test_an_edit_keeps_what_the_form_lacks_even_if_it_has_changed_since(world):
    table = opened(world, setup="c9", opening="Old")
    form = Filling(world, f"{table.path}/settings")
    table.host.do(f"{table.path}/opening", text="New")
    assert form.send({"pot": "5"}).settings()["opening"] == "New"


def test_a_host_is_offered_the_link_to_share_and_a_player_is_not(world):
    form = Filling(world).send()
    path = form.page.headers["location"]
    link = LexborHTMLParser(form.browser.get(path).text).css_first("#invitation")
    assert link.attributes["value"] == world.url + path
    assert 'id="invitation"' not in Visitor(world).get(path).text


def test_the_controls_speak_in_the_setups_words_and_in_the_paces_unit(world):
    form = Filling(world).change({"size": "7"})
    assert "7 seats, 1 of them a Hacker." in form.says("table")
    labels = " ".join(one.text() for one in form.all(".summary label"))
    assert "Number of Hackers" in labels
    assert not re.search(r"\b(Mafia|Cop)\b", labels)
    assert form.values["review_unit"] == "hours"
    assert form.change({"pace": "live"}).values["review_unit"] == "minutes"


def test_the_sign_ups_lead_to_the_rules_of_this_very_game(world):
    table = opened(world, setup="cb", size=7, pot=1000, private=True, time_zone="Europe/Paris")
    host = Visitor(world, "Hope")
    page = LexborHTMLParser(host.get(table.path).text)
    about = " ".join(page.css_first("#about").text().split())
    assert "Paris time. The pot is 1,000 tokens. It is private." in about
    rules = host.get(page.css_first("#move a[href$='/rules']").attributes["href"]).text
    for said in ("The game has 7 players.", "a pot of 1,000 tokens", "as few as 5 players"):
        assert said in rules
