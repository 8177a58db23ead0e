"""A small neural network that reads one sentence: its topic, and the part of each player in it.

It is a two-way LSTM over the words. `training/train.py` makes its weights.
"""

import re
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from daystart.statements.sentences import FILES, SEAT, NamesInProse, Sentence
from daystart.statements.vocabulary import ANY_ROLE, Vocabulary

Numbers = NDArray[np.float32]

WORD = re.compile(rf"{SEAT}|[^\W_]+(?:['-][^\W_]+)*|[,:-]|'s")
NAME, UNKNOWN = "P", "_"  # what the network hears in place of these
STANCES = ("none", "suspect", "wagon", "unvote", "trust")
SURE, LIKELY, POSSIBLE = 0.8, 0.5, 0.25  # chances that a guess is right
_MOST_WORDS = 50  # of a sentence
_MOST_TRIED = 30  # words of a post, as names: the rest of the allowance is kept for its results


class Guess(NamedTuple):
    label: str
    chance: float


class ChatWord(NamedTuple):
    text: str  # with a slip put right
    seat: int | None  # whom it names
    stance: Guess  # the likeliest other than "none", if it stands for a player
    is_spoken_to: bool


class Network(NamedTuple):
    words: dict[str, int]  # each with its row of the embedding
    everyday: frozenset[str]  # those of them that are never taken for part of a name
    topics: list[str]
    weights: dict[str, Numbers]


def classify(
    sentence: Sentence, names: NamesInProse, words: Vocabulary
) -> tuple[Guess, list[ChatWord]]:
    """The sentence's topic, and its words."""
    net, end = network(), "?" if sentence.asks else "."
    typed = (found[0] for found in islice(WORD.finditer(sentence.text), _MOST_WORDS))
    spelt = [_spelt(word, names, words) for word in typed]
    heard = [NAME if seat is not None else _heard_as(word, words) for word, seat in spelt]
    states = net.weights["words"][[net.words[word] for word in (end, *heard, end)]]
    for layer in "01":
        states = _both_ways(states, *(net.weights[part + layer] for part in ("in", "back", "bias")))
    topics = _chances(states.max(axis=0), "topic")
    stances, addressed = _chances(states[1:-1], "stance"), _chances(states[1:-1], "to")
    if sentence.asks and heard[1:2] in ([","], [":"]) and heard[2:3] != [NAME]:
        addressed[0] = 0, 1  # "Ann, why that vote?" needs no guessing
    said = [
        ChatWord(word, seat, _stance(chances), seat is not None and to[1] > LIKELY)
        for (word, seat), chances, to in zip(
            spelt, stances.tolist(), addressed.tolist(), strict=True
        )
    ]
    return Guess(net.topics[topics.argmax()], float(topics.max())), said


def _stance(chances: list[float]) -> Guess:
    """To suspect a player and to want them out are one guess, as their opposites are."""
    of = dict(zip(STANCES, chances, strict=True))
    side = max(
        ("suspect", "wagon"), ("unvote", "trust"), key=lambda two: sum(map(of.__getitem__, two))
    )
    return Guess(max(side, key=of.__getitem__), sum(map(of.__getitem__, side)))


def _spelt(word: str, names: NamesInProse, words: Vocabulary) -> tuple[str, int | None]:
    """The word that was meant, and the player whom it names."""
    if word in network().everyday or word in words.stand_ins:
        return word, None
    seat = names.named(word, _MOST_TRIED)
    is_known = seat is not None or word in network().words or word in words.own_roles
    return word if is_known else _respelt(word), seat


def _heard_as(word: str, words: Vocabulary) -> str:
    if word in network().everyday:
        return word
    stand_in = words.stand_ins.get(word) or (ANY_ROLE if words.role(word) else word)
    return stand_in if stand_in in network().words else UNKNOWN


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The everyday word that this is a slip for, or is drawn out from ("heyyy"). Else itself."""
    known, slips = network().everyday, (len(word) > 3) + (len(word) > 8)
    if (short := re.sub(r"(.)\1+", r"\1", word)) in known:
        return short
    near = [one for one in network().words if one[0] == word[0] and len(one) > 3 and one in known]
    alike = process.extractOne(word, near, scorer=OSA.distance, score_cutoff=slips)
    return alike[0] if alike else word


def _both_ways(states: Numbers, inward: Numbers, back: Numbers, bias: Numbers) -> Numbers:
    """One LSTM layer. The first axis of each weight is the direction: forwards, then backwards."""
    # Not `@`, whose threads and buffers would take more memory than a reading may.
    steps = np.einsum("dwi,dio->wdo", np.stack([states, states[::-1]]), inward) + bias[:, 0]
    hidden = cell = np.zeros(back.shape[:2], np.float32)
    found = []
    for step in steps:
        gates = (step + np.einsum("di,dio->do", hidden, back)).reshape(2, 4, -1)
        opened = 1 / (1 + np.exp(-gates))
        cell = opened[:, 1] * cell + opened[:, 0] * np.tanh(gates[:, 2])
        found.append(hidden := opened[:, 3] * np.tanh(cell))
    forwards, backwards = np.stack(found, axis=1)
    return np.hstack([forwards, backwards[::-1]])


def _chances(states: Numbers, head: str) -> Numbers:
    weights = network().weights
    odds = np.exp(np.einsum("...i,io->...o", states, weights[head]) + weights[f"{head} bias"])
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def network() -> Network:
    """Each array is stored as bytes, with the size of one step beside it."""
    with FILES.joinpath("weights.npz").open("rb") as file:
        stored = dict(np.load(file))
    everyday, rare, topics = (str(text).split("\n") for text in stored.pop("text"))
    steps = stored.pop("steps")
    return Network(
        {word: row for row, word in enumerate([*everyday, *rare])},
        frozenset(everyday),
        topics,
        {name: stored[name] * step for name, step in zip(sorted(stored), steps, strict=True)},
    )
