from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from daystart.errors import BadInput
from tests.support.tables import DAY, HOUR, last_said, notices, refused

TOMORROW = "2030-01-08T09:00"  # a day after the tests' clock starts


def test_roles_are_dealt_at_the_start_time_in_the_games_zone(world):
    table = world.table(start=False, start_at="2030-01-08T10:00", time_zone="Europe/Berlin")
    assert datetime.fromisoformat(table.view()["starts_at"]) == datetime(2030, 1, 8, 9, tzinfo=UTC)
    world.wait(DAY - 1)
    assert table.view()["status"] == "signups"
    world.wait(1)
    assert (table.view()["phase"], table.view()["starts_at"]) == ("Pregame", None)


def test_a_table_that_is_short_at_the_start_time_is_told_and_dealt_once_enough_join(world):
    table = world.table(size=3, start=False, start_at=TOMORROW)
    world.wait(DAY)
    assert "as soon as 2 more players have joined" in notices(table.host, "host")[-1]
    for name in ("Yan", "Zed"):
        assert table.view()["status"] == "signups"
        world.person(name).do(f"{table.path}/join")
        world.wait(HOUR)
    assert table.view()["phase"] == "Pregame" and len(notices(table.host, "host")) == 1


def test_bots_fill_the_table_at_the_start_time_but_never_play_alone(world):
    table = world.table("c9", 0, start=False, start_at=TOMORROW, start_with_bots=True)
    world.wait(DAY)
    assert "one more player" in last_said(table)
    world.person("Ann").do(f"{table.path}/join")
    world.wait(0)
    assert [player["bot"] for player in table.view()["players"]] == [False] + [True] * 6


@pytest.mark.parametrize(("asked", "status"), [(True, "running"), (None, "signups")])
def test_a_full_table_is_dealt_only_if_the_host_asked(world, asked, status):
    table = world.table("c9", 7, start=False, start_when_full=asked)
    world.wait(0)
    assert table.view()["status"] == status


@pytest.mark.parametrize(
    ("plan", "status"),
    [({}, "running"), ({"start_at": TOMORROW}, "signups")],
)
def test_a_table_with_no_size_and_no_start_time_is_full_at_the_usual_size(world, plan, status):
    table = world.table("cb", 8, start=False, start_when_full=True, **plan)
    world.wait(0)
    assert ("8 of 9 seats taken" in world.client.get(table.path).text) == (not plan)
    world.person("Ivy").do(f"{table.path}/join")
    world.wait(0)
    assert table.view()["status"] == status


def test_a_deal_that_is_refused_is_left_to_the_host_and_not_tried_for_ever(world):
    table = world.table("c9", 2, start=False, start_at=TOMORROW, start_with_bots=True)
    with patch("daystart.hosting.changes.dealing.deal", side_effect=BadInput("Two Cops.")):
        world.wait(DAY)
    assert last_said(table).endswith("The game waits for its host.")
    assert len(table.view()["players"]) == 2
    assert table.host.do(f"{table.path}/start", bots=True)["phase"] == "Pregame"


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({"start_at": "2030-01-07T08:59"}, "in the future"),
        ({"start_at": "9999-12-31T23:59"}, "within a year"),
        ({"start_at": "0001-01-01T00:00"}, "in the future"),
        ({"start_at": "soon"}, "start_at"),
        ({"start_with_bots": True}, "start time"),
        ({"seek_seconds": -1}, "up to 30 days"),
        ({"pause_seconds": -1}, "up to 30 days"),
        ({"deadline_time": "24:00"}, "like 20:00"),
        ({"deadline_time": "20:00", "day_seconds": HOUR}, "24 hours together"),
        ({"deadline_time": "20:00", "setup": "cb"}, "its own daily clock"),
    ],
)
def test_a_schedule_that_cannot_be_kept_is_refused(world, plan, words):
    reply = world.person("Hope").send("/games", **{"setup": "c9", "title": "A game"} | plan)
    refused(reply, 422, words)
