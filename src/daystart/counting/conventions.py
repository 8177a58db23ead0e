"""How a community writes its votes, beyond what every community does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Conventions:
    vote_words: tuple[str, ...] = ()
    unvote_words: tuple[str, ...] = ()
    plain: bool = False  # an unformatted "Vote: X" counts
    coloured: bool = False  # colour counts as bold does
