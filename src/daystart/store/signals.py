"""Telling the other servers on a PostgreSQL database that a game has changed."""

import threading
from collections.abc import Callable

from sqlalchemy import URL, Connection, Text, bindparam, func, select

from daystart.store.failures import log
from daystart.store.statements import Prepared

_CHANNEL = "daystart"
_MOST_BYTES = 7_900  # a signal holds under 8,000
_NOTIFY = Prepared(
    select(func.pg_notify(*(bindparam(name, type_=Text) for name in ("to", "news"))))
)


def signal(
    connection: Connection, game_id: str, revision: int, describe: Callable[[], str]
) -> None:
    """Sent at the commit. Without a description of the change, listeners read the tables."""
    if connection.dialect.name == "postgresql":
        description = describe()
        fits = len(description.encode()) <= _MOST_BYTES
        _NOTIFY.run(
            connection, {"to": _CHANNEL, "news": f"{game_id} {revision} {description * fits}"}
        )


def listen(
    url: URL,
    changed: Callable[[str, int, str], None],
    missed: Callable[[], None],
    stop: threading.Event,
) -> None:
    """Call `changed` for each signal until `stop`, and `missed` when some may have been lost."""
    import psycopg  # an extra

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    listening = True
    while not stop.is_set():
        try:
            with psycopg.connect(address, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                listening = True
                missed()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        game_id, revision, description = f"{notice.payload}  ".split(" ", 2)
                        if revision.isdecimal():
                            changed(game_id, int(revision), description.strip())
        except psycopg.Error as error:
            if not stop.wait(1) and listening:
                log.warning("Not listening to the other servers: %s", type(error).__name__)
            listening = False
