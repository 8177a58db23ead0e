"""The standard sides, and the parts that role names are made of."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib import resources

from pydantic import TypeAdapter

from daystart.rules.setup import Deal, Role, Side

TOWN = "Town"
MAFIA = "Mafia"
CULT = "Cult"
LONE_KILLER = "Serial Killer"
THIRD_PARTY = "Third Party"
NEUTRAL = "Neutral"


@dataclass(frozen=True)
class Standard:
    listed: tuple[str, ...]
    deal: Deal
    sides: dict[str, Side]
    short: dict[str, str]
    roles: dict[str, Role]  # what these names mean in a setup file
    parts: dict[str, Role]
    also: dict[str, tuple[str, ...]]  # each part's other names


def packaged(name: str) -> str:
    return resources.files(__package__).joinpath(f"{name}.toml").read_text(encoding="utf-8")


@cache
def standard() -> Standard:
    data = tomllib.loads(packaged("catalogue"))
    data["also"] = {name: part.pop("also", ()) for name, part in data["parts"].items()}
    for table in ("roles", "parts"):
        data[table] = {n: {"name": n, "side": TOWN} | role for n, role in data[table].items()}
    return TypeAdapter(Standard).validate_python(data)
