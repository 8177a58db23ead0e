from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from daystart import setups
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.store.plans import Plan
from tests.support.tables import C9, DAY, HOUR, notices, seated, time_left

ZONE = "Europe/Berlin"  # its clocks go forward on 31 March 2030, and back on 27 October


def deadlines(start, kinds, hours=(48, 24), setup="c9", **plan):
    """When each phase ends, if the first opens at `start` and each of the rest a second late."""
    day, night = (None, None) if hours is None else (length * HOUR for length in hours)
    plan |= {"day_seconds": day, "night_seconds": night, "time_zone": ZONE}
    room = Room(None, setups.built_in(setup), Plan(title="A game", **plan), [])
    now = datetime.fromisoformat(f"2030-{start}").replace(tzinfo=ZoneInfo(ZONE)).timestamp()
    found = []
    for kind in kinds.split():
        now = pace.deadline(room, kind, now) + 1
        found.append(f"{datetime.fromtimestamp(now, ZoneInfo(ZONE)):%a %d %H:%M}")
    return found


@pytest.mark.parametrize(
    ("start", "hours", "expected"),
    [
        ("01-07 20:00", (48, 24), ["Wed 09 20:00", "Thu 10 20:00", "Sat 12 20:00"]),
        ("03-29 20:00", (48, 24), ["Sun 31 20:00", "Mon 01 20:00", "Wed 03 20:00"]),
        ("10-24 20:00", (48, 24), ["Sat 26 20:00", "Sun 27 20:00", "Tue 29 20:00"]),
        ("01-07 08:00", (36, 12), ["Tue 08 20:00", "Wed 09 08:00", "Thu 10 20:00"]),
        ("01-07 21:00", (23, 1), ["Tue 08 20:00", "Tue 08 21:00", "Wed 09 20:00"]),
        ("01-07 20:00", (36, 24), ["Wed 09 20:00", "Thu 10 20:00", "Sat 12 20:00"]),
    ],
)
def test_days_end_at_the_hosts_time_of_day(start, hours, expected):
    assert deadlines(start, "day night day", hours, deadline_time="20:00") == expected


def test_a_short_night_across_the_lost_hour_does_not_last_a_day():
    assert deadlines("03-31 01:00", "night", (21, 3), deadline_time="01:00") == ["Sun 31 04:00"]


@pytest.mark.parametrize(
    ("hammer", "dawn"),
    [
        ("01-08 11:17", "Wed 09 20:00"),
        ("01-08 22:30", "Wed 09 20:00"),
        ("01-09 03:00", "Thu 10 20:00"),
    ],
)
def test_a_hammer_does_not_shift_the_time_of_day(hammer, dawn):
    assert deadlines(hammer, "night", deadline_time="20:00") == [dawn]


@pytest.mark.parametrize(
    ("start", "plan", "expected"),
    [
        ("01-10 20:00", {"deadline_time": "20:00"}, ["Mon 14 20:00", "Tue 15 20:00"]),
        ("01-09 20:00", {"deadline_time": "20:00"}, ["Fri 11 20:00", "Mon 14 20:00"]),
        ("03-28 20:00", {"deadline_time": "20:00"}, ["Mon 01 20:00", "Tue 02 20:00"]),
        ("01-12 13:00", {}, ["Wed 16 00:00", "Thu 17 00:00"]),
        ("01-11 02:00", {"hours": None, "setup": "cb"}, ["Fri 11 16:00", "Mon 14 02:00"]),
    ],
)
def test_a_skipped_weekend_counts_for_nothing(start, plan, expected):
    assert deadlines(start, "day night", skip_weekends=True, **plan) == expected


def test_silence_and_pauses_do_not_count_a_skipped_weekend_either(world):
    world.wait(4 * DAY)  # Friday, 09:00
    table = seated(world, C9, at="Day 1", skip_weekends=True, prod_seconds=DAY)
    world.wait(DAY)
    table.host.do(f"{table.path}/pause")
    world.wait(DAY)
    table.host.do(f"{table.path}/resume")
    assert time_left(table) == 2 * DAY  # Tuesday, 09:00, as before
    world.wait(DAY - 1)
    assert notices(table.players[0], "prod") == []
    world.wait(1)
    assert len(notices(table.players[0], "prod")) == 1


def test_an_extension_skips_the_weekend_and_its_news_gives_the_new_deadline(world):
    table = seated(world, C9, skip_weekends=True, night_seconds=4 * DAY)  # until Friday, 09:00
    table.host.do(f"{table.path}/extend", seconds=DAY)
    told = "The host extended the deadline by 24 hours, to Monday 14 January, 09:00 UTC."
    assert table.posts()[-1]["text"] == notices(table.players[0])[-1] == told
    assert time_left(table) == 7 * DAY
    table.host.do(f"{table.path}/pause")
    table.host.do(f"{table.path}/extend", seconds=DAY)
    assert table.posts()[-1]["text"].endswith("by 24 hours, which leaves 6 days to play.")
