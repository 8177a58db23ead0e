"""One viewer's server-sent events.

A secret change sends nothing at all, and an event's id counts only posts that this viewer reads.
"""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable
from functools import partial

from fastapi import Request

from daystart.hosting import reading, tokens
from daystart.hosting.rooms import Room
from daystart.hosting.sight import sight
from daystart.hosting.tokens import Account
from daystart.store.posts import Post
from daystart.web import replies
from daystart.web.event_stream import EventStream
from daystart.web.hub import Feed, Hub
from daystart.web.requests import address_of

# Gives the JSON of a post's event. Listeners with the same function share the result.
Encode = Callable[[Room, Post], str]
_PLACE = re.compile(r"([a-z]+(?:-[0-9]{1,2})?):([0-9]{1,9})")
_TRUSTED_SECONDS = 5


def post_as_json(room: Room, post: Post) -> str:
    return replies.Post.of(post).model_dump_json()


def stream(
    request: Request,
    room: Room,
    account: Account | None,
    credential: tuple[str, tokens.Kind],
    after: str,
    encode: Encode,
) -> EventStream:
    """`after` is the id of the last event received. Without one, the stream starts from now."""
    hub: Hub = request.app.state.hub
    who = account.id if account else address_of(request)
    hub.require_room_for(who)
    listener = _Listener(hub, account, credential, encode)
    asked = dict(_PLACE.findall(request.headers.get("last-event-id", after)[:500]))
    for name, key in room.channels(account).items():
        last = room.last_post(key)
        listener.sent[name] = min(int(asked.get(name, last)), last)
    return EventStream(listener.events(room, who))


class _Listener:
    def __init__(
        self, hub: Hub, account: Account | None, credential: tuple[str, tokens.Kind], encode: Encode
    ) -> None:
        self.hub = hub
        self.account = account
        self.credential = credential
        self.encode = encode
        self.judged: tuple[int, int] | None = None
        self.seat: int | None = None
        self.channels: dict[str, str] = {}
        self.sent: dict[str, int] = {}  # the last post, by the viewer's name for its channel
        self.public_mark: int | None = None
        self.private_mark: tuple[int | None, int] | None = None
        self.checked_at = hub.site.clock()

    async def events(self, room: Room, who: str) -> AsyncGenerator[bytes, None]:
        with self.hub.follow(room, who) as feed:
            if feed.listeners == 1:
                await asyncio.to_thread(self.hub.refresh, room.record.id)
            yield b"retry: 2000\n\n"
            pings = feed.pings
            while not feed.ended and self._is_admitted(feed):
                room, changed = feed.room, feed.changed
                frames, secret, caught_up = await self._news(feed, room)
                if secret and not await self._still_holds_account(feed):
                    return
                if pings != feed.pings:
                    frames, pings = frames + b": ping\n\n", feed.pings
                if frames:
                    yield frames
                if caught_up:
                    await changed.wait()

    def _is_admitted(self, feed: Feed) -> bool:
        """Judge access afresh after any event of the rules, or any change of people."""
        room = feed.room
        if (judged := (len(room.event_posts), feed.public_mark)) != self.judged:
            self.judged = judged
            self.seat, self.channels = room.seat_of(self.account), room.channels(self.account)
            channels = self.channels.items()
            self.sent = {name: self.sent.get(name, room.last_post(key)) for name, key in channels}
        return room.admits(self.account)

    async def _news(self, feed: Feed, room: Room) -> tuple[bytes, bool, bool]:
        """The next events, whether any is not for every visitor, and whether they are all."""
        seat, sent = self.seat, self.sent
        public_mark, private_mark = feed.public_mark, (seat, feed.private_marks.get(seat, 0))
        frames: list[bytes] = []
        secret, caught_up = False, True
        for name, key in self.channels.items():
            if sent[name] < (last := room.last_post(key)):
                secret |= name != "thread"
                for post in await feed.posts_after(key, sent[name], last):
                    sent[name], hidden = post.number, post.number in room.record.hidden
                    audience = key, name, post.number, self.encode, hidden
                    frames += self._id(), feed.frame(audience, self._post_frame, room, name, post)
                caught_up &= sent[name] >= last
        clock = self.hub.site.clock
        if public_mark != self.public_mark:
            frames += self._id(), feed.frame(public_mark, _game_frame, room, clock())
        if private_mark != self.private_mark and (seat is not None or self.private_mark):
            you = replies.You.of(sight(room, self.account, clock()))
            frames += self._id(), _frame("you", you.model_dump_json() if you else "null")
            secret, self.private_mark = True, private_mark
        self.public_mark = public_mark
        return b"".join(frames), secret or bool(frames and room.record.invitation), caught_up

    def _id(self) -> bytes:
        return f"id: {','.join([f'{name}:{n}' for name, n in self.sent.items()])}\n".encode()

    def _post_frame(self, room: Room, channel: str, post: Post) -> bytes:
        return _frame("post", self.encode(room, reading.shown(room, channel, [post])[0]))

    async def _still_holds_account(self, feed: Feed) -> bool:
        """A stream outlives a log-out, a new password or a suspension unless it looks again."""
        site = self.hub.site
        if self.account is None or site.clock() - self.checked_at < _TRUSTED_SECONDS:
            return True
        self.checked_at = site.clock()
        return await feed.read(partial(site.holder, *self.credential)) is not None


def _game_frame(room: Room, now: float) -> bytes:
    return _frame("game", replies.PublicGame.of(sight(room, None, now)).model_dump_json())


def _frame(event: str, json: str) -> bytes:
    return f"event: {event}\ndata: {json}\n\n".encode()
