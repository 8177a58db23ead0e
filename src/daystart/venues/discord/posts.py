"""Discord's messages as a venue's posts."""

from collections.abc import Sequence

import discord

from daystart import effort
from daystart.errors import BadInput
from daystart.forums.discord import render_message

_SAID = (discord.MessageType.default, discord.MessageType.reply)

_Typed = tuple[str, dict[int, str]]  # a message's text, and the names of those whom it mentions


def ids_in(thread: str) -> tuple[int, int]:
    """Its server's id and its own."""
    *_, server, channel = thread.split("/")
    return int(server), int(channel)


def is_said(message: discord.Message) -> bool:
    # A webhook posts under any name that it likes.
    return message.type in _SAID and message.webhook_id is None


def as_html(messages: Sequence[discord.Message]) -> list[str | None]:
    """Each message's HTML, or None where it costs too much to read. Not for the event loop."""
    typed = [(one.content, {user.id: user.name for user in one.mentions}) for one in messages]
    return _within_the_cap(typed) if typed else []


def _within_the_cap(typed: list[_Typed]) -> list[str | None]:
    try:
        return effort.PAGE.run(_render, typed)
    except BadInput:
        if len(typed) == 1:
            return [None]
        half = len(typed) // 2
        return _within_the_cap(typed[:half]) + _within_the_cap(typed[half:])


def _render(typed: list[_Typed]) -> list[str | None]:
    return [render_message(text, names) for text, names in typed]
