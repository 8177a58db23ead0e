"""What a mechanic is made of: the hooks by which it takes part in a game, and its traits.

Each file in `mechanics` defines one. A setup gathers the hooks of its own roles once, in `Hooks`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from daystart.rules.actions import Action, Night
    from daystart.rules.events import Fate, Outcome
    from daystart.rules.findings import Finding
    from daystart.rules.setup import Ability, Passive, Role, Setup
    from daystart.rules.state import Seat, State
    from daystart.rules.talk import Chat


class Stage(IntEnum):
    """The order of the night. Resolving, the story and the rules page all follow it."""

    COMMUTING = auto()
    BLOCKS = auto()
    PROTECTIONS = auto()
    KILLS = auto()
    RESULTS = auto()


class Layer(IntEnum):
    """Where a mechanic meets an action on its way to the target. Hooks run in this order."""

    ACTOR = auto()
    REACH = auto()  # the last that a piercing kill meets
    AIM = auto()
    STOPS = auto()
    GUARDS = auto()
    PROTECTIONS = auto()
    TARGET = auto()


class Trait(StrEnum):
    """What the win check, bots, narration and other mechanics may ask about a mechanic."""

    # Of an action:
    KILLS = auto()
    SLOW = auto()  # with KILLS: the death comes on a later night
    BLOCKS = auto()
    PROTECTS = auto()
    READS = auto()  # finds something of the target's role or side
    WATCHES = auto()  # finds something of what was done tonight
    STAKES_OUT = auto()  # with WATCHES: what it finds is what others did to the target
    CONFIRMS = auto()  # shows the target the actor's side
    STOPS = auto()  # fails what others do to the target
    MOVES = auto()  # makes other actions land elsewhere
    HIDES = auto()  # puts the actor out of a kill's reach
    FRAMES = auto()  # makes the target read as an enemy of the Town
    BEFRIENDS = auto()  # gives the target something harmless
    CLEANS = auto()  # is of use only on a player who dies
    PARDONS = auto()  # keeps the vote from eliminating the target
    CONVERTS = auto()  # brings the target over to the actor's side
    BY_HAND = auto()  # its order is free text, which the host resolves
    # Of a passive:
    ESCAPES = auto()  # could save its holder from a loss that is otherwise certain
    SLIPS = auto()  # could cost its holder a win that is otherwise certain
    PIERCES = auto()  # its holder's kill passes what would stop it
    DISGUISED = auto()  # its holder reads as another side
    DISABLES = auto()  # can make other roles' abilities fail
    UNSEEN = auto()  # nobody sees its holder's actions
    UNPROTECTED = auto()  # protection is wasted on its holder
    ARMED = auto()  # its holder has a gun
    OUTSIDER = auto()  # its holder counts for a team, but is not one of the partners
    GROUPED = auto()  # its holder is dealt into a numbered group
    OPENS_CHATS = auto()  # its holder's chats are open by day
    NOTED = auto()  # the host writes on its holder's card
    SEEKS_THE_VOTE = auto()  # its holder wins by being voted out
    # Of either:
    BINDS = auto()  # a seat dies when one whom it `introduces` does


# The traits of an investigation, which gives No Result when it fails.
FINDS = (Trait.READS, Trait.WATCHES)


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Mechanic:
    """A rule that some roles bring into a game. Each hook is optional, and is asked of any seat."""

    traits: Set[Trait] = frozenset()
    layer: Layer = Layer.AIM
    # Whether a role has it through a key, and not by naming it as an effect or a passive.
    held_by: Callable[[Role], object] | None = None

    # The night, in order. An action by day is resolved as a night of its own.
    sets_out: Callable[[Night, Action], None] | None = None
    fails_at: Callable[[Night, Action, int], Outcome | None] | None = None  # at a seat it visits
    refuses_protection: Callable[[Night, int], Outcome | None] | None = None
    before_kills: Callable[[Night], None] | None = None
    # Whether it deals with a kill on this seat. If so, it sets the kill's outcome.
    defends: Callable[[Night, Action, int], bool] | None = None
    after_kills: Callable[[Night], None] | None = None
    on_death: Callable[[Night, int], None] | None = None  # by day too: see `Night.fate`
    appears: Callable[[Night, int], str | None] | None = None  # the side that a seat is taken for
    misreads: Callable[[Setup, Ability, Finding], Finding] | None = None  # the actor's own result
    at_dawn: Callable[[Night], None] | None = None
    hides_flip: Callable[[Night, int], bool] | None = None

    # The turn of a phase, in order.
    spares: Callable[[State, int], bool] | None = None  # a seat that the vote would eliminate
    as_phase_closes: Callable[[State], None] | None = None
    team_leaves: Callable[[State, str], bool] | None = None
    between_phases: Callable[[State], None] | None = None  # after the win check
    as_phase_opens: Callable[[State], None] | None = None

    chats: Callable[[State], Iterable[Chat]] | None = None
    introduces: Callable[[Seat], Sequence[int]] | None = None  # whom a seat's card names
    on_the_card: Callable[[Role], Role] | None = None  # a role as its holder is told it

    # The win check. These get every seat, dead or alive, and may be asked without a game.
    endangers: Callable[[Sequence[Seat], Seat], bool] | None = None  # a seat about to win
    outlasts: Callable[[Sequence[Seat], Seat, Seat], bool] | None = None  # one, the other's kill
    wins: Callable[[State, int], bool] | None = None  # whoever else does


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Effect(Mechanic):
    """The mechanic of an action."""

    # Each step is taken only if nothing has made the action fail yet.
    steps: Mapping[Stage, Callable[[Night, Action], None]]
    targets: Literal[0, 1, 2] = 1
    visits: Literal[1, 2] = 1  # how many of its targets. Any other may be any living player
    may_target_self: bool = False  # whether an ability may have `self_uses`
    may_be_shared: bool = False  # whether an ability may be the `team`'s
    # Its order stands from phase to phase, and is carried out if the actor dies in such a way.
    waits_for: tuple[Fate, ...] = ()
    any_time: bool = False  # with `waits_for`: the order may be given in any phase

    # With the step `Night.hinder`: what this action does to another, which is the second.
    fails: Callable[[Action, Action], Outcome | None] | None = None
    moves: Callable[[Action, Action, int], int] | None = None  # from that seat, to which
    # With the step `Night.attack`: what the seat suffers in place of death.
    lands: Callable[[Night, Action, int], None] | None = None

    # All that a player could honestly report of it, given their role and the players' names.
    findings: Callable[[Setup, Role, Ability, Sequence[str]], Iterable[Finding]] | None = None
    # For the trait READS: what it finds in a role that appears to be on that side.
    reading: Callable[[Setup, Ability, Role, str], Finding] | None = None

    @property
    def stage(self) -> Stage:
        return min(self.steps)


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class PassiveMechanic(Mechanic):
    """The mechanic of a passive: what holds without an order."""

    of: Literal["side", "power"] | None = None  # what the passive's key `of` names
    for_a_team: bool = False
    from_keys: Callable[[Role], Passive | None] | None = None  # where a role's key stands for it
    # With shots or nights it works only on a marked order. Whether this effect can bear the mark.
    marks: Callable[[Effect], bool] | None = None
    of_the_day: bool = False  # it is settled as a day opens, and each such day is one use
    # What it adds to a vote, from its holder, the voter, and their choice if it is its first vote.
    vote_weight: Callable[[int, int, int | None], int] | None = None


# By the name of its file. Importing `rules` fills these.
MECHANICS: dict[str, Mechanic] = {}
EFFECTS: dict[str, Effect] = {}
PASSIVES: dict[str, PassiveMechanic] = {}


class Hooks:
    """The hooks of these roles' mechanics, so that a game pays for no others."""

    def __init__(self, roles: Iterable[Role]) -> None:
        self._roles = roles = tuple(roles)
        abilities = [ability for role in roles for ability in role.abilities]
        named = {a.effect for a in abilities} | {p.kind for role in roles for p in role.passives}
        held = {
            name: mechanic
            for name, mechanic in MECHANICS.items()
            if name in named or (mechanic.held_by and any(map(mechanic.held_by, roles)))
        }
        every = sorted(held.values(), key=lambda mechanic: mechanic.layer)
        steps = [stage for m in every if isinstance(m, Effect) for stage in m.steps]
        steps += [Stage.BLOCKS for m in every if m.fails_at]
        self.stages = sorted({*steps, Stage.KILLS})  # a kill may come that nobody ordered
        self.by_day = any(a.day or EFFECTS[a.effect].waits_for for a in abilities)
        self.timed = self.by_day or any(ability.uses or ability.when for ability in abilities)
        self.compulsive = any(ability.compulsive for ability in abilities)
        self.outsiders = any(Trait.OUTSIDER in m.traits for m in every)
        self.of_the_day = [name for name in held if name in PASSIVES and PASSIVES[name].of_the_day]
        self.sets_out = [m.sets_out for m in every if m.sets_out]
        self.fails_at = [m.fails_at for m in every if m.fails_at]
        self.refuses_protection = [m.refuses_protection for m in every if m.refuses_protection]
        self.before_kills = [m.before_kills for m in every if m.before_kills]
        self.defends = [(m.layer, m.defends) for m in every if m.defends]
        self.after_kills = [m.after_kills for m in every if m.after_kills]
        self.on_death = [m.on_death for m in every if m.on_death]
        self.appears = [m.appears for m in every if m.appears]
        self.misreads = [m.misreads for m in every if m.misreads]
        self.at_dawn = [m.at_dawn for m in every if m.at_dawn]
        self.hides_flip = [m.hides_flip for m in every if m.hides_flip]
        self.spares = [m.spares for m in every if m.spares]
        self.as_phase_closes = [m.as_phase_closes for m in every if m.as_phase_closes]
        self.team_leaves = [m.team_leaves for m in every if m.team_leaves]
        self.between_phases = [m.between_phases for m in every if m.between_phases]
        self.as_phase_opens = [m.as_phase_opens for m in every if m.as_phase_opens]
        self.chats = [m.chats for m in every if m.chats]
        self.introduces = {name: m.introduces for name, m in held.items() if m.introduces}
        self.on_the_card = [m.on_the_card for m in every if m.on_the_card]
        self.endangers = [m.endangers for m in every if m.endangers]
        self.outlasts = [m.outlasts for m in every if m.outlasts]
        self.wins = [m.wins for m in every if m.wins]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hooks) and self._roles == other._roles

    def __reduce__(self) -> tuple[type[Hooks], tuple[object, ...]]:
        # The lab's workers get a pickled setup, and a hook cannot be pickled.
        return Hooks, (self._roles,)
