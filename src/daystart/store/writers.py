"""Running writes. A job's result is handed over only once it is committed."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite

from daystart.store.engines import POSTGRES_WRITERS
from daystart.store.failures import Unavailable, is_outage, log_failure
from daystart.store.statements import driver_of

# A job that has waited this long is refused, so that a queue cannot grow without end.
STALE_SECONDS = 20


@dataclass(slots=True)
class Transaction:
    connection: Connection
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    def upsert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        on_sqlite = self.connection.dialect.name == "sqlite"
        return sqlite.insert(table) if on_sqlite else postgresql.insert(table)


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], Any]
    future: Future[Any]
    since: float = field(default_factory=time.monotonic)
    result: Any = None
    error: Exception | None = None
    after_commit: list[Callable[[], None]] = field(default_factory=list)


class Writers:
    """SQLite gets one thread that commits waiting jobs together: one disk flush serves them all.

    PostgreSQL gets several threads and one job a commit, so that no two games' locks are held
    at once.
    """

    def __init__(
        self, engine: Engine, check: Callable[[], None], outage: Callable[[Exception], Exception]
    ) -> None:
        self._engine = engine
        self._check = check
        self._outage = outage
        on_sqlite = engine.dialect.name == "sqlite"
        threads, self._batch = (1, 64) if on_sqlite else (POSTGRES_WRITERS, 1)
        self._closing = threading.Lock()
        self._waiting: SimpleQueue[_Job | None] = SimpleQueue()
        self._closed = False
        self._threads = [
            threading.Thread(target=self._run, name="writer", daemon=True) for _ in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, work: Callable[[Transaction], Any]) -> Future[Any]:
        job = _Job(work, Future())
        with self._closing:
            if self._closed:
                raise Unavailable
            self._waiting.put(job)
        return job.future

    def close(self) -> None:
        with self._closing:
            self._closed = True
            self._waiting.put(None)
        for thread in self._threads:
            thread.join(timeout=2 / len(self._threads))

    def _run(self) -> None:
        job = self._waiting.get()
        while job:
            jobs = [job]
            while len(jobs) < self._batch and (job := self._next()):
                jobs.append(job)
            if jobs := [job for job in jobs if self._still_wanted(job)]:
                self._commit(jobs)
            job = self._waiting.get()
        self._waiting.put(None)

    def _next(self) -> _Job | None:
        try:
            job = self._waiting.get_nowait()
        except Empty:
            return None
        if job is None:
            self._waiting.put(None)
        return job

    @staticmethod
    def _still_wanted(job: _Job) -> bool:
        if not job.future.set_running_or_notify_cancel():
            return False
        if time.monotonic() - job.since > STALE_SECONDS:
            job.future.set_exception(Unavailable())
        return not job.future.done()

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            self._check()
            with self._engine.begin() as connection:
                for job in jobs:
                    self._work(connection, job, alone=len(jobs) == 1)
            self._check()
        except Exception as error:
            failure = self._outage(error) if is_outage(error) else error
            for job in jobs:
                job.future.set_exception(failure)
            return
        for job in jobs:
            for action in job.after_commit:
                try:
                    action()
                except Exception as error:
                    log_failure("A step after a commit failed", error)
            if job.error:
                job.future.set_exception(job.error)
            else:
                job.future.set_result(job.result)

    @staticmethod
    def _work(connection: Connection, job: _Job, alone: bool) -> None:
        if alone:
            job.result = job.work(Transaction(connection, job.after_commit))
            return
        driver = driver_of(connection)
        driver.execute("SAVEPOINT job")
        try:
            job.result = job.work(Transaction(connection, job.after_commit))
        except Exception as error:
            if is_outage(error):
                raise
            driver.execute("ROLLBACK TO job")
            job.error = error
            job.after_commit.clear()
        driver.execute("RELEASE job")
