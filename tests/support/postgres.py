"""A throwaway PostgreSQL, in a folder and on a loopback port of its own."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from daystart.store.database import Database
from tests.support.waiting import free_port, until

_FOR_SPEED = ("fsync=off", "full_page_writes=off", "autovacuum=off", "shared_buffers=32MB")


class NoPostgres(Exception):
    """Its message says what to install."""


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = debian[0] if debian else shutil.which("initdb")
    if not initdb or os.name != "posix":
        raise NoPostgres("This needs PostgreSQL's server programs: apt-get install postgresql")
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise NoPostgres('This needs the extra "postgres": pip install ".[postgres]"') from None
    return Path(initdb).resolve().parent


def _unprivileged():
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _in_memory():
    """Where files never reach a disk, if there is such a place with room."""
    place = Path("/dev/shm")
    return place if place.is_dir() and shutil.disk_usage(place).free > 2**32 else None


class Postgres:
    def __init__(self, folder, durable):
        self._programs, self._folder = _programs(), folder
        self._as = _unprivileged() | {"cwd": folder}
        self._options = ("listen_addresses=127.0.0.1", "unix_socket_directories=")
        self._options += ("max_connections=200", *(() if durable else _FOR_SPEED))
        self._names = (f"site{number}" for number in itertools.count())
        self._template = self.process = None
        self._dropping = ThreadPoolExecutor(1)
        self.port, self.password = free_port(), secrets.token_hex(8)
        (folder / "password").write_text(self.password)
        if "user" in self._as:
            for path in (folder, folder / "password"):
                os.chown(path, self._as["user"], self._as["group"])
        command = [self._programs / "initdb", "-D", "data", "-U", "daystart", "--no-sync"]
        # A password all the same, but SCRAM would cost each connection as much as ten queries.
        command += ["--auth=md5", "--pwfile=password", "--encoding=UTF8"]
        # Letter case beyond ASCII needs a locale, and not every system has this one.
        for locale in (["--locale=C.UTF-8"], []):
            made = subprocess.run(command + locale, capture_output=True, text=True, **self._as)
            if made.returncode == 0:
                return
        raise RuntimeError(made.stderr)

    def url(self, name):
        return f"postgresql://daystart:{self.password}@127.0.0.1:{self.port}/{name}"

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-p", str(self.port)]
        command += [f"--{option}" for option in self._options]
        with (self._folder / "log").open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._as)
        until(self._is_ready, "PostgreSQL starts")
        # Since version 15, the quicker way to copy a database has to be asked for.
        major = int((self._folder / "data/PG_VERSION").read_text())
        self._copying = "STRATEGY FILE_COPY" if major >= 15 else ""

    def stop(self):
        """As a crash does: nothing is tidied, and every connection breaks."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait(30)
            self.process = None

    @contextmanager
    def database(self, *, empty=False):
        """The URL of a new database, which has Daystart's tables unless it is `empty`."""
        if not empty and not self._template:
            self._run("CREATE DATABASE migrated")
            Database(self.url("migrated")).close()
            self._template = "migrated"
        name = next(self._names)
        template = "template0" if empty else self._template
        self._run(f"CREATE DATABASE {name} TEMPLATE {template} {self._copying}")
        try:
            yield self.url(name)
        finally:
            if self.process:
                # Nobody waits for it: FORCE sleeps for a tenth of a second.
                self._dropping.submit(self._run, f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _is_ready(self):
        log = (self._folder / "log").read_text()
        assert self.process.poll() is None, log
        ready = [self._programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run(ready).returncode == 0


@contextmanager
def throwaway_postgres(*, durable=False):
    # Not under pytest's own folder, which the unprivileged user cannot enter.
    place = None if durable else _in_memory()
    with tempfile.TemporaryDirectory(prefix="daystart-postgres-", dir=place) as folder:
        postgres = Postgres(Path(folder), durable)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop()
