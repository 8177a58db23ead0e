"""Lab work for a server: in child processes of low priority, so that it cannot slow a game."""

import asyncio
import pickle
import subprocess
import sys
from collections import OrderedDict
from contextlib import suppress

from daystart.lab.questions import TOO_MUCH, LabAnswer, LabQuestion

JOBS = 2
SECONDS = 60
_KEPT = 200
# -P keeps the working folder off the path. The priority drops before anything is imported,
# but not to the lowest, at which a busy server would never give an answer.
_CHILD = (
    "-P",
    "-c",
    "import os; hasattr(os, 'nice') and os.nice(10)\n"
    "from daystart.lab.questions import main; main()",
)


class LabBusy(Exception):
    """Every job is taken."""


class Runner:
    """For use from one event loop."""

    def __init__(self, jobs: int = JOBS, seconds: float = SECONDS) -> None:
        self._free = jobs
        self._seconds = seconds
        self._answers: OrderedDict[LabQuestion, LabAnswer] = OrderedDict()

    def kept(self, question: LabQuestion) -> LabAnswer | None:
        if question in self._answers:
            self._answers.move_to_end(question)
        return self._answers.get(question)

    async def answer(self, question: LabQuestion) -> LabAnswer:
        """If the caller is cancelled, the work ends with it."""
        if kept := self.kept(question):
            return kept
        if not self._free:
            raise LabBusy
        self._free -= 1
        try:
            found = await self._in_child(question)
        finally:
            self._free += 1
        # A simulation may be cut short by the clock, so it is not the question's one answer.
        if question.built_in and found.report and question.ask in ("odds", "solve"):
            self._answers[question] = found
            if len(self._answers) > _KEPT:
                self._answers.popitem(last=False)
        return found

    async def _in_child(self, question: LabQuestion) -> LabAnswer:
        child = subprocess.Popen(
            [sys.executable, *_CHILD],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Out of reach of Ctrl-C. Not a new session, which Linux gives a full share of time.
            process_group=0,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        try:
            async with asyncio.timeout(self._seconds):
                return await asyncio.to_thread(_exchange, child, question)
        except TimeoutError:
            return TOO_MUCH
        finally:
            child.kill()


def _exchange(child: "subprocess.Popen[bytes]", question: LabQuestion) -> LabAnswer:
    assert child.stdin and child.stdout
    with suppress(OSError, EOFError, pickle.UnpicklingError), child:
        pickle.dump(question, child.stdin)
        child.stdin.flush()
        found: LabAnswer = pickle.load(child.stdout)
        return found
    return LabAnswer(None, None, "The lab stopped before it had an answer.")
