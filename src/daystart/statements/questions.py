"""Who is spoken to, and what they are asked."""

import re
from typing import cast

from daystart.statements.classifier import Token, best_label, topic_features
from daystart.statements.kinds import Answer, Call, Query, Topic
from daystart.statements.sentences import WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_OPENING = r"(?:(?:hey|hi|hello|so|and|but|ok|okay|well|yo|also|thanks|morning|wait|lol),? ){0,3}"
_SPOKEN_TO = re.compile(
    rf"^{_OPENING}@?(?P<who>{WHO}(?:(?:, | and |, and | @)@?{WHO}){{0,3}}?)"
    r"(?:[,:] (?!\w+ and \w+ are)| - |$| (?=(?:who|what|why|how|which|please|you|your|any|tell|give"
    r"|explain|claim|thoughts|i|it|(?:are|do|did|can|could|would|will|have) you)\b))"
)
_AT = re.compile(rf"(?<!on )(?<!of )(?<!about )(?<!vote )@(?P<who>{WHO})(?! (?:is|was|seems)\b)")
_AT_THE_END = re.compile(rf"(?:, |\babout you |\bare you )(?P<who>{WHO})$")
_FOR_A_PLAYER = ("reads", "voting", "role", "defence", "result", "claim", "greeting", "unclear")
_ONE_WORD = {"YES": "yes", "NO": "no", "JOKE": "retract", "HELLO": "greeting"}


def spoken_to(sentence: Sentence, names: NamesInProse) -> list[int]:
    text = sentence.text
    found = _SPOKEN_TO.match(text) or _AT.search(text)
    seats = _named(found["who"], names) if found else []
    if not seats and (last := _AT_THE_END.search(text)) and len(names.in_full(text)) < 3:
        seats = _named(last["who"], names)
    return seats


def _named(words: str, names: NamesInProse) -> list[int]:
    seats = map(names.named, re.findall(WHO, words))
    return [seat for seat in seats if seat is not None and seat != names.me]


def questions(
    sentence: Sentence, said: list[Token], names: NamesInProse, words: Vocabulary, to: list[int]
) -> list[Query | Call | Answer]:
    """What a sentence asks or answers. `to` are those whom the post has been speaking to."""
    topic = _topic(sentence, said)
    if topic in ("yes", "no", "retract", "correct"):
        return [] if sentence.asks else [Answer(topic)]
    if topic in ("none", "mass claim"):
        return [] if topic == "none" else [Call("claim", None)]
    meant = (t.word for t in said if t.kind in ("P", "me", "he", "she", "him", "her", "them"))
    named = [seat for seat in map(names.seat, meant) if seat is not None and seat not in to]
    others = [seat for seat in named if seat != names.me]
    about = next(iter(others + named), None) if topic in ("player", "vote", "count") else None
    kinds = {token.kind for token in said}
    is_for_one = "WE" not in kinds and "anyone" not in kinds and kinds & {"you", "your"}
    # "Why is Ann so quiet?" and "What is your role Ann?" are for Ann to answer.
    asked: list[int | None] = [*to] or [*others[: topic in _FOR_A_PLAYER]]
    asked = asked or [names.you if is_for_one or topic in ("claim", "vote") else None]
    if topic == "claim":
        return [Call("claim", seat) for seat in asked if seat is not None]
    if topic == "player" and about is None:
        topic = "reads"
    if topic == "vote" and about is not None and not (to or is_for_one):
        asked = [None]
    term = _term(said, words) if topic == "term" else ""
    if re.search(r"hammer|\b[le]-\d", term):
        topic, term = "hammer", ""
    return [Query(cast(Topic, topic), seat, about, term) for seat in asked]


def _topic(sentence: Sentence, said: list[Token]) -> str:
    if len(said) == 1 and said[0].kind in _ONE_WORD:
        return _ONE_WORD[said[0].kind]
    topic = best_label("topic", topic_features(sentence, said))
    if topic not in ("none", "unclear") or not sentence.asks or len(said) < 3:
        return topic
    # A question that fits no topic, but has a player and a side in it, asks about that player.
    kinds = {token.kind for token in said}
    return "player" if "P" in kinds and kinds & {"SCUM", "TOWN"} else "unclear"


def _term(said: list[Token], words: Vocabulary) -> str:
    """The role or the word that a question wants explained."""
    plain = ("ASK", "SEEMS", "THE", "HELLO", "WE", "GOOD", "MAY", "NOT", ",")
    rest = [t.word for t in said if t.kind not in (*plain, t.word) and t.word[:4] != "mean"][-6:]
    phrases = (" ".join(rest[n : n + size]) for size in (3, 2, 1) for n in range(len(rest)))
    return next(filter(None, map(words.role, phrases)), " ".join(rest)[:60])
