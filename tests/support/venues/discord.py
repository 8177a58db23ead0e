"""A Discord server with one channel: simcord, on an event loop in a thread of its own."""

import asyncio
import threading
from types import SimpleNamespace
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Overwrite

from daystart.venues import VenueSettings
from daystart.venues.discord.bot import DiscordClient, RunningBot
from tests.support.venues.base import BOT, SECRET, Said, StandIn
from tests.support.venues.letters import Letter

_MESSAGE_CONTENT = 1 << 19
_SEND = discord.Permissions(send_messages=True).value


class DiscordStandIn(StandIn):
    """`slash` uses a command as a player. `withhold` takes permissions from the bot."""

    kind = "discord"
    refuses = None  # a route that answers 403
    # After an id, Discord gives the oldest page and simcord the newest. Its docs promise neither.
    pages_oldest_first = True

    def __init__(self, clock, intent=True):
        super().__init__(clock)
        self.secret, self.intent, self._members = SECRET, intent, {}
        self._closed = set()
        self.address = "https://discord.com/channels/"
        self.bot = DiscordClient(VenueSettings("ours", **self.table()))
        self.loop, self._turn = asyncio.new_event_loop(), threading.RLock()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self.do(self._start)
        self.address += f"{self.guild.id}/"
        self.thread = f"{self.address}{self.channel.id}"
        self.say("Host", "Sign up here.")

    @property
    def requests(self):
        return self.env.http_requests

    @property
    def posts(self):
        backend = self.env.backend
        return [
            Said(post.id, self._name(post.author_id), post.content, self._time(post.id))
            for post in list(backend.messages[self.channel.id].values())
            if not post.is_ephemeral
        ]

    @property
    def overwrites(self):
        found = self.env.backend.get_channel(self.channel.id).overwrites
        return {one.target_id: (one.allow, one.deny) for one in found}

    @property
    def locked(self):
        everyone_denied = self.overwrites.get(self.guild.id, (0, 0))[1] & _SEND
        others = (o for key, o in self.overwrites.items() if key != self.bot.user.id)
        return bool(everyone_denied) and not any(allow & _SEND for allow, _ in others)

    @locked.setter
    def locked(self, locked):
        """As a moderator would."""
        self._overwrite(self.guild.id, deny=_SEND * locked)
        self._overwrite(self.bot.user.id, allow=_SEND, member=True)

    def quoted(self, text):
        return f"> {text}\n"

    def write(self, author, text, conversation=None):
        """Send the bot a direct message."""
        user = self.member(author).user
        return self.do(lambda: user.send_dm(text))

    def letters_to(self, name):
        user, backend = self.member(name).id, self.env.backend
        channel = self.change(lambda _: backend.get_dm_channel(user))
        return [
            Letter(one.id, BOT, [name], "", one.content, self._time(one.id), None, None)
            for one in list(backend.messages[channel.id].values())
            if one.author_id != user
        ]

    def close_messages(self, name):
        user = self.member(name).id
        self._closed.add(self.change(lambda backend: backend.get_dm_channel(user)).id)

    def new_thread(self):
        self._channels.append(self.change(lambda _: self.guild.create_text_channel("mafia-2")))
        return f"{self.address}{self._channels[-1].id}"

    def go_to(self, thread):
        channels = [*self._channels, *(t for one in self._channels for t in one.threads)]
        self.channel = next(one for one in channels if thread.endswith(f"/{one.id}"))
        self.thread = thread

    def only_role_speaks(self, role, names):
        key = self.change(lambda _: self.guild.create_role(role)).id
        for user in (self.member(name).id for name in names):
            self.change(lambda backend, u=user: backend.add_member_role(self.guild.id, u, key))
        self.locked = True
        self._overwrite(key, allow=_SEND)

    def user_id(self, name):
        return str(self.member(name).id)

    def mention(self, name):
        return self.member(name).mention

    def rename(self, old, new):
        self._members[new] = member = self.member(old)
        self.env.backend.users[member.id].name = new
        del self._members[old]

    def remove_thread(self):
        self.change(lambda backend: backend.delete_channel(self.channel.id))

    def bold(self, text):
        return f"**{text}**"

    def member(self, name, nick=None):
        async def join():
            return self.guild.add_member(self.env.create_user(name), nick=nick)

        if name not in self._members:
            self._members[name] = self.do(join)
        return self._members[name]

    def forget(self, name):
        """Whoever uses the name next has another account."""
        del self._members[name]

    def say(self, author, text):
        if self.locked:
            raise PermissionError("The channel is locked.")
        member = self.member(author)
        return self.do(lambda: member.send(self.channel, text)).id

    def edit(self, post, text):
        self.change(lambda backend: backend.edit_message(self.channel.id, post, {"content": text}))

    def delete(self, post):
        self.change(lambda backend: backend.delete_message(self.channel.id, post))

    def slash(self, author, command, **options):
        member = self.member(author)
        return self.do(lambda: member.slash(self.channel, command, **options))

    def withhold(self, **permissions):
        denied = discord.Permissions(**permissions).value

        def change(backend):
            for role in backend.guilds[self.guild.id].roles.values():
                role.permissions &= ~denied

        self.change(change)

    def change(self, job):
        async def run():
            return job(self.env.backend)

        return self.do(run)

    def do(self, job):
        """Run a coroutine function in simcord's thread, at the test's time."""

        async def timed():
            if hasattr(self, "env"):
                self._keep_time()
            return await job()

        with self._turn:
            return asyncio.run_coroutine_threadsafe(timed(), self.loop).result()

    def close(self):
        super().close()
        self.do(self.env.shutdown)
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    async def _start(self):
        approved = discord.Intents.all() if self.intent else discord.Intents.default()
        self.env = simcord.Env(self.bot, approved_intents=approved)
        self._keep_time()
        await self.env.start()
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("mafia")
        self._channels = [self.channel]
        await self.env.settle()
        self._request, self.bot.http.request = self.bot.http.request, self._faulty

    def _overwrite(self, target, allow=0, deny=0, member=False):
        overwrite = Overwrite(target_id=target, type=int(member), allow=allow, deny=deny)
        self.change(lambda backend: backend.set_overwrite(self.channel.id, overwrite))

    def _keep_time(self):
        clock = self.env.backend.clock
        clock.advance(max(self.clock() - clock.now().timestamp(), 0))

    async def _faulty(self, route, **options):
        self._keep_time()
        if self.down:
            raise discord.DiscordServerError(SimpleNamespace(status=503, reason="Down"), "")
        if self._wait_left():
            raise discord.RateLimited(self._wait_left())
        if self.secret != self.environment["VENUE_SECRET"]:
            raise discord.HTTPException(SimpleNamespace(status=401, reason="Unauthorized"), "")
        if route.path == self.refuses:
            raise discord.Forbidden(SimpleNamespace(status=403, reason="No"), "Missing Access")
        if route.method == "POST" and route.channel_id in self._closed:
            closed = {"code": 50007, "message": "Cannot send messages to this user"}
            raise discord.Forbidden(SimpleNamespace(status=403, reason="No"), closed)
        if route.path.endswith("/members/search"):
            # Which simcord lacks.
            start = options["params"]["query"]
            found = [one for name, one in self._members.items() if name.lower().startswith(start)]
            return [{"user": {"id": str(one.id), "username": one.name}} for one in found]
        asked = options.get("params") or {}
        if self.pages_oldest_first and route.path.endswith("/messages") and "after" in asked:
            later = await self._request(route, params=asked | {"limit": 10_000})
            return later[-asked["limit"] :]
        reply = await self._request(route, **options)
        if route.path == "/oauth2/applications/@me":
            reply["flags"] = _MESSAGE_CONTENT * self.intent
        if self._lose and route.method == "POST" and route.path.endswith("/messages"):
            self._lose = False
            raise ConnectionResetError
        return reply

    def _connector(self, settings):
        with patch("daystart.venues.discord.venue.RunningBot", lambda _: _Link(self)):
            return super()._connector(settings)

    def _name(self, user):
        backend = self.env.backend
        return BOT if user == backend.bot_user.id else backend.users[user].name

    def _time(self, post):
        return discord.utils.snowflake_time(post).timestamp()


class _Link(RunningBot):
    """To the bot that simcord has logged in and connected."""

    def __init__(self, place):
        self.bot, self._place = place.bot, place

    def run(self, job, timeout):
        # Not through `do`: a game that is answering a command may call the venue meanwhile.
        return asyncio.run_coroutine_threadsafe(job, self._place.loop).result(timeout)

    async def open_gateway(self):
        pass

    def close(self):
        self.bot.commands = None
