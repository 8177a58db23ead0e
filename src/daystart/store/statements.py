"""A short cut for the few statements that every post and vote runs."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, cast

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite

_SQLITE = sqlite.dialect(paramstyle="named")


def driver_of(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


class Prepared:
    """On SQLite, goes straight to the driver, which saves 30% of the CPU time of storing a post.

    Every value must be given by name, and what comes back is not converted.
    """

    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Insert | Update, *columns: str
    ) -> None:
        self._statement = statement
        self._columns = list(columns) or None

    def run(self, connection: Connection, values: Mapping[str, Any]) -> Sequence[Any] | None:
        """The first row, if there is one."""
        if connection.dialect.name != "sqlite":
            result = connection.execute(self._statement, values)
            return result.first() if result.returns_rows else None
        text, converters = self._compiled
        converted = {name: convert(values[name]) for name, convert in converters.items()}
        rows = driver_of(connection).execute(text, {**values, **converted}).fetchall()
        return rows[0] if rows else None

    @cached_property
    def _compiled(self) -> tuple[str, dict[str, Any]]:
        compiled = self._statement.compile(dialect=_SQLITE, column_keys=self._columns)
        types = {name: bind.type.dialect_impl(_SQLITE) for name, bind in compiled.binds.items()}
        converters = {name: kind.bind_processor(_SQLITE) for name, kind in types.items()}
        return str(compiled), {name: convert for name, convert in converters.items() if convert}
