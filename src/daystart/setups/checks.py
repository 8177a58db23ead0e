"""What makes a setup playable. Each error names the key and the fix."""

import re
from collections.abc import Collection
from dataclasses import fields, is_dataclass
from math import comb
from typing import Any, NoReturn, get_args, get_type_hints

from pydantic import ValidationError

from daystart import requirements, user_text
from daystart.errors import BadInput
from daystart.rules.deal import line_ups, refuse_won
from daystart.rules.endings import verdict
from daystart.rules.mechanics import EFFECTS, PASSIVES, Trait, does, effect_of
from daystart.rules.play import COMMON_VERBS
from daystart.rules.setup import MAX_PLAYERS, MAX_TEXT, Deal, Role, Row, Setup, sides_named_by
from daystart.rules.state import Seat
from daystart.setups.role_names import role_if_any, role_text

MAX_ROLES = 60
MAX_ROLLS = 5_000
# No colon, bracket or bar: a name must survive in a game sheet.
_NAME = re.compile(r"[^\W_](?:[\w '+&.-]{0,38}[\w+])?")


def explain(error: ValidationError, *under: str) -> str:
    """One of pydantic's complaints, in the file's own terms."""
    problems = error.errors()
    # A misspelt key also shows as a missing one; the spelling is the cause.
    problem = next((p for p in problems if p["type"].startswith("unexpected")), problems[0])
    parts = [*under, *(p for p in problem["loc"] if p != "str" and "[" not in str(p))]
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in parts)[1:]
    if problem["type"].startswith("unexpected"):
        table: Any = Setup
        for part in parts[:-1]:
            hint = get_type_hints(table).get(str(part))
            table = next(filter(is_dataclass, (hint, *get_args(hint))), table)
        known = (one.name for one in fields(table) if one.compare)
        return f"{key}: {user_text.unknown('key', str(parts[-1]), known)}"
    if problem["type"] == "missing":
        return f"{key}: This key is missing. Add it."
    if problem["type"] in ("dataclass_type", "dict_type"):
        return f"{key}: This must be a table, such as [{key}]."
    return f"{key}: This {requirements.unmet(problem)}"


def roles_dealt(deal: Deal) -> dict[str, str]:
    """Each role that the deal names, with a key that names it."""
    found = {deal.fill: "deal.fill"}
    if deal.mafia_role:
        found[deal.mafia_role] = "deal.mafia_role"
    for key, row in _rows(deal):
        found |= dict.fromkeys(roles_in(row), key)
    return found


def roles_in(row: Row) -> list[str]:
    """With those of its groups."""
    return [role for entry in row for role in ([entry] if isinstance(entry, str) else entry)]


def check(setup: Setup) -> None:
    _check_names(setup)
    for role in _every_role(setup):
        _check_role(setup, role)
    kinds = [side.kind for side in setup.sides.values()]
    if kinds.count("town") != 1:
        _refuse("sides", "A setup needs exactly one side of kind town, with a role on it.")
    if "mafia" not in kinds:
        _refuse("sides", "A setup needs a side of kind mafia, with a role on it.")
    _check_deal(setup)
    check_options(setup)
    if setup.clock:
        for name in ("pregame", "night", "day", "twilight"):
            time = getattr(setup.clock, name)
            if time is not None and not re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", time):
                _refuse(f"clock.{name}", 'Write a time of day as "HH:MM".')
        _within("clock.least_hours", setup.clock.least_hours, 1, 168)
    if not setup.options.mafia:
        for size in _sizes_to_try(setup.deal):
            try:
                check_playable(setup, size)
            except BadInput as error:
                _refuse("deal", f"At {size} players: {error.cause} Change the roles or the size.")


def check_playable(setup: Setup, size: int) -> None:
    """Every roll must fit, so that a refusal never depends on the secret one."""
    if size in setup.playable_sizes:
        return
    for line_up in line_ups(setup, size):
        roles = (setup.roles[card.role] for card in line_up.cards)
        seats = [Seat("", role, setup.sides[role.side].kind) for role in roles]
        refuse_won(verdict(setup, seats))
    setup.playable_sizes.add(size)


def check_options(setup: Setup) -> None:
    options = setup.options
    for name in ("mafia", "own_kills_above", "stalemate", "strikes"):
        _within(f"options.{name}", getattr(options, name), 0, MAX_PLAYERS)
    _within("options.hammer_from", options.hammer_from, 1, 99)
    if options.nightless and options.first == "night":
        _refuse("options.nightless", 'A game without nights begins by day. Set first to "day".')
    if options.stalemate == 1:
        _refuse("options.stalemate", "Give at least 2 phases, or 0 for no stalemate.")
    if options.mafia and not setup.deal.mafia_role:
        _refuse("options.mafia", f"{setup.title} deals its own number of Mafia. Leave this out.")
    if options.loop_winner and options.loop_winner not in setup.roles:
        _refuse("options.loop_winner", user_text.unknown("role", options.loop_winner, setup.roles))


def _refuse(key: str, fix: str) -> NoReturn:
    raise BadInput(f"{key}: {fix}")


def _within(key: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        _refuse(key, f"Give a number from {least} to {most}.")


def _rows(deal: Deal) -> list[tuple[str, Row]]:
    rows = [("deal.always", deal.always)]
    rows += [(f"deal.one_of[{n}]", row) for n, row in enumerate(deal.one_of, 1)]
    for n, letter in enumerate(deal.letters, 1):
        rows += [(f"deal.letters[{n}].rows", row) for row in letter.rows]
    return rows


def _sizes_to_try(deal: Deal) -> list[int]:
    """The sizes at which the Mafia are the largest share of the table."""
    steps = (step.players for step in deal.mafia_by_size)
    return sorted(
        {deal.min_players, *(n for n in steps if deal.min_players < n <= deal.max_players)}
    )


def _every_role(setup: Setup) -> list[Role]:
    """With those that backups become."""
    found = list(setup.roles.values())
    for role in found:
        found += [role.becomes] if role.becomes else []
    return found


def _is_standard(role: Role) -> bool:
    standard = role_if_any(role_text(role))
    return standard is not None and standard.name == role.name


def check_mechanics(setup: Setup) -> None:
    """Every effect and passive must be known before anything else can be asked of a role."""
    for role in _every_role(setup):
        for n, ability in enumerate(role.abilities, 1):
            _one_of(f"roles.{role.name}.abilities[{n}].effect", ability.effect, EFFECTS)
        for n, passive in enumerate(role.passives, 1):
            _one_of(f"roles.{role.name}.passives[{n}].kind", passive.kind, PASSIVES)


def _one_of(key: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        *rest, last = map(repr, known)
        _refuse(key, f"This must be {', '.join(rest)} or {last}.")


def _check_names(setup: Setup) -> None:
    if len(setup.roles) > MAX_ROLES:
        _refuse("roles", f"A setup may have {MAX_ROLES} roles at most.")
    named = [("name", setup.name), ("title", setup.title)]
    own = [role for role in _every_role(setup) if not _is_standard(role)]
    named += [(f"roles.{role.name}", role.name) for role in own]
    named += [(f"sides.{n}", word) for n, side in setup.sides.items() for word in (n, side.reads)]
    named += [(f"words.{name}", word) for name, word in vars(setup.words).items()]
    named += [(f"roles.{role.name}", role.plain_name) for role in own if not role.like]
    named += [(f"roles.{n}", choice) for n, role in setup.roles.items() for choice in role.choices]
    for key, name in named:
        if not _NAME.fullmatch(name) or name != user_text.tidy(name):
            _refuse(key, "Use 1 to 40 letters, digits, single spaces and - + ' & . only.")
    if len({user_text.fold(name) for name in setup.roles}) < len(setup.roles):
        _refuse("roles", "Two roles differ only in letter case. Rename one.")
    written = ["votes", "unvotes", "chooses", "passes", "claims"]
    for ability in setup.abilities.values():
        if ability.does in written and ability.verb not in (*COMMON_VERBS, "claim"):
            _refuse("roles", f'A sheet would write two verbs as "{ability.does}". Change one.')
        written.append(ability.does)
    if any(user_text.fold(name) == "draw" for name in setup.sides):
        _refuse("sides", 'A side cannot be called "draw". Rename it.')
    if len(setup.summary) > 400:
        _refuse("summary", "Keep it to 400 characters.")


def _check_role(setup: Setup, role: Role) -> None:
    key = f"roles.{role.name}"
    for side in sides_named_by(role):
        if side not in setup.sides:
            _refuse(key, user_text.unknown("side", side, setup.sides) + " Sides go under [sides].")
    for vest in (role.vest, *(perk.vest for perk in role.choices.values())):
        _within(f"{key}.vest", vest, 0, 9)
    if (role.choices or role.default_choice) and role.default_choice not in role.choices:
        _refuse(f"{key}.default_choice", "Name one of the role's choices.")
    if len(set(map(user_text.fold, role.choices))) < len(role.choices):
        _refuse(f"{key}.choices", "Two choices differ only in letter case. Rename one.")
    mafia = setup.sides[role.side].kind == "mafia"
    if role.grouped and mafia:
        _refuse(f"{key}.grouped", "The Mafia know each other already. Leave this out.")
    if len({ability.verb for ability in role.abilities}) < len(role.abilities):
        _refuse(f"{key}.abilities", "Give each ability a verb of its own.")
    if bool(role.backs_up) != bool(role.becomes):
        _refuse(f"{key}.backs_up", 'Give "becomes" too, or write like = "Backup Cop".')
    if max(len(role.note), len(role.flavour), len(role.plain_name)) > MAX_TEXT:
        _refuse(key, f"Keep its note and its flavour to {MAX_TEXT:,} characters each.")
    for n, passive in enumerate(role.passives, 1):
        _within(f"{key}.passives[{n}].uses", 1 if passive.uses is None else passive.uses, 1, 99)
        if PASSIVES[passive.kind].of and not passive.of:
            _refuse(f"{key}.passives[{n}].of", "This key is missing. Add it.")
        if PASSIVES[passive.kind].for_a_team and not mafia:
            _refuse(f"{key}.passives[{n}].kind", "That is for a member of a team. Leave it out.")
    for n, ability in enumerate(role.abilities, 1):
        at = f"{key}.abilities[{n}]"
        if not re.fullmatch(r"[a-z]{2,20}", ability.verb):
            _refuse(f"{at}.verb", 'Use one word in small letters, such as "kill".')
        if ability.verb in (*COMMON_VERBS, "claim"):
            _refuse(f"{at}.verb", f'"{ability.verb}" is a move of every game. Pick another word.')
        effect = effect_of(ability)
        if effect is not effect_of(setup.abilities.get(ability.verb, ability)):
            _refuse(f"{at}.verb", "Another role has this verb for another effect. Pick another.")
        if ability.team and not (mafia and effect.may_be_shared):
            _refuse(f"{at}.team", "Only a kill by a Mafia role can be the team's. Leave this out.")
        if ability.self_uses and not effect.may_target_self:
            _refuse(f"{at}.self_uses", "Only a protection can be used on oneself. Leave this out.")
        if ability.sanity != "sane" and not (
            does(ability, Trait.READS) and ability.reveals == "side"
        ):
            _refuse(f"{at}.sanity", "Only an investigation of sides has one. Leave this out.")
        _within(f"{at}.self_uses", ability.self_uses, 0, 99)
        _within(f"{at}.uses", 1 if ability.uses is None else ability.uses, 1, 99)


def _check_deal(setup: Setup) -> None:
    deal = setup.deal
    _within("deal.min_players", deal.min_players, 3, MAX_PLAYERS)
    _within("deal.max_players", deal.max_players, deal.min_players, MAX_PLAYERS)
    if deal.usual_players is not None:
        _within("deal.usual_players", deal.usual_players, deal.min_players, deal.max_players)
    if bool(deal.mafia_role) != bool(deal.mafia_by_size):
        _refuse("deal.mafia_role", "Give both mafia_role and mafia_by_size, or neither.")
    steps = [step.players for step in deal.mafia_by_size]
    if steps != sorted(set(steps)):
        _refuse("deal.mafia_by_size", "List the steps from the fewest players to the most.")
    for step in deal.mafia_by_size:
        _within("deal.mafia_by_size", step.mafia, 0, MAX_PLAYERS)
    for key, row in _rows(deal):
        groups = [entry for entry in row if not isinstance(entry, str)]
        if not all(setup.roles[role].has_group for group in groups for role in group):
            _refuse(key, "An inner list is a group: put only grouped roles, like Mason, in it.")
    for key, beside in (("groups", deal.groups), ("notes", deal.notes)):
        is_flat = all(isinstance(entry, str) for entry in deal.always)
        if beside and not (is_flat and len(beside) == len(deal.always)):
            _refuse(f"deal.{key}", "Give one for each role of always, which has no inner list.")
    for name, number in zip(deal.always, deal.groups, strict=False):
        in_group = setup.roles[str(name)].has_group
        _within("deal.groups", number, int(in_group), 99 * in_group)
    _check_roll(deal)


def _check_roll(deal: Deal) -> None:
    _within("deal.numbers", deal.numbers, 0, 20)
    if bool(deal.numbers) != bool(deal.letters):
        _refuse("deal.numbers", "Give both numbers and letters, or neither.")
    below = 0
    for n, letter in enumerate(deal.letters, 1):
        others = [other.letter for other in deal.letters if other is not letter]
        if not re.fullmatch("[A-Z]", letter.letter) or letter.letter in others:
            _refuse(f"deal.letters[{n}].letter", "Give each table one capital letter of its own.")
        _within(f"deal.letters[{n}].up_to", letter.up_to, below + 1, 10_000)
        if not letter.rows:
            _refuse(f"deal.letters[{n}].rows", "Give a row for each count of the letter, from 0.")
        below = letter.up_to
    rolls = comb(deal.numbers + len(deal.letters) - 1, deal.numbers) if deal.letters else 1
    if rolls * max(1, len(deal.one_of)) * len(_sizes_to_try(deal)) > MAX_ROLLS:
        _refuse("deal", f"It can fall in more than {MAX_ROLLS:,} ways. Use fewer numbers or rows.")
