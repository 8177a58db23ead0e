import os
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from daystart.cli import main
from tests.support.site import serving

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture
def daystart(capsys):
    """Run the command in this process: `daystart("roll", "cb", "--size", 7).out`."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Ran(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'site.db'}"


@pytest.fixture
def world(database_url):
    with serving(database_url) as running:
        yield running
