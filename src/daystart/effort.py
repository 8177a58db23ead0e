"""Reading outside text at a bounded cost.

A pattern that backtracks holds the interpreter, and a parser takes what memory it likes. So a
server reads posts, pages and lists in worker processes, each reading under a cap:

    page = effort.PAGE.run(read_page, html)

Linux caps CPU time and memory, other Unixes cap CPU time, and Windows caps time on the clock.
"""

import atexit
import faulthandler
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from daystart.errors import BadInput

P = ParamSpec("P")
T = TypeVar("T")

_MEGABYTE = 2**20
_FIRST_TRY_SECONDS = 0.03
_SIZES = re.compile(rb"VmPeak:\s*(\d+) kB\s*VmSize:\s*(\d+)")
_PLACE = "In a worker:\n"
_in_a_worker = False


class TooMuchWork(BadInput):
    """The text could not be read within its cap."""


@dataclass(frozen=True)
class Cap:
    """What one reading may cost."""

    seconds: float  # of CPU
    megabytes: int
    refusal: str
    # Tried first, for a moment, by a worker that no long reading can occupy.
    mostly_quick: bool = False

    def run(self, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a module-level function in a worker, and wait. All that passes is pickled.

        Raises what the function raises, or `TooMuchWork`.
        """
        if _in_a_worker:
            return function(*args, **kwargs)
        call = pickle.dumps((function, args, kwargs))
        answer = _Answer(over=True)
        if self.mostly_quick:
            answer = _QUICK.ask(call, _FIRST_TRY_SECONDS, self.megabytes)
        if answer.over:
            answer = _PATIENT.ask(call, self.seconds, self.megabytes)
        if answer.over:
            raise TooMuchWork(self.refusal)
        if answer.error:
            raise answer.error
        return cast(T, answer.value)


POST = Cap(2, 64, "This post takes too much work to read. Make it shorter or plainer.", True)
PAGE = Cap(2, 64, "This takes too much work to read. It is too long, or its markup is too odd.")
UPLOAD = Cap(5, 400, "This takes too long to read. Give one day's pages alone.")


def place_of(error: BaseException) -> str:
    """Where in a worker's code the error was raised, if it was. It quotes no outside text."""
    return "".join(note for note in getattr(error, "__notes__", ()) if note.startswith(_PLACE))


class _Answer(NamedTuple):
    value: Any = None
    error: Exception | None = None
    over: bool = False  # the cap was reached
    last: bool = False  # the worker is not to be used again


class _Workers:
    """Processes that are started when first needed, and kept."""

    def __init__(self, most: int, niceness: int) -> None:
        self._places = threading.Semaphore(most)
        self._idle: list[subprocess.Popen[bytes]] = []
        # -P keeps the working folder off the path.
        start = f"from daystart.effort import work; work({niceness})"
        self._command = [sys.executable, "-P", "-c", start]
        atexit.register(self.close)

    def ask(self, call: bytes, seconds: float, megabytes: int) -> _Answer:
        with self._places:
            worker = self._take()
            assert worker.stdin and worker.stdout
            try:
                pickle.dump((call, seconds, megabytes), worker.stdin)
                worker.stdin.flush()
                answer: _Answer = pickle.load(worker.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                answer = _after_the_death_of(worker)
            except Exception as error:  # the answer cannot be rebuilt here
                answer = _Answer(error=error, last=True)
            if answer.last:
                _end(worker)
            else:
                self._idle.append(worker)
            return answer

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                _end(self._idle.pop())

    def _take(self) -> "subprocess.Popen[bytes]":
        with suppress(IndexError):  # none is idle
            while (worker := self._idle.pop()).poll() is not None:
                _end(worker)
            return worker
        # No standard error: a dying worker might print the text into the log.
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        return subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=nowhere)


def _after_the_death_of(worker: "subprocess.Popen[bytes]") -> _Answer:
    """A cap ends a worker by a signal. One that exits by itself is broken, and no text's fault."""
    with suppress(subprocess.TimeoutExpired):
        if (status := worker.wait(5)) >= 0 and sys.platform != "win32":
            return _Answer(error=RuntimeError(f"A worker exited with {status}."), last=True)
    return _Answer(over=True, last=True)


def _end(worker: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), worker:
        worker.kill()


_QUICK, _PATIENT = _Workers(1, niceness=0), _Workers(3, niceness=5)


class _OutOfTime(BaseException):
    """Not an `Exception`, so that no reader catches it."""


def work(niceness: int) -> None:
    """A worker's life: answer each call on standard input, until the server closes that."""
    global _in_a_worker
    _in_a_worker = True
    calls, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    # These are meant for the server, which finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
        signal.signal(signal.SIGVTALRM, _stop)
    memory = _Memory()
    with suppress(EOFError):
        while True:
            answers.write(_answer(memory, *pickle.load(calls)))
            answers.flush()


def _answer(memory: "_Memory", call: bytes, seconds: float, megabytes: int) -> bytes:
    try:
        function, args, kwargs = pickle.loads(call)  # its imports are no part of the cost
        with memory.capped(megabytes), _time_capped(seconds):
            answer = _Answer(function(*args, **kwargs))
    except (_OutOfTime, RecursionError):
        answer = _Answer(over=True)
    except MemoryError:
        answer = _Answer(over=True, last=True)
    except Exception as error:
        if not isinstance(error, BadInput):
            error.add_note(_PLACE + "".join(traceback.format_tb(error.__traceback__)))
        answer = _Answer(error=error)
    # A parser that was refused memory may return half a page, and no error.
    peak, kept = memory.grown()
    if peak > 0.9 * megabytes:
        answer = _Answer(over=True, last=True)
    elif peak > 0.8 * PAGE.megabytes or kept > 0.4 * PAGE.megabytes:
        answer = answer._replace(last=True)  # or the next reading would be charged with this one
    try:
        return pickle.dumps(answer)
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        return pickle.dumps(answer._replace(value=None, error=error))


def _stop(*_: object) -> None:
    raise _OutOfTime


@contextmanager
def _time_capped(seconds: float) -> Iterator[None]:
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(2 * seconds + 1, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
    else:
        # The first interrupts Python and its patterns. The second ends a process that is deep in C.
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        signal.setitimer(signal.ITIMER_PROF, seconds + 0.5)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


class _Memory:
    """A worker's size, counted from what it was after its latest import. Only Linux tells it."""

    def __init__(self) -> None:
        status = Path("/proc/self/status")
        self._status = status.open("rb", 0) if sys.platform == "linux" and status.exists() else None
        self._modules = self._at_rest = 0

    @contextmanager
    def capped(self, megabytes: int) -> Iterator[None]:
        if self._modules != len(sys.modules):
            self._modules, self._at_rest = len(sys.modules), self._sizes()[1]
        self._limit(self._at_rest + megabytes * _MEGABYTE)
        try:
            yield
        finally:
            self._limit(None)

    def grown(self) -> list[float]:
        """By how many megabytes it has grown, at its peak and now."""
        return [
            (size - self._at_rest) / _MEGABYTE if self._at_rest else 0 for size in self._sizes()
        ]

    def _limit(self, size: int | None) -> None:
        if sys.platform == "linux" and self._at_rest:
            import resource

            _, most = resource.getrlimit(resource.RLIMIT_AS)
            with suppress(ValueError):  # the operator's own limit is lower
                resource.setrlimit(resource.RLIMIT_AS, (size or most, most))

    def _sizes(self) -> list[int]:
        """In bytes, at its peak and now."""
        if self._status is None:
            return [0, 0]
        self._status.seek(0)
        found = _SIZES.search(self._status.read(4096))
        return [int(kilobytes) * 1024 for kilobytes in found.groups()] if found else [0, 0]
