"""A real mail server and a webhook receiver on loopback, and a site that sends to both."""

import asyncio
import json
import re
import ssl
import subprocess
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from unittest.mock import patch

from aiosmtpd.smtp import SMTP, AuthResult
from argon2 import PasswordHasher
from sqlalchemy import select

from daystart.accounts import addresses, people
from daystart.notices import inbox, outbox
from daystart.store import outbox_rows, tables
from daystart.store.rows import Outgoing
from tests.support.site import PASSWORD, serving

SITE = "https://mafia.example.org"


class Mailbox:
    """Keeps what it accepts. `refusals` are its next answers to a recipient; None accepts."""

    def __init__(self):
        self.port = None
        self.mail, self.offered, self.logins = [], [], []
        self.refusals, self.data_refusals = [], []
        self.password = None

    def url(self, scheme="smtp", login=""):
        return f"{scheme}://{login}127.0.0.1:{self.port}"

    def take(self):
        taken, self.mail = self.mail, []
        return taken

    def authenticate(self, server, session, envelope, mechanism, given):
        self.logins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=given.password.decode() == self.password, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if self.refusals and (refusal := self.refusals.pop(0)):
            return f"{refusal} <{address}>"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.raw, mail.recipients = envelope.content, envelope.rcpt_tos
        mail.encrypted = server.transport.get_extra_info("ssl_object") is not None
        self.offered.append(mail)
        if self.data_refusals:
            return self.data_refusals.pop(0)
        self.mail.append(mail)
        return "250 OK"


@contextmanager
def mail_server(starttls=None, tls=None):
    box, loop = Mailbox(), asyncio.new_event_loop()

    def converse():
        checks = {"authenticator": box.authenticate, "auth_require_tls": False}
        return SMTP(box, hostname="localhost", tls_context=starttls, loop=loop, **checks)

    server = loop.run_until_complete(loop.create_server(converse, "127.0.0.1", 0, ssl=tls))
    box.port = server.sockets[0].getsockname()[1]
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def finish():
        server.close()
        talks = asyncio.all_tasks() - {asyncio.current_task()}
        for talk in talks:
            talk.cancel()
        await asyncio.gather(*talks, return_exceptions=True)

    try:
        yield box
    finally:
        asyncio.run_coroutine_threadsafe(finish(), loop).result(5)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def certificate(folder):
    """A self-signed one for 127.0.0.1: its file, and a context that serves it."""
    public, key = folder / "certificate.pem", folder / "key.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -days 2"
    names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [*request.split(), *names.split(), "-out", public, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(public, key)
    return public, context


class Hook:
    """Keeps what it accepts. `answers` are its next (status, headers)."""

    def __init__(self):
        self.url = None
        self.bodies, self.paths, self.agents, self.answers = [], [], [], []
        self.arrivals = Queue()
        self.meanwhile = lambda: None  # runs while a call waits for its answer

    @property
    def contents(self):
        return [body["content"] for body in self.bodies]

    @property
    def lines(self):
        return [content.split("\n")[1] for content in self.contents]


@contextmanager
def webhook_receiver(tls=None):
    hook = Hook()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            hook.paths.append(self.path)
            hook.agents.append(self.headers["User-Agent"])
            status, headers = hook.answers.pop(0) if hook.answers else (204, {})
            if status == 204 and self.headers["Content-Type"] == "application/json":
                hook.bodies.append(body)
                hook.arrivals.put(body["content"])
            hook.meanwhile()
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        scheme = "https" if tls else "http"
        hook.url = f"{scheme}://127.0.0.1:{server.server_port}/api/webhooks/1/hook-secret"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield hook
        finally:
            server.shutdown()


@contextmanager
def sending(database, **settings):
    """A world with `box` and `hook`, which get what is due when the test calls `flush`."""
    with mail_server() as box, webhook_receiver() as hook:
        usual = {"public_url": SITE, "smtp_url": box.url(), "webhook_url": hook.url}
        quick = patch.object(people, "_HASHER", PasswordHasher(1, 8, 1))
        with quick, serving(database, **usual | settings) as world:
            world.box, world.hook = box, hook
            yield world


def flush(site):
    while one_round(site):
        pass


def waiting(site):
    with site.database.read() as connection:
        return connection.execute(select(tables.outbox).order_by(tables.outbox.c.id)).all()


def queue_mail(site, subject="Hello", text="Some news.", address="ann@example.org"):
    now = site.clock()
    letter = Outgoing(inbox._new_id(now), address, subject, text, "/games/abc", "/unsubscribe/code")
    site.write(lambda tx: outbox_rows.add(tx, "mail", [letter], now)).result()


def queue_news(site, *texts, title="A game"):
    def job(tx):
        for text in texts:
            inbox.webhook(tx, site.clock(), title, text, "/games/abc")

    site.write(job).result()


def new_mail(world):
    flush(world.site)
    return world.box.take()


def code_in(mail, path):
    """What follows `path` in the mail's link to it."""
    return re.search(rf"{re.escape(SITE + path)}/([\w-]+)", mail.get_content())[1]


def subscribe(world, person, address=None):
    address = address or f"{person.name.lower()}@example.org"
    person.do("/account/email", address=address, password=PASSWORD)
    (mail,) = new_mail(world)
    addresses.confirm(world.site, code_in(mail, "/account/confirm"))


def one_round(site):
    """On every route. Returns how many messages were tried."""
    return sum(outbox.deliver(site, route) for route in ("mail", "push", "webhook"))
