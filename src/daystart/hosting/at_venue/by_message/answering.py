"""What one private message does to its game. A player always gets an answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from html import escape

from daystart import effort, user_text
from daystart.errors import BadInput
from daystart.hosting.acts import playing, post_reading, speaking
from daystart.hosting.at_venue import codes, identity, seat_codes
from daystart.hosting.at_venue.by_message import ordering, wording
from daystart.hosting.at_venue.by_message.queueing import queue
from daystart.hosting.at_venue.by_message.state import GroupChat, Offer
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, host_channels
from daystart.narration import Bold, Doc
from daystart.rules import View, talk, view
from daystart.service.refusals import Forbidden, NotNow
from daystart.store import private_messages, threads
from daystart.store.rows import Member, Received
from daystart.written_orders.menu import OrderReading

_SILENCES = {"stop": True, "start": False}  # the commands that switch reminders off and on
# Each is a whole message, in any case and with any punctuation.
_COMMANDS = {
    **dict.fromkeys(("help", "help me", "commands", "what can i do", "what do i do"), "help"),
    **dict.fromkeys(("role", "my role", "card", "what is my role", "whats my role"), "role"),
    **dict.fromkeys(("results", "result", "status", "orders", "what are my results"), "role"),
    **dict.fromkeys(("stop", "unsubscribe", "stop reminders"), "stop"),
    **dict.fromkeys(("start", "unstop", "subscribe"), "start"),
    **dict.fromkeys(("yes", "y", "yep", "yeah", "yup", "correct", "yes i do", "do it"), "yes"),
    **dict.fromkeys(("unready", "not ready", "im not ready", "i am not ready"), "unready"),
}
_OTHER_PREFIXES = {"partners": "team", "partner": "team", "mason": "masons", "dead": "graveyard"}
_UNREADABLE = "Daystart could not read that message. Please send it again, short and plain."


def take(edit: Edit, state: ThreadState, message: Received, refusal: str | None) -> None:
    """Do what the message asks and queue the answer, or with a `refusal` only say that."""
    edit.also.append(partial(private_messages.drop_received, edit.record.id, message.number))
    if message.number <= state.private.taken:
        return  # another server has answered it
    state.private.taken = message.number
    member = identity.recognise(edit, state, message.user_id, message.author)
    if member is None:
        return
    identity.note_name(state, member, message.author)
    groups = [one for one in state.private.groups if one.conversation]
    group = next((one for one in groups if one.conversation == message.conversation), None)
    is_a_reply = edit.plan.by_message and member in edit.living and not group
    confirms = is_a_reply and member.name not in state.confirmed
    if confirms:
        seat_codes.confirm(state, member)
    if refusal:
        seen = _seen_by(edit, member)
        doc = Doc().paragraph(f"{refusal} ", Bold("Nothing has changed."))
        doc.add(wording.what_stands(edit, seen) if seen else Doc())
    elif group:
        doc = _in_a_group(edit, state, member, message, group)
    else:
        doc = _answer(edit, state, member, message)
    if doc := Doc().paragraph("Your role is confirmed." * confirms).add(doc):
        queue(edit, state, "answer", member.name, doc, None if group else message.conversation)


def _seen_by(edit: Edit, member: Member) -> View | None:
    """None unless the player's secrets may go by message."""
    seated = edit.plan.by_message and member.standing == "player"
    return view(edit.game, member.seat) if edit.game and seated else None


def _answer(edit: Edit, state: ThreadState, member: Member, message: Received) -> Doc:
    words, seen, private = message.words, _seen_by(edit, member), state.private
    offer = private.offers.pop(member.name, None)
    if words is None:
        raise BadInput(_UNREADABLE)
    if message.games:
        doc = Doc().paragraph("You are in several games, so nothing was done. Send it again after:")
        return doc.bullets(Bold(f"{name}:") for name in message.games)
    if "Daystart ref" in words:
        raise BadInput("That has Daystart's own message in it. Please send only your own words.")
    if answer := _take_code(edit, state, member, message, words):
        return answer
    label, colon, rest = words.partition(":")
    prefix = _bare(label[:40]).removeprefix("to ").removeprefix("for ").removeprefix("the ")
    if colon and prefix == host_channels.HOST:
        return _to_the_host(edit, member, rest.strip())
    if colon and seen and (channel := _channel(edit, seen, prefix)):
        _say(edit, member, channel, rest.strip())
        return (
            Doc()
            .paragraph("Passed on. It is talk, and no order.")
            .add(wording.what_stands(edit, seen))
        )
    command = _COMMANDS.get(_bare(words).removesuffix(" please")) if len(words) < 40 else None
    if command in _SILENCES:
        private.stopped = [name for name in private.stopped if name != member.name]
        private.stopped += [member.name] * _SILENCES[command]
        if command == "start":
            return Doc().paragraph("You will get reminders again.")
        return Doc().paragraph("You will get no more reminders. To undo that: ", Bold("start"))
    if member.standing == "replaced":
        return Doc().paragraph(f"You no longer have a seat in {edit.plan.title}.")
    if seen is None or command == "help":
        return wording.help_for(edit, state, seen)
    if command == "role":
        return wording.role(edit, seen)
    if member not in edit.living:
        return wording.death(edit)
    if command == "unready":
        with _as_of(edit, message):
            playing.move(edit, member, "unready", None)
        return Doc().paragraph("You are no longer ready.")
    if command == "yes" and offer and offer.step == seen.phase.step:
        return _obey(edit, member, seen, message, state, OrderReading((offer.order,)))
    reading = ordering.read(edit, state, seen, words)
    if reading.doubt is None:
        return _obey(edit, member, seen, message, state, reading)
    return _ask(edit, state, member, seen, reading)


def _bare(words: str) -> str:
    letters = (
        c if c.isalnum() or c == "-" else " " for c in user_text.fold(words).replace("'", "")
    )
    return " ".join("".join(letters).split())


def _ask(edit: Edit, state: ThreadState, member: Member, seen: View, reading: OrderReading) -> Doc:
    assert seen.you
    if reading.guess:
        state.private.offers[member.name] = Offer(step=seen.phase.step, order=reading.guess)
    is_talk = reading.doubt == "no order" or not (seen.you.role.abilities or seen.you.role.choices)
    if seen.phase.kind == "pregame" and (is_talk or not (reading.guess or seen.you.role.choices)):
        doc = Doc().paragraph("Thank you for your reply.")
        doc.add(wording.what_stands(edit, seen))
        doc.add(Doc() if seen.you.choice else wording.what_to_send(state, seen))
    else:
        doc = ordering.question(edit, state, seen, reading)
    # The words may have been a question, or meant for the host, who has not seen them.
    return doc.add(wording.at_any_time(edit))


def _obey(
    edit: Edit,
    member: Member,
    seen: View,
    message: Received,
    state: ThreadState,
    reading: OrderReading,
) -> Doc:
    """Give the orders, unless they were meant for a phase that is over."""
    assert seen.you
    if any(start <= message.at < end for start, end in state.private.undone):
        raise NotNow(
            "That was sent in another phase, before the game was put back to an earlier copy. "
            f"If you mean it for {seen.phase.name}, send it again."
        )
    sent_earlier = message.at_latest < state.phase.at
    acts_by_day = any(ability.day for ability in seen.you.role.abilities)
    if sent_earlier and (seen.phase.kind != "night" or acts_by_day or reading.ready):
        raise NotNow(f"That was sent before {seen.phase.name} began, and came too late.")
    # Until their message of dawn has gone, a player may think that it is still night.
    unaware = bool(state.private.awaited) or message.at_latest < (edit.record.began_at or 0)
    for order in reading.orders if unaware and seen.phase.kind == "day" else ():
        if ordering.is_for_later(edit, seen, order):
            raise NotNow("The night had ended. To order that for the coming night, send it again.")
    with _as_of(edit, message):
        return ordering.give(edit, member, seen, reading)


@contextmanager
def _as_of(edit: Edit, message: Received) -> Iterator[None]:
    """A message counts by when it was sent, however late it is read."""
    now, edit.now = edit.now, min(edit.now, message.at)
    try:
        yield
    finally:
        edit.now = now


def _take_code(
    edit: Edit, state: ThreadState, member: Member, message: Received, words: str
) -> Doc | None:
    if "DS" not in words.upper():
        return None
    html = escape(words).replace("\n", "<br>")
    typed = effort.POST.run(codes.codes_in, html)
    if not typed:
        return Doc().paragraph(codes.STRAY) if effort.POST.run(codes.has_stray_code, html) else None
    known = edit.service.database.read_one(threads.codes, edit.record.id, typed)
    if not known:
        return Doc().paragraph("That code is used up, or is not one of this game's.")
    refusal = seat_codes.take_code(edit, state, member, message.at, known[-1])
    return Doc().paragraph(refusal or "Your seat is now with whoever asked for that code.")


def _to_the_host(edit: Edit, member: Member, text: str) -> Doc:
    hosts = audience.hosts(edit)
    if not hosts:
        raise Forbidden("The host plays in this game, so takes no private messages.")
    if not text:
        raise BadInput("Put your words for the host after the colon.")
    if edit.game is None or member.seat is None:
        edit.notify(hosts, "host", f"{member.name} writes: {' '.join(text.split())[:1000]}")
    else:
        line = host_channels.line_of(member)
        edit.post(member.name, "post", text, _rendered(edit, text).rendered.html, line)
        edit.notify(
            hosts, "host", f"{member.name} has written to you in private.", f"?channel={line}"
        )
    return Doc().paragraph("The host has your message.")


def _channel(edit: Edit, seen: View, prefix: str) -> str | None:
    """The chat that a prefix names. Raises `Forbidden` for a chat that the player has none of."""
    assert seen.you and edit.game
    prefix = _OTHER_PREFIXES.get(prefix, prefix)
    own = {wording.prefix_of(name): name for name in talk.channels(edit.game, seen.you.seat)}
    del own[talk.THREAD]
    if prefix == "team" and prefix not in own and len(seen.you.chats) == 1:
        return seen.you.chats[0].name
    if prefix not in own and prefix in ("team", talk.MASONS, talk.NEIGHBORS, talk.GRAVEYARD):
        raise Forbidden("You are in no such chat.")
    return own.get(prefix)


def _rendered(
    edit: Edit, text: str, overheard: post_reading.Overheard | None = None
) -> post_reading.ReadPost:
    return effort.POST.run(post_reading.read, text, [], "#p", None, overheard)


def _say(edit: Edit, member: Member, channel: str, text: str) -> None:
    """Post in a private chat, within its hours."""
    game = edit.game
    assert game
    if refusal := talk.post_refusal(game, member.seat, channel, twilight=False):
        raise Forbidden(refusal)
    if channel == talk.GRAVEYARD and member.last_word:
        raise Forbidden("The graveyard opens once you have made your last post, or its time is up.")
    if not text:
        raise BadInput("Put your words after the colon.")
    key = talk.channels(game, member.seat)[channel]
    read = _rendered(edit, text, speaking.overheard(edit, member.seat, channel))
    edit.post(member.name, "post", text, read.rendered.html, key)
    speaking.hear_post(edit, member, key, read.said)


def _in_a_group(
    edit: Edit, state: ThreadState, member: Member, message: Received, group: GroupChat
) -> Doc:
    """Talk needs no answer, unless it reads as an order: its writer may think that it counts."""
    seen = _seen_by(edit, member)
    if not (edit.game and seen and message.words and member in edit.living):
        return Doc()
    own = talk.chats_read_by(edit.game, member.seat).items()
    channel = next((name for name, chat in own if chat.key == group.key), None)
    if channel is None or talk.post_refusal(edit.game, member.seat, channel, twilight=False):
        return Doc()
    _say(edit, member, channel, message.words)
    if not group.retired:
        state.private.seen_by_group = group.key, edit.last_post(group.key)
    orders = ordering.read(edit, state, seen, message.words).orders
    if len(orders) != 1 or not orders[0].targets:
        return Doc()
    state.private.offers[member.name] = Offer(step=seen.phase.step, order=orders[0])
    ask = f"Do you want to {ordering.in_words(seen, orders[0])}? If so, answer here with "
    doc = Doc().paragraph(f"What you write in the group is talk, and no order. {ask}", Bold("yes"))
    return doc.add(wording.what_stands(edit, seen))
