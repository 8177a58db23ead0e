"""A game whose hosts pause it and never come back."""

from datetime import datetime

import pytest

from tests.support.tables import C9, DAY, HOUR, last_said, notices, run_out, seated, time_left
from tests.support.visitors import Visitor

PAUSE_SECONDS = 30 * DAY


@pytest.fixture
def paused(world):
    """With an hour of Day 1 left."""
    table = seated(world, C9, at="Day 1", prod_seconds=0, pause_seconds=PAUSE_SECONDS)
    world.wait(time_left(table) - HOUR)
    table.host.do(f"{table.path}/pause")
    return table


def test_a_pause_runs_out_at_the_stated_time_whatever_is_posted_meanwhile(world, paused):
    stated = datetime.fromisoformat(paused.view()["resumes_at"]).timestamp()
    assert stated == world.clock.now + PAUSE_SECONDS
    assert "at the latest" in Visitor(world).get(paused.path).text
    world.wait(PAUSE_SECONDS - 1)
    paused.post(paused.players[0], "Is anybody there?")
    world.wait(0)
    assert paused.view()["paused"]
    world.wait(1)
    assert (paused.view()["paused"], paused.view()["resumes_at"]) == (False, None)
    while not paused.view()["winner"]:
        run_out(paused)


def test_everyone_is_told_and_has_a_whole_phase_to_come_back(world, paused):
    world.wait(PAUSE_SECONDS)
    told = "A pause lasts 30 days at most, so the game has resumed. Day 1 ends in 48 hours."
    assert (last_said(paused), time_left(paused)) == (told, 2 * DAY)
    assert {notices(person)[-1] for person in (paused.host, *paused.players)} == {told}


def test_a_host_who_pauses_again_has_the_whole_time_again(world, paused):
    world.wait(PAUSE_SECONDS - DAY)
    for act in ("resume", "pause"):
        paused.host.do(f"{paused.path}/{act}")
    world.wait(PAUSE_SECONDS - 1)
    paused.host.do(f"{paused.path}/resume")
    assert time_left(paused) == HOUR


def test_without_the_setting_a_pause_lasts_until_a_host_ends_it(world):
    table = seated(world, C9, at="Day 1")
    table.host.do(f"{table.path}/pause")
    world.wait(2 * PAUSE_SECONDS)
    assert (table.view()["paused"], table.view()["resumes_at"]) == (True, None)
