import asyncio
import os
import pickle
import subprocess
import sys

import pytest

from daystart.lab import questions, runner
from daystart.lab.questions import LabQuestion, answer
from daystart.lab.runner import LabBusy, Runner
from tests.support.lab import table_text

QUICK = LabQuestion("solve", "mountainous")
SLOW = LabQuestion("simulate", "cb", size=50, games=50_000, policy="informed")


@pytest.fixture
def children(monkeypatch):
    """Every process that the runner starts."""
    started, popen = [], subprocess.Popen

    def start(*arguments, **options):
        started.append(popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(runner.subprocess, "Popen", start)
    return started


def test_a_built_in_setup_is_solved_once(children):
    async def twice():
        lab = Runner()
        return await lab.answer(QUICK), await lab.answer(QUICK)

    first, second = asyncio.run(twice())
    assert first == second
    assert first.report.charts[0].bars[0].detail == "1186/3003"
    assert [child.returncode is not None for child in children] == [True]


def test_a_full_lab_refuses_and_a_cancelled_job_frees_its_place(children):
    async def crowd():
        lab = Runner(jobs=1)
        slow = asyncio.create_task(lab.answer(SLOW))
        await asyncio.sleep(0)
        with pytest.raises(LabBusy):
            await lab.answer(QUICK)
        slow.cancel()
        await asyncio.wait([slow])
        return await lab.answer(QUICK)

    assert asyncio.run(crowd()).report
    assert children[0].wait(10) != 0


def test_work_past_the_time_limit_is_ended(children):
    assert "more work than" in asyncio.run(Runner(seconds=0).answer(SLOW)).refusal
    assert children[0].wait(10) != 0


def start_child(question):
    command = [sys.executable, *runner._CHILD]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    pickle.dump(question, child.stdin)
    child.stdin.flush()
    return child


def test_a_child_ends_when_its_server_is_gone():
    with start_child(SLOW) as child:
        child.stdin.close()
        assert child.stdout.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_a_child_has_a_low_priority_and_a_limit_on_memory():
    import resource

    with start_child(QUICK) as child:
        pickle.load(child.stdout)
        assert os.getpriority(os.PRIO_PROCESS, child.pid) == min(19, os.nice(0) + 10)
        assert resource.prlimit(child.pid, resource.RLIMIT_AS)[1] == questions.MEMORY_BYTES


def test_a_simulation_out_of_time_reports_the_games_that_it_played(monkeypatch):
    monkeypatch.setattr(questions, "PLAY_SECONDS", -1)
    summary = answer(LabQuestion("simulate", "c9", games=50_000, seed="x")).report.summary
    assert summary.startswith("250 games")
    assert "Time ran out before all 50,000" in summary


def test_the_site_never_opens_a_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(table_text(["Mafia Goon", "Cop", "Doctor"]))
    assert "There is no setup" in answer(LabQuestion("odds", str(path))).refusal
    assert answer(LabQuestion("odds", pasted=path.read_text())).report
