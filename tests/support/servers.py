"""Real `daystart serve` processes, and readers of their streams."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from tests.support.site import Person, World, client_for
from tests.support.waiting import until

READY = "Daystart is at "


def environment(**more):
    """Without the settings of whoever runs the tests."""
    return {k: v for k, v in os.environ.items() if not k.startswith("DAYSTART_")} | more


class Process:
    def __init__(self, *arguments, program=("-m", "daystart"), **options):
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 (until `close`)
        command = [sys.executable, *program, "serve", *map(str, arguments)]
        options = {"env": environment(), "stdout": subprocess.PIPE, "stderr": self._log} | options
        self.process = subprocess.Popen(command, text=True, **options)
        self.url = self.world = None

    def ready(self):
        line = self.process.stdout.readline()
        assert line.startswith(READY), self.log
        self.url = line.removeprefix(READY).strip()
        self.world = World(None, None, self.url, client_for(self.url))
        return self

    def operator_link(self):
        """What a server prints next, while its site has no operator."""
        assert "operator's account" in self.process.stdout.readline()
        return self.process.stdout.readline().strip()

    def as_(self, person):
        """The same person, calling this server."""
        here = Person(self.world.client, person.name)
        here.headers = person.headers
        return here

    @property
    def log(self):
        return os.pread(self._log.fileno(), 10**6, 0).decode()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.kill()
        self.process.stdout.close()
        self._log.close()
        if self.world:
            self.world.client.close()


class Reader:
    """Follows a game's stream from a thread of its own."""

    def __init__(self, url, table, person=None, after=""):
        place = urlsplit(url)
        headers = "".join(f"{k}: {v}\r\n" for k, v in (person.headers if person else {}).items())
        self._socket = socket.create_connection((place.hostname, place.port))
        # HTTP/1.0 has no chunks to undo.
        request = f"GET /api/v1{table.path}/events?after={after} HTTP/1.0\r\n{headers}\r\n"
        self._socket.sendall(request.encode())
        self.events, self.ended = [], False
        threading.Thread(target=self._read, daemon=True).start()
        until(lambda: self.events, "the stream opens")

    def _read(self):
        with suppress(OSError), self._socket, self._socket.makefile(encoding="utf-8") as lines:
            kind = None
            for line in lines:
                name, _, value = line.partition(": ")
                if name == "event":
                    kind = value.strip()
                elif name == "data":
                    self.events.append((kind, json.loads(value)))
        self.ended = True

    @property
    def posts(self):
        return [data for kind, data in self.events if kind == "post"]

    def hears(self, text):
        until(lambda: any(post["text"] == text for post in self.posts), f"{text!r} arrives")


def at_once(calls):
    """Each call from its own thread, all let go together. Returns their results."""
    calls = list(calls)
    gate = threading.Barrier(len(calls))

    def when_all_are_ready(call):
        gate.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(when_all_are_ready, calls))


def whole_thread(person, table):
    posts = []
    while page := person.get(f"{table.path}/posts", after=len(posts))["posts"]:
        posts += page
    return posts
