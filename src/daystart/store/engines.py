"""Connecting to SQLite or PostgreSQL, each set up so that a commit is on disk."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from daystart.errors import BadInput

DEFAULT_URL = "sqlite:///daystart.db"
_POOL: dict[str, Any] = {"pool_size": 8, "max_overflow": 8, "pool_timeout": 10}


def parse_url(text: str) -> URL:
    # The text is not repeated, since it may hold a password.
    wrong = BadInput("The database must be sqlite:///FILE or postgresql://USER@HOST/NAME.")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise wrong from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise wrong
    return url


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "").absolute() if url.drivername == "sqlite" else None


def make_engine(url: URL) -> Engine:
    """Connections read one snapshot; those with the option `writes` may write."""
    file = sqlite_file(url)
    return _sqlite(url, file) if file else _postgres(url)


def _sqlite(url: URL, file: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        # mode=rw: a database that has gone missing must not be replaced by an empty one.
        connection = sqlite3.connect(
            f"{file.as_uri()}?mode=rw",
            uri=True,
            timeout=5,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        # SQLite's own knows only ASCII.
        connection.create_function("lower", 1, str.lower, deterministic=True)
        return connection

    engine = create_engine(url, creator=connect, hide_parameters=True, **_POOL)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # The busy timeout does not cover a read that turns into a write.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _postgres(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            hide_parameters=True,
            isolation_level="REPEATABLE READ",
            connect_args={"connect_timeout": 5, "client_encoding": "utf8"},
            **_POOL,
        )
    except ImportError:
        raise BadInput('PostgreSQL needs the extra "postgres": pip install ".[postgres]"') from None


def for_writing(engine: Engine) -> Engine:
    if engine.dialect.name == "sqlite":
        return engine.execution_options(writes=True)
    # A writer that waited for a game's lock must see what the last one committed.
    return engine.execution_options(isolation_level="READ COMMITTED")
