"""A game's channel or thread on Discord."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final

import discord
import httpx
from cachetools import TTLCache

from daystart.errors import BadInput
from daystart.venues.commands import Commands
from daystart.venues.discord.bot import HOST, STYLE, RunningBot
from daystart.venues.discord.calls import Calls
from daystart.venues.discord.mailbox import DiscordMailbox
from daystart.venues.discord.overwrites import Overwrites
from daystart.venues.discord.posts import as_html, ids_in, is_said
from daystart.venues.failures import PermissionMissing
from daystart.venues.messages import VenueMessage
from daystart.venues.reading import Cursor, Stretch, ThreadReading, VenuePost, last_id
from daystart.venues.venue import CheckResult, Undo, Venue

_PAGE = 100
_READ_AGAIN = 50  # of the latest messages, at each poll
_NICKNAME_SECONDS = 60
_PUBLIC_THREAD: Final = 11
_A_WEEK: Final = 10_080  # minutes without a message, until a thread is put away
_CHANNEL = re.compile(r"/channels/(\d{1,20})/(\d{1,20})(?:/(\d{1,20}))?/?", re.ASCII)
_NO_INTENT = (
    "The bot cannot read what players write. Switch on Message Content Intent, "
    "under Bot in Discord's developer portal."
)

Channel = discord.TextChannel | discord.Thread


class Discord(Venue):
    style = STYLE

    def _connect(self) -> None:
        clock = self._clock
        self._calls = Calls(RunningBot(self.settings), self._credential, clock)
        self._bot, self._run = self._calls.bot, self._calls.run
        self.mailbox = DiscordMailbox(self._calls, clock)
        self._synced = False
        # By server and user. Only the event loop's thread uses it.
        self._nicknames = TTLCache[tuple[int, int], str | None](1000, _NICKNAME_SECONDS, clock)

    def skip_to(self, thread: str, moment: float) -> Cursor:
        start = datetime.fromtimestamp(moment - 60, UTC)
        return {"after": str(discord.utils.time_snowflake(start))}

    def before_lock(self, thread: str) -> Undo | None:
        channel = self._run(lambda: self._channel(thread), "see the channel")
        if self._is_locked(channel):
            return None
        if isinstance(channel, discord.Thread):
            return {}
        return Overwrites(channel, self._calls.me).before()

    def lock(self, thread: str, locked: bool, undo: Undo) -> None:
        async def change() -> None:
            channel, http = await self._channel(thread), self._bot.http
            if isinstance(channel, discord.Thread):
                await channel.edit(locked=locked, archived=False)
                return
            overwrites = Overwrites(channel, self._calls.me)
            for one in overwrites.locking(undo) if locked else overwrites.unlocking(undo):
                if one.allow or one.deny:
                    rights = str(one.allow), str(one.deny)
                    await http.edit_channel_permissions(channel.id, one.id, *rights, one.type)
                else:
                    await http.delete_channel_permissions(channel.id, one.id)

        self._run(change, "lock the channel")

    def listen(self, commands: Commands) -> None:
        async def start() -> None:
            # The gateway first: commands that were synced earlier still come by it.
            await self._calls.link.open_gateway()
            if not self._synced:
                await self._bot.tree.sync()
                self._synced = True

        self._bot.commands = commands
        self._run(start, "offer its slash commands")

    def close(self) -> None:
        self._calls.link.close()

    def _thread(self, url: httpx.URL) -> str:
        if found := _CHANNEL.fullmatch(url.path):
            return str(self._home.join(f"/channels/{int(found[1])}/{int(found[2])}"))
        raise BadInput("Give the channel's link: right-click its name, and choose Copy Link.")

    def _post_at(self, thread: str, url: httpx.URL) -> tuple[int, str] | None:
        found = _CHANNEL.fullmatch(url.path)
        if found and found[3] and self._thread(url) == thread:
            return int(found[3]), f"{thread}/{int(found[3])}"
        return None

    def start_at(self, thread: str, address: str, post: int) -> Cursor:
        return {"after": str(post - 1)}

    def _read(self, thread: str, cursor: Cursor, pages: int) -> Stretch:
        start = int(cursor.get("after", 0))

        async def read() -> tuple[list[discord.Message], dict[int, str | None], bool]:
            channel, after = await self._channel(thread, cached=True), discord.Object(start)
            found = [message async for message in channel.history(limit=_PAGE, after=after)]
            if len(found) == _PAGE and pages > 1:
                # The docs do not promise that a full page is the oldest one.
                gap = channel.history(limit=None, before=found[0], after=after, oldest_first=False)
                found += [message async for message in gap]
            await self._require_sight(thread, found)
            authors = {one.author.id for one in found if is_said(one) and one.id > last_id(cursor)}
            # A second look is for the words alone.
            wanted = authors - {self._calls.me} if pages > 1 else ()
            names = {user: await self._nickname(channel.guild.id, user) for user in wanted}
            return sorted(found, key=lambda one: one.id), names, self._is_locked(channel)

        found, nicknames, locked = self._run(read, "read the channel")
        said, more = list(filter(is_said, found)), len(found) >= _PAGE
        posts = [
            self._post(thread, message, html, nicknames.get(message.author.id))
            for message, html in zip(said, as_html(said), strict=True)
        ]
        again = found[-1:] if more else found[-_READ_AGAIN:]
        after = again[0].id - 1 if len(again) < len(found) else start
        # In one request, a full page vouches only for what is on it.
        first = found[0].id if more and pages == 1 else start + 1
        return Stretch(posts, first, {"after": str(after)}, more, locked=locked)

    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        async def send() -> int:
            channel = self._bot.get_partial_messageable(ids_in(thread)[1])
            sent = await channel.send(message.text, nonce=message.mark, suppress_embeds=True)
            return sent.id

        return self._run(send, "post in the channel")

    def _edit(self, thread: str, post: int, rewrite: Callable[[str], str]) -> None:
        async def edit() -> None:
            message = await self._bot.get_partial_messageable(ids_in(thread)[1]).fetch_message(post)
            await message.edit(content=rewrite(message.content), suppress=True)

        self._run(edit, "edit its message")

    def _opened_lately(self, beside: str) -> list[str]:
        return [_address(beside, thread.id) for thread in self._own_threads(beside)]

    def _open_thread(self, beside: str, title: str, message: VenueMessage) -> str:
        async def start() -> int:
            channel = await self._channel(beside)
            parent = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
            opened = await self._bot.http.start_thread_without_message(
                parent, name=title, auto_archive_duration=_A_WEEK, type=_PUBLIC_THREAD
            )
            return int(opened["id"])

        # A thread and its first message are two steps, and a crash may have come between them.
        named = (one for one in self._own_threads(beside) if one.name == title)
        empty = (one.id for one in named if not one.last_message_id)
        thread = _address(beside, next(empty, None) or self._run(start, "open a thread"))
        self.post(thread, message, {})
        return thread

    def _own_threads(self, beside: str) -> list[discord.Thread]:
        async def find() -> list[discord.Thread]:
            return await (await self._bot.fetch_guild(ids_in(beside)[0])).active_threads()

        ours = [one for one in self._run(find, "list threads") if one.owner_id == self._calls.me]
        return sorted(ours, key=lambda one: one.id, reverse=True)

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        readable = self._run(self._has_intent, "see its own application")
        yield CheckResult(True, f"The token works, for {self._bot.user}.")
        yield CheckResult(readable, "Message Content Intent is on." if readable else _NO_INTENT)
        if self._home.host != HOST:
            yield CheckResult(None, f"Slash commands work only where the address is at {HOST}.")
        if server := re.match(r"/channels/(\d+)/", self._home.path):
            guild = self._run(lambda: self._bot.fetch_guild(int(server[1])), "see the server")
            yield CheckResult(True, f"It is a member of {self._credential.hidden_in(guild.name)}.")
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

    async def _channel(self, thread: str, cached: bool = False) -> Channel:
        """With `cached`, the gateway's copy spares a request where there is one."""
        server, key = ids_in(thread)
        channel = (cached and self._bot.get_channel(key)) or await self._bot.fetch_channel(key)
        # The link's server is only what a host typed, and the bot may be in others.
        if not isinstance(channel, Channel) or channel.guild.id != server:
            raise PermissionMissing("That is not a text channel or thread of this server.")
        return channel

    def _is_locked(self, channel: Channel) -> bool:
        if isinstance(channel, discord.Thread):
            return channel.locked
        return Overwrites(channel, self._calls.me).locked

    async def _nickname(self, server: int, user: int) -> str | None:
        """A message that is read over REST comes without it."""
        if (server, user) not in self._nicknames:
            nickname = None
            with suppress(discord.NotFound):
                nickname = (await self._bot.http.get_member(server, user)).get("nick")
            self._nicknames[server, user] = nickname
        return self._nicknames.get((server, user))

    async def _rights(self, thread: str) -> tuple[bool, discord.Permissions]:
        """Whether it is a thread, and the bot's rights there, by the server's roles."""
        channel = await self._channel(thread)
        guild = await self._bot.fetch_guild(channel.guild.id)
        key = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
        me = await guild.fetch_member(self._calls.me)
        return key != channel.id, (await guild.fetch_channel(key)).permissions_for(me)

    async def _has_intent(self) -> bool:
        flags = (await self._bot.application_info()).flags
        return flags.gateway_message_content or flags.gateway_message_content_limited

    async def _require_sight(self, thread: str, found: list[discord.Message]) -> None:
        """Discord reports neither lack. It sends no messages, or blank ones."""
        if not found and not (await self._rights(thread))[1].read_message_history:
            raise PermissionMissing("The bot needs the permission Read Message History.")
        theirs = [one for one in found if is_said(one) and one.author.id != self._calls.me]
        # Without the intent, a message that mentions the bot still has its words.
        telling = [one for one in theirs if self._bot.user not in one.mentions]
        blank = telling and not any(one.content or one.attachments for one in telling)
        if blank and not await self._has_intent():
            raise PermissionMissing(_NO_INTENT)

    def _post(
        self, thread: str, message: discord.Message, html: str | None, nickname: str | None
    ) -> VenuePost:
        author, at = message.author, message.created_at.timestamp()
        edit = message.edited_at
        return VenuePost(
            message.id,
            author.name,
            str(author.id),
            html or "",
            f"{thread}/{message.id}",
            at,
            at,
            own=author.id == self._calls.me,
            nickname=nickname or author.display_name,
            mentions={user.name: str(user.id) for user in message.mentions},
            unreadable=html is None,
            edited=(edit.timestamp(), edit.timestamp()) if edit else None,
        )


def _address(beside: str, channel: int) -> str:
    return f"{beside.rpartition('/')[0]}/{channel}"
