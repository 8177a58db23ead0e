import pytest

from daystart.narration.doc import Doc
from daystart.venues.failures import AwaitsModerator, PermissionMissing, TextRefused


def test_any_link_into_the_topic_names_the_same_topic(meet):
    place, us = meet("discourse", poll=False)
    for path in ("t/7", "t/7/31", "t/game-12/7", "t/game-12/7/31?u=ann", "t/game-12/7/last"):
        assert us.thread(place.address + path) == place.thread


def test_whispers_notices_and_stubs_are_no_posts_and_are_fetched_once(meet):
    place, us = meet("discourse")
    said = [place.say("Ann", "Chatter") for _ in range(20)]
    for state in ("whisper", "small action", "stub"):
        place.say("Mod", "**Vote: Bob**", state)
    assert [post.id for post in us.poll()] == said
    asked = len(place.requests)
    assert us.poll() == [] and len(place.requests) == asked + 1
    place.withdraw(said[0])
    assert said[0] not in [post.id for post in us.read(place.thread, {}).shown]


@pytest.mark.parametrize("old", [False, True])
def test_a_topic_that_outgrows_its_list_of_ids_ends_at_its_last_page(meet, old):
    place, us = meet("discourse", longest_stream=100, old=old)
    old = [place.say("Ann", "Chatter") for _ in range(95)]
    us.poll()
    for key in old[:6]:
        place.delete(key)
    new = [place.say("Bob", "Chatter") for _ in range(50)]
    assert [post.id for post in us.poll()] == new
    asked = len(place.requests)
    assert us.poll() == [] and len(place.requests) - asked <= 2


def test_a_long_topic_is_caught_up_within_the_rate_and_then_costs_one_request(meet):
    place, us = meet("discourse")
    said = [place.say("Ann", "Hi") for _ in range(1300)]
    assert [post.id for post in us.poll()] == said
    asked = len(place.requests)
    assert us.poll() == [] and len(place.requests) == asked + 1


def test_an_account_that_is_not_staff_keeps_within_its_limits(meet):
    place, us = meet("discourse")
    place.moderator = False
    us.send(Doc().paragraph("Hi"), "short")
    us.send(Doc().bullets(f"@player{n}" for n in range(13)), "names")
    assert len(place.posts) == 3
    assert us.check()[-1].ok is False and "Make Daystart a moderator" in us.check()[-1].text
    with pytest.raises(PermissionMissing, match="cannot close"):
        us.lock(place.thread, True, {})


def test_a_refused_post_and_a_queued_one_are_told_apart(meet):
    place, us = meet("discourse")
    place.holds_posts = True
    with pytest.raises(AwaitsModerator):
        us.send(Doc().paragraph("Nobody died."))
    place.max_length = 25
    with pytest.raises(TextRefused, match="Body must be"):
        us.send(Doc().paragraph("Ann died."))


def test_a_fourth_reply_in_a_row_joins_the_third_or_else_waits(meet):
    place, us = meet("discourse")
    place.moderator = False
    ids = [us.send(Doc().paragraph(f"News {n}"), f"news {n}") for n in range(4)]
    assert ids[3] == ids[2] and "News 2" in place.posts[-1].text
    assert us.send(Doc().paragraph("News 3"), "news 3") == ids[3]
    assert place.posts[-1].text.count("News 3") == 1
    place.allows_edits = False
    with pytest.raises(PermissionMissing, match="until someone else has posted"):
        us.send(Doc().paragraph("News 4"), "news 4")


def test_only_the_forum_itself_can_continue_a_topic(meet):
    place, us = meet("discourse")
    place.say("Ann", f"Continue at [Part 2]({place.address}t/part-2/9).")
    place.locked = True
    us.poll()
    assert us.reading.continued is None
    linked = place.continue_topic()
    us.poll()
    assert us.reading.continued == linked
