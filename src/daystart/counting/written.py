"""A vote as it is written, before anyone is looked up."""

from dataclasses import dataclass
from typing import Literal

from daystart.counting.flaws import Flaw

Mark = Literal["opens", "within"]
"""How a vote stands out, so that it is never passed over in silence.

`opens` is a tag, or formatted words that begin with the vote word. `within` is any other formatted
sentence with the word, which leaves a doubt only if it names a player or unvotes.
"""


@dataclass(slots=True)
class WrittenVote:
    """How it is said decides how well the name must fit.

    `firm` is "vote" with a colon, a tag or a command sign: any likeness to a name will do.
    `bare` is "Vote X", and `verb` is "Lynch X": these may be prose, and must plainly name someone.
    `apart` is "Vote:" with its name unformatted, where the sentence may run on.
    """

    text: str
    name: str
    form: Literal["firm", "bare", "verb", "apart"]
    unvote: bool = False
    own_word: bool = False  # the table's own, which may be of any language
    formatted: bool = True
    flaw: Flaw | None = None  # why it cannot count, whomever it names
    other_extents: tuple[str, ...] = ()  # the name may run on past its formatting
    addressee: str = ""  # of "@someone vote X"
    spoken_to: str = ""  # of "Ann, vote Bob" and "Ann: Vote: Bob", if that is a player
    after: str = ""  # the rest of its line
    mark: Mark | None = None
    formality: bool = False  # as in "forgot to unvote first"


@dataclass(slots=True)
class StressedLine:
    """A short line that stands out as a vote would, without a vote word."""

    text: str
    command: bool = False
    meant: bool = False  # it is no heading: it ends the post, or follows "my vote is on"
    counts: bool = False  # it is in colour, at a table where a coloured name is a vote
