"""Who is spoken to, and what they are asked."""

import re
from itertools import pairwise

from daystart.statements.classifier import ChatWord, best_label, topic_features
from daystart.statements.kinds import Call, Opinion, Query, SecondThought
from daystart.statements.sentences import SEAT, WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_OPENING = r"(?:(?:hey|hi|hello|so|and|but|ok|okay|well|yo|also|wait|lol|hm+),? ){0,3}"
_SPOKEN_TO = re.compile(
    rf"^{_OPENING}@?(?P<who>{WHO}(?:(?:, | and |, and | @)@?{WHO}){{0,3}}?)"
    r"(?:[,:] (?!\w+ and \w+ are)| - |$| (?=(?:who|what|why|how|which|your?|any|explain|thoughts"
    r"|i|it|that|where|(?:if|are|do|did|can|could|would|will|have) you)\b))"
)
_AT = re.compile(rf"(?<!on )(?<!of )(?<!about )(?<!vote )@(?P<who>{WHO})(?! (?:is|was|seems)\b)")
_AT_THE_END = re.compile(rf"^(?!.*{SEAT}, .*,).*, (?P<who>{WHO})$")
_SMALL_TALK = {"greeting", "agree", "disagree", "unsure", "argued", "sorry", "upset"}
SLIGHT = {*_SMALL_TALK, "unclear", "report"}  # not answered beside anything else in a post
_FOR_A_PLAYER = {*_SMALL_TALK, "reads", "voting", "role", "defence", "silent", "claim", "ally"}
_VOTING = {"OUT", "VOTED", "SUSPECT", "THINK", "on"}
_A_REPLY = {"claim", "vote", "agree", "disagree", "unsure", "argued"}


def spoken_to(sentence: Sentence, names: NamesInProse) -> list[int]:
    found = (pattern.search(sentence.text) for pattern in (_SPOKEN_TO, _AT, _AT_THE_END))
    return next(filter(None, (_named(one["who"], names) for one in found if one)), [])


def _named(words: str, names: NamesInProse) -> list[int]:
    seats = map(names.named, re.findall(WHO, words))
    return [seat for seat in seats if seat is not None and seat != names.me]


def questions(
    sentence: Sentence, said: list[ChatWord], names: NamesInProse, words: Vocabulary, to: list[int]
) -> list[Query | Call | SecondThought | Opinion]:
    """What a sentence asks or answers. `to` are those whom the post has been speaking to."""
    topic = best_label("topic", topic_features(sentence, said))
    topic = topic or ("unclear" if sentence.asks and len(said) > 2 else None)
    if topic is None:
        return []
    if topic in ("yes", "no", "retract", "correct"):
        return [] if sentence.asks else [SecondThought(topic)]
    if topic == "mass claim":
        return [Call("claim", None)]
    if topic in ("plea", "doubt"):
        seat = names.me if topic == "plea" else names.you
        return [] if seat is None else [Opinion(seat, topic == "doubt")]
    # "Why is Ann voting Bob?" is for Ann to answer.
    voters = (t.word for t, verb in pairwise(said) if t.kind == "P" and verb.kind in _VOTING)
    to = _named(next(voters, ""), names) or to if topic == "vote" else to
    meant = (t.word for t in said if t.kind in ("P", "me", "he", "she", "him", "her", "them"))
    named = [seat for seat in map(names.seat, meant) if seat is not None and seat not in to]
    others = [seat for seat in named if seat != names.me]
    about = None if topic in _FOR_A_PLAYER else next(iter(others + named), None)
    kinds = {token.kind for token in said}
    is_for_one = not kinds & {"WE", "anyone"} and kinds & {"you", "your"}
    # "Why is Ann so quiet?" and "What is your role Ann?" are for Ann to answer.
    asked: list[int | None] = [*to] or [*others[: topic in _FOR_A_PLAYER]]
    asked = asked or [names.you if is_for_one or (topic in _A_REPLY and about is None) else None]
    if topic == "claim":
        return [Call("claim", seat) for seat in asked if seat is not None]
    term = _term(said, words) if topic in ("term", "has role", "unclear") else ""
    term = "" if topic == "unclear" and "ROLE" not in kinds else term
    return [Query(topic, seat, about, term) for seat in asked]


def _term(said: list[ChatWord], words: Vocabulary) -> str:
    """The role or the word that a question wants explained."""
    plain = ("ASK", "SEEMS", "THE", "HELLO", "WE", "GOOD", "MAY", "NOT", "P", ",")
    rest = [t.word for t in said if t.kind not in (*plain, t.word) and t.word[:4] != "mean"][-6:]
    phrases = (" ".join(rest[n : n + size]) for size in (3, 2, 1) for n in range(len(rest)))
    return next(filter(None, map(words.role, phrases)), " ".join(rest)[:60])
