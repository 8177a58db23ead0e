"""What the stand-ins share, and the loopback server of those that are forums."""

import threading
from contextlib import contextmanager
from dataclasses import dataclass
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

import tomli_w

from daystart.markup.rendering import render_forum_post
from daystart.venues import VenueSettings, open_venue

BOT = "Daystart"
SECRET = "s3cret-0f-the-b0t"


@dataclass
class Said:
    id: int
    author: str
    text: str
    at: float
    number: int = 0
    state: str = "shown"
    html: str | None = None  # in place of what its text gives


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes

    def number(self, name):
        return int(self.query.get(name, ["0"])[0])


class StandIn:
    def __init__(self, clock):
        self.clock = clock
        self.environment = {"VENUE_SECRET": SECRET}
        self.down = False
        self._wait = None
        self._lose = False
        self._opened = []

    def table(self):
        account = {"user": BOT, "password_env": "VENUE_SECRET"}
        return {"kind": self.kind, "address": self.address, **account, "poll_seconds": 1}

    def toml(self, name="ours"):
        return tomli_w.dumps({"venues": {name: self.table()}})

    def open(self):
        """A new connector, as after a restart."""
        self._opened.append(self._connector(VenueSettings("ours", **self.table())))
        return self._opened[-1]

    def bold(self, text):
        return f"[b]{text}[/b]"

    def limit_rate(self, seconds):
        """Answer 429 until then."""
        self._wait = self.clock() + seconds

    def expire_login(self):
        """Only where there is a session."""

    def refuse_login(self):
        self.secret = "another"

    def lose_next_reply(self):
        """The next post is taken, and no answer comes."""
        self._lose = True

    def close(self):
        for venue in self._opened:
            venue.close()

    def _connector(self, settings):
        return open_venue(settings, self.clock, self.environment)

    def _wait_left(self):
        return max((self._wait or 0) - self.clock(), 0)


class ForumStandIn(StandIn):
    """`answer` gives (status, headers, body). `before_request` is a hook for races.

    With `merges`, a member's second post within the hour joins their first. `skew` is how far the
    forum's clock is ahead. `least` is a player's shortest post. An `endless` thread always has
    one more page.
    """

    merges, skew, least, endless, gone = False, 0, 1, False, False
    merge_mark = "\n[hr]\n"

    def __init__(self, clock):
        super().__init__(clock)
        self.secret, self.locked, self.moderator, self.holds_posts = SECRET, False, True, False
        self.requests, self.all_posts, self.before_request = [], [], None
        self._ids, self._numbers, self._turn = count(101, 3), count(1), threading.RLock()
        self._users, self._user_ids = {}, count(2)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.address = f"http://127.0.0.1:{self._server.server_port}/forum/"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        self._add("Host", "Sign up here.")

    @property
    def posts(self):
        """What a player sees."""
        return [post for post in self.all_posts if post.state == "shown"]

    def now(self):
        return self.clock() + self.skew

    def user_id(self, name):
        if name not in self._users:
            self._users[name] = next(self._user_ids)
        return str(self._users[name])

    def say(self, author, text, state="shown"):
        if self.locked:
            raise PermissionError("The thread is locked.")
        if len(text) < self.least:
            raise ValueError(f"A post needs {self.least} characters.")
        return self._add(author, text, state).id

    def edit(self, post, text):
        self.find(post).text = text

    def delete(self, post):
        self.all_posts.remove(self.find(post))

    def hide(self, post):
        self.find(post).state = "deleted"

    def restore(self, post):
        self.find(post).state = "shown"

    approve = restore

    def rename(self, old, new):
        self._users[new] = int(self.user_id(old))
        del self._users[old]
        for post in self.all_posts:
            post.author = new if post.author == old else post.author

    def nest(self, post, depth):
        self.find(post).html = "<blockquote>" * depth + "Deep" + "</blockquote>" * depth

    def remove_thread(self):
        self.gone = True

    @contextmanager
    def meanwhile(self):
        """In `before_request`: answer other requests while this one is held."""
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()

    def find(self, key):
        return next(post for post in self.all_posts if post.id == key)

    def close(self):
        super().close()
        self._server.shutdown()
        self._server.server_close()

    def _add(self, author, text, state="shown"):
        with self._turn:
            last = self.posts[-1] if self.merges and self.posts else None
            if last and (last.author, state) == (author, "shown") and self.now() - last.at < 3600:
                last.text += self.merge_mark + text
                return last
            post = Said(next(self._ids), author, text, self.now(), next(self._numbers), state)
            self.all_posts.append(post)
        return post

    def _html(self, post, markdown=False):
        parts = post.text.split(self.merge_mark)
        return post.html or "<hr>".join(render_forum_post(part, markdown) for part in parts)

    def _too_fast(self, seconds):
        return 429, {"Retry-After": f"{seconds:.0f}"}, "Slow down."

    def _reply(self, asked):
        self.requests.append(asked)
        if self.before_request:
            self.before_request(asked)
        if self.down:
            return 503, {}, "Back soon."
        if self._wait_left():
            return self._too_fast(self._wait_left())
        for number in range(20 * self.endless):
            self._add(f"Spammer{number % 2}", "And another thing")
        before = self._written()
        reply = self.answer(asked)
        if self._lose and self._written() != before:
            self._lose = False
            return None
        return reply

    def _written(self):
        return sum(len(post.text) for post in self.all_posts)

    def _handler(self):
        forum = self

        class Handler(BaseHTTPRequestHandler):
            def serve(self):
                url = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                path = url.path.removeprefix("/forum/")
                with forum._turn:
                    asked = Asked(self.command, path, parse_qs(url.query), self.headers, body)
                    reply = forum._reply(asked)
                if reply:
                    status, headers, text = reply
                    self.send_response(status)
                    usual = {"Content-Type": "text/html; charset=UTF-8"}
                    for name, value in (usual | headers).items():
                        self.send_header(name, value)
                    self.send_header("Content-Length", len(text.encode()))
                    self.end_headers()
                    self.wfile.write(text.encode())

            do_GET = do_POST = do_PUT = do_DELETE = serve  # noqa: N815

            def date_time_string(self, timestamp=None):
                return formatdate(forum.now(), usegmt=True)

            def log_message(self, *_):
                pass

        return Handler
