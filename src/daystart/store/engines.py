"""Connecting to SQLite or PostgreSQL, each set up so that a commit is on disk."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakSet

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from daystart.errors import BadInput
from daystart.store.statements import driver_of, on_postgres

DEFAULT_URL = "sqlite:///daystart.db"
POSTGRES_READERS, POSTGRES_WRITERS = 6, 4
_SQLITE_PATIENCE_SECONDS = 5
_ONE_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ"
# Without these, a database that stops answering would be waited for for many minutes.
_POSTGRES_PATIENCE = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
# A server that hangs while it holds a game's lock must not hang the others.
_POSTGRES_SESSION = """
    SET lock_timeout = '10s';
    SET idle_in_transaction_session_timeout = '60s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


def parse_url(text: str) -> URL:
    # The text is not repeated, since it may hold a password.
    wrong = BadInput("The database must be sqlite:///FILE or postgresql://USER@HOST/NAME.")
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise wrong from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in f"{url.host}{url.database}":
            raise BadInput("In the database's password, write @ as %40.")
        query = _POSTGRES_PATIENCE | dict(url.query) | {"client_encoding": "utf8"}
        return url.set(drivername="postgresql+psycopg", query=query)
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise wrong
    return url


def sqlite_url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "").absolute() if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """Without the password."""
    if url.drivername == "sqlite":
        return url.database or ""
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


@contextmanager
def explaining(url: URL, failure: str) -> Iterator[None]:
    """Turn what goes wrong with a database into one line for the operator."""
    try:
        yield
    except BadInput as error:
        raise error.at(describe(url)) from None
    except OSError as error:
        raise BadInput(f"{failure}: {error.strerror}.", describe(url)) from None
    except (DBAPIError, sqlite3.Error) as error:
        # Further lines would quote rows.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise BadInput(f"{failure}: {' '.join(cause.split())}.", describe(url)) from None


def make_engine(url: URL) -> Engine:
    """Connections read one snapshot. To write, use `for_writing`."""
    file = sqlite_file(url)
    return _sqlite(url, file) if file else _postgres(url)


class _SqliteConnection(sqlite3.Connection):
    """A half-read cursor keeps its snapshot after a rollback, and a traceback keeps the cursor.

    The connection's next user would then read the past, or be unable to write.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._lent = WeakSet[sqlite3.Cursor]()

    def cursor(self, *args: Any) -> Any:
        self._lent.add(cursor := super().cursor(*args))
        return cursor

    def close_cursors(self) -> None:
        for cursor in list(self._lent):
            cursor.close()


def _sqlite(url: URL, file: Path) -> Engine:
    def connect() -> sqlite3.Connection:
        # mode=rw: a database that has gone missing must not be replaced by an empty one.
        connection = sqlite3.connect(
            f"{file.as_uri()}?mode=rw",
            uri=True,
            timeout=_SQLITE_PATIENCE_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            factory=_SqliteConnection,
        )
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA temp_store = MEMORY")  # savepoints would spill into a file
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync alone is not enough
        # SQLite's own knows only ASCII.
        connection.create_function(
            "lower", 1, lambda text: text and text.lower(), deterministic=True
        )
        return connection

    # Nobody waits for a connection: there are only as many as there are threads.
    engine = create_engine(
        url,
        creator=connect,
        hide_parameters=True,
        pool_size=48,
        max_overflow=-1,
        pool_use_lifo=True,
    )

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := connection.get_execution_options().get("begin", "BEGIN"):
            driver_of(connection).execute(statement)

    @event.listens_for(engine, "reset")
    def reset(connection: _SqliteConnection, *_: object) -> None:
        connection.close_cursors()

    return engine


def switch_to_wal(engine: Engine) -> None:
    give_up_at = time.monotonic() + _SQLITE_PATIENCE_SECONDS
    with engine.connect() as connection:
        driver = driver_of(connection)
        while True:
            try:
                driver.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if "BUSY" not in error.sqlite_errorname or time.monotonic() > give_up_at:
                    raise
            # The switch fails at once if another opener is writing. This waits for them.
            driver.execute("BEGIN IMMEDIATE")
            driver.rollback()


def _postgres(url: URL) -> Engine:
    try:
        engine = create_engine(
            url,
            hide_parameters=True,
            connect_args={"autocommit": True},  # `begin` says what each transaction needs
            # A read may open one more read inside itself.
            pool_size=2 * POSTGRES_READERS + POSTGRES_WRITERS,
            max_overflow=0,
            pool_timeout=10,
            pool_use_lifo=True,
        )
    except ImportError:
        raise BadInput('PostgreSQL needs the extra "postgres": pip install ".[postgres]"') from None

    @event.listens_for(engine, "connect")
    def connect(connection: Any, _: object) -> None:
        connection.execute(_POSTGRES_SESSION)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := connection.get_execution_options().get("begin", _ONE_SNAPSHOT):
            on_postgres(connection, statement)

    return engine


def for_writing(engine: Engine) -> Engine:
    if engine.dialect.name == "sqlite":
        # The busy timeout does not cover a read that turns into a write.
        return engine.execution_options(begin="BEGIN IMMEDIATE")
    # A writer that waited for a game's lock must see what the last one committed.
    return engine.execution_options(begin="BEGIN ISOLATION LEVEL READ COMMITTED")


def for_one_query(engine: Engine) -> Engine:
    """One query sees one moment anyway, so it can do without a transaction."""
    return engine.execution_options(begin=None)
