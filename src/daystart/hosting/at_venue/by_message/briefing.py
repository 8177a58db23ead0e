"""What a change sends by private message: cards, dusks and dawns, or nudges.

As a phase opens, every living player gets one message, in an order drawn by lot.
"""

import hashlib
import hmac
from collections.abc import Sequence
from functools import partial

from daystart.errors import BadInput
from daystart.hosting.at_venue.by_message import chats, wording
from daystart.hosting.at_venue.by_message.queueing import queue
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.narration import Doc, order_line, result_line
from daystart.rules import Game, View, events, view
from daystart.store import private_messages
from daystart.store.rows import Member, MessageKind


def follow_up(edit: Edit, state: ThreadState, new: Sequence[events.Event]) -> None:
    game = edit.game
    if edit.plan.by_message and state.pasted:
        cause = "Daystart has no account at this venue, so it cannot send private messages."
        raise BadInput(cause).about("secrets")
    if game is None or state.pasted:
        return
    turned = any(isinstance(event, (events.PhaseBegan, events.Ended)) for event in new)
    if turned:
        state.private.awaited, state.private.offers = [], {}
        edit.also.append(partial(private_messages.drop_kinds, edit.record.id, ["nudge"]))
    if game.ending:
        if turned:
            _close(edit, game, state)
        return
    if edit.plan.by_message:
        briefed = _brief(edit, game, state, new)
        if turned:
            state.private.awaited = list(briefed.values())
        results = [e for e in new if isinstance(e, events.Learned) and e.seat not in briefed]
        _tell_of_results(edit, game, state, results)
        _tell_partners(edit, game, state, [] if turned else new)
        chats.follow_up(edit, game, state)
    elif turned:
        _nudge(edit, state, wording.opening_nudge(edit, state))
    reminds = edit.before.record.remind_at is not None and edit.record.remind_at is None
    # In a short night, reminders would hold up the receipts that players are waiting for.
    has_time = not edit.plan.by_message or (edit.night_seconds or pace.HOUR) >= pace.HOUR
    if (
        reminds
        and has_time
        and not edit.record.in_review
        and (edit.record.deadline or 0) > edit.now
    ):
        _nudge(edit, state, wording.closing_nudge(edit))


def _by_lot(edit: Edit, members: list[Member]) -> list[Member]:
    """Those who play under a forum name, in an order that depends on no role."""

    def lot(member: Member) -> bytes:
        label = f"order of messages, {edit.record.phase}, {member.number}"
        return hmac.digest(edit.record.seed.encode(), label.encode(), "sha256")

    return sorted((member for member in members if member.holder == "forum_name"), key=lot)


def _nudge(edit: Edit, state: ThreadState, doc: Doc) -> None:
    for member in _by_lot(edit, edit.living):
        if member.name not in state.private.stopped:
            queue(edit, state, "nudge", member.name, doc)


def _brief(
    edit: Edit, game: Game, state: ThreadState, new: Sequence[events.Event]
) -> dict[int, int]:
    """Write to whoever has not been told of this phase. Returns each message's number, by seat."""
    private, numbers = state.private, {}
    for member in _by_lot(edit, edit.living):
        if member.seat is None or private.briefed.get(member.name) == game.phase.step:
            continue
        seen = view(game, member.seat)
        first = member.name not in private.cards
        changed = not first and private.cards[member.name] != _digest(seen)
        results = [e for e in new if isinstance(e, events.Learned) and e.seat == member.seat]
        doc = wording.briefing(edit, state, seen, results, first=first, changed=changed)
        numbers[member.seat] = queue(edit, state, "round", member.name, doc)
        if game.phase.step and member.name not in state.confirmed:
            # Who has yet to confirm is public. After Pregame it would show who writes at night.
            state.confirmed.append(member.name)
        private.briefed[member.name], private.cards[member.name] = game.phase.step, _digest(seen)
    died = {event.seat for event in new if isinstance(event, events.Died)} - game.alive
    for member in _by_lot(edit, [edit.players[seat] for seat in died]):
        private.briefed.pop(member.name, None)
        queue(edit, state, "round", member.name, wording.death(edit))
    return numbers


def _digest(seen: View) -> str:
    """Of what makes a card another: the role, whom it knows, and the host's note."""
    you = seen.you
    facts = you and (you.role.name, you.allies, you.introduced, you.note)
    shared = you and [(chat.name, chat.members) for chat in you.chats]
    return hashlib.sha256(repr((facts, shared)).encode()).hexdigest()[:16]


def _tell_of_results(
    edit: Edit, game: Game, state: ThreadState, results: Sequence[events.Learned]
) -> None:
    """Those that come within a phase, from a day action or the host."""
    for event in results:
        if edit.players[event.seat].holder == "forum_name":
            line = result_line(view(game, event.seat), event)
            queue(edit, state, "answer", edit.players[event.seat].name, Doc().paragraph(line))


def _tell_partners(edit: Edit, game: Game, state: ThreadState, new: Sequence[events.Event]) -> None:
    """Of a pick for the team's kill, or of its withdrawal."""
    picks = [e for e in new if isinstance(e, (events.Ordered, events.Withdrew)) and e.team]
    if not picks or game.phase.kind != "night":
        return
    last = picks[-1]
    done = "given" if isinstance(last, events.Ordered) else "withdrawn"
    news = f"{game.names[last.seat]} has {done} an order"
    for member in _by_lot(edit, edit.living):
        if member.seat in last.team and member.seat != last.seat:
            seen = view(game, member.seat)
            doc = Doc().paragraph(f"{game.phase.name}: your partner {news}.")
            doc.bullets(order_line(seen, order) for order in (seen.you.orders if seen.you else ()))
            queue(edit, state, "talk", member.name, doc)


def _close(edit: Edit, game: Game, state: ThreadState) -> None:
    """The thread tells of the end, so nothing that waits is worth sending."""
    kinds: list[MessageKind] = ["round", "answer", "talk"]
    edit.also.append(partial(private_messages.drop_kinds, edit.record.id, kinds))
    edit.also.append(partial(private_messages.drop_received, edit.record.id, 2**31 - 1))
    if edit.plan.by_message:
        for member in _by_lot(edit, edit.players):
            queue(edit, state, "nudge", member.name, wording.ending(edit, view(game, None), member))
    if state.private.written:
        queue(edit, state, "close", "", Doc().paragraph("The end."))
