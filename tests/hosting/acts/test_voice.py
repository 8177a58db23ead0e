import pytest

from tests.support.tables import (
    C9,
    C9PP,
    TWO_PAIRS,
    assert_sheet_replays,
    last_said,
    refused,
    seated,
)
from tests.support.visitors import Visitor


def write(table, occasion, text, person=None):
    return (person or table.host).send(f"{table.path}/flavour", occasion=occasion, text=text)


def vote_out(table, target):
    day = table.view()["phase"]
    for voter in table.players:
        if table.view()["phase"] == day and table.view(voter)["you"]["moves"]:
            table.move(voter, "vote", target)


def test_the_opening_post_is_the_first_and_is_the_hosts_own(world):
    text = "[color=red]Welcome[/color] " + "a" * 19_000
    table = world.table(start=False, opening=text)
    first, second = table.posts()
    assert (first["author"], first["kind"], first["text"]) == ("Hope", "opening", text)
    assert '<span class="colour hue-red">Welcome</span>' in first["html"]
    assert "Sign-ups are open" in second["text"]


def test_an_edit_changes_the_opening_post_in_place_and_the_thread_is_told(world):
    table = world.table(opening="Old words")
    table.host.do(f"{table.path}/opening", text="**New** words")
    assert table.posts()[0]["text"] == "**New** words"
    assert "Edited by the host" in table.posts()[0]["html"]
    assert last_said(table) == "The host has edited the opening post."
    assert (
        world.stranger.get(f"{table.path}/opening")["html"] == "<p><strong>New</strong> words</p>"
    )
    assert not table.posts(search="Old")


def test_an_opening_post_written_late_is_posted_then(world):
    table = world.table(start=False)
    table.host.do(f"{table.path}/opening", text="Better late")
    assert [post["kind"] for post in table.posts()] == ["news", "opening"]


@pytest.mark.parametrize(
    ("text", "cause"), [(" ", "empty"), ("a" * 20_001, "at most"), ("[quote]" * 41, "nest")]
)
def test_a_bad_opening_post_changes_nothing(world, text, cause):
    table = world.table(start=False, opening="As it was")
    refused(table.host.send(f"{table.path}/opening", text=text), 422, cause)
    refused(table.players[0].send(f"{table.path}/opening", text="Mine"), 403, "Only the host")
    assert table.posts()[0]["text"] == "As it was"


def test_a_refused_draft_comes_back_on_the_hosts_page(world):
    table = world.table(start=False)
    host = Visitor(world, "Hope")
    reply = host.post(f"{table.path}/words", occasion="dawn", text="{player} wakes")
    assert "cannot hold {player}" in reply.text
    assert "{player} wakes</textarea>" in reply.text
    host.post(f"{table.path}/words", text="Welcome")
    assert table.posts()[-1]["text"] == "Welcome"


def test_an_announcement_has_markup_casts_no_vote_and_goes_into_the_sheet(world):
    table = seated(world, C9, at="Day 1")
    table.host.do(f"{table.path}/announce", text="**Vote: Ann** <b>\n\n- one\n- two")
    said = table.posts()[-1]
    assert "<strong>Vote: Ann</strong> &lt;b&gt;" in said["html"]
    assert said["text"] == "From the host\n\nVote: Ann <b>\n\n- one\n- two"
    assert table.view()["votes"] == {}
    table.host.do(f"{table.path}/abandon")
    assert_sheet_replays(table)


def test_flavour_waits_for_its_death_or_dawn(world):
    flavour = {
        "Death": "*{player}*, the {role}, is gone.",
        "dawn": "Sun on {day}.",
        "day 2": "Rain.",
    }
    table = seated(world, C9, at="Day 1", flavour=flavour)
    ann, _, cy, _, eve, *_ = table.players
    assert "Sun on Day 1." in last_said(table)
    assert write(table, "death of ann", "Poor Ann.").status_code == 200
    vote_out(table, eve)
    assert "<em>Eve</em>, the Vanilla Townie, is gone." in table.posts()[-1]["html"]
    assert not [post for post in table.posts() if "Poor" in post["text"] or "Rain" in post["text"]]
    table.move(cy, "kill", ann)
    table.advance()
    said = last_said(table)
    assert said.index("Poor Ann.") < said.index("Ann was") < said.index("Rain.")
    assert "is gone" not in said
    assert "Sun" not in said


def test_flavour_is_the_same_whoever_killed(world):
    told = []
    for killer in (2, 4):
        flavour = {"death": "{player} fell.", "dawn": "{day}."}
        table = seated(world, C9PP, groups=TWO_PAIRS, at="Night 1", flavour=flavour)
        table.move(table.players[killer], "kill", table.players[-1])
        table.advance()
        told.append((table.posts()[-1]["html"], table.host.get(f"{table.path}/flavour")))
    assert told[0] == told[1]
    assert "Max fell." in told[0][0]


def test_flavour_shows_no_more_of_a_role_than_the_flip_does(world):
    plan = {"options": {"flips": "nothing"}, "flavour": {"death": "Role: {role}."}}
    table = seated(world, C9, at="Day 1", **plan)
    vote_out(table, table.players[0])
    assert "Role: unknown." in last_said(table)


def test_the_settings_form_keeps_flavour_and_cannot_unmask_those_who_joined(world):
    table = world.table("c9", start=False, anonymous=True, opening="Old", flavour={"dawn": "Sun"})
    host, form = Visitor(world, "Hope"), {"title": "A game", "setup": "c9", "opening": "New"}
    unticked = host.post(f"{table.path}/settings", anonymous="", **form)
    assert "cannot become anonymous, or stop" in unticked.text
    assert host.post(f"{table.path}/settings", anonymous="yes", **form).status_code == 303
    assert table.posts()[0]["text"] == "New"
    assert table.host.get(f"{table.path}/flavour") == {"flavour": {"dawn": "Sun"}}


def test_a_name_in_flavour_stays_text(world):
    table = world.table("c9", 6, start=False, flavour={"death": "{player} fell."})
    odd = world.person("*[b]<i>*")
    odd.do(f"{table.path}/join")
    table.host.do(f"{table.path}/start")
    table.advance()
    vote_out(table, odd)
    assert "<p>*[b]&lt;i&gt;* fell.</p>" in table.posts()[-1]["html"]


def test_only_a_host_without_a_stake_reads_or_writes_flavour(world):
    table = world.table(start=False)
    table.host.do(f"{table.path}/join")
    assert write(table, "death", "Gone.").status_code == 200
    refused(table.players[0].fetch(f"{table.path}/flavour"), 403, "Only the host")
    assert "Gone." not in Visitor(world, "Ann").get(f"{table.path}/opening").text
    table.host.do(f"{table.path}/start")
    refused(write(table, "death of Hope", "Ann is a Hacker."), 403, "before the deal")


@pytest.mark.parametrize(
    ("occasion", "text", "cause"),
    [
        ("killed by the Mafia", "a", "Flavour is for"),
        ("death of Zed", "a", "Zed"),
        ("death", "{day}", "cannot hold"),
        ("death", "a" * 5001, "at most"),
    ],
)
def test_bad_flavour_is_refused(world, occasion, text, cause):
    table = world.table()
    refused(write(table, occasion, text), 422, cause)
    assert table.host.get(f"{table.path}/flavour") == {"flavour": {}}


def test_empty_flavour_takes_it_away(world):
    table = world.table(flavour={"DAY 2": "Rain."})
    assert table.host.get(f"{table.path}/flavour") == {"flavour": {"dawn of Day 2": "Rain."}}
    write(table, "dawn of day 2", "")
    assert table.host.get(f"{table.path}/flavour") == {"flavour": {}}


def test_a_hidden_opening_post_is_hidden_on_its_own_page_too(world):
    table = world.table("c9", start=False, opening="A slip of the pen")
    page, ann = f"{table.path}/opening", table.players[0]
    table.host.do(f"{table.path}/hide", number=1)
    assert "slip" not in ann.fetch(page).text + Visitor(world, "Ann").get(page).text
    assert table.host.get(page)["text"] == "A slip of the pen"
    table.host.do(f"{table.path}/hide", number=1, hidden=False)
    assert "slip" in ann.get(page)["html"]


@pytest.mark.parametrize(
    ("title", "named"), [("Village 12", "Village 12 (CB Mafia)"), ("CB Mafia 3", "CB Mafia 3")]
)
def test_the_sign_up_post_names_the_game_and_its_setup_once(world, title, named):
    [post] = world.table(start=False, title=title).posts()
    assert post["text"].startswith(f"Sign-ups are open for {named}, hosted by Hope.")
