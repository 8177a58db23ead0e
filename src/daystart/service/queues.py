"""Work that takes turns by a key, such as a game, and holds up nothing with another key."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any

from daystart.store.failures import Unavailable
from daystart.store.writers import STALE_SECONDS

_THREADS = 32


class Again(Enum):
    """What work gives in place of a result, to be run once more."""

    AT_ONCE = "It came to nothing, and keeps its turn."
    IN_TURN = "It has got further, and lets those who wait go first."


@dataclass(slots=True)
class _Ticket:
    key: Hashable
    work: Callable[[], Future[Any]]
    future: Future[Any] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)


class Queues:
    """Work runs on a thread and hands back a future, such as a write's. Its turn lasts until
    that is done, but no thread waits: so one busy key cannot use up the threads.
    """

    def __init__(self) -> None:
        self._waiting: dict[Hashable, deque[_Ticket]] = {}  # behind the one whose turn it is
        self._lock = threading.Lock()
        self._this_thread = threading.local()
        mark = partial(setattr, self._this_thread, "ours", True)
        self._threads = ThreadPoolExecutor(_THREADS, "queues", mark)

    def submit(self, key: Hashable, work: Callable[[], Future[Any]]) -> Future[Any]:
        ticket = _Ticket(key, work)
        ticket.future.set_running_or_notify_cancel()  # a caller who hangs up takes nothing back
        with self._lock:
            if key in self._waiting:
                self._waiting[key].append(ticket)
                return ticket.future
            self._waiting[key] = deque()
        if getattr(self._this_thread, "ours", False):
            self._run(ticket)
        else:
            self._start(ticket)
        return ticket.future

    def close(self) -> None:
        self._threads.shutdown(wait=False)

    def _start(self, ticket: _Ticket | None) -> None:
        while ticket:
            try:
                self._threads.submit(self._run, ticket)
                return
            except RuntimeError:  # closed
                ticket.future.set_exception(Unavailable())
                ticket = self._next(ticket.key)

    def _run(self, ticket: _Ticket) -> None:
        try:
            if time.monotonic() - ticket.since > STALE_SECONDS:
                raise Unavailable
            outcome = ticket.work()
        except Exception as error:
            outcome = Future()
            outcome.set_exception(error)
        outcome.add_done_callback(partial(self._finish, ticket))

    def _finish(self, ticket: _Ticket, outcome: Future[Any]) -> None:
        if error := outcome.exception():
            ticket.future.set_exception(error)
        elif (result := outcome.result()) is Again.AT_ONCE:
            self._start(ticket)
            return
        elif result is Again.IN_TURN:
            ticket.since = time.monotonic()
            with self._lock:
                self._waiting[ticket.key].append(ticket)
        else:
            ticket.future.set_result(result)
        self._start(self._next(ticket.key))

    def _next(self, key: Hashable) -> _Ticket | None:
        with self._lock:
            if self._waiting[key]:
                return self._waiting[key].popleft()
            del self._waiting[key]
            return None
