"""HTTP clients that cost far less than the server, so that it is the server that is measured."""

import asyncio
import json
import re
import time

_LENGTH = re.compile(rb"content-length: (\d+)")
_POST = re.compile(rb'event: post\ndata: \{[^\n]*?"number":(\d+)')


def request(path, token=None, body=None, cookie=None):
    head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    head += f"Authorization: Bearer {token}\r\n" if token else ""
    head += f"Cookie: session={cookie}\r\n" if cookie else ""
    if body is None:
        return f"{head}\r\n".encode()
    content = json.dumps(body)
    head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
    return f"{head}\r\n{content}".encode()


async def connect(kind, port):
    return (await asyncio.get_running_loop().create_connection(kind, "127.0.0.1", port))[1]


class _Connection(asyncio.Protocol):
    def __init__(self):
        self.buffer, self.waiting = b"", None

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self.waiting and not self.waiting.done():
            self.waiting.set_exception(ConnectionError("The server hung up."))

    def send(self, message):
        self.waiting = asyncio.get_running_loop().create_future()
        self.transport.write(message)
        return self.waiting


class Caller(_Connection):
    """`send` gives the reply's body. Any status but 200 ends the run."""

    def data_received(self, data):
        self.buffer += data
        head, whole, body = self.buffer.partition(b"\r\n\r\n")
        if whole and len(body) >= int(_LENGTH.search(head)[1]):
            self.buffer = b""
            if head[9:12] == b"200":
                self.waiting.set_result(body)
            else:
                self.waiting.set_exception(RuntimeError(f"{head[9:12]} {body[:200]}"))


class Listener(_Connection):
    """`send` is done once the stream has told of the game. Notes each post, and when it came."""

    def __init__(self):
        super().__init__()
        self.numbers, self.times = [], []

    def data_received(self, data):
        events, _, self.buffer = (self.buffer + data).rpartition(b"\n\n")
        for number in _POST.findall(events):
            self.numbers.append(int(number))
            self.times.append(time.perf_counter())
        if not self.waiting.done() and b"event: game" in events:
            self.waiting.set_result(None)
