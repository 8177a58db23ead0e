"""A Discord channel or thread, through discord.py. Imported only where a venue is of this kind."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from datetime import UTC, datetime
from typing import TypeVar

import aiohttp
import discord
import httpx

from daystart.errors import BadInput
from daystart.forums.discord import render_message
from daystart.venues.commands import Commands
from daystart.venues.discord_bot import HOST, STYLE, Link
from daystart.venues.failures import (
    Down,
    LoginRefused,
    PermissionMissing,
    TextRefused,
    VenueFailure,
    Wait,
)
from daystart.venues.messages import VenueMessage
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.venue import CheckResult, Cursor, Stretch, Venue, VenuePost

TIMEOUT = 45
_PAGE = 100
_CHANNEL = re.compile(r"/channels/(\d{1,20})/(\d{1,20})(?:/\d+)?/?")
_SAID = (discord.MessageType.default, discord.MessageType.reply)
_BLOCKED_BY_AUTOMOD = (200_000, 200_001, 240_000)
_NO_INTENT = (
    "The bot cannot read what players write. Switch on Message Content Intent, "
    "under Bot in Discord's developer portal."
)

T = TypeVar("T")
Channel = discord.TextChannel | discord.Thread


class Discord(Venue):
    style = STYLE

    def __init__(
        self,
        settings: VenueSettings,
        credential: Credential,
        clock: Callable[[], float],
        link: Link | None = None,
    ) -> None:
        super().__init__(settings, credential, clock)
        self._link = link or Link(settings)
        self._bot = self._link.bot
        self._logging_in = asyncio.Lock()
        self._synced = False
        self._barred: tuple[float, VenueFailure] | None = None

    def skip_to(self, thread: str, moment: float) -> Cursor:
        return {
            "after": str(discord.utils.time_snowflake(datetime.fromtimestamp(moment - 60, UTC)))
        }

    def look_again(
        self, thread: str, posts: Mapping[int, str], *, once: bool = False
    ) -> dict[int, str | None]:
        async def look() -> dict[int, str | None]:
            channel = await self._channel(thread)
            found: dict[int, str | None] = {}
            for key in list(posts)[:1] if once else sorted(posts, reverse=True):
                if key not in found:
                    ending = channel.history(limit=_PAGE, before=discord.Object(key + 1))
                    page = {message.id: message async for message in ending}
                    await self._require_sight(thread, list(page.values()), doubt=not page)
                    start = min(page) if len(page) == _PAGE else 0
                    for other in (other for other in posts if start <= other <= key):
                        found[other] = _html(page[other]) if other in page else None
            return found

        return self._run(look, "read the channel")

    def lock(self, thread: str, locked: bool) -> None:
        async def change() -> None:
            channel, me = await self._with_member(thread)
            if isinstance(channel, discord.Thread):
                await channel.edit(locked=locked, archived=False)
                return
            # The bot first, or it would lock itself out.
            for who, may in ((me, True), (me.guild.default_role, False if locked else None)):
                rights = channel.overwrites_for(who)
                if rights.send_messages is not may:
                    rights.update(send_messages=may)
                    await channel.set_permissions(who, overwrite=rights)

        self._run(change, "lock the channel")

    def listen(self, commands: Commands) -> None:
        async def start() -> None:
            if not self._synced:
                await self._bot.tree.sync()
                self._synced = True
            await self._link.open_gateway()

        self._bot.commands = commands
        self._run(start, "offer its commands")

    def close(self) -> None:
        self._link.close()

    def _thread(self, url: httpx.URL) -> str:
        if found := _CHANNEL.fullmatch(url.path):
            return str(url.join(f"/channels/{found[1]}/{found[2]}"))
        raise BadInput("Give the channel's link: right-click its name, and choose Copy Link.")

    def _read(self, thread: str, cursor: Cursor) -> Stretch:
        async def read() -> Stretch:
            channel, last = await self._channel(thread), int(cursor.get("after", 0))
            after = discord.Object(last)
            found = [message async for message in channel.history(limit=_PAGE, after=after)]
            more = len(found) == _PAGE
            if more:
                # The docs do not promise that a full page is the oldest one.
                gap = channel.history(limit=None, before=found[0], after=after, oldest_first=False)
                found += [message async for message in gap]
            newest = channel.last_message_id or 0
            await self._require_sight(thread, found, doubt=not found and newest > last)
            last = max((message.id for message in found), default=max(last, newest))
            posts = [self._post(thread, message) for message in found if self._counts(message)]
            return Stretch(posts, {"after": str(last)}, more)

        return self._run(read, "read the channel")

    def _send(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        async def send() -> int:
            channel = self._bot.get_partial_messageable(_ids(thread)[1])
            try:
                sent = await channel.send(message.text, nonce=message.mark, suppress_embeds=True)
            except discord.HTTPException as error:
                if error.code in (50_035, *_BLOCKED_BY_AUTOMOD):
                    said = self._repeatable(error.text)
                    raise TextRefused(f"Discord refused the message. {said}") from None
                raise
            return sent.id

        return self._run(send, "post in the channel")

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        readable = self._run(self._has_intent, "see its own application")
        yield CheckResult(True, f"The token works, for {self._bot.user}.")
        yield CheckResult(readable, "Message Content Intent is on." if readable else _NO_INTENT)
        if self._home.host != HOST:
            yield CheckResult(None, f"Slash commands work only where the address is at {HOST}.")
        if server := re.match(r"/channels/(\d+)/", self._home.path):
            guild = self._run(lambda: self._bot.fetch_guild(int(server[1])), "see the server")
            yield CheckResult(True, f"It is a member of {self._repeatable(guild.name)}.")
        if thread:
            in_thread, rights = self._run(lambda: self._rights(thread), "see the channel")
            needs = {"View Channel": rights.view_channel}
            needs["Read Message History"] = rights.read_message_history
            if in_thread:
                needs["Send Messages in Threads"] = rights.send_messages_in_threads
                lock, may_lock = "Manage Threads", rights.manage_threads
            else:
                needs["Send Messages"] = rights.send_messages
                lock, may_lock = "Manage Permissions", rights.manage_roles
            for name, held in needs.items():
                yield CheckResult(held, f"It {'has' if held else 'needs'} the permission {name}.")
            if may_lock:
                yield CheckResult(True, "It can lock the channel at night.")
            else:
                yield CheckResult(None, f"Without the permission {lock}, nights stay unlocked.")

    def _run(self, job: Callable[[], Awaitable[T]], deed: str) -> T:
        async def logged_in() -> T:
            if self._bot.is_closed():
                # discord.py closes itself when the gateway turns the token down.
                raise discord.LoginFailure
            async with self._logging_in:
                if self._bot.application is None:
                    await self._link.log_in(self._credential.reveal())
            return await job()

        # Refused requests count towards a ban of the whole address.
        if self._barred and (left := self._barred[0] - self._clock()) > 0:
            raise type(self._barred[1])(str(self._barred[1]), left)
        try:
            return self._link.run(logged_in(), TIMEOUT)
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            failure = self._failure(error, deed)
        if isinstance(failure, LoginRefused | Wait):
            self._barred = (self._clock() + failure.seconds, failure)
        raise failure

    def _failure(self, error: Exception, deed: str) -> VenueFailure:
        status = error.status if isinstance(error, discord.HTTPException) else 0
        if isinstance(error, discord.LoginFailure) or status == 401:
            return LoginRefused(
                "Discord does not take this token. Reset it in the developer portal."
            )
        if isinstance(error, discord.RateLimited) or status == 429:
            return Wait("Discord asked for a pause.", getattr(error, "retry_after", 60))
        if isinstance(error, discord.HTTPException) and 400 <= status < 500:
            return PermissionMissing(f"The bot cannot {deed}: {self._repeatable(error.text)}.")
        return Down(f"Discord did not answer ({status or type(error).__name__}).")

    async def _channel(self, thread: str) -> Channel:
        server, key = _ids(thread)
        channel = await self._bot.fetch_channel(key)
        # The link's server is only what a host typed, and the bot may be in others.
        if not isinstance(channel, Channel) or channel.guild.id != server:
            raise PermissionMissing("That is not a text channel or thread of this server.")
        return channel

    async def _with_member(self, thread: str) -> tuple[Channel, discord.Member]:
        """With the server's roles, which only the gateway would have cached."""
        server, key = _ids(thread)
        await self._channel(thread)
        guild = await self._bot.fetch_guild(server)
        channel = await guild.fetch_channel(key)
        assert isinstance(channel, Channel) and self._bot.user
        return channel, await guild.fetch_member(self._bot.user.id)

    async def _rights(self, thread: str) -> tuple[bool, discord.Permissions]:
        channel, me = await self._with_member(thread)
        if isinstance(channel, discord.Thread):
            return True, (await me.guild.fetch_channel(channel.parent_id)).permissions_for(me)
        return False, channel.permissions_for(me)

    async def _has_intent(self) -> bool:
        flags = (await self._bot.application_info()).flags
        return flags.gateway_message_content or flags.gateway_message_content_limited

    async def _require_sight(self, thread: str, found: list[discord.Message], doubt: bool) -> None:
        """Discord reports neither lack. It sends no messages, or blank ones."""
        if doubt and not (await self._rights(thread))[1].read_message_history:
            raise PermissionMissing("The bot needs the permission Read Message History.")
        blank = (m for m in found if self._counts(m) and not (m.content or m.attachments))
        if any(blank) and not await self._has_intent():
            raise PermissionMissing(_NO_INTENT)

    def _counts(self, message: discord.Message) -> bool:
        # A webhook posts under any name that it likes.
        return message.type in _SAID and message.webhook_id is None

    def _post(self, thread: str, message: discord.Message) -> VenuePost:
        author, at = message.author, message.created_at.timestamp()
        return VenuePost(
            message.id,
            author.name,
            str(author.id),
            _html(message),
            f"{thread}/{message.id}",
            at,
            at,
            own=self._bot.user is not None and author.id == self._bot.user.id,
            nickname=author.display_name,
        )


def _ids(thread: str) -> tuple[int, int]:
    *_, server, channel = thread.split("/")
    return int(server), int(channel)


def _html(message: discord.Message) -> str:
    return render_message(message.content, {user.id: user.name for user in message.mentions})
