"""Telling the other servers on a PostgreSQL database that a game has changed."""

from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import URL, Connection, bindparam, func, select, text

from daystart.store.failures import log
from daystart.store.statements import Prepared

_CHANNEL = "daystart"
_MOST_BYTES = 7_900  # a signal holds under 8,000
_NOTIFY = Prepared(select(func.pg_notify(text(f"'{_CHANNEL}'"), bindparam("news"))))


def signal(
    connection: Connection, game_id: str, revision: int, describe: Callable[[], str]
) -> None:
    """Sent at the commit. Without a description of the change, listeners read the tables."""
    if connection.dialect.name == "postgresql":
        description = describe()
        fits = len(description.encode()) <= _MOST_BYTES
        _NOTIFY.run(connection, {"news": f"{game_id} {revision} {description * fits}"})


class Receiver:
    """Collects every server's signals. On SQLite there are none."""

    def __init__(self, url: URL, on_loss: Callable[[], None]) -> None:
        self._url, self._on_loss = url.set(drivername=url.get_backend_name()), on_loss
        self._connection: Any = None
        self._warned = False

    def connect(self) -> None:
        """Blocks, unless it is listening already. What was signalled before is not received."""
        if self._connection or self._url.drivername == "sqlite":
            return
        import psycopg  # an extra

        try:
            connection = psycopg.connect(self._url.render_as_string(False), autocommit=True)
            connection.execute(f"LISTEN {_CHANNEL}")
            self._connection, self._warned = connection, False
        except psycopg.Error as error:
            if not self._warned:
                log.warning("Not listening to the other servers: %s", type(error).__name__)
            self._warned = True

    def take(self) -> Iterator[tuple[str, int, str]]:
        """The game, revision and description of each signal that has come. It never waits."""
        while connection := self._connection:
            try:
                connection.pgconn.consume_input()
            except connection.OperationalError:
                self.close()
                self._on_loss()
                return
            if not (notices := list(iter(connection.pgconn.notifies, None))):
                return
            for notice in notices:
                game_id, revision, description = f"{notice.extra.decode()}  ".split(" ", 2)
                if revision.isdecimal():
                    yield game_id, int(revision), description.strip()

    def close(self) -> None:
        if connection := self._connection:
            self._connection = None
            connection.close()
