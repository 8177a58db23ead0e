"""What the private messages say. What a player can send back is in bold, and never in quotes."""

from collections.abc import Sequence

from daystart.hosting.at_venue import thread_words
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import host_channels, pace
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading.queued_orders import dropped_orders, queued_orders
from daystart.narration import Bold, Doc, order_line, result_line, role_card, win_line
from daystart.narration.doc import Line
from daystart.narration.lines import order_words, team_terms
from daystart.narration.wording import aimed
from daystart.narration.words import counted, listed, sentences, talk_times
from daystart.rules import View, events, talk
from daystart.rules.play import COMMON_VERBS
from daystart.rules.views import Move
from daystart.store.rows import Member, StoredPost


def prefix_of(channel: str) -> str:
    """What starts a message for a chat. Every team's is "team", whatever its side is called."""
    return channel.replace(talk.MAFIA, "team")


def briefing(
    edit: Edit,
    state: ThreadState,
    seen: View,
    results: Sequence[events.Learned],
    *,
    first: bool,
    changed: bool,
) -> Doc:
    """A phase's opening message. The `first` one, and one after a change, has the card."""
    you, kind = seen.you, seen.phase.kind
    doc = Doc()
    if you is None:
        return doc
    # The phase's time starts only once the last of these has gone.
    ends = _ends(edit, ", or later if the thread says so")
    if first:
        doc.paragraph(f"Here is your role in {edit.plan.title}. Keep it to yourself.")
        doc.add(role_card(seen)).bullets(result_line(seen, result) for result in you.results)
        if kind == "pregame":
            confirm = Bold("Reply to this message to confirm your role.")
            doc.paragraph(confirm, " Any words will do.")
        doc.paragraph(ends)
    else:
        doc.heading(f"{seen.phase.name} has begun", 2).paragraph(ends)
        doc.bullets(result_line(seen, result) for result in results)
        if kind == "day":
            nothing = "You have no results." * (not results and seen.phase.step > 1)
            doc.paragraph(sentences(nothing, f"Talk and vote in {_the_thread(edit, state)}"))
        if changed or you.new_card:
            doc.paragraph(Bold("Your card has changed.")).add(role_card(seen))
    doc.add(what_to_send(state, seen)).bullets(dropped_orders(edit, you.seat))
    if you.orders:
        doc.add(what_stands(edit, seen))
    return doc.add(at_any_time(edit)) if first else doc


def what_to_send(state: ThreadState, seen: View) -> Doc:
    """What the player can do in this phase, with an example of each."""
    you = seen.you
    if you is None:
        return Doc()
    at_night, lines = seen.phase.kind == "night", _examples(seen)
    if lines and at_night:
        lines.append(("To do nothing, or to take an order back: ", Bold("pass")))
    doc = Doc()
    if lines:
        doc.paragraph("Reply in your own words, or like this:").bullets(lines)
    if at_night and lines:
        terms = (team_terms(seen, move.verb) for move in you.moves)
        doc.paragraph(sentences(*terms, "You can change your order until the night ends."))
    elif at_night:
        doc.paragraph("You have nothing to do tonight. Every living player gets a message at dusk.")
    for chat in you.chats:
        others = [seen.names[n] for n in chat.members if n != you.seat and n in seen.living]
        if chat.may_post and others:
            how = (f"To talk to {listed(others)}, start a message with ", _prefix(chat.name))
            in_a_group = state.groups and not state.private.no_groups
            doc.paragraph(*how, " or write in your group conversation." * in_a_group)
    if at_night:
        doc.paragraph("The night ends early if every player sends ", Bold("ready"), ".")
    return doc


def _examples(seen: View) -> list[Line]:
    you = seen.you
    lines: list[Line] = []
    for move in you.moves if you else ():
        if move.verb == "choose":
            lines += [("To choose it: ", Bold(str(choice))) for choice in move.targets]
        elif you and move.verb in you.free_text:
            lines.append(("An order for the host to resolve: ", Bold(f"{move.verb}: your words")))
        elif you and move.verb not in COMMON_VERBS:
            example, left = _example(seen, move), you.uses_left.get(move.verb)
            uses = f"{counted(left, 'use')} left" if left else ""
            notes = "; ".join(filter(None, [_whom(seen, move), uses]))
            lines.append((Bold(example), f" ({notes})" * bool(notes)))
            marks = you.marks.get(move.verb, ())
            lines += [(f"To spend a {mark} use: ", Bold(f"{example} {mark}")) for mark in marks]
    return lines


def _example(seen: View, move: Move) -> str:
    seat = seen.you.seat if seen.you else None
    others = sorted((n for n in move.targets if isinstance(n, int)), key=lambda n: n == seat)
    seconds = [n for n in seen.second_targets(move) if n not in others[:1]]
    return aimed(seen.setup, move.verb, [seen.names[n] for n in (*others[:1], *seconds[:1])])


def _whom(seen: View, move: Move) -> str:
    seat = seen.you.seat if seen.you else None
    names = ["yourself" if n == seat else seen.names[n] for n in move.targets if isinstance(n, int)]
    return f"you can name {listed(names, 'or')}" if names else ""


def what_stands(room: Room, seen: View) -> Doc:
    """The player's orders as they are now, and their partners' picks."""
    you = seen.you
    if you is None or you.seat not in seen.living:
        return Doc()
    lines = [order_line(seen, order) for order in you.orders]
    if seen.phase.kind == "night":
        can_act = any(move.verb not in COMMON_VERBS for move in you.moves)
        if can_act and all(order.seat != you.seat for order in you.orders):
            lines.insert(0, "You will do nothing tonight.")
    else:
        waiting = queued_orders(room, you.seat)
        lines += [f"When night falls you will {order_words(seen, order)}." for order in waiting]
    if you.choice and seen.phase.kind == "pregame":
        lines.append(f"Your choice is {you.choice}.")
    lines += ["You are ready."] * you.ready
    return Doc().paragraph(Bold(f"{seen.phase.name}:"), f" {' '.join(lines)}") if lines else Doc()


def role(edit: Edit, seen: View) -> Doc:
    results = seen.you.results if seen.you else ()
    doc = role_card(seen).bullets(result_line(seen, result) for result in results)
    return doc.add(what_stands(edit, seen))


def help_for(edit: Edit, state: ThreadState, seen: View | None) -> Doc:
    if not edit.plan.by_message:
        doc = Doc().paragraph(
            f"In {edit.plan.title}, roles and orders do not go by message. "
            f"For your role, {thread_words.way_in(edit, state)}"
        )
        return doc.paragraph("For no more reminders, send ", Bold("stop"), ".").add(_host(edit))
    if seen is None:
        waits = "Your role will come by private message when you have a seat and roles are dealt."
        doc = Doc().paragraph(f"You are on the list for {edit.plan.title}. {waits}")
    else:
        doc = Doc().paragraph(_ends(edit)).add(what_to_send(state, seen))
        doc.add(what_stands(edit, seen))
    doc.paragraph(f"Talk and votes go in {_the_thread(edit, state)}")
    return doc.add(at_any_time(edit))


def at_any_time(room: Room) -> Doc:
    """How to get what no order gives: the card, results, help and the host."""
    doc = Doc().paragraph(
        "At any time, send ", Bold("role"), " for your card and results, or ", Bold("help"), "."
    )
    return doc.add(_host(room))


def _host(room: Room) -> Doc:
    line = ("To write to the host, start a message with ", _prefix(host_channels.HOST))
    return Doc().paragraph(*line) if room.seatless_hosts else Doc()


def _the_thread(room: Room, state: ThreadState) -> str:
    """A day's own thread has no address until it has been opened."""
    if state.move and state.move.to is None:
        return f"the day's new thread. Its link will be at the end of {room.record.thread}"
    return f"the thread: {state.move.to if state.move else room.record.thread}"


def _prefix(channel: str) -> Bold:
    return Bold(f"{prefix_of(channel)}:")


def _ends(room: Room, proviso: str = "") -> str:
    record = room.record
    if record.paused_at is not None or record.deadline is None:
        return "The game is paused."
    return f"{record.phase} ends on {pace.moment(room, record.deadline)}{proviso}."


def welcome(room: Room) -> Doc:
    return Doc().paragraph(
        f"You are on the list for {room.plan.title}. Your role will come by a message like this."
    )


def death(edit: Edit) -> Doc:
    doc = Doc().paragraph(
        f"You are out of {edit.plan.title}. Please tell the living nothing about the game until it "
        "is over. You can still win with your side."
    )
    if edit.setup.options.graveyard:
        doc.paragraph("To talk to the other dead, start a message with ", _prefix(talk.GRAVEYARD))
    return doc


def ending(edit: Edit, seen: View, member: Member) -> Doc:
    share = f"Your share of the pot is {counted(member.payout, 'token')}." * bool(member.payout)
    if member.won and edit.plan.pot and not member.payout:
        share = "Under the game's rules, you have no share of the pot."
    return Doc().paragraph(
        sentences(f"{edit.plan.title} is over.", win_line(seen), "You won." * member.won, share),
        f" The whole story is in the thread: {edit.record.thread}",
    )


def opening_nudge(edit: Edit, state: ThreadState) -> Doc:
    kind = edit.game.phase.kind if edit.game else None
    where = f"Talk and vote in {_the_thread(edit, state)}"
    if kind == "pregame":
        where = f"For your role, {thread_words.way_in(edit, state)}"
    elif kind == "night":
        where = thread_words.linked(edit, "Night orders, for those who have any")
    doc = Doc().paragraph(sentences(f"{edit.record.phase} has begun.", _ends(edit), where))
    return doc.add(_same_for_all())


def closing_nudge(edit: Edit) -> Doc:
    return Doc().paragraph(f"Time is nearly up. {_ends(edit)}").add(_same_for_all())


def _same_for_all() -> Doc:
    return Doc().paragraph(
        "Every living player gets this reminder. For no more of them, send ", Bold("stop"), "."
    )


def relayed(post: StoredPost, channel: str | None) -> Doc:
    """Someone's words from a chat. `channel` is the reader's name for it, outside a group."""
    where = f" ({prefix_of(channel)})" if channel else ""
    doc = Doc().paragraph(Bold(post.author), f"{where} says:")
    for line in post.text.splitlines():
        doc.paragraph(line.strip())
    return doc.paragraph("To answer, start a message with ", _prefix(channel)) if channel else doc


def group_opening(chat: talk.Chat, names: Sequence[str]) -> Doc:
    doc = Doc().paragraph(
        f"This is the private chat of {listed(names)}. You may talk here {talk_times(chat.opens)}, "
        "and it is locked at other times. Do not invite anyone."
    )
    return doc.paragraph(
        Bold("Nothing here is an order."), " Send orders in the conversation that has your card."
    )


def no_group() -> Doc:
    return Doc().paragraph(
        "Daystart cannot keep a group conversation to the rules' hours here, so please use none. "
        "Send ",
        Bold("help"),
        " for how to talk through Daystart.",
    )
