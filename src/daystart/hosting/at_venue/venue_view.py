"""What a viewer may know of a game's thread at a venue."""

from dataclasses import dataclass
from typing import NamedTuple

from daystart.accounts.tokens import Account
from daystart.counting.notes import doubt_in_words
from daystart.hosting.at_venue.state import ThreadState, state_of
from daystart.hosting.game import rights
from daystart.hosting.game.rooms import NOBODY_IN_JSON, Room
from daystart.question import Question
from daystart.rules import NOBODY, Game
from daystart.rules.phases import phase_at
from daystart.service.refusals import Forbidden, NotFound
from daystart.store import Connection, threads
from daystart.store.rows import NotedPost, Unposted

PAGE = 100


class VoteInDoubt(NamedTuple):
    post: int
    address: str
    voter: str
    doubt: str
    choices: tuple[str, ...]  # as the API names them
    may_unvote: bool
    void_at: float
    presumed: bool  # it then counts, and is not void
    yours: bool  # to answer


class PostInThread(NamedTuple):
    address: str
    phase: str | None  # None is the sign-ups
    words: str


class Difference(NamedTuple):
    """How the thread is ahead of a game that was restored."""

    thread_phase: str | None
    posts: tuple[PostInThread, ...]  # ours, which the game does not know


@dataclass(frozen=True, slots=True)
class VenueView:
    name: str
    kind: str
    thread: str
    pasted: bool
    questions: tuple[VoteInDoubt, ...]
    unreadable: bool
    unannounced: bool  # the phase's time has yet to start
    restored: bool
    unconfirmed: tuple[str, ...]
    nicknames: dict[str, list[str]]
    # For hosts only.
    hosting: bool
    trouble: tuple[str, ...]
    remarks: int
    difference: Difference | None  # after a restore
    abandon_from: float | None  # when even a host who plays may abandon the game

    @property
    def unknown_posts(self) -> tuple[PostInThread, ...]:
        return self.difference.posts if self.difference else ()


def venue_view(room: Room, account: Account | None) -> VenueView | None:
    record, game = room.record, room.game
    if not (record.venue and record.thread):
        return None
    state, hosting = state_of(room), room.is_host(account)
    return VenueView(
        name=record.venue,
        kind=state.kind,
        thread=(state.move and state.move.to) or record.thread,
        pasted=state.pasted,
        questions=tuple(_shown(room, game, state, account, q) for q in state.asked) if game else (),
        unreadable="reading" in state.trouble,
        unannounced=bool(state.phase.awaited) and (state.pasted or "posting" in state.trouble),
        restored=state.restore is not None,
        unconfirmed=tuple(
            m.name
            for m in (room.living if game else room.players)
            if m.is_person and m.name not in state.confirmed
        ),
        nicknames=state.nicknames,
        hosting=hosting,
        trouble=_trouble(room, state) if hosting else (),
        remarks=state.remarks if hosting else 0,
        difference=_difference(room, state) if hosting else None,
        abandon_from=state.abandon_from if hosting else None,
    )


def nicknames(room: Room) -> list[list[str]]:
    """The further names by which votes may call each player, in seat order."""
    known = state_of(room).nicknames if room.record.venue else {}
    return [known.get(member.name, []) for member in room.players]


def to_post(connection: Connection, room: Room, account: Account) -> list[Unposted]:
    _require_host(room, account)
    held = room.record.venue and state_of(room).restore
    return [] if held else threads.outgoing(connection, room.record.id)


def remarks(
    connection: Connection, room: Room, account: Account, before: int | None = None
) -> list[NotedPost]:
    _require_host(room, account)
    return threads.remarks(connection, room.record.id, before, PAGE)


def require_venue(room: Room, account: Account | None) -> VenueView:
    if seen := venue_view(room, account):
        return seen
    raise NotFound("This game is played on this site, not at a venue.")


def _trouble(room: Room, state: ThreadState) -> tuple[str, ...]:
    private = state.private
    listed = {m.name for m in room.members if m.standing != "replaced" and m.holder == "forum_name"}
    stuck = {name: f"{name} is out of reach. {why}" for name, why in private.unreachable.items()}
    players = [text for name, text in (stuck | private.obstacles).items() if name in listed]
    is_open = room.record.status != "over"
    return *(trouble.text for trouble in state.trouble.values()), *players * is_open


def _require_host(room: Room, account: Account) -> None:
    if not room.is_host(account):
        raise Forbidden("Only the host can see that.")


def _difference(room: Room, state: ThreadState) -> Difference | None:
    def name(step: int | None) -> str | None:
        return None if step is None else phase_at(step, room.setup.options.first).name

    if state.restore is None:
        return None
    unknown = state.restore.posts
    furthest = max((post.step for post in unknown if post.step is not None), default=None)
    posts = (PostInThread(post.address, name(post.step), post.words) for post in unknown)
    return Difference(name(furthest), tuple(posts))


def _shown(
    room: Room, game: Game, state: ThreadState, account: Account | None, asked: Question
) -> VoteInDoubt:
    seats = [choice for choice in asked.choices if choice is not None]
    if not asked.choices:
        seats = [*game.living, *([NOBODY] if game.options.nobody_votes else [])]
    return VoteInDoubt(
        asked.post,
        state.addresses.get(asked.post, room.record.thread or ""),
        asked.author,
        doubt_in_words(game.setup, game.names, asked),
        tuple(NOBODY_IN_JSON if seat == NOBODY else game.names[seat] for seat in seats),
        None in asked.choices,
        asked.void_at or 0,
        asked.presumed,
        (room.seat_of(account) == asked.voter and not asked.for_host)
        or "advance" in rights.powers(room, account),
    )
