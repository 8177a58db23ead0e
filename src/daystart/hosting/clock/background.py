"""The work that a server does unasked, each kind on a thread of its own."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from daystart.hosting.clock import sweep
from daystart.hosting.site import Site
from daystart.notices import outbox
from daystart.store.failures import Unavailable, log_failure

Chore = tuple[Callable[[Site], int | None], float]
"""With the seconds to rest after a round that found nothing to do."""

_CHORES: dict[str, Chore] = {
    "deadlines": (sweep.sweep, 0.2),
    "tidying": (sweep.tidy_up, 3600),
    # Apart, so that a mail server that hangs holds up nothing else.
    "mail": (partial(outbox.deliver, route="mail"), 1),
    "push": (partial(outbox.deliver, route="push"), 1),
    "webhook": (partial(outbox.deliver, route="webhook"), 0.5),
}
_AFTER_FAILURE = 2
_TO_FINISH = 2  # seconds, for all the chores together


@contextmanager
def running(site: Site, **more: Chore) -> Iterator[None]:
    stop, chores = threading.Event(), _CHORES | more

    def repeat(name: str) -> None:
        chore, rest = chores[name]
        while not stop.is_set():
            try:
                stop.wait(0 if chore(site) else rest)
            except Exception as error:
                if not isinstance(error, Unavailable):
                    log_failure(f"Background work on {name} failed", error)
                stop.wait(max(rest, _AFTER_FAILURE))

    threads = [threading.Thread(target=repeat, args=[name], daemon=True) for name in chores]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        until = time.monotonic() + _TO_FINISH
        for thread in threads:
            thread.join(timeout=max(0, until - time.monotonic()))
