"""What a bot is told about its table, a claim that it makes, and its dice."""

import hashlib
import random
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from daystart.rules.findings import Finding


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


def best_of(seats: Iterable[int], worth: dict[int, float], hunch: float, rng: random.Random) -> int:
    """The seat that is worth most, once dice have added up to `hunch` to each."""
    most, throw = -inf, rng.random
    for seat in seats:
        if (appeal := worth[seat] + throw() * hunch) > most:
            best, most = seat, appeal
    return best


def steady_random(*about: object) -> float:
    """A number in [0, 1) that is the same at every asking.

    A choice to do nothing leaves no trace in the view, so dice would be thrown until they said yes.
    """
    return hashlib.blake2b(repr(about).encode(), digest_size=1).digest()[0] / 256
