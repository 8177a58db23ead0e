"""Why something that looks like a vote is not counted, and how much doubt that leaves."""

from enum import IntEnum
from typing import NamedTuple

from daystart.counting.passages import Place


class Doubt(IntEnum):
    NONE = 0  # it is only listed
    SOME = 1  # a question, if it could change how the day ends
    MUCH = 2  # probably meant, so the voter's old vote cannot help a hammer either


class Flaw(NamedTuple):
    reason: str
    doubt: Doubt


OF_PLACE: dict[Place, Flaw] = {
    "quote": Flaw("It is in a quote.", Doubt.NONE),
    "quote's end": Flaw("It is in a quote, which runs on until a blank line.", Doubt.SOME),
    "spoiler": Flaw("It is in a spoiler.", Doubt.SOME),
    "unknown tag": Flaw("It is inside a tag that may hide it.", Doubt.MUCH),
    "code": Flaw("It is shown as code.", Doubt.NONE),
    "struck": Flaw("It is struck out.", Doubt.NONE),
    "signature": Flaw("It is in a signature.", Doubt.NONE),
    "hidden": Flaw("It is folded away.", Doubt.SOME),
}
UNFORMATTED = Flaw("It is not in bold.", Doubt.MUCH)
UNFORMATTED_TALK = Flaw("It is not in bold.", Doubt.SOME)
COLOURED = Flaw("It is in colour, but not in bold.", Doubt.MUCH)
BROKEN_TAG = Flaw("Its tags are broken.", Doubt.MUCH)
TYPED_IN_A_SENTENCE = Flaw("Its tags show as text, in the middle of a sentence.", Doubt.SOME)
MISSPELT = Flaw("The vote word is misspelt.", Doubt.MUCH)
UNKNOWN_WORD = Flaw("It has no vote word that is known here.", Doubt.MUCH)
NAME_ALONE = Flaw("It is a name without a vote word.", Doubt.SOME)
NAME_AS_A_VOTE = Flaw("Only the name stands out, with no vote word.", Doubt.MUCH)
ADDRESSED = Flaw("It may be telling someone else how to vote.", Doubt.SOME)
DENIED = Flaw("The words around it deny it.", Doubt.NONE)
NOT_CAST = Flaw("It speaks of a vote, and does not cast one.", Doubt.NONE)
SUPPOSED = Flaw("The words before it may make it an example or a wish.", Doubt.MUCH)
WORDS_BEFORE = Flaw("The words before it may change its meaning.", Doubt.MUCH)
WORDS_AFTER = Flaw("The words after the name may change its meaning.", Doubt.MUCH)
IN_A_SENTENCE = Flaw("It is part of a sentence.", Doubt.SOME)
PROSE = Flaw("It reads as a sentence, not as a vote for one player.", Doubt.NONE)
NO_NAME = Flaw("It names no player.", Doubt.SOME)
NAME_MISSING = Flaw("No name follows the vote word.", Doubt.MUCH)
NAME_FIRST = Flaw("The name stands before the vote word.", Doubt.MUCH)
MAY_BE_AN_ACTION = Flaw("It may be a vote, or an action of another kind.", Doubt.MUCH)
LOOSE_NAME = Flaw("It has no colon, and does not plainly name a player.", Doubt.MUCH)
ABSTAINS = Flaw("It may be an unvote, or a vote for nobody.", Doubt.MUCH)
OLD_TARGET = Flaw("It names a player other than the one voted for.", Doubt.MUCH)
NOT_UNDERSTOOD = Flaw("It stands out as a vote does, and its words are not understood.", Doubt.SOME)
ABOUT_ONES_VOTE = Flaw("It may take a vote back, in words that are not known here.", Doubt.MUCH)
ABOUT_VOTES = Flaw("It speaks of the votes, as a vote count does.", Doubt.NONE)
FROM_THE_SHEET = Flaw("It looked like a vote when its page was read.", Doubt.MUCH)
VOTED_SINCE = Flaw("It was seen late, and its author has voted since.", Doubt.NONE)
OVERTAKEN = Flaw("It would hammer, but the same post goes on to change it.", Doubt.SOME)
OUTSIDER = Flaw("Its author is not listed as a player.", Doubt.SOME)
