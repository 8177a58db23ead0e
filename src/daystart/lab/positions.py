"""A game reduced to what can change its outcome under random play: so many of each piece."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from daystart.lab.model import impact, is_felt
from daystart.rules.setup import Ability, Role, Setup
from daystart.rules.state import Seat

# Six bits for each piece's count, so that a death is one subtraction and a position one key.
Position = int
_BITS = 6


@dataclass(frozen=True, eq=False)
class Piece:
    """Players who are alike: a Cop, a Mason and a spent 1-Shot Doctor are all one piece."""

    pieces: "Pieces"
    one: Position  # the position that holds one of this piece and nothing else
    side: str
    abilities: tuple[Ability, ...]  # with the uses that are left
    vests: int
    wins_loop: bool

    @cached_property
    def seat(self) -> Seat:
        """A player of this kind, for the engine's win check."""
        role = Role("", self.side, self.abilities, self.vests)
        return Seat("", role, self.pieces.setup.sides[self.side].kind)

    def after_using(self, verb: str, *, on_self: bool = False) -> "Piece":
        """A use on oneself is spent in a step of its own, ahead of the use itself."""
        left = tuple(_spend(a, on_self) if a.verb == verb else a for a in self.abilities)
        return self.pieces.find(self.side, left, self.vests, self.wins_loop)

    def after_hits(self, hits: int) -> Position:
        """What is left of one such player after kills that no protection stopped."""
        if hits > self.vests:
            return 0
        return self.pieces.find(self.side, self.abilities, self.vests - hits, self.wins_loop).one

    @cached_property
    def successors(self) -> set[Position]:
        """Everything that one death, broken vest or spent use can make of this piece."""
        spent = (
            self.after_using(ability.verb, on_self=on_self).one
            for ability in self.abilities
            for on_self in (False, True)
        )
        return {0, self.after_hits(1), *spent} - {self.one}


class Pieces:
    """The pieces of one setup, numbered as they turn up."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._known: dict[tuple[object, ...], Piece] = {}

    def find(self, side: str, abilities: tuple[Ability, ...], vests: int, loop: bool) -> Piece:
        abilities = tuple(ability for ability in abilities if ability.uses != 0)
        # With one action a night, an investigation counts as a night without the other ability.
        if not (self.setup.options.one_action and any(is_felt(a) for a in abilities)):
            abilities = tuple(ability for ability in abilities if is_felt(ability))
        key = (side, abilities, vests, loop and any(impact(a).blocks for a in abilities))
        if key not in self._known:
            self._known[key] = Piece(self, 1 << _BITS * len(self._known), *key)
        return self._known[key]

    def dealt(self, name: str) -> list[Piece]:
        """The piece that a role starts as, for each of its pregame choices."""
        role = self.setup.roles[name]
        loop = name == self.setup.options.loop_winner
        perks = [perk.vest for perk in role.choices.values()] or [0]
        return [self.find(role.side, role.abilities, role.vest + vest, loop) for vest in perks]

    def counts(self, position: Position) -> Iterator[tuple[Piece, int]]:
        # A copy, since callers find new pieces as they go.
        for piece in list(self._known.values()):
            position, count = divmod(position, 1 << _BITS)
            if count:
                yield piece, count

    def players(self, position: Position) -> list[Piece]:
        return [piece for piece, count in self.counts(position) for _ in range(count)]


def _spend(ability: Ability, on_self: bool) -> Ability:
    if on_self:
        return replace(ability, self_uses=max(0, ability.self_uses - 1))
    return ability if ability.uses is None else replace(ability, uses=ability.uses - 1)
