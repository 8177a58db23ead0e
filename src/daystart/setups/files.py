"""Reading and writing setup files."""

import re
import tomllib
from collections import Counter
from dataclasses import replace
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import TypeAdapter, ValidationError

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules.setup import Setup
from daystart.setups.checks import check, explain, roles_dealt
from daystart.setups.toml_slips import fix_for

BUILT_IN = ("cb", "c9pp", "mountainous", "c9", "matrix6", "newd3")
MAX_BYTES = 64_000

_SETUP = TypeAdapter(Setup)
# A string in straight quotes or a comment, which is kept; or else what a word processor changed.
MAX_KEY_PARTS = 12
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_KEY_PARTS}}}")
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*+"|' r"'''.*?'{3,5}|'[^'\n]*+'|#[^\n]*+", re.DOTALL
)
_PUNCTUATED = re.compile(
    r'''(?P<kept>"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*+"'''
    r"""|'''[\s\S]*?'{3,5}|'[^'\n]*'|#.*)"""
    r"""|["“”„](?:\\.|[^"“”\\\n])*+["“”]?|['‘’][^'‘’\n]*['‘’]?|[^\x00-\x7f]"""
)


def find_setup(name: str, folder: Path | None = Path()) -> Setup:
    """A built-in setup by name or title, or a file. With no folder, no file is opened."""
    folded = user_text.fold(name)
    if folded in BUILT_IN:
        return built_in(folded)
    if "\0" in name:
        raise BadInput("A setup's name cannot hold a null character.")
    if folder is not None and (_is_file(folder / name) or folded.endswith(".toml")):
        path = folder / name
        try:
            return read_setup(user_text.read_text(path, MAX_BYTES))
        except BadInput as error:
            raise error.at(str(path)) from None
    for known in BUILT_IN:
        if folded.rstrip(".") in (known, user_text.fold(built_in(known).title)):
            return built_in(known)
    raise BadInput(f"{user_text.unknown('setup', name, BUILT_IN)} Built in: {', '.join(BUILT_IN)}.")


@cache
def built_in(name: str) -> Setup:
    return read_setup(_packaged(name))


def read_setup(text: str) -> Setup:
    if len(text) > MAX_BYTES:
        raise BadInput(f"A setup file may hold {MAX_BYTES:,} characters at most.")
    data = read_toml(text)
    data.setdefault("name", "custom")
    data.setdefault("title", data["name"])
    try:
        setup = _with_catalogue(_validate({"sides": {}, "roles": {}, **data}))
        check(setup)
    except BadInput as error:
        raise error.at(line=line_of(error.cause.partition(": ")[0], text)) from None
    return setup


def write_setup(setup: Setup, *, every_value: bool = False) -> str:
    """A file that reads back equal, whatever the catalogue holds by then.

    With `every_value` it is also safe from a change of defaults, as a stored game must be.
    """
    data = _SETUP.dump_python(
        setup, mode="json", exclude_none=True, exclude_defaults=not every_value
    )
    for role in data["roles"].values():
        del role["name"]
    return tomli_w.dumps(data)


def read_stored_setup(text: str) -> Setup:
    """A game's frozen copy. It is not checked again, so that a stricter check cannot strand it."""
    return _validate(tomllib.loads(text))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _packaged(name: str) -> str:
    return resources.files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8")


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
    try:
        return _SETUP.validate_python(data)
    except ValidationError as error:
        raise BadInput(explain(error)) from None


@cache
def _catalogue() -> Setup:
    deal = {"min_players": 0, "max_players": 0, "fill": ""}
    return _validate(
        {"name": "", "title": "", "deal": deal, **tomllib.loads(_packaged("catalogue"))}
    )


def _with_catalogue(setup: Setup) -> Setup:
    """Add the roles and sides that the file names but does not define."""
    catalogue = _catalogue()
    known = catalogue.roles | setup.roles
    dealt = roles_dealt(setup.deal)
    for name, key in dealt.items():
        if name not in known:
            raise BadInput(f"{key}: {user_text.unknown('role', name, known)}")
    roles = {name: role for name, role in known.items() if name in dealt or name in setup.roles}
    used = {role.side for role in roles.values()}
    sides = {name: side for name, side in catalogue.sides.items() if name in used} | setup.sides
    return replace(setup, roles=roles, sides=sides)
