"""Running writes. A job's result is handed over only once it is committed."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite

from daystart.store.engines import driver_of
from daystart.store.failures import Unavailable, is_outage, log_failure

# A job that has waited this long is refused, so that a queue cannot grow without end.
STALE_SECONDS = 20
POSTGRES_WRITERS = 4


@dataclass(slots=True)
class Transaction:
    connection: Connection
    after_commit: list[Callable[[], None]] = field(default_factory=list)

    def put(self, table: Table, row: Mapping[str, object], **change: object) -> bool:
        """Add a row, or make `change` to the one with its key. Returns whether either was done."""
        dialect = sqlite if self.connection.dialect.name == "sqlite" else postgresql
        insert, key = dialect.insert(table).values(row), list(table.primary_key)
        if change:
            insert = insert.on_conflict_do_update(index_elements=key, set_=change)
        else:
            insert = insert.on_conflict_do_nothing()
        return self.connection.execute(insert.returning(*key)).first() is not None


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], Any]
    future: Future[Any] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)
    result: Any = None
    error: Exception | None = None
    after_commit: list[Callable[[], None]] = field(default_factory=list)


class Writers:
    """SQLite has one writer at a time, which commits waiting jobs together: one disk flush serves
    them all. PostgreSQL has several, and one job a commit, so no two games' locks are held at once.
    """

    def __init__(
        self, begin: Callable[[], AbstractContextManager[Connection]], on_sqlite: bool
    ) -> None:
        self._begin = begin
        self._most, self._batch = (1, 64) if on_sqlite else (POSTGRES_WRITERS, 1)
        self._threads = ThreadPoolExecutor(self._most, "writer")
        self._lock = threading.Condition()
        self._waiting: deque[_Job] = deque()
        self._busy, self._closed = 0, False

    def submit(self, work: Callable[[Transaction], Any], here: bool) -> Future[Any]:
        jobs = [job := _Job(work)]
        with self._lock:
            if self._closed:
                raise Unavailable
            if self._busy == self._most:
                self._waiting.append(job)
                return job.future
            self._busy += 1
        if here:
            jobs = self._write(jobs)
        if jobs:
            self._threads.submit(self._write_all, jobs)
        return job.future

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._lock.wait_for(lambda: not self._busy, timeout=2)

    def _write_all(self, jobs: list[_Job]) -> None:
        while jobs:
            jobs = self._write(jobs)

    def _write(self, jobs: list[_Job]) -> list[_Job]:
        """Returns this writer's next jobs. If none waits, its place is free again."""
        if jobs := [job for job in jobs if self._still_wanted(job)]:
            self._commit(jobs)
        with self._lock:
            if not self._waiting:
                self._busy -= 1
                self._lock.notify()
            return [self._waiting.popleft() for _ in range(min(self._batch, len(self._waiting)))]

    @staticmethod
    def _still_wanted(job: _Job) -> bool:
        if not job.future.set_running_or_notify_cancel():
            return False
        if stale := time.monotonic() - job.since > STALE_SECONDS:
            job.future.set_exception(Unavailable())
        return not stale

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._begin() as connection:
                for job in jobs:
                    self._work(connection, job, alone=len(jobs) == 1)
        except Exception as error:
            for job in jobs:
                job.future.set_exception(error)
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
        driver.run("SAVEPOINT job")
        try:
            job.result = job.work(Transaction(connection, job.after_commit))
        except Exception as error:
            if is_outage(error):
                raise
            driver.run("ROLLBACK TO job")
            job.error = error
            job.after_commit.clear()
        driver.run("RELEASE job")
