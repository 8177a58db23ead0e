"""The database: snapshots to read, and jobs to write."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from daystart.errors import BadInput
from daystart.store.engines import for_writing, make_engine, parse_url, sqlite_file
from daystart.store.failures import Unavailable, log
from daystart.store.schema import migrate
from daystart.store.writers import OUTAGES, Transaction, Writers

T = TypeVar("T")


class Database:
    """Opening one creates it, or migrates it."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = sqlite_file(self.url)
        self.engine = make_engine(self.url)
        self.on_outage: list[Callable[[], None]] = []
        try:
            self._prepare()
        except (OSError, DBAPIError) as error:
            self.engine.dispose()
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise BadInput(f"The database cannot be opened: {cause}", str(self.url)) from None
        except BadInput as error:
            self.engine.dispose()
            raise error.at(str(self.url)) from None
        self._inode = self._file_inode()
        self._writers = Writers(for_writing(self.engine), self._check_file, self._outage)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            self._check_file()
            with self.engine.connect() as connection:
                yield connection
        except OUTAGES as error:
            raise self._outage(error) from None

    def write(self, job: Callable[[Transaction], T]) -> Future[T]:
        """Run a job, whole or not at all. The future is done when the job is on disk."""
        return self._writers.submit(job)

    def close(self) -> None:
        self._writers.close()
        self.engine.dispose()

    def _prepare(self) -> None:
        if self.file and not self.file.exists():
            # It will hold every secret of every game.
            self.file.touch(mode=0o600)
        migrate(self.engine)
        if self.file:
            with closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA journal_mode = WAL")

    def _file_inode(self) -> int | None:
        try:
            return self.file.stat().st_ino if self.file else None
        except OSError:
            return None

    def _check_file(self) -> None:
        """SQLite would go on writing to a file that was deleted under it."""
        inode = self._file_inode()
        if inode != self._inode:
            self.engine.dispose()
            self._inode = inode or self._inode
            raise Unavailable

    def _outage(self, error: Exception) -> Exception:
        cause = error.orig if isinstance(error, DBAPIError) else error
        name = getattr(cause, "sqlite_errorname", None) or type(cause).__name__
        log.warning("The database is unavailable: %s", name)
        for forget in self.on_outage:
            forget()
        return Unavailable()
