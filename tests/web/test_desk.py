import json
from dataclasses import replace

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.setups import built_in, write_setup
from daystart.sheets.reader import read_sheet
from tests.support import forum_pages
from tests.support.games import sheet_text
from tests.support.site import client_for, serving

TABLE = "Hal: Hacker, Mo: Mod, Nora: Norton, Chris Ash: User, Chris Birch: User, Una: User"
NIGHT = sheet_text(TABLE, "Pregame\n", setup="cb")
DAY = sheet_text(TABLE, "Night 1\nHal hacks Una\nMo passes\nNora passes\n", setup="cb")
C9_TABLE = "Ann: Cop, Bob: Doctor, Cy: Vanilla Townie, Dee: Vanilla Townie, Eve: Vanilla Townie"
C9_DAY = sheet_text(f"{C9_TABLE}, Gus: Mafia Goon", "Pregame\n")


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
        posts = [(author, f"[b]Vote: {target}[/b]") for author, target in votes]
        return self.paste(*posts, first=first, **fields)

    def paste(self, *posts, first=1, **fields):
        rows = (
            {"number": number, "author": author, "bbcode": text}
            for number, (author, text) in enumerate(posts, first)
        )
        return self.send(do="count", pasted="\n".join(map(json.dumps, rows)), **fields)

    def download(self, **fields):
        return self.client.post("/desk/sheet", data=self.fields | fields).text

    def elsewhere(self):
        """The downloaded sheet, opened with nothing else."""
        return Host(self.client).open(self.download())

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


def test_the_seats_are_shown_before_the_deal_and_again_if_the_list_changes(host):
    host.send("/desk/deal", do="seats", setup="cb", players="1. A\n2. B | Bee\n3. C\n4. D\n5. E")
    assert "5 seats in CB Mafia" in host.text("seats")
    host.send("/desk/deal", do="deal", setup="cb", players="A\nB\nC\nD\nE\nF")
    assert "6 seats" in host.text("seats")
    assert len(read_sheet(host.send("/desk/deal", do="deal", setup="cb").sheet).game.seats) == 6


def test_a_refused_deal_keeps_its_setup_file(host):
    own = write_setup(replace(built_in("cb"), name="mine", title="Mine")).encode()
    assert host.send(
        "/desk/deal", {"setup_file": ("mine.toml", own)}, setup="cb", players="A"
    ).error
    setup = host.page.css_first("[name=setup][checked]").attrs["value"]
    host.send("/desk/deal", setup=setup, players="A\nB\nC\nD\nE")
    assert read_sheet(host.sheet).game.setup.title == "Mine"


def test_a_setup_is_brought_from_the_lab_with_its_house_rules(host):
    own = write_setup(replace(built_in("cb"), name="mine", title="Mine"))
    host.send("/desk/setup", text=own, first="day").send("/desk/deal", players="A\nB\nC\nD\nE")
    setup = read_sheet(host.sheet).game.setup
    assert (setup.title, setup.options.first) == ("Mine", "day")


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
    assert host.fields["phase"] == "Day 1"


def test_settling_a_name_that_fits_two_players_settles_one_post_and_can_be_taken_back(host):
    host.open(DAY).count(("Mo", "Chris"), ("Nora", "Chris"))
    host.send(do="settle:1:4", **{"remember-1": "yes"})
    assert "[b]Chris Birch[/b] (1): Mo (#1)" in host.text("count")
    assert 'Nora (#2): "Chris" could be' in host.text("count")

    assert 'Mo (#1): "Chris" could be' in host.send(do="unsettle:1").text("count")
    host.send(do="settle:1:other", **{"other-1": "3"}).send(do="settle:2:void")
    assert "[b]Chris Ash[/b] (1): Mo (#1)" in host.text("count")
    assert "could be" not in host.text("count")


def test_a_name_that_fits_nobody_can_become_a_nickname_and_be_taken_back(host):
    host.open(DAY).count(("Mo", "Zuzu"), ("Nora", "Zuzu"))
    host.send(do="settle:1:other", **{"other-1": "0", "remember-1": "yes"})
    assert "[b]Hal[/b] (2)" in host.text("count")
    assert "[b]Hal[/b]" not in host.send(do="unname:0:Zuzu").text("count")


def test_the_download_holds_orders_that_were_only_picked(host):
    sheet = host.open(NIGHT).download(**{"answer-0": "Hal hacks Una"})
    assert sheet.endswith("Night 1 (open)\nHal hacks Una\n")


def test_a_download_that_could_not_hold_what_was_picked_says_so(host):
    assert "themselves" in host.open(DAY).send("/desk/sheet", **{"vote-1": "1"}).error


def test_a_picked_order_outlasts_any_other_button(host):
    host.open(NIGHT).send(do="modkill", player="Chris Ash", **{"answer-0": "Hal hacks Una"})
    assert "Hal hacks Una\nHost: modkills Chris Ash" in host.sheet


def test_an_order_edited_on_the_sheet_is_not_undone_by_its_untouched_menu(host):
    host.open(NIGHT).send(do="orders", **{"answer-0": "Hal hacks Una"})
    edited = host.sheet.replace("hacks Una", "hacks Mo")
    assert host.send(do="read", sheet=edited, **{"answer-0": "Hal hacks Una"}).sheet == edited


def test_a_count_with_its_rulings_and_questions_goes_on_in_another_browser(host):
    host.open(DAY).count(("Hal", "Mo"), ("Mo", "Chris"), ("Nora", "Chris"), from_post="2")
    count = host.send(do="settle:2:4").text("count")
    other = host.elsewhere()
    assert other.text("count") == count

    other.send(do="settle:3:4").count(("Chris Ash", "Hal"), first=4)
    assert "[b]Chris Birch[/b] (2): Mo (#2), Nora (#3)" in other.text("count")
    assert read_sheet(other.send(do="end day").sheet).game.days[0].choice == 4


def test_a_downloaded_sheet_counts_the_same_on_the_command_line(host, tmp_path, daystart):
    posts = [("Hal", "Vote: Mo"), ("Mo", "[b]Hang: Hal[/b]"), ("Nora", "[b]Vote: Chris[/b]")]
    host.open(DAY).paste(*posts, from_post="2", vote_words="Hang", format="text")
    host.send(do="settle:3:4").send(do="votes", **{"vote-3": "0"})
    rows = ({"number": n, "author": a, "bbcode": text} for n, (a, text) in enumerate(posts, 1))
    (tmp_path / "thread.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "sheet.txt").write_text(host.download())
    run = daystart("count", tmp_path / "thread.jsonl", "--sheet", tmp_path / "sheet.txt")
    assert run.out.strip() == host.text("count")
    assert "Hal (2): Mo (#2), Chris Ash" in run.out


def test_a_day_can_be_entered_with_no_thread_and_a_final_vote_can_be_overruled(host):
    host.open(DAY).send(do="votes", **{"vote-1": "2", "vote-2": "0", "vote-3": "2"})
    host.send(do="votes", **{"vote-1": "0", "vote-3": "void"})
    assert "[b]Hal[/b] (2): Nora, Mo" in host.text("count")
    assert "post 0" not in host.text("count")
    assert read_sheet(host.elsewhere().send(do="end day").sheet).game.winner == "Users"


def test_a_vote_from_the_thread_can_be_overruled_and_the_ruling_taken_back(host):
    host.open(DAY).count(("Mo", "Nora")).send(do="votes", **{"vote-1": "0"})
    assert "[b]Hal[/b] (1): Mo" in host.text("count")
    assert read_sheet(host.elsewhere().send(do="end day").sheet).game.winner == "Users"
    assert "[b]Nora[/b] (1): Mo" in host.elsewhere().send(do="take back:1").text("count")


def test_a_hammer_waits_for_the_host_who_can_void_it(host):
    votes = ("Ann", "Gus"), ("Bob", "Gus"), ("Cy", "Gus"), ("Dee", "Gus"), ("Eve", "Ann")
    assert "The hammer: Dee" in host.open(C9_DAY).count(*votes).elsewhere().text("count")
    host.send(do="votes", **{"vote-3": "void"})
    assert "[b]Gus[/b] (3)" in host.text("count")
    assert "[b]Ann[/b] (1): Eve" in host.text("count")


def test_a_modkill_without_a_post_is_asked_about_where_its_place_matters(host):
    host.open(C9_DAY).send(do="modkill", player="Eve")
    host.count(("Ann", "Gus"), ("Bob", "Gus"), ("Cy", "Gus"), ("Cy", "Ann"))
    assert "At which post was Eve modkilled?" in host.send(do="end day").error
    place = host.page.css_first("[name^='place step']").attrs["name"]
    host.send(do=place.replace("-", ":"), **{place: "5"}).send(do="end day")
    game = read_sheet(host.sheet).game
    assert (game.phase.name, len(game.living)) == ("Night 1", 5)


def test_the_hosts_own_vote_words_are_tried_on_pages_given_earlier_and_kept(host):
    host.open(DAY).paste(("Mo", "[b]Hänge: Hal[/b]"), ("Nora", "Vote: Hal"))
    assert "[b]Hal[/b] (" not in host.text("count")
    assert "[b]Hal[/b] (2)" in host.send(vote_words="Hänge", plain_votes="yes").text("count")
    assert "Vote words: Hänge\nPlain votes: yes" in host.download()
    assert "both" in host.send(unvote_words="hänge").error


def test_what_is_not_counted_is_shown_and_can_be_counted(host):
    host.open(DAY).paste(("Mo", "Vote: Hal"))
    assert "Mo wrote" in host.page.css_first(".question").text()
    assert "[b]Hal[/b] (1)" in host.send(do="settle:1:other", **{"other-1": "0"}).text("count")


def test_the_format_follows_the_forum_unless_the_host_has_chosen(host):
    files = {"pages": ("p.html", forum_pages.page("nodebb", [("Mo", "<b>Vote: Hal</b>")]))}
    assert "**Hal** (1)" in host.open(DAY).send(files=files, do="count").text("count")
    host.send(format="bbcode").send(files=files, do="count")
    assert "[b]Hal[/b] (1)" in host.text("count")


def test_a_doubt_about_earlier_pages_stands_until_a_page_settles_it(host):
    def give(number, author="Mo"):
        pager = f'<div class="pagination">Page <strong>{number}</strong> of 4</div>'
        posts = [(author, "x"), ("Nora", "y")]
        page = forum_pages.page("xenforo2", posts, first=2 * number - 1, pager=pager)
        return host.send(files={"pages": ("p.html", page)}, do="count").page.body.text()

    host.open(DAY)
    assert "cannot be read" in give(2, "Zo\ufffd")
    shown = give(3)
    assert "Posts 1 to 2 are missing" in shown and "Page 4 is missing" in shown
    assert "Pages 3 to 4" not in shown
    shown = give(1)
    assert "Page 4 is missing" in shown and "Posts 1 to 2" not in shown
    shown = give(4)
    assert "missing" not in shown and "cannot be read" in shown


def test_the_days_first_post_can_be_picked_from_the_list(host):
    host.open(DAY).count(("Mo", "Nora"), ("Nora", "Hal"))
    assert "#2 Nora" in host.text("posts")
    assert "Mo (#1)" not in host.send(do="first:2").text("count")


def test_every_earlier_message_stays_reachable(host):
    host.open(DAY.replace("Mo passes", "Mo checks Hal")).send(do="modkill", player="Chris Ash")
    assert "reads as Hacker" in host.text("news")
    assert "You are the Norton" in host.text("earlier")


def test_a_warning_speaks_of_the_desks_buttons(host):
    warning = host.open(NIGHT).send(do="end").page.css_first("#news .alert").text()
    assert "press Undo" in warning
    assert "passes" not in warning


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
    host.open(DAY).send(do="replace", leaver="Mo", newcomer="Zed: the 2nd")
    assert "You are the Mod" in host.text("message-2")
    game = read_sheet(host.send(do="modkill", player="Hal").sheet).game
    assert (game.names[1], game.winner) == ("Zed: the 2nd", "Users")


def test_a_modkill_past_the_last_post_read_hammers_nobody_until_those_posts_are_read(host):
    host.open(C9_DAY).count(("Ann", "Gus"), ("Bob", "Gus"), ("Cy", "Gus"))
    host.send(do="modkill", player="Eve", at_post="6")
    assert "4 to 5" in host.elsewhere().text("unread")
    assert "eliminated" not in host.text("count")
    assert "not been read" in host.send(do="end day").error
    host.count(("Cy", "Ann"), ("Dee", "Ann"), first=4).send(do="end day")
    game = read_sheet(host.sheet).game
    assert (game.days[0].choice, len(game.living)) == (None, 5)


def test_a_hammer_after_a_missing_page_is_no_verdict_until_the_host_goes_on_without_it(host):
    host.open(C9_DAY).count(("Ann", "Gus"), ("Bob", "Gus"))
    host.count(("Cy", "Gus"), ("Dee", "Gus"), first=30)
    assert "hammer" not in host.text("count") and "3 to 29" in host.text("unread")
    assert "not been read" in host.elsewhere().send(do="end day").error
    assert "The hammer: Dee" in host.send(do="skip unread").text("count")
    assert read_sheet(host.send(do="end day").sheet).game.winner == "Town"


def second_page(last):
    pager = f'<div class="pagination">Page <strong>2</strong> of {last}</div>'
    page = forum_pages.page("xenforo2", [("Mo", "<b>Vote: Hal</b>")] * 2, first=21, pager=pager)
    return {"pages": ("p.html", page)}


def test_posts_from_before_the_day_are_not_missed(host):
    assert "1 to 20" in host.open(DAY).send(files=second_page(2), do="count").text("unread")
    shown = host.send(do="count", from_post="21").text("desk")
    assert "missing" not in shown and "not been read" not in shown


def test_a_thread_that_goes_on_is_unread_until_the_host_says_where_the_day_ended(host):
    host.open(DAY).send(files=second_page(3), do="count", from_post="21")
    assert "23 onwards" in host.send(do="end day").error
    assert host.send(do="skip unread").fields["to_post"] == "22"
    assert not host.send(do="end day").error


MAFIA_NIGHT = sheet_text(f"{C9_TABLE}, Gus: Mafia Goon, Hal: Mafia Goon", "Day 1\nNight 1 (open)\n")
TWO_KILLS = {
    "answer-0": "Ann investigates Gus",
    "answer-5": "Gus kills Cy",
    "answer-6": "Hal kills Dee",
}


@pytest.mark.parametrize(("newest", "dead"), [("5", "Cy"), ("6", "Dee")])
def test_of_two_kills_picked_together_the_desk_asks_which_is_newer(host, newest, dead):
    assert "Gus and Hal" in host.open(MAFIA_NIGHT).send(do="end", **TWO_KILLS).error
    picked = {menu.attrs["name"]: menu.css_first("[selected]") for menu in host.page.css("select")}
    assert {name: picked[name].attrs["value"] for name in TWO_KILLS} == TWO_KILLS
    game = read_sheet(host.send(do="end", newest=newest, **TWO_KILLS).sheet).game
    assert [game.names[death.seat] for death in game.deaths] == [dead]


@pytest.mark.parametrize(("killed", "asked"), [("Cy", "Gus or Hal"), ("Gus", "Hal")])
def test_an_order_that_a_modkill_emptied_is_told_of_until_a_new_one_comes(host, killed, asked):
    host.open(MAFIA_NIGHT).send(do="modkill", player=killed, **{"answer-5": "Gus kills Cy"})
    note = f"Gus's order to kill is void, since {killed} is dead. Ask {asked} for a new one."
    assert note in host.text("desk")
    assert "is void" not in host.send(do="orders", **{"answer-6": "Hal kills Dee"}).text("desk")


@pytest.mark.parametrize(("sheet", "step"), [(DAY, "end day"), (NIGHT, "end")])
def test_a_phase_does_not_end_past_a_picked_modkill(host, sheet, step):
    assert "A modkill is filled in" in host.open(sheet).send(do=step, player="Mo").error
    assert host.sheet == sheet
    assert host.page.css_first("#last-resorts[open] [name=player] [selected]").text() == "Mo"


def test_a_day_does_not_end_past_chosen_files_whose_count_the_host_has_not_seen(host):
    host.open(DAY).send(files=second_page(2), do="end day", from_post="21")
    assert "Check their count" in host.error
    assert (host.fields["phase"], "Mo (#21)" in host.text("count")) == ("Day 1", True)


def test_a_role_list_reaches_the_desk_as_it_was_last_typed(host):
    shown = host.client.post("/role-list", data=host.fields | {"roles": "4 VT\nMafia Goon"})
    form = LexborHTMLParser(shown.text).css("#role-list input[type=hidden]")
    hidden = {node.attrs["name"]: node.attrs["value"] for node in form}
    host.send("/desk/setup", **hidden, roles="6 VT\nMafia Goon")
    assert host.fields["setup_text"] == "6 VT\nMafia Goon"


def test_the_desk_leads_with_the_next_step_and_keeps_the_ticks_of_its_checklist(host):
    assert "orders of Hal, Mo and Nora" in host.open(NIGHT).text("next")
    assert "Hal Hacker Mo Mod" in " ".join(host.text("roles").split())
    tick = host.page.css_first("#earlier [name=sent]").attrs["value"]
    host.send(do="end", sent=tick)
    assert [box.attrs["value"] for box in host.page.css("[name=sent][checked]")] == [tick]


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
        ({"do": "replace", "leaver": "Mo", "newcomer": "hal"}, "already"),
        ({"do": "end", "answer-0": "Hal hacks Mo"}, "changed"),
        ({"do": "votes", "vote-1": "1"}, "themselves"),
        ({"do": "votes", "vote-5": "1"}, "living"),
        ({"do": "count", "from_post": "9", "to_post": "3"}, "comes before"),
        ({"do": "modkill", "player": "Mo", "at_post": "9" * 12}, "nine digits"),
        ({"do": "end"}, "by its votes"),
    ],
)
def test_a_bad_step_names_its_cause_and_leaves_the_sheet(host, fields, cause):
    sheet = host.open(DAY).count(("Mo", "Chris")).sheet
    assert cause in host.send(**fields).error
    assert host.sheet == sheet


def test_a_sheet_past_the_limit_is_refused(host):
    assert "200,000" in host.open(DAY + "#" * 200_000).error
    assert "200,000" in host.send("/desk/open", {"sheet_file": ("a.txt", b"#" * 200_001)}).error


def test_a_host_who_is_told_to_slow_down_keeps_the_sheet(tmp_path):
    with serving(f"sqlite:///{tmp_path}/site.db", rate_limit=True) as world:
        host = Host(world.client).open(DAY)
        for _ in range(60):
            host.send(do="look")
        assert (host.reply.status_code, host.sheet) == (429, DAY)
