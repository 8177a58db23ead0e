"""Everything that can happen in a game, who may know it, and what it changes.

Events are stored, already resolved, by class name and field name: neither may be renamed.
They are not frozen only because frozen classes are slower to make; nothing alters one.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal

from daystart.rules.phases import phase_at
from daystart.rules.state import Fate, Seat, State

Closing = Literal["deadline", "ready", "hammer", "host"]
Outcome = Literal["done", "blocked", "split", "killed", "protected", "vest"]
StrikeReason = Literal["confirm", "prod", "vote"]
HostAct = Literal["extend", "pause", "resume", "announce"]
EndReason = Literal[
    "nobody left",
    "town alone",
    "majority",
    "half",
    "unstoppable",
    "last alive",
    "stalemate",
    "abandoned",
]


class Event(ABC):
    __slots__ = ()

    @abstractmethod
    def seen_by(self, state: State, viewer: int | None) -> bool:
        """Whether a seat, or with None the public, may know this while the game is on."""

    def apply(self, state: State) -> None:  # noqa: B027 (some events only tell)
        pass


class Public(Event):
    __slots__ = ()

    def seen_by(self, state: State, viewer: int | None) -> bool:
        return True


class Sealed(Event):
    """Nobody knows until the game is over."""

    __slots__ = ()

    def seen_by(self, state: State, viewer: int | None) -> bool:
        return False


@dataclass(slots=True)
class Private(Event):
    seat: int

    def seen_by(self, state: State, viewer: int | None) -> bool:
        return viewer == self.seat


@dataclass(slots=True)
class _Order(Event):
    """Known to its seat; an order for the team's own ability, to the team."""

    seat: int
    verb: str

    def seen_by(self, state: State, viewer: int | None) -> bool:
        ability = state.seats[self.seat].role.ability(self.verb)
        shared = ability is not None and ability.team
        return viewer == self.seat or (shared and viewer in state.allies(self.seat))


@dataclass(slots=True)
class Dealt(Sealed):
    names: tuple[str, ...]
    roles: tuple[str, ...]
    groups: tuple[int, ...]  # 0 outside any group
    pot: int = 0
    numbers: tuple[int, ...] = ()
    numbers_given: bool = False
    seed: str | None = None

    def apply(self, state: State) -> None:
        roles, sides = state.setup.roles, state.setup.sides
        state.dealt = self
        for name, role_name, group in zip(self.names, self.roles, self.groups, strict=True):
            role = roles[role_name]
            kind = sides[role.side].kind
            if kind != "mafia":
                state.prey.append(len(state.seats))
            state.seats.append(Seat(name, role, kind, group, role.default_choice))
        state.living = list(range(len(self.names)))
        state.alive = set(state.living)


@dataclass(slots=True)
class PhaseBegan(Public):
    step: int

    def apply(self, state: State) -> None:
        state.phase = phase_at(self.step, state.options.first)
        state.votes = {}
        state.orders = {}
        state.ready = set()
        if above := state.options.own_kills_above:
            state.own_kills = len(state.prey) > above


@dataclass(slots=True)
class PhaseClosed(Public):
    step: int
    how: Closing


@dataclass(slots=True)
class Chose(Private):
    choice: str

    def apply(self, state: State) -> None:
        state.seats[self.seat].choice = self.choice


@dataclass(slots=True)
class Readied(Private):
    ready: bool

    def apply(self, state: State) -> None:
        (state.ready.add if self.ready else state.ready.discard)(self.seat)


@dataclass(slots=True)
class Announced(Public):
    """The host confirms a living player's role."""

    seat: int
    role: str

    def apply(self, state: State) -> None:
        state.announced.add(self.seat)


@dataclass(slots=True)
class Voted(Public):
    seat: int
    target: int

    def apply(self, state: State) -> None:
        if self.seat in state.votes:
            del state.votes[self.seat]
        state.votes[self.seat] = self.target


@dataclass(slots=True)
class Unvoted(Public):
    seat: int

    def apply(self, state: State) -> None:
        del state.votes[self.seat]
        state.ready.discard(self.seat)


@dataclass(slots=True)
class Claimed(Public):
    """A player says that they hold a role, got a result, or both. It may be a lie."""

    step: int
    seat: int
    role: str | None
    target: int | None = None
    result: str | None = None

    def apply(self, state: State) -> None:
        state.claims.append(self)


@dataclass(slots=True)
class DayEnded(Public):
    step: int
    votes: tuple[tuple[int, int], ...]  # (voter, choice), in the order cast
    living: tuple[int, ...]
    needed: int
    choice: int | None  # a seat, NOBODY, or None when no choice carried
    how: Closing

    def apply(self, state: State) -> None:
        state.days.append(self)


@dataclass(slots=True)
class Ordered(_Order):
    target: int

    def apply(self, state: State) -> None:
        state.orders[self.seat, self.verb] = self.target


@dataclass(slots=True)
class Withdrew(_Order):
    replaced: bool  # by a newer order, rather than by a pass

    def apply(self, state: State) -> None:
        del state.orders[self.seat, self.verb]


@dataclass(slots=True)
class Passed(Private):
    """The player has answered for tonight, with no order."""


@dataclass(slots=True)
class Acted(Sealed):
    """An order that stood at the night's end, and what came of it."""

    step: int
    seat: int
    verb: str
    target: int
    outcome: Outcome
    by: tuple[int, ...] = ()  # who blocked it, or whose protection stopped it

    def apply(self, state: State) -> None:
        state.acts.append(self)
        seat = state.seats[self.seat]
        if seat.role.by_verb[self.verb].uses is not None:
            seat.spent += (self.verb,)
        if self.target == self.seat:
            seat.spent_on_self += (self.verb,)


@dataclass(slots=True)
class VestBroke(Sealed):
    seat: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].vests_broken += 1


@dataclass(slots=True)
class Saved(Public):
    step: int
    seat: int | None  # None where the setup keeps the name back

    def apply(self, state: State) -> None:
        state.saves.append(self)


@dataclass(slots=True)
class Died(Public):
    step: int
    seat: int
    role: str
    fate: Fate

    def apply(self, state: State) -> None:
        gone = self.seat
        state.deaths.append(self)
        state.seats[gone].fate = self.fate
        state.living.remove(gone)
        state.alive.remove(gone)
        if state.seats[gone].kind != "mafia":
            state.prey.remove(gone)
        state.last_death = self.step
        if self.fate == "modkill":
            state.votes = {v: t for v, t in state.votes.items() if gone not in (v, t)}
            state.orders = {o: t for o, t in state.orders.items() if gone not in (o[0], t)}
            # Everyone thinks again: asking only those who lost an order would point them out.
            state.ready = state.ready - {gone} if state.phase.kind == "pregame" else set()


@dataclass(slots=True)
class Learned(Private):
    step: int
    verb: str  # of the ability behind it; for a visit, the visitor's
    target: int
    result: str

    def apply(self, state: State) -> None:
        state.results.append(self)


@dataclass(slots=True)
class DrawNear(Public):
    phases: int


@dataclass(slots=True)
class Struck(Private):
    reason: StrikeReason

    def apply(self, state: State) -> None:
        state.seats[self.seat].strikes += 1


@dataclass(slots=True)
class Replaced(Public):
    seat: int
    leaver: str
    name: str

    def apply(self, state: State) -> None:
        state.leavers.add(self.leaver.casefold())
        state.seats[self.seat].name = self.name
        state.seats[self.seat].strikes = 0
        state.ready.discard(self.seat)


@dataclass(slots=True)
class HostActed(Public):
    """An act of the host that the rules take no notice of, kept for the record."""

    act: HostAct
    text: str = ""


@dataclass(slots=True)
class Ended(Public):
    winner: str
    reason: EndReason
    winners: tuple[int, ...] = ()
    sharers: tuple[int, ...] = ()
    share: int = 0
    left_over: int = 0

    def apply(self, state: State) -> None:
        state.ending = self
