"""The closed setup that some seats make, and one seat's role with its group and its note."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules.mechanics import Trait, has
from daystart.rules.setup import MAX_TEXT, Deal, Options, Role, Setup, sides_named_by
from daystart.setups.catalogue import MAFIA, standard
from daystart.setups.options import LIST_NAME, LIST_TITLES
from daystart.setups.role_names import FILL, catalogue, read_role

_GROUP = re.compile(r" ?\((?:group|pair) ?([1-9][0-9]?)\)", re.IGNORECASE)
_NOTE = re.compile(r'([^:"“]*+)(?:: ?(.*)|["“](.*)["”]\.?)')
# Left in the name, a card's text would be shown to everybody at the flip.
_AFTER_BY_HAND = re.compile(r"([^:]*?[(\[] ?by[ -]?hand ?[)\]]) ?[-–—=,]+ ?([^ ].*)", re.IGNORECASE)


class ListedRole(NamedTuple):
    """One seat's role, as a list or a sheet gives it."""

    role: Role
    group: int = 0
    note: str = ""


def read_listed(text: str) -> ListedRole:
    """`Neighbor (group 2)`, or `Informed Townie: There is one Cop.`"""
    name, note = split_note(user_text.tidy(text))
    name, group = split_group(name)
    return listed(read_role(name), group, note)


def split_note(text: str) -> tuple[str, str]:
    if (dashed := _AFTER_BY_HAND.fullmatch(text)) and not dashed[2].isdecimal():
        return dashed[1], dashed[2]
    noted = _NOTE.fullmatch(text)
    return (noted[1].rstrip(), noted[2] or noted[3] or "") if noted else (text, "")


def split_group(text: str) -> tuple[str, int | None]:
    marked = _GROUP.search(text)
    return (_GROUP.sub("", text, 1).rstrip("."), int(marked[1])) if marked else (text, None)


def listed(role: Role, group: int | None, note: str) -> ListedRole:
    if group and not role.has_group:
        raise BadInput(f"The role {role.name} does not come in groups.")
    if note and not takes_note(role):
        raise BadInput(f"{role.name} takes no text. That is for an Informed role, or one by hand.")
    if len(note) > MAX_TEXT:
        raise BadInput(f"Keep a card's text to {MAX_TEXT:,} characters.")
    return ListedRole(role, group or int(role.has_group), note)


def takes_note(role: Role) -> bool:
    return has(role.becomes or role, Trait.NOTED) or has(role, Trait.BY_HAND)


def list_setup(seats: Iterable[ListedRole], lots: Sequence[Sequence[ListedRole]] = ()) -> Setup:
    """The same for any order of the seats, so that a sheet's deal can be checked.

    Each of `lots` is one more seat, whose role is drawn from among those given.
    """
    cards = sorted(seats, key=lambda card: (card.role.name, card.group, card.note))
    roles = {FILL: read_role(FILL)} | {card.role.name: card.role for card in cards}
    for card in (card for lot in lots for card in lot):
        roles[card.role.name] = replace(card.role, note=card.note)
    draws = sorted([card.role.name for card in lot] for lot in lots)
    size, known = len(cards) + len(lots), standard().sides
    used = {side for role in roles.values() for side in sides_named_by(role)}
    used |= set() if any(known[side].kind == "mafia" for side in used) else {MAFIA}
    deal = Deal(
        size,
        size,
        FILL,
        always=tuple(card.role.name for card in cards),
        one_of=tuple(product(*draws)) if lots else (),
        groups=tuple(card.group for card in cards),
        notes=tuple(card.note for card in cards) if any(card.note for card in cards) else (),
    )
    sides = {name: side for name, side in known.items() if name in used}
    options = Options(closed=True)
    return Setup(
        LIST_NAME, LIST_TITLES[True], sides, roles, deal, "", options, catalogue=catalogue()
    )
