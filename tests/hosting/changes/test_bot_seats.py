import random
from datetime import datetime
from types import SimpleNamespace

import pytest

from daystart import setups
from daystart.hosting.acts import new_games
from daystart.hosting.changes import bot_seats
from tests.support.tables import (
    C9,
    C9PP,
    CB,
    CB_8,
    assert_sheet_replays,
    notices,
    refused,
    run_out,
    seated,
    time_left,
    you,
)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    dice = random.Random(1)
    fake = SimpleNamespace(choice=dice.choice, token_hex=lambda n: dice.randbytes(n).hex())
    monkeypatch.setattr(new_games, "secrets", fake)


def to_next_due(table):
    world = table.world
    world.wait(world.site.read_room(table.id, None).record.due_at - world.clock.now)


def names(table):
    return [player["name"] for player in table.view()["players"]]


def test_bots_spread_their_posts_over_the_day(world):
    table = seated(world, CB_8, people=1, at="Day 1", day_seconds=1000)
    began = world.clock.now
    while table.view()["phase"] == "Day 1":
        to_next_due(table)
    times = [datetime.fromisoformat(p["at"]) for p in table.posts() if p["kind"] == "bot"]
    assert len({(time.timestamp() - began) // 100 for time in times}) >= 4


def test_bots_leave_even_a_plain_hammer_until_late_in_the_day(world):
    table = seated(world, C9, people=1, at="Day 1", day_seconds=1000)
    goon, began = names(table)[2], world.clock.now
    # A result before any night is a plain lie.
    table.players[0].do(f"{table.path}/claims", role="Cop", target=goon, result="Antitown")
    while table.view()["phase"] == "Day 1":
        to_next_due(table)
    assert 650 <= world.clock.now - began < 1000
    assert table.view()["deaths"][0]["player"] == "Ann"


def test_bots_read_a_claim_and_the_table_moves_on_once_the_humans_are_ready(world):
    table = seated(world, CB, people=1, at="Day 1")
    ann, hacker, began = table.players[0], names(table)[2], world.clock.now
    ann.do(f"{table.path}/claims", role="Mod", target=hacker, result="Hacker")
    table.move(ann, "vote", hacker)
    table.move(ann, "ready")
    while table.view()["status"] == "running":
        to_next_due(table)
    assert table.view()["winner"] == "Users" and world.clock.now - began < 10


def test_a_bot_follows_its_human_partners_order_however_late_it_changes(world):
    table = seated(world, [CB_8[2], *CB_8[:2], *CB_8[3:]], people=1, at="Night 1")
    ann = table.players[0]
    world.wait(1)
    assert len(you(table, ann)["orders"]) == 1
    for target in names(table)[-2:]:
        table.move(ann, "hack", target)
        assert [order["target"] for order in you(table, ann)["orders"]] == [target] * 2
    assert target in table.posts(ann, "mafia")[-1]["text"]
    assert table.move(ann, "ready")["phase"] == "Day 1"
    seen = table.view()
    assert [one["player"] for one in seen["deaths"] + seen["saved"]] == [target]


def test_bots_act_before_a_night_is_cut_short_and_vote_before_any_deadline(world):
    # The two people are Hackers, as bots may kill either of two on the first night.
    table = seated(
        world, ["Hacker"] * 3 + CB[:2] + ["User"] * 5, people=2, at="Day 1", day_seconds=1000
    )
    assert len(table.view()["deaths"] + table.view()["saved"]) == 1
    world.wait(time_left(table) - 1)
    table.players[0].do(f"{table.path}/give-up-seat")
    run_out(table)
    assert any("Not voting (1): Bob" in post["text"] for post in table.posts())


def test_a_dead_human_skips_to_the_end_once_only_bots_are_alive(world):
    table = seated(world, ["Hacker"] * 3 + CB[:2] + ["User"] * 7, people=2, at="Day 1")
    ann, bob = table.players
    table.host.do(f"{table.path}/modkill", player="Ann")
    for one in (ann, bob):
        refused(one.send(f"{table.path}/skip"), 403, "only bots")
    table.host.do(f"{table.path}/modkill", player="Bob")
    refused(table.host.send(f"{table.path}/skip"), 403)
    told = len(notices(bob))
    ann.do(f"{table.path}/skip")
    assert table.view()["winner"] in ("Users", "Hackers")
    assert len(notices(bob)) == told + 1
    assert_sheet_replays(table)


def test_whole_games_of_every_setup_end_by_themselves_and_replay_from_their_sheets(world, caplog):
    tables = [
        world.table(setup, people, bots=True, pot=1000, day_seconds=seconds, prod_seconds=silence)
        for setup in setups.BUILT_IN
        for people, seconds, silence in ((0, 1, 0), (2, 60, 20))
    ]
    for _ in range(150):
        world.wait(21)
    assert caplog.records == []
    for table in tables:
        assert table.view()["winner"]
        assert_sheet_replays(table)


def test_a_faulty_bot_does_not_hold_up_the_game(world, monkeypatch, caplog):
    secret = "Cy is the Hacker"

    def fail(*arguments):
        raise RuntimeError(secret)

    table = seated(world, CB, people=1, at="Night 1")
    monkeypatch.setattr(bot_seats, "take_turn", fail)
    run_out(table)
    assert table.view()["phase"] == "Day 1"
    assert "A bot failed" in caplog.text
    assert secret not in caplog.text


def test_a_bot_claims_before_it_is_hammered_even_in_a_hurry(world):
    unclaimed = []
    for _ in range(12):
        table = seated(world, C9PP, people=1, at="Day 1")
        table.move(table.players[0], "vote", "(nobody)")
        table.move(table.players[0], "ready")
        while table.view()["phase"] == "Day 1":
            to_next_due(table)
        seen = table.view()
        voted_out = {d["player"] for d in seen["deaths"][:1] if d["role"] != "Innocent Child"}
        unclaimed += voted_out - {"Ann"} - {claim["player"] for claim in seen["claims"]}
    assert unclaimed == []
