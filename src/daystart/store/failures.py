"""Failures, told without the data that was in hand."""

import logging
import sqlite3
import traceback

from daystart import effort

log = logging.getLogger("daystart")

_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_POSTGRES_READ_ONLY, _POSTGRES_TOO_BIG = "25006", "54"


class Unavailable(Exception):
    """The database cannot be used just now."""

    def __str__(self) -> str:
        return "The site cannot reach its database or its disk just now. Try again in a moment."


def is_outage(error: Exception) -> bool:
    """Whether the database is at fault, and not one request or one game's rows."""
    if isinstance(cause := getattr(error, "orig", error), sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    if not hasattr(cause, "sqlstate"):
        return isinstance(error, Unavailable)
    import psycopg  # an extra

    state = getattr(cause, "sqlstate", None) or ""
    if getattr(error, "connection_invalidated", False) or state == _POSTGRES_READ_ONLY:
        return True
    lost = isinstance(cause, psycopg.OperationalError | psycopg.InterfaceError)
    return lost and not state.startswith(_POSTGRES_TOO_BIG)


def log_failure(what: str, error: BaseException) -> None:
    """Log where it failed but not its message, which may hold a role, an order or a post."""
    place = "".join(traceback.format_tb(error.__traceback__)) + effort.place_of(error)
    log.error("%s: %s\n%s", what, type(error).__name__, place)
