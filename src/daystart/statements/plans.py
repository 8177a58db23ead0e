"""Plans for the night: "kill Ann", "I'll block Bob", "not Cy"."""

import re
from collections.abc import Iterator
from typing import Literal

from daystart.statements.kinds import Call, Query, SpokenPlan, Statement
from daystart.statements.sentences import WHO, NamesInProse, Sentence
from daystart.statements.vocabulary import Vocabulary

BESIDE_A_PLAN = ("kill rules", "bus")  # topics that a plan in their sentence leaves unanswered
_AGAINST = re.compile(
    r"\b(?:(?<!why )not(?! we| you| i\b)|never|no point|avoid|rather than|instead of)\b"
)
_STEPS = re.compile(r",| and | but | then | so | before | or ")
_LATER = re.compile(
    r"\b(?:tomm?orr?ow|tmrw?|next (?:day|night|time)|by day|in the (?:day|morning))"
)
_WHY = re.compile(r"\bwhy\b(?! (?:do |can |would )?not\b)")
_MINE = re.compile(
    r"\b(?:i (?:will|can|am|shall|could)|let me|(?:should|shall|can|do) i)\b(?!.*\b(?:we|you)\b)"
    r"|\bi $"
)


def plans(
    sentence: Sentence, names: NamesInProse, words: Vocabulary, said: list[Statement]
) -> Iterator[SpokenPlan]:
    """`said` is how the thread would read it: here, a call for a wagon is a call for the kill."""
    text, kill = sentence.text, next((a.verb for a in words.verbs.values() if a.team), None)
    if _WHY.search(text):
        return
    planned, is_picked = _for_another_day(text, names), False
    for spellings, ability in words.verbs.items():
        for found in re.finditer(rf"\b(?:{spellings})(?:l?ing|ting)? @?({WHO})", text):
            seat = None if found[1] in ("you", "me") else names.seat(found[1])
            clause = re.split(r",| and | but ", text[: found.start()])[-1]
            if seat is not None and seat not in planned and not re.search(r"\bif\b", clause):
                planned.add(seat)
                is_picked |= ability.verb == kill and _whose(clause) != "nobody"
                yield SpokenPlan(ability.verb, seat, _whose(clause))
    for one in said:
        match one:
            case Call("wagon" | "unvote", int(seat)) | Query("suggestion", about=int(seat)):
                # A kill that is spelt out outweighs a name in passing.
                if kill and seat not in planned and (one == Call("unvote", seat) or not is_picked):
                    planned.add(seat)
                    yield SpokenPlan(kill, seat, "nobody" if one == Call("unvote", seat) else "we")


def _for_another_day(text: str, names: NamesInProse) -> set[int]:
    """In "Ann tonight, and tomorrow we push Bob", Bob is no part of tonight's plan."""
    later = (part for part in _STEPS.split(text) if _LATER.search(part) and "tonight" not in part)
    seats = (names.named(word) for part in later for word in re.findall(WHO, part))
    return {seat for seat in seats if seat is not None}


def _whose(clause: str) -> Literal["I", "we", "you", "nobody"]:
    if _AGAINST.search(clause):
        return "nobody"
    if _MINE.search(clause):
        return "I"
    return "you" if re.search(r"\byou\b", clause) else "we"
