"""What a bot is told about its table, and what it answers."""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple

from daystart.rules.findings import Finding
from daystart.rules.play import Aim
from daystart.statements.kinds import Statement


class Claim(NamedTuple):
    role: str | None
    target: int | None = None
    result: Finding | None = None


@dataclass(frozen=True)
class Company:
    humans: frozenset[int] = frozenset()  # seats held by people
    may_hammer: bool = True  # False: cast no vote that would end the day
    last_call: bool = True  # the bot's last turn of the phase: it ends with a vote standing
    first_call: bool = False  # its first turn of the phase, the only one with small talk


@dataclass
class Turn:
    claims: list[Claim] = field(default_factory=list)  # made before the moves
    # Each as `Game.move` takes it, and never "ready".
    moves: list[tuple[str, Aim]] = field(default_factory=list)
    marks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # of a move, by its verb
    say: str = ""  # plain text for the thread
    whisper: str = ""  # plain text for the bot's private channel
    # What is to be remembered of those words, as in a `Remark`.
    statements: list[Statement] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    to: int | None = None

    def __bool__(self) -> bool:
        return bool(self.claims or self.moves or self.say or self.whisper)


def steady_random(*about: object) -> float:
    """A number in [0, 1) that is the same at every asking.

    A choice to do nothing leaves no trace in the view, so dice would be thrown until they said yes.
    """
    return hashlib.blake2b(repr(about).encode(), digest_size=1).digest()[0] / 256
