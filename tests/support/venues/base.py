"""What the stand-ins share, and the loopback server of those that are forums."""

import json
import threading
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from email.utils import formatdate
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, parse_qsl, urlsplit

import tomli_w

from daystart.markup.rendering import render_forum_post
from daystart.venues import VenueSettings, open_venue
from tests.support.venues.letters import BOT, Letters

SECRET = "s3cret-0f-the-b0t"
_rendered = lru_cache(1000)(render_forum_post)  # a page is asked for again at every poll


@dataclass
class Said:
    id: int
    author: str
    text: str
    at: float
    number: int = 0
    state: str = "shown"
    thread: int = 7
    html: str | None = None  # in place of what its text gives
    edited_at: float | None = None  # if the forum marks it


@dataclass
class Asked:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes

    def number(self, name):
        return int(self.word(name) or 0)

    def word(self, name):
        return self.query.get(name, [""])[0]

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))


def as_json(status, body):
    return status, {"Content-Type": "application/json"}, json.dumps(body)


class StandIn:
    exact_times = True  # to the second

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

    def quoted(self, text):
        return f"[quote]{text}[/quote]"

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


class ForumStandIn(StandIn, Letters):
    """`answer` gives (status, headers, body). `before_request` is a hook for races.

    With `merges`, a member's second post within the hour joins their first. `skew` is how far the
    forum's clock is ahead. `least` is a player's shortest post. An `endless` thread always has
    one more page. `thread`, `posts`, `locked` and `say` are of the thread that `go_to` chose.
    """

    merges, skew, least, endless, gone = False, 0, 1, False, False
    merge_mark = "\n[hr]\n"

    def __init__(self, clock):
        StandIn.__init__(self, clock)
        Letters.__init__(self)
        self.secret, self.moderator, self.holds_posts = SECRET, True, False
        self.current, self.locks = 7, {7: False}
        self.requests, self.all_posts, self.before_request = [], [], None
        self._ids, self._numbers, self._turn = count(101, 3), Counter(), threading.RLock()
        self.users, self._user_ids = {}, count(2)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.address = f"http://127.0.0.1:{self._server.server_port}/forum/"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        self._add("Host", "Sign up here.")

    @property
    def posts(self):
        """What a player sees."""
        return self.posts_in(self.current)

    @property
    def thread(self):
        return self.thread_at(self.current)

    @property
    def locked(self):
        return self.locks[self.current]

    @locked.setter
    def locked(self, locked):
        self.locks[self.current] = locked

    def posts_in(self, number):
        return [post for post in self.all_posts if (post.thread, post.state) == (number, "shown")]

    def thread_of(self, key):
        return next((post.thread for post in self.all_posts if post.id == key), None)

    def new_thread(self, author="Host", text="The game goes on here."):
        """Returns its address."""
        self.locks[number := max(self.locks) + 1] = False
        self._add(author, text, thread=number)
        return self.thread_at(number)

    def go_to(self, thread):
        self.current = next(number for number in self.locks if self.thread_at(number) == thread)

    def now(self):
        return self.clock() + self.skew

    def user_id(self, name):
        if name not in self.users:
            self.users[name] = next(self._user_ids)
        return str(self.users[name])

    def name_of(self, key):
        return next(name for name, other in self.users.items() if other == int(key))

    def member_called(self, typed):
        return next((name for name in self.users if name.lower() == typed.lower()), None)

    def say(self, author, text, state="shown"):
        if self.locked:
            raise PermissionError("The thread is locked.")
        if len(text) < self.least:
            raise ValueError(f"A post needs {self.least} characters.")
        return self._add(author, text, state).id

    def edit(self, post, text):
        said = self.find(post)
        said.text = text
        if self._marks_an_edit(said):
            said.edited_at = self.now()

    def delete(self, post):
        self.all_posts.remove(self.find(post))

    def hide(self, post):
        self.find(post).state = "deleted"

    def restore(self, post):
        self.find(post).state = "shown"

    approve = restore

    def rename(self, old, new):
        self.users[new] = int(self.user_id(old))
        del self.users[old]
        self._rename_in_letters(old, new)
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

    def _add(self, author, text, state="shown", thread=None):
        with self._turn:
            thread = thread or self.current
            self.user_id(author)
            last = self.merges and next(reversed(self.posts_in(thread)), None)
            if last and (last.author, state) == (author, "shown") and self.now() - last.at < 3600:
                self.edit(last.id, last.text + self.merge_mark + text)
                return last
            self._numbers[thread] += 1
            key, number = next(self._ids), self._numbers[thread]
            post = Said(key, author, text, self.now(), number, state, thread)
            self.all_posts.append(post)
        return post

    def _marks_an_edit(self, post):
        return True

    def _html(self, post, markdown=False):
        parts = post.text.split(self.merge_mark)
        return post.html or "<hr>".join(_rendered(part, markdown) for part in parts)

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
        return sum(len(post.text) for post in (*self.all_posts, *self.letters))

    def _handler(self):
        forum = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version, wbufsize = "HTTP/1.1", -1  # a kept connection, and one write a reply
            disable_nagle_algorithm = True

            def serve(self):
                url = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                path = url.path.removeprefix("/forum/")
                with forum._turn:
                    asked = Asked(self.command, path, parse_qs(url.query), self.headers, body)
                    reply = forum._reply(asked)
                self.close_connection = not reply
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
