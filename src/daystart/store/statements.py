"""A short cut for the few statements that every post and vote runs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.dialects.postgresql.base import PGDialect
from sqlalchemy.dialects.sqlite.base import SQLiteDialect

from daystart.store.engines import driver_of

_DIALECTS: dict[str, Callable[[], Dialect]] = {
    "sqlite": SQLiteDialect,
    "postgresql": partial(PGDialect, paramstyle="numeric_dollar"),
}


class Prepared:
    """A statement that goes straight to the driver, which spares SQLAlchemy's work on each run.

    Every value must be given by name, and what comes back is not converted.
    """

    def __init__(
        self, statement: Select[*tuple[Any, ...]] | Insert | Update, *columns: str
    ) -> None:
        self._statement = statement
        self._columns = list(columns) or None
        self._compiled: dict[str, tuple[str, list[tuple[str, Any]]]] = {}

    def run(self, connection: Connection, values: Mapping[str, Any]) -> None:
        """On PostgreSQL it goes with the next query or the commit, which raises its error."""
        driver_of(connection).run(*self._filled(connection.dialect.name, values))

    def rows(self, connection: Connection, values: Mapping[str, Any]) -> list[Any]:
        return driver_of(connection).rows(*self._filled(connection.dialect.name, values))

    def _filled(self, kind: str, values: Mapping[str, Any]) -> tuple[str, list[Any]]:
        if kind not in self._compiled:
            dialect = _DIALECTS[kind]()
            compiled = self._statement.compile(dialect=dialect, column_keys=self._columns)
            places = [
                (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
                for name in compiled.positiontup or ()
            ]
            self._compiled[kind] = str(compiled), places
        text, places = self._compiled[kind]
        return text, [store(values[name]) if store else values[name] for name, store in places]
