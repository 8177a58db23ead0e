"""The meaning that a writer attaches to a post, which outweighs what is read from its words.

A meaning is a verb, and for most a player or a role: "accuse Ann", "claim Cop", "no claim".
"""

import re
from collections.abc import Callable, Sequence

from daystart.errors import BadInput
from daystart.narration.words import listed
from daystart.rules import Game
from daystart.rules.claims import common_setup
from daystart.statements.kinds import (
    Call,
    Opinion,
    Query,
    ResultClaim,
    RoleClaim,
    SecondThought,
    Statement,
)

_OF_A_PLAYER: dict[str, Callable[[int], Statement]] = {
    "accuse": lambda seat: Opinion(seat, True),
    "trust": lambda seat: Opinion(seat, False),
    "wagon": lambda seat: Call("wagon", seat),
    "ask": lambda seat: Query("reads", seat),
    "why": lambda seat: Query("vote", seat),
    "ignore": lambda seat: Query("aside", about=seat),
}
_ALONE: dict[str, Statement] = {
    "yes": SecondThought("yes"),
    "no": SecondThought("no"),
    "unsure": Query("advice"),
    "no claim": Query("aside"),
}
# Left out of a name, which could otherwise put a vote into the post of whoever taps it.
_MARKUP = re.compile(r"[][*<>~`#/:\\]|__")
# The post that a tap makes.
_WORDS = {
    "accuse": "I suspect {}.",
    "trust": "I trust {}.",
    "wagon": "Let's get a wagon going on {}.",
    "ask": "{}, who do you suspect?",
    "why": "{}, what is your case?",
    "claim": "My role is {}.",
    "yes": "Yes, I meant that.",
    "no": "No, I didn't mean that.",
    "unsure": "I don't know yet. What should I do?",
    "no claim": "I'd rather not claim.",
}


def in_words(meaning: str) -> str:
    """The text of the post that says this and no more. Empty where there is none."""
    verb, _, what = meaning.partition(" ")
    return _WORDS.get(meaning) or _WORDS.get(verb, "").format(_MARKUP.sub(" ", what))


def with_meanings(
    said: tuple[Statement, ...], means: Sequence[str], game: Game
) -> tuple[Statement, ...]:
    """Each meaning takes the place of what was read on its subject. Raises BadInput."""
    for meaning in means:
        meant = _statement(meaning, game)
        said = (*(one for one in said if not _gives_way(one, meant)), meant)
    return said


def _statement(meaning: str, game: Game) -> Statement:
    verb, _, what = meaning.partition(" ")
    if meaning in _ALONE:
        return _ALONE[meaning]
    if verb == "claim" and what in common_setup(game).roles:
        return RoleClaim(what)
    if verb in _OF_A_PLAYER and what in game.names:
        return _OF_A_PLAYER[verb](game.names.index(what))
    raise BadInput(
        f"“{meaning}” is no meaning. Give {listed(_OF_A_PLAYER, 'or')} and a player's name, "
        f"claim and a role, or one of {listed(_ALONE, 'or')}."
    )


def _gives_way(read: Statement, meant: Statement) -> bool:
    if meant == _ALONE["no claim"]:
        return isinstance(read, RoleClaim | ResultClaim)
    if isinstance(read, Query) and read.topic not in ("aside", "remark"):
        return isinstance(meant, Query) and meant.topic != "aside"
    subject = _subject(meant)
    return type(read) is type(meant) if subject is None else _subject(read) == subject


def _subject(statement: Statement) -> int | None:
    if isinstance(statement, Query):
        return statement.about if statement.to is None else statement.to
    return statement.target if isinstance(statement, Opinion | Call | ResultClaim) else None
