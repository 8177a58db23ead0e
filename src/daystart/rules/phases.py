"""Pregame, then days and nights in turn."""

from dataclasses import dataclass
from functools import cache

from daystart.rules.setup import PhaseKind


@dataclass(frozen=True, slots=True)
class Phase:
    step: int  # 0 is Pregame
    kind: PhaseKind
    name: str

    @property
    def number(self) -> int:
        return (self.step + 1) // 2


@cache
def phase_at(step: int, first: PhaseKind) -> Phase:
    if step == 0:
        return Phase(0, "pregame", "Pregame")
    kind: PhaseKind = first if step % 2 else "night" if first == "day" else "day"
    return Phase(step, kind, f"{kind.title()} {(step + 1) // 2}")
