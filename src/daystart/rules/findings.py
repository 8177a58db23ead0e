"""What an action can find out. A finding is a value, and only `narration` puts it into words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Literal["side", "role", "seats", "fact", "text", "no result"]
    name: str = ""  # a side or role as the setup has it read, facts' keys, or the host's words
    seats: tuple[int, ...] = ()
    # Who held those seats then. A replacement does not make it another finding.
    holders: tuple[str, ...] = field(default=(), compare=False)


NO_RESULT = Finding("no result")
NOWHERE = Finding("fact", "nowhere")


@lru_cache(maxsize=1024)
def side_found(name: str) -> Finding:
    return Finding("side", name)


@lru_cache(maxsize=1024)
def role_found(name: str) -> Finding:
    return Finding("role", name)


def facts_found(*keys: str) -> Finding:
    return Finding("fact", ",".join(keys))


def seats_found(seats: Iterable[int], names: Sequence[str]) -> Finding:
    """In seat order, so that it cannot tell who acted first."""
    ordered = tuple(sorted(set(seats)))
    return Finding("seats", "", ordered, tuple(names[seat] for seat in ordered))
