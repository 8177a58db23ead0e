"""The processes that are measured. Each listens on loopback, and ends with its `with`."""

import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

_EMPTY_APP = """
import fastapi, uvicorn
from daystart.web.server import address_of, listen_on

app = fastapi.FastAPI(telemetry={"tracing": False, "metrics": False, "logs": False})

@app.get("/")
async def nothing():
    return {}

listener = listen_on("127.0.0.1", 0)
print(address_of(listener), flush=True)
uvicorn.Server(uvicorn.Config(app, access_log=False, log_level="error")).run([listener])
"""


class Running(NamedTuple):
    pid: int
    port: int

    def peak_megabytes(self):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    def megabytes(self):
        """What the server and its workers hold now, without the libraries that they share."""
        pages = 0
        for pid in _family(self.pid):
            with suppress(OSError):  # it has just ended
                _, held, shared, *_ = Path(f"/proc/{pid}/statm").read_text().split()
                pages += int(held) - int(shared)
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self):
        return cpu_seconds(self.pid)


def cpu_seconds(pid):
    """What a process and all that it has started have used."""
    return sum(_family(pid).values()) / os.sysconf("SC_CLK_TCK")


def _family(pid):
    """The CPU ticks of a process and of each that it has started, by their ids."""
    ticks, children = {}, defaultdict(list)
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # it has just ended
            one, fields = int(stat.parent.name), stat.read_text().rpartition(")")[2].split()
            ticks[one] = sum(map(int, fields[11:15]))
            children[int(fields[1])].append(one)

    family = [pid]
    for one in family:
        family += children[one]
    return {one: ticks[one] for one in family}


@contextmanager
def _running(*arguments):
    plain = {k: v for k, v in os.environ.items() if not k.startswith("DAYSTART_")}
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=plain) as process:
        try:
            yield Running(process.pid, int(process.stdout.readline().rpartition(":")[2]))
        finally:
            process.kill()  # so that only what is stored survives


def daystart(database, *flags):
    return _running("-m", "daystart", "serve", "--port", "0", "--database", database, *flags)


def empty_app():
    return _running("-c", _EMPTY_APP)


@contextmanager
def new_database(postgres):
    """In the temporary folder, which must be on a real disk: set TMPDIR if it is not."""
    if postgres:
        sys.path.append(str(Path(__file__).parents[2]))
        from tests.support.postgres import throwaway_postgres

        with throwaway_postgres(durable=True) as cluster, cluster.database(empty=True) as url:
            yield url
    else:
        with tempfile.TemporaryDirectory(prefix="daystart-benchmark-") as folder:
            yield f"sqlite:///{folder}/site.db"
