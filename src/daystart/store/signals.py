"""Telling the other servers on a PostgreSQL database that a game has changed."""

import threading
from collections.abc import Callable

from sqlalchemy import URL, Connection, Text, bindparam, func, select

from daystart.store.failures import log

_CHANNEL = "daystart"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news", type_=Text)))


def signal(connection: Connection, game_id: str, revision: int) -> None:
    """Sent at the commit. It names the game only: listeners read the rest from the tables."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"news": f"{game_id} {revision}"})


def listen(
    url: URL, changed: Callable[[str, int], None], missed: Callable[[], None], stop: threading.Event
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
                        game_id, _, revision = notice.payload.partition(" ")
                        if revision.isdecimal():
                            changed(game_id, int(revision))
        except psycopg.Error as error:
            if not stop.wait(1) and listening:
                log.warning("Not listening to the other servers: %s", type(error).__name__)
            listening = False
