"""Copying a whole site. A backup is a SQLite file, whichever database it was taken from."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, MetaData, Row, Table, inspect

from daystart.errors import BadInput
from daystart.store import schema
from daystart.store.engines import (
    describe,
    explaining,
    make_engine,
    parse_url,
    sqlite_file,
    sqlite_url,
)

_AT_ONCE = 1000  # rows


class Copied(NamedTuple):
    to: str
    accounts: int
    games: int


def back_up(database: str, file: Path) -> Copied:
    """One snapshot, in the format that the database has: an older server may still be using it."""
    return _copy(parse_url(database), sqlite_url(file), upgrade=False)


def restore(file: Path, database: str) -> Copied:
    """Into a database that is new or empty, whole or not at all."""
    return _copy(sqlite_url(file), parse_url(database), upgrade=True)


def _copy(source: URL, target: URL, *, upgrade: bool) -> Copied:
    with _snapshot(source) as reading:
        found = schema.format_of(reading)
        if found is None:
            raise BadInput("There is no Daystart site in this database.")
        # The tables of that format, which need not be today's.
        originals, copies = MetaData(), MetaData()
        originals.reflect(reading)
        with _new_database(target) as writing:
            schema.upgrade(writing, found)
            copies.reflect(writing)
            counts = dict.fromkeys(set(copies.tables) - {"alembic_version"}, 0)
            for table in (table for table in copies.sorted_tables if table.name in counts):
                for rows in _rows(source, reading, originals.tables.get(table.name)):
                    writing.execute(table.insert(), [row._asdict() for row in rows])
                    counts[table.name] += len(rows)
            if upgrade:
                schema.upgrade(writing)
    return Copied(describe(target), counts["accounts"], counts["games"])


def _rows(
    url: URL, reading: Connection, table: Table | None
) -> Iterator[list[Row[*tuple[object, ...]]]]:
    with explaining(url, "The database cannot be read"):
        if table is None:
            raise BadInput("The database is damaged: a table is missing.")
        query = table.select().execution_options(yield_per=_AT_ONCE)
        try:
            with reading.execute(query) as found:
                yield from map(list, found.partitions())
        except ValueError:
            raise BadInput(f"The database is damaged: its {table.name} cannot be read.") from None


@contextmanager
def _snapshot(url: URL) -> Iterator[Connection]:
    with explaining(url, "The database cannot be read"):
        if (file := sqlite_file(url)) and not file.is_file():
            raise BadInput("There is no such file.")
        with make_engine(url).connect() as connection:
            yield connection


@contextmanager
def _new_database(url: URL) -> Iterator[Connection]:
    with explaining(url, "Nothing was written"):
        if file := sqlite_file(url):
            with (
                _new_file(file) as draft,
                schema.alone(make_engine(sqlite_url(draft))) as connection,
            ):
                yield connection
        else:
            with schema.alone(make_engine(url)) as connection:
                if inspect(connection).get_table_names():
                    raise BadInput("This database is not empty, and is never overwritten.")
                yield connection


@contextmanager
def _new_file(file: Path) -> Iterator[Path]:
    """A private draft, which takes the file's name only once it is whole."""
    _require_free(file)
    handle, name = tempfile.mkstemp(".partial", f".{file.name}.", file.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        try:
            file.hardlink_to(draft)  # unlike a rename, this cannot replace a file
        except OSError:
            _require_free(file)
            draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
        Path(f"{draft}-journal").unlink(missing_ok=True)
    with suppress(OSError):  # not every system can flush a folder
        handle = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _require_free(file: Path) -> None:
    if os.path.lexists(file):
        raise BadInput("This file exists, and is never overwritten.")
    # SQLite would play an old database's log into the new one.
    for ending in ("-wal", "-shm", "-journal"):
        if Path(f"{file}{ending}").exists():
            raise BadInput(f"{file.name}{ending} belongs to an earlier database. Move it away too.")
