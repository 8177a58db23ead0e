"""The database: snapshots to read, and jobs to write."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, select

from daystart.errors import BadInput
from daystart.store.engines import (
    TO_READ,
    TO_WRITE,
    driver_of,
    explaining,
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
P = ParamSpec("P")
_POSTGRES_READERS = 6
_LOG_AGAIN_SECONDS = 60


class Database:
    """Opening one creates it, or migrates it."""

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = sqlite_file(self.url)
        self.engine = make_engine(self.url)
        # Kept whole: SQLAlchemy's pool builds one for each use, at more than a short query's cost.
        self._idle: deque[Connection] = deque()
        self.on_outage: list[Callable[[], None]] = []
        self._logged_at: dict[str, float] = {}
        self._reopening = threading.Lock()
        self._readers = threading.Semaphore(_POSTGRES_READERS)
        self._this_thread = threading.local()
        self._open(create=True)
        writing = partial(self._transaction, TO_WRITE[self.engine.name], writes=True)
        self._writers = Writers(writing, on_sqlite=bool(self.file))

    def read(self) -> AbstractContextManager[Connection]:
        """Every query on the connection sees the same moment."""
        return self._transaction(TO_READ[self.engine.name])

    def read_one(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Cheaper than `read`, for one statement."""
        with self._transaction(None) as connection:
            return query(connection, *args, **named)

    def check(self) -> None:
        """Raises `Unavailable` unless the tables can be read."""
        with self.read() as connection:
            connection.execute(select(switches).limit(1))

    def write(self, job: Callable[[Transaction], T], *, here: bool = False) -> Future[T]:
        """Run a job, whole or not at all. The future is done when the job is on disk.

        With `here`, this thread runs it if a writer's place is free, which spares a hand-over.
        """
        return self._writers.submit(job, here)

    def close(self) -> None:
        self._writers.close()
        self._disconnect()

    @contextmanager
    def _transaction(self, begin: str | None, *, writes: bool = False) -> Iterator[Connection]:
        """On PostgreSQL readers take turns, but a read inside a read waits for nobody."""
        waits = not (writes or self.file or getattr(self._this_thread, "reading", False))
        if waits and not self._readers.acquire(timeout=10):
            raise self._outage(Unavailable())
        try:
            if waits:
                self._this_thread.reading = True
            self._check_file()
            yield from self._lend(begin)
            if writes:
                self._check_file()
        except Exception as error:
            if is_outage(error):
                raise self._outage(error) from None
            raise
        finally:
            if waits:
                self._this_thread.reading = False
                self._readers.release()

    def _lend(self, begin: str | None) -> Iterator[Connection]:
        """Commits, unless the borrower fails. Borrowers limit their own number."""
        try:
            connection = (idle := self._idle).pop()
        except IndexError:
            connection = self.engine.connect().execution_options(begin=None)
        driver = driver_of(connection)
        try:
            if begin:
                driver.run(begin)
            yield connection
            driver.commit()
        finally:
            try:
                driver.rollback()
            except Exception:
                self._disconnect()  # the rest have most likely been lost too
            idle.append(connection) if idle is self._idle else connection.invalidate()

    def _disconnect(self) -> None:
        """Connections that are lent are closed as they come back."""
        idle, self._idle = self._idle, deque()
        with suppress(IndexError):
            while True:
                idle.pop().invalidate()

    def _open(self, *, create: bool) -> None:
        with explaining(self.url, "The database cannot be opened"):
            if create and self.file and not self.file.exists():
                # It will hold every secret of every game.
                self.file.touch(mode=0o600)
            inode = self._file_inode()
            migrate(self.engine)
            if self.file:
                switch_to_wal(self.engine)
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
                self._disconnect()
                with suppress(OSError, BadInput):
                    if self.file.stat().st_size:
                        self._open(create=False)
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
