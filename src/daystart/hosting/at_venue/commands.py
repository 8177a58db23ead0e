"""The commands of a venue that vouches for its users, so that no code is needed."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from daystart import user_text
from daystart.errors import BadInput
from daystart.hosting.acts import playing
from daystart.hosting.at_venue import (
    doubtful_votes,
    identity,
    seat_codes,
    thread_words,
)
from daystart.hosting.at_venue.by_message import ordering
from daystart.hosting.at_venue.read_first import ReadFirst, read_and_change
from daystart.hosting.at_venue.state import changing, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import Doc, choice_name, order_line, result_line, role_card
from daystart.rules import View, view
from daystart.service import limits
from daystart.store import threads
from daystart.store.rows import Member
from daystart.venues import Caller

_BY_DAY = ("vote", "unvote")


class GameCommands:
    def __init__(self, site: Site) -> None:
        self._site = site

    def vote(self, caller: Caller, target: str | None) -> Doc:
        def cast(edit: Edit, member: Member) -> Doc:
            with changing(edit) as state:
                asked = [q for q in state.asked if q.voter == member.seat and not q.for_host]
                held_up = state.count.waiting or (edit.record.deadline or 0) <= edit.now
                if asked and held_up:
                    doubtful_votes.settle(
                        edit, state, asked[-1], target, unvote=not target, by_voter=True
                    )
                    return Doc().paragraph("That settles your vote.")
            playing.move(edit, member, "vote" if target else "unvote", target)
            done = "Your vote is in" if target else "You are not voting"
            return Doc().paragraph(f"{done}. The channel is told.")

        return self._act(caller, cast, reads_first=True)

    def count(self, caller: Caller) -> Doc:
        room = self._room(caller, seated=False)
        if room.game and room.game.phase.kind != "day":
            return thread_words.deadline(room) or Doc().paragraph("No day is open.")
        return thread_words.count(room, state_of(room))

    def role(self, caller: Caller) -> Doc:
        def show(edit: Edit, member: Member) -> Doc:
            seen = _seen_by(edit, member)
            doc = role_card(seen)
            if seen.you:
                doc.bullets(result_line(seen, result) for result in seen.you.results)
                doc.bullets(order_line(seen, order) for order in seen.you.orders)
            if verbs := _verbs(seen):
                doc.paragraph(f"With /act you can now: {', '.join(verbs)}.")
            with changing(edit) as state:
                seat_codes.confirm(state, member)
            if edit.plan.by_message:
                return doc.paragraph("For private chats, send “help” in a direct message.")
            return doc.paragraph(thread_words.linked(edit, "For private chats", "/seat"))

        return self._act(caller, show)

    def act(self, caller: Caller, action: str, target: str | None) -> Doc:
        verb = user_text.fold(action)
        if verb in _BY_DAY:
            return self.vote(caller, target if verb == "vote" else None)

        def give(edit: Edit, member: Member) -> Doc:
            playing.require_seat(edit, member)
            seen = _seen_by(edit, member)
            reading = ordering.read(edit, state_of(edit), seen, f"{action} {target or ''}")
            if reading.doubt is None:
                return ordering.give(edit, member, seen, reading)
            # Taken to the letter, it is a move or has a refusal that says why not.
            playing.move(edit, member, action, target)
            seen = _seen_by(edit, member)
            orders = [o for o in (seen.you.orders if seen.you else ()) if o.seat == member.seat]
            lines = [order_line(seen, order) for order in orders]
            nothing = "You will do nothing tonight." if verb == "pass" else "Done."
            return Doc().paragraph(" ".join(lines) or nothing)

        return self._act(
            caller, give, reads_first=True, ready="ready" in f"{verb} {target}".lower()
        )

    def suggest(
        self, caller: Caller, field: Literal["vote", "action", "target"], action: str | None
    ) -> list[str]:
        room = self._room(caller)
        seen = _seen_by(room, _member(room, caller))
        if field == "action":
            return _verbs(seen)
        verb = "vote" if field == "vote" else user_text.fold(action or "")
        targets = next(
            (m.targets for m in (seen.you.moves if seen.you else ()) if m.verb == verb), ()
        )
        return [one if isinstance(one, str) else choice_name(seen, one) for one in targets]

    def _act(
        self,
        caller: Caller,
        act: Callable[[Edit, Member], Doc],
        reads_first: bool = False,
        ready: bool = False,
    ) -> Doc:
        site = self._site
        site.limiter.spend(limits.MOVES, f"{caller.venue} {caller.account}")
        room = self._room(caller)
        by_day = room.game is not None and room.game.phase.kind == "day"

        def as_member(edit: Edit) -> Doc:
            with changing(edit) as state:
                member = identity.recognise(edit, state, caller.account, caller.author)
            if member is None:
                raise BadInput("You have no seat in this game.")
            return act(edit, member)

        change = partial(site.edit, room.record.id, as_member)
        if ready and room.plan.by_message:  # it may end the night, with an order still unread
            return read_and_change(site, ReadFirst.MUST, change, room).result()
        if reads_first and by_day:
            return read_and_change(site, ReadFirst.MUST_BY_DAY, change, room).result()
        return change().result()

    def _room(self, caller: Caller, *, seated: bool = True) -> Room:
        games = self._site.database.read_one(threads.to_attend, [caller.venue], float("inf"))
        rooms = [self._site.read_room(game.id, None) for game in games]
        here = [room for room in rooms if room.record.thread == caller.thread]
        theirs = [room for room in rooms if _member(room, caller)]
        if caller.game and theirs:
            named = {room.plan.title: room for room in theirs}
            named |= {room.record.id: room for room in theirs}
            return named[user_text.pick("game", caller.game, named)]
        if here:
            room = max(here, key=lambda room: (room.game is not None, room.record.created_at))
            if seated and not _member(room, caller):
                raise BadInput("You have no seat in this game.")
            return room
        if len(theirs) > 1:
            games_named = ", ".join(f"{room.plan.title} ({room.record.id})" for room in theirs)
            raise BadInput(f"Use this in the game's channel, or say which game: {games_named}.")
        if not theirs:
            raise BadInput("You are in no game here.")
        return theirs[0]


def _member(room: Room, caller: Caller) -> Member | None:
    return identity.recognise(room, state_of(room), caller.account, caller.author)


def _seen_by(room: Room, member: Member | None) -> View:
    if room.game is None:
        raise BadInput("The roles have not been dealt yet.")
    if member is None or member.standing != "player":
        raise BadInput("You have no seat in this game.")
    return view(room.game, member.seat)


def _verbs(seen: View) -> list[str]:
    return [move.verb for move in (seen.you.moves if seen.you else ()) if move.verb not in _BY_DAY]
