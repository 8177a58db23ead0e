"""Two small linear classifiers: what a sentence makes of a player, and what it asks.

`training/train.py` makes their weights from example sentences, with the features defined here.
"""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, pairwise, takewhile
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from daystart.statements.sentences import FILES, SEAT, WORDS, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_KINDS = {w: w if k == "kept" else k for k, words in WORDS["kinds"].items() for w in words.split()}
_TELLING = {"SCUM", "SHADY", "ODD", "TOWN", "GOOD", "OUT", "GONE", "SUSPECT", "TRUST", "BOT"}
_ALIKE = {"P", "ROLE", "SCUM", "SHADY", "WE", "BOT", "YES", "NO", "JOKE", "HELLO", "DEAD"}
_PRONOUNS = {"you": "you", "me": "me"} | dict.fromkeys(("he", "she", "they", "him", "her"), "he")
_MOST_TRIED = 30  # words of a post, as names: the rest of the allowance is kept for its results
_MOST_MENTIONS = 8  # of a sentence
# On kept-out sentences, about nine in ten guesses of each of these scores are right, three in four,
# and one in two.
SURE, LIKELY, POSSIBLE = 8, 0, -8


class ChatWord(NamedTuple):
    word: str
    kind: str  # of words.toml, or "P" for a player, "ROLE", or "_" for an unknown word
    at: int


class Guess(NamedTuple):
    label: str
    score: int


def best_label(classifier: str, features: list[str]) -> Guess:
    """The label whose weights for these features add up to the most."""
    scores = Counter[str]()
    for feature in features:
        scores.update(_model()[classifier].get(feature))
    return Guess(*scores.most_common(1)[0])


def tokens(sentence: Sentence, names: NamesInProse, words: Vocabulary) -> list[ChatWord]:
    found = []
    for match in re.finditer(rf"{SEAT}|[^\W_]+(?:['-][^\W_]+)*|[,:-]|'s", sentence.text):
        word = "is" if match[0] == "'s" else match[0]
        is_known = word in _model()["words"] or word in words.kinds
        if not is_known and names.named(word, _MOST_TRIED) is not None:
            found.append(ChatWord(word, "P", match.start()))
            continue
        word = word if is_known or word in words.own_roles else _respelt(word)
        kind = _KINDS.get(word) or words.kinds.get(word)
        kind = kind or ("ROLE" if len(word) > 1 and words.role(word) else "_")
        if kind != "dropped":
            found.append(ChatWord(word, kind, match.start()))
    return found


def mentions(sentence: Sentence, said: list[ChatWord]) -> Iterator[tuple[list[str], list[str]]]:
    """Each name, list of names or pronoun of a sentence, with its features."""
    kinds, groups = list[str](), dict[int, list[ChatWord]]()
    for token, after in pairwise([*said, ChatWord("", "", 0)]):
        joined = kinds[-2:] in (["P", "and"], ["P", "or"], ["P", ","]) and len(kinds) - 2 in groups
        # In "Ann, Bob is scum" Ann is only spoken to.
        if token.kind == "P" and joined and (kinds[-1] != "," or after.kind in ("and", "or", ",")):
            kinds.pop()
            groups[len(kinds) - 1].append(token)
            continue
        if token.kind == "P" or token.word in _PRONOUNS or (token.word, after.word) == ("i", "am"):
            groups[len(kinds)] = [token]
        if token.kind != "_" or kinds[-1:] != ["_"]:
            kinds.append(token.kind)
    for at, group in list(groups.items())[:_MOST_MENTIONS]:
        who = "name" if group[0].kind == "P" else _PRONOUNS.get(group[0].word, "me")
        mood = "?" if sentence.asks else "." if sentence.is_own_word(group[0].at) else "if"
        left, right = [*reversed(kinds[:at]), "^"], [*kinds[at + 1 :], "$"]
        own = _beside(said, said.index(group[0])) if who == "name" else []
        yield [token.word for token in group], [*_around(left, right, who, mood), *own]


def topic_features(sentence: Sentence, said: list[ChatWord]) -> list[str]:
    said = [token for token in said if token.kind not in (",", "THE")]
    stems = [stem for stem, _ in groupby(map(_stem, said))]
    runs = (stems, [stem for stem in stems if stem not in ("_", "so", "ok", "that", "is", "to")])
    pairs = [" ".join(pair) for run in runs for pair in pairwise(["^", *run, "$"])]
    kinds = [token.kind for token in said if token.kind.isupper()]
    mark, has_you = "?" if sentence.asks else ".", bool({"you", "your"}.intersection(stems))
    # A short sentence is known by its whole shape too, as "What is a _?" is.
    shape = "=" + " ".join(stems) if len(stems) < 4 else f"={min(len(stems) // 3, 4)}{mark}"
    who = f"={stems[:1] == ['P']:d}{has_you:d}{mark}", f"={min(kinds.count('P'), 2)}{has_you:d}"
    return [*dict.fromkeys(["", mark, shape, *who, *stems, *pairs, *kinds])]


def _stem(token: ChatWord) -> str:
    return token.kind if token.kind in _ALIKE else _model()["words"].get(token.word, token.kind)[:5]


def _beside(said: list[ChatWord], at: int) -> list[str]:
    """The very words beside a name, and the rest of its sentence: all of it, if it has no other."""
    stems = ["^", "^", *map(_stem, said), "$", "$"]
    near = (stems[at + 2 - m : at + 3 + n] for m, n in ((1, 0), (2, 0), (0, 1), (0, 2)))
    is_alone, is_first = stems.count("P") == 1, "P" not in stems[: at + 2]
    kinds = ["", *(t.kind for t in said if t.kind.isupper() or t.kind in ("you", "i", "me"))]
    found = [*map("+".join, near), *(f"{is_alone:d}{is_first:d}{kind}" for kind in kinds)]
    return [*dict.fromkeys([*found, *(f"~{stem}" for stem in stems if is_alone)])]


def _around(left: list[str], right: list[str], who: str, mood: str) -> list[str]:
    """The features of a mention. `left` and `right` run outwards from it."""
    (before, not_before, near_left), (after, not_after, near_right) = _clause(left), _clause(right)
    spans = ((1, 0), (2, 0), (3, 0), (0, 1), (0, 2), (0, 3), (1, 1), (2, 1), (1, 2))
    found = [" ".join([*reversed(left[:m]), "X", *right[:n]]) for m, n in spans]
    found += [f"{kind}<" for kind in near_left] + [f">{kind}" for kind in near_right]
    denied = "!" * (not_before != not_after)
    gist = [f"{'!' * not_before}{before}<<", f">>{denied}{after}", f"{before}{denied}|{after}"]
    found += ["", mood, who, *gist, f"{mood}{gist[0]}", f"{mood}{gist[1]}", f"{who}{gist[1]}"]
    found += [f"{who} {left[0]} X", f"{who} X {right[0]}", f"{mood} {left[0]} X {right[0]}"]
    found += [f"{denied}{one}" for one in (found[1], found[4], gist[0])] if denied else []
    return [*dict.fromkeys(found)]


def _clause(side: list[str]) -> tuple[str, bool, list[str]]:
    """The nearest telling word on one side, whether it is denied, and the words of that side."""
    near = list(takewhile(lambda kind: kind not in (",", "P", "^", "$"), side[:7]))
    telling = [kind for kind in near if kind in _TELLING]
    # In "a bot, so vote" or "fine to ban", the later word decides.
    nearest = next((kind for kind in telling if kind != "GOOD"), "GOOD" if telling else "")
    is_denied = "NOT" in near[: near.index(nearest) + 4 if nearest else 5]
    return "BAD" if nearest in ("SCUM", "SHADY", "ODD") else nearest, is_denied, near


@lru_cache(maxsize=4096)
def _respelt(word: str) -> str:
    """The known word that this is a slip for, or is drawn out from, as "heyyy" is. Else itself."""
    known, slips = _model()["words"], (len(word) > 3) + (len(word) > 8)
    if (short := re.sub(r"(.)\1+", r"\1", word)) in known:
        return short
    near = [one for one in known if one[0] == word[0] and len(one) > 4]
    alike = process.extractOne(word, near, scorer=OSA.distance, score_cutoff=slips)
    return alike[0] if alike else word


@cache
def _model() -> dict[str, Any]:
    """Each known word with the one that it stands for, and each classifier's weights by feature."""
    stored = json.loads(gzip.decompress(FILES.joinpath("weights.json.gz").read_bytes()))
    alike = [group.split("=") for group in (*_KINDS, *stored.pop("words").split())]
    model: dict[str, Any] = {"words": {word: group[0] for group in alike for word in group}}
    for name, table in stored.items():
        rows = zip(table["features"], table["labels"], table["weights"], strict=True)
        model[name] = {
            feature: {table["names"][n]: weight for n, weight in zip(*row, strict=True)}
            for feature, *row in rows
        }
    return model
