import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from dataclasses import fields
from inspect import signature
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import typer

from daystart.cli import serve as command
from daystart.service.settings import Settings, public_url
from daystart.web.server import networks
from tests.support.servers import Process, Reader, environment
from tests.support.waiting import free_port, until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def options():
    app = typer.Typer(add_completion=False)
    app.command()(command.run)
    return typer.main.get_command(app).params


def test_every_setting_has_a_flag_and_a_variable_and_is_documented():
    page = (Path(__file__).parents[2] / "docs/operating.md").read_text(encoding="utf-8")
    settings = {field.name for field in fields(Settings)} - {"public_url_given"}
    assert settings <= set(signature(command.run).parameters)
    for option in options():
        assert option.envvar == f"DAYSTART_{option.name.upper()}"
        flag = (option.secondary_opts or option.opts)[0]
        assert re.search(rf"^\| `{flag}[ `].*`{option.envvar}", page, re.MULTILINE), flag
    assert set(re.findall(r"DAYSTART_[A-Z_]+", page)) == {option.envvar for option in options()}


def test_settings_come_from_the_environment_unless_a_flag_says_otherwise(tmp_path):
    settings = environment(
        DAYSTART_PORT="1",
        DAYSTART_DATABASE=f"sqlite:///{tmp_path / 'from the environment.db'}",
        DAYSTART_PUBLIC_URL=" HTTPS://Mafia.example.org/ ",
    )
    with closing(Process("--port", 0, env=settings)) as server:
        client = server.ready().world.client
        assert client.get("/healthz").status_code == 200
        assert "secure" in client.get("/nowhere").headers["set-cookie"].lower()
    assert (tmp_path / "from the environment.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("trusted", "believed"), [("127.0.0.0/8", True), ("none", False)])
def test_forwarding_headers_are_believed_only_from_a_trusted_proxy(serve, trusted, believed):
    client = serve("--trusted-proxies", trusted).world.client
    reply = client.get("/nowhere", headers={"X-Forwarded-Proto": "https"})
    assert ("secure" in reply.headers["set-cookie"].lower()) == believed


def test_addresses_are_read_as_people_type_them():
    assert networks(" 10.0.0.1/8 , ::1 ") == ["10.0.0.0/8", "::1/128"]
    assert networks("None") == networks("") == []
    assert public_url("https://Example.org:443/") == "https://example.org"
    assert public_url("http://[::1]:8080") == "http://[::1]:8080"
    assert public_url(" ", "http://127.0.0.1:1") == "http://127.0.0.1:1"


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--database", "site.db", "must be sqlite:///FILE"),
        ("--database", "sqlite://site.db", "must be sqlite:///FILE"),
        ("--database", "mysql://ann:hunter2@127.0.0.1/site", "must be sqlite:///FILE"),
        ("--database", "postgresql://ann:a@hunter2@127.0.0.1/site", "write @ as %40"),
        ("--database", "postgresql://ann:hunter2@127.0.0.1:{port}/site", "cannot be opened"),
        ("--database", "postgresql://127.0.0.1:{port}/site?password=hunter2", "cannot be opened"),
        ("--database", "sqlite:///missing/site.db", "No such file or directory"),
        ("--database", "sqlite:///letter.txt", "letter.txt: The database cannot be opened"),
        ("--public-url", "mafia.example.org", "must be like https://"),
        ("--public-url", "https://example.org/mafia", "nothing after the host"),
        ("--trusted-proxies", "127.0.0.1,proxy", 'not "proxy"'),
        ("--smtp-url", "ftp://ann:hunter2@127.0.0.1", "smtp"),
    ],
)
def test_a_bad_setting_is_one_line_without_the_password(
    daystart, tmp_path, monkeypatch, flag, value, cause
):
    monkeypatch.chdir(tmp_path)
    Path("letter.txt").write_text("Dear Ann, " * 100)
    ran = daystart("serve", "--port", 0, flag, value.format(port=free_port()))
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err
    assert "hunter2" not in ran.err
    assert [path.name for path in tmp_path.iterdir()] == ["letter.txt"]


def test_a_port_in_use_is_one_line(daystart, database_url, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = daystart("serve", "--port", port, "--database", database_url)
    assert (ran.code, ran.err.count("\n")) == (2, 1)
    assert ran.err.startswith(f"Cannot listen on 127.0.0.1, port {port}: ")
    assert not list(tmp_path.iterdir())


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_server_quietly_with_streams_open(serve, tmp_path, stop):
    server = serve()
    assert server.operator_link().startswith(f"{server.url}/operator/welcome/")
    table = server.world.table(size=0, start=False)
    readers = [Reader(server.url, table) for _ in range(20)]
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as slow:
        if stop == signal.SIGTERM:  # once is enough for the wait that this causes
            slow.sendall(b"POST /api/v1/accounts HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
            table.view()
        server.process.send_signal(stop)
        assert server.process.wait(20) == 0
    until(lambda: all(reader.ended for reader in readers), "the streams end")
    assert server.log == server.process.stdout.read() == ""
    assert [path.name for path in tmp_path.iterdir()] == ["site.db"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_the_limit_on_open_files_is_raised(serve):
    import resource

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    server = serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (256, most)))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)[0] == min(most, 65_536)


def test_the_log_tells_where_a_request_failed_and_nothing_of_the_game(serve, tmp_path):
    server = serve()
    table = server.world.table()
    table.advance()
    hacker, *_ = table.holding("Hacker")
    table.post(hacker, "We take Ann tonight", "mafia")
    assert server.log == ""
    with closing(sqlite3.connect(tmp_path / "site.db")) as connection:
        # The driver's message will now quote the post.
        connection.execute("UPDATE posts SET text = text || x'ff' WHERE channel = 'mafia'")
        connection.commit()
    assert hacker.fetch(f"{table.path}/posts", channel="mafia").status_code == 500
    assert "posts.py" in until(lambda: server.log, "the failure is logged")
    token = hacker.headers["Authorization"].split()[1]
    for secret in ("tonight", "Hacker", token, hacker.name + " "):
        assert secret not in server.log


# Every way for a message to reach the log but our own.
CARELESS = """
import asyncio, logging, threading
from daystart import cli
from daystart.web import app

def fail(*_):
    raise ValueError("Ann is the " + "Cop")

async def careless(self, scope, receive, send):
    if scope["type"] == "lifespan":
        return await self.app(scope, receive, send)
    thread = threading.Thread(target=fail)
    thread.start(), thread.join()
    logging.getLogger("library").error("Ann is the %s", "Cop")
    asyncio.get_running_loop().call_soon(fail)
    await asyncio.sleep(0)
    fail()

app.Guard.__call__ = careless
cli.main()
"""


def test_no_library_gets_a_message_into_the_log(serve):
    server = serve(program=("-c", CARELESS))
    assert server.world.client.get("/").status_code == 500
    until(lambda: server.log.count("ValueError\n") == 3, "all three failures are logged")
    assert "from library" in server.log
    assert "the Cop" not in server.log
