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
    ThreadGone,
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
    assert (post.id, post.author) == (key, "ann") and post.at <= posted <= post.at_latest
    assert post.at_latest - post.at <= (0 if place.exact_times else 60)
    assert votes_in(post.html) == ["Bob"]
    assert post.address.startswith(place.address) and not post.own
    assert us.poll() == []


def test_a_stored_cursor_carries_on_after_a_restart(meet, kind):
    place, us = meet(kind)
    said = [place.say("ann", f"Post {n} of the day") for n in range(230)]
    restarted = Patient(place)
    restarted.cursor = json.loads(json.dumps(us.cursor))
    restarted.known = us.known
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


@pytest.mark.parametrize("pages", [1, 10])
def test_reading_a_day_again_shows_it_as_it_now_stands(meet, kind, pages):
    place, us = meet(kind)
    ids = [place.say("ann", place.bold("Vote: Bob")) for _ in range(130)]
    start = us.poll()[19]
    gone, edited = {ids[2], ids[24], ids[-1]}, ids[45]
    for key in gone:
        place.delete(key)
    place.edit(edited, place.bold("Vote: Cy"))
    readings = us.read_on(us.start_at(place.thread, start.address, start.id), pages)
    shown = {post.id: post for reading in readings for post in reading.shown}
    covered = {key for key in ids[19:] if any(key in reading.covers for reading in readings)}
    assert shown.keys() >= set(ids[19:]) - gone
    assert covered - shown.keys() == gone - {ids[2]}
    assert votes_in(shown[edited].html) == ["Cy"]


def test_a_link_to_a_post_starts_a_reading_there(meet, kind):
    place, us = meet(kind)
    ids = [place.say("ann", "Chatter") for _ in range(45)]
    link = us.poll()[30].address
    key, address = us.find_post(place.thread, link)
    assert key == ids[30]
    readings = us.read_on(us.start_at(place.thread, address, key))
    shown = [post.id for reading in readings for post in reading.shown]
    assert shown[-15:] == ids[30:] and ids[10] not in shown
    with pytest.raises(BadInput, match="not the address of a post"):
        us.find_post(place.thread, place.address)


@pytest.mark.parametrize("before", [8, 9, 19, 120])
def test_an_idle_poll_is_one_request_and_shows_the_last_post_as_it_has_grown(meet, kind, before):
    place, us = meet(kind)
    last = [place.say("ann", "Chatter") for _ in range(before)][-1]
    us.poll()
    place.edit(last, "Chatter\n\nEDIT: " + place.bold("Vote: Bob"))
    asked = len(place.requests)
    assert us.poll() == [] and len(place.requests) == asked + 1
    assert (us.reading.shown[-1].id, votes_in(us.reading.shown[-1].html)) == (last, ["Bob"])
    assert us.reading.as_of == place.clock.now


def test_a_user_id_outlasts_a_rename(meet, kind):
    place, us = meet(kind)
    place.say("ann", "Hello")
    [before] = us.poll()
    place.rename("ann", "annie")
    place.say("annie", "Hello again")
    place.say("ann", "I took the old name")
    renamed, other = us.poll()
    assert (renamed.author, renamed.user_id) == ("annie", before.user_id)
    assert other.user_id not in (None, before.user_id)


def test_a_deleted_thread_is_reported_as_gone(meet, kind):
    place, us = meet(kind)
    for _ in range(25):
        place.say("ann", "Chatter")
    us.poll()
    place.remove_thread()
    with pytest.raises(ThreadGone):
        us.poll()


def test_a_moderators_lock_shows_and_is_not_taken_for_ours(meet, kind):
    place, us = meet(kind)
    assert us.reading.locked is False
    place.locked = True
    us.poll()
    assert us.reading.locked is True
    if us.venue.writes:
        assert us.before_lock(place.thread) is None
        deliver(place, us, DAWN)
        assert place.locked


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
            us.before_lock(place.thread)
        return
    undo = json.loads(json.dumps(us.before_lock(place.thread)))
    us.lock(place.thread, True, undo)
    us.lock(place.thread, True, undo)
    deliver(place, us, DAWN)
    assert place.locked and dawns(place) == 1
    Patient(place).lock(place.thread, False, undo)
    assert not place.locked


@pytest.mark.parametrize("merges", [False, True])
def test_editing_a_message_of_ours_leaves_the_others_as_they_are(meet, kind, merges):
    place, us = meet(kind)
    place.merges = merges
    keys = ("rules", "living", "dawn")
    posts = [deliver(place, us, Doc().paragraph(f"The old {key}"), key)[0] for key in keys]
    [message] = us.compose(Doc().paragraph("Ann and Bob"), "living", "the game's secret", us.cursor)
    if not us.venue.writes:
        with pytest.raises(PermissionMissing, match="no account"):
            us.edit(place.thread, posts[1], message)
        return
    us.edit(place.thread, posts[1], message)
    told = re.findall(r"The old \w+|Ann and Bob", "\n".join(post.text for post in place.posts))
    assert told == ["The old rules", "Ann and Bob", "The old dawn"]


def test_a_thread_is_opened_once_although_the_reply_was_lost(meet, kind):
    place, us = meet(kind)
    [message] = us.compose(DAWN, "day 2", "the game's secret", us.cursor)
    first = place.thread
    place.lose_next_reply()
    with pytest.raises(Down if us.venue.writes else PermissionMissing):
        us.open_thread(first, "A game of Mafia: Day 2", message)
    if us.venue.writes:
        place.clock.now += 3600
        opened = Patient(place).open_thread(first, "A game of Mafia: Day 2", message)
        assert us.thread(opened) == opened != first
        assert us.open_thread(first, "A game of Mafia: Day 2", message) == opened
        place.go_to(opened)
        assert dawns(place) == 1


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
    assert us.thread(re.sub(r"(\d+/?)$", r"0\1", place.thread)) == place.thread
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
