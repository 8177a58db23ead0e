"""Plans for the night: "kill Ann", "I'll block Bob", "not Cy"."""

import re
from collections.abc import Iterator
from typing import Literal

from daystart.statements.kinds import Call, SpokenPlan, Statement
from daystart.statements.sentences import WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

_AGAINST = re.compile(r"\b(?:(?<!why )not|never|no point|avoid|rather than|instead of)\b")
_MINE = re.compile(r"\b(?:i (?:will|can|am|shall|could)|let me)\b(?!.*\b(?:we|you)\b)")
_PROPOSE = re.compile(
    rf"(?:^|\b(?:how about|what about|why not|i say|ok|do|maybe|prefer|rather|pick|want) )"
    rf"@?({WHO})(?: then| tonight| instead| it is| dead| next| first)*$"
    rf"|({WHO}) (?:has to|must|needs to|should) (?:die|go)\b"
)


def plans(
    sentence: Sentence, names: NamesInProse, words: Vocabulary, said: list[Statement]
) -> Iterator[SpokenPlan]:
    """`said` is how the thread would read it: here, a call for a wagon is a call for the kill."""
    text, kill = sentence.text, next((a.verb for a in words.verbs.values() if a.team), None)
    planned: set[int] = set()
    for spellings, ability in words.verbs.items():
        for found in re.finditer(rf"\b(?:{spellings})(?:l?ing|ting)? @?({WHO})", text):
            seat = names.seat(found[1])
            clause = re.split(r",| and | but ", text[: found.start()])[-1]
            if seat is not None and seat not in planned and not re.search(r"\bif\b", clause):
                planned.add(seat)
                yield SpokenPlan(ability.verb, seat, _whose(clause))
    if kill is None:
        return
    for call in said:
        if isinstance(call, Call) and call.target is not None and call.target not in planned:
            planned.add(call.target)
            yield SpokenPlan(kill, call.target, "we" if call.wants == "wagon" else "nobody")
    for found in _PROPOSE.finditer(text.split(", ")[-1]):
        seat = names.seat(found[1] or found[2])
        if seat is not None and seat not in (names.me, names.facing, *planned):
            yield SpokenPlan(kill, seat)


def _whose(clause: str) -> Literal["I", "we", "you", "nobody"]:
    if _AGAINST.search(clause):
        return "nobody"
    if _MINE.search(clause):
        return "I"
    return "you" if re.search(r"\byou\b", clause) else "we"
