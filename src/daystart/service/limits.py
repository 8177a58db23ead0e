"""Limits on sizes and rates, each well above what a real game needs."""

import math
import threading
from collections.abc import Callable
from typing import NamedTuple

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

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
PREVIEWS = Rate("previews", 180, 60)  # apart from moves, since typing sends them
SEARCHES = Rate("searches", 60, 60)
GAMES = Rate("new games", 30, 3600)
SIGN_UPS = Rate("sign-ups", 100, 3600)
LOG_INS = Rate("log-ins", 100, 600)
GUESSES = Rate("tries at this password", 10, 600)
MAILS = Rate("mails", 5, 3600)


class _Counts(MemoryStorage):
    """Looks for counts that have run out every ten seconds, and not a hundred times a second."""

    def __setattr__(self, name: str, value: object) -> None:
        if isinstance(value, threading.Timer):
            value.interval, value.daemon = 10, True
        super().__setattr__(name, value)


class Limiter:
    """Counts what each person does against a rate. Each server keeps its own counts."""

    def __init__(self, clock: Callable[[], float], on: bool) -> None:
        self._clock, self._on = clock, on
        self._counts = FixedWindowRateLimiter(_Counts())

    def spend(self, rate: Rate, who: str) -> None:
        """Raises `TooMany` once the allowance is used up."""
        if self._on and not self._counts.hit(item := _item(rate), who):
            wait = math.ceil(self._counts.get_window_stats(item, who).reset_time - self._clock())
            if wait <= rate.seconds:
                raise TooMany(f"Too many {rate.what}. Try again in {wait} s.", wait)
            self.forgive(rate, who)  # the clock was set back, and nobody is to wait for that

    def forgive(self, rate: Rate, who: str) -> None:
        self._counts.clear(_item(rate), who)


def _item(rate: Rate) -> RateLimitItemPerSecond:
    return RateLimitItemPerSecond(rate.times, rate.seconds, rate.what)
