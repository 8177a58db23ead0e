"""Connecting to SQLite or PostgreSQL, each set up so that a commit is on disk."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from daystart.errors import BadInput

if TYPE_CHECKING:
    from daystart.store.pipeline import Pipeline

DEFAULT_URL = "sqlite:///daystart.db"
_SQLITE_PATIENCE_SECONDS = 5
TO_READ = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
TO_WRITE = {
    # The busy timeout does not cover a read that turns into a write.
    "sqlite": "BEGIN IMMEDIATE",
    # A writer that waited for a game's lock must see what the last one committed.
    "postgresql": "BEGIN ISOLATION LEVEL READ COMMITTED",
}
_create_engine = partial(create_engine, hide_parameters=True, poolclass=NullPool)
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
    """Connections read one snapshot, unless their option `begin` says otherwise. None is kept."""
    file = sqlite_file(url)
    engine = _create_engine(url, creator=partial(_sqlite, file)) if file else _postgres(url)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if statement := connection.get_execution_options().get("begin", TO_READ[engine.name]):
            driver_of(connection).rows(statement)  # now: its first statement has a cursor already

    return engine


def driver_of(connection: Connection) -> "Pipeline | _SqliteConnection":
    return cast("Pipeline | _SqliteConnection", connection.connection.dbapi_connection)


class _SqliteConnection(sqlite3.Connection):
    """A half-read cursor keeps its snapshot after a rollback, and a traceback keeps the cursor.

    The connection's next user would then read the past, or be unable to write.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._lent: list[sqlite3.Cursor] = []

    def run(self, text: str, values: Sequence[Any] = ()) -> None:
        self.execute(text, values)

    def rows(self, text: str, values: Sequence[Any] = ()) -> list[Any]:
        return self.execute(text, values).fetchall()

    def cursor(self, *args: Any) -> Any:
        self._lent.append(cursor := super().cursor(*args))
        return cursor

    def rollback(self) -> None:
        while self._lent:
            self._lent.pop().close()
        super().rollback()


def _sqlite(file: Path) -> sqlite3.Connection:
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
    connection.create_function("lower", 1, lambda text: text and text.lower(), deterministic=True)
    return connection


def switch_to_wal(engine: Engine) -> None:
    give_up_at = time.monotonic() + _SQLITE_PATIENCE_SECONDS
    with engine.connect() as connection:
        driver = driver_of(connection)
        while True:
            try:
                driver.rows("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if "BUSY" not in error.sqlite_errorname or time.monotonic() > give_up_at:
                    raise
            # The switch fails at once if another opener is writing. This waits for them.
            driver.run("BEGIN IMMEDIATE")
            driver.rollback()


def _postgres(url: URL) -> Engine:
    try:
        from daystart.store.pipeline import Pipeline
    except ImportError:
        raise BadInput('PostgreSQL needs the extra "postgres": pip install ".[postgres]"') from None
    engine = _create_engine(url, use_native_hstore=False)

    @event.listens_for(engine, "do_connect")
    def connect(_: object, __: object, args: list[Any], options: dict[str, Any]) -> Pipeline:
        connection = Pipeline.connect(*args, **options, autocommit=True)  # we begin for ourselves
        connection.execute(_POSTGRES_SESSION)
        return connection

    return engine
