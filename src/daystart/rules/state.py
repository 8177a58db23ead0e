"""Where a game stands. Only events change it, and applying one consults no rule."""

from bisect import insort
from collections.abc import Callable, Mapping
from copy import copy
from types import MappingProxyType
from typing import Any, Self

from msgspec import Struct

from daystart.errors import BadInput
from daystart.rules import events
from daystart.rules.phases import phase_at
from daystart.rules.setup import Ability, Passive, Role, Setup, SideKind

NOBODY = -1
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


class IllegalMove(BadInput):
    """The rules forbid it. The cause rests only on what the mover may know."""


class Seat(Struct, gc=False):
    name: str
    role: Role
    kind: SideKind
    group: int = 0
    choice: str | None = None
    fate: events.Fate | None = None
    vests_broken: int = 0
    spent: tuple[str, ...] = ()  # a verb for each limited use, and a passive's kind in brackets
    spent_on_self: tuple[str, ...] = ()
    strikes: int = 0
    statuses: tuple[events.StatusSet, ...] = ()
    results: tuple[events.Learned, ...] = ()
    changed_in: int | None = None  # the step as whose phase ended it last got another role

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def vests(self) -> int:
        perk = self.role.choices[self.choice].vest if self.choice else 0
        return self.role.vest + perk - self.vests_broken

    @property
    def appears(self) -> str:
        return self.role.appears_as(self.choice)

    def tied_to(self, status: str) -> list[int]:
        """The other seats of its statuses of this name."""
        return [one.other for one in self.statuses if one.name == status]

    def has_rival_in(self, other: "Seat") -> bool:
        """Whether the other is alive, and would not share this seat's win."""
        return other.alive and (other.role.side != self.role.side or self.kind == "solo")

    def uses_left(self, ability: Ability) -> int | None:
        return None if ability.uses is None else ability.uses - self.spent.count(ability.verb)

    def passive_uses_left(self, passive: Passive) -> int | None:
        used = self.spent.count(f"({passive.kind})")
        return None if passive.uses is None else passive.uses - used

    def self_uses_left(self, ability: Ability) -> int:
        return ability.self_uses - self.spent_on_self.count(ability.verb)


class State:
    dealt: events.Dealt
    # Few games have any of these. Each is replaced, never changed, so the rest pay nothing.
    lots: Mapping[int | None, int] = _EMPTY  # drawn in this phase
    rulings: tuple[events.Ruled, ...] = ()  # made in this phase
    day_powers: events.DayPowers | None = None
    lost_powers: tuple[str, ...] = ()
    passives_used: tuple[events.PassiveUsed, ...] = ()
    every_status: tuple[events.StatusSet, ...] = ()
    later_notes: Mapping[int, str] = _EMPTY  # on the cards that came after the deal

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = setup.options
        self.hooks = setup.hooks
        self.log: list[events.Event] = []
        self.seats: list[Seat] = []
        self.living: list[int] = []
        self.alive: set[int] = set()  # the same seats, for the check that every move makes
        self.factions: dict[str, tuple[int, ...]] = {}  # each side's seats, dead or alive
        self.headcount: dict[str, int] = {}  # how many of each side are alive
        self.phase = phase_at(0, setup.options.first)
        self.votes: dict[int, int] = {}  # in the order cast
        self.orders: dict[tuple[int, str], events.Ordered] = {}  # by seat and verb
        self.lasting: Mapping[tuple[int, str], events.Ordered] = _EMPTY  # these outlast a phase
        self.ready: set[int] = set()
        self.own_kills: set[str] = set()  # the teams whose members each have a kill
        self.last_death = 0  # the step of its phase
        self.days: list[events.DayEnded] = []
        self.deaths: list[events.Died] = []
        self.saves: list[events.Saved] = []
        self.acts: list[events.Acted] = []
        self.results: list[events.Learned] = []
        self.claims: list[events.Claimed] = []
        self.announced: dict[int, str] = {}
        self.leavers: set[str] = set()  # in small letters
        self.ending: events.Ended | None = None

    def record(self, event: events.Event) -> None:
        self.log.append(event)
        _CHANGES[type(event)](self, event)

    def copy(self) -> Self:
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, (list, dict, set)):
                setattr(twin, name, value.copy())
        twin.seats = list(map(copy, self.seats))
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

    @property
    def hammers(self) -> bool:
        """Whether a majority ends this day at once."""
        return self.options.hammers_on(self.phase.number)

    def statuses(self, name: str) -> list[events.StatusSet]:
        """Every seat's statuses of this name, the oldest first."""
        return [status for status in self.every_status if status.name == name]

    def note_of(self, seat: int) -> str:
        """What the host wrote on the seat's card."""
        if seat in self.later_notes:
            return self.later_notes[seat]
        return (self.dealt.notes[seat] if self.dealt.notes else "") or self.seats[seat].role.note

    def phase_name(self, step: int) -> str:
        return phase_at(step, self.options.first).name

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


def _dealt(state: State, event: events.Dealt) -> None:
    roles, sides = state.setup.roles, state.setup.sides
    state.dealt = event
    for name, role_name, group in zip(event.names, event.roles, event.groups, strict=True):
        role = roles[role_name]
        state.seats.append(Seat(name, role, sides[role.side].kind, group, role.default_choice))
    state.living = list(range(len(event.names)))
    state.alive = set(state.living)
    _sort_into_factions(state)


def _role_changed(state: State, event: events.RoleChanged) -> None:
    if event.card:
        state.setup = state.setup.with_roles([event.card], state.setup.known_sides)
        state.hooks = state.setup.hooks
    seat, role = state.seats[event.seat], state.setup.roles[event.role]
    seat.role, seat.kind, seat.choice = role, state.setup.kind_of(role.name), role.default_choice
    seat.spent, seat.spent_on_self, seat.vests_broken = event.spent, (), event.vests_broken
    seat.group, seat.changed_in = event.group, state.phase.step
    state.later_notes = {**state.later_notes, event.seat: event.note}
    state.lasting = {
        key: order
        for key, order in state.lasting.items()
        if order.seat != event.seat or order.verb in role.by_verb
    }
    _sort_into_factions(state)


def _sort_into_factions(state: State) -> None:
    factions: dict[str, tuple[int, ...]] = dict.fromkeys(state.setup.sides, ())
    for number, seat in enumerate(state.seats):
        factions[seat.role.side] += (number,)
    state.factions = factions
    state.headcount = {
        side: len(state.alive.intersection(seats)) for side, seats in factions.items()
    }


def _phase_began(state: State, event: events.PhaseBegan) -> None:
    state.phase = phase_at(event.step, state.options.first)
    state.votes, state.orders = {}, {}
    state.ready.clear()
    state.lots, state.rulings, state.day_powers = _EMPTY, (), None


def _kills_allotted(state: State, event: events.KillsAllotted) -> None:
    (state.own_kills.add if event.own_kills else state.own_kills.discard)(event.side)


def _chose(state: State, event: events.Chose) -> None:
    state.seats[event.seat].choice = event.choice


def _readied(state: State, event: events.Readied) -> None:
    (state.ready.add if event.ready else state.ready.discard)(event.seat)


def _voted(state: State, event: events.Voted) -> None:
    if event.seat in state.votes:
        del state.votes[event.seat]
    state.votes[event.seat] = event.target


def _unvoted(state: State, event: events.Unvoted) -> None:
    del state.votes[event.seat]
    state.ready.discard(event.seat)


def _ordered(state: State, event: events.Ordered) -> None:
    if event.detail and event.detail.lasting:
        state.lasting = {**state.lasting, (event.seat, event.verb): event}
    else:
        state.orders[event.seat, event.verb] = event


def _withdrew(state: State, event: events.Withdrew) -> None:
    gone = event.seat, event.verb
    if not state.orders.pop(gone, None):
        state.lasting = {key: order for key, order in state.lasting.items() if key != gone}


def _passive_used(state: State, event: events.PassiveUsed) -> None:
    state.passives_used += (event,)
    state.seats[event.seat].spent += (f"({event.kind})",)


def _day_powers(state: State, event: events.DayPowers) -> None:
    state.day_powers = event


def _powers_lost(state: State, event: events.PowersLost) -> None:
    state.lost_powers = event.powers


def _status_set(state: State, event: events.StatusSet) -> None:
    state.seats[event.seat].statuses += (event,)
    state.every_status += (event,)


def _drew(state: State, event: events.Drew) -> None:
    state.lots = {**state.lots, event.seat: event.choice}


def _ruled(state: State, event: events.Ruled) -> None:
    if event.act == "clears":
        state.rulings = tuple(ruling for ruling in state.rulings if ruling.seat != event.seat)
    else:
        state.rulings += (event,)


def _announced(state: State, event: events.Announced) -> None:
    state.announced[event.seat] = event.role


def _revived(state: State, event: events.Revived) -> None:
    seat = state.seats[event.seat]
    seat.fate = None
    state.headcount[seat.role.side] += 1
    insort(state.living, event.seat)
    state.alive.add(event.seat)


def _acted(state: State, event: events.Acted) -> None:
    state.acts.append(event)
    if event.spent:
        state.seats[event.seat].spent += (event.verb,)
    if event.spent_on_self:
        state.seats[event.seat].spent_on_self += (event.verb,)


def _learned(state: State, event: events.Learned) -> None:
    state.results.append(event)
    state.seats[event.seat].results += (event,)


def _vest_broke(state: State, event: events.VestBroke) -> None:
    state.seats[event.seat].vests_broken += 1


def _use_recalled(state: State, event: events.UseRecalled) -> None:
    seat = state.seats[event.seat]
    if event.kind == "vest":
        seat.vests_broken += 1
    elif event.kind == "self":
        seat.spent_on_self += (event.name,)
    else:
        seat.spent += (event.name if event.kind == "action" else f"({event.name})",)


def _lapsed(state: State, event: events.Lapsed) -> None:
    for voter in event.voters:
        del state.votes[voter]
    for order in event.orders:
        del state.orders[order]
    state.ready.difference_update(event.unready)


def _died(state: State, event: events.Died) -> None:
    state.deaths.append(event)
    seat = state.seats[event.seat]
    seat.fate = event.fate
    state.headcount[seat.role.side] -= 1
    state.living.remove(event.seat)
    state.alive.remove(event.seat)
    state.last_death = event.step
    if state.lasting:
        state.lasting = {key: o for key, o in state.lasting.items() if event.seat not in o.targets}


def _struck(state: State, event: events.Struck) -> None:
    state.seats[event.seat].strikes += 1


def _replaced(state: State, event: events.Replaced) -> None:
    state.leavers.add(event.leaver.casefold())
    state.seats[event.seat].name = event.name
    state.seats[event.seat].strikes = 0
    state.ready.discard(event.seat)


def _ended(state: State, event: events.Ended) -> None:
    state.ending = event


def _only_tells(state: State, event: events.Event) -> None:
    pass


_CHANGES: dict[type[events.Event], Callable[[State, Any], object]] = {
    events.Dealt: _dealt,
    events.RoleChanged: _role_changed,
    events.PhaseBegan: _phase_began,
    events.KillsAllotted: _kills_allotted,
    events.PhaseClosed: _only_tells,
    events.Chose: _chose,
    events.Readied: _readied,
    events.Announced: _announced,
    events.Voted: _voted,
    events.Unvoted: _unvoted,
    events.Claimed: lambda state, event: state.claims.append(event),
    events.DayEnded: lambda state, event: state.days.append(event),
    events.Ordered: _ordered,
    events.Withdrew: _withdrew,
    events.Passed: _only_tells,
    events.Acted: _acted,
    events.Mishap: _only_tells,
    events.PassiveUsed: _passive_used,
    events.DayPowers: _day_powers,
    events.PowersLost: _powers_lost,
    events.StatusSet: _status_set,
    events.Drew: _drew,
    events.Ruled: _ruled,
    events.PutRight: _only_tells,
    events.Revived: _revived,
    events.DeathRecalled: _only_tells,
    events.UseRecalled: _use_recalled,
    events.VestBroke: _vest_broke,
    events.Saved: lambda state, event: state.saves.append(event),
    events.Lapsed: _lapsed,
    events.Died: _died,
    events.Learned: _learned,
    events.DrawNear: _only_tells,
    events.Struck: _struck,
    events.Replaced: _replaced,
    events.HostActed: _only_tells,
    events.Ended: _ended,
}
