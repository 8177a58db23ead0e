from datetime import datetime

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.narration.doc import Doc
from daystart.venues.failures import (
    AwaitsModerator,
    LoginRefused,
    PermissionMissing,
    TextRefused,
    Wait,
)
from daystart.venues.phpbb.times import shown_times

NEWS = Doc().paragraph("Nobody died.")


def test_any_link_into_the_thread_names_the_same_thread(meet):
    place, us = meet("phpbb")
    post = place.say("Ann", "Hello")
    for query in ("f=2&t=7&start=20&sid=abc", f"p={post}#p{post}"):
        assert us.thread(f"{place.address}viewtopic.php?{query}") == place.thread
    with pytest.raises(BadInput, match="looks like"):
        us.thread(f"{place.address}viewforum.php?f=2")


@pytest.mark.parametrize("private", [False, True])
def test_a_lapsed_session_is_noticed_whether_or_not_guests_may_read(meet, private):
    place, us = meet("phpbb", private=private)
    place.expire_login()
    post = place.say("Ann", "Hello")
    assert [post.id for post in us.poll()] == [post]
    assert place.logins == 2


def test_a_session_that_lapses_while_the_form_is_open_is_renewed(meet):
    place, us = meet("phpbb")
    [message] = us.compose(NEWS, "dawn", "secret", us.cursor)
    with pytest.raises(Wait):
        us.venue.post(place.thread, message, us.cursor)
    place.before_request = lambda asked: asked.path == "posting.php" and asked.body and lapse()

    def lapse():
        place.before_request = None
        place.expire_login()

    assert us.post(place.thread, message, us.cursor) == place.posts[-1].id
    assert len(place.posts) == 2


def test_a_wrong_password_is_not_tried_again_at_once(meet):
    place, us = meet("phpbb", poll=False)
    place.refuse_login()
    for _ in range(3):
        with pytest.raises(LoginRefused, match="incorrect password"):
            us.poll()
    assert place.logins == 1


def test_the_flood_interval_is_waited_out(meet):
    place, us = meet("phpbb")
    assert us.send(NEWS, "first") + us.send(NEWS, "second") == [p.id for p in place.posts[1:]]
    assert place.posts[2].at - place.posts[1].at >= 15


def test_a_first_try_that_lands_late_stops_the_second(meet):
    place, us = meet("phpbb")
    [message] = us.compose(NEWS, "dawn", "secret", us.cursor)

    def land(asked):
        if asked.method == "POST" and len(place.posts) == 1:
            place.find(place.say("Daystart", message.text)).at -= 60

    place.before_request = land
    assert us.post(place.thread, message, us.cursor) == place.posts[1].id
    assert len(place.posts) == 2


def test_each_refusal_of_a_post_has_its_own_kind(meet):
    place, us = meet("phpbb")
    place.max_length = 10
    with pytest.raises(TextRefused, match="maximum number"):
        us.send(NEWS)
    place.max_length, place.holds_posts = 1000, True
    with pytest.raises(AwaitsModerator):
        us.send(NEWS)
    place.moderator, place.locked = False, True
    with pytest.raises(PermissionMissing, match="topic is locked"):
        us.send(NEWS)
    with pytest.raises(PermissionMissing, match="Make it a moderator"):
        us.lock(place.thread, False, {})


def test_a_check_fails_an_account_whose_posts_would_be_held(meet):
    place, us = meet("phpbb")
    place.holds_posts = True
    [(_, text)] = [finding for finding in us.check() if finding.ok is False]
    assert "Newly registered users" in text


def test_what_only_a_moderator_sees_is_read_once_everyone_does(meet):
    place, us = meet("phpbb")
    held, removed, said = (place.say("Ann", "Hi", s) for s in ("unapproved", "deleted", "shown"))
    [post] = us.poll()
    assert post.id == said
    place.find(held).state = "shown"
    place.hide(said)
    assert [post.id for post in us.poll()] == [held]
    assert said in us.reading.covers and said not in [post.id for post in us.reading.shown]
    assert removed not in us.known


def test_an_old_board_gives_the_minute_and_the_polls_narrow_it(meet):
    place, us = meet("phpbb", old=True)
    minute = place.clock.now // 60 * 60 + 600
    place.clock.now = minute + 20
    us.poll()
    place.say("May 4, 2020 1:00 pm", "All times are UTC+09:00")
    place.clock.now += 3600
    [post] = us.poll()
    assert (post.at, round(post.at_latest)) == (minute + 20, minute + 60)


@pytest.mark.parametrize(
    ("shown", "zone", "earliest", "seconds"),
    [
        ("Mon Jan 07, 2030 12:05 am", "UTC", "2030-01-07 00:05Z", 60),
        ("January 6th, 2030, 12:05 pm", "UTC - 5 hours", "2030-01-06 17:05Z", 60),
        ("Jul 1st, '29, 16:00", "UTC + 1 hour [ <abbr>DST</abbr> ]", "2029-07-01 14:00Z", 60),
        ("06 Jan 2030, 16:00", '<span title="Nowhere">UTC+05:30</span>', "2030-01-06 10:30Z", 60),
        ("2029-07-01 16:00:07", '<b title="Europe/Rome">UTC+01:00</b>', "2029-07-01 14:00:07Z", 0),
        ("28 Oct 2029 02:30", '<b title="Europe/Rome">UTC+01:00</b>', "2029-10-28 00:30Z", 3660),
        ("Yesterday, 23:59", "UTC+01:00", "2030-01-06 22:59Z", 60),
        ("5 minutes ago", "", "2030-01-07 08:54Z", 60),
        ("01/02/2030 16:00", "UTC", None, None),
        ("31 Feb 2030 16:00", "UTC", None, None),
        ("06 Jan 2030, 16:00", "local", None, None),
    ],
)
def test_a_time_in_words_is_read_only_where_it_is_certain(shown, zone, earliest, seconds):
    html = f'<div id="p1"><p class="author">by Ann » {shown}</p></div>All times are {zone}'
    now = datetime.fromisoformat("2030-01-07 09:00Z").timestamp()
    spans = shown_times(LexborHTMLParser(html), [1], now)
    start = earliest and datetime.fromisoformat(earliest).timestamp()
    expected = [(start, start + seconds)] if start else []
    assert [(first, round(last)) for first, last in spans.values()] == expected
