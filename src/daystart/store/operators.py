"""The site's operators, the links that make one, and the hosts whom they allow at each venue."""

from sqlalchemy import Connection, select

from daystart.store.tables import accounts, games, operator_links, operators, venue_hosts
from daystart.store.writers import Transaction

_IS_OPEN = games.c.status.in_(("signups", "running"))


def is_operator(connection: Connection, account_id: str) -> bool:
    query = select(operators.c.account_id).where(operators.c.account_id == account_id)
    return connection.scalar(query) is not None


def names(connection: Connection) -> list[str]:
    query = select(accounts.c.name).join_from(operators, accounts).order_by(accounts.c.name_key)
    return list(connection.scalars(query))


def add(tx: Transaction, account_id: str) -> None:
    tx.put(operators, {"account_id": account_id})


def remove(tx: Transaction, account_id: str) -> None:
    tx.connection.execute(operators.delete().where(operators.c.account_id == account_id))


def add_link(tx: Transaction, digest: str, now: float, expires_at: float) -> None:
    tx.connection.execute(operator_links.delete().where(operator_links.c.expires_at <= now))
    tx.connection.execute(operator_links.insert().values(hash=digest, expires_at=expires_at))


def has_link(connection: Connection, digest: str, now: float) -> bool:
    valid = (operator_links.c.hash == digest) & (operator_links.c.expires_at > now)
    return connection.scalar(select(operator_links.c.hash).where(valid)) is not None


def use_link(tx: Transaction, digest: str, now: float) -> bool:
    """Whether the link was valid. If so every link goes, since others may lie about in a log."""
    valid = (operator_links.c.hash == digest) & (operator_links.c.expires_at > now)
    if not tx.connection.execute(operator_links.delete().where(valid)).rowcount:
        return False
    tx.connection.execute(operator_links.delete())
    return True


def allow_host(tx: Transaction, venue: str, account_id: str) -> None:
    tx.put(venue_hosts, {"venue": venue, "account_id": account_id})


def disallow_host(tx: Transaction, venue: str, account_id: str) -> bool:
    """Whether they were allowed."""
    theirs = (venue_hosts.c.venue == venue) & (venue_hosts.c.account_id == account_id)
    return tx.connection.execute(venue_hosts.delete().where(theirs)).rowcount > 0


def disallow_hosts(tx: Transaction, venue: str) -> None:
    tx.connection.execute(venue_hosts.delete().where(venue_hosts.c.venue == venue))


def venues_of(connection: Connection, account_id: str) -> set[str]:
    query = select(venue_hosts.c.venue).where(venue_hosts.c.account_id == account_id)
    return set(connection.scalars(query))


def hosts_at(connection: Connection, venue: str) -> list[str]:
    query = select(accounts.c.name).join_from(venue_hosts, accounts)
    query = query.where(venue_hosts.c.venue == venue).order_by(accounts.c.name_key)
    return list(connection.scalars(query))


def suspended(connection: Connection) -> list[str]:
    query = select(accounts.c.name).where(accounts.c.suspended).order_by(accounts.c.name_key)
    return list(connection.scalars(query))


def open_games(connection: Connection, most: int) -> list[str]:
    """The ids of games that are not over, but for practice: those at a venue first, then newest."""
    query = select(games.c.id).where(_IS_OPEN, ~games.c.practice)
    query = query.order_by(games.c.venue.is_(None), games.c.created_at.desc()).limit(most)
    return list(connection.scalars(query))


def open_thread(connection: Connection, venue: str) -> str | None:
    """The thread of the venue's newest game that is not over."""
    query = select(games.c.thread).where(games.c.venue == venue, _IS_OPEN)
    thread: str | None = connection.scalar(query.order_by(games.c.created_at.desc()).limit(1))
    return thread
