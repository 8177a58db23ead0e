"""A role list in the making: its reading, and the card that each role would get."""

from typing import NamedTuple

from daystart.lab.questions import is_role_list
from daystart.lists.players.seats import look_over_players
from daystart.lists.reading import Reading
from daystart.lists.roles.setup import card_of, look_over_roles
from daystart.narration import Doc
from daystart.rules.mechanics import Trait, has
from daystart.rules.setup import Setup, SideKind
from daystart.setups.catalogue import standard


class DraftRole(NamedTuple):
    name: str
    kind: SideKind
    card: Doc


class ListDraft(NamedTuple):
    reading: Reading
    roles: list[DraftRole]
    is_playable: bool
    by_hand: bool


def look_over(text: str) -> ListDraft:
    listed = look_over_roles(text)
    cards = {(card.role.name, card.note): card for seat in listed.seats for card in seat}
    roles = [
        DraftRole(card.role.name, standard().sides[card.role.side].kind, card_of(card))
        for card in cards.values()
    ]
    setup = listed.setup
    return ListDraft(listed.reading, roles, bool(setup), bool(setup and needs_a_review(setup)))


def reading_of(kind: str, text: str) -> Reading | None:
    """How a list of "roles", or of a new game's "players", is read. None if it is no list."""
    if not text.strip():
        return None
    if kind == "players":
        return look_over_players(text, new_game=True).reading
    return look_over_roles(text).reading if is_role_list(text) else None


def needs_a_review(setup: Setup) -> bool:
    return any(has(role, Trait.BY_HAND) for role in setup.roles.values())
