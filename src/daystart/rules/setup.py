"""What a setup says: its sides, roles, options, deal and words. Setup files have this shape."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, Literal

SideKind = Literal["town", "mafia", "solo"]
PhaseKind = Literal["pregame", "day", "night"]
# Role names. A list inside the list is a group of its own, such as a second pair of Masons.
Row = tuple[str | tuple[str, ...], ...]

MAX_PLAYERS = 50


class _TomlTable:
    __slots__ = ()
    # A misspelt key in a setup file must be an error, not a rule that is silently ignored.
    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid"}


@dataclass(frozen=True, slots=True)
class Side(_TomlTable):
    kind: SideKind
    reads: str  # what an investigation of sides reports


@dataclass(frozen=True, slots=True)
class Ability(_TomlTable):
    verb: str
    effect: str  # the name of a module in `effects`
    uses: int | None = None  # None is every night
    self_uses: int = 0
    team: bool = False
    stops: Literal["one", "all"] = "one"
    reveals: Literal["side", "role", "plain role"] = "side"

    @property
    def does(self) -> str:
        """The verb as a sheet writes it: kills, watches, spies."""
        if self.verb.endswith(("s", "x", "z", "ch", "sh", "o")):
            return self.verb + "es"
        if self.verb.endswith("y") and self.verb[-2:-1] not in "aeiou":
            return self.verb[:-1] + "ies"
        return self.verb + "s"


@dataclass(frozen=True)
class Perk(_TomlTable):
    """What one pregame choice adds to a role."""

    vest: int = 0
    appears: str | None = None


class _ByVerb(_TomlTable):
    """Holds a role's index in a slot, where it is quick to reach and is no key of a setup file."""

    __slots__ = ("by_verb",)
    by_verb: dict[str, Ability]


@dataclass(frozen=True, slots=True)
class Role(_ByVerb):
    name: str
    side: str
    abilities: tuple[Ability, ...] = ()
    vest: int = 0
    appears: str | None = None  # the side that investigations take it for
    plain: str | None = None  # what a Role Cop reads, where that is not the name without its side
    announced: bool = False
    grouped: bool = False
    choices: dict[str, Perk] = field(default_factory=dict)
    default_choice: str | None = None

    @property
    def plain_name(self) -> str:
        return self.plain or self.name.removeprefix(f"{self.side} ")

    def appears_as(self, choice: str | None = None) -> str:
        """The side that investigations take it for, after this pregame choice."""
        perk = self.choices[choice].appears if choice else None
        return perk or self.appears or self.side

    def __post_init__(self) -> None:
        object.__setattr__(self, "by_verb", {ability.verb: ability for ability in self.abilities})

    def __reduce__(self) -> tuple[type["Role"], tuple[object, ...]]:
        # The lab's workers get a pickled setup, and the index must be made again there.
        return Role, tuple(getattr(self, key.name) for key in fields(self))

    def ability(self, verb: str) -> Ability | None:
        return self.by_verb.get(verb)


@dataclass(frozen=True, slots=True)
class Options(_TomlTable):
    first: Literal["day", "night"] = "day"
    mafia: int = 0  # 0 takes the number from the deal's table
    change_votes: bool = True
    withdraw_votes: bool = True
    self_votes: bool = True
    nobody_votes: bool = True
    compulsory_votes: bool = False
    hammer: bool = True
    deadline: Literal["majority", "plurality"] = "majority"
    tie: Literal["nobody", "first"] = "nobody"
    one_action: bool = True
    loop_winner: str = ""
    team_kill: Literal["latest", "agreed"] = "latest"
    own_kills_above: int = 0  # 0 is never
    saves: Literal["named", "anonymous", "silent"] = "silent"
    mafia_talk: tuple[PhaseKind, ...] = ("night",)
    mason_talk: tuple[PhaseKind, ...] = ("pregame", "night")
    graveyard: bool = True
    mafia_wins: Literal["majority", "half"] = "majority"
    stalemate: int = 6  # 0 is off
    strikes: int = 3  # 0 is off
    town_pot: Literal["everyone", "not killed", "survivors"] = "everyone"
    modkilled_share: bool = True


@dataclass(frozen=True)
class Letter(_TomlTable):
    letter: str
    up_to: int
    rows: tuple[Row, ...]  # by how often the letter came up, from never


@dataclass(frozen=True)
class Step(_TomlTable):
    players: int  # from this many on
    mafia: int


@dataclass(frozen=True, slots=True)
class Deal(_TomlTable):
    min_players: int
    max_players: int
    fill: str
    usual_players: int | None = None
    always: Row = ()
    one_of: tuple[Row, ...] = ()
    mafia_role: str | None = None
    mafia_by_size: tuple[Step, ...] = ()
    numbers: int = 0
    letters: tuple[Letter, ...] = ()


@dataclass(frozen=True)
class Clock(_TomlTable):
    """Times of day, as HH:MM, at which the phases end."""

    pregame: str
    night: str
    day: str
    twilight: str | None = None  # the thread stays open from the day's end until then
    least_hours: int = 6


@dataclass(frozen=True)
class Words(_TomlTable):
    eliminate: str = "eliminate"
    eliminated: str = "eliminated"
    elimination: str = "elimination"
    nobody: str = "No Elimination"
    killed: str = "killed"


@dataclass(frozen=True)
class Setup(_TomlTable):
    name: str
    title: str
    sides: dict[str, Side]
    roles: dict[str, Role]
    deal: Deal
    summary: str = ""
    options: Options = Options()
    words: Words = Words()
    clock: Clock | None = None

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """One ability for each night verb of the setup."""
        return {ability.verb: ability for role in self.roles.values() for ability in role.abilities}

    @cached_property
    def public(self) -> "Setup":
        """What every player is told, and so all that a view carries. A key not listed is secret."""
        return Setup(
            name=self.name,
            title=self.title,
            sides=self.sides,
            roles=self.roles,
            deal=self.deal,
            summary=self.summary,
            options=self.options,
            words=self.words,
            clock=self.clock,
        )

    @cached_property
    def teams(self) -> tuple[str, ...]:
        """The sides whose members know each other and share a kill."""
        return tuple(name for name, side in self.sides.items() if side.kind == "mafia")

    @cached_property
    def town(self) -> str:
        return self.side_named("town")

    @property
    def usual_size(self) -> int:
        return self.deal.usual_players or self.deal.max_players

    def kind_of(self, role: str) -> SideKind:
        return self.sides[self.roles[role].side].kind

    def side_named(self, kind: SideKind) -> str:
        """The first side of this kind. Rules that concern a team go through `teams`."""
        return next(name for name, side in self.sides.items() if side.kind == kind)
