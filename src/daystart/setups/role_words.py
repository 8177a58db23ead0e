"""A role's name as a row of known words: sides, modifiers and parts."""

import re
from functools import cache
from typing import Literal, NamedTuple

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules.setup import Sanity
from daystart.setups.catalogue import standard

MAX_ROLE_NAME = 200
BY_HAND = "(by hand)"
SANITIES: dict[str, Sanity] = {"Insane": "insane", "Naive": "naive", "Paranoid": "paranoid"}
OF_ACTIONS = ("Compulsive", "Weak", "Loyal", "Disloyal", "Loud", "Self-Targeting", "Indecisive")
MODIFIERS = ("Odd-Night", "Even-Night", "Novice", "Non-Consecutive", "Day", *OF_ACTIONS, *SANITIES)
JOINERS = ("Backup", "Universal Backup", "Enabler", "JOAT", "Goon", "Vanilla")

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELT = re.compile(rf"\b({'|'.join(NUMBERS)})(?=shots?\b|\b)")
_WORD = re.compile(r"[0-9]+|[^\W\d_]+|[^\w\s.'-]")
_ANDS = (",", "/", "&", "+", ";", "and")
# Words that add nothing to a name: "Mafia Member", "Regular Townie", "Full Cop".
_FILLERS = (
    "aligned",
    "member",
    "members",
    "regular",
    "plain",
    "ordinary",
    "normal",
    "full",
    "only",
)
_LONGEST_PHRASE = 4
_OTHER_FORMS = {
    "Odd": "Odd-Night",
    "Even": "Even-Night",
    "Odd-Day": "Odd-Night Day",
    "Even-Day": "Even-Night Day",
    "Non-Consecutive Night": "Non-Consecutive",
    "Self-Target": "Self-Targeting",
    "Self-Targetting": "Self-Targeting",
    "Naïve": "Naive",
    "Roleblock": "Roleblocker",
}


class Word(NamedTuple):
    kind: Literal["side", "part", "modifier", "joiner", "shots", "night", "mark"]
    name: str


def words_of(text: str) -> list[Word]:
    """Raises BadInput at a word that is not known. Nothing is guessed."""
    if len(text) > MAX_ROLE_NAME:
        raise BadInput(f"A role's name may be {MAX_ROLE_NAME} characters long at most.")
    pieces, found = _pieces(text), list[Word]()
    while pieces:
        words, length = _next_words(pieces, in_a_list=Word("joiner", "JOAT") in found)
        if not length:
            raise BadInput(_unknown(text, *pieces))
        found += words
        del pieces[:length]
    return found


def words_in(text: str) -> list[Word]:
    """The words of a role's name, or none if one is not known."""
    try:
        return words_of(text)
    except BadInput:
        return []


def number_in(word: str) -> int | None:
    """Of a word such as "Two"."""
    return NUMBERS.index(word.lower()) + 1 if word.lower() in NUMBERS else None


def slip_for(piece: str) -> str | None:
    """The known word that this one is a mistyping of. One that merely looks alike is not it."""
    names = [*standard().parts, *standard().sides, *MODIFIERS, *JOINERS, "Townie", "Villager"]
    guess = user_text.nearest(piece, names) if len(piece) > 3 else None
    is_slip = guess and abs(len(guess) - len(piece)) <= 1 and guess[0].lower() == piece[0].lower()
    return guess if is_slip else None


def _pieces(text: str) -> list[str]:
    folded = user_text.fold(text).replace("neighbour", "neighbor").replace("_", " ")
    return _WORD.findall(_SPELT.sub(lambda number: f"{NUMBERS.index(number[1]) + 1} ", folded))


def _next_words(pieces: list[str], *, in_a_list: bool) -> tuple[tuple[Word, ...], int]:
    first, second, third = [*pieces, "", ""][:3]
    if first.isdecimal() and second in ("shot", "shots", "x"):
        return (Word("shots", first),), 3 if (second, third) == ("x", "shot") else 2
    if (
        first in ("night", "nights", "n", "day")
        and second.isdecimal()
        and third not in ("shot", "shots")
    ):
        return _nights(pieces)
    if first in ("(", "[", ")", "]"):
        return (Word("mark", "(" if first in "([" else ")"),), 1
    if first in (*_ANDS, *_FILLERS):
        return (), 1
    if first == "sane" and "cop" in pieces:
        return (), 1  # as a Cop is, unless its name says otherwise
    known = _vocabulary()
    for length in range(min(len(pieces), _LONGEST_PHRASE), 0, -1):
        key = "".join(pieces[:length])
        # "Mafia As" is no plural.
        if words := known.get(key) or (
            len(pieces[length - 1]) > 2 and known.get(key.removesuffix("s"))
        ):
            return words, length
    if in_a_list:
        for name, part in standard().parts.items():
            if first in part.by_verb:
                return (Word("part", name),), 1
    return (), 0


def _nights(pieces: list[str]) -> tuple[tuple[Word, ...], int]:
    """`Night 2`, or `Nights 1, 3 and 5`."""
    words = [Word("modifier", "Day")] * (pieces[0] == "day") + [Word("night", pieces[1])]
    length = 2
    while True:
        joint, number, unit = [*pieces[length:], "", "", ""][:3]
        if joint not in _ANDS or not number.isdecimal() or unit in ("shot", "shots", "x"):
            return tuple(words), length
        words.append(Word("night", number))
        length += 2


@cache
def _vocabulary() -> dict[str, tuple[Word, ...]]:
    catalogue = standard()
    plain = [Word("side", name) for name in catalogue.sides]
    plain += [Word("part", name) for name in catalogue.parts]
    plain += [Word("modifier", name) for name in MODIFIERS]
    plain += [Word("joiner", name) for name in JOINERS]
    by_name = {word.name: word for word in plain}
    known: dict[str, tuple[Word, ...]] = {word.name: (word,) for word in plain}
    for name, others in catalogue.also.items():
        known |= dict.fromkeys(others, (by_name[name],))
    for short, full in (catalogue.short | _OTHER_FORMS).items():
        known[short] = tuple(by_name[one] for one in ([full] if full in by_name else full.split()))
    return {"".join(_pieces(name)): words for name, words in known.items()}


def _unknown(text: str, piece: str, *after: str) -> str:
    # Among other unknown words, as in a title, no single one is at fault.
    is_alone = not after or _next_words(list(after), in_a_list=False)[1] > 0
    text, guess = user_text.tidy(text)[:80], slip_for(piece) if is_alone else None
    which = f', since "{piece}" is not known' if is_alone and len(_pieces(text)) > 1 else ""
    hint = f' Did you mean "{guess}"?' if guess else ""
    if "informed" in _pieces(text):
        hint += " An Informed role's fact goes after a colon."
    return (
        f'There is no role "{text}"{which}.{hint} For a role of your own, write "{text} {BY_HAND}".'
    )
