"""The labelled sentences of this folder, as the network hears them."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from daystart.counting.roster import ListedPlayer, Roster
from daystart.statements.classifier import NAME, WORD
from daystart.statements.sentences import SEAT, own_sentences

MARK = re.compile(r"\{(to)? ?(x|sus|vote|spare|trust)?(?::(\w+))?\}")
STANCES = {"sus": "suspect", "vote": "wagon", "spare": "unvote", "trust": "trust"}
PRONOUNS = {"you", "he", "she", "they", "him", "her", "them"}
NAMES = [f"Player{n}" for n in range(16)]
ROSTER = Roster(map(ListedPlayer, NAMES))
MOST_COPIES = 6  # of a pattern, by the choices in it
LONGEST = 30  # words of a varied sentence


class Example(NamedTuple):
    words: tuple[str, ...]
    asks: bool
    topic: str = "none"
    parts: tuple[tuple[str, bool], ...] = ()  # of each mention: the stance, and if it is spoken to

    @property
    def mentions(self) -> list[int]:
        return [at for at, word in enumerate(self.words) if word == NAME or word in PRONOUNS]


def labelled(file: str) -> Iterator[tuple[str, str]]:
    """Each sentence or pattern of a file, with its topic."""
    topic = ""
    for line in Path(__file__).with_name(file).read_text("utf-8").splitlines():
        if line.startswith("["):
            topic = line.strip("[]")
        elif line and not line.startswith("#"):
            yield from ((text.strip(), topic) for text in line.split(";"))


def examples(pattern: str, topic: str, dice: random.Random) -> Iterator[Example]:
    for _ in range(min(1 + pattern.count("|"), MOST_COPIES)):
        text = re.sub(r"\(([^()]*)\)", lambda m: dice.choice(m[1].split("|")), pattern)
        marks = MARK.findall(text)
        names = iter(NAMES)
        text = MARK.sub(lambda mark: mark[3] or next(names), text)  # noqa: B023
        named = iter([(STANCES.get(s, "none"), bool(to)) for to, s, word in marks if not word])
        judged = {word: (STANCES.get(s, "none"), False) for _, s, word in marks if word}
        for sentence in own_sentences(text, ROSTER):
            words = tuple(re.sub(SEAT, NAME, word) for word in WORD.findall(sentence.text))
            one = Example(words, sentence.asks, topic)
            parts = (
                next(named) if words[at] == NAME else judged.get(words[at], ("none", False))
                for at in one.mentions
            )
            yield one._replace(parts=tuple(parts))


def varied(
    seen: list[Example], stranger: Callable[[str], str], dice: random.Random
) -> Iterator[Example]:
    """Unlabelled sentences without end: those seen, spliced, run together and with words changed.

    `stranger` gives another word for a word.
    """
    between, tails = defaultdict(list), defaultdict(list)
    for one in seen:
        padded = ("", *one.words, "")
        for at, word in enumerate(one.words):
            between[padded[at], padded[at + 2]].append(word)
            tails[word].append(one.words[at + 1 :])
    while True:
        one, other, lot = dice.choice(seen), dice.choice(seen), dice.random()
        words, asks = list(one.words), one.asks
        if lot < 0.35:
            at = dice.randrange(len(words))
            words[at + 1 :] = dice.choice(tails[words[at]])
        elif lot < 0.5:
            words += [*dice.choice(["", ",", ",", "and", "so"]).split(), *other.words]
            asks |= other.asks
        for _ in range((lot > 0.5 or dice.random() < 0.4) * (1 + len(words) // 6)):
            at, padded = dice.randrange(len(words)), ("", *words, "")
            fitting = dice.choice(between[padded[at], padded[at + 2]] or [words[at]])
            changes = [stranger(words[at])], [fitting], [stranger(""), words[at]], words[at:at]
            words[at : at + 1] = dice.choices(changes, (4, 4, 1, len(words) > 2))[0]
        yield Example(tuple(words[:LONGEST]), asks ^ (dice.random() < 0.05))
