"""One viewer's server-sent events.

A secret change sends nothing at all, and an event's id counts only posts that this viewer reads.
"""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable, Iterator
from functools import partial
from typing import NamedTuple, Self

from fastapi import Request

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.hosting.reading import channels
from daystart.hosting.reading.site_view import site_view
from daystart.hosting.rooms import Room
from daystart.store.posts import StoredPost
from daystart.web import replies
from daystart.web.event_stream import EventStream
from daystart.web.hub import Feed, Hub
from daystart.web.requests import address_of

# Gives the JSON of a post's event. Listeners with the same function share the result.
Encode = Callable[[Room, StoredPost], str]
_PLACE = re.compile(r"([a-z]+(?:-[0-9]{1,4})?):([0-9]{1,9})")
_TRUSTED_SECONDS = 5
_SHARED = 16  # places a game, and frames of each: a backlog is not worth keeping


def post_as_json(room: Room, post: StoredPost) -> str:
    return replies.PostReply.of(post).model_dump_json()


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
    asked = dict(_PLACE.findall(request.headers.get("last-event-id", after)[:2000]))
    place = _Place(encode).reading(room, account)
    sent = (min(int(asked.get(name, last)), last) for (name, _), last in place.by_channel())
    listener = _Listener(hub, account, credential)
    return EventStream(listener.events(room, who, place._replace(sent=tuple(sent))))


class _Place(NamedTuple):
    """What a listener reads, and how far it has got. Listeners in one place get the same news."""

    encode: Encode
    channels: tuple[tuple[str, str], ...] = ()  # the viewer's name for each, and its key
    sent: tuple[int, ...] = ()  # the last post of each
    public_mark: int | None = None

    def by_channel(self) -> Iterator[tuple[tuple[str, str], int]]:
        return zip(self.channels, self.sent, strict=True)

    def reading(self, room: Room, account: Account | None) -> Self:
        """With the channels that the viewer has now. A new one is followed from its end."""
        channels, sent = tuple(room.channels(account).items()), dict(self.by_channel())
        reached = tuple(sent.get((name, key), room.last_post(key)) for name, key in channels)
        return self._replace(channels=channels, sent=reached)

    def event_id(self) -> bytes:
        return f"id: {','.join([f'{name}:{n}' for (name, _), n in self.by_channel()])}\n".encode()


class _News(NamedTuple):
    frames: bytes
    place: _Place  # after them
    secret: bool  # whether any is from a private channel
    caught_up: bool


async def _news(feed: Feed, place: _Place, now: float) -> _News:
    room, public_mark, shared = feed.room, feed.public_mark, feed.shared_news
    start, sent = place, list(place.sent)
    frames: list[bytes] = []
    secret, caught_up = False, True
    for index, (name, key) in enumerate(place.channels):
        if sent[index] < (last := room.last_post(key)):
            secret |= name != "thread"
            for post in await feed.posts_after(key, sent[index], last):
                sent[index] = post.number
                place = place._replace(sent=tuple(sent))
                audience = key, name, post.number, place.encode, post.number in room.record.hidden
                frame = feed.frame(audience, partial(_post_frame, room, name, post, place.encode))
                frames += place.event_id(), frame
            caught_up &= sent[index] >= last
    if place.public_mark != public_mark:
        place = place._replace(public_mark=public_mark)
        frames += place.event_id(), feed.frame(public_mark, partial(_game_frame, room, now))
    news = _News(b"".join(frames), place, secret, caught_up)
    if len(frames) <= _SHARED and len(shared) < _SHARED:
        shared[start] = news
    return news


class _Listener:
    def __init__(
        self, hub: Hub, account: Account | None, credential: tuple[str, tokens.Kind]
    ) -> None:
        self.hub = hub
        self.account = account
        self.credential = credential
        self.private_mark: tuple[int | None, int] | None = None
        self.checked_at = hub.site.clock()

    async def events(self, room: Room, who: str, place: _Place) -> AsyncGenerator[bytes, None]:
        with self.hub.follow(room, who) as feed:
            if feed.listeners == 1:
                await asyncio.to_thread(self.hub.refresh, room.record.id)
            yield b"retry: 2000\n\n"
            pings, judged, clock = feed.pings, None, self.hub.site.clock
            while not feed.ended:
                room, changed, own = feed.room, feed.changed, b""
                # Access is judged afresh after anything but a post.
                if judged != feed.access_mark:
                    if not room.admits(self.account):
                        return
                    judged, place = feed.access_mark, place.reading(room, self.account)
                    own = self._own_news(feed)
                news = feed.shared_news.get(place) or await _news(feed, place, clock())
                frames, place, secret, caught_up = news
                if own:
                    frames += place.event_id() + own
                secret = secret or own or (frames and room.record.invitation)
                if secret and not await self._still_holds_account(feed):
                    return
                if pings != feed.pings:
                    frames, pings = frames + b": ping\n\n", feed.pings
                if frames:
                    yield frames
                if caught_up:
                    await changed.wait()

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


def _post_frame(room: Room, channel: str, post: StoredPost, encode: Encode) -> bytes:
    return _frame("post", encode(room, channels.shown(room, channel, [post])[0]))


def _game_frame(room: Room, now: float) -> bytes:
    return _frame("game", replies.PublicGame.of(site_view(room, None, now)).model_dump_json())


def _frame(event: str, json: str) -> bytes:
    return f"event: {event}\ndata: {json}\n\n".encode()
