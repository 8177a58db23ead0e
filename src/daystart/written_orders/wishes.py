"""What one clause asks for, and how firmly.

A clause is firm only if every word between its subject and its target is known to be harmless.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from daystart.written_orders.clauses import TARGETS, Clause
from daystart.written_orders.menu import Doubt, Menu
from daystart.written_orders.tagging import Term
from daystart.written_orders.word_kinds import COPULAS, OF_A_PLAYER, Kind

_HEADS = ((Kind.PASS, Kind.CANCEL), (Kind.VERB,), (Kind.OTHERS_VERB,), (Kind.AIM, Kind.MARK))
_DENIALS = (Kind.NOT, Kind.INSTEAD_OF)
_SHAKY = (Kind.HEDGE, Kind.ASKS, Kind.OR, Kind.IF)
# "Ann is my check", "Ann gets the save", "Ann is the one to kill"
_BEFORE_A_NOUN = frozenset({"my", "our", "tonight", "for", "gets", "one", "i", "im", "ill", "id"})


class Stance(Enum):
    FIRM = auto()
    DOUBTFUL = auto()
    DENIED = auto()  # "don't hack Ann"


@dataclass(frozen=True, slots=True)
class Wish:
    stance: Stance
    verbs: tuple[str, ...] = ()  # those that its verb can mean; none if it has no verb
    targets: tuple[int | str | None, ...] = ()  # None is a name that fits several, or a pronoun
    passes: bool = False
    bare: bool = False  # a name alone
    doubt: Doubt = "unsure"


def wish_of(clause: Clause, menu: Menu, antecedent: int | None) -> Wish | None:
    """None for talk. `antecedent` is the one player named so far, whom "him" or "her" means."""
    tokens = list(clause.tokens)
    if tokens[0].kind is Kind.BECAUSE or clause.has(Kind.OTHER_TIME):
        return None
    ruled_out = _take_ruled_out(tokens)
    head = _head(tokens)
    named = _targets(tokens, head, menu)
    if head is not None and _is_of_others(tokens, head, named, menu):
        return None
    targets = tuple(dict.fromkeys(_meant(tokens[place], menu, antecedent) for place in named))
    verbs = _verbs(tokens, named)
    if ruled_out and not named:
        if head is not None and tokens[head].kind is Kind.OTHERS_VERB:
            return None  # "I don't want her to die"
        denied = tuple(_meant(token, menu, antecedent) for token in ruled_out)
        may_correct = clause.tokens[0].word == "no" and head is None  # "check Bob, no Ann"
        return Wish(Stance.DOUBTFUL if may_correct else Stance.DENIED, verbs, denied)
    if head is None:
        wish = _without_a_verb(tokens, targets)
    else:
        wish = _with_a_verb(tokens, head, named, Wish(Stance.FIRM, verbs, targets))
    is_shaky = clause.asks or clause.has(*_SHAKY) or any(token.doubtful for token in tokens)
    is_shaky |= bool(ruled_out) and len(targets) > 1
    if wish and is_shaky and wish.stance is Stance.FIRM:
        return replace(wish, stance=Stance.DOUBTFUL)
    return wish


def _take_ruled_out(tokens: list[Term]) -> list[Term]:
    """Removes and returns the names in "not Ann", "instead of Ann" and "change Ann to Bob"."""
    ruled_out = []
    place = 0
    while place < len(tokens):
        rest = [n for n in range(place + 1, len(tokens)) if tokens[n].kind is not Kind.PLAIN]
        if tokens[place].kind in _DENIALS and rest and tokens[rest[0]].kind in TARGETS:
            ruled_out.append(tokens[rest[0]])
            del tokens[place : rest[0] + 1]
        else:
            place += 1
    names = [place for place, token in enumerate(tokens) if token.kind in TARGETS]
    if len(names) == 2 and any(token.kind is Kind.CHANGE for token in tokens[: names[0]]):
        between = [token.word for token in tokens[names[0] + 1 : names[1]]]
        if between in (["to"], ["for"], ["with"]):
            ruled_out.append(tokens.pop(names[0]))
    return ruled_out


def _head(tokens: list[Term]) -> int | None:
    """The place of the word that says what to do."""
    places = (n for kinds in _HEADS for n, token in enumerate(tokens) if token.kind in kinds)
    return next(places, None)


def _verbs(tokens: list[Term], named: list[int]) -> tuple[str, ...]:
    """A verb after the target counts only if there is none before it: "block Ann's kill"."""
    places = [place for place, token in enumerate(tokens) if token.kind is Kind.VERB]
    early = [place for place in places if not named or place < named[0]]
    return tuple(dict.fromkeys(verb for place in early or places for verb in tokens[place].verbs))


def _targets(tokens: list[Term], head: int | None, menu: Menu) -> list[int]:
    """The places of the targets. The player's own name as a subject or a signature is none."""
    places = [place for place, token in enumerate(tokens) if token.kind in TARGETS]
    if [token.kind for token in tokens[:3]] == [Kind.NAME, Kind.AND, Kind.I]:
        return places[1:]
    if len(places) < 2 or any(token.kind in (Kind.AND, Kind.OR) for token in tokens):
        return places
    if head is not None and places[0] < head and tokens[places[0]].target == menu.seat:
        return places[1:]
    # "I'll kill Ann myself"
    is_stressed = tokens[places[-1]].word == "myself" and places[-1] == places[-2] + 1
    return places[:-1] if is_stressed else places


def _meant(token: Term, menu: Menu, antecedent: int | None) -> int | str | None:
    return {Kind.SELF: menu.seat, Kind.PRONOUN: antecedent}.get(token.kind, token.target)


def _is_of_others(tokens: list[Term], head: int, named: list[int], menu: Menu) -> bool:
    """Whether the clause says what somebody else does: "they will kill me", "Bob blocks Ann"."""
    if any(token.kind is Kind.THEY for token in tokens[:head]):
        return True
    subjects = [place for place in named if place < head and tokens[place].kind is Kind.NAME]
    if not subjects or tokens[head].kind is Kind.MARK:
        return False
    between = {token.word for token in tokens[subjects[-1] + 1 : head]}
    if tokens[head].kind is Kind.AIM:
        return between == {"s"} or (not between and tokens[head].word[-1] == "s")  # "Bob's pick"
    if any(token.kind is Kind.AIM for token in tokens[: subjects[0]]):
        return tokens[subjects[0] - 1].word in ("use", "using")  # unlike "I pick Ann to check"
    is_its_object = bool(between & _BEFORE_A_NOUN) or between == {"is", "the"}
    is_its_object |= not between and (tokens[head].word == "dies" or tokens[head].word[-1] != "s")
    return named[-1] > head or not is_its_object


def _without_a_verb(tokens: list[Term], targets: tuple[int | str | None, ...]) -> Wish | None:
    """A name alone, a choice, or "nobody". Any other word makes it talk."""
    kinds = {token.kind for token in tokens} - {Kind.PLAIN, Kind.I, Kind.CHANGE, Kind.TAKES_BACK}
    kinds -= {Kind.REQUEST, Kind.AND, Kind.BUT, *_SHAKY}
    if tokens[-1].kind is Kind.GREETING:
        kinds.discard(Kind.GREETING)
    if kinds in ({Kind.NOBODY}, {Kind.NOT, Kind.ANYBODY}):
        words = [token.word for token in tokens]
        is_talk = tokens[0].kind is Kind.NOBODY and bool({"to", "is", "will"} & {*words[1:]})
        is_talk |= "change" in words and "to" not in words  # "don't change anything"
        return None if is_talk else Wish(Stance.FIRM, passes=True)
    if Kind.CHOICE in kinds:
        is_plain = kinds <= {Kind.CHOICE, Kind.SOFT, Kind.PREFERS}
        return Wish(Stance.FIRM if is_plain else Stance.DOUBTFUL, targets=targets)
    if not targets or not kinds <= {Kind.NAME, Kind.SELF}:
        return None
    is_an_exception = tokens[0].word == "but" and tokens[1].kind is not Kind.I
    is_plain = not is_an_exception and tokens[-1].word not in ("is", "s", "will")
    return Wish(Stance.FIRM if is_plain else Stance.DOUBTFUL, targets=targets, bare=True)


def _with_a_verb(tokens: list[Term], head: int, named: list[int], wish: Wish) -> Wish | None:
    kind, kinds = tokens[head].kind, [token.kind for token in tokens]
    doubtful = replace(wish, stance=Stance.DOUBTFUL)
    denials = [place for place, one in enumerate(kinds) if one in _DENIALS]
    is_all_known = Kind.UNKNOWN not in kinds
    if kind is Kind.OTHERS_VERB:
        return replace(doubtful, doubt="not yours") if named and not denials else None
    if kind is Kind.CANCEL and named and not denials:
        return replace(wish, stance=Stance.DENIED, passes=is_all_known)
    if kind in (Kind.PASS, Kind.CANCEL):
        is_plain = is_all_known and not (named or denials)
        is_plain &= all(token.word != "to" for token in tokens[head:])  # "pass this to the host"
        return replace(wish if is_plain else doubtful, passes=True)
    if Kind.MARK in kinds and not named and Kind.VERB not in kinds:
        return None
    # "Kill Ann without the ninja" and "protect Ann from the hack" deny no order.
    denials = [
        place
        for place in denials
        if not (named and place > named[0] and {Kind.MARK, Kind.OTHERS_VERB} & {*kinds[place:]})
    ]
    if named and denials:
        is_denied = len(denials) == 1 and denials[0] < head
        return replace(wish, stance=Stance.DENIED) if is_denied else doubtful
    if denials or Kind.NOBODY in kinds:
        once = len(denials) + kinds.count(Kind.NOBODY) == 1 and Kind.INSTEAD_OF not in kinds
        if once and is_all_known and not named and Kind.CHANGE not in kinds[head - 1 : head + 1]:
            changes_nothing = denials and Kind.CHANGE in kinds[denials[0] :]
            return replace(doubtful if changes_nothing else wish, passes=True)
        return doubtful if named else None
    if not named:
        if kind is not Kind.VERB:
            return None
        return wish if is_all_known else replace(doubtful, doubt="whom")
    return wish if _is_plain(tokens, head, named) else doubtful


def _is_plain(tokens: list[Term], head: int, named: list[int]) -> bool:
    """Whether no unknown word stands where it could change what the verb does to the target."""
    first = min(head, named[0])
    subject = max((n for n in range(first) if tokens[n].kind is Kind.I), default=0)
    last = max(head, named[-1])
    tail = tokens[last + 1 :]
    if any(token.kind is Kind.UNKNOWN for token in tokens[subject:last]):
        return False
    if len(named) == 2 and tokens[named[0] - 1].word in ("to", "onto") and head < named[0]:
        return False  # the second target came first
    if tail and tail[0].word == "s" and tail[1:] and tail[1].word not in OF_A_PLAYER:
        return False  # "kill Ann's partner"
    if named[0] < head and any(token.word in ("think", "guess") for token in tokens[:head]):
        return False
    if not any(token.kind is Kind.UNKNOWN for token in tail):
        return not (tail and tail[0].word in COPULAS - {"s"} and tokens[head].kind is Kind.VERB)
    if any(token.kind is Kind.SOFT or token.word == "one" for token in tokens[last - 1 : last]):
        return False  # "kill the one Ann likes"
    if tokens[last].word == "me":
        return False  # "save me a seat"
    # "Killing Ann would be a mistake", "my hack on Ann failed"
    is_a_noun = any(token.word == "on" for token in tokens[head:last])
    is_a_subject = is_a_noun or tokens[head].word.endswith("ing")
    is_a_subject &= tokens[subject].kind is not Kind.I
    is_a_command = tokens[head].kind is Kind.VERB and head < named[0] and not is_a_subject
    return is_a_command and not any(t.word in COPULAS - {"s"} or t.kind is Kind.AND for t in tail)
