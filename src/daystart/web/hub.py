"""Keeping the games that have listeners up to date, whichever server changed them."""

import asyncio
import threading
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar

from cachetools import FIFOCache

from daystart.hosting.at_venue.venue_view import venue_view
from daystart.hosting.game import signalled
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.rules import events
from daystart.service import limits
from daystart.service.refusals import NotFound, TooMany
from daystart.store import games, posts, signals
from daystart.store.failures import Unavailable, log_failure
from daystart.store.rows import StoredPost

T = TypeVar("T")
_BEAT_SECONDS = 0.04
_POLL_SECONDS = 5  # a backstop for signals that were lost
_RETRY_SECONDS = 0.25
_PING_SECONDS, _PING_TURNS = 20, 20  # the longest silence, which lasts two rounds of turns
_KEPT = 32  # posts, and frames, a game
_BACKLOG = 25  # posts a read
BACKLOG_SIZE = 32_000  # characters a read, which is all that a stream that never reads can hold


class Feed:
    """The newest state of one game. Listeners pull from it, so a slow one holds up nobody."""

    def __init__(self, site: Site, room: Room) -> None:
        self.room = room
        self.listeners = 0
        self.changed = asyncio.Event()
        self.ended = False
        # These count changes, so that a listener can tell whether there is news for it.
        self.public_mark = self.access_mark = self.pings = 0
        self.chat_mark = _private_posts(room)
        self.private_marks: Counter[int | None] = Counter()
        self.shared_news: dict[Hashable, Any] = {}  # of this revision, kept by the listeners
        self._site = site
        self._silent_turns = 0
        self._facts = _public_facts(room)
        self._posts: FIFOCache[tuple[str, int], StoredPost] = FIFOCache(_KEPT)
        self._frames: FIFOCache[Hashable, bytes] = FIFOCache(_KEPT)
        self._reading = asyncio.Lock()

    def update(self, room: Room) -> None:
        old = self.room
        if room.record.revision <= old.record.revision:
            return
        self.room = room
        if room.plan.opening != old.plan.opening:
            self._posts.clear()
            self._frames.clear()
        self._keep(room.new_posts)
        old_facts, self._facts = self._facts, _public_facts(room)
        public = access = self._facts != old_facts
        if game := room.game:
            for event in game.log[len(old.event_posts) :]:
                # Judging every listener's access again after each vote costs a tenth of the peak.
                access |= not isinstance(event, (events.Voted, events.Unvoted))
                if event.seen_by(None):
                    public = True
                else:
                    seats = range(len(game.seats))
                    self.private_marks.update(s for s in seats if event.seen_by(s))
        if public or room.last_post() != old.last_post():
            self._silent_turns = 0
        self.public_mark += public
        self.access_mark += access
        self.chat_mark = _private_posts(room)
        self.shared_news = {}
        self.wake()

    def end(self) -> None:
        """Its clients reconnect, and resume."""
        self.ended = True
        self.wake()

    def ping_if_silent(self) -> None:
        """Only public news counts, so that a ping's time tells of nothing else."""
        self._silent_turns += 1
        if self._silent_turns % 2 == 0:
            self.pings += 1
            self.wake()

    def wake(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    def frame(self, key: Hashable, make: Callable[[], bytes]) -> bytes:
        """Made once for an audience, not once for each listener."""
        if key not in self._frames:
            self._frames[key] = make()
        return self._frames[key]

    async def posts_after(self, key: str, after: int, last: int) -> list[StoredPost]:
        """At least the next post of a channel, unless the feed has ended."""
        if (key, after + 1) not in self._posts:
            async with self._reading:
                if (key, after + 1) not in self._posts:
                    found = await self.read(partial(self._read, key, after, last)) or []
                    if not found:
                        self.end()  # an older copy of the database has been put back
                    self._keep(found)
                    return found
        return [self._posts[key, after + 1]]

    async def read(self, query: Callable[[], T]) -> T | None:
        """Waits out an outage: a browser whose reconnection is refused does not try again."""
        while not self.ended:
            with suppress(Unavailable):
                return await asyncio.to_thread(query)
            await asyncio.sleep(1)
        return None

    def _read(self, key: str, after: int, last: int) -> list[StoredPost]:
        game_id, until = self.room.record.id, min(last, after + _BACKLOG)
        return self._site.database.read_one(
            posts.next_posts, game_id, key, after, until, BACKLOG_SIZE
        )

    def _keep(self, new: list[StoredPost]) -> None:
        self._posts.update({(post.channel, post.number): post for post in new})


def _private_posts(room: Room) -> int:
    return sum(room.record.last_posts.values()) - room.last_post()


def _public_facts(room: Room) -> Hashable:
    """What can change for everybody without an event of the rules."""
    record = room.record
    people = tuple(
        [
            (m.number, m.name, m.standing, m.away_until, m.account_id, m.last_word)
            for m in room.members
        ]
    )
    clock = record.starts_at, record.paused_at, record.twilight_until, record.in_review
    table = room.plan.title, room.size, room.plan.pot
    status = record.status, record.venue and venue_view(room, None)
    return status, clock, table, record.cohost_id, tuple(record.hidden), people


class Hub:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._feeds: dict[str, Feed] = {}
        self._streams: Counter[str] = Counter()
        self._open = 0
        self.closed = False  # the server is stopping
        self._in_doubt = threading.Event()  # whether a change may have been missed
        self._signals = signals.Receiver(site.database.url, self._in_doubt.set)
        self._news: deque[tuple[Feed, Room | None]] = deque()  # for the next beat; None ends it
        site.on_change.append(self._publish)
        site.database.on_outage.append(self._in_doubt.set)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop = threading.Event()
        threading.Thread(target=self._poll, args=(stop,), daemon=True).start()
        beating, pinging = map(asyncio.create_task, (self._beat(), self._ping()))
        try:
            yield
        finally:
            beating.cancel()
            pinging.cancel()
            stop.set()
            self._in_doubt.set()

    def close(self) -> None:
        self.closed = True
        for feed in self._feeds.values():
            feed.end()

    def require_room_for(self, who: str) -> None:
        crowded = self.site.settings.rate_limit and self._streams[who] >= limits.STREAMS_PER_VIEWER
        if crowded or self._open >= limits.STREAMS:
            raise TooMany("Too many live connections. Close some tabs.", 30)

    @contextmanager
    def follow(self, room: Room, who: str) -> Iterator[Feed]:
        """Call `refresh` next: the game may have changed since `room` was read."""
        game_id = room.record.id
        feed = self._feeds.get(game_id)
        if feed is None or feed.ended:
            feed = self._feeds[game_id] = Feed(self.site, room)
            feed.ended = self.closed
        feed.update(room)
        feed.listeners += 1
        self._streams[who] += 1
        self._open += 1
        try:
            yield feed
        finally:
            self._open -= 1
            self._streams[who] -= 1
            if not self._streams[who]:
                del self._streams[who]
            feed.listeners -= 1
            if not feed.listeners and self._feeds.get(game_id) is feed:
                del self._feeds[game_id]

    def refresh(self, game_id: str) -> None:
        """Blocks, so call it off the event loop."""
        try:
            self._publish(self.site.current(game_id))
        except (Unavailable, NotFound):
            pass  # the poll will find it
        except Exception as error:
            log_failure(f"Game {game_id} could not be read", error)

    async def _beat(self) -> None:
        """Listeners get their news together: to wake for each change costs more than to send it.

        The beat keeps to the clock, so its time tells of no activity.
        """
        began = time.monotonic()
        for beat in count():
            await asyncio.sleep(began + beat * _BEAT_SECONDS - time.monotonic())
            try:
                for signal in self._signals.take():
                    self._signalled(*signal)
                woken: set[Feed] = set()
                for feed, room in [self._news.popleft() for _ in range(len(self._news))]:
                    if feed in woken:
                        await asyncio.sleep(0)  # or a chat could open and fill unnoticed
                    woken.add(feed)
                    feed.update(room) if room else feed.end()
            except Exception as error:
                log_failure("A change could not be passed on", error)

    async def _ping(self) -> None:
        """Proxies drop a silent stream. Games take turns, by their ids and not by any activity."""
        for turn in count():
            await asyncio.sleep(_PING_SECONDS / 2 / _PING_TURNS)
            for game_id, feed in self._feeds.items():
                if (hash(game_id) + turn) % _PING_TURNS == 0:
                    feed.ping_if_silent()

    def _publish(self, room: Room) -> None:
        if feed := self._feeds.get(room.record.id):
            self._news.append((feed, room))

    def _signalled(self, game_id: str, revision: int, description: str) -> None:
        known = self.site.rooms.unconfirmed(game_id)
        if description and known and known.record.revision == revision - 1:
            with suppress(ValueError):  # from a server of another release
                self.site.rooms.keep(known := signalled.applied(known, description))
        if known and known.record.revision >= revision:
            self._publish(known)
        elif game_id in self._feeds:
            asyncio.get_running_loop().run_in_executor(None, self.refresh, game_id)

    def _poll(self, stop: threading.Event) -> None:
        while not stop.wait(_RETRY_SECONDS):
            self._in_doubt.clear()
            self._signals.connect()
            try:
                self._compare()
            except Unavailable:
                continue
            except Exception as error:
                log_failure("The followed games could not be read", error)
            self._in_doubt.wait(_POLL_SECONDS)
        self._signals.close()

    def _compare(self) -> None:
        # Noted before the read, so that the database cannot rightly be behind them.
        known = [(feed, feed.room.record) for feed in list(self._feeds.values())]
        if not known:
            return
        stored = self.site.database.read_one(games.revisions, [record.id for _, record in known])
        for feed, record in known:
            revision = stored.get(record.id, 0)
            if revision < record.revision:  # an older copy has been put back
                self.site.rooms.forget()
                self._news.append((feed, None))
            elif revision > record.revision:
                self.refresh(record.id)
