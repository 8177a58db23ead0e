"""No reading costs more than its cap, whatever the function does."""

import ast
import json
import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from daystart import effort, user_text
from daystart.errors import BadInput

BRIEF = replace(effort.PAGE, seconds=0.05)
ENDLESS = (re.fullmatch, "(a+)+b", "a" * 100)


def test_a_reading_happens_in_another_process_and_gives_its_result_or_its_refusal():
    assert effort.PAGE.run(os.getpid) != os.getpid()
    assert effort.POST.run(user_text.whole_number, "1,000", what="The pot") == 1000
    with pytest.raises(BadInput, match="The pot must be a whole number"):
        effort.POST.run(user_text.whole_number, "much", "The pot")
    with pytest.raises(ZeroDivisionError):
        effort.PAGE.run(divmod, 1, 0)


@pytest.mark.parametrize(
    "call",
    [ENDLESS, (sum, range(10**12)), (json.loads, "[" * 100_000), (signal.raise_signal, 9)],
    ids=["a pattern", "a loop in C", "nesting", "a crash"],
)
def test_what_would_not_end_is_refused_and_the_next_reading_works(call):
    with pytest.raises(effort.TooMuchWork, match="too much work to read"):
        BRIEF.run(*call)
    assert BRIEF.run(len, "four") == 4


def test_a_broken_worker_or_reader_is_not_blamed_on_the_text():
    with pytest.raises(RuntimeError, match="exited with 3"):
        effort.PAGE.run(os._exit, 3)
    with pytest.raises(ValueError) as failure:
        effort.PAGE.run(ast.literal_eval, "a_secret")
    place = effort.place_of(failure.value)
    assert ("literal_eval" in place, "a_secret" in place) == (True, False)


def test_a_worker_that_has_kept_much_memory_is_replaced():
    keep = "setattr(__import__('sys'), 'kept', bytearray(30 * 2**20)) or __import__('os').getpid()"
    assert len({effort.PAGE.run(eval, keep) for _ in range(3)}) == 3 or sys.platform != "linux"


def test_memory_is_capped_on_linux():
    if sys.platform == "linux":
        with pytest.raises(effort.TooMuchWork):
            effort.PAGE.run(eval, "len(bytearray(100 * 2**20))")
    assert effort.UPLOAD.run(eval, "len(bytearray(100 * 2**20))") == 100 * 2**20
    assert effort.PAGE.run(eval, "len(bytearray(30 * 2**20))") == 30 * 2**20


def test_a_post_that_outlasts_its_first_try_is_still_read():
    assert effort.POST.run(re.fullmatch, "(a+)+b", "a" * 21) is None


def test_a_post_does_not_wait_for_the_workers_of_long_readings():
    with ThreadPoolExecutor(3) as threads:
        waiting = "__import__('time').sleep(1.5)"
        effort.POST.run(len, "")
        long = [threads.submit(effort.PAGE.run, eval, waiting) for _ in range(3)]
        assert effort.POST.run(len, "four") == 4
        assert not any(reading.done() for reading in long)
