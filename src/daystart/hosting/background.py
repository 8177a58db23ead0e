"""The work that a server does unasked, each kind on a thread of its own."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from daystart.hosting import sweep
from daystart.hosting.site import Site
from daystart.store.failures import Unavailable, log_failure

# Each with the seconds to rest after a round that found nothing to do.
_CHORES: dict[Callable[[Site], int | None], float] = {
    sweep.sweep: 0.2,
    sweep.tidy_up: 3600,
}
_AFTER_FAILURE = 2


@contextmanager
def running(site: Site) -> Iterator[None]:
    stop = threading.Event()

    def repeat(chore: Callable[[Site], int | None], rest: float) -> None:
        while not stop.is_set():
            try:
                stop.wait(0 if chore(site) else rest)
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log_failure(f"The chore {chore.__name__} failed", error)
                stop.wait(max(rest, _AFTER_FAILURE))

    threads = [threading.Thread(target=repeat, args=one, daemon=True) for one in _CHORES.items()]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(timeout=1)
