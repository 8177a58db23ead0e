"""Web Push, to a push service on loopback that holds the browser's keys."""

import base64
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from daystart.accounts import tokens
from daystart.notices import inbox, push
from daystart.store.rows import Notice
from tests.support.receivers import flush, waiting
from tests.support.tables import C9, notices, seated
from tests.support.visitors import Visitor

AUTH = b"sixteen bytes ok"
BROWSERS_KEY = ec.derive_private_key(2030, ec.SECP256R1())


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


KEYS = {
    "p256dh": encoded(
        BROWSERS_KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    ),
    "auth": encoded(AUTH),
}


class Service(ThreadingHTTPServer):
    """`answers` are its next (status, headers). It keeps every call as (path, headers, body)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.answers = [], []

    def shown(self, name):
        bodies = [body for path, _, body in self.calls if path == f"/{name}"]
        opened = (http_ece.decrypt(b, private_key=BROWSERS_KEY, auth_secret=AUTH) for b in bodies)
        return [json.loads(one) for one in opened]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.calls.append((self.path, self.headers, body))
        status, headers = self.server.answers.pop(0) if self.server.answers else (201, {})
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with Service() as server:
        monkeypatch.setattr(push, "KNOWN_SERVICES", re.compile(re.escape(server.url) + "/.+"))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def subscribe(visitor, service, name):
    visitor.key = visitor.post("/push/key").json()["key"]
    assert visitor.post("/push/on", endpoint=f"{service.url}/{name}", **KEYS).status_code == 200
    return visitor


def test_a_push_is_signed_by_the_site_and_only_the_browser_can_read_it(world, service):
    table = seated(world, C9)
    ann = subscribe(Visitor(world, "Ann"), service, "ann")
    table.advance()
    assert service.calls == []
    flush(world.site)

    text = notices(table.players[0])[-1]
    assert service.shown("ann") == [{"title": "A game", "text": text, "link": table.path}]
    ((_, headers, body),) = service.calls
    assert b"Day 1" in text.encode() and b"Day 1" not in body
    assert (headers["TTL"], headers["Content-Encoding"]) == ("86400", "aes128gcm")
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(f"k={ann.key}")
    claims = json.loads(base64.urlsafe_b64decode(headers["Authorization"].split(".")[1] + "=="))
    assert claims["aud"] == service.url
    assert waiting(world.site) == []


def test_a_guest_can_subscribe(world, service):
    guest = Visitor(world)
    guest.post("/play", setup="c9")
    guest.csrf = re.search(r'name="csrf" value="(\w+)"', guest.get("/").text)[1]
    subscribe(guest, service, "guest")
    me = tokens.account_of(world.site, guest.headers["Cookie"].partition("=")[2], "session")
    notice = Notice("phase", "At a forum", "Night 1 has begun.", "/", world.clock.now)
    world.site.write(lambda tx: inbox.send(tx, [me.id], notice, by_mail=False)).result()
    flush(world.site)
    assert me.guest
    assert [one["text"] for one in service.shown("guest")] == [notice.text]


def test_pushes_do_not_depend_on_a_role(world, service):
    table = seated(world, C9)
    for name in ("Ann", "Cy", "Eve"):  # the Cop, a Goon and a Townie
        subscribe(Visitor(world, name), service, name)
    table.advance(2)
    table.post(table.players[3], "@Cy, whom?", "mafia")
    table.move(table.players[0], "investigate", "Cy")
    table.advance()
    flush(world.site)
    assert len(service.shown("Ann")) == 3
    assert service.shown("Ann") == service.shown("Cy") == service.shown("Eve")


@pytest.mark.parametrize("ending", ["/logout", "/push/off"])
def test_pushes_end_with_the_session_or_the_switch_even_those_that_wait(world, service, ending):
    table = seated(world, C9)
    ann = subscribe(Visitor(world, "Ann"), service, "ann")
    table.advance()
    ann.post(ending)
    table.advance()
    flush(world.site)
    assert service.calls == waiting(world.site) == []


def test_a_browser_gets_the_pushes_of_whoever_subscribed_there_last(world, service):
    table = seated(world, C9, at="Day 1")
    for name in ("Ann", "Bob"):
        subscribe(Visitor(world, name), service, "shared")
    table.post(table.players[2], "@Ann")
    table.post(table.players[3], "@Bob")
    flush(world.site)
    assert [one["text"] for one in service.shown("shared")] == ["Dee mentioned you."]


@pytest.mark.parametrize(
    ("status", "tries", "goes_on"),
    [
        (404, 1, False),
        (410, 1, False),
        (400, 1, True),
        (307, 1, True),
        (429, 2, True),
        (503, 2, True),
    ],
)
def test_a_services_refusal(world, service, status, tries, goes_on):
    table = seated(world, C9)
    subscribe(Visitor(world, "Ann"), service, "ann")
    service.answers.append((status, {"Location": f"{service.url}/elsewhere", "Retry-After": "40"}))
    table.advance()
    flush(world.site)
    world.wait(41)
    flush(world.site)
    assert len(service.calls) == tries
    table.advance()
    flush(world.site)
    assert len(service.calls) == tries + goes_on


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:def", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com.example/abc", False),
        ("https://fcm.googleapis.com@push.example/abc", False),
        ("https://push.example/.push.apple.com/abc", False),
        ("https://fcm.googleapis.com/a\nb", False),
    ],
)
def test_which_services_are_known(endpoint, known):
    assert bool(push.KNOWN_SERVICES.fullmatch(endpoint)) == known


def test_an_unknown_service_or_a_bad_key_is_refused_and_never_called(world, service, monkeypatch):
    table = seated(world, C9)
    ann, endpoint = Visitor(world, "Ann"), f"{service.url}/ann"
    for bad in ({"p256dh": "abc"}, {"p256dh": "A" * 87}, {"auth": ""}, {"auth": "é"}):
        assert ann.post("/push/on", endpoint=endpoint, **KEYS | bad).status_code == 422
    monkeypatch.undo()
    assert "not one that Daystart knows" in ann.post("/push/on", endpoint=endpoint, **KEYS).text
    table.advance()
    assert waiting(world.site) == []


def test_the_site_can_be_installed(world):
    page = world.client.get("/")
    assert '<link rel="manifest" href="/manifest.webmanifest">' in page.text
    manifest = world.client.get("/manifest.webmanifest").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        png = world.client.get(icon["src"]).content
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]
