from datetime import datetime

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.narration.doc import Doc
from daystart.venues.failures import AwaitsModerator, PermissionMissing, ThreadGone
from daystart.venues.mybb.times import shown_times

NEWS = Doc().paragraph("Nobody died.")


def test_any_link_into_the_thread_names_the_same_thread(meet):
    place, us = meet("mybb")
    post = place.say("Ann", "Hello")
    for path in (
        "showthread.php?tid=7&page=3",
        "thread-7-page-2.html",
        f"showthread.php?pid={post}",
    ):
        assert us.thread(place.address + path) == place.thread


def test_our_own_posts_are_merged_and_each_is_posted_once(meet):
    place, us = meet("mybb")
    place.merges = True
    assert us.send(NEWS, "first") == us.send(NEWS, "second") == us.send(NEWS, "second")
    assert place.posts[-1].text.count("Nobody died") == 2


def test_an_ordinary_member_waits_between_posts_and_cannot_lock(meet):
    place, us = meet("mybb")
    place.moderator = False
    assert us.send(NEWS, "first") + us.send(NEWS, "second") == [p.id for p in place.posts[1:]]
    assert place.posts[2].at - place.posts[1].at >= 60
    with pytest.raises(PermissionMissing, match="Make it a moderator"):
        us.before_lock(place.thread)


@pytest.mark.parametrize("moderator", [True, False])
def test_a_soft_deleted_thread_is_gone_until_it_is_restored(meet, moderator):
    place, us = meet("mybb")
    place.moderator, place.soft_deleted = moderator, True
    with pytest.raises(ThreadGone):
        us.read(place.thread, {})
    with pytest.raises(ThreadGone):
        us.send(NEWS)

    place.soft_deleted = False
    assert [post.author for post in us.read(place.thread, {}).shown] == ["Host"]


def test_an_account_whose_posts_are_held_fails_the_check(meet):
    place, us = meet("mybb")
    place.holds_posts = True
    assert [text for ok, text in us.check(place.thread) if ok is False and "moderator" in text]
    with pytest.raises(AwaitsModerator):
        us.send(NEWS)


@pytest.mark.parametrize(
    ("shown", "present", "moment"),
    [
        ("01-06-2030, 11:05 PM", "01-07-2030, 04:00 AM", "2030-01-07 04:05Z"),
        ('<span title="07-01-2030">Today</span>, 14:00', "07-01-2030, 14:30", "2030-01-07 08:30Z"),
        ('<i title="2030-01-07, 08:58">Just now</i>', "2030-01-07, 09:00", "2030-01-07 08:58Z"),
        ("6 janvier 2030, 16:00", "7 janvier 2030, 10:00", None),
    ],
)
def test_a_time_is_read_in_the_zone_and_format_of_the_pages_foot(shown, present, moment):
    html = f'<div id="post_1"><p class="post_date">{shown}</p></div><p id="current_time">{present}'
    now = datetime.fromisoformat("2030-01-07 09:00:40Z").timestamp()
    starts = [start for start, _ in shown_times(LexborHTMLParser(html), [1], now).values()]
    assert starts == ([datetime.fromisoformat(moment).timestamp()] if moment else [])
