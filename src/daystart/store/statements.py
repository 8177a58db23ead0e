"""A short cut for the few statements that every post and vote runs."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError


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
        """Returns the first row, if there is one."""
        dialect = connection.dialect
        text, converters = self._compiled.get(dialect.name) or self._compile(dialect)
        values = {**values, **{name: convert(values[name]) for name, convert in converters.items()}}
        if dialect.name == "sqlite":
            rows = driver_of(connection).execute(text, values).fetchall()
            return rows[0] if rows else None
        return self._on_postgres(connection, text, values)

    def _on_postgres(
        self, connection: Connection, text: str, values: Mapping[str, Any]
    ) -> Sequence[Any] | None:
        if not connection.in_transaction():
            connection.begin()
        driver: Any = connection.connection.dbapi_connection
        # A cursor that runs the same statement again keeps what it has learned of its types.
        if self not in connection.info:
            connection.info[self] = driver.cursor()
        cursor = connection.info[self]
        failure = connection.dialect.loaded_dbapi.Error
        try:
            cursor.execute(text, values)
            return cursor.fetchone() if isinstance(self._statement, Select) else None
        except failure as error:
            if driver.broken:
                connection.engine.dispose()  # the rest of the pool has most likely gone too
                connection.invalidate()
            raise DBAPIError.instance(
                text, None, error, failure, connection_invalidated=connection.invalidated
            ) from None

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
