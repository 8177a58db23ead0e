"""A recruit reads a chat only from the phase in which they joined it.

They read a copy of it that begins then, so that not even a post's number tells what came before.
"""

from daystart.rules import Game, talk


def keys_read_by(game: Game, seat: int | None) -> dict[str, str]:
    """By channel, the copies that the seat reads in place of the whole chat."""
    if not game.setup.hooks.chats or game.ending:
        return {}
    chats = talk.chats_read_by(game, seat).items()
    return {name: _copy(chat, step) for name, chat in chats if (step := chat.since(seat))}


def other_copies(game: Game | None, key: str) -> list[str]:
    """Where else a post under this key must go."""
    if game is None or not game.setup.hooks.chats or key == talk.THREAD:
        return []
    for chat in talk.chats(game):
        keys = {_copy(chat, chat.since(seat)) for seat in chat.members}
        if key in keys:
            return sorted(keys - {key})
    return []


def _copy(chat: talk.Chat, step: int) -> str:
    return f"{chat.key}@{step}" if step else chat.key
