"""Removing guests who cannot come back, and practice games that nobody will."""

from sqlalchemy import ColumnElement, Connection, Table, exists, select

from daystart.store.tables import accounts, games, members, metadata, posts, tokens

_AT_ONCE = 20  # so that no other write waits long


def drop_practice_games(connection: Connection, idle_since: float) -> int:
    """Those left unfinished, and those of guests who are gone. Returns how many."""
    lately = exists().where(posts.c.game_id == games.c.id, posts.c.at >= idle_since)
    abandoned = (games.c.status != "over") & (games.c.created_at < idle_since) & ~lately
    orphaned = exists().where(accounts.c.id == games.c.host_id, _is_gone())
    query = select(games.c.id).where(games.c.practice, abandoned | orphaned).limit(_AT_ONCE)
    found = list(connection.scalars(query.with_for_update(of=games, skip_locked=True)))
    _delete(connection, games, found)
    return len(found)


def drop_guests(connection: Connection) -> int:
    """Those who are gone, once their games are. Returns how many."""
    hosts = exists().where(games.c.host_id == accounts.c.id)
    plays = members.c.seat.is_not(None) | (members.c.holder == "forum_name")
    seated = exists().where(members.c.account_id == accounts.c.id, plays)
    query = select(accounts.c.id).where(_is_gone(), ~hosts, ~seated).limit(_AT_ONCE)
    found = list(connection.scalars(query.with_for_update(of=accounts, skip_locked=True)))
    # A cached room must not go on listing them as spectators.
    watched = games.c.id.in_(select(members.c.game_id).where(members.c.account_id.in_(found)))
    connection.execute(games.update().where(watched).values(revision=games.c.revision + 1))
    _delete(connection, accounts, found)
    return len(found)


def _is_gone() -> ColumnElement[bool]:
    """A guest has no password, so without a token there is no way back in."""
    has_a_token = exists().where(tokens.c.account_id == accounts.c.id).correlate(accounts)
    return accounts.c.password_hash.is_(None) & ~has_a_token


def _delete(connection: Connection, parent: Table, ids: list[str]) -> None:
    """With every row that belongs to them."""
    for table in reversed(metadata.sorted_tables) if ids else ():
        for key in table.foreign_keys:
            if key.references(parent) and table is not games:
                connection.execute(table.delete().where(key.parent.in_(ids)))
    connection.execute(parent.delete().where(parent.c.id.in_(ids)))
