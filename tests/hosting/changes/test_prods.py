from tests.support.tables import (
    C9,
    CB,
    DAY,
    HOUR,
    last_said,
    notices,
    refused,
    run_out,
    seated,
    you,
)


def prods(person):
    return len(notices(person, "prod"))


def test_silence_brings_a_prod_then_strikes_then_a_bot(world):
    table = seated(world, C9, at="Day 1", day_seconds=20 * DAY)
    ann, bob, cy, *_ = table.players
    world.wait(47 * HOUR)
    table.post(bob, "Here")
    assert prods(ann) == 0
    world.wait(HOUR)
    assert [prods(one) for one in (ann, bob, cy)] == [1, 0, 1]
    assert "within 24 hours" in notices(ann, "prod")[0]
    table.move(cy, "vote", bob)
    world.wait(DAY)
    assert [you(table, one)["strikes"] for one in (ann, bob, cy)] == [1, 0, 0]
    world.wait(DAY)
    world.wait(DAY)
    assert table.view(ann)["standing"] == "replaced"
    assert table.view()["players"][0]["bot"]


def test_pregame_nights_pauses_and_downtime_past_a_deadline_are_not_silence(world):
    table = seated(world, CB, day_seconds=10 * HOUR, night_seconds=DAY, prod_seconds=15 * HOUR)
    ann, _, cy, *_ = table.players
    run_out(table, 2)
    world.wait(9 * DAY)  # 10 hours of Day 1
    table.post(cy, "Private talk is no sign of life", "mafia")
    table.move(ann, "check", cy)
    run_out(table)
    world.wait(2 * HOUR)
    table.host.do(f"{table.path}/pause")
    world.wait(3 * DAY)
    table.advance(2)
    world.wait(DAY)
    table.host.do(f"{table.path}/resume")
    world.wait(3 * HOUR - 1)
    assert [prods(one) for one in table.players] == [0] * 5
    world.wait(1)
    assert [prods(one) for one in table.players] == [1] * 5


def test_the_hammer_is_a_sign_of_life_like_any_vote(world):
    table = seated(world, C9, at="Day 1", prod_seconds=30 * HOUR)
    voters = table.players[:4]
    world.wait(29 * HOUR)
    for voter in voters:
        table.move(voter, "vote", "Gus")
    run_out(table)
    world.wait(2 * HOUR)
    assert [prods(one) for one in table.players] == [0, 0, 0, 0, 1, 1, 0]


def test_nobody_is_prodded_during_an_absence_which_ends_by_itself(world):
    table = seated(world, C9, at="Day 1", day_seconds=20 * DAY)
    ann, absence = table.players[0], f"{table.path}/absence"
    refused(ann.send(absence, days=0), 409, "not away")
    ann.do(absence, days=5)
    assert last_said(table) == "Ann is away until 12 January, 09:00 UTC."
    world.wait(5 * DAY - 1)
    assert prods(ann) == 0 and table.view()["players"][0]["away_until"]
    world.wait(1)
    assert prods(ann) == 1 and table.view()["players"][0]["away_until"] is None


def test_a_live_game_has_no_prods(world):
    table = seated(world, C9, at="Day 1", day_seconds=600)
    table.host.do(f"{table.path}/extend", seconds=9 * DAY)
    world.wait(5 * DAY)
    assert prods(table.players[0]) == 0
