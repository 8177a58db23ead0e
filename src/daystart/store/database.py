"""The database: snapshots to read, and jobs to write."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

from sqlalchemy import Connection, Engine, select

from daystart.errors import BadInput
from daystart.store.engines import (
    POSTGRES_READERS,
    explaining,
    for_one_query,
    for_writing,
    make_engine,
    parse_url,
    sqlite_file,
    switch_to_wal,
)
from daystart.store.failures import Unavailable, is_outage, log
from daystart.store.schema import migrate
from daystart.store.tables import switches
from daystart.store.writers import Transaction, Writers

T = TypeVar("T")
_LOG_AGAIN_SECONDS = 60


class Database:
    """Opening one creates it, or migrates it."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = sqlite_file(self.url)
        self.engine = make_engine(self.url)
        self._one_query = for_one_query(self.engine)
        self.on_outage: list[Callable[[], None]] = []
        self._logged_at: dict[str, float] = {}
        self._reopening = threading.Lock()
        self._readers = threading.Semaphore(POSTGRES_READERS)
        self._this_thread = threading.local()
        self._open(create=True)
        self._writers = Writers(for_writing(self.engine), self._check_file, self._outage)

    def read(self) -> AbstractContextManager[Connection]:
        """Every query on the connection sees the same moment."""
        return self._reading(self.engine)

    def read_one(self, query: Callable[[Connection], T]) -> T:
        """Cheaper than `read`, for one statement."""
        with self._reading(self._one_query) as connection:
            return query(connection)

    def check(self) -> None:
        """Raises `Unavailable` unless the tables can be read."""
        with self.read() as connection:
            connection.execute(select(switches).limit(1))

    def write(self, job: Callable[[Transaction], T]) -> Future[T]:
        """Run a job, whole or not at all. The future is done when the job is on disk."""
        return self._writers.submit(job)

    def close(self) -> None:
        self._writers.close()
        self.engine.dispose()

    @contextmanager
    def _reading(self, engine: Engine) -> Iterator[Connection]:
        try:
            self._check_file()
            with nullcontext() if self.file else self._turn(), engine.connect() as connection:
                yield connection
                connection.commit()  # a rollback makes psycopg drop its prepared statements
        except Exception as error:
            if is_outage(error):
                raise self._outage(error) from None
            raise

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Readers leave connections for the writers, and for a read inside a read."""
        if getattr(self._this_thread, "reading", False):
            yield
            return
        if not self._readers.acquire(timeout=10):
            raise Unavailable
        self._this_thread.reading = True
        try:
            yield
        finally:
            self._this_thread.reading = False
            self._readers.release()

    def _open(self, *, create: bool) -> None:
        try:
            with explaining(self.url, "The database cannot be opened"):
                if create and self.file and not self.file.exists():
                    # It will hold every secret of every game.
                    self.file.touch(mode=0o600)
                inode = self._file_inode()
                migrate(self.engine)
                if self.file:
                    switch_to_wal(self.engine)
        except BadInput:
            self.engine.dispose()
            raise
        self._inode = inode

    def _file_inode(self) -> int | None:
        try:
            return self.file.stat().st_ino if self.file else None
        except OSError:
            return None

    def _check_file(self) -> None:
        """SQLite would go on writing to a file that was moved or deleted under it."""
        if self.file is None or (self._inode and self._inode == self._file_inode()):
            return
        with self._reopening:
            if not self._inode or self._inode != self._file_inode():
                self._inode = None
                self.engine.dispose()
                try:
                    if self.file.stat().st_size:
                        self._open(create=False)
                except (OSError, BadInput):
                    pass
        # Even if a file is there now: whatever was in hand came from the other one.
        raise _FileMoved

    def _outage(self, error: Exception) -> Exception:
        cause = getattr(error, "orig", error)
        name = getattr(cause, "sqlite_errorname", None) or type(cause).__name__.lstrip("_")
        now = time.monotonic()
        if name not in self._logged_at or now - self._logged_at[name] > _LOG_AGAIN_SECONDS:
            self._logged_at[name] = now
            log.warning("The database is unavailable: %s", name)
        for forget in self.on_outage:
            forget()
        return Unavailable()


class _FileMoved(Unavailable):
    pass
