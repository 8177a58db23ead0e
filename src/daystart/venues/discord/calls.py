"""Calls to Discord from any thread, with its errors as a venue's failures."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from daystart.venues.discord.bot import RunningBot
from daystart.venues.failures import (
    Down,
    LoginRefused,
    PermissionMissing,
    TextRefused,
    ThreadGone,
    Unreachable,
    VenueFailure,
    Wait,
)
from daystart.venues.settings import Credential

TIMEOUT = 45
_UNKNOWN_CHANNEL = 10_003
_CLOSED_TO_US = (50_007, 50_278)
_TOO_MANY_NEW_CHATS = 40_003
_BAD_TEXT = (50_035, 200_000, 200_001, 240_000)  # too long, or blocked by AutoMod

T = TypeVar("T")


class Calls:
    def __init__(
        self, link: RunningBot, credential: Credential, clock: Callable[[], float]
    ) -> None:
        self.link, self.bot = link, link.bot
        self._credential, self._clock = credential, clock
        self._logging_in = asyncio.Lock()
        self._barred: tuple[float, VenueFailure] | None = None

    @property
    def me(self) -> int:
        """The bot's own id, once it has logged in."""
        return self.bot.user.id if self.bot.user else 0

    def run(self, job: Callable[[], Awaitable[T]], deed: str) -> T:
        """Run it on the bot's event loop. `deed` completes "The bot cannot"."""

        async def logged_in() -> T:
            if self.bot.is_closed():
                # discord.py closes itself when the gateway turns the token down.
                raise discord.LoginFailure
            async with self._logging_in:
                if self.bot.application is None:
                    await self.link.log_in(self._credential.reveal())
            return await job()

        # Refused requests count towards a ban of the whole address.
        if self._barred and (left := self._barred[0] - self._clock()) > 0:
            raise type(self._barred[1])(str(self._barred[1]), left)
        try:
            return self.link.run(logged_in(), TIMEOUT)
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
            said = self._credential.hidden_in(error.text)
            if error.code == _UNKNOWN_CHANNEL:
                return ThreadGone()
            if error.code == _TOO_MANY_NEW_CHATS:
                return Wait("Discord asked for a pause.", 30)
            if error.code in _CLOSED_TO_US:
                return Unreachable(
                    f"The bot cannot {deed}. They can allow direct messages in the server's "
                    "Privacy Settings."
                )
            if error.code in _BAD_TEXT:
                return TextRefused(f"Discord refused to let the bot {deed}. {said}")
            return PermissionMissing(f"The bot cannot {deed}: {said}.")
        return Down(f"Discord did not answer ({status or type(error).__name__}).")
