"""A question from the site, and the child process that answers it."""

import os
import pickle
import re
import sys
import threading
import time
from contextlib import suppress
from typing import Literal, NamedTuple

from daystart.errors import BadInput
from daystart.lab.odds import Evidence, still_possible
from daystart.lab.reports import Report, odds_report, simulate_report, solve_report, tune_report
from daystart.lab.simulate import Policy, simulate
from daystart.lab.solve import solve
from daystart.lab.tune import LEAST_GAMES, tune
from daystart.lists.roles.setup import read_role_list
from daystart.rules import Setup
from daystart.setups import find_setup, read_setup, with_options
from daystart.setups.checks import check_playable

MAX_GAMES = 50_000
PLAY_SECONDS = 15  # a simulation reports the games that it has played by then
TUNE_SECONDS = 40
MEMORY_BYTES = 1 << 30
_WHOLE_SETUPS = 10
_TOML_LINE = re.compile(r"(?m)^[ \t]*+(?:[a-z][\w.-]*+[ \t]*+=|\[deal\])")

Ask = Literal["odds", "solve", "simulate", "tune"]


class LabQuestion(NamedTuple):
    ask: Ask
    built_in: str = ""
    pasted: str = ""  # a setup file or a role list, where no built-in setup is named
    size: int | None = None
    options: tuple[tuple[str, str], ...] = ()
    evidence: Evidence = Evidence()
    games: int = 1
    policy: Policy = "random"
    seed: str = ""


class LabAnswer(NamedTuple):
    setup: Setup | None  # as written, wherever it could be read
    report: Report | None
    refusal: str = ""


TOO_MUCH = LabAnswer(
    None, None, "That is more work than the site takes on. Use the daystart command instead."
)


def answer(question: LabQuestion) -> LabAnswer:
    setup = None
    try:
        name, pasted = question.built_in, question.pasted
        read = read_role_list if is_role_list(pasted) else read_setup
        setup = find_setup(name, folder=None) if name else read(pasted)
        return LabAnswer(setup, _report(with_options(setup, dict(question.options)), question))
    except BadInput as error:
        return LabAnswer(setup, None, str(error))


def is_role_list(pasted: str) -> bool:
    return not _TOML_LINE.search(pasted)


def _report(setup: Setup, question: LabQuestion) -> Report:
    size = setup.usual_size if question.size is None else question.size
    check_playable(setup, size)
    if question.ask == "odds":
        known = question.evidence.named_in(setup)
        return odds_report(setup, size, known, still_possible(setup, size, known), _WHOLE_SETUPS)
    if question.ask == "solve":
        return solve_report(setup, size, solve(setup, size))
    games, policy, seed = question.games, question.policy, question.seed
    least = LEAST_GAMES if question.ask == "tune" else 1
    if not least <= games <= MAX_GAMES:
        raise BadInput(f"The site plays from {least:,} to {MAX_GAMES:,} games at a time.")
    if question.ask == "tune":
        began = time.monotonic()
        tuning = tune(
            setup, games, policy, seed, time_used=lambda: (time.monotonic() - began) / TUNE_SECONDS
        )
        return tune_report(setup, policy, seed, tuning)
    until = time.monotonic() + PLAY_SECONDS
    outcomes = simulate(setup, size, games, policy, seed, enough=lambda: time.monotonic() > until)
    return simulate_report(setup, size, policy, seed, outcomes, games)


def main() -> None:
    """Read one question from standard input, and write its answer. Only our own server calls."""
    if sys.platform != "win32":
        import resource

        # Some systems refuse a limit on memory; the limit on time still holds there.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    question = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        found = answer(question)
    except MemoryError:
        found = TOO_MUCH
    if found.report:
        found.report.data.clear()  # the page draws only the charts
    pickle.dump(found, sys.stdout.buffer)
    sys.stdout.flush()


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the pipe closes, however the server ended
    os._exit(1)
