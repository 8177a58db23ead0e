"""Reading and writing setup files."""

import os
import re
import tomllib
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import TypeAdapter, ValidationError

from daystart import user_text
from daystart.errors import BadInput, within
from daystart.rules.setup import Role, Row, Setup, sides_named_by
from daystart.setups.catalogue import TOWN, packaged, standard
from daystart.setups.checks import check, check_mechanics, explain, roles_dealt
from daystart.setups.role_names import catalogue, read_role
from daystart.setups.team_kills import KEY, missing_kill, take_refusals, with_team_kills
from daystart.setups.toml_slips import fix_for

BUILT_IN = (
    "cb",
    "c9pp",
    "mountainous",
    "c9",
    "matrix6",
    "newd3",
    "cop9",
    "cop13",
    "vig10",
    "friends",
    "vengeful",
)
MAX_BYTES = 64_000

_SETUP = TypeAdapter(Setup)
_ROLE = TypeAdapter(Role)
MAX_KEY_PARTS = 12
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_KEY_PARTS}}}")
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?|'
    r"'''.*?'{3,5}|'[^'\n]*+'|#[^\n]*+",
    re.DOTALL,
)
# A string in straight quotes or a comment, which is kept; or else what a word processor changed.
_PUNCTUATED = re.compile(
    r'''(?P<kept>"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*+"'''
    r"""|'''[\s\S]*?'{3,5}|'[^'\n]*'|#.*)"""
    r"""|["“”„](?:\\.|[^"“”\\\n])*+["“”]?|['‘’][^'‘’\n]*['‘’]?|[^\x00-\x7f]"""
)


def find_setup(name: str, folder: Path | None = Path()) -> Setup:
    """A built-in setup or a setup file. With no folder, no file is opened."""
    folded = user_text.fold(name)
    if folded in BUILT_IN:
        return built_in(folded)
    if "\0" in name:
        raise BadInput("A setup's name cannot hold a null character.")
    path = folder and folder / name
    # Not Path.is_file, which raises for a name that is too long.
    if path and (os.path.isfile(path) or folded.endswith((".toml", ".txt"))):  # noqa: PTH113
        with within(path):
            return read_setup(user_text.read_text(path, MAX_BYTES))
    for known in BUILT_IN:
        if folded.rstrip(".") in (known, user_text.fold(built_in(known).title)):
            return built_in(known)
    raise BadInput(f"{user_text.unknown('setup', name, BUILT_IN)} Built in: {', '.join(BUILT_IN)}.")


@cache
def built_in(name: str) -> Setup:
    return read_setup(packaged(name))


def read_setup(text: str, *, team_kills: bool = True) -> Setup:
    """Without `team_kills`, as in formats 1 and 2, a role has only the kill that it lists."""
    if len(text) > MAX_BYTES:
        raise BadInput(f"A setup file may hold {MAX_BYTES:,} characters at most.")
    data = read_toml(text)
    data.setdefault("name", "custom")
    data.setdefault("title", data["name"])
    try:
        refusals = take_refusals(data.get("roles"))
        setup = _with_catalogue(_validate(_with_themes({"sides": {}, "roles": {}, **data})))
        check_mechanics(setup)
        setup = with_team_kills(setup, refusals) if team_kills else setup
        check(setup)
    except BadInput as error:
        raise error.at(line=line_of(error.cause.partition(": ")[0], text)) from None
    return setup


def write_setup(setup: Setup, *, every_value: bool = False) -> str:
    """A file that reads back equal, whatever the catalogue holds by then.

    With `every_value` it is also safe from a change of defaults, as a stored game must be.
    """
    data = _SETUP.dump_python(
        setup,
        mode="json",
        exclude={"catalogue"},
        exclude_none=True,
        exclude_defaults=not every_value,
    )
    for role in data["roles"].values():
        if missing_kill(setup, setup.roles[role.pop("name")]) and not every_value:
            role[KEY] = False
    return tomli_w.dumps(data)


def read_stored_setup(text: str) -> Setup:
    """A game's frozen copy. It is not checked again, so that a stricter check cannot strand it."""
    return _validate(tomllib.loads(text))


def read_toml(text: str) -> dict[str, Any]:
    # A file copied from a page may bring its code fence along.
    text = re.sub(r"(?m)^```(?:toml)?[ \r]*$", "", text.lstrip("\ufeff"))
    text = _PUNCTUATED.sub(_as_typed, text)
    # tomllib's memory grows with the square of a dotted key's parts.
    if _LONG_KEY.search(_TEXT_OR_COMMENT.sub("x", text)):
        raise BadInput(f"A key may have at most {MAX_KEY_PARTS} parts.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        at = re.search(r"at line (\d+)", str(error))
        cause, line = re.sub(r" \(at .*\)$", "", str(error)), int(at[1]) if at else None
        fix = fix_for(text, cause, line)
        raise BadInput(f"This is not TOML: {cause}. {fix}".strip(), line=line) from None


def _as_typed(part: re.Match[str]) -> str:
    return part["kept"] or user_text.plain_punctuation(part[0]).replace("\u00a0", " ")


def line_of(key: str, text: str) -> int | None:
    """Where a key such as `deal.letters[2].rows` is set, or else the nearest key that holds it."""
    table, seen = "", Counter[str]()
    places: dict[str, int] = {}
    for number, line in enumerate(text.split("\n"), 1):
        line = re.sub("[\"']", "", user_text.plain_punctuation(line)).strip()
        if heading := re.fullmatch(r"(\[\[?)([^\[\],]+)\]\]?\s*(?:#.*)?", line):
            table = heading[2].strip()
            seen[table] += 1
            table += f"[{seen[table]}]" if heading[1] == "[[" else ""
            places.setdefault(table, number)
        elif "=" in line:
            places.setdefault(f"{table}.{line.partition('=')[0].strip()}".lstrip("."), number)
    holders = [place for place in places if f"{key}.".startswith((f"{place}.", f"{place}["))]
    return places[max(holders, key=len)] if holders else None


def _validate(data: dict[str, Any]) -> Setup:
    if isinstance(data["roles"], dict):
        for name, role in data["roles"].items():
            if isinstance(role, dict):
                role["name"] = name
    if "catalogue" in data:
        raise BadInput('catalogue: There is no key "catalogue".')
    try:
        return replace(_SETUP.validate_python(data), catalogue=catalogue())
    except ValidationError as error:
        raise BadInput(explain(error)) from None


def _with_themes(data: dict[str, Any]) -> dict[str, Any]:
    """Give each role that is `like` a standard one all of that role's keys that it does not set."""
    for name, role in data["roles"].items() if isinstance(data["roles"], dict) else ():
        if isinstance(role, dict) and isinstance(role.get("like"), str):
            base = _named(role["like"], f"roles.{name}.like", {})
            # A Town Framer's name is "Framer", which alone would be Mafia.
            if role.get("side") == TOWN != base.side:
                with suppress(BadInput):
                    base = read_role(role["like"], TOWN)
            keys = _ROLE.dump_python(base, mode="json", exclude_defaults=True)
            data["roles"][name] = keys | {"plain": base.plain_name} | role | {"like": base.name}
    return data


def _named(name: str, key: str, own: dict[str, Role]) -> Role:
    if name in own:
        return own[name]
    try:
        role = read_role(name)
    except BadInput as error:
        guess = user_text.nearest(name, own)
        cause = user_text.unknown("role", name, own) if guess else error.cause
        raise BadInput(f"{key}: {cause}") from None
    return own.get(role.name) or standard().roles.get(role.name, role)


def _with_catalogue(setup: Setup) -> Setup:
    """Add the roles and sides that the file names but does not define."""
    deal = setup.deal
    dealt = {name: _named(name, key, setup.roles) for name, key in roles_dealt(deal).items()}
    held = setup.roles | {role.name: role for role in dealt.values()}
    roles = {name: held[name] for name in (*standard().listed, *held) if name in held}

    def renamed(row: Row) -> Row:
        return tuple(
            dealt[one].name if isinstance(one, str) else tuple(dealt[name].name for name in one)
            for one in row
        )

    deal = replace(
        deal,
        fill=dealt[deal.fill].name,
        mafia_role=deal.mafia_role and dealt[deal.mafia_role].name,
        always=renamed(deal.always),
        one_of=tuple(map(renamed, deal.one_of)),
        letters=tuple(replace(one, rows=tuple(map(renamed, one.rows))) for one in deal.letters),
    )
    used = {side for role in roles.values() for side in sides_named_by(role)}
    sides = {name: side for name, side in standard().sides.items() if name in used} | setup.sides
    return replace(setup, roles=roles, sides=sides, deal=deal)
