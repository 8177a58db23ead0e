"""Direct messages on Discord."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime

import discord

from daystart.user_text import fold
from daystart.venues.discord.calls import Calls
from daystart.venues.discord.posts import as_html, ids_in, is_said
from daystart.venues.failures import VenueFailure
from daystart.venues.mailbox import Mailbox, NewMessages, PrivateMessage, User, own_words
from daystart.venues.messages import VenueMessage
from daystart.venues.reading import Cursor

_PAGE = 100
_MOST_UNREAD = 1000  # from one user; older ones are passed over


class DiscordMailbox(Mailbox):
    """Whether a user's messages are closed shows only when one is sent."""

    def __init__(self, calls: Calls, clock: Callable[[], float]) -> None:
        self._calls, self._bot, self._clock = calls, calls.bot, clock
        self._channels: dict[str, int] = {}

    def find_user(self, name: str, thread: str) -> User | None:
        """By username alone, since anyone can copy a nickname."""
        route = discord.http.Route(
            "GET", "/guilds/{guild_id}/members/search", guild_id=ids_in(thread)[0]
        )
        wanted = fold(name.removeprefix("@"))
        query = {"query": wanted, "limit": _PAGE}
        members = self._calls.run(
            lambda: self._bot.http.request(route, params=query), "look up a member"
        )
        users = (member["user"] for member in members)
        found = (User(str(u["id"]), u["username"]) for u in users if fold(u["username"]) == wanted)
        return next(found, None)

    def send(
        self,
        to: Sequence[User],
        subject: str,
        message: VenueMessage,
        conversation: str | None = None,
    ) -> None:
        [user] = to

        async def send() -> None:
            channel = await self._channel(user.id)
            async for sent in channel.history(limit=_PAGE):
                if sent.author.id == self._calls.me and message.mark in sent.content:
                    return
            await channel.send(message.text, nonce=message.mark, suppress_embeds=True)

        self._calls.run(send, f"send {user.name} a direct message")

    def start(self) -> Cursor:
        now = self._clock()
        # A little earlier, in case our clock is ahead of Discord's.
        after = discord.utils.time_snowflake(datetime.fromtimestamp(now - 60, UTC))
        return {"after": str(after), "users": {}, "read_at": now}

    def read(self, cursor: Cursor, users: Collection[str] = (), sure: bool = False) -> NewMessages:
        started, places = self._clock(), dict(cursor["users"])
        writers = self._bot.writers

        def place(user: str) -> int:
            return int(places.get(user) or cursor["after"])

        # Also those whose last read was not stored.
        due = {user for user, last in writers.read_to.items() if last > place(user)}
        due |= writers.unread | (set(users) if sure else set(users) - writers.quiet)
        messages: list[PrivateMessage] = []
        more = False
        for done, user in enumerate(sorted(due)):
            try:
                found = self._after(user, place(user))
            except VenueFailure:
                if not done:
                    raise
                more = True
                break
            theirs = [one for one in found if is_said(one) and str(one.author.id) == user]
            messages += map(_message, theirs, as_html(theirs))
            if found:
                writers.read_to[user] = found[-1].id
                places[user] = str(found[-1].id)
        read_at = started if due >= set(users) and not more else cursor["read_at"]
        onward = {"after": cursor["after"], "users": places, "read_at": read_at}
        return NewMessages(sorted(messages, key=lambda one: one.at), onward, more, read_at)

    def _after(self, user: str, last: int) -> list[discord.Message]:
        async def read() -> list[discord.Message]:
            found = []
            # One user whose account is gone must not keep the others' messages unread.
            with self._bot.writers.reading(user), suppress(discord.Forbidden, discord.NotFound):
                async for message in (await self._channel(user)).history(limit=_MOST_UNREAD):
                    if message.id <= last:
                        break
                    found.append(message)
            return found[::-1]

        return self._calls.run(read, "read its direct messages")

    async def _channel(self, user: str) -> discord.PartialMessageable:
        if user not in self._channels:
            opened = await self._bot.http.start_private_message(int(user))
            self._channels[user] = int(opened["id"])
        return self._bot.get_partial_messageable(self._channels[user])


def _message(message: discord.Message, html: str | None) -> PrivateMessage:
    author, at = User(str(message.author.id), message.author.name), message.created_at.timestamp()
    return PrivateMessage(author, own_words(html), at, at)
