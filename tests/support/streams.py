"""Reading a game's server-sent events."""

import json
from contextlib import contextmanager
from typing import NamedTuple


class Event(NamedTuple):
    id: str
    name: str
    data: dict | None


class Stream:
    """To show that something was not sent, cause a later event and look at what came before it."""

    def __init__(self, reply):
        assert reply.status_code == 200, reply.read()
        self.received = []  # every line but the pings
        self._lines = reply.iter_lines()

    def __iter__(self):
        return self

    def __next__(self):
        fields = {}
        for line in self._lines:
            if line and not line.startswith(":"):
                self.received.append(line)
                name, _, fields[name] = line.partition(": ")
            elif "event" in fields:
                return Event(fields["id"], fields["event"], json.loads(fields["data"]))
        raise StopIteration

    def until(self, name, words=""):
        """The events up to and with the next of this name that holds these words."""
        events = []
        for event in self:
            events.append(event)
            if event.name == name and words in str(event.data):
                return events
        raise AssertionError(f"The stream ended after {events}")


@contextmanager
def listening(table, person, headers=None, **params):
    """Yields once the stream has given its first view of the game."""
    path, headers = f"/api/v1{table.path}/events", person.headers | (headers or {})
    with person.client.stream("GET", path, headers=headers, params=params) as reply:
        stream = Stream(reply)
        stream.opening = stream.until("game")
        yield stream
