import compileall
import gc
import os
import random
import secrets
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher
from hypothesis import HealthCheck, settings

from daystart.accounts import people
from daystart.cli import main
from daystart.hosting.acts import new_games
from daystart.store.backups import restore
from tests.support.postgres import NoPostgres, throwaway_postgres
from tests.support.servers import Process
from tests.support.site import serving

SOURCE = Path(__file__).parents[1] / "src"
ON_BOTH = ("store", "accounts", "notices", "hosting")  # but not the slow ones `at_venue`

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
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a server."""
    return (yield) + 1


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


def pytest_configure(config):
    config.addinivalue_line("markers", "both_databases: run on SQLite and on PostgreSQL")
    # Where Python is told to keep no bytecode, each server and worker would compile all it imports.
    compileall.compile_dir(SOURCE, quiet=2)


def pytest_collection_finish():
    """The modules and the tests live to the end, so the collector need not look them over."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    asked = test.get_closest_marker("both_databases")
    folders = test.path.relative_to(Path(__file__).parent).parts
    both = asked or (folders[0] in ON_BOTH and "at_venue" not in folders)
    if both and "database_kind" in metafunc.fixturenames:
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"])


@pytest.fixture(scope="session")
def postgres():
    try:
        with throwaway_postgres() as running:
            yield running
    except NoPostgres as missing:
        pytest.skip(str(missing))


@pytest.fixture(autouse=True)
def same_deals_every_run(request, monkeypatch):
    """A hosted game's id and seed follow from the test's name, so no test passes by luck."""
    luck = random.Random(request.node.originalname)
    seeded = SimpleNamespace(
        choice=luck.choice,
        token_hex=lambda size: luck.randbytes(size).hex(),
        token_urlsafe=secrets.token_urlsafe,
    )
    monkeypatch.setattr(new_games, "secrets", seeded)


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def database_url(request, database_kind, tmp_path):
    """Tests in the folders `ON_BOTH` run on both kinds, as do those marked `both_databases`."""
    if database_kind == "sqlite":
        yield f"sqlite:///{tmp_path / 'site.db'}"
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


@pytest.fixture
def new_database(request, tmp_path):
    """Gives URLs where nothing is yet."""
    numbers = count()

    def make(kind):
        if kind == "sqlite":
            return f"sqlite:///{tmp_path}/new-{next(numbers)}.db"
        return made.enter_context(request.getfixturevalue("postgres").database(empty=True))

    with ExitStack() as made:
        yield make


@pytest.fixture
def old_database(database_kind, new_database, tmp_path):
    """Gives the URL of a database that holds a sample, from the text of its dump."""

    def load(script):
        with closing(sqlite3.connect(file := tmp_path / "old.db")) as connection:
            connection.executescript(script)
        if database_kind == "sqlite":
            return f"sqlite:///{file}"
        restore(file, url := new_database(database_kind))
        return url

    return load


@pytest.fixture
def world(database_url, monkeypatch):
    # Hashing passwords in earnest would be most of a test's time.
    monkeypatch.setattr(people, "_HASHER", PasswordHasher(1, 8, 1))
    with serving(database_url) as running:
        yield running


@pytest.fixture
def serve(database_url):
    """Start real `daystart serve` processes on the test's database."""
    started = []

    def start(*arguments, database=database_url, wait=True, **options):
        usual = "--port", 0, "--no-rate-limit", "--database", database
        started.append(Process(*usual, *arguments, **options))
        return started[-1].ready() if wait else started[-1]

    yield start
    for process in started:
        process.close()
