"""What a game's talk has been understood to say, and who is to hear it."""

from typing import NamedTuple

from daystart import bots
from daystart.hosting.game.rooms import Room
from daystart.narration import finding_text
from daystart.rules import Game, talk
from daystart.statements import Remark
from daystart.statements.kinds import RoleClaim
from daystart.statements.remarks import of_phase, standing_claims


class Understood(NamedTuple):
    post: int
    text: str


def understood(room: Room, seat: int | None) -> list[Understood]:
    """How this phase's claims in prose were read, for their writer alone."""
    game = room.game
    if game is None or game.ending or seat is None or not game.seats[seat].alive:
        return []
    own = [r for r in of_phase(room.remarks, game.phase.step) if r.seat == seat]
    return [Understood(r.post, _in_words(r, game)) for r in standing_claims(own, talk.THREAD)]


def _in_words(remark: Remark, game: Game) -> str:
    parts = [
        f"you claim {claim.role}"
        if isinstance(claim, RoleClaim)
        else f"your result on {game.names[claim.target]} is {finding_text(claim.result)}"
        for claim in remark.claims
    ]
    return f"Understood as: {'; '.join(parts)}."


def heard_by(room: Room, game: Game, seat: int | None) -> tuple[Remark, ...]:
    """The one way from the remarks to a seat: those of the channels that it reads."""
    keys, hidden = set(talk.channels(game, seat).values()), set(room.record.hidden)
    joined = {chat.key: chat.since(seat) for chat in talk.chats_read_by(game, seat).values()}
    return tuple(
        remark
        for remark in room.remarks
        if remark.step >= joined.get(remark.channel, 0)
        if remark.channel in keys and not (remark.channel == talk.THREAD and remark.post in hidden)
    )


def hearing(
    room: Room, game: Game, seat: int | None, owed: tuple[Remark, ...] = ()
) -> bots.Hearing:
    # An event of this very change has no post yet, and is placed at the newest.
    posts = room.event_posts + [room.last_post()] * (len(game.log) - len(room.event_posts))
    record = tuple((p, e) for p, e in zip(posts, game.log, strict=True) if e.seen_by(None))
    return bots.Hearing(
        room.record.id, heard_by(room, game, seat), record, owed, unheard(room, game)
    )


def unheard(room: Room, game: Game) -> frozenset[int]:
    """Those who have yet to speak today. Silence shields a person for one day, and no longer."""
    step = game.phase.step
    spoken = {r.seat for r in of_phase(room.remarks, step) if r.channel == talk.THREAD}
    spoken |= {*game.votes, *(claim.seat for claim in game.claims if claim.step == step)}
    spoken |= {
        member.seat for member in room.living_bots if member.turns and member.seat is not None
    }
    warned: set[int | None] = set()
    for remark in room.remarks:
        if remark.channel == talk.THREAD and remark.step < step:
            warned.discard(remark.seat)
            warned.add(remark.awaits)
    return frozenset(game.living) - spoken - warned
