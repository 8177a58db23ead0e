"""The discord.py client: its slash commands, and the thread that its event loop runs in."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Literal, TypeVar

import discord
import httpx
from discord import app_commands

from daystart.errors import BadInput
from daystart.narration.doc import Doc
from daystart.narration.notations import Format
from daystart.user_text import fold
from daystart.venues.commands import Caller, Commands
from daystart.venues.discord.correspondents import Correspondents
from daystart.venues.messages import Style, split
from daystart.venues.settings import VenueSettings

HOST = "discord.com"
STYLE = Style(Format.MARKDOWN, 2000, "-# {}", tables=False)
_CHOICES = 25
_GAME = "Which game, if you are in several"

T = TypeVar("T")
Interaction = discord.Interaction[discord.Client]
log = logging.getLogger(__name__)

# It would warn at each start that voice is not installed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DiscordClient(discord.Client):
    def __init__(self, settings: VenueSettings) -> None:
        # Messages are read over REST, so the gateway needs no privileged intent.
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self.settings = settings
        self.commands: Commands | None = None
        self.tree = app_commands.CommandTree(self)
        self.writers = Correspondents()
        self._add_commands()

    async def on_ready(self) -> None:
        self.writers.listen(True)

    async def on_resumed(self) -> None:
        self.writers.listen(True)

    async def on_disconnect(self) -> None:
        self.writers.listen(False)

    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            self.writers.saw(str(message.author.id))

    def _add_commands(self) -> None:
        @self.tree.command(description="Vote for a player. Name nobody to unvote.")
        @app_commands.autocomplete(player=self._suggester("vote"))
        async def vote(use: Interaction, player: str | None = None) -> None:
            await self._answer(use, lambda game: game.vote(self._caller(use), player))

        @self.tree.command(description="See the vote count.")
        async def count(use: Interaction) -> None:
            await self._answer(use, lambda game: game.count(self._caller(use)))

        @self.tree.command(description="See your role and results. Only you see the reply.")
        @app_commands.describe(game=_GAME)
        async def role(use: Interaction, game: str | None = None) -> None:
            await self._answer(use, lambda games: games.role(self._caller(use, game)))

        @self.tree.command(description="Give your night order. Only you see it.")
        @app_commands.describe(game=_GAME)
        @app_commands.autocomplete(
            action=self._suggester("action"), target=self._suggester("target")
        )
        async def act(
            use: Interaction, action: str, target: str | None = None, game: str | None = None
        ) -> None:
            await self._answer(
                use, lambda games: games.act(self._caller(use, game), action, target)
            )

    def _caller(self, use: Interaction, game: str | None = None) -> Caller:
        root = self.settings.address.partition("/channels/")[0].rstrip("/")
        thread = f"{root}/channels/{use.guild_id}/{use.channel_id}" if use.guild_id else None
        at = use.created_at.timestamp()
        return Caller(self.settings.name, str(use.user.id), use.user.name, thread, use.id, at, game)

    async def _answer(self, use: Interaction, ask: Callable[[Commands], Doc]) -> None:
        # Discord allows three seconds, and the game may be waiting for its database.
        await use.response.defer(ephemeral=True)
        try:
            if self.commands is None:
                raise BadInput("Daystart is starting. Try again in a moment.")
            doc = await asyncio.to_thread(ask, self.commands)
        except BadInput as refusal:
            doc = Doc().paragraph(str(refusal))
        except Exception as error:
            # Only its kind: its words, or the command's name, could tell who acts at night.
            log.error("A Discord command failed with %s.", type(error).__name__)
            doc = Doc().paragraph("Something went wrong. Look at the game's page, and try again.")
        for text in split(doc, STYLE) or ["Done."]:
            await use.followup.send(text, ephemeral=True, suppress_embeds=True)

    def _suggester(
        self, field: Literal["vote", "action", "target"]
    ) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
        async def suggest(use: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            if self.commands is None:
                return []
            caller, action = self._caller(use, use.namespace.game), use.namespace.action
            try:
                words = await asyncio.to_thread(self.commands.suggest, caller, field, action)
            except BadInput:
                return []
            fitting = [word for word in words if fold(typed) in fold(word) and len(word) <= 100]
            return [app_commands.Choice(name=word, value=word) for word in fitting[:_CHOICES]]

        # discord.py takes a function that is named inside a class for a method.
        suggest.__qualname__ = "suggest"
        return suggest


class RunningBot:
    """A bot on an event loop of its own, for callers in other threads."""

    def __init__(self, settings: VenueSettings) -> None:
        self.bot = DiscordClient(settings)
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, name="discord", daemon=True)
        self._thread.start()
        self._gateway: asyncio.Task[None] | None = None
        self._home = httpx.URL(settings.address)
        self._keep_to_the_address()

    def run(self, job: Awaitable[T], timeout: float) -> T:
        return asyncio.run_coroutine_threadsafe(asyncio.wait_for(job, timeout), self.loop).result()

    async def log_in(self, token: str) -> None:
        try:
            await self.bot.login(token)
        except BaseException:
            # Each try opens a session of its own.
            await self.bot.http.close()
            self.bot.http.connector = discord.utils.MISSING
            raise

    async def open_gateway(self) -> None:
        """Commands come by it. discord.py connects again by itself."""
        if self._home.host == HOST and (self._gateway is None or self._gateway.done()):
            self._gateway = asyncio.create_task(self.bot.connect())

    def close(self) -> None:
        try:
            if self._gateway:
                self.loop.call_soon_threadsafe(self._gateway.cancel)
            self.run(self.bot.close(), 10)
        finally:
            self.loop.call_soon_threadsafe(self.loop.stop)
            self._thread.join()
            self.loop.close()

    def _keep_to_the_address(self) -> None:
        """discord.py knows one host for the whole process, and would follow a redirect."""
        request, api = self.bot.http.request, str(self._home.join("/api/v10"))

        async def at_home(route: discord.http.Route, **options: Any) -> Any:
            route.url = api + route.url.removeprefix(route.BASE)
            return await request(route, allow_redirects=False, **options)

        self.bot.http.request = at_home  # type: ignore[method-assign]
