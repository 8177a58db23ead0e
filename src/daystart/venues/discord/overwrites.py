"""Locking a channel through its permission overwrites, and putting each back as it was."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, Literal, NamedTuple

import discord

_SEND = discord.Permissions(send_messages=True).value
_ROLE: Final = 0
_MEMBER: Final = 1

Before = Mapping[str, bool | None]
"""By role or member, whether its overwrite allowed sending, denied it, or did not say."""


class Overwrite(NamedTuple):
    id: int
    type: Literal[0, 1]
    allow: int = 0
    deny: int = 0

    @property
    def sending(self) -> bool | None:
        return True if self.allow & _SEND else False if self.deny & _SEND else None

    def with_sending(self, may: bool | None) -> "Overwrite":
        allow = self.allow & ~_SEND | (_SEND if may else 0)
        return self._replace(allow=allow, deny=self.deny & ~_SEND | (_SEND if may is False else 0))


class Overwrites:
    """A channel's overwrites. The role @everyone has the server's id."""

    def __init__(self, channel: discord.TextChannel, bot: int) -> None:
        self._everyone, self._bot = channel.guild.id, bot
        self._all = {
            self._everyone: Overwrite(self._everyone, _ROLE),
            bot: Overwrite(bot, _MEMBER),
        }
        for who, rights in channel.overwrites.items():
            is_role = isinstance(who, discord.Role) or getattr(who, "type", None) is discord.Role
            allow, deny = rights.pair()
            one = Overwrite(who.id, _ROLE if is_role else _MEMBER, allow.value, deny.value)
            self._all[who.id] = one

    @property
    def locked(self) -> bool:
        return not self._open()

    def before(self) -> Before:
        """What a lock would change."""
        return {str(one.id): one.sending for one in (self._all[self._bot], *self._open())}

    def locking(self, before: Before) -> Iterator[Overwrite]:
        """The changes that lock it. The bot's comes first, or it would lock itself out."""
        for one in self._named(before):
            if one.sending is not (one.id == self._bot):
                yield one.with_sending(one.id == self._bot)

    def unlocking(self, before: Before) -> Iterator[Overwrite]:
        """The changes that undo a lock. What an admin has set since then is left alone."""
        for one in reversed(self._named(before)):
            was = before.get(str(one.id))
            if one.sending is (one.id == self._bot) and one.sending is not was:
                yield one.with_sending(was)

    def _named(self, before: Before) -> Sequence[Overwrite]:
        """With none named, those that a lock needs where the channel has no overwrites."""
        ids = sorted(map(int, before), key=lambda key: key != self._bot)
        return [self._all[key] for key in ids or (self._bot, self._everyone) if key in self._all]

    def _open(self) -> list[Overwrite]:
        """Those that let someone else speak."""
        return [
            one
            for one in self._all.values()
            if one.id != self._bot
            and (one.sending or (one.id == self._everyone and one.sending is None))
        ]
