"""What every venue with private messages does."""

import json

import pytest

from daystart.narration.doc import Doc
from daystart.venues.failures import Down, PermissionMissing, Unreachable
from tests.support.venues import KINDS, Patient

WITH_FOLDERS = ["phpbb", "mybb"]
WITH_CONVERSATIONS = ["discourse", "xenforo"]
every_kind = pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "watch"])


def member(place, us, name):
    place.user_id(name)
    return us.find_user(name, place.thread)


def send(us, to, text, conversation=None):
    [message] = us.compose(Doc().paragraph(text), text, "the game's secret", {})
    return us.mail_send(to, "Mafia", message, conversation)


def read_on(us, cursor, users=()):
    """The new messages, and the last read. Each cursor goes through JSON, as a stored one does."""
    inboxes = [us.mail_read(cursor, users)]
    while inboxes[-1].more:
        inboxes.append(us.mail_read(json.loads(json.dumps(inboxes[-1].cursor)), users))
    return [message for inbox in inboxes for message in inbox.messages], inboxes[-1]


def got(place, name):
    return [letter.text.split("\n")[0] for letter in place.letters_to(name)]


@every_kind
def test_a_member_is_found_by_their_whole_name_in_any_case(meet, kind):
    place, us = meet(kind)
    place.user_id("annie"), place.user_id("ann")
    assert us.find_user("ANN", place.thread).id == place.user_id("ann")
    assert us.find_user("an", place.thread) is None


@every_kind
def test_a_message_goes_once_and_to_its_player_alone(meet, kind):
    place, us = meet(kind)
    ann, bob = member(place, us, "ann"), member(place, us, "bob")
    place.lose_next_reply()
    with pytest.raises(Down):
        send(us, [ann], "You are the Cop")
    send(us, [bob], "You are the Doctor")
    for _ in ("before it is opened", "after"):
        place.clock.now += 3600
        send(Patient(place), [ann], "You are the Cop")
        assert (got(place, "ann"), got(place, "bob")) == (
            ["You are the Cop"],
            ["You are the Doctor"],
        )
    assert len(place.posts) == 1


@every_kind
def test_an_account_without_a_moderators_rights_keeps_within_the_flood_limit(meet, kind):
    place, us = meet(kind)
    place.moderator = False
    for name in ("ann", "bob", "cy"):
        send(us, [member(place, us, name)], f"Hello {name}")
        assert got(place, name) == [f"Hello {name}"]


@every_kind
def test_a_message_is_read_once_with_its_author_and_time_and_without_its_quotes(meet, kind):
    place, us = meet(kind)
    place.write("ann", "From before the game")
    place.clock.now += 100
    cursor, users = us.start(), [place.user_id("ann")]
    place.clock.now = sent = int(place.clock.now) + 100
    place.write("ann", place.quoted("check Cy") + "Check: " + place.bold("Bob"))
    place.clock.now += 5000
    [message], inbox = read_on(Patient(place), cursor, users)
    assert (message.author, message.words) == ((users[0], "ann"), "Check: Bob")
    assert sent - 60 < message.at <= sent <= message.at_latest < sent + 60
    assert inbox.as_of == place.clock.now
    # A crash before the cursor was stored.
    assert read_on(us, cursor, users)[0] == [message]
    assert read_on(us, inbox.cursor, users)[0] == []


@every_kind
def test_a_stranger_is_heard_and_a_quiet_inbox_costs_one_request(meet, kind):
    place, us = meet(kind)
    cursor, users = us.start(), [place.user_id("ann"), place.user_id("bob")]
    place.clock.now += 1
    place.write("stranger", "help")
    [message], inbox = read_on(us, cursor, users)
    assert message.author.name == "stranger"
    cursor, asked = read_on(us, inbox.cursor, users)[1].cursor, len(place.requests)
    assert read_on(us, cursor, users)[0] == [] and len(place.requests) - asked <= 1


@every_kind
def test_more_messages_than_an_inbox_holds_all_come_in_order(meet, kind):
    place, us = meet(kind)
    cursor, heard = us.start(), []
    for batch in (range(15), range(15, 62)):
        for number in batch:
            place.clock.now += 1
            place.write(f"player{number % 3}", f"Order {number}")
        if not heard:
            us.mail_read(cursor)
        messages, inbox = read_on(us, cursor)
        heard, cursor = heard + [message.words for message in messages], inbox.cursor
    assert heard == [f"Order {number}" for number in range(62)]


@every_kind
def test_a_member_who_takes_no_messages_is_reported(meet, kind):
    place, us = meet(kind)
    ann, bob = member(place, us, "ann"), member(place, us, "bob")
    place.close_messages("ann")
    assert us.obstacle(bob) is None
    assert kind == "discord" or "ann does not accept" in us.obstacle(ann)
    with pytest.raises(Unreachable):
        send(us, [ann], "You are the Cop")


@every_kind
def test_a_message_never_goes_to_whoever_took_a_players_old_name(meet, kind):
    place, us = meet(kind)
    ann = member(place, us, "ann")
    place.rename("ann", "annie")
    place.user_id("ann")
    if kind == "discourse":
        with pytest.raises(Unreachable, match="new name"):
            send(us, [ann], "You are the Cop")
        ann = ann._replace(name="annie")
    send(us, [ann], "You are the Cop")
    assert (got(place, "annie"), got(place, "ann")) == (["You are the Cop"], [])


@pytest.mark.parametrize("kind", WITH_FOLDERS)
def test_the_folders_keep_only_what_is_not_ours_or_still_needed(meet, kind):
    place, us = meet(kind)
    place.write("bob", "From before the game")
    cursor, ann = us.start(), member(place, us, "ann")
    for text in ("You are the Cop", "Not yet ticked off"):
        send(us, [ann], text)
    place.letters_to("ann")
    place.write("ann", "Check Bob")
    read_on(us, read_on(us, cursor)[1].cursor)
    [unsent] = us.compose(Doc().paragraph("x"), "Not yet ticked off", "the game's secret", {})
    us.tidy([unsent.mark])
    kept = [letter.text.split("\n")[0] for letter in place.letters if letter.folder]
    assert kept == ["From before the game", "Not yet ticked off"]


def test_an_inbox_that_is_full_of_older_messages_is_not_taken_for_a_quiet_one(meet):
    place, us = meet("phpbb")
    for _ in range(50):
        place.write("bob", "From before the game")
    cursor = us.start()
    place.write("ann", "Check Bob")
    with pytest.raises(PermissionMissing, match="is full"):
        us.mail_read(cursor)


def test_a_newly_registered_member_is_known_not_to_be_able_to_write(meet):
    place, us = meet("phpbb")
    place.newcomers.add("ann")
    assert "newly registered" in us.obstacle(member(place, us, "ann"))


@pytest.mark.parametrize("kind", WITH_CONVERSATIONS)
def test_a_team_talks_in_one_conversation_while_it_is_open(meet, kind):
    place, us = meet(kind)
    cursor, team = us.start(), [member(place, us, "ann"), member(place, us, "bob")]
    talk = send(us, team, "You two are the Mafia")
    for number in range(45):
        place.write("bob", f"Plan {number}", talk)
    assert send(us, team, "Night falls", talk) == send(us, team, "Night falls", talk) == talk
    assert got(place, "ann").count("Night falls") == 1
    messages, _ = read_on(us, cursor)
    assert [(m.words, m.conversation) for m in messages] == [(f"Plan {n}", talk) for n in range(45)]
    us.mail_lock(talk, True)
    with pytest.raises(PermissionError):
        place.write("bob", "By day", talk)
    us.leave(talk)
    us.leave(talk)
    assert place.bots_conversations() == []


@pytest.mark.parametrize("kind", WITH_CONVERSATIONS)
def test_nothing_goes_into_a_conversation_that_someone_else_was_invited_to(meet, kind):
    place, us = meet(kind)
    ann = member(place, us, "ann")
    talk = send(us, [ann], "You are the Cop")
    place.invite(talk, "eve")
    assert send(us, [ann], "Bob is Mafia", talk) != talk
    assert (got(place, "ann")[-1], got(place, "eve")) == ("Bob is Mafia", [])


@pytest.mark.parametrize("kind", WITH_CONVERSATIONS)
def test_a_conversation_that_was_quiet_for_days_gives_only_what_is_new(meet, kind):
    place, us = meet(kind)
    cursor, old = us.start(), place.write("ann", "First")
    for text, conversation in (("Second", None), ("Third", old.conversation)):
        cursor = read_on(us, cursor)[1].cursor
        place.clock.now += 3 * 86_400
        place.write("ann", text, conversation)
        assert [message.words for message in read_on(us, cursor)[0]] == [text]
