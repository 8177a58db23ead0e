"""Games as rows of a list, newest first."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, true, union

from daystart.store.rows import Status
from daystart.store.tables import games, members, seat_codes


def waits_for_player(practice: bool, began_at: float | None, paused_at: float | None) -> bool:
    """A practice game whose player looked away stops its clock at the phase's very start."""
    return practice and paused_at is not None and paused_at == began_at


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
    starts_at: float | None
    vacant: int
    practice: bool
    began_at: float | None

    @property
    def waits_for_player(self) -> bool:
        return waits_for_player(self.practice, self.began_at, self.paused_at)


class ForumName(NamedTuple):
    venue: str
    name: str


class Played(NamedTuple):
    game: Listing
    replaced: bool
    role: str | None  # once the game is over
    won: bool
    payout: int
    mostly_bots: bool


_LISTINGS = select(*games.c[Listing._fields]).order_by(games.c.created_at.desc())
Seats = ColumnElement[bool]  # whose seats a query is about
_BY_FORUM_NAME = members.c.holder == "forum_name"
_TABLE = members.alias()
_BOTS_SEATS = (
    select(func.count(_TABLE.c.seat.distinct()))
    .where(_TABLE.c.game_id == games.c.id, _TABLE.c.holder == "bot")
    .correlate(games)
    .scalar_subquery()
)
# At one time or another, so that handing the seats to friends at the end changes nothing.
_MOSTLY_BOTS = games.c.practice | (games.c.seated < _BOTS_SEATS * 2)


def public(
    connection: Connection, status: Status, before: float | None, limit: int, seeking: bool
) -> list[Listing]:
    query = _LISTINGS.where(games.c.listed == True, games.c.status == status)  # noqa: E712 (SQLite's index needs the =)
    if seeking:
        query = query.where(games.c.vacant > 0)
    if before is not None:
        query = query.where(games.c.created_at < before)
    return [Listing._make(row) for row in connection.execute(query.limit(limit))]


def of_account(connection: Connection, account_id: str, limit: int) -> list[Listing]:
    mine = union(
        select(members.c.game_id).where(members.c.account_id == account_id),
        select(games.c.id).where(games.c.host_id == account_id),
        select(games.c.id).where(games.c.cohost_id == account_id),
    )
    query = _LISTINGS.where(games.c.id.in_(mine)).order_by(None)
    query = query.order_by(games.c.status == "over", games.c.created_at.desc()).limit(limit)
    return [Listing._make(row) for row in connection.execute(query)]


def played(connection: Connection, seats: Seats, limit: int) -> list[Played]:
    own_columns = members.c.standing == "replaced", members.c.role, members.c.won, members.c.payout
    query = _LISTINGS.add_columns(*own_columns, _MOSTLY_BOTS).join_from(games, members)
    rows = connection.execute(query.where(seats).limit(limit))
    width = len(Listing._fields)
    return [Played(Listing(*row[:width]), *row[width:]) for row in rows]


def totals(connection: Connection, seats: Seats) -> list[tuple[str, bool, int, int]]:
    """For each side, won and lost: the games finished among people, and the tokens paid."""
    query = (
        select(members.c.side, members.c.won, func.count(), func.sum(members.c.payout))
        .join(games)
        .where(seats, members.c.side.is_not(None), ~_MOSTLY_BOTS)
        .group_by(members.c.side, members.c.won)
    )
    return [(side, won, count, int(paid)) for side, won, count, paid in connection.execute(query)]


def forum_names(connection: Connection, venue: str) -> list[str]:
    """Every name that has been listed in a game at the venue, as it was written."""
    names = select(members.c.name).join(games).where(games.c.venue == venue, _BY_FORUM_NAME)
    return list(connection.scalars(names.distinct().order_by(members.c.name)))


def forum_name_of(connection: Connection, account_id: str) -> ForumName | None:
    """The name whose seat the account holds, or else has asked for, in its latest such game."""
    for table, held in ((members, _BY_FORUM_NAME), (seat_codes, true())):
        query = select(games.c.venue, table.c.name).join_from(table, games)
        query = query.where(table.c.account_id == account_id, held)
        if row := connection.execute(query.order_by(games.c.created_at.desc())).first():
            return ForumName(*row)
    return None


def seats_at(venue: str, names: Collection[str]) -> Seats:
    theirs = _BY_FORUM_NAME & members.c.name.in_(names) & members.c.seat.is_not(None)
    return theirs & (games.c.venue == venue)


def seats_of(account_id: str, unlisted_too: bool) -> Seats:
    theirs = (members.c.account_id == account_id) & members.c.seat.is_not(None)
    known = members.c.real_name.is_(None) | (games.c.status == "over")
    return theirs if unlisted_too else theirs & games.c.listed & known
