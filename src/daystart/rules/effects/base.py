"""What an effect is made of, and the night that it works on."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto

from daystart.rules.events import Learned, Outcome
from daystart.rules.findings import Finding
from daystart.rules.setup import Ability, Role, Setup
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
    CONFIRMS = auto()  # shows the target the actor's side


# The traits of an investigation, which gives No Result when it fails.
FINDS = (Trait.READS, Trait.WATCHES)


@dataclass(slots=True)
class NightAction:
    seat: int
    ability: Ability
    effect: "Effect"
    target: int  # the actor's own seat, where the effect takes no target
    outcome: Outcome = "done"
    by: tuple[int, ...] = ()
    results: tuple[Learned, ...] = ()

    @property
    def is_visit(self) -> bool:
        return self.effect.takes_target and self.outcome not in ("blocked", "split")


@dataclass(slots=True)
class Protection:
    seat: int  # the protector
    stops_all: bool


class Night:
    """Actions as they resolve. Steps only put in for things, which a stage then settles."""

    __slots__ = ("actions", "blocks", "dead", "kills", "protections", "state")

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
        protection = Protection(action.seat, action.ability.stops == "all")
        self.protections.setdefault(action.target, []).append(protection)

    def protect_from_all(self, action: NightAction) -> None:
        self.protections.setdefault(action.target, []).append(Protection(action.seat, True))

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

    @property
    def stage(self) -> Stage:
        return min(self.steps)
