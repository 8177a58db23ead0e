"""Forms that end the session or the link that they were sent with, and so cannot act twice.

The second of two taps is answered as the first was. Each server remembers its own.
"""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

from daystart.web.pages.base import Visit

_SECONDS = 120


@dataclass
class _Tap:
    turn: threading.Lock = field(default_factory=threading.Lock)
    session: str | None = None  # what the first tap left, once it has succeeded


class DoubleTaps:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._taps: TTLCache[bytes, _Tap] = TTLCache(10_000, _SECONDS, clock)
        self._lock = threading.Lock()

    def of(self, form: bytes) -> _Tap:
        with self._lock:
            return self._taps.setdefault(form, _Tap())


def once(page: Visit, act: Callable[[], object], *, guarded: bool = True) -> None:
    """The form's own guard is in the key, so only its browser can be the second tap."""
    taps: DoubleTaps = page.request.app.state.double_taps
    fields = [(name, page.text(name)) for name in sorted(page.form)]
    tap = taps.of(hashlib.sha256(repr((page.request.url.path, fields)).encode()).digest())
    with tap.turn:
        if tap.session is None:
            if guarded:
                page.require_guard()
            act()
            tap.session = page.session
        elif guarded:
            page.session = tap.session
