"""What an effect is made of, and the night that it works on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import Literal

from daystart.rules.events import Befell, Learned, Outcome
from daystart.rules.findings import Finding, facts_found
from daystart.rules.passives import passives_of, working
from daystart.rules.setup import Ability, PassiveKind, Role, Setup
from daystart.rules.state import State


class Stage(IntEnum):
    """The order of the night. Resolving, the story and the rules page all follow it."""

    COMMUTING = auto()
    BLOCKS = auto()
    PROTECTIONS = auto()
    KILLS = auto()
    RESULTS = auto()


class Trait(StrEnum):
    """What the win check, bots and narration may ask of an effect."""

    KILLS = auto()
    BLOCKS = auto()
    PROTECTS = auto()
    READS = auto()  # finds something of the target's role or side
    WATCHES = auto()  # finds something of what was done tonight
    STAKES_OUT = auto()  # with WATCHES: what it finds is what others did to the target
    CONFIRMS = auto()  # shows the target the actor's side
    STOPS = auto()  # fails what others do to the target
    HIDES = auto()  # puts the actor out of a kill's reach
    FRAMES = auto()  # makes the target read as an enemy of the Town
    BEFRIENDS = auto()  # gives the target something harmless
    BY_HAND = auto()  # its order is free text, which the host resolves


# The traits of an investigation, which gives No Result when it fails.
FINDS = (Trait.READS, Trait.WATCHES)
# The outcomes of an action that never set out.
STAYED_HOME: tuple[Outcome, ...] = ("blocked", "split", "disabled")


@dataclass(slots=True)
class NightAction:
    seat: int
    ability: Ability
    effect: "Effect"
    target: int  # the actor's own seat, where the effect takes no target
    outcome: Outcome = "done"
    by: tuple[int, ...] = ()
    results: tuple[Learned, ...] = ()
    guard: int | None = None  # to whom a kill moved
    # "earlier" is for an action of the day before, which holds tonight but is not done tonight.
    manner: tuple[PassiveKind | Literal["earlier"], ...] = ()

    @property
    def is_visit(self) -> bool:
        return self.effect.takes_target and self.sets_out

    @property
    def sets_out(self) -> bool:
        return self.outcome not in STAYED_HOME and "earlier" not in self.manner


@dataclass(slots=True)
class Protection:
    by: tuple[int, ...]  # the protector, or nobody for the host
    stops_all: bool


class Night:
    """Actions as they resolve. Steps only put in for things, which a stage then settles.

    An action by day is resolved as a night of its own.
    """

    # Few nights have any of these, so each is replaced and never changed.
    away: tuple[int, ...] = ()
    stops: tuple[NightAction, ...] = ()
    stopped: tuple[NightAction, ...] = ()  # the stops that held
    hides: tuple[NightAction, ...] = ()
    guards: tuple[NightAction, ...] = ()
    framed: tuple[int, ...] = ()
    recruits: tuple[NightAction, ...] = ()
    befell: tuple[Befell, ...] = ()
    used: tuple[tuple[int, PassiveKind], ...] = ()  # the passives that came into play
    before: tuple[NightAction, ...] = ()  # by day, what was done earlier that day

    def __init__(self, state: State, actions: list[NightAction]) -> None:
        self.state = state
        self.actions = actions
        self.blocks: list[NightAction] = []
        self.protections: dict[int, list[Protection]] = {}
        self.kills: list[NightAction] = []
        self.dead: set[int] = set()

    def block(self, action: NightAction) -> None:
        self.blocks.append(action)

    def protect(self, action: NightAction) -> None:
        protection = Protection((action.seat,), action.ability.stops == "all")
        if not self.shield(action.target, protection):
            action.outcome = "macho"

    def protect_from_all(self, action: NightAction) -> None:
        self.shield(action.target, Protection((action.seat,), True))

    def shield(self, seat: int, protection: Protection) -> bool:
        if self.state.intricate and self.meets(seat, "macho"):
            return False
        self.protections.setdefault(seat, []).append(protection)
        return True

    def meets(self, seat: int, kind: PassiveKind) -> bool:
        """Whether the seat has this passive now. If so, tonight is one of its uses."""
        if not working(self.state, seat, kind):
            return False
        self.used += ((seat, kind),)
        return True

    def seen(self) -> list[NightAction]:
        """The actions that a watching eye can see."""
        return [a for a in (*self.before, *self.actions) if a.sets_out and "ninja" not in a.manner]

    def seen_on(self, watch: NightAction) -> list[NightAction]:
        """What others are seen to do to this action's target."""
        visits = (a for a in self.seen() if a.is_visit)
        return [a for a in visits if a.target == watch.target and a.seat != watch.seat]

    def appears(self, seat: int) -> str:
        """The side that the seat is taken for tonight."""
        state, me = self.state, self.state.seats[seat]
        if seat in self.framed:
            return next(name for name in state.setup.sides if name != state.setup.town)
        if not state.intricate:
            return me.appears
        if self.meets(seat, "disguise"):
            return me.role.by_kind["disguise"].of
        return me.role.side if f"disguise {me.appears}" in state.lost_powers else me.appears

    def attack(self, action: NightAction) -> None:
        self.kills.append(action)

    def tell(self, action: NightAction, learner: int, about: int | None, result: Finding) -> None:
        """Only those who live to see the dawn are told."""
        if learner not in self.dead:
            step, ability = self.state.phase.step, action.ability
            action.results += (Learned(learner, step, ability.verb, ability.effect, about, result),)


NightStep = Callable[[Night, NightAction], None]
# Given the role that has the ability, and the players' names.
Findings = Callable[[Setup, Role, Ability, Sequence[str]], Iterable[Finding]]
# Given the target's role, and the side that it appears to be on.
RoleReader = Callable[[Setup, Ability, Role, str], Finding]


@dataclass(frozen=True, eq=False, slots=True)
class Effect:
    steps: Mapping[Stage, NightStep]  # each is taken only if nothing has stopped the action yet
    traits: frozenset[Trait]
    takes_target: bool = True
    may_target_self: bool = False  # whether an ability may have `self_uses`
    may_be_shared: bool = False  # whether an ability may be the `team`'s
    findings: Findings | None = None  # all that a player could honestly report of it
    reading: RoleReader | None = None  # for the trait READS
    gathers: bool = False  # its holder has a chat for those whom it brings in
    lasting: bool = False  # named by day, and carried out if the actor is eliminated

    @property
    def stage(self) -> Stage:
        return min(self.steps)


def is_sides_kill(setup: Setup, role: Role, ability: Ability) -> bool:
    """Whether it is the kill that comes with a team, or with being a lone killer."""
    is_first = ability is role.abilities[0] and ability.effect == "kill" and not ability.kit
    return ability.team or (is_first and setup.sides[role.side].kind == "solo")


def is_plain(setup: Setup, role: Role) -> bool:
    has_more = passives_of(role) or role.grouped or role.backs_up
    return not has_more and all(is_sides_kill(setup, role, a) for a in role.abilities)


def role_test(passes: Callable[[Setup, Role], bool], yes: Finding, no: Finding) -> Effect:
    """An investigation that asks one question of the target's role. No disguise fools it."""

    def reading(setup: Setup, ability: Ability, role: Role, appears: str) -> Finding:
        return yes if passes(setup, role) else no

    def test(night: Night, action: NightAction) -> None:
        role = night.state.seats[action.target].role
        night.tell(
            action, action.seat, action.target, yes if passes(night.state.setup, role) else no
        )

    traits = frozenset({Trait.READS})
    return Effect({Stage.RESULTS: test}, traits, findings=lambda *_: [yes, no], reading=reading)


_KINDS = {
    "killing": {Trait.KILLS},
    "protective": {Trait.PROTECTS},
    "investigative": set(FINDS),
    "blocking": {Trait.BLOCKS, Trait.STOPS},
}
ACTION_KINDS = (*_KINDS, "other")


def kinds_found(actions: Iterable[NightAction]) -> Finding:
    """In a fixed order, so that it cannot tell who did what."""
    found: set[str] = set()
    for action in actions:
        found |= {k for k, traits in _KINDS.items() if traits & action.effect.traits} or {"other"}
    return facts_found(*[kind for kind in ACTION_KINDS if kind in found] or ["nothing"])


def every_kind(*_: object) -> list[Finding]:
    return [facts_found(kind) for kind in (*ACTION_KINDS, "nothing")]
