"""One viewer's server-sent events.

A secret change sends nothing at all, and an event's id counts only posts that this viewer reads.
"""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from typing import NamedTuple

from fastapi import Request
from fastapi.responses import StreamingResponse
from starlette.types import Send

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading import channels
from daystart.hosting.reading.site_view import site_view
from daystart.rules.talk import THREAD
from daystart.store.rows import StoredPost
from daystart.web import replies
from daystart.web.hub import Feed, Hub
from daystart.web.requests import address_of

# Gives the JSON of a post's event. Listeners with the same function share the result.
Encode = Callable[[Room, StoredPost], str]
_PLACE = re.compile(r"([a-z]+(?:-[0-9]{1,4})?):([0-9]{1,9})")
_TRUSTED_SECONDS = 5
_SHARED = 16  # places a game, and frames of each: a backlog is not worth keeping


def post_as_json(room: Room, post: StoredPost) -> str:
    return replies.PostReply.model_validate(post).model_dump_json()


def stream(
    request: Request,
    room: Room,
    account: Account | None,
    credential: tuple[str, tokens.Kind],
    after: str,
    encode: Encode,
) -> StreamingResponse:
    """`after` is the id of the last event received. Without one, the stream starts from now."""
    hub: Hub = request.app.state.hub
    who = account.id if account else address_of(request)
    hub.require_room_for(who)
    asked = dict(_PLACE.findall(request.headers.get("last-event-id", after)[:2000]))
    listener = _Listener(hub, account, credential, encode)
    listener.resume(room, {name: int(number) for name, number in asked.items()})
    events = listener.events(room, who) if request.method == "GET" else ()
    return _EventStream(events, headers={"X-Accel-Buffering": "no"})


class _EventStream(StreamingResponse):
    """Sends events that are already encoded."""

    media_type = "text/event-stream"
    body_iterator: AsyncGenerator[bytes, None]

    async def stream_response(self, send: Send) -> None:
        async with aclosing(self.body_iterator):  # so that its place is free at once
            await super().stream_response(send)


class _Place(NamedTuple):
    """How far a listener has got. Listeners in one place get the same public news."""

    encode: Encode
    thread: int = 0  # the last post sent
    chats: str = ""  # the same for each private channel, as an event's id has it
    public_mark: int | None = None

    def event_id(self) -> bytes:
        return f"id: {THREAD}:{self.thread}{self.chats}\n".encode()


async def _public_news(feed: Feed, place: _Place, now: float) -> tuple[bytes, _Place]:
    """The frames, and the place after them."""
    room, public_mark, shared = feed.room, feed.public_mark, feed.shared_news
    start, frames = place, []
    if place.thread < (last := room.last_post()):
        for post in await feed.posts_after(THREAD, place.thread, last):
            place = place._replace(thread=post.number)
            frames += [place.event_id(), _post_frame(feed, room, THREAD, post, place.encode)]
    if place.public_mark != public_mark:
        place = place._replace(public_mark=public_mark)
        frames += [place.event_id(), feed.frame(public_mark, partial(_game_frame, room, now))]
    news = b"".join(frames), place
    if len(frames) <= _SHARED and len(shared) < _SHARED:
        shared[start] = news
    return news


class _Listener:
    def __init__(
        self,
        hub: Hub,
        account: Account | None,
        credential: tuple[str, tokens.Kind],
        encode: Encode,
    ) -> None:
        self.hub = hub
        self.account = account
        self.credential = credential
        self.place = _Place(encode)
        # The last post sent of each private channel, by the viewer's name for it and its key.
        self.chats: dict[tuple[str, str], int] = {}
        self.chat_mark: int | None = None  # at which none of them had more
        self.private_mark: tuple[int | None, int] | None = None
        self.checked_at = hub.site.clock()

    def resume(self, room: Room, asked: dict[str, int]) -> None:
        last = room.last_post()
        self.place = self.place._replace(thread=min(asked.get(THREAD, last), last))
        self._follow_chats(room)
        self._reach({chat: min(asked.get(chat[0], end), end) for chat, end in self.chats.items()})

    async def events(self, room: Room, who: str) -> AsyncGenerator[bytes, None]:
        with self.hub.follow(room, who) as feed:
            if feed.listeners == 1:
                await asyncio.to_thread(self.hub.refresh, room.record.id)
            yield b"retry: 2000\n\n"
            pings, judged, own, clock = feed.pings, None, b"", self.hub.site.clock
            while not feed.ended:
                room, changed, chat_mark = feed.room, feed.changed, feed.chat_mark
                if judged != feed.access_mark:
                    if not room.admits(self.account):
                        return
                    judged, own = feed.access_mark, self._own_news(feed) or own
                    self._follow_chats(room)
                if self.chat_mark != chat_mark and (chats := await self._chat_news(feed, room)):
                    if not await self._still_holds_account(feed):
                        return
                    yield chats
                    continue  # access may have changed meanwhile
                self.chat_mark = chat_mark
                news = feed.shared_news.get(self.place)
                frames, self.place = news or await _public_news(feed, self.place, clock())
                secret = own or (frames and room.record.invitation)
                if own:
                    frames, own = frames + self.place.event_id() + own, b""
                if secret and not await self._still_holds_account(feed):
                    return
                if pings != feed.pings:
                    frames, pings = frames + b": ping\n\n", feed.pings
                if frames:
                    yield frames
                if self.place.thread >= room.last_post():
                    await changed.wait()

    def _follow_chats(self, room: Room) -> None:
        """Those that the viewer has now. A new one is followed from its end."""
        chats = (chat for chat in room.channels(self.account).items() if chat[0] != THREAD)
        self._reach({chat: self.chats.get(chat, room.last_post(chat[1])) for chat in chats})

    def _reach(self, chats: dict[tuple[str, str], int]) -> None:
        self.chats = chats
        reached = "".join(f",{name}:{number}" for (name, _), number in chats.items())
        self.place = self.place._replace(chats=reached)

    async def _chat_news(self, feed: Feed, room: Room) -> bytes:
        """Only as far as `room`, by which access was judged."""
        frames = b""
        for (name, key), sent in self.chats.items():
            if sent < (last := room.last_post(key)):
                for post in await feed.posts_after(key, sent, last):
                    self._reach(self.chats | {(name, key): post.number})
                    frame = _post_frame(feed, room, name, post, self.place.encode)
                    frames += self.place.event_id() + frame
        return frames

    def _own_news(self, feed: Feed) -> bytes:
        seat = feed.room.seat_of(self.account)
        mark = seat, feed.private_marks[seat]
        if mark == self.private_mark or (seat is None and not self.private_mark):
            return b""
        self.private_mark = mark
        you = replies.YouReply.of(site_view(feed.room, self.account, self.hub.site.clock()))
        return _frame("you", you.model_dump_json() if you else "null")

    async def _still_holds_account(self, feed: Feed) -> bool:
        """A stream outlives a log-out, a new password or a suspension unless it looks again."""
        site = self.hub.site
        if self.account is None or site.clock() - self.checked_at < _TRUSTED_SECONDS:
            return True
        self.checked_at = site.clock()
        return await feed.read(partial(tokens.account_of, site, *self.credential)) is not None


def _post_frame(feed: Feed, room: Room, channel: str, post: StoredPost, encode: Encode) -> bytes:
    audience = post.channel, channel, post.number, encode, post.number in room.record.hidden
    return feed.frame(
        audience, lambda: _frame("post", encode(room, channels.shown(room, channel, [post])[0]))
    )


def _game_frame(room: Room, now: float) -> bytes:
    return _frame("game", replies.PublicGame.of(site_view(room, None, now)).model_dump_json())


def _frame(event: str, json: str) -> bytes:
    return f"event: {event}\ndata: {json}\n\n".encode()
