"""What a viewer may know of a game's thread at a venue."""

from dataclasses import dataclass
from typing import NamedTuple

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue.state import OpenQuestion, state_of
from daystart.hosting.game import rights
from daystart.hosting.game.rooms import NOBODY_IN_JSON, Room
from daystart.rules import NOBODY, Game
from daystart.service.refusals import Forbidden, NotFound
from daystart.store import Connection, threads

PAGE = 100


class VoteInDoubt(NamedTuple):
    post: int
    address: str
    voter: str
    doubt: str
    choices: tuple[str, ...]  # as the API names them
    may_unvote: bool
    void_at: float
    yours: bool  # to answer


@dataclass(frozen=True, slots=True)
class VenueView:
    name: str
    kind: str
    thread: str
    pasted: bool
    questions: tuple[VoteInDoubt, ...]
    unreadable: bool
    unconfirmed: tuple[str, ...]
    # For hosts only.
    hosting: bool
    trouble: tuple[str, ...]
    remarks: int


def venue_view(room: Room, account: Account | None) -> VenueView | None:
    record, game = room.record, room.game
    if not (record.venue and record.thread):
        return None
    state, hosting = state_of(room), room.is_host(account)
    return VenueView(
        name=record.venue,
        kind=state.kind,
        thread=record.thread,
        pasted=state.pasted,
        questions=tuple(_shown(room, game, account, q) for q in state.asked) if game else (),
        unreadable="reading" in state.trouble,
        unconfirmed=tuple(
            m.name for m in room.players if m.is_person and m.name not in state.confirmed
        ),
        hosting=hosting,
        trouble=tuple(trouble.text for trouble in state.trouble.values()) if hosting else (),
        remarks=state.remarks if hosting else 0,
    )


def to_post(connection: Connection, room: Room, account: Account) -> list[threads.Unposted]:
    _require_host(room, account)
    return threads.outgoing(connection, room.record.id)


def remarks(
    connection: Connection, room: Room, account: Account, before: int | None = None
) -> list[threads.Remark]:
    _require_host(room, account)
    return threads.remarks(connection, room.record.id, before, PAGE)


def require_venue(room: Room, account: Account | None) -> VenueView:
    if seen := venue_view(room, account):
        return seen
    raise NotFound("This game is played on this site, not at a venue.")


def _require_host(room: Room, account: Account) -> None:
    if not room.is_host(account):
        raise Forbidden("Only the host can see that.")


def _shown(room: Room, game: Game, account: Account | None, asked: OpenQuestion) -> VoteInDoubt:
    seats = [choice for choice in asked.choices if choice is not None]
    if not asked.choices:
        seats = [*game.living, *([NOBODY] if game.options.nobody_votes else [])]
    return VoteInDoubt(
        asked.post,
        asked.address,
        game.names[asked.voter],
        asked.in_words(game),
        tuple(NOBODY_IN_JSON if seat == NOBODY else game.names[seat] for seat in seats),
        None in asked.choices,
        asked.void_at or 0,
        (room.seat_of(account) == asked.voter and not asked.for_host)
        or "advance" in rights.powers(room, account),
    )
