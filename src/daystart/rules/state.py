"""Where a game stands. Only events change it."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Self

from daystart.errors import BadInput
from daystart.rules.phases import phase_at
from daystart.rules.setup import Ability, Role, Setup, SideKind

if TYPE_CHECKING:
    from daystart.rules import events

NOBODY = -1
Fate = Literal["vote", "night", "modkill"]


class IllegalMove(BadInput):
    """The rules forbid it. The cause rests only on what the mover may know."""


@dataclass(slots=True)
class Seat:
    name: str
    role: Role
    kind: SideKind
    group: int = 0
    choice: str | None = None
    fate: Fate | None = None
    vests_broken: int = 0
    spent: tuple[str, ...] = ()  # a verb for each limited use
    spent_on_self: tuple[str, ...] = ()
    strikes: int = 0

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def vests(self) -> int:
        perk = self.role.choices[self.choice].vest if self.choice else 0
        return self.role.vest + perk - self.vests_broken

    @property
    def appears(self) -> str:
        perk = self.role.choices[self.choice].appears if self.choice else None
        return perk or self.role.appears or self.role.side

    def uses_left(self, ability: Ability) -> int | None:
        return None if ability.uses is None else ability.uses - self.spent.count(ability.verb)

    def self_uses_left(self, ability: Ability) -> int:
        return ability.self_uses - self.spent_on_self.count(ability.verb)

    def can(self, *effects: str) -> bool:
        return any(a.effect in effects and self.uses_left(a) != 0 for a in self.role.abilities)


class State:
    dealt: events.Dealt

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = setup.options
        self.log: list[events.Event] = []
        self.seats: list[Seat] = []
        self.living: list[int] = []
        self.alive: set[int] = set()  # the same seats, for the check that every move makes
        self.prey: list[int] = []  # the living who are not Mafia
        self.phase = phase_at(0, setup.options.first)
        self.votes: dict[int, int] = {}  # in the order cast
        self.orders: dict[tuple[int, str], int] = {}
        self.ready: set[int] = set()
        self.own_kills = False
        self.last_death = 0  # the step of its phase
        self.days: list[events.DayEnded] = []
        self.deaths: list[events.Died] = []
        self.saves: list[events.Saved] = []
        self.acts: list[events.Acted] = []
        self.results: list[events.Learned] = []
        self.claims: list[events.Claimed] = []
        self.announced: set[int] = set()
        self.leavers: set[str] = set()  # in small letters
        self.ending: events.Ended | None = None

    def record(self, event: events.Event) -> None:
        self.log.append(event)
        event.apply(self)

    def copy(self) -> Self:
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, (list, dict, set)):
                setattr(twin, name, value.copy())
        twin.seats = [copy(seat) for seat in self.seats]
        return twin

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def winner(self) -> str | None:
        return self.ending.winner if self.ending else None

    @property
    def needed(self) -> int:
        """More than half of the living: the figure that is announced, and that hammers."""
        return len(self.living) // 2 + 1

    def phase_name(self, step: int) -> str:
        return phase_at(step, self.options.first).name

    def allies(self, seat: int) -> list[int]:
        """The other seats that this one was introduced to."""
        me = self.seats[seat]
        if me.kind == "mafia":
            return [n for n, s in enumerate(self.seats) if s.kind == "mafia" and n != seat]
        if me.group:
            return [n for n, s in enumerate(self.seats) if s.group == me.group and n != seat]
        return []

    def idle_refusal(self, seat: int) -> str | None:
        """Why this seat can do nothing at all, if that is so."""
        if self.ending:
            return "The game is over."
        return self.target_refusal(seat)

    def target_refusal(self, seat: int) -> str | None:
        if not 0 <= seat < len(self.seats):
            return "That must be a player in this game."
        if self.seats[seat].fate:
            return f"{self.seats[seat].name} is dead."
        return None
