"""A role list in the making: the card that each role would get, and what is wrong so far."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from daystart import setups
from daystart.errors import BadInput
from daystart.narration import Doc, sample_card
from daystart.rules.mechanics import Trait, has
from daystart.rules.setup import Setup, SideKind
from daystart.setups.role_lists import Listed, list_setup


class DraftRole(NamedTuple):
    name: str
    kind: SideKind
    seats: int
    card: Doc


@dataclass
class ListDraft:
    roles: list[DraftRole] = field(default_factory=list)
    sides: Counter[str] = field(default_factory=Counter)
    slips: list[str] = field(default_factory=list)
    by_hand: bool = False
    fault: str | None = None  # why it cannot be played yet


def look_over(text: str) -> ListDraft:
    try:
        seats, _ = setups.read_list_lines(text)
    except BadInput as error:
        return ListDraft(fault=str(error))
    if not seats:
        return ListDraft()
    draft = ListDraft(sides=Counter(seat.role.side for seat in seats))
    try:
        setup = setups.read_role_list(text)
        draft.slips = setups.likely_slips(setup)
    except BadInput as error:
        setup, draft.fault = list_setup(seats), str(error)
    draft.roles, draft.by_hand = _cards(setup, seats), needs_a_review(setup)
    return draft


def needs_a_review(setup: Setup) -> bool:
    return any(has(role, Trait.BY_HAND) for role in setup.roles.values())


def _cards(setup: Setup, seats: list[Listed]) -> list[DraftRole]:
    alike = Counter((seat.role.name, seat.note) for seat in seats)
    return [
        # Without the card's heading, which would only say the name again.
        DraftRole(name, setup.kind_of(name), count, Doc(card.blocks[1:]))
        for (name, note), count in alike.items()
        for card in [sample_card(setup, setup.roles[name], note)]
    ]
