"""What every forum does, whose thread comes a page at a time."""

import pytest

from daystart.markup.nesting import MAX_HTML_NESTING
from daystart.venues import venue
from daystart.venues.failures import PermissionMissing
from tests.support.venues import KINDS
from tests.support.votes import votes_in

pytestmark = pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "discord"])


def test_a_merged_post_shows_although_the_page_has_turned_since(meet, kind):
    place, us = meet(kind)
    place.merges, first = True, place.say("Ann", "Hello")
    us.poll()
    assert place.say("Ann", place.bold("Vote: Bob")) == first
    for number in range(25):
        place.say(f"Player{number % 2}", "Chatter")
    us.poll()
    assert [votes_in(post.html) for post in us.reading.shown if post.id == first] == [["Bob"]]


def test_a_post_that_is_approved_or_restored_late_shows_in_a_second_reading(meet, kind):
    place, us = meet(kind)
    place.say("Cy", "Good morning")
    held, flagged = place.say("Ann", "Hello", "unapproved"), place.say("Bob", "Hello")
    place.hide(flagged)
    for _ in range(45):
        place.say("Cy", "Chatter")
    start, *rest = us.poll()
    assert {held, flagged}.isdisjoint(post.id for post in rest)
    place.approve(held)
    place.restore(flagged)
    [again] = us.read_on(us.start_at(place.thread, start.address, start.id))
    assert [post.id for post in again.shown[1:4]] == [start.id, held, flagged]


@pytest.mark.parametrize("skew", [-120, 7200])
def test_a_post_is_timed_by_our_clock(meet, kind, skew):
    place, us = meet(kind)
    place.skew = skew
    place.clock.now = posted = place.clock.now // 60 * 60 + 600
    place.say("Ann", "Hello")
    place.clock.now += 300
    [post] = us.poll()
    assert post.at == pytest.approx(posted, abs=1)


def test_a_time_that_cannot_be_true_gives_way_to_the_polls(meet, kind):
    place, us = meet(kind)
    polled = place.clock.now
    place.find(place.say("Ann", "Hello")).at -= 200
    place.clock.now += 60
    [post] = us.poll()
    assert (post.at, post.at_latest) == (polled, polled + 60)


def test_one_post_nested_too_deep_spoils_only_itself(meet, kind):
    place, us = meet(kind)
    ids = [place.say(name, place.bold("Vote: Dee")) for name in ("Ann", "Bob", "Cy")]
    place.nest(ids[1], MAX_HTML_NESTING + 1)
    read = [(post.author, post.unreadable, votes_in(post.html)) for post in us.poll()]
    assert read == [("Ann", False, ["Dee"]), ("Bob", True, []), ("Cy", False, ["Dee"])]


def test_a_thread_without_an_end_is_given_up(meet, kind, monkeypatch):
    monkeypatch.setattr(venue, "MOST_READS", 1)
    place, us = meet(kind)
    place.endless = True
    with pytest.raises(PermissionMissing, match="never end"):
        us.poll()
    assert len(place.requests) < 50
