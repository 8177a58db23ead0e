"""The channels that concern a host: each player's line, and every chat for an informed one."""

from collections.abc import Iterable, Mapping

from daystart.rules import Game, talk
from daystart.store.rows import Member

HOST = "host"  # what a player calls their own line
_LINE = "line-"


def line_of(member: Member) -> str:
    """The line's key, and the host's name for it. It is a person's, so no replacement reads it."""
    return f"{_LINE}{member.number}"


def is_line(channel: str) -> bool:
    return channel == HOST or channel.startswith(_LINE)


def callers(members: Iterable[Member], last_posts: Mapping[str, int]) -> dict[str, Member]:
    """By their lines: the people who play, and those who wrote before they were replaced."""
    return {
        line_of(member): member
        for member in members
        if (member.is_person and member.standing == "player") or line_of(member) in last_posts
    }


def team_names(game: Game, channels: Mapping[str, str]) -> dict[str, str]:
    """The side of each team's channel among those that a viewer reads."""
    sides = {
        chat.key: game.seats[chat.members[0]].role.side
        for chat in talk.chats(game)
        if chat.name == talk.MAFIA and chat.members
    }
    return {name: sides[key] for name, key in channels.items() if key in sides}


def every_chat(game: Game) -> dict[str, str]:
    """Names and keys as they are for a spectator once the game is over."""
    found: dict[str, str] = {}
    chats = sorted(talk.chats(game), key=lambda chat: chat.name != talk.MAFIA)
    for place, chat in enumerate(chats):
        alike = sum(other.name == chat.name for other in chats[:place])
        found[f"{chat.name}-{alike + 1}" if alike else chat.name] = chat.key
    return found | ({talk.GRAVEYARD: talk.GRAVEYARD} if game.options.graveyard else {})
