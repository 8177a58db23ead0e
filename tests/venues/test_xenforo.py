import pytest

from daystart.narration.doc import Doc
from daystart.venues.failures import AwaitsModerator, PermissionMissing


def test_any_link_into_the_thread_names_the_same_thread(meet):
    place, us = meet("xenforo")
    post = place.say("Ann", "Hello")
    for path in ("threads/mafia-2.7/page-3", "index.php?threads/mafia.7/", f"posts/{post}/"):
        assert us.thread(place.address + path) == place.thread


def test_a_check_names_the_scopes_that_the_key_lacks(meet):
    place, us = meet("xenforo")
    place.scopes = ["thread:read", "thread:write", "user:read"]
    failed = [text for ok, text in us.check(place.thread) if ok is False]
    assert failed == ["The key needs the scopes conversation:read, conversation:write."]


def test_a_lock_that_is_passed_over_in_silence_is_noticed(meet):
    place, us = meet("xenforo")
    place.moderator = False
    with pytest.raises(PermissionMissing, match="Make it a moderator"):
        us.lock(place.thread, True, {})


def test_a_post_that_awaits_a_moderator_is_not_taken_for_posted(meet):
    place, us = meet("xenforo")
    place.holds_posts = True
    with pytest.raises(AwaitsModerator):
        us.send(Doc().paragraph("Nobody died."))
