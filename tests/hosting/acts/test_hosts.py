from tests.support.tables import (
    C9,
    CB,
    assert_sheet_replays,
    dealing,
    last_said,
    notices,
    refused,
    run_out,
    seated,
    try_move,
    try_post,
    you,
)

WITHOUT_A_SEAT = {
    "advance": {},
    "pause": {},
    "replace": {"player": "Bob"},
    "modkill": {"player": "Bob"},
    "abandon": {},
    "hide": {"number": 1},
    "cohost": {"name": "Bob"},
}


def test_a_host_who_plays_may_only_extend_and_announce(world):
    table = world.table(size=4, start=False)
    host = table.host
    host.do(f"{table.path}/join")
    host.do(f"{table.path}/start")
    host.do(f"{table.path}/announce", text="Back soon.\r\n\u200b\r\n<b>Really</b>")
    assert last_said(table).endswith("Back soon.\n\n<b>Really</b>")
    assert "<b>Really" not in table.posts()[-1]["html"]
    for powers in (["announce", "extend"], ["extend"]):  # seated, and having seen a role
        assert table.view(host)["powers"] == powers
        for act, body in WITHOUT_A_SEAT.items():
            refused(host.send(f"{table.path}/{act}", **body), 403, "may only extend")
        host.send(f"{table.path}/give-up-seat")
    host.do(f"{table.path}/extend", seconds=60)


def test_a_host_who_plays_with_bots_alone_has_every_power(world):
    table = world.table(size=0, start=False)
    table.host.do(f"{table.path}/join")
    table.host.do(f"{table.path}/start", bots=True)
    assert table.host.do(f"{table.path}/advance")["phase"] == "Night 1"
    refused(table.host.send(f"{table.path}/advance", phase="Pregame"), 409, "now Night 1")


def test_a_co_host_has_the_hosts_powers_and_limits_but_names_no_co_host(world):
    table = seated(world, CB)
    ann, zed = table.players[0], world.person("Zed")
    for act, body in WITHOUT_A_SEAT.items():
        refused(zed.send(f"{table.path}/{act}", **body), 403, "Only the host")
    table.host.do(f"{table.path}/cohost", name="zed")
    assert zed.do(f"{table.path}/advance")["phase"] == "Night 1"
    assert notices(zed) == ["Hope has made you the co-host.", "Night 1 has begun."]
    refused(zed.send(f"{table.path}/cohost", name="Ann"), 403, "Only the host")
    table.host.do(f"{table.path}/cohost", name="Ann")
    assert [table.view(one)["powers"] for one in (ann, zed)] == [["announce", "extend"], []]


def test_a_replacement_inherits_the_seat_and_the_leaver_loses_it_at_once(world):
    table = seated(world, C9, at="Night 1")
    ann, bob, cy, *_ = table.players
    yan, zed = world.person("Yan"), world.person("Zed")
    table.move(ann, "investigate", cy)
    table.post(cy, "Our plan", "mafia")
    table.advance()
    table.move(ann, "vote", cy)
    for reserve in (yan, zed):
        reserve.do(f"{table.path}/reserve")

    replace = f"{table.path}/replace"
    refused(table.host.send(replace, player="Cy", reserve="Zed", bot=True), 422, "not both")
    table.host.do(replace, player="Cy", reserve="Zed")
    ann.do(f"{table.path}/give-up-seat")
    assert last_said(table) == "Yan replaces Ann."
    assert table.view()["votes"] == {"Yan": "Zed"}
    assert [(r["target"], r["result"]) for r in you(table, yan)["results"]] == [("Zed", "Antitown")]
    assert (you(table, zed)["role"], you(table, zed)["allies"]) == ("Mafia Goon", ["Dee"])
    assert table.posts(zed, "mafia")[0]["text"] == "Our plan"

    assert you(table, cy) is None
    refused(cy.fetch(f"{table.path}/posts", channel="mafia"), 403)
    refused(try_post(table, cy), 403)
    refused(try_move(table, cy, "vote", bob), 403, "no seat")
    refused(cy.send(f"{table.path}/reserve"), 403, "held a seat")
    refused(cy.send(f"{table.path}/leave"), 409)
    refused(bob.send(f"{table.path}/reserve"), 403, "held a seat")

    table.host.do(replace, player="Bob")
    assert table.view()["players"][1]["bot"]
    table.host.do(f"{table.path}/abandon")
    assert_sheet_replays(table)


def test_a_modkill_shows_the_role_drops_its_votes_and_runs_the_win_check(world):
    table = seated(world, CB, at="Day 1", pot=90)
    ann, *_, eve = table.players
    table.move(ann, "vote", eve)
    table.host.do(f"{table.path}/modkill", player="Eve")
    assert last_said(table) == "Eve was modkilled. They were a User."
    assert table.view()["votes"] == {}
    for act in ("modkill", "replace"):
        refused(table.host.send(f"{table.path}/{act}", player="Eve"), 409, "dead")
    table.host.do(f"{table.path}/modkill", player="Cy")
    assert table.view()["payouts"] == {"Ann": 30, "Bob": 30, "Dee": 30}
    assert_sheet_replays(table)


def test_every_act_of_the_host_is_told_in_the_thread_and_kept_in_the_sheet(world):
    table = world.table("cb", 5, start=False, title='Title: "one" # two')
    for name in ("Host: Ann", "A | B (dead)", "Bob votes Cy", "# 1.", '"nobody"', "[b]x[/b]"):
        world.person(name).do(f"{table.path}/join")
    world.person("Zed with Ann").do(f"{table.path}/reserve")
    table.host.do(f"{table.path}/start")
    run_out(table, 2)
    table.move(world.person("Bob votes Cy"), "vote", '"nobody"')
    table.move(world.person("Host: Ann"), "vote", "nobody")
    acts = [
        ("extend", {"seconds": 90}, "extended", "extends by 1 minute 30 seconds"),
        ("pause", {}, "paused", "pauses"),
        ("resume", {}, "resumed", "resumes"),
        ("announce", {"text": "Day 9\nAnn votes Bob"}, "Day 9", "announces"),
        ("replace", {"player": "# 1."}, "replaces", "replaces"),
        ("modkill", {"player": "A | B (dead)"}, "modkilled", "modkills"),
        ("advance", {}, "closed Day 1", "closes early"),
        ("abandon", {}, "abandoned", "abandons"),
    ]
    for act, body, told, _ in acts:
        table.host.do(f"{table.path}/{act}", **body)
        assert told in last_said(table)
    sheet = world.stranger.fetch(f"{table.path}/sheet").text
    assert all(f"Host: {kept}" in sheet for *_, kept in acts)
    assert_sheet_replays(table)
    assert world.stranger.get("/players/Ann")["finished"] == {}


def test_a_hidden_post_keeps_its_place_and_its_vote_but_not_its_words(world):
    table = seated(world, C9, at="Day 1")
    number = table.post(table.players[0], "Rudeness [v]Cy[/v]")
    hide = f"{table.path}/hide"
    table.host.do(hide, number=number)
    for post in (table.posts()[-1], *table.posts(author="Ann")):
        assert (post["author"], post["kind"]) == ("Ann", "hidden")
        assert "Rude" not in str(post)
    assert table.posts(search="rudeness") == []
    assert table.view()["votes"] == {"Ann": "Cy"}
    refused(table.host.send(hide, number=1), 403, "announcements")
    refused(table.host.send(hide, number=number + 1), 404)
    table.host.do(hide, number=number, hidden=False)
    assert len(table.posts(search="rudeness")) == 1


def test_a_host_who_comes_to_sit_among_people_during_a_pause_can_end_it(world):
    table = world.table(size=0, start=False)
    host = table.host
    host.do(f"{table.path}/join")
    host.do(f"{table.path}/start", bots=True)
    host.do(f"{table.path}/pause")
    world.person("Yan").do(f"{table.path}/reserve")
    host.do(f"{table.path}/replace", player=table.view()["players"][1]["name"])
    host.do(f"{table.path}/resume")
    refused(host.send(f"{table.path}/pause"), 403, "may only extend")


def test_a_dead_host_announces_nothing(world):
    table = world.table("c9", 6, start=False)
    table.host.do(f"{table.path}/join")
    with dealing(C9):
        table.host.do(f"{table.path}/start")
    run_out(table)
    for voter in table.players[:4]:
        table.move(voter, "vote", table.host)
    refused(table.host.send(f"{table.path}/announce", text="It is Cy."), 403, "while alive")
    table.host.do(f"{table.path}/extend", seconds=60)


def test_whoever_has_modkilled_takes_no_seat_even_from_the_reserves_or_after_stepping_down(world):
    table = seated(world, C9, at="Day 1")
    kim = world.person("Kim")
    table.host.do(f"{table.path}/cohost", name="Kim")
    kim.do(f"{table.path}/reserve")
    kim.do(f"{table.path}/modkill", player="Gus")
    table.host.do(f"{table.path}/cohost")
    assert table.view()["reserves"] == []
    refused(kim.send(f"{table.path}/reserve"), 403, "modkilled")
    table.host.do(f"{table.path}/reserve")
