"""A Discord server with one channel: simcord, on an event loop in a thread of its own."""

import asyncio
import threading
from types import SimpleNamespace

import discord
import simcord

from daystart.venues import VenueSettings
from daystart.venues.discord import Discord
from daystart.venues.discord_bot import DiscordClient, Link
from daystart.venues.settings import read_credential
from tests.support.venues.base import BOT, SECRET, Said, StandIn

_MESSAGE_CONTENT = 1 << 19


class DiscordStandIn(StandIn):
    """`slash` uses a command as a player. `withhold` takes permissions from the bot."""

    kind = "discord"

    def __init__(self, clock, intent=True):
        super().__init__(clock)
        self.secret, self.intent, self._members = SECRET, intent, {}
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
    def locked(self):
        overwrites = self.env.backend.get_channel(self.channel.id).overwrites
        sending = discord.Permissions(send_messages=True).value
        return any(o.target_id == self.guild.id and o.deny & sending for o in overwrites)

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
        await self.env.settle()
        self._request, self.bot.http.request = self.bot.http.request, self._faulty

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
        reply = await self._request(route, **options)
        if route.path == "/oauth2/applications/@me":
            reply["flags"] = _MESSAGE_CONTENT * self.intent
        if self._lose and route.method == "POST" and route.path.endswith("/messages"):
            self._lose = False
            raise ConnectionResetError
        return reply

    def _connector(self, settings):
        return Discord(
            settings, read_credential(settings, self.environment), self.clock, _Link(self)
        )

    def _name(self, user):
        backend = self.env.backend
        return BOT if user == backend.bot_user.id else backend.users[user].name

    def _time(self, post):
        return discord.utils.snowflake_time(post).timestamp()


class _Link(Link):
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
