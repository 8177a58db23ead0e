import json
from types import SimpleNamespace

import pytest

from daystart.cli import venues
from tests.support.site import Clock
from tests.support.venues import stand_in


@pytest.fixture
def board(tmp_path, monkeypatch):
    clock = Clock()

    def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(venues, "time", SimpleNamespace(time=clock, sleep=sleep))
    with stand_in("phpbb", clock) as place:
        place.check = ("venues", "check", "--venues", tmp_path / "venues.toml")
        place.check[-1].write_text(place.toml())
        monkeypatch.setenv("VENUE_SECRET", place.secret)
        yield place


def test_a_check_says_what_the_account_can_and_cannot_do(daystart, board):
    board.moderator = False
    ran = daystart(*board.check, "--thread", board.thread)
    assert ran.code == 0
    assert "ok     It can reply there." in ran.out
    assert "note   Daystart cannot lock the thread." in ran.out


def test_a_venue_that_cannot_be_used_fails_the_check(daystart, board, monkeypatch):
    board.refuse_login()
    ran = daystart(*board.check, "--json")
    assert (
        ran.code == 1 and "refused the log-in" in json.loads(ran.out)["venues"]["ours"][0]["text"]
    )
    board.limit_rate(600)
    assert "Try again in 600 s" in daystart(*board.check).out
    monkeypatch.delenv("VENUE_SECRET")
    assert "FAILED Put the password for ours in" in daystart(*board.check).out


def test_a_thread_outside_every_venue_is_bad_input(daystart, board):
    ran = daystart(*board.check, "--thread", board.thread.replace("/forum/", "/other/"))
    assert ran.code == 2 and "has no venue" in ran.err and board.requests == []
