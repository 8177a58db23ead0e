"""Every route of the site, with a sound request for it and who may make that request."""

import json
from concurrent.futures import Future
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import quote

from daystart.store.tables import metadata
from tests.support.site import PASSWORD
from tests.support.tables import C9, seated
from tests.support.visitors import Visitor

API = "/api/v1"
VIEWERS = ("stranger", "spectator", "living", "dead", "replaced", "host")

# What each of them gets in the game of `stage`, in that order. 200 stands for a redirect too.
ANYONE = (200, 200, 200, 200, 200, 200)
ACCOUNTS = (401, 200, 200, 200, 200, 200)
THE_LIVING = (401, 403, 200, 403, 403, 403)
THE_HOST = (401, 403, 403, 403, 403, 200)
HOST_BEFORE_THE_DEAL = (401, 403, 403, 403, 403, 409)
INFORMED_ONLY = OPERATOR_ONLY = (401, 403, 403, 403, 403, 403)
NOT_YET = (409,) * 6
BAD_LINK = (404,) * 6
_PLAYERS_POST = 6


class Access(NamedTuple):
    statuses: tuple[int, ...]
    fields: dict = {}  # noqa: RUF012 (never changed)


_ACTIONS = {
    "join": Access((401, 409, 409, 409, 409, 409)),
    "reserve": Access((401, 200, 403, 403, 403, 200)),
    "watch": Access(ACCOUNTS),
    "leave": Access((401, 200, 409, 409, 409, 409)),
    "start": Access(HOST_BEFORE_THE_DEAL),
    "moves": Access(THE_LIVING, {"verb": "vote", "target": "Bob"}),
    "posts": Access(THE_LIVING, {"text": "Hello"}),
    "claims": Access(THE_LIVING, {"role": "Cop", "target": "Bob", "result": "Town"}),
    "take-back": Access((401, 403, 409, 403, 403, 403), {"number": _PLAYERS_POST}),
    "queue": Access(THE_LIVING, {"verb": "kill", "target": "Bob"}),
    "absence": Access(THE_LIVING, {"days": 1}),
    "give-up-seat": Access(THE_LIVING),
    "skip": Access((401, 403, 403, 403, 403, 403)),
    "advance": Access(THE_HOST),
    "orders": Access(INFORMED_ONLY, {"player": "Bob", "verb": "ready"}),
    "rulings": Access(INFORMED_ONLY, {"ruling": "kills", "player": "Bob"}),
    "end": Access(INFORMED_ONLY, {"side": "Town"}),
    "extend": Access(THE_HOST, {"seconds": 60}),
    "pause": Access(THE_HOST),
    "resume": Access(HOST_BEFORE_THE_DEAL),
    "announce": Access(THE_HOST, {"text": "Hello"}),
    "replace": Access(THE_HOST, {"player": "Bob"}),
    "modkill": Access(THE_HOST, {"player": "Bob"}),
    "abandon": Access(THE_HOST),
    "remove": Access(HOST_BEFORE_THE_DEAL, {"player": "Bob"}),
    "readmit": Access(HOST_BEFORE_THE_DEAL, {"player": "Bob"}),
    "invitation": Access(HOST_BEFORE_THE_DEAL),  # 409 here since the game is public
    "cohost": Access(THE_HOST, {"name": "Bob"}),
    "players": Access(HOST_BEFORE_THE_DEAL, {"players": "Zed"}),
    "answer": Access((401, 404, 404, 404, 404, 404), {"post": 1}),
    "thread": Access(HOST_BEFORE_THE_DEAL, {"thread": "none"}),
    "nicknames": Access(HOST_BEFORE_THE_DEAL, {"player": "Bob"}),
    "go-on": Access(HOST_BEFORE_THE_DEAL),
    "set-vote": Access(HOST_BEFORE_THE_DEAL, {"player": "Bob"}),
    "bring-back": Access(HOST_BEFORE_THE_DEAL, {"player": "Bob"}),
    "eliminate": Access(HOST_BEFORE_THE_DEAL, {"player": "Bob"}),
    "dismiss": Access((401, 403, 403, 403, 403, 404), {"id": 1}),
    "opening": Access(THE_HOST, {"text": "Hello"}),
    "flavour": Access(THE_HOST, {"occasion": "death", "text": "Hello"}),
    "say-nothing": Access((401, 409, 409, 409, 409, 409)),
    "hide": Access(THE_HOST, {"number": _PLAYERS_POST}),
}
_NEWCOMER = {"name": "Newcomer", "password": PASSWORD}
_LOG_IN = {"name": "Bob", "password": PASSWORD}
_IN_BOTH = {
    **{f"POST /games/{{id}}/{name}": access for name, access in _ACTIONS.items()},
    "GET /games": Access(ANYONE),
    "GET /games/{id}": Access(ANYONE),
    "POST /games/{id}/settings": Access(HOST_BEFORE_THE_DEAL, {"setup": "cb", "title": "Mine"}),
    "POST /games/{id}/again": Access(THE_HOST),
    "GET /games/{id}/calendar.ics": Access(ANYONE),
    "GET /games/{id}/votes": Access(ANYONE),
    "GET /games/{id}/possible": Access(ANYONE),
    "POST /games/{id}/confirm": Access(NOT_YET, {"name": "Bob"}),  # it is at no venue
    "POST /games/{id}/device": Access((401, 403, 403, 403, 403, 403)),
    "GET /games/{id}/opening": Access(ANYONE),
    "GET /games/{id}/rules": Access(ANYONE),
    "GET /games/{id}/host": Access(INFORMED_ONLY),
    "GET /games/{id}/reveal": Access(NOT_YET),
    "GET /games/{id}/sheet": Access(NOT_YET),
    "POST /games/{id}/preview": Access(ACCOUNTS, {"text": "Hello"}),
    "POST /games/{id}/notes": Access(ACCOUNTS, {"text": "Hello"}),
    "POST /games/{id}/bookmarks": Access(ACCOUNTS, {"number": 1}),
    "GET /players/{name:path}": Access(ANYONE),
    "GET /venues/{venue}/players/{name:path}": Access((404,) * 6),  # this site has no venues
    "POST /login": Access(ANYONE, _LOG_IN),
    "POST /forgot": Access((409,) * 6, {"name": "Bob"}),  # this site sends no mail
    "GET /account": Access(ACCOUNTS),
    "POST /account/password": Access(ACCOUNTS, {"old_password": PASSWORD, "password": "A new one"}),
    "POST /account/resend": Access((401, 409, 409, 409, 409, 409)),
    "POST /account/email": Access(ACCOUNTS, {"address": "", "password": PASSWORD}),
    "POST /account/mail": Access(ACCOUNTS),
    "POST /account/tokens": Access(ACCOUNTS, {"label": "Mine"}),
}
_IN_THE_API = {
    "POST /accounts": Access(ANYONE, _NEWCOMER),
    "POST /logout": Access(ACCOUNTS),
    "DELETE /account/tokens/{token_id}": Access((401, 404, 404, 404, 404, 404)),
    "GET /venues": Access(ANYONE),
    "GET /games/{id}/thread": Access(BAD_LINK),
    "GET /games/{id}/to-post": Access(THE_HOST),
    "GET /games/{id}/remarks": Access(THE_HOST),
    "GET /notices": Access(ACCOUNTS),
    "POST /notices/seen": Access(ACCOUNTS),
    "POST /games": Access(ACCOUNTS, {"setup": "cb", "title": "Mine"}),
    "POST /practice": Access(ANYONE, {"setup": "c9"}),
    "GET /games/{id}/settings": Access(THE_HOST),
    "GET /games/{id}/posts": Access(ANYONE),
    "GET /games/{id}/events": Access(ANYONE),
    "GET /games/{id}/count": Access(ANYONE, {"post": 3}),
    "GET /games/{id}/flavour": Access(THE_HOST),
    "GET /games/{id}/notes": Access(ACCOUNTS),
    "GET /games/{id}/bookmarks": Access(ACCOUNTS),
}
_PAGES = {
    **{
        f"GET {path}": Access(ANYONE)
        for path in (
            *("/", "/new", "/register", "/login", "/forgot", "/rules", "/docs", "/healthz"),
            *("/openapi.json", "/static", "/rules/{name}", "/desk", "/lab", "/lab/own"),
            *("/reset/{token}", "/account/confirm/{token}", "/unsubscribe/{code}"),
            *("/games/{id}/panels", "/games/{id}/live", "/games/{id}/unread"),
            *("/games/{id}/posts/{number}", "/games/{id}/invitation/{code}"),
        )
    },
    "GET /games/{id}/quote": Access(ANYONE, {"quote": 1}),
    "GET /games/{id}/players/{name:path}": Access(ANYONE),
    "GET /games/{id}/search": Access(ANYONE, {"q": "a"}),
    "POST /games/{id}/host": Access(INFORMED_ONLY),
    "GET /games/{id}/settings": Access(HOST_BEFORE_THE_DEAL),
    "GET /games/{id}/device/{token}": Access(ANYONE),
    "POST /games/{id}/device/{token}": Access(BAD_LINK),
    "GET /games/{id}/seat": Access(BAD_LINK),
    "GET /games/{id}/thread": Access((401, 403, 403, 403, 403, 404)),
    "POST /games/{id}/words": Access(THE_HOST, {"text": "Hello"}),
    "GET /roles": Access(ANYONE),
    "GET /role-list": Access(ANYONE),
    "POST /role-list": Access(ANYONE, {"roles": "Cop"}),
    "POST /reading": Access(ANYONE, {"list": "roles", "text": "Cop"}),
    "GET /take-over": Access(ANYONE),
    "POST /take-over": Access((401, 422, 422, 422, 422, 422)),
    "POST /desk/take-over": Access((401, 422, 422, 422, 422, 422)),
    "POST /new/roles": Access(ACCOUNTS, {"roles": "Cop"}),
    "GET /operator/welcome/{token}": Access(BAD_LINK),
    "POST /operator/welcome/{token}": Access(BAD_LINK, _NEWCOMER),
    **{f"GET /operator{path}": Access(OPERATOR_ONLY) for path in ("", "/end", "/venue")},
    **{
        f"POST /operator/{act}": Access(OPERATOR_ONLY)
        for act in (
            *("identify", "venue", "check", "disconnect", "allow-host", "disallow-host", "end"),
            *("registration", "suspend", "unsuspend", "reset-password", "backup"),
            *("link", "remove-operator"),
        )
    },
    "GET /inbox": Access(ACCOUNTS),
    "GET /manifest.webmanifest": Access(ANYONE),
    "GET /service-worker.js": Access(ANYONE),
    "POST /push/key": Access(ACCOUNTS),
    "POST /push/on": Access((401, 422, 422, 422, 422, 422)),
    "POST /push/off": Access(ACCOUNTS),
    "POST /register": Access(ANYONE, _NEWCOMER),
    "POST /logout": Access(ANYONE),
    "POST /theme": Access(ANYONE, {"theme": "dark"}),
    "POST /play": Access(ANYONE, {"setup": "c9"}),
    "POST /new": Access(ACCOUNTS, {"setup": "cb", "title": "Mine"}),
    "POST /account/revoke": Access((401, 404, 404, 404, 404, 404), {"token": "none"}),
    "POST /reset/{token}": Access(BAD_LINK, {"password": PASSWORD}),
    "POST /account/confirm/{token}": Access(BAD_LINK),
    "POST /unsubscribe/{code}": Access(BAD_LINK),
    # The desk and the lab keep nothing and know nobody. An empty form is bad input from anyone.
    "POST /desk": Access((422,) * 6),
    "POST /desk/deal": Access((422,) * 6),
    "POST /desk/open": Access((422,) * 6),
    "POST /desk/setup": Access((422,) * 6),
    "POST /desk/sheet": Access(ANYONE),
    "POST /lab/own": Access((422,) * 6),
}
ACCESS = {
    **{r.replace(" ", f" {API}"): access for r, access in (_IN_BOTH | _IN_THE_API).items()},
    **_IN_BOTH,
    **_PAGES,
}
_PLACES = {
    "name:path": "Bob",
    "name": "c9",
    "venue": "ours",
    "number": 1,
    "token": "x",
    "token_id": "x",
    "code": "x",
}


class Stage:
    """Day 2, with one viewer of each kind. The living one is Mafia, as the replaced one was."""

    def __init__(self, world, **plan):
        self.world = world
        self.table = table = seated(world, C9, at="Night 1", **plan)
        _, _, cy, dee, eve, *_ = table.players
        self.entry = {"invitation": table.view(table.host)["invitation"]}
        world.person("Zed").do(f"{table.path}/watch", **self.entry)
        world.person("Yan").do(f"{table.path}/reserve", **self.entry)
        table.post(cy, "a mafia secret", "mafia")
        table.move(cy, "kill", eve)
        table.advance()
        table.post(eve, "a graveyard secret", "graveyard")
        assert table.post(cy, "Good morning") == _PLAYERS_POST
        dee.do(f"{table.path}/give-up-seat")
        people = [world.stranger, world.person("Zed"), cy, eve, dee, table.host]
        self.people = dict(zip(VIEWERS, people, strict=True))
        self.visitors = {who: Visitor(world, one.name) for who, one in self.people.items()}

    def request(self, route, who, changes=None):
        """A sound request, but for `changes`: to a field, or to a place such as `{id}`."""
        method, path = route.replace("/static", "/static/site.css").split()
        fields = ACCESS[route].fields | (changes or {})
        for place, value in (_PLACES | {"id": self.table.id}).items():
            path = path.replace(f"{{{place}}}", _escaped(fields.pop(f"{{{place}}}", value)))
        caller = (self.people if path.startswith(API) else self.visitors)[who]
        headers, body = dict(caller.headers), None
        if method != "POST":
            path += f"?{_form(fields)}"
        elif path.startswith(API):
            headers["Content-Type"], body = "application/json", json.dumps(fields)
        else:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            body = _form({"csrf": caller.csrf, "sure": "yes"} | fields)
        client = self.world.client
        with client.stream(method, path, headers=headers, content=body) as reply:
            if "event-stream" not in reply.headers.get("content-type", ""):
                reply.read()
        client.cookies.clear()
        return reply


def _escaped(value):
    return quote(str(value), safe="", errors="surrogatepass")


def _form(fields):
    return "&".join(f"{name}={_escaped(value)}" for name, value in fields.items())


class _Undone(Exception):
    pass


@contextmanager
def rehearsing(world):
    """Writes run in full and are then rolled back, so that every request meets the same site."""
    write = world.site.database.write

    def rehearse(job, here=False):
        def undone(tx):
            raise _Undone(job(tx))

        def finish(ran):
            if isinstance(error := ran.exception(), _Undone):
                outcome.set_result(error.args[0])
            else:
                outcome.set_exception(error)

        outcome = Future()
        write(undone).add_done_callback(finish)
        return outcome

    with patch.object(world.site.database, "write", rehearse):
        yield


def everything_stored(world):
    with world.site.database.read() as connection:
        return {
            name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }
