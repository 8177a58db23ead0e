from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from daystart import setups
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.store.plans import Plan
from tests.support.site import Clock, Person, Table, serving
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
    time_left,
    try_move,
    try_post,
)


def local(zone, when):
    return datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone)).timestamp()


def shown(table, field="deadline", zone="UTC"):
    moment = table.view()[field]
    return moment and f"{datetime.fromisoformat(moment).astimezone(ZoneInfo(zone)):%d %H:%M}"


@pytest.mark.parametrize(
    ("zone", "eve", "night", "day"),
    [
        ("America/New_York", "2030-03-09", 10, 13),  # 02:00 never shows
        ("America/New_York", "2030-11-02", 11, 14),
        ("Europe/London", "2030-03-30", 9, 14),
        ("Europe/London", "2030-10-26", 11, 14),
        ("Europe/Berlin", "2030-03-30", 10, 13),
        ("Europe/Berlin", "2030-10-26", 10, 15),  # 02:00 shows twice
        ("Australia/Sydney", "2030-04-06", 10, 15),
        ("Australia/Sydney", "2030-10-05", 10, 13),
        ("Australia/Lord_Howe", "2030-10-05", 10, 13.5),
        ("America/Santiago", "2030-09-07", 9, 14),  # midnight never shows
        ("Asia/Kathmandu", "2030-03-09", 10, 14),
    ],
)
def test_cb_keeps_its_times_of_day_when_the_clocks_change(zone, eve, night, day):
    room = Room(None, setups.built_in("cb"), Plan(title="A game", time_zone=zone), [])
    dusk = local(zone, f"{eve} 16:00")
    dawn = pace.deadline(room, "night", dusk)
    next_dusk = pace.deadline(room, "day", dawn)
    assert ((dawn - dusk) / HOUR, (next_dusk - dawn) / HOUR) == (night, day)
    assert f"{datetime.fromtimestamp(next_dusk, ZoneInfo(zone)):%H:%M}" == "16:00"


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0.2, "a moment"),
        (90, "1 minute 30 seconds"),
        (2 * DAY, "48 hours"),
        (7 * DAY + 5, "7 days"),
    ],
)
def test_a_length_of_time_is_told_as_players_say_it(seconds, words):
    assert pace.duration(seconds) == words


@pytest.mark.parametrize(
    ("eve", "deadlines"),
    [
        ("2030-03-09", ["09 17:00", "10 03:00", "10 16:00", "11 02:00"]),
        ("2030-11-02", ["02 17:00", "03 02:00", "03 16:00", "04 02:00"]),
    ],
)
def test_a_game_runs_on_the_clock_of_its_own_zone(world, eve, deadlines):
    zone = "America/New_York"
    world.clock.now = local(zone, f"{eve} 09:00")
    table = seated(world, CB, time_zone="america/new_york")
    for deadline in deadlines:
        assert shown(table, zone=zone) == deadline
        run_out(table)


def test_a_deadline_is_at_least_six_hours_away_after_an_early_close_or_downtime(world):
    world.clock.now = local("UTC", "2030-01-07 11:00:01")
    table = seated(world, CB)
    assert shown(table) == "08 17:00"
    world.clock.now = local("UTC", "2030-01-07 20:00")
    table.advance()
    assert shown(table) == "08 02:00"
    world.wait(local("UTC", "2030-01-11 10:30") - world.clock.now)
    assert (table.view()["phase"], shown(table)) == ("Day 1", "12 16:00")


def test_from_the_ban_until_five_it_is_night_and_the_thread_is_open(world):
    table = seated(world, CB)
    ann, bob, cy, _, eve = table.players
    run_out(table)
    refused(try_post(table, ann), 403, "closed")
    run_out(table)
    table.move(ann, "vote", eve)
    run_out(table)
    assert (table.view()["phase"], shown(table, "twilight_until")) == ("Night 2", "08 17:00")
    table.post(bob, "Too late for [b]Vote: Cy[/b]")
    refused(try_post(table, bob, "[b]Vote: Cy[/b]", phase="Day 1"), 409, "meant for Day 1")
    refused(try_post(table, eve), 403, "dead")
    table.move(cy, "hack", ann)
    table.post(cy, "Ann it is", "mafia")
    world.wait(HOUR)
    assert "Twilight is over" in last_said(table)
    refused(try_post(table, ann), 403, "closed")


def test_fixed_lengths_replace_the_daily_clock_and_have_no_twilight(world):
    table = seated(world, CB, day_seconds=600, night_seconds=200)
    for length in (200, 200, 600):
        assert time_left(table) == length
        run_out(table)
    assert table.view()["twilight_until"] is None
    refused(try_post(table, table.players[0]), 403, "closed")


def test_those_who_have_not_voted_are_reminded_once_and_at_night_everyone_alike(world):
    table = seated(world, CB, at="Night 1", day_seconds=5 * HOUR, night_seconds=5 * HOUR)
    ann, bob, cy, _, _ = table.players
    table.move(cy, "pass")
    table.move(cy, "ready")
    world.wait(4 * HOUR)
    for player in table.players:
        assert notices(player, "deadline", "vote") == ["Night 1 ends in 1 hour."]
    run_out(table)
    table.move(ann, "vote", cy)
    world.wait(4 * HOUR)
    world.wait(60)
    assert notices(ann, "vote") == []
    assert notices(bob, "vote") == ["You have not voted. Day 1 ends in 1 hour."]
    assert last_said(table).endswith("Still to do so: Bob, Cy, Dee, Eve.")


def test_after_a_restart_the_overdue_phase_closes_once_and_the_next_is_whole(database_url):
    clock = Clock()
    with serving(database_url, clock) as world:
        table = seated(world, C9, people=1, at="Night 1", day_seconds=600)
    clock.now += 9 * DAY
    with serving(database_url, clock) as world:
        ann = Person(world.client)
        ann.headers = table.players[0].headers
        table = Table(world, ann, [ann], table.id)
        world.wait(0)
        assert (table.view()["phase"], time_left(table)) == ("Day 2", 600)
        assert sum("Night 1 is over" in post["text"] for post in table.posts()) == 1


def test_a_pause_stops_the_clock_and_every_move(world):
    table = seated(world, C9, at="Day 1", day_seconds=600)
    ann, host = table.players[0], table.host
    world.wait(100)
    host.do(f"{table.path}/pause")
    refused(host.send(f"{table.path}/pause"), 409, "paused")
    world.wait(DAY)
    seen = table.view(ann)
    assert (seen["phase"], seen["deadline"], seen["you"]["moves"]) == ("Day 1", None, [])
    refused(try_move(table, ann, "vote", "Cy"), 409, "paused")
    refused(try_post(table, ann, "[v]Cy[/v]"), 409, "paused")
    table.post(ann, "Talk goes on")
    host.do(f"{table.path}/resume")
    assert time_left(table) == 500

    host.do(f"{table.path}/extend", seconds=HOUR)
    assert last_said(table).startswith("The host extended the deadline by 1 hour, ")
    assert time_left(table) == 500 + HOUR
    host.do(f"{table.path}/pause")
    table.advance()
    world.wait(DAY)
    host.do(f"{table.path}/resume")
    assert time_left(table) == 300


@pytest.mark.parametrize("pause", [1, 3 * HOUR])
def test_a_pause_gives_back_the_time_left_and_the_next_phase_is_on_the_daily_clock(world, pause):
    table = seated(world, CB)
    left = time_left(table)
    table.host.do(f"{table.path}/pause")
    world.wait(pause)
    table.host.do(f"{table.path}/resume")
    assert time_left(table) == left
    run_out(table)
    assert shown(table) == "08 02:00"
