"""A post's own words as plain sentences, in which a player's full name is one letter."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import resources
from typing import NamedTuple

from daystart.counting.passages import read_passages
from daystart.counting.roster import Roster
from daystart.user_text import fold

FILES = resources.files(__package__)

MOST_SENTENCES = 80
_LONGEST = 400  # characters of a sentence
_MOST_LOOKED_UP = 60  # words of a post that are compared with the names

# Yi syllables stand for the seats: they are letters to a pattern, and have no case.
_FIRST_SEAT = 0xA000
SEAT = "[\ua000-\ua0ff]"
WHO = r"(?<![\w'-])[\w-]+(?![\w-])"  # a word that may be a name; `Names.seat` decides

# Words that are never a short form of a name, though "can" begins Canary and "night" Nightjar.
EVERYDAY = re.compile(
    r"a|about|actually|again|ah|all|also|an|and|any\w*|are|as|at|bad|be|because|bit|both|but|by|can"
    r"|claim|come|con|cop|day|did|do|does|down|else|every\w*|fine|first|folks|for|from|game|get|god"
    r"|good|got|great|guilty|guys|has|have|hello|here|hey|hi|hmm+|honestly|how|if|in|inno|is|it|just"
    r"|last|let|like|listen|lol|look|mafia|man|maybe|mod|more|my|next|night|no|nobody|not|now|of|off"
    r"|oh|ok|okay|on|one|or|our|out|over|people|please|read|real|really|red|right|same|say|scum|see"
    r"|so|some\w*|sorry|start|still|sure|team|tell|than|thanks|that|the|then|there|these|think|this"
    r"|those|to|today|tonight|too|town|true|turn|up|us|vote|wagon|wait|was|we|well|what|when|which"
    r"|who|why|will|with|wow|yeah|yes|your|i|me|myself|you|yourself|he|she|they|him|her|them|\d+"
)
_SHORT_FORMS = tomllib.loads(FILES.joinpath("short_forms.toml").read_text("utf-8"))
_SHORT = {word: full for full, words in _SHORT_FORMS.items() for word in words.split()}
_SPELT_OUT = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"\bill(?= (?:be|do|go|take|kill|block|vote|hack|check)\b)": "i will",
        r"\bur(?= (?:scum|mafia|sus|lying|town|a|the|so|not|right|wrong|\w+ly)\b)": "you are",
        r"\bur\b": "your",
        r"\by(?= (?:you|me|did|do|are|is)\b)": "why",
        r"\bno (?=way|longer|need|chance)": "not ",
        r"\bnot going to lie\b": "",
        rf"(?<=do not know) (?={SEAT} |s?he |they )": ", ",
        r"\b(he|she|it|that|who|what|there|here|how|where|when)'?s\b": r"\1 is",
        r"\b(you|we|they|who|what)'re\b": r"\1 are",
        r"\b(i|we|you|they)'ll\b": r"\1 will",
        r"\b(do|does|did|is|are|was|were|would|should|could|have|has)n'?t\b": r"\1 not",
        rf"\b(?:me and ({SEAT})|({SEAT}) and (?:i|me)) are (?:both |the )*masons": (
            r"i am a mason with \1\2"
        ),
        r"\bwe are (?:both |the )+masons": "i am a mason",
        r"\b(scum|town) (read\w*|lean\w*)": r"\1\2",
    }.items()
]
# A word or two in quotation marks is stress. More is somebody's words.
_QUOTED = re.compile(r""""([^"\n]{1,1000})"|(?<![\w'])'(\w(?:[^'\n]|'(?=\w)){1,300})'(?!\w)""")
_VOTE = re.compile(rf"(?:##|/)?\bvote ?: ?(?:({SEAT})(?!'))?")
_UNVOTE = re.compile(r"(?:##|/)?\bunvote ?:[^\n.!?]*|^[^\w\n]*+unvote[^\w\n]*$", re.MULTILINE)
_SENTENCE = re.compile(r"[^.!?;\n]+[.!?;]*")
_ASKS = re.compile(
    r"(?:(?:so+|and|but|ok|okay|well|hey|also|then|wait|hm+|u[mh]+|oh|\w+,|@\w+|"
    + SEAT
    + r")[,:]? ){0,3}"
    r"(?:who|whom|why|how|what(?! an? )|which|where|when (?:is|does|do|will)"
    r"|(?:am|are|do|did|can|could|should|would|will|have) (?:not )?(?:i|we|you)"
    rf"|(?<!{SEAT} )(?:is|are|does|did|can|should|would|will|has|do(?! it| this))"
    rf" (?:s?he|they|there|this|that|it|the|my|our|(?:any|every|some)\w+|{SEAT}))\b"
)
_SUPPOSING = re.compile(
    r"\b(?:if(?! (?:you (?:must|really|want|need)|it (?:helps|matters)|any\w+ (?:cares|wants)"
    r"|anything,))|unless|whether|suppos\w+|assum(?:e|es|ing)|imagine|pretend\w*|hypothetically"
    r"|what if|in case of)\b(?!.*(?:\b(?:but|anyway|because)\b|, so |\bso, ))"
)
_HEARSAY = re.compile(
    r"\b(?:(?<!i )(?<!i have )(?<!i just )(?<!i already )"
    r"(?:says?|said|saying|claims|claimed|claiming|told \w+)"
    r"|thinks|believes|(?<!i )(?<!do not )(?<!i really )(?<!i still )(?<!i also )(?:think|believe)"
    r"|thinking|thought|knows|according to \w+,?|impl(?:y|ies|ying)|suggest\w*|argu\w+|convinced"
    r"|apparent\w*|like|as though)(?: that)?[,:]? (?:(?!but )\w+ )?$"
)


class Sentence(NamedTuple):
    text: str  # in lower case, with contractions spelt out
    asks: bool

    @property
    def closing_question(self) -> "Sentence | None":
        """Of "Hi all, how does this work", what follows the comma or the greeting."""
        breaks = re.finditer(
            r", |\b(?:all|guys|every\w+|hi|hey|hello|i meant?(?= wh| how)) ", self.text
        )
        rests = [self.text[found.end() :] for found in breaks][-2:]
        return next((Sentence(rest, True) for rest in rests if _ASKS.match(rest)), None)

    def is_own_word(self, at: int) -> bool:
        """Whether the writer asserts what starts here, and does not ask, suppose or report it."""
        before = self.text[:at]
        if _SUPPOSING.search(before) or _HEARSAY.search(before[-40:]):
            return False
        # "I'm the Cop, who should I check?" asks only in its last part.
        return not self.asks or (
            not _ASKS.match(self.text) and bool(re.search(r",| - | so | and ", self.text[at:]))
        )


@dataclass(frozen=True)
class Speaker:
    seat: int
    claimed: str | None = None  # the role that they have claimed already
    facing: int | None = None  # who last spoke to them, and so whom a bare "you" means
    private: bool = False
    about: int | None = None  # whom they last spoke of, and so whom a bare "he" means
    is_asked: bool = False  # a bot waits for their answer
    holders: tuple[tuple[str, int], ...] = ()  # the roles of the flips, and then of others' claims


class NamesInProse:
    """Who is meant by a word of one post."""

    def __init__(self, roster: Roster, speaker: Speaker) -> None:
        self.roster, self.speaker, self.me = roster, speaker, speaker.seat
        self.you = speaker.facing
        self.latest = speaker.about  # whom "he" or "they" means
        self._looked_up: set[str] = set()

    def named(self, word: str, most: int = _MOST_LOOKED_UP) -> int | None:
        """Whom a word names. Once `most` words have been tried, only a full name does."""
        if re.fullmatch(SEAT, word):
            return ord(word) - _FIRST_SEAT
        if len(word) < 2 or EVERYDAY.fullmatch(word):
            return None
        if word not in self._looked_up and len(self._looked_up) >= most:
            return None
        self._looked_up.add(word)
        seat = self.roster.plainly(word if len(word) > 2 else word.upper()).seat
        return None if seat is None or seat < 0 else seat

    def seat(self, word: str | None) -> int | None:
        """As `named`, and for a pronoun too."""
        if word in ("i", "me", "myself"):
            return self.me
        seat = self.named(word) if word else None
        if seat is not None and seat != self.me:
            self.latest = seat
        return self.meant(word, seat)

    def meant(self, word: str | None, named: int | None) -> int | None:
        """Whom a pronoun stands for. Any other word means the player that it has `named`."""
        if word in ("you", "yourself"):
            return self.you
        return self.latest if word in ("he", "she", "they", "him", "her", "them") else named

    def is_alive(self, seat: int) -> bool:
        return not self.roster.players[seat].dead

    def seats(self, words: str) -> list[int]:
        """Of a list such as "Ann, Bob and Cy"."""
        found = map(self.seat, re.split(r", (?:and |or )?| and | or | & |/", words))
        return [seat for seat in found if seat is not None]

    def spelt(self, text: str) -> str:
        return re.sub(SEAT, lambda m: self.roster.players[ord(m[0]) - _FIRST_SEAT].name, text)


def own_sentences(html: str, roster: Roster) -> Iterator[Sentence]:
    """Without quotes, spoilers, code and struck text. A vote is put as the read that it is."""
    own = read_passages(html).get("own")
    text = "\n".join(map(fold, own.text.split("\n"))) if own else ""
    text = _with_seats(re.sub(SEAT, "", text), roster)
    text = _QUOTED.sub(_unquoted, text)
    text = re.sub(r"\.{2,}", ", ", _UNVOTE.sub("\n", _VOTE.sub(_as_a_read, text)))
    for _, found in zip(range(MOST_SENTENCES), _SENTENCE.finditer(text), strict=False):
        words = re.sub(r"[\w']+", lambda m: _SHORT.get(m[0], m[0]), found[0][:_LONGEST])
        for pattern, spelt in _SPELT_OUT:
            words = pattern.sub(spelt, words)
        words = " ".join(words.rstrip(".!?;").replace("*", "").split()).replace(" ,", ",")
        if words := words.strip(" ,"):
            yield Sentence(words, "?" in found[0] or bool(_ASKS.match(words)))


def _as_a_read(vote: re.Match[str]) -> str:
    return f"\ni suspect {vote[1]}\n" if vote[1] else "\ni suspect "


def _unquoted(quoted: re.Match[str]) -> str:
    words = quoted[1] or quoted[2]
    return words if words.count(" ") < 2 else " - "


def _with_seats(text: str, roster: Roster) -> str:
    seats = {
        fold(name): seat
        for seat, player in enumerate(roster.players)
        for name in (*player.aliases, player.name)
        if fold(name) in text
    }
    if not seats:
        return text
    # A player called "Town" or "Me" is meant only with an @.
    names = "|".join(
        ("(?<=@)" if EVERYDAY.fullmatch(name) else "") + re.escape(name)
        for name in sorted(seats, key=len, reverse=True)
    )
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda m: chr(_FIRST_SEAT + seats[m[0]]), text)
