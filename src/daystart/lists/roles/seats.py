"""The seats that one phrase of a role list stands for."""

import re
from dataclasses import replace
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.lists.reading import LEAVE_OUT, Fix, Unclear
from daystart.lists.roles.phrases import Phrase, outside_brackets, with_aside
from daystart.lists.roles.suggestions import SOME_OF_THEM, names_meant, side_described
from daystart.rules.setup import MAX_PLAYERS, Role
from daystart.setups import read_role, role_text
from daystart.setups.catalogue import MAFIA, TOWN, standard
from daystart.setups.role_lists import ListedRole, listed, split_group, takes_note
from daystart.setups.role_names import BY_HAND_MARK, FILL, role_if_any
from daystart.setups.role_sides import OUTSIDERS, side_in_own_name
from daystart.setups.role_words import BY_HAND, MAX_ROLE_NAME, Word, words_in

Seat = tuple[ListedRole, ...]  # its role, or those among which it is drawn

_OR = re.compile(r" or ", re.IGNORECASE)
_JOINED = re.compile(r" ?[/&+] ?| and ", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;.:] | [-–—] | ?[()]")
_BY_CHANCE = re.compile(r"\d++ ?%(?: chance)?|optional|maybe|possibl[ey]", re.IGNORECASE)
_PLURAL = re.compile(r"(?<!shot)(?<!trade)(?<!night)s$|folk$|people$", re.IGNORECASE)


class Under(NamedTuple):
    """The heading over a phrase. One that `may_have_ended` decides nothing without asking."""

    side: str | None = None
    may_have_ended: bool = False


class Seats(NamedTuple):
    seats: list[Seat]
    phrase: Phrase  # as it was understood
    side_is_assumed: bool


def seats_of(phrase: Phrase, under: Under) -> Seats:
    """Raises BadInput, or Unclear with the readings that the host can choose between."""
    phrase = _understood(phrase)
    names = _split(phrase.name, _OR)
    choices = [_card(phrase, name, under) for name in names]
    cards = tuple({card.role.name: card for card in choices}.values())
    _ask_if_joined(phrase)
    _ask_if_run_together(phrase, names)
    _ask_about_amount(phrase, cards[0].role)
    _ask_if_described_otherwise(phrase, cards[0].role, under)
    count, least = phrase.count, phrase.least
    if count is None and _PLURAL.search(phrase.name) and not BY_HAND_MARK.search(phrase.name):
        fixes = (Fix(str(n), phrase.rewritten(phrase.name, n)) for n in (1, 2, 3, 4))
        raise Unclear(f'How many {phrase.name}? Write a number, as in "2 {phrase.name}".', *fixes)
    count = 1 if count is None else count
    if not 1 <= count <= MAX_PLAYERS or (least or 0) > count:
        raise BadInput(f"A game has 3 to {MAX_PLAYERS} players, and each role 1 or more.")
    if len(cards) > 1:
        _check_lot(phrase, names, cards)
    plain = ListedRole(read_role(FILL))
    if least is not None and plain in cards:
        fixes = (Fix(f"{n} of them", f"{n} {phrase.name}") for n in range(least or 1, count + 1))
        cause = (
            f'Say how many {phrase.name}. A seat such as "0-1 Cop" is one more if no Cop is drawn.'
        )
        raise Unclear(cause, *fixes)
    sure = count if least is None else least
    seats = [cards] * sure + [(*cards, plain)] * (count - sure)
    return Seats(seats, phrase, not under.side and not all(map(names_its_side, names)))


def names_its_side(name: str) -> bool:
    if BY_HAND_MARK.search(name):
        return side_in_own_name(name) is not None
    words = words_in(split_group(name)[0])
    is_named = any(word.kind == "side" or word.name in ("Goon", "Godfather") for word in words)
    return is_named or _has_one_side(words)


def _has_one_side(words: list[Word]) -> bool:
    """Whether the role can be on no other side than its own, as a Jester."""
    parts = standard().parts
    return any(w.kind == "part" and parts[w.name].side not in (TOWN, MAFIA) for w in words)


def _split(name: str, joint: re.Pattern[str]) -> list[str]:
    marks = list(joint.finditer(outside_brackets(name[:MAX_ROLE_NAME])))
    starts, ends = [0, *(m.end() for m in marks)], [*(m.start() for m in marks), len(name)]
    return [name[start:end] for start, end in zip(starts, ends, strict=True)]


def _is_role(name: str) -> bool:
    return all(role_if_any(split_group(one)[0]) for one in _split(name, _OR))


def _understood(phrase: Phrase) -> Phrase:
    """Brackets that are no part of the name describe it. A side or a modifier there is part."""
    if not _is_role(phrase.name):
        phrase = with_aside(phrase)
    lacks_its_list = Word("joiner", "JOAT") in words_in(phrase.name) and not _is_role(phrase.name)
    if lacks_its_list and _is_role(whole := f"{phrase.name} ({phrase.description})"):
        return replace(phrase, name=whole, description="")
    by_hand = BY_HAND_MARK.search(phrase.name)
    # The words after these are their card's, and stay as they are.
    if (by_hand and names_its_side(phrase.name)) or Word("part", "Informed") in words_in(
        phrase.name
    ):
        return phrase
    while phrase.description:
        clause, *rest = _CLAUSE_END.split(phrase.description, maxsplit=1)
        words = words_in(clause)
        kinds = {word.kind for word in words}
        if kinds == {"side"}:
            name = f"{words[0].name} {phrase.name}"
        elif kinds and not kinds & {"part", "joiner"} and not by_hand:
            name = f"{phrase.name} ({clause})"
        else:
            break
        phrase = replace(phrase, name=name, description="".join(rest).strip(" ()"))
    return phrase


def _card(phrase: Phrase, written: str, under: Under) -> ListedRole:
    name, group = split_group(written)

    def instead(label: str, other: str) -> Fix:
        return Fix(label, phrase.rewritten(phrase.name.replace(name, other, 1)))

    try:
        role = read_role(name, under.side)
    except BadInput as error:
        if not (_is_role(name) and (under.may_have_ended or _has_one_side(words_in(name)))):
            meant = names_meant(name)
            fixes = [instead(other, other) for other in meant]
            # In "Ann - Town Cop" or "Gandalf (Cop)", the role is what follows.
            clause, *rest = _CLAUSE_END.split(phrase.description, maxsplit=1)
            if _is_role(clause):
                follows = replace(phrase, description="".join(rest))
                fixes.append(Fix("Take the role after the name", follows.rewritten(clause)))
            if not BY_HAND_MARK.search(name) and _is_role(f"{name} {BY_HAND}"):
                fixes.append(instead("Resolve it by hand", f"{name} {BY_HAND}"))
            raise Unclear(error.cause + _advice(phrase, meant, error), *fixes, LEAVE_OUT) from None
        role = read_role(name)
    sides = _sides_in_doubt(name, role, under)
    if len(sides) > 1:
        cause = f"{name} could be {sides[0]}, by the heading above, or {sides[1]}. Write its side."
        raise Unclear(cause, *(instead(f"It is {side}", f"{side} {name}") for side in sides))
    return listed(role, group, phrase.description if takes_note(role) else "")


def _advice(phrase: Phrase, meant: list[str], error: BadInput) -> str:
    """What else to do about an unknown name, for a host who has no buttons to pick from."""
    if words_in(phrase.name) or "Did you mean" in error.cause:
        return ""
    if meant:
        return f" The nearest standard role is {' or '.join(meant)}."
    return "" if phrase.count_leads else " If it is a title or a remark, delete it."


def _sides_in_doubt(name: str, role: Role, under: Under) -> list[str]:
    """The heading's side and the role's own, where either may be meant."""
    if not under.side or not _is_role(name):
        return []
    alone = read_role(name).side
    if alone != under.side and role.side == under.side:
        return [role.side, alone] if under.may_have_ended or under.side == TOWN else []
    # "Wolf Hunter (by hand)" under the Town's heading.
    by_a_short_name = BY_HAND_MARK.search(name) and role.side.lower() not in name.lower()
    is_contrary = role.side != under.side and under.side not in OUTSIDERS
    return [under.side, role.side] if by_a_short_name and is_contrary else []


def _ask_if_joined(phrase: Phrase) -> None:
    """ "Cop/Doctor" may be one player with both roles, one of the two, or two players."""
    names = _split(phrase.name, _JOINED)
    if len(names) < 2 or BY_HAND_MARK.search(phrase.name) or not all(map(_is_role, names)):
        return
    if len({read_role(name).name for name in names}) > 1:
        both, either, each = (joint.join(names) for joint in (" ", " or ", ", "))
        raise Unclear(
            f'Is this one player or several? Write "{both}", "{either}" or "{each}".',
            Fix("One player has all of it", phrase.rewritten(both)),
            Fix("One of them, by lot", phrase.rewritten(either)),
            Fix("A seat for each", phrase.rewritten(each)),
        )


def _ask_if_run_together(phrase: Phrase, names: list[str]) -> None:
    """ "Town Cop Town Doctor" is more likely two lines that lost their break than one role."""
    words = words_in(outside_brackets(names[0]).replace("\0", ""))
    sides = [word for word in words if word.kind == "side"]
    if len(set(sides)) < len(sides) and len(words) - len(sides) > 1:
        raise Unclear(f"{phrase.name} names its side twice. Put a comma between seats.")


def _ask_about_amount(phrase: Phrase, role: Role) -> None:
    if _BY_CHANCE.fullmatch(_CLAUSE_END.split(phrase.description, maxsplit=1)[0]):
        sure = replace(phrase, description="").rewritten(phrase.name)
        drawn = f"0-{phrase.count or 1} {phrase.name}"
        cause = f'Is this role in the game? Write "{sure}", or "{drawn}" for an even chance.'
        raise Unclear(cause, Fix("It is in", sure), Fix("Draw it by lot", drawn), LEAVE_OUT)
    count = phrase.count or 1
    has_an_action = any(not ability.team and not ability.uses for ability in role.abilities)
    if count > 1 and has_an_action and f"({count}x)" in phrase.text and not phrase.count_leads:
        shots = replace(phrase, count=None).rewritten(f"{count}-Shot {phrase.name}")
        seats = phrase.rewritten(phrase.name)
        cause = f'Does "{count}x" count seats or shots? Write "{seats}", or "{shots}".'
        raise Unclear(cause, Fix("It counts seats", seats), Fix("It counts shots", shots))


def _ask_if_described_otherwise(phrase: Phrase, role: Role, under: Under) -> None:
    """A description is not read, so it must not be the only place that names a role or a side."""
    if takes_note(role) and not side_described(phrase.description):
        return
    bare = replace(phrase, description="")
    names_a_role = any(
        w.kind in ("part", "side") for word in phrase.description.split() for w in words_in(word)
    )
    if (phrase.count or 1) > 1 and SOME_OF_THEM.search(phrase.description) and names_a_role:
        cause = "The description names a role or a side among these. Give each its own line."
        raise Unclear(cause, Fix("They are all alike", bare.rewritten(phrase.name)))
    clause = _CLAUSE_END.split(phrase.description, maxsplit=1)[0]
    if clause and _is_role(clause) and not set(words_in(clause)) <= set(words_in(role.name)):
        other = role_text(read_role(clause))
        if other != role_text(role) and other != FILL:
            orders = (f"{clause} {phrase.name}", f"{phrase.name} {clause}")
            both, apart = (
                [name for name in orders if _is_role(name)][-1:],
                f"{phrase.name}, {clause}",
            )
            fixes = (
                Fix(name, bare.rewritten(name)) for name in (phrase.name, clause, *both, apart)
            )
            raise Unclear(
                f'This names two roles. Write "{apart}" for two seats, or one name.', *fixes
            )
    side = side_described(phrase.description)
    if side and side != role.side and not (under.side or names_its_side(phrase.name)):
        fixes = (
            Fix(f"It is {s}", phrase.rewritten(f"{s} {phrase.name}")) for s in (side, role.side)
        )
        cause = f"With no side, {phrase.name} is {role.side}, but it is described as {side}."
        raise Unclear(f"{cause} Write its side.", *fixes)


def _check_lot(phrase: Phrase, names: list[str], cards: Seat) -> None:
    if any(card.group > 1 for card in cards):
        raise BadInput("A role that is drawn by lot can only be in group 1.")
    side = cards[0].role.side
    unsided = [name for name in names[1:] if not names_its_side(name)]
    on_a_team = standard().sides[side].kind == "mafia"
    if on_a_team and unsided and any(card.role.side == TOWN for card in cards):
        fixes = (
            Fix(
                f"It is {s}",
                phrase.rewritten(" or ".join(f"{s} {n}" if n in unsided else n for n in names)),
            )
            for s in (side, TOWN)
        )
        raise Unclear(f"{unsided[0]} could be {side} or {TOWN}. Write its side.", *fixes)
