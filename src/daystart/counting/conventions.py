"""How a community writes its votes, beyond what every community does."""

from dataclasses import dataclass

from daystart.errors import BadInput
from daystart.user_text import fold

MAX_WORDS = 20
MAX_WORD_LENGTH = 40


@dataclass(frozen=True)
class Conventions:
    vote_words: tuple[str, ...] = ()
    unvote_words: tuple[str, ...] = ()
    plain: bool = False  # an unformatted "Vote: X" counts
    coloured: bool = False  # colour counts as bold does, and so does a coloured name by itself

    def __post_init__(self) -> None:
        words = self.vote_words + self.unvote_words
        if len(words) > MAX_WORDS:
            raise BadInput(f"Give at most {MAX_WORDS} vote and unvote words.")
        for word in words:
            if not 0 < len(fold(word).strip(": ")) <= MAX_WORD_LENGTH:
                raise BadInput(f"A vote word has 1 to {MAX_WORD_LENGTH} characters.")
        if both := {*map(fold, self.vote_words)} & {*map(fold, self.unvote_words)}:
            raise BadInput(f'"{min(both)}" cannot be both a vote word and an unvote word.')

    def __or__(self, more: "Conventions") -> "Conventions":
        return Conventions(
            tuple(dict.fromkeys(self.vote_words + more.vote_words)),
            tuple(dict.fromkeys(self.unvote_words + more.unvote_words)),
            self.plain or more.plain,
            self.coloured or more.coloured,
        )
