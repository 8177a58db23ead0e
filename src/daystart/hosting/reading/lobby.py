"""Lists of games, and a player's record. Nothing here moves with a secret act."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select, union

from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.store.games import Status
from daystart.store.tables import games, members

PAGE = 20
_MINE = 100


class Listing(NamedTuple):
    id: str
    title: str
    setup_title: str
    status: Status
    host: str
    seated: int
    size: int | None
    pot: int
    phase: str | None
    winner: str | None
    deadline: float | None
    paused_at: float | None
    day_seconds: int | None
    created_at: float


class Played(NamedTuple):
    game: Listing
    replaced: bool
    role: str | None  # once the game is over
    won: bool
    payout: int


@dataclass(frozen=True)
class Profile:
    name: str
    finished: Counter[str]  # games, by side
    wins: Counter[str]
    tokens: int
    games: list[Played]


_LISTINGS = select(*(games.c[name] for name in Listing._fields)).order_by(games.c.created_at.desc())


def public_games(
    connection: Connection, status: Status, before: float | None = None
) -> list[Listing]:
    """A page of games, newest first. For the next, give the last one's `created_at`."""
    query = _LISTINGS.where(games.c.listed == True, games.c.status == status)  # noqa: E712 (SQLite's index needs the =)
    if before is not None:
        query = query.where(games.c.created_at < before)
    return [Listing._make(row) for row in connection.execute(query.limit(PAGE))]


def my_games(connection: Connection, account: Account) -> list[Listing]:
    """The games that someone hosts, plays or follows, those still open first."""
    mine = union(
        select(members.c.game_id).where(members.c.account_id == account.id),
        select(games.c.id).where(games.c.host_id == account.id),
        select(games.c.id).where(games.c.cohost_id == account.id),
    )
    query = _LISTINGS.where(games.c.id.in_(mine)).order_by(None)
    query = query.order_by(games.c.status == "over", games.c.created_at.desc()).limit(_MINE)
    return [Listing._make(row) for row in connection.execute(query)]


def profile(connection: Connection, name: str, viewer: Account | None) -> Profile:
    """Others see public games only. Games against bots are listed but not counted."""
    player = people.named(connection, name)
    theirs = (members.c.account_id == player.id) & members.c.seat.is_not(None)
    if viewer is None or viewer.id != player.id:
        theirs &= games.c.listed
    own_columns = members.c.standing == "replaced", members.c.role, members.c.won, members.c.payout
    played = _LISTINGS.add_columns(*own_columns).join(members).where(theirs).limit(_MINE)
    totals = (
        select(members.c.side, members.c.won, func.count(), func.sum(members.c.payout))
        .join(games)
        .where(theirs, members.c.side.is_not(None), ~games.c.practice)
        .group_by(members.c.side, members.c.won)
    )
    finished, wins, tokens = Counter[str](), Counter[str](), 0
    for side, won, count, payout in connection.execute(totals):
        finished[side] += count
        wins[side] += count if won else 0
        tokens += int(payout)
    width = len(Listing._fields)
    listed = [Played(Listing(*row[:width]), *row[width:]) for row in connection.execute(played)]
    return Profile(player.name, finished, wins, tokens, listed)
