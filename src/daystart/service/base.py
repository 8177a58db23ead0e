"""The site without its games, which is all that accounts and notices need."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, TypeVar, cast

from daystart.errors import BadInput
from daystart.service.limits import Limiter
from daystart.service.settings import Settings
from daystart.store import receipts
from daystart.store.database import Database
from daystart.store.writers import Transaction

T = TypeVar("T")


class Once(NamedTuple):
    """Marks a request that acts once, however often it is sent."""

    account_id: str
    key: str
    fingerprint: str  # of the request


class Service:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.settings = settings
        self.clock = clock
        self.database = Database(settings.database)
        self.limiter = Limiter(clock, settings.rate_limit)
        self.gone_routes: set[str] = set()  # of the outbox: not called again until a restart

    def close(self) -> None:
        self.database.close()

    def write(self, job: Callable[[Transaction], T], once: Once | None = None) -> Future[T]:
        """With `once`, the result must be plain JSON: it is kept for a resent request."""
        return self.database.write(lambda tx: self._just_once(tx, job, once))

    def _just_once(self, tx: Transaction, job: Callable[[Transaction], T], once: Once | None) -> T:
        if once is None:
            return job(tx)
        if receipts.claim(tx, *once, self.clock()):
            result = job(tx)
            receipts.keep_reply(tx, once.account_id, once.key, result)
            return result
        earlier = receipts.find(tx, once.account_id, once.key)
        if earlier is None or earlier.fingerprint != once.fingerprint:
            raise BadInput("This Idempotency-Key was used for another request.")
        return cast(T, earlier.reply)
