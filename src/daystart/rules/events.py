"""Everything that can happen in a game, and who may know it.

Events are stored, already resolved, by class name and field name: a change needs a migration.
"""

from typing import Literal

from msgspec import Struct

from daystart.rules.findings import Finding
from daystart.rules.setup import Role

Fate = Literal["vote", "night", "modkill", "day", "left"]
# A phase is "skipped" where a sheet has only its deaths: nothing in it is resolved.
Closing = Literal["deadline", "ready", "hammer", "host", "skipped"]
UseKind = Literal["action", "self", "passive", "vest"]
# What came of an action: "done", "killed", or why it failed. A mechanic may bring its own.
Outcome = str
RulingAct = Literal[
    "blocks", "protects", "kills", "revives", "tells", "makes", "declares", "clears"
]
StrikeReason = Literal["confirm", "prod", "vote", "posts"]
HostAct = Literal["extend", "pause", "resume", "announce"]
EndReason = Literal[
    "nobody left",
    "town alone",
    "majority",
    "half",
    "unstoppable",
    "last alive",
    "neutrals alone",
    "stalemate",
    "abandoned",
    "ruling",
]


class Detail(Struct, frozen=True):
    """What few orders have."""

    marks: tuple[str, ...] = ()  # the limited passives that it uses
    text: str = ""  # of a role that the host resolves
    drawn: bool = False  # by lot
    lasting: bool = False  # it stands from one phase to the next


class Event(Struct, frozen=True, gc=False):
    def seen_by(self, viewer: int | None) -> bool:
        """Whether a seat, or with None the public, may know this while the game is on."""
        raise NotImplementedError


class Public(Event, frozen=True):
    def seen_by(self, viewer: int | None) -> bool:
        return True


class Sealed(Event, frozen=True):
    """Nobody knows until the game is over."""

    def seen_by(self, viewer: int | None) -> bool:
        return False


class Private(Event, frozen=True):
    seat: int

    def seen_by(self, viewer: int | None) -> bool:
        return viewer == self.seat


class _Aimed:
    __slots__ = ()
    targets: tuple[int, ...]

    @property
    def target(self) -> int | None:
        """The first of its targets, if it has any."""
        return self.targets[0] if self.targets else None


class _OrderEvent(Event, frozen=True):
    """Known to its seat; an order for the team's own ability, to the team."""

    seat: int
    verb: str
    team: tuple[int, ...]

    def seen_by(self, viewer: int | None) -> bool:
        return viewer == self.seat or viewer in self.team


class Dealt(Sealed, frozen=True):
    names: tuple[str, ...]
    roles: tuple[str, ...]
    groups: tuple[int, ...]  # 0 outside any group
    pot: int = 0
    numbers: tuple[int, ...] = ()
    numbers_given: bool = False
    seed: str | None = None
    notes: tuple[str, ...] = ()  # what the host wrote on each card, if on any


class PhaseBegan(Public, frozen=True):
    step: int


class KillsAllotted(Sealed, frozen=True):
    """From now on each of a team has a kill of their own, or they have one between them."""

    side: str
    own_kills: bool


class PhaseClosed(Public, frozen=True):
    step: int
    how: Closing


class Chose(Private, frozen=True):
    choice: str


class Readied(Private, frozen=True):
    ready: bool


class Announced(Public, frozen=True):
    """The host confirms a living player's role."""

    seat: int
    role: str


class Voted(Public, frozen=True):
    seat: int
    target: int
    by_host: bool = False


class Unvoted(Public, frozen=True):
    seat: int
    by_host: bool = False


class Claimed(Public, frozen=True):
    """A player says that they hold a role, got a result, or both. It may be a lie."""

    step: int
    seat: int
    role: str | None
    target: int | None = None
    result: Finding | None = None
    card: Role | None = None  # the role, where the public setup does not list it


class DayEnded(Public, frozen=True):
    step: int
    votes: tuple[tuple[int, int], ...]  # (voter, choice), in the order cast
    living: tuple[int, ...]
    needed: int
    choice: int | None  # a seat, NOBODY, or None when no choice carried
    how: Closing


class Ordered(_OrderEvent, _Aimed, frozen=True):
    targets: tuple[int, ...]
    detail: Detail | None = None

    @property
    def marks(self) -> tuple[str, ...]:
        return self.detail.marks if self.detail else ()

    @property
    def text(self) -> str:
        return self.detail.text if self.detail else ""


class Withdrew(_OrderEvent, frozen=True):
    replaced: bool  # by a newer order, rather than by a pass


class Passed(Private, frozen=True):
    """The player has answered for tonight, with no order."""


class Acted(Sealed, _Aimed, frozen=True):
    """An order that stood at the night's end or was carried out by day, and what came of it."""

    step: int
    seat: int
    verb: str
    targets: tuple[int, ...]  # as they were chosen
    outcome: Outcome
    by: tuple[int, ...] = ()  # who blocked it, or whose protection stopped it. Nobody is the host
    spent: bool = False  # one of its limited uses
    spent_on_self: bool = False
    guard: int | None = None  # to whom a kill moved
    landed: tuple[int, ...] = ()  # its targets, if another action moved it

    @property
    def reached(self) -> tuple[int, ...]:
        """Its targets in the end, whether or not it was moved."""
        return self.landed or self.targets


class Mishap(Sealed, frozen=True):
    """A danger to the seat that nobody ordered, such as a shot from a gun owner whom it visited."""

    step: int
    seat: int
    cause: str  # the mechanic behind it
    other: int  # the seat that it came from
    outcome: Outcome = "killed"
    by: tuple[int, ...] = ()
    guard: int | None = None


class PassiveUsed(Sealed, frozen=True):
    step: int
    seat: int
    kind: str


class DayPowers(Sealed, frozen=True):
    """The seats whose passives bear on the day that has just begun."""

    held: tuple[tuple[int, str], ...]  # each seat with the passive's kind


class PowersLost(Sealed, frozen=True):
    """All the powers that fail from now on, since their enablers are dead."""

    powers: tuple[str, ...]


class StatusSet(Sealed, frozen=True):
    """Something that lasts has happened to a seat. The mechanic that it names says what follows."""

    step: int
    seat: int
    name: str
    other: int  # the seat that it came from, or that it ties this one to


class Drew(Sealed, frozen=True):
    """A lot: whom a seat peeks at, or with no seat, the choice that takes a tied day."""

    seat: int | None
    choice: int


class Ruled(Sealed, frozen=True):
    """The host's own ruling on a seat. What comes of it has events of its own."""

    step: int
    act: RulingAct
    seat: int
    text: str = ""  # a result, or the note on a new card
    role: Role | None = None
    group: int = 0


class PutRight(Public, frozen=True):
    """The host mends a wrong count, at once and in public. A revival or a death follows."""

    act: Literal["brings back", "eliminates"]
    seat: int


class DeathRecalled(Sealed, frozen=True):
    """The host recalls a death whose cause is not written down. Its `Died` follows."""

    seat: int
    fate: Fate


class UseRecalled(Sealed, frozen=True):
    """The host recalls that a limited use was spent, on nobody knows whom."""

    seat: int
    kind: UseKind
    name: str  # an action's verb, or a passive's kind


class VestBroke(Sealed, frozen=True):
    seat: int


class Saved(Public, frozen=True):
    step: int
    seat: int | None  # None where the setup keeps the name back


class Lapsed(Sealed, frozen=True):
    """What falls away with a death in the middle of a phase."""

    voters: tuple[int, ...]
    orders: tuple[tuple[int, str], ...]
    unready: tuple[int, ...]  # whether or not they were ready


class Died(Public, frozen=True):
    step: int
    seat: int
    role: str  # empty where the setup does not show it
    fate: Fate
    side: str = ""  # where the setup shows that alone


class Revived(Public, frozen=True):
    step: int
    seat: int


class Learned(Private, frozen=True):
    step: int
    verb: str  # of the ability behind it; for a visit, the visitor's
    effect: str  # so that it can be told without the setup's roles. Both may be empty
    target: int | None  # whom it is about
    result: Finding


class RoleChanged(Private, frozen=True):
    """The seat holds another role, and is on that role's side. It comes between two phases."""

    role: str
    spent: tuple[str, ...] = ()  # a verb for each limited use that the role comes without
    card: Role | None = None  # the role, where the setup does not list it
    vests_broken: int = 0
    group: int = 0
    note: str = ""


class DrawNear(Public, frozen=True):
    phases: int


class Struck(Private, frozen=True):
    reason: StrikeReason


class Replaced(Public, frozen=True):
    seat: int
    leaver: str
    name: str


class HostActed(Public, frozen=True):
    """An act of the host that the rules take no notice of, kept for the record."""

    act: HostAct
    text: str = ""


class Ended(Public, frozen=True):
    winner: str
    reason: EndReason
    winners: tuple[int, ...] = ()
    sharers: tuple[int, ...] = ()
    share: int = 0
    left_over: int = 0
