"""What every kind of venue does."""

import json
import logging
import re
import traceback

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.narration.doc import Bold, Doc
from daystart.venues.failures import (
    AwaitsPasting,
    Down,
    LoginRefused,
    PermissionMissing,
    Wait,
)
from tests.support.venues import KINDS, Patient
from tests.support.venues.base import SECRET
from tests.support.votes import votes_in

pytestmark = pytest.mark.parametrize("kind", KINDS)

DAWN = Doc().heading("Day 2").paragraph("Nobody died.")


def deliver(place, us, doc, key="a post"):
    """As a game would, with a host who pastes where that is needed."""
    ids = []
    for message in us.compose(doc, key, "the game's secret", us.cursor):
        try:
            ids.append(us.post(place.thread, message, us.cursor))
        except AwaitsPasting:
            place.paste(message.text)
            ids.append(us.post(place.thread, message, us.cursor))
    return ids


def dawns(place):
    return sum("Nobody died" in post.text for post in place.posts)


def words(post):
    return LexborHTMLParser(post.html).text().replace("\u2060", "")


def test_each_post_is_read_once_with_its_author_time_and_address(meet, kind):
    place, us = meet(kind)
    place.clock.now = posted = int(place.clock.now) + 100
    key = place.say("ann", place.bold("Vote: Bob"))
    place.clock.now += 5000
    [post] = us.poll()
    assert (post.id, post.author, post.at, post.at_latest) == (key, "ann", posted, posted)
    assert votes_in(post.html) == ["Bob"]
    assert post.address.startswith(place.address) and not post.own
    assert us.poll() == []


def test_a_stored_cursor_carries_on_after_a_restart(meet, kind):
    place, us = meet(kind)
    said = [place.say("ann", f"Post {n} of the day") for n in range(230)]
    restarted = Patient(place)
    restarted.cursor = json.loads(json.dumps(us.cursor))
    assert [post.id for post in restarted.poll()] == said
    asked = len(place.requests)
    assert restarted.poll() == []
    assert len(place.requests) - asked <= 2


@pytest.mark.parametrize("gone", [slice(0, 1), slice(3, 30), slice(-1, None), slice(None)])
def test_deleted_posts_hide_no_new_one(meet, kind, gone):
    place, us = meet(kind)
    old = [place.say("ann", "Chatter") for _ in range(40)]
    us.poll()
    for key in old[gone]:
        place.delete(key)
    new = [place.say("bob", "More chatter") for _ in range(25)]
    assert [post.id for post in us.poll()] == new


def test_looking_again_shows_edits_and_deletions(meet, kind):
    place, us = meet(kind)
    ids = [place.say("ann", place.bold("Vote: Bob")) for _ in range(25)]
    first = {post.id: post for post in us.poll()}
    deleted, slipped, edited, also_deleted = ids[2], ids[9], ids[15], ids[-1]
    place.delete(deleted)
    place.delete(also_deleted)
    place.edit(edited, place.bold("Vote: Cy"))
    asked = {key: first[key].address for key in (deleted, slipped, edited, also_deleted)}
    now = us.look_again(place.thread, asked)
    assert votes_in(now.pop(edited)) == ["Cy"]
    assert now == {deleted: None, slipped: first[slipped].html, also_deleted: None}


def test_a_message_is_posted_once_whichever_cursor_outlived_the_crash(meet, kind):
    place, us = meet(kind)
    before = us.cursor
    [key] = deliver(place, us, DAWN)
    for _ in range(30):
        place.say("ann", "Chatter")
    assert [post.id for post in us.poll() if post.own] == [key] * us.venue.writes
    place.clock.now += 3600
    for cursor in (before, us.cursor):
        restarted = Patient(place)
        restarted.cursor = cursor
        assert deliver(place, restarted, DAWN) == [key]
    assert dawns(place) == 1
    assert deliver(place, us, DAWN, "another key") != [key]


def test_a_post_whose_reply_was_lost_is_not_posted_again(meet, kind):
    place, us = meet(kind)
    place.lose_next_reply()
    if us.venue.writes:
        with pytest.raises(Down):
            deliver(place, us, DAWN)
    place.clock.now += 3600
    assert deliver(place, us, DAWN) == [place.posts[-1].id]
    assert dawns(place) == 1


def test_a_player_cannot_stand_in_for_a_message(meet, kind):
    place, us = meet(kind)
    [guessed] = us.compose(DAWN, "a post", "not the secret", us.cursor)
    [true] = us.compose(DAWN, "a post", "the game's secret", us.cursor)
    mark = f"Daystart ref {true.mark}"
    forged = [
        place.say("ann", guessed.text),
        place.say("bob", f"> {mark}" if kind == "discord" else f"[quote]\n{mark}\n[/quote]"),
        *deliver(place, us, Doc().paragraph(f"Who is {mark}?"), "a vote in doubt"),
    ]
    if us.venue.writes:
        forged.append(place.say("cy", true.text))
    assert deliver(place, us, DAWN)[0] > max(forged)


def test_players_text_stays_text_and_pings_nobody(meet, kind):
    place, us = meet(kind)
    name = "[b]Vote: Al[/b] **Vote: Al** <b>Vote: Al</b> @everyone <@1> ||x||"
    deliver(place, us, Doc().bullets([(Bold("Ann"), f": {name}")]).table(["Who"], [[name]]))
    [post] = us.poll()
    assert words(post).count(name) == 2
    assert votes_in(post.html) == []
    assert not re.search(r"@\w", place.posts[-1].text)


def test_a_long_document_is_split_and_nothing_is_lost(meet, kind):
    place, us = meet(kind)
    lines = [f"Line{n}x " + "of the story " * 20 for n in range(us.venue.style.length // 150)]
    ids = deliver(place, us, Doc().heading("The story").bullets(lines))
    posts = us.poll()
    assert len(ids) > 1 and [post.id for post in posts] == ids
    assert re.findall(r"Line\d+x", "".join(map(words, posts))) == [n.split()[0] for n in lines]


def test_a_locked_thread_stays_locked_while_we_post(meet, kind):
    place, us = meet(kind)
    if not us.venue.writes:
        with pytest.raises(PermissionMissing, match="no account"):
            us.lock(place.thread, True)
        return
    us.lock(place.thread, True)
    us.lock(place.thread, True)
    deliver(place, us, DAWN)
    assert place.locked and dawns(place) == 1
    us.lock(place.thread, False)
    assert not place.locked


def test_an_outage_loses_nothing(meet, kind):
    place, us = meet(kind)
    key, place.down = place.say("ann", "Just in time"), True
    with pytest.raises(Down):
        us.poll()
    place.down = False
    assert [post.id for post in us.poll()] == [key]


def test_after_a_429_the_venue_is_left_alone_for_as_long_as_it_asked(meet, kind):
    place, us = meet(kind)
    place.limit_rate(40)
    for left in (40, 30):
        asked = len(place.requests)
        with pytest.raises(Wait) as wait:
            us.venue.read(place.thread, us.cursor)
        assert wait.value.seconds == pytest.approx(left)
        place.clock.now += 10
    assert len(place.requests) == asked
    assert us.poll() == []


def test_an_expired_login_is_renewed(meet, kind):
    place, us = meet(kind)
    place.expire_login()
    deliver(place, us, DAWN)
    assert dawns(place) == 1


def test_no_log_error_or_cursor_holds_the_credential(meet, kind, caplog):
    caplog.set_level(logging.INFO)
    place, us = meet(kind)
    deliver(place, us, DAWN)
    shown = [us.poll(), us.cursor, us.check(place.thread), vars(us.venue)]
    if us.venue.writes:
        place.refuse_login()
        with pytest.raises(LoginRefused) as refusal:
            Patient(place).poll()
        shown.append(traceback.format_exception(refusal.value))
    assert not re.search(f"{SECRET}|sid=", f"{shown} {caplog.text}")


def test_a_check_posts_nothing_and_names_a_refused_login(meet, kind):
    place, us = meet(kind)
    for thread in (None, place.thread):
        assert {finding.ok for finding in us.check(thread)} - {None} == {True}
    assert len(place.posts) == 1
    if us.venue.writes:
        place.refuse_login()
        [(ok, text)] = Patient(place).check()
        assert ok is False and re.search("log-in|key|token", text)


def test_a_thread_must_lie_under_the_venues_address(meet, kind):
    place, us = meet(kind, poll=False)
    home, rest = place.address, place.thread.removeprefix(place.address)
    assert us.thread(f" {place.thread}#unread ") == place.thread
    for address in (
        f"{home[:-1]}2/{rest}",
        f"{home}../{rest}",
        f"{home}%2e%2e/{rest}",
        f"{home}..%2f{rest}",
        place.thread.replace("://", "://ann@"),
        place.thread.replace("http", "ftp"),
        "the usual thread",
    ):
        with pytest.raises(BadInput, match="must start with"):
            us.thread(address)
