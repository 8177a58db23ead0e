from tests.support.tables import (
    C9,
    C9PP,
    CB,
    CB_8,
    assert_sheet_replays,
    last_said,
    notices,
    refused,
    run_out,
    seated,
    time_left,
    try_move,
    you,
)


def test_a_phase_ends_early_only_when_every_living_player_is_ready(world):
    table = seated(world, CB)
    ann, bob, cy, dee, eve = table.players
    assert [table.move(p, "ready")["phase"] for p in table.players] == ["Pregame"] * 4 + ["Night 1"]

    table.move(cy, "hack", eve)
    for player in (ann, bob, cy, eve):
        table.move(player, "ready")
    table.move(ann, "unready")
    assert table.move(dee, "ready")["phase"] == "Night 1"
    assert table.move(ann, "ready")["phase"] == "Day 1"

    refused(try_move(table, ann, "ready"), 409, "vote before")
    refused(try_move(table, eve, "ready"), 403, "dead")
    for player in (ann, bob, cy, dee):
        table.move(player, "vote", "(nobody)")
        phase = table.move(player, "ready")["phase"]
    assert phase == "Night 2"


def test_cb_is_played_to_its_payout(world):
    table = seated(world, CB_8, at="Night 1", pot=1000)
    ann, bob, cy, dee, eve, fay, _, _ = table.players
    assert table.move(ann, "check", cy)["receipt"] == "You will check Cy tonight."
    table.move(bob, "save", eve)
    table.move(cy, "hack", eve)
    assert "unless you agree" in table.move(dee, "hack", fay)["receipt"]
    assert table.move(dee, "pass")["receipt"] == "You will do nothing tonight."
    assert you(table, dee)["orders"] == [{"player": "Cy", "verb": "hack", "target": "Eve"}]
    run_out(table)
    assert table.view()["saved"] == [{"phase": "Night 1", "player": "Eve"}]
    assert [(r["target"], r["result"]) for r in you(table, ann)["results"]] == [("Cy", "Hacker")]

    table.move(ann, "vote", cy)
    refused(try_move(table, ann, "vote", dee), 409, "cannot be changed")
    refused(try_move(table, bob, "vote", bob), 409, "themselves")
    run_out(table)
    table.move(dee, "hack", fay)
    run_out(table)
    table.move(ann, "vote", dee)
    run_out(table)

    seen = table.view()
    assert (seen["winner"], seen["deadline"]) == ("Users", None)
    assert seen["payouts"] == dict.fromkeys(["Ann", "Bob", "Eve", "Gus", "Hal"], 200)
    assert [player["role"] for player in seen["players"]] == CB_8
    assert "Fay" in world.stranger.fetch(f"{table.path}/reveal").text
    assert_sheet_replays(table)


def test_the_hammer_ends_the_day_at_once_and_a_late_vote_is_refused(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, cy, dee, eve, fay, _ = table.players
    phases = [table.move(voter, "vote", cy)["phase"] for voter in (ann, bob, dee, eve)]
    assert phases == ["Day 1"] * 3 + ["Night 1"]
    assert "The hammer: Eve" in last_said(table)
    refused(try_move(table, fay, "vote", ann), 409, "Night 1")
    refused(try_move(table, fay, "ready", phase="Day 1"), 409, "meant for Day 1")


def test_a_move_at_the_deadline_is_refused_though_the_phase_has_yet_to_close(world):
    table = seated(world, C9, at="Day 1")
    world.clock.now += time_left(table)
    refused(try_move(table, table.players[0], "vote", "Cy"), 409, "Day 1 has ended")
    world.wait(0)
    assert table.view()["phase"] == "Night 1"


def test_the_serial_killer_chooses_in_pregame_and_the_child_is_announced_on_day_1(world):
    table = seated(world, C9PP, people=5)
    ann, eve = table.players[0], table.players[4]
    assert you(table, eve)["moves"][0] == {"verb": "choose", "targets": ["immune", "bulletproof"]}
    refused(try_move(table, ann, "choose", "immune"), 409)
    table.move(eve, "choose", "Immune")
    assert not any(player["role"] for player in table.view()["players"])
    run_out(table)
    assert [p["role"] for p in table.view()["players"] if p["role"]] == ["Innocent Child"]
    assert you(table, eve)["choice"] == "immune"


def test_six_quiet_phases_end_in_a_draw_that_is_announced_two_ahead(world):
    table = seated(world, C9, at="Day 1", pot=70, prod_seconds=0)
    run_out(table, 4)
    assert table.view()["draw_in"] == 2 and "draw" in last_said(table)
    run_out(table, 2)
    assert (table.view()["winner"], table.view()["payouts"]) == ("draw", {})
    assert_sheet_replays(table)


def test_a_queued_order_is_given_as_the_night_opens_if_it_is_legal_then(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, cy, dee, eve, fay, _ = table.players
    queue = f"{table.path}/queue"
    refused(eve.send(queue, verb="kill", target="Ann"), 409, "no such action")
    refused(ann.send(queue, verb="investigate"), 422, "needs a player")
    ann.do(queue, verb="investigate", target="Bob")
    ann.do(queue, verb="investigate", target="Cy")
    bob.do(queue, verb="protect", target="Fay")
    cy.do(queue, verb="kill", target="Eve")
    dee.do(queue, verb="kill", target="Ann")
    dee.do(queue, verb="pass")
    assert you(table, ann)["queued"] == [{"player": "Ann", "verb": "investigate", "target": "Cy"}]
    assert you(table, dee)["queued"] == []

    for voter in (ann, bob, cy, dee):
        table.move(voter, "vote", fay)
    assert you(table, bob)["orders"] == you(table, bob)["queued"] == []
    refused(bob.send(queue, verb="protect", target="Eve"), 409, "before its night")
    run_out(table)
    assert [death["player"] for death in table.view()["deaths"]] == ["Fay", "Eve"]
    assert you(table, ann)["results"][0]["result"] == "Antitown"


def test_not_confirming_and_not_voting_are_strikes_and_the_third_costs_the_seat(world):
    table = seated(world, CB)
    *keen, eve = table.players
    world.person("Zed").do(f"{table.path}/reserve")
    for player in keen:
        table.move(player, "ready")
    run_out(table, 2)
    for strikes in (1, 2):
        assert [you(table, player)["strikes"] for player in table.players] == [0] * 4 + [strikes]
        for player in keen:
            table.move(player, "vote", "No Ban")
        run_out(table, 2)
    assert any("Not voting (1): Eve" in post["text"] for post in table.posts())
    assert len(notices(eve, "strike")) == 3
    assert table.view(eve)["standing"] == "replaced"
    assert you(table, world.person("Zed"))["strikes"] == 0


def test_a_phase_that_the_host_cuts_short_gives_no_strike(world):
    table = seated(world, CB, at="Night 2")
    assert "The host closed Day 1" in last_said(table)
    assert {you(table, player)["strikes"] for player in table.players} == {0}


def test_a_game_that_nobody_plays_stops_at_the_limit_on_phases(world, monkeypatch):
    monkeypatch.setattr("daystart.service.limits.PHASES", 3)
    table = seated(world, CB, options={"strikes": 0})
    run_out(table, 5)
    assert table.view()["winner"] == "draw"
    assert_sheet_replays(table)
