"""A role from its name, as hosts write it: `Mafia 2-Shot Rolecop`, `Macho Odd Night Cop`."""

import re
from collections import deque
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import combinations, pairwise, takewhile

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules.mechanics import PASSIVES, Trait, effect_of, has, is_by_day, power_name
from daystart.rules.powers import GROUP, KIT, passives_of, with_passive
from daystart.rules.setup import ANY_POWER, VANILLA, Ability, Catalogue, Passive, Role, Setup, When
from daystart.setups.catalogue import CULT, LONE_KILLER, MAFIA, TOWN, standard
from daystart.setups.role_sides import OUTSIDERS, side_in_own_name, side_of, usual_side_by_hand
from daystart.setups.role_words import BY_HAND, MODIFIERS, OF_ACTIONS, SANITIES, Word, words_of

FILL = "Vanilla Townie"
BY_HAND_MARK = re.compile(r" ?[(\[] ?by[ -]?hand ?[)\]]", re.IGNORECASE)
_OWN_NAME = re.compile(r"[^\W_][\w '+&./!?()-]{0,79}")
_NEVER_ENABLED = ("Traitor", "Informed", "Survivor", "Jester")
_UNMODIFIED = ("Mason", "Neighbor", "Lover", "Supersaint", *_NEVER_ENABLED)
_PASSED_OVER = ("Macho", "Miller", "Godfather", "Mason", "Neighbor")
_IN_A_KIT = ("Strongman", "Ninja", "Bulletproof")
_CONTRARY = (("Odd-Night", "Even-Night"), ("Loyal", "Disloyal"), *combinations(SANITIES, 2))
_KILL = Ability("kill", "kill")
_SECOND_KILL = "shoot"
_FREE_TEXT = Ability("order", "manual")


@dataclass
class _Part:
    """One role within a name, with the modifiers before it."""

    name: str
    modifiers: list[Word]
    kit: list["_Part"] = field(default_factory=list)
    backup: bool = False
    enabler: bool = False
    # Where these differ from its own, as for both parts of "Odd-Night Macho Cop".
    written: list[Word] | None = None

    @property
    def flags(self) -> list[str]:
        return [name for name in MODIFIERS if Word("modifier", name) in self.modifiers]

    @property
    def nights(self) -> tuple[int, ...]:
        return tuple(sorted({int(word.name) for word in self.modifiers if word.kind == "night"}))

    @property
    def uses(self) -> int | None:
        return next((int(word.name) for word in self.modifiers if word.kind == "shots"), None)

    @property
    def when(self) -> When | None:
        flags = self.flags
        when = When(
            "odd" if "Odd-Night" in flags else "even" if "Even-Night" in flags else None,
            self.nights,
            "Novice" in flags,
            "Non-Consecutive" in flags,
        )
        return None if when == When() else when

    def __str__(self) -> str:
        if self.written is not None:
            return str(replace(self, modifiers=self.written, written=None))
        flags, unit = self.flags, "Day" if "Day" in self.flags else "Night"
        if self.nights or {"Odd-Night", "Even-Night"}.intersection(flags):
            flags = [flag.replace("Night", unit) for flag in flags if flag != "Day"]
        words = [f"{self.uses}-Shot"] * bool(self.uses) + [f"{unit} {n}" for n in self.nights]
        words += [*flags, self.name, *["Enabler"] * self.enabler]
        return " ".join(words) + (f" ({', '.join(map(str, self.kit))})" if self.kit else "")


@lru_cache(maxsize=2048)
def read_role(text: str, usual_side: str | None = None) -> Role:
    """The role under its standard name, which reads back the same. Raises BadInput."""
    text = user_text.tidy(text)
    if BY_HAND_MARK.search(text):
        return _by_hand(BY_HAND_MARK.sub("", text).strip(" ."), usual_side)
    words = words_of(text)
    if not words:
        raise BadInput("A role's name is missing here.")
    parts = _parts(deque(words), text)
    return _role(side_of(words, usual_side, text), parts, text)


def role_if_any(text: str) -> Role | None:
    try:
        return read_role(text)
    except BadInput:
        return None


def role_text(role: Role) -> str:
    """How a list or a sheet writes a standard role, or one that is resolved by hand."""
    by_hand = has(role, Trait.BY_HAND) and BY_HAND not in role.name
    text = f"{role.name} {BY_HAND}" if by_hand else role.name
    # A Town role's name leaves its side out, and a Framer with no side is Mafia.
    in_town = role_if_any(f"{TOWN} {text}") if role.side == TOWN else None
    is_needed = in_town and in_town.name == role.name and in_town != role_if_any(text)
    return f"{TOWN} {text}" if is_needed else text


def role_for(setup: Setup, text: str) -> Role:
    """A role of this setup by its name, or else any standard one, on the setup's own Town."""
    named = {user_text.fold(name): role for name, role in setup.roles.items()}
    if own := named.get(user_text.fold(text)):
        return own
    role = read_role(text)
    role = setup.roles.get(role.name, role)
    if role.side == TOWN != setup.town:
        return _on_side(role, setup.town)
    if role.side == MAFIA and not any(team in standard().sides for team in setup.teams):
        return _on_side(role, setup.teams[0])
    return role


def claimed_role(known: Setup, text: str) -> str | Role:
    """What `Game.claim` takes for a typed role. `known` is a view's setup."""
    if not known.options.closed or user_text.fold(text) in map(user_text.fold, known.roles):
        return user_text.pick("role", text, known.roles)
    return read_role(text)


def _on_side(role: Role, side: str) -> Role:
    return replace(role, side=side, becomes=role.becomes and _on_side(role.becomes, side))


@cache
def catalogue() -> Catalogue:
    known = standard()
    roles = (read_role(name) for name in (*known.listed, *known.parts))
    return Catalogue(known.sides, {role.name: role for role in roles}, known.deal)


def _parts(words: deque[Word], text: str, *, in_a_kit: bool = False) -> list[_Part]:
    parts: list[_Part] = []
    waiting: list[Word] = []
    passed: list[Word] = []
    backup = vanilla = False
    while words:
        kind, name = word = words.popleft()
        if word == Word("mark", ")") and in_a_kit:
            break
        if kind in ("modifier", "shots", "night"):
            waiting.append(word)
        elif name == "Backup":
            backup = True
        elif name == "Vanilla":
            vanilla = True
        elif name == "Enabler":
            if not parts or parts[-1].modifiers or parts[-1].enabler or waiting:
                raise BadInput('Write an Enabler after a plain role, as in "Cop Enabler".')
            parts[-1].enabler = True
        elif kind in ("part", "joiner") or name == LONE_KILLER:
            # A modifier that cannot apply to this role waits for the next.
            taken = [one for one in waiting if _applies(one, name)]
            part = _Part(name, taken, written=[one for one in taken if one not in passed])
            if name in _PASSED_OVER and _action_follows(words):
                part.modifiers, passed = [], passed + taken
            else:
                waiting = [one for one in waiting if one not in taken]
                part.written = part.written if passed else None
                passed = [one for one in passed if one in waiting]
            if name == "JOAT":
                listed = bool(words) and words.popleft() == Word("mark", "(") and not in_a_kit
                part.kit = _parts(words, text, in_a_kit=True) if listed else []
                _check_kit(part)
            if name not in ("Goon", LONE_KILLER, "Universal Backup"):
                # A Backup takes in all that follows, up to the first role with an action.
                part.backup, backup = backup, backup and not _is_active(name)
            parts.append(part)
    own = [part for part in parts if part.name not in ("Goon", LONE_KILLER)]
    if backup and not any(part.backup for part in parts):
        if own:
            raise BadInput('Write Backup before the role that it backs up, as in "Backup Cop".')
        parts.append(_Part("Universal Backup", []))
    if vanilla and own:
        raise BadInput(f'"{text}" cannot be both Vanilla and {own[0].name}.')
    if waiting:
        # As in "Vigilante (1-Shot)". After two roles, it could belong to either.
        only = [part for part in own if part.name not in _PASSED_OVER] or own or parts
        if len(only) != 1 or only[0].enabler or not all(_applies(w, only[0].name) for w in waiting):
            raise BadInput(f'In "{text}", put each modifier before a role that it can apply to.')
        only[0].modifiers += waiting
        if only[0].written is not None:
            only[0].written += waiting
    return parts


def _action_follows(words: deque[Word]) -> bool:
    """Whether a role with an action is still to come. A closing bracket ends the search."""
    end = Word("mark", ")")
    ahead = [*takewhile(lambda word: word != end, words), end]
    return any(
        word.name == "JOAT" or (word.kind == "part" and _is_active(word.name))
        for word, after in pairwise(ahead)
        if after.name != "Enabler"
    )


def _is_active(name: str) -> bool:
    part = standard().parts.get(name)
    return bool(part.abilities) if part else name != "Universal Backup"


def _applies(modifier: Word, name: str) -> bool:
    if modifier.name in SANITIES:
        return name == "Cop"
    if modifier.name in OF_ACTIONS:
        return _is_active(name)
    return name not in (*_UNMODIFIED, "Universal Backup")


def _check_kit(joat: _Part) -> None:
    if not joat.kit:
        raise BadInput('A Jack of All Trades needs its list, as in "JOAT (Cop, Doctor)".')
    for item in joat.kit:
        usable = item.name in _IN_A_KIT or (item.name in standard().parts and _is_active(item.name))
        if not usable or _usual_side(item) not in (TOWN, MAFIA) or item.backup or item.enabler:
            raise BadInput(f"A JOAT's list holds roles with an action, and {item} is not one.")
        if item.uses == 1 and not joat.uses:
            item.modifiers.remove(next(word for word in item.modifiers if word.kind == "shots"))


def _check_modifiers(part: _Part) -> None:
    for one, other in _CONTRARY:
        if one in part.flags and other in part.flags:
            raise BadInput(f"{part.name} cannot be both {one} and {other}.")
    numbers = [word for word in part.modifiers if word.kind in ("shots", "night")]
    if len({word for word in numbers if word.kind == "shots"}) > 1:
        raise BadInput(f"{part.name} is given two numbers of shots.")
    if not all(1 <= int(word.name) <= 99 for word in numbers):
        raise BadInput("A number of shots, or of a night, is from 1 to 99.")


def _role(side: str, parts: list[_Part], text: str) -> Role:
    name, plain = _name(side, parts)
    role = Role(name, side, plain=None if plain == name.removeprefix(f"{side} ") else plain)
    later = [part for part in parts if part.backup or part.name == "Universal Backup"]
    now = [part for part in parts if part not in later]
    own_kill = next((part for part in now if part.name in ("Goon", LONE_KILLER)), _Part("", []))
    _check_modifiers(own_kill)
    is_traitor = any(part.name == "Traitor" for part in now)
    of_side = standard().sides[side]
    if of_side.kind in ("mafia", "solo") and of_side.kill and not is_traitor:
        kill = replace(_KILL, team=of_side.kind == "mafia")
        role = replace(role, abilities=(_modified(kill, own_kill),))
    for part in now:
        if part.name not in ("Goon", LONE_KILLER):
            role = _with_part(role, part, text)
    if not later:
        return role
    is_universal = not later[-1].backup
    if sum(_is_active(p.name) or not p.backup for p in later) > 1 or later[-1].enabler:
        raise BadInput(f'"{text}" can be the Backup of one role only.')
    grown = now if is_universal else [replace(part, backup=False) for part in parts]
    power = ANY_POWER if is_universal else _power(later[-1])
    return replace(role, backs_up=power, becomes=_role(side, grown, text))


def _name(side: str, parts: list[_Part]) -> tuple[str, str]:
    """The full name, and what a Role Cop reads."""
    killers = [str(part) for part in parts if part.name == LONE_KILLER]
    words = [
        "Backup " * (part.backup and not (place and parts[place - 1].backup)) + str(part)
        for place, part in enumerate(parts)
        if part.name != LONE_KILLER and (part.name != "Goon" or part.modifiers)
    ]
    own = " ".join(words)
    plain = " ".join(w for w in words if not w.endswith("Goon")) or VANILLA
    if side == LONE_KILLER:
        return " ".join([*words, *(killers[:1] or [side])]), plain
    if not own:
        return {TOWN: FILL, CULT: "Cultist"}.get(side, f"{side} Goon"), plain
    # A Jester's side goes without saying, but not beside a part that would make it Mafia.
    is_implied = side == TOWN or {side} == set(map(_usual_side, parts)) - {TOWN} != {MAFIA}
    return own if is_implied else f"{side} {own}", plain


def _usual_side(part: _Part) -> str:
    given = None if part.enabler else standard().parts.get(part.name)
    return given.side if given else MAFIA if part.name == "Goon" and part.modifiers else TOWN


def _with_part(role: Role, part: _Part, text: str, *, kit: bool = False) -> Role:
    _check_modifiers(part)
    if part.enabler:
        if part.name in _NEVER_ENABLED:
            raise BadInput(f"{part.name} has no ability for an Enabler to keep alive.")
        kind = next(kind for kind, passive in PASSIVES.items() if Trait.DISABLES in passive.traits)
        return with_passive(role, Passive(kind, _power(part)))
    if part.kit:
        for item in part.kit:
            shots = [] if item.uses else [Word("shots", str(part.uses or 1))]
            shared = [
                word
                for word in part.modifiers
                if word.kind != "shots" and _applies(word, item.name)
            ]
            role = _with_part(
                role, _Part(item.name, [*item.modifiers, *shots, *shared]), text, kit=True
            )
        return role
    given = standard().parts[part.name]
    twice = BadInput(f'"{text}" has {part.name} twice, or beside its opposite. Give it once.')
    for ability in given.abilities:
        is_second_kill = ability.verb == _KILL.verb and _KILL.verb in role.by_verb
        verb = _SECOND_KILL if is_second_kill else ability.verb
        if verb in role.by_verb:
            raise twice
        added = _modified(replace(ability, verb=verb, kit=kit), part)
        role = replace(role, abilities=(*role.abilities, added))
    for passive in passives_of(given):
        if passive.kind in [held.kind for held in passives_of(role)]:
            raise twice
        role = with_passive(
            role, replace(passive, uses=part.uses, when=part.when, day="Day" in part.flags)
        )
    return replace(role, grouped=role.grouped or given.grouped)


def _modified(ability: Ability, part: _Part) -> Ability:
    flags = part.flags
    aimed = [flag for flag in flags if flag in OF_ACTIONS and flag != "Compulsive"]
    if aimed and not effect_of(ability).targets:
        raise BadInput(f"A {part.name} has no target, so it cannot be {aimed[0]}.")
    return replace(
        ability,
        uses=part.uses or ability.uses,
        when=part.when or ability.when,
        day=is_by_day(ability) or "Day" in flags,
        compulsive="Compulsive" in flags,
        weak="Weak" in flags,
        loyalty="loyal" if "Loyal" in flags else "disloyal" if "Disloyal" in flags else None,
        loud="Loud" in flags,
        self_targeting="Self-Targeting" in flags,
        indecisive="Indecisive" in flags,
        sanity=next((SANITIES[flag] for flag in flags if flag in SANITIES), "sane"),
    )


def _power(part: _Part) -> str:
    if part.kit:
        return KIT
    given = standard().parts.get(part.name)
    if given is None:
        raise BadInput(f"A {part.name} cannot have an Enabler.")
    if given.grouped:
        return GROUP
    return power_name(given.abilities[0]) if given.abilities else passives_of(given)[0].power


def _by_hand(text: str, usual_side: str | None) -> Role:
    """Only its side, and being a Traitor, are read from the name. The host resolves the rest."""
    text = text.title() if text.islower() else text
    side, named = side_in_own_name(text) or (usual_side or usual_side_by_hand(text), None)
    own = user_text.tidy(text.replace(named[0], "", 1)) if named else text
    name = own if side == TOWN and own else f"{side} {own}".strip()
    if named and own and "wol" in named[0].lower() and named[1].title() != side:
        name = text  # "Alpha Wolf" is no "Werewolf Alpha"
    name = user_text.plain_punctuation(name)
    if not _OWN_NAME.fullmatch(name):
        raise BadInput("Give the role a name of up to 80 letters, digits, spaces and - + ' & . /.")
    if role_if_any(name):
        name += f" {BY_HAND}"  # so that it is never taken for the standard role
    is_traitor = "Traitor" in own.title().split() and standard().sides[side].kind == "mafia"
    base = Role("", side) if side in OUTSIDERS else read_role(f"{side} {'Traitor' * is_traitor}")
    return replace(
        base, name=name, plain=own or "House Role", abilities=(*base.abilities, _FREE_TEXT)
    )
