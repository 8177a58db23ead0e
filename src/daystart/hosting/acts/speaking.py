"""A person's words, as the bots at their table hear them. None of this changes the game."""

from collections.abc import Sequence
from typing import NamedTuple

from daystart.bots.cues import facing, is_asked, spoken_of
from daystart.bots.doubts import claims_in_words, with_second_thoughts
from daystart.bots.table import GameTable
from daystart.hosting.acts import post_votes
from daystart.hosting.acts.post_reading import Overheard
from daystart.hosting.changes import bot_seats
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import talking
from daystart.hosting.game.rooms import Room
from daystart.rules import NOBODY, Game, events, talk, view
from daystart.rules.claims import claimable
from daystart.service.refusals import NotNow
from daystart.statements import Remark, Speaker, Vocabulary
from daystart.statements.kinds import Opinion, Query, ResultClaim, RoleClaim, Statement, opinion_in
from daystart.store.rows import Member


def overheard(room: Room, seat: int | None, channel: str) -> Overheard | None:
    """What is needed to read this seat's post for the bots. None if no bot is there to hear it."""
    game = room.game
    if game is None or game.ending or seat is None or channel == talk.GRAVEYARD:
        return None
    key = talk.channels(game, seat).get(channel) if room.living_bots else None
    if key is None or not bot_seats.listeners(room, game, key):
        return None
    heard = talking.hearing(room, game, seat)
    claimed = {claim.seat: claim.role for _, claim in heard.claims if claim.role}
    flipped = {death.seat: death.role for death in view(game, None).deaths if death.role}
    held = flipped | {n: role for n, role in claimed.items() if n in game.alive and n != seat}
    today = heard.said(game.phase.step, key)
    speaker = Speaker(
        seat,
        claimed.get(seat),
        facing(today, seat),
        private=key != talk.THREAD,
        about=spoken_of(today, seat),
        is_asked=is_asked(today, seat),
        holders=tuple((role, n) for n, role in held.items()),
    )
    words = Vocabulary(game.setup.public, claimable(game))
    return Overheard(speaker, post_votes.vote_names(room, game), words)


class DraftReading(NamedTuple):
    """How the bots would take a draft."""

    reads: dict[str, bool | None]  # by player: accused, trusted, or None for named and no more
    claims: str  # in words


def reading(game: Game, seat: int, said: tuple[Statement, ...]) -> DraftReading:
    """A call for a wagon accuses, as a guilty result does. The writer's own plea is left out."""
    table = GameTable(view(game, None))
    reads: dict[int, bool | None] = {}
    for one in said:
        if opinion := opinion_in(one):
            reads[opinion.target] = opinion.suspects
        elif isinstance(one, ResultClaim):
            reads[one.target] = {"guilty": True, "clear": False}.get(
                table.meaning(None, one.result)
            )
        elif isinstance(one, Query) and one.topic in ("aside", "remark") and one.about is not None:
            reads.setdefault(one.about, None)
    claims = [one for one in said if isinstance(one, RoleClaim | ResultClaim)]
    named = {game.names[target]: read for target, read in reads.items() if target != seat}
    return DraftReading(named, claims_in_words(claims, game.names))


def hear_post(
    edit: Edit,
    member: Member | None,
    key: str,
    said: tuple[Statement, ...] | None,
    new: Sequence[events.Event] = (),
) -> str | None:
    """`new` are the events of the post's vote. Returns how a claim in it was understood."""
    if said is None or edit.game is None or member is None or (seat := member.seat) is None:
        return None
    if edit.game.ending or edit.game.phase.name != edit.record.phase:
        return None  # its vote has ended the day
    post = edit.last_post(key)
    remark = Remark(key, post, seat, edit.game.phase.step, "post", _with_moves(said, new))
    *on_earlier, remark = with_second_thoughts(edit.remarks, remark)
    edit.remarks += tuple(on_earlier)
    bot_seats.hear(edit, remark)
    own = talking.understood(edit, seat) if key == talk.THREAD else []
    return next((one.text for one in own if one.post == post), None)


def hear_move(edit: Edit, seat: int, new: Sequence[events.Event]) -> None:
    """A vote or a claim made with a button, whose post is the thread's newest."""
    game = edit.play
    if edit.living_bots and not game.ending and game.phase.name == edit.record.phase:
        said = _with_moves((), new)
        bot_seats.hear(
            edit, Remark(talk.THREAD, edit.last_post(), seat, game.phase.step, "move", said)
        )


def take_back(edit: Edit, seat: int, post: int) -> None:
    """Only within its phase: a flip that has shown a claim up cannot be undone."""
    if edit.game is None or all(one.post != post for one in talking.understood(edit, seat)):
        raise NotNow("Nothing is understood as a claim of yours in that post, in this phase.")
    edit.remarks += (Remark(talk.THREAD, post, seat, edit.game.phase.step, "taken back"),)
    bot_seats.wake_soon(edit, len(edit.living_bots))


def _with_moves(said: tuple[Statement, ...], new: Sequence[events.Event]) -> tuple[Statement, ...]:
    """A vote accuses its target, whatever read the post's words were taken for."""
    found = list(said)
    for event in new:
        if isinstance(event, events.Voted) and event.target not in (NOBODY, event.seat):
            found = [one for one in found if not _speaks_for(one, event.target)]
            about = (one.target for one in found if isinstance(one, (Opinion, ResultClaim)))
            found += [] if event.target in about else [Opinion(event.target, True)]
        elif isinstance(event, events.Claimed):
            found += [RoleClaim(event.role)] if event.role else []
            if event.target is not None and event.result:
                found.append(ResultClaim(event.target, event.result))
    return tuple(found)


def _speaks_for(statement: Statement, seat: int) -> bool:
    opinion = opinion_in(statement)
    return opinion is not None and opinion.target == seat and not opinion.suspects
