"""What a game's talk has been understood to say, and who is to hear it."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from daystart.bots.doubts import claims_in_words
from daystart.bots.hearing import Hearing
from daystart.hosting.game.meanings import in_words
from daystart.hosting.game.rooms import Room
from daystart.rules import Game, talk
from daystart.rules.claims import common_setup
from daystart.rules.knowledge import known_role
from daystart.statements import Remark
from daystart.statements.kinds import Query
from daystart.statements.remarks import of_phase, standing_claims


class Understood(NamedTuple):
    post: int
    text: str


class Reply(NamedTuple):
    text: str
    means: str


def understood(room: Room, seat: int | None) -> list[Understood]:
    """How this phase's claims in prose were read, for their writer alone."""
    game = room.game
    if game is None or game.ending or seat is None or not game.seats[seat].alive:
        return []
    own = [r for r in of_phase(room.remarks, game.phase.step) if r.seat == seat]
    return [
        Understood(r.post, f"Understood as: {claims_in_words(r.claims, game.names)}.")
        for r in standing_claims(own, talk.THREAD)
    ]


def replies(room: Room, seat: int | None) -> list[Reply]:
    """A few ways to answer the question that a bot has put to this seat, until the seat posts."""
    game = room.game
    if game is None or game.ending or seat is None or seat not in game.alive:
        return []
    today = [r for r in of_phase(room.remarks, game.phase.step) if r.channel == talk.THREAD]
    since = takewhile(lambda remark: remark.seat != seat, reversed(today))
    asked = (one for remark in since if remark.is_bots for one in remark.statements)
    topic = next((one.topic for one in asked if isinstance(one, Query) and one.to == seat), None)
    if any(
        remark.doubted and remark.seat == seat for remark in standing_claims(today, talk.THREAD)
    ):
        means = ["yes", "no"]
    elif topic == "role":
        setup, own = common_setup(game), known_role(game, seat).name
        is_claimable = own in setup.roles and setup.kind_of(own) == "town"
        roles = dict.fromkeys([own] * is_claimable + [setup.deal.fill])
        means = [*(f"claim {role}" for role in roles), "no claim"]
    elif topic == "reads":
        wagons = Counter(game.votes.values())
        others = sorted((n for n in game.living if n != seat), key=lambda n: -wagons[n])
        means = [*(f"accuse {game.names[n]}" for n in others[:3]), "unsure"]
    else:
        means = []
    return [Reply(in_words(one), one) for one in means]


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


def hearing(room: Room, game: Game, seat: int | None, owed: tuple[Remark, ...] = ()) -> Hearing:
    # An event of this very change has no post yet, and is placed at the newest.
    posts = room.event_posts + [room.last_post()] * (len(game.log) - len(room.event_posts))
    record = tuple((p, e) for p, e in zip(posts, game.log, strict=True) if e.seen_by(None))
    return Hearing(
        room.record.id,
        heard_by(room, game, seat),
        record,
        owed,
        unheard(room, game),
        game.phase.step,
    )


def unheard(room: Room, game: Game) -> frozenset[int]:
    """Those who have yet to speak today. Silence shields a person for one day, and no longer."""
    step = game.phase.step
    spoken = {r.seat for r in of_phase(room.remarks, step) if r.channel == talk.THREAD}
    spoken |= {*game.votes, *(claim.seat for claim in game.claims if claim.step == step)}
    spoken |= {
        member.seat for member in room.living_bots if member.turns and member.seat is not None
    }
    spoken -= {
        r.seat for r in standing_claims(of_phase(room.remarks, step), talk.THREAD) if r.doubted
    }
    warned: set[int | None] = set()
    for remark in room.remarks:
        if remark.channel == talk.THREAD and remark.step < step:
            warned.discard(remark.seat)
            warned.add(remark.awaits)
    return frozenset(game.living) - spoken - warned
