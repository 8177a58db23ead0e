"""Cuts a message into tokens, and says what each is: a name, a verb, a negation and so on."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from rapidfuzz.distance import OSA

from daystart.counting.roster import Roster
from daystart.user_text import plain_punctuation
from daystart.written_orders.menu import Menu
from daystart.written_orders.word_kinds import KINDS, Kind
from daystart.written_orders.wording import CHOICE_SYNONYMS, SYNONYMS, own_conditions, synonyms_of

Phrase = tuple[str, ...]

_NOT_THEIRS = re.compile(
    r"~~[^~\n]*~~|\[(quote|s)\b[^\]]{0,200}\].*?(?:\[/\1\]|\Z)", re.IGNORECASE | re.DOTALL
)
_QUOTED_LINE = re.compile(r"^[ \t]*>.*$", re.MULTILINE)
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|color|size)\b[^\]]{0,40}\]|(?<!\S)(?:[:;]-?[dp]\b|:\w+:|<3)", re.I
)
_SINGLE_QUOTES = re.compile(r"(?<!\w)'([^'\n]{1,80})'(?!\w)")
_PIECE = re.compile(r"\w+(?:'(?!s\b)\w+)*|'s\b|-+>|=>|\n|[^\w\s]", re.IGNORECASE)
_SIGNS = {
    **dict.fromkeys(".!;\n", Kind.STOP),
    **dict.fromkeys(",()-|", Kind.COMMA),
    **dict.fromkeys("&+", Kind.AND),
    **dict.fromkeys("❌🚫✗≠", Kind.NOT),
    "?": Kind.QUESTION_MARK,
}
_ARROWS = ("->", "-->", "=>", "→")
_NIGHT = re.compile(r"n(?:ight)?(\d{1,3})")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LONGEST_PHRASE = 8
_LEADS_TO_A_NAME = (Kind.VERB, Kind.OTHERS_VERB, Kind.AIM)


@dataclass(frozen=True, slots=True)
class Term:
    kind: Kind
    word: str = ""  # in small letters, without apostrophes
    written: str = ""
    target: int | str | None = None  # a seat, a choice or a mark. None for a name that fits several
    verbs: tuple[str, ...] = ()  # the player's actions that it can mean
    doubtful: bool = False  # it is in quotation marks, or may be another word
    loose: bool = False  # a name that is shortened or misspelt
    past: bool = False  # a verb such as "checked"


def tokens(text: str, menu: Menu) -> list[Term]:
    """The player's own words, without the lines that they quote."""
    text = _NOT_THEIRS.sub(" ", _QUOTED_LINE.sub("", text))
    text = _SINGLE_QUOTES.sub(r'"\1"', _MARKUP.sub(" ", _normal(text)))
    roster = Roster(menu.players)
    found = list(_tagged(_pieces(re.sub(r":[ \t]*\n", ": ", text)), menu, roster))
    return _with_loose_names(found, roster)


def _normal(text: str) -> str:
    return plain_punctuation(unicodedata.normalize("NFKC", text))


def _pieces(text: str) -> list[str]:
    return _PIECE.findall(re.sub(r"(?<=\w)-(?=\w)", " ", text))


def _key(piece: str) -> str:
    return piece.casefold().replace("'", "").strip("_") or piece


def _phrase(text: str) -> Phrase:
    return tuple(map(_key, _pieces(_normal(text))))


def _listed(words: str) -> list[Phrase]:
    return [tuple(word.split("_")) for word in words.split()]


def _tagged(pieces: list[str], menu: Menu, roster: Roster) -> Iterator[Term]:
    keys, known, names = list(map(_key, pieces)), _vocabulary(menu), _names(menu, roster)
    longest_name = max(map(len, names), default=0)
    place, quoted, last = 0, False, Term(Kind.STOP)
    while place < len(keys):
        spans = [
            tuple(keys[place:end])
            for end in range(min(place + max(_LONGEST_PHRASE, longest_name), len(keys)), place, -1)
        ]
        name = next((span for span in spans if span in names), ())
        phrase = next((span for span in spans if span in known), ())
        # A player may be called Will or Doc. That is a name only where a name is due.
        is_due = last.kind in _LEADS_TO_A_NAME or last.word in ("on", "and")
        # As a whole sentence, a word that says nothing by itself may be the name too.
        is_idle = name == phrase != () and known[name].kind in (Kind.PLAIN, Kind.SOFT)
        after = keys[place + len(name) : place + len(name) + 1] or ["."]
        is_alone = is_idle and last.kind is Kind.STOP is _SIGNS.get(after[0])
        token: Term | None
        if name and (len(name) > len(phrase) or (name == phrase and (is_due or is_alone))):
            clash = name == phrase and not (is_due and (is_idle or known[name].kind is Kind.VERB))
            size, token = len(name), Term(Kind.NAME, target=names[name], doubtful=clash)
        elif night := _night(keys[place : place + 2]):
            size, number = night
            token = Term(Kind.PLAIN if menu.night in (0, number) else Kind.OTHER_TIME)
        elif phrase:
            size, token = len(phrase), known[phrase]
        else:
            size, token = 1, _other(keys[place], known)
        quoted ^= keys[place] == '"'
        if token:
            word = token.word or " ".join(keys[place : place + size])
            last = replace(token, word=word, written=" ".join(pieces[place : place + size]))
            is_a_target = token.kind in (Kind.NAME, Kind.CHOICE)
            yield replace(last, doubtful=True) if quoted and not is_a_target else last
        place += size


def _night(keys: list[str]) -> tuple[int, int] | None:
    """For "N2", "night 2" or "night two": how many pieces it has, and the number."""
    if found := _NIGHT.fullmatch(keys[0]):
        return 1, int(found[1])
    if keys[0] == "night" and keys[-1] in _NUMBERS:
        return 2, _NUMBERS.index(keys[-1])
    found = _NIGHT.fullmatch("".join(keys)) if keys[0] == "night" else None
    return (2, int(found[1])) if found else None


def _other(key: str, known: dict[Phrase, Term]) -> Term | None:
    """A sign, a misspelt verb or choice, or an unknown word. None for a sign that means nothing."""
    if key in _ARROWS:
        return Term(Kind.PLAIN, "to")
    if not key[0].isalnum():
        return Term(_SIGNS[key]) if key in _SIGNS else None
    near = (
        token
        for (word, *more), token in known.items()
        if token.kind in (Kind.VERB, Kind.CHOICE) and not (more or token.past)
        if len(word) > 4 or sorted(word) == sorted(key)
        if word[0] == key[0] and OSA.distance(word, key) <= 1 + (len(word) > 9)
    )
    return next(near, Term(Kind.UNKNOWN))


def _names(menu: Menu, roster: Roster) -> dict[Phrase, int | None]:
    names: dict[Phrase, int | None] = {}
    for player in menu.players:
        for name in (*player.aliases, player.name):
            seat, phrase = roster.seat_of(name), _phrase(name)
            names[phrase] = seat if names.get(phrase, seat) == seat else None
    return names


@lru_cache(64)
def _vocabulary(menu: Menu) -> dict[Phrase, Term]:
    known: dict[Phrase, Term] = {}
    for _, words in SYNONYMS:
        known |= _forms(_listed(words), Term(Kind.OTHERS_VERB))
    known |= {phrase: Term(kind) for phrase, kind in KINDS.items()}
    for words, verbs in synonyms_of(menu.actions):
        forms = _forms(_listed(words), Term(Kind.VERB, verbs=verbs))
        known |= {p: t for p, t in forms.items() if KINDS.get(p) is not Kind.INSTEAD_OF}
    for title in menu.titles:
        if known.get(phrase := _phrase(title), Term(Kind.THEY)).kind is not Kind.VERB:
            known[phrase] = Term(Kind.I)
    for action in menu.actions:
        known |= _forms([_phrase(action.verb)], Term(Kind.VERB, verbs=(action.verb,)))
        known |= {_phrase(mark): Term(Kind.MARK, target=mark) for mark in action.marks}
        known |= dict.fromkeys(_listed(own_conditions(action)), Term(Kind.PLAIN))
    for choice in menu.choices:
        phrases = [*_listed(CHOICE_SYNONYMS.get(choice, "")), _phrase(choice)]
        known |= dict.fromkeys(phrases, Term(Kind.CHOICE, target=choice))
    return known


def _forms(verbs: list[Phrase], token: Term) -> dict[Phrase, Term]:
    """Each verb with -s, -ing and -ed."""
    forms = {}
    for verb, *rest in verbs:
        stems = (verb.removesuffix("e"), verb + verb[-1])
        for past in (*(f"{stem}ed" for stem in stems), f"{verb[:-1]}ied"):
            forms[past, *rest] = replace(token, past=True)
        for form in (verb, f"{verb}s", f"{verb}es", *(f"{stem}ing" for stem in stems)):
            forms[form, *rest] = replace(token, past=verb in ("dead", "safe"))
    return forms


def _with_loose_names(found: list[Term], roster: Roster) -> list[Term]:
    """Reads each short run of unknown words as a name, the way that a vote's name is read."""
    read: list[Term] = []
    for kind, group in groupby(found, lambda token: token.kind):
        run = list(group)
        if kind is not Kind.UNKNOWN or len(run) > 3:
            read += run
            continue
        written = " ".join(token.written for token in run)
        if read and read[-1].kind is Kind.NAME:
            # "Ann M" is not Ann if there is an Ann Marie.
            longer = roster.plainly(f"{read[-1].written} {run[0].written}").candidates
            if set(longer) - {read[-1].target}:
                read[-1] = replace(read[-1], doubtful=True)
        is_due = bool(read) and (read[-1].kind in _LEADS_TO_A_NAME or read[-1].word == "on")
        match = roster.plainly(written)
        if is_due and len(run) == 1 and not match.candidates:
            match = roster.resolve(written)
        if any(seat >= 0 for seat in match.candidates):
            seat = match.seat if match.seat is None or match.seat >= 0 else None
            run = [Term(Kind.NAME, written.lower(), written, seat, loose=True)]
        read += run
    return read
