"""The process around the app: its socket, its log, and a prompt end."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from ipaddress import ip_network

import uvicorn
from fastapi import FastAPI

from daystart.errors import BadInput

_BACKLOG = 4096  # after a restart, every open page comes back at once
_GRACE_SECONDS = 3
_LAST_SECONDS = 8  # Docker kills after ten


def listen_on(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host or None, port, 0, socket.SOCK_STREAM, 0, socket.AI_PASSIVE)
        family, _, _, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
        both = family == socket.AF_INET6 and address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=_BACKLOG, dualstack_ipv6=both
        )
    except (OSError, UnicodeError) as error:
        cause = (getattr(error, "strerror", None) or "Not an address").partition(" (")[0]
        raise BadInput(f"Cannot listen on {host}, port {port}: {cause}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """As a browser on this machine would type it."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def networks(typed: str) -> list[str]:
    """A list of proxies. uvicorn would take a mistyped one for a name, and quietly never match."""
    words = typed.replace(",", " ").split()
    if [word.lower() for word in words] == ["none"]:
        return []
    found = []
    for word in words:
        try:
            found.append(str(ip_network(word, strict=False)))
        except ValueError:
            raise BadInput(
                f'A trusted proxy must be an address or a network, like 10.0.0.0/8, not "{word}".'
            ) from None
    return found


def serve(
    app: FastAPI, listener: socket.socket, proxies: Sequence[str], on_ready: Callable[[], None]
) -> None:
    """Take over this process until SIGTERM or Ctrl-C."""
    _keep_secrets_out_of_the_log()
    _allow_many_connections()
    # Open streams are many objects that live long. Looking them over for garbage halts everyone.
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)
    # A post gives up the interpreter some thirty times, and beside a busy thread waits this long
    # to get it back each time. The usual is 5 ms.
    sys.setswitchinterval(0.001)
    Server(app, proxies, on_ready).run([listener])


class Server(uvicorn.Server):
    def __init__(
        self,
        app: FastAPI,
        trusted_proxies: Sequence[str],
        on_ready: Callable[[], None] = lambda: None,
    ) -> None:
        config = uvicorn.Config(
            app,
            # An access log would show who sends something at night.
            access_log=False,
            log_config=None,
            log_level="error",
            ws="none",
            lifespan="on",
            server_header=False,
            forwarded_allow_ips=list(trusted_proxies),
            backlog=_BACKLOG,
            # Longer than a proxy keeps an idle connection, or it would send into a closing one.
            timeout_keep_alive=130,
            timeout_graceful_shutdown=_GRACE_SECONDS + 1,
        )
        super().__init__(config)
        self._app = app
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if threading.current_thread() is threading.main_thread():  # then the process is ours
            threading.Thread(target=_exit_in_time, daemon=True).start()
        self._app.state.hub.close()
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """On those who have stopped reading, or never finish their request."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again, but an end that was asked for is a success."""
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self.handle_exit)
        yield


def _exit_in_time() -> None:
    """A thread that waits for a silent database cannot be stopped, and Python waits for it."""
    time.sleep(_LAST_SECONDS)
    logging.getLogger("daystart").warning("The server stopped with work still under way")
    os._exit(0)


class _WithoutMessages(logging.Formatter):
    """An exception's message may hold a role or a post, and so may a library's own log line."""

    def format(self, record: logging.LogRecord) -> str:
        start = f"{self.formatTime(record)} {record.levelname}"
        if record.name.partition(".")[0] == "daystart":
            line = f"{start} {record.getMessage()}"
        else:
            line = f"{start} from {record.name} ({record.filename}, line {record.lineno})"
        if record.exc_info and (error := record.exc_info[1]):
            line += f": {type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
        return line


def _keep_secrets_out_of_the_log() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_WithoutMessages())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.raiseExceptions = False  # a full disk takes the log too
    log = logging.getLogger("daystart")

    def failed(what: str, error: BaseException | None) -> None:
        log.error(what, exc_info=error)

    sys.excepthook = lambda _, error, __: failed("The server failed", error)
    sys.unraisablehook = lambda failure: failed("A clean-up failed", failure.exc_value)
    threading.excepthook = lambda failure: failed("A thread failed", failure.exc_value)


def _allow_many_connections() -> None:
    """Each stream is an open file, and the usual limit is 1,024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS states no ceiling, but has one.
        for wanted in (65_536, 10_240):
            wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            with suppress(ValueError, OSError):
                if now != resource.RLIM_INFINITY and wanted > now:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return
