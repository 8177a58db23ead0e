"""What a setup says: its sides, roles, options, deal and words. Setup files have this shape."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from daystart.rules.hooks import PASSIVES, Hooks, Trait

SideKind = Literal["town", "mafia", "solo", "neutral"]
Sanity = Literal["sane", "insane", "naive", "paranoid"]
PhaseKind = Literal["pregame", "day", "night"]
# Role names. A list inside the list is a group of its own, such as a second pair of Masons.
Row = tuple[str | tuple[str, ...], ...]

MAX_PLAYERS = 50
MAX_TEXT = 1_000  # of a free-text order, a host's result, and what a host writes on a card
VANILLA = "Vanilla"
ANY_POWER = "any"


class _TomlTable:
    __slots__ = ()
    # A misspelt key in a setup file must be an error, not a rule that is silently ignored.
    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid"}


@dataclass(frozen=True, slots=True)
class Side(_TomlTable):
    kind: SideKind
    reads: str  # what an investigation of sides reports
    kill: bool = True  # whether a team, or a lone killer, has a kill


@dataclass(frozen=True, slots=True)
class When(_TomlTable):
    """The nights on which something works, or the days, by their numbers."""

    parity: Literal["odd", "even"] | None = None
    only: tuple[int, ...] = ()
    novice: bool = False
    non_consecutive: bool = False


@dataclass(frozen=True, slots=True)
class Passive(_TomlTable):
    """What holds of a role without an order."""

    kind: str  # the name of a module in `mechanics`
    of: str = ""  # the side of a disguise, or the power that an enabler keeps alive
    uses: int | None = None
    when: When | None = None
    day: bool = False

    @property
    def power(self) -> str:
        return f"{self.kind} {self.of}".strip()

    @property
    def is_limited(self) -> bool:
        return bool(self.uses or self.when or self.day)


@dataclass(frozen=True, slots=True)
class Ability(_TomlTable):
    verb: str
    effect: str  # the name of a module in `mechanics`
    uses: int | None = None  # None is every night
    self_uses: int = 0
    team: bool = False
    stops: Literal["one", "all"] = "one"
    reveals: Literal["side", "role", "plain role"] = "side"
    when: When | None = None
    day: bool = False
    compulsive: bool = False
    weak: bool = False
    loyalty: Literal["loyal", "disloyal"] | None = None
    loud: bool = False
    self_targeting: bool = False
    indecisive: bool = False
    sanity: Sanity = "sane"
    kit: bool = False  # one of a set, of which one may be used a night

    @property
    def is_modified(self) -> bool:
        """Whether anything but a number of uses sets it apart from the plain action."""
        conditions = self.when, self.day, self.compulsive, self.weak, self.loyalty, self.loud
        return any(conditions) or self.kit or self.self_targeting or self.indecisive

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

    __slots__ = ("by_kind", "by_verb")
    by_verb: dict[str, Ability]
    by_kind: dict[str, Passive]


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
    passives: tuple[Passive, ...] = ()
    backs_up: str | None = None  # the power whose holder's death changes it, or ANY_POWER
    becomes: "Role | None" = None  # with ANY_POWER, what it keeps beside the role that it takes
    like: str | None = None  # the standard role behind a themed name
    flavour: str = ""
    note: str = ""  # what the host writes on its card, for its holder alone

    @property
    def plain_name(self) -> str:
        if self.plain is None and self.name == self.side and self.choices:
            return VANILLA  # a lone killer's name would give its side away
        return self.plain or self.name.removeprefix(f"{self.side} ")

    @property
    def has_group(self) -> bool:
        """Whether it is dealt into a numbered group."""
        return self.grouped or (bool(self.passives) and self.has_passive(Trait.GROUPED))

    def has_passive(self, *traits: Trait) -> bool:
        """Whether one of its passives has any of these traits."""
        return any(not PASSIVES[kind].traits.isdisjoint(traits) for kind in self.by_kind)

    def appears_as(self, choice: str | None = None) -> str:
        """The side that investigations take it for, after this pregame choice."""
        perk = self.choices[choice].appears if choice else None
        return perk or self.appears or self.side

    def __post_init__(self) -> None:
        object.__setattr__(self, "by_verb", {ability.verb: ability for ability in self.abilities})
        object.__setattr__(self, "by_kind", {passive.kind: passive for passive in self.passives})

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
    tie: Literal["nobody", "first", "lot"] = "nobody"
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
    closed: bool = False
    peek: bool = False
    nightless: bool = False
    compulsory_kill: bool = False
    flips: Literal["role", "side", "nothing"] = "role"
    hammer_from: int = 1
    traitors_leave: bool = True

    def hammers_on(self, day: int) -> bool:
        return self.hammer and day >= self.hammer_from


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
    # A role list gives these for each role of `always`, or not at all.
    groups: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()


class Card(NamedTuple):
    role: str
    group: int = 0
    note: str = ""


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
class Catalogue:
    """The standard sides and roles, and a usual deal: all that is told of a closed setup."""

    sides: dict[str, Side]
    roles: dict[str, Role]
    deal: Deal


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
    catalogue: Catalogue | None = field(default=None, compare=False, repr=False)  # never in a file

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """One ability for each night verb of the setup."""
        return {ability.verb: ability for role in self.roles.values() for ability in role.abilities}

    @cached_property
    def public(self) -> "Setup":
        """What every player is told, and so all that a view carries. A key not listed is secret."""
        sides, roles, deal, options = self.sides, self.roles, self.deal, self.options
        if options.closed:
            if self.catalogue is None:
                raise TypeError("A closed setup needs a catalogue to stand in for its roles.")
            sides, roles = self.catalogue.sides, self.catalogue.roles
            deal = replace(
                self.catalogue.deal, min_players=deal.min_players, max_players=deal.max_players
            )
            options = replace(options, mafia=0, loop_winner="")
        return Setup(
            name=self.name,
            title=self.title,
            sides=sides,
            roles={name: _without_note(role) for name, role in roles.items()},
            deal=replace(deal, notes=()),
            summary=self.summary,
            options=options,
            words=self.words,
            clock=self.clock,
            catalogue=self.catalogue,
        )

    @cached_property
    def as_dealt(self) -> "Setup":
        """Without the roles that came into the game later."""
        return self

    def with_roles(self, roles: Iterable[Role], sides: dict[str, Side]) -> "Setup":
        """With these roles too, and those of `sides` that they need. Nothing new is public."""
        new: dict[str, Role] = {}
        for role in roles:
            if (known := self.roles.get(role.name)) is not role and known != role:
                new[role.name] = _without_note(role)
        if not new:
            return self
        grown = self._grown.get(tuple(new))
        if grown is None or any(grown.roles[name] != role for name, role in new.items()):
            needed = {side: sides[side] for role in new.values() for side in sides_named_by(role)}
            grown = replace(self, roles=self.roles | new, sides=self.sides | needed)
            vars(grown).update(public=self.public, as_dealt=self.as_dealt)
            if len(self._grown) > 2 * MAX_PLAYERS:
                self._grown.clear()
            self._grown[tuple(new)] = grown
        return grown

    @cached_property
    def _grown(self) -> dict[tuple[str, ...], "Setup"]:
        """Views of one moment share a setup, and so share what is worked out from it."""
        return {}

    @cached_property
    def playable_sizes(self) -> set[int]:
        """The sizes that have passed `check_playable`, which tries every roll."""
        return set()

    @cached_property
    def decks(self) -> dict[tuple[int, str, Row], list[Card]]:
        """The cards that the deal has made so far, by size, letters and `one_of` row."""
        return {}

    @cached_property
    def known_sides(self) -> dict[str, Side]:
        """Its own, and the standard ones that a later role may bring."""
        return (self.catalogue.sides if self.catalogue else {}) | self.sides

    @cached_property
    def hooks(self) -> Hooks:
        return Hooks(self.roles.values())

    @cached_property
    def teams(self) -> tuple[str, ...]:
        """The sides whose members know each other and share a kill."""
        return tuple(name for name, side in self.sides.items() if side.kind == "mafia")

    @cached_property
    def neutrals(self) -> tuple[str, ...]:
        """The sides that are no threat, and whose members each have a win of their own."""
        return tuple(name for name, side in self.sides.items() if side.kind == "neutral")

    @cached_property
    def town(self) -> str:
        return self.side_named("town")

    @property
    def enemy(self) -> str:
        """The side that a player is taken for, who is falsely read as an enemy of the Town."""
        return next(name for name, side in self.sides.items() if side.kind in ("mafia", "solo"))

    @property
    def usual_size(self) -> int:
        return self.deal.usual_players or self.deal.max_players

    def on_the_card(self, role: Role) -> Role:
        """A role as its holder is told it, which need not be the whole truth."""
        for on_the_card in self.hooks.on_the_card:
            role = on_the_card(role)
        return role

    def kind_of(self, role: str) -> SideKind:
        return self.sides[self.roles[role].side].kind

    def side_named(self, kind: SideKind) -> str:
        """The first side of this kind. Rules that concern a team go through `teams`."""
        return next(name for name, side in self.sides.items() if side.kind == kind)


def sides_named_by(role: Role) -> list[str]:
    """Its own side, and any that it can be taken for."""
    named = [role.side, role.appears, *(perk.appears for perk in role.choices.values())]
    named += [p.of for p in role.passives if p.kind in PASSIVES and PASSIVES[p.kind].of == "side"]
    return [*filter(None, named), *(sides_named_by(role.becomes) if role.becomes else ())]


def _without_note(role: Role) -> Role:
    return replace(role, note="") if role.note else role
