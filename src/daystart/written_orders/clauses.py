"""Splits tokens into clauses, each of which can hold one order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from daystart.written_orders.tagging import Term
from daystart.written_orders.word_kinds import COPULAS, FINDINGS, Kind

TARGETS = (Kind.NAME, Kind.SELF, Kind.PRONOUN, Kind.CHOICE)
_ENDS = (Kind.STOP, Kind.QUESTION_MARK)
_IN_A_LIST = (Kind.NAME, Kind.AND, Kind.OR, Kind.COMMA, Kind.PLAIN)
_MAY_I = ("can i", "could i", "may i", "can we", "could we")
_DEEDS = (Kind.VERB, Kind.OTHERS_VERB, Kind.PASS, Kind.CANCEL)


@dataclass(frozen=True, slots=True)
class Clause:
    tokens: tuple[Term, ...]
    sentence: int
    asks: bool  # its sentence ends in a question mark, and is no polite request

    def has(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.tokens)

    def says(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)


def clauses(tokens: list[Term]) -> list[Clause]:
    found = []
    for number, (sentence, question) in enumerate(_sentences(tokens)):
        settled = _in_context(sentence)
        asks = question and not any(token.kind is Kind.REQUEST for token in settled)
        found += [Clause(tuple(part), number, asks) for part in _parts(settled)]
    return found


def _sentences(tokens: list[Term]) -> Iterator[tuple[list[Term], bool]]:
    """Each sentence, and whether a question mark is among the signs that end it."""
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.kind in _ENDS)]
    for words, ends in pairwise([*runs, []]):
        if words[0].kind not in _ENDS:
            yield words, any(sign.kind is Kind.QUESTION_MARK for sign in ends)


def _in_context(sentence: list[Term]) -> list[Term]:
    """Settles the words whose part depends on their neighbours."""
    edge = Term(Kind.COMMA)
    padded, settled = [edge, *sentence, edge], []
    words, kinds = {token.word for token in sentence}, {token.kind for token in sentence}
    wishes = bool(words & {"want", "need", "keep", "id like", "would like"})
    is_polite = sentence[-1].word in ("please", "pls", "plz") and Kind.UNKNOWN not in kinds
    seeks_a_finding = Kind.THEY in kinds or bool(words & FINDINGS)
    for before, token, after in zip(padded, sentence, padded[2:], strict=False):
        kind = token.kind
        if token.word == "no" and after.kind in (Kind.COMMA, Kind.I, Kind.CHANGE):
            kind = Kind.TAKES_BACK
        elif (
            token.word in ("if", "whether") and before.kind is Kind.VERB and after.kind is Kind.NAME
        ):
            if before.word.startswith(("check", "find", "want")):
                # "Check if Ann is still playing" is for the host.
                kind = Kind.PLAIN if seeks_a_finding else Kind.HEDGE
        elif token.word in _MAY_I and is_polite:
            kind = Kind.REQUEST
        elif token.word == "replace" and "with" not in words:
            kind = Kind.UNKNOWN  # of a player, and not of a target
        elif token.word == "that" and before.kind is Kind.AIM and after.kind is Kind.COMMA:
            token, kind = replace(token, doubtful=True), Kind.PRONOUN  # "go with that"
        elif token.word == "if" and before.word in ("know", "see", "to see", "to find out"):
            kind = Kind.HEDGE
        elif token.word in ("who", "whom", "is") and before.kind is Kind.COMMA:
            kind = Kind.ASKS
        elif token.past and not (wishes and before.kind in TARGETS):
            kind = Kind.OTHER_TIME  # but for "I want Ann checked"
        elif (
            token.word in ("cop", "doc", "doctor", "vig") and before.word in ("the", "a", "as")
        ) or (
            token.word == "me"
            and before.kind is not Kind.VERB
            and before.word not in ("on", "and", "not")
            and not words <= {"me", "please", "tonight"}
        ):
            kind = Kind.SOFT
        settled.append(replace(token, kind=kind))
    return settled


def _parts(sentence: list[Term]) -> Iterator[list[Term]]:
    part: list[Term] = []
    for place, token in enumerate(sentence):
        if part and _begins_a_clause(part, token, sentence[place + 1 : place + 3]):
            yield part
            # "Block Ann to stop her kill"
            part = [Term(Kind.BECAUSE)] * (token.word == "to" or _is_checked_whether(part))
        if token.kind is not Kind.COMMA:
            part.append(token)
    if part:
        yield part


def _is_checked_whether(part: list[Term]) -> bool:
    """Whether it ends as "check if Ann" does. What follows is then what they hope to learn."""
    return len(part) > 2 and part[-2].kind is Kind.PLAIN and part[-2].word in ("if", "whether")


def _begins_a_clause(part: list[Term], token: Term, following: list[Term]) -> bool:
    kinds = [one.kind for one in part]
    after = following[0].kind if following else None
    is_whole = any(kind in _DEEDS for kind in kinds) and any(kind in TARGETS for kind in kinds)
    if token.kind is Kind.COMMA:
        is_a_list = all(one.kind in _IN_A_LIST and one.word not in COPULAS for one in following)
        return not (kinds[-1] is Kind.NAME and after is Kind.NAME and is_a_list)
    if _is_checked_whether(part):
        return True
    if token.kind is Kind.AND:
        if after is Kind.I and kinds == [Kind.NAME]:
            return False
        # One unknown word after it may be a name.
        return after not in TARGETS and not (after is Kind.UNKNOWN and len(following) == 1)
    if token.kind in (Kind.I, Kind.THEY):
        return is_whole or (kinds[0] is Kind.BECAUSE and len(part) > 1)
    if token.kind is Kind.VERB:
        return is_whole and kinds[-1] in TARGETS and after in TARGETS
    if token.word == "to":
        return is_whole and after in (Kind.UNKNOWN, Kind.OTHERS_VERB) and len(following) > 1
    if token.kind in (Kind.TAKES_BACK, Kind.CHANGE):
        goes_on = any(one.kind in (*TARGETS, *_DEEDS, Kind.I, Kind.NOT) for one in following)
        return is_whole and (goes_on or token.kind is Kind.TAKES_BACK)
    return token.kind in (Kind.BUT, Kind.BECAUSE)
