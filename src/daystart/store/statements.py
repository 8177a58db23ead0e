"""Short cuts for the few statements that every post and vote runs."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

_GATHERED = "gathered statements"
_AT_ONCE = 6  # more would make a new statement of nearly every change, for the database to plan


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


class _Compiled(NamedTuple):
    text: str
    converters: Mapping[str, Callable[[Any], Any]]


class Prepared:
    """A statement that goes straight to the driver, which spares SQLAlchemy's work on each run.

    Every value must be given by name, and what comes back is not converted.
    """

    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Insert | Update, *columns: str
    ) -> None:
        self._statement = statement
        self._columns = list(columns) or None
        self._compiled: dict[str, _Compiled] = {}

    def run(self, connection: Connection, values: Mapping[str, Any]) -> Sequence[Any] | None:
        """Returns the first row, if there is one. Within `together` nothing is returned."""
        dialect = connection.dialect
        text, converters = self._compiled.get(dialect.name) or self._compile(dialect)
        values = {**values, **{name: convert(values[name]) for name, convert in converters.items()}}
        if dialect.name == "sqlite":
            rows = driver_of(connection).execute(text, values).fetchall()
            return rows[0] if rows else None
        if not connection.in_transaction():
            connection.begin()
        if _GATHERED in connection.info:
            connection.info[_GATHERED].append((text, values))
            return None
        cursor = on_postgres(connection, text, values)
        return cursor.fetchone() if isinstance(self._statement, Select) else None

    def _compile(self, dialect: Dialect) -> _Compiled:
        if dialect.name == "sqlite":
            dialect = sqlite.dialect(paramstyle="named")
        compiled = self._statement.compile(dialect=dialect, column_keys=self._columns)
        converters = {
            name: convert
            for name, bind in compiled.binds.items()
            if (convert := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }
        return self._compiled.setdefault(dialect.name, _Compiled(str(compiled), converters))


@contextmanager
def together(connection: Connection) -> Iterator[None]:
    """On PostgreSQL, the `Prepared` statements within are sent at the end, several in one.

    So none may read what another writes, no two may write one row, and only the last may select.
    """
    info = connection.info
    info[_GATHERED] = []
    try:
        yield
    finally:
        gathered = info.pop(_GATHERED)
    for start in range(0, len(gathered), _AT_ONCE):
        texts, given = zip(*gathered[start : start + _AT_ONCE], strict=True)
        values = {f"{name}_{n}": one[name] for n, one in enumerate(given) for name in one}
        on_postgres(connection, _as_one(texts), values)


@lru_cache(maxsize=256)
def _as_one(texts: tuple[str, ...]) -> str:
    *writes, last = (re.sub(r"%\((\w+)\)s", rf"%(\1_{n})s", text) for n, text in enumerate(texts))
    before = ", ".join(f"write_{n} AS ({text})" for n, text in enumerate(writes))
    return f"WITH {before} {last}" if writes else last


def on_postgres(connection: Connection, text: str, values: Mapping[str, Any] | None = None) -> Any:
    """Run a statement on the driver, and return its cursor. It fails as SQLAlchemy's would."""
    driver: Any = connection.connection.dbapi_connection
    failure = connection.dialect.loaded_dbapi.Error
    try:
        if "cursors" not in connection.info:
            # One that runs the same statement again keeps what it has learned of its types.
            connection.info["cursors"] = lru_cache(32)(lambda _: driver.cursor())
        return connection.info["cursors"](text).execute(text, values)
    except failure as error:
        if driver.broken:
            connection.engine.dispose()  # the rest of the pool has most likely gone too
            connection.invalidate()
        raise DBAPIError.instance(
            text, None, error, failure, connection_invalidated=connection.invalidated
        ) from None
