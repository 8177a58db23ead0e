"""Limits on sizes and rates, each well above what a real game needs."""

import math
import threading
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache

from daystart.service.refusals import TooMany
from daystart.store import plans

NAME_LENGTH = 32
TITLE_LENGTH = 100
PASSWORD_LENGTH = (8, 200)
ANNOUNCEMENT_LENGTH = 5_000  # and a piece of flavour
FLAVOURS = 100  # pieces, in one game
POSTS_A_DAY = 10_000  # as a cap or a minimum
NOTES_LENGTH = 20_000
SEARCH_LENGTH = 100
AUTHORS = 100  # read in isolation at once
SETUP_FILE_LENGTH = 64_000
KEY_LENGTH = 200  # of an Idempotency-Key
POT = 10**12
PHASES = 500
CLAIMS = 50  # by one seat in one day
PHASE_SECONDS = plans.LONGEST_PHASE
ABSENCE_DAYS = 14
IDLE_PRACTICE_SECONDS = 30 * 86_400  # without a post, before an unfinished one is removed
START_SECONDS = 365 * 86_400  # how far ahead a start may be set
ONLOOKERS = 200  # reserves of one game, and as many spectators
API_TOKENS = 20
REQUEST_BYTES = 256_000
STREAMS_PER_VIEWER = 40
STREAMS = 20_000


class Rate(NamedTuple):
    what: str
    times: int
    seconds: int


POSTS = Rate("posts", 60, 60)
MOVES = Rate("requests", 180, 60)
SEARCHES = Rate("searches", 60, 60)
GAMES = Rate("new games", 30, 3600)
SIGN_UPS = Rate("sign-ups", 100, 3600)
LOG_INS = Rate("log-ins", 100, 600)
GUESSES = Rate("tries at this password", 10, 600)
MAILS = Rate("mails", 5, 3600)

_REMEMBERED = 100_000


class Limiter:
    """A bucket for each rate and person, which refills evenly. Each server keeps its own."""

    def __init__(self, clock: Callable[[], float], on: bool) -> None:
        self._clock = clock
        self._on = on
        self._full_at: LRUCache[tuple[Rate, str], float] = LRUCache(_REMEMBERED)
        self._latest = self._set_back = 0.0
        self._lock = threading.Lock()

    def spend(self, rate: Rate, who: str) -> None:
        if not self._on:
            return
        with self._lock:
            now, key = self._steady_time(), (rate, who)
            full_at = max(now, self._full_at.get(key, now)) + rate.seconds / rate.times
            over = full_at - now - rate.seconds
            if over > 0.001:
                wait = math.ceil(over)
                raise TooMany(f"Too many {rate.what}. Try again in {wait} s.", wait)
            self._full_at[key] = full_at

    def forgive(self, rate: Rate, who: str) -> None:
        with self._lock:
            self._full_at.pop((rate, who), None)

    def _steady_time(self) -> float:
        """The clock, plus all that it was ever set back by: nobody is to wait for that."""
        now = self._clock()
        self._set_back += max(0, self._latest - now)
        self._latest = now
        return now + self._set_back
