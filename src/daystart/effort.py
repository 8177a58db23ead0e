"""A bound on the CPU time of work that anyone may ask of a server. Long loops call `check`."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from daystart.errors import BadInput

_is_over: ContextVar[Callable[[], bool] | None] = ContextVar("is_over", default=None)


class TooMuchWork(BadInput):
    pass


@contextmanager
def limited(
    seconds: float, unwanted: Callable[[], bool], clock: Callable[[], float] = time.thread_time
) -> Iterator[None]:
    """`unwanted` says that nobody waits for the result any more."""
    until = clock() + seconds
    token = _is_over.set(lambda: unwanted() or clock() > until)
    try:
        yield
    finally:
        _is_over.reset(token)


def check() -> None:
    is_over = _is_over.get()
    if is_over and is_over():
        raise TooMuchWork("This takes too long to read. Give one day's pages alone.")
