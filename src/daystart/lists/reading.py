"""How a pasted list was read, line by line, for its host to check and correct."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.narration import Doc, render

_MOST_DOUBTS_NAMED = 30


class ItemKind(StrEnum):
    SEAT = "seat"
    HEADING = "heading"
    DETAIL = "detail"  # an option, a total, more about a seat
    LEFT_OUT = "left-out"
    DOUBT = "doubt"


class Fix(NamedTuple):
    """An answer that the host can pick: `text` takes the place of the item's own."""

    label: str
    text: str


LEAVE_OUT = Fix("Leave it out", "")


class Unclear(BadInput):
    """Something that can be read in two ways, or in none, with the answers that would settle it."""

    def __init__(self, cause: str, *fixes: Fix) -> None:
        super().__init__(cause)
        self.fixes = fixes


@dataclass
class Item:
    """A line of the list, or one of several things on a line."""

    line: int
    text: str
    kind: ItemKind
    says: str
    fixes: tuple[Fix, ...] = ()
    remark: str = ""  # what we assumed, or what is worth a second look
    description: str = ""  # the host's own words for a role
    card: Doc | None = None  # ours, to compare with them

    @property
    def note(self) -> str:
        """The same as a sentence that stands alone."""
        if self.kind is ItemKind.LEFT_OUT:
            return f"Line {self.line} is {self.says.replace('Left', 'left', 1)}."
        return f"Line {self.line} is read as {self.says}{f' ({self.remark})' * bool(self.remark)}."


@dataclass
class Reading:
    items: list[Item] = field(default_factory=list)
    totals: str = ""
    fault: str = ""  # why the list as a whole cannot be used
    warnings: list[str] = field(default_factory=list)

    @property
    def doubts(self) -> list[Item]:
        return [item for item in self.items if item.kind is ItemKind.DOUBT]

    def add(self, line: int, text: str, kind: ItemKind, says: str, *fixes: Fix) -> Item:
        self.items.append(Item(line, text, kind, says, fixes))
        return self.items[-1]

    def ask(self, line: int, text: str, doubt: BadInput) -> None:
        fixes = doubt.fixes if isinstance(doubt, Unclear) else (LEAVE_OUT,)
        self.add(line, text, ItemKind.DOUBT, doubt.cause, *fixes)

    def check(self) -> None:
        """Raises one BadInput that names every doubt, or else the fault, if there is any."""
        if doubts := self.doubts:
            first, *others = doubts[:_MOST_DOUBTS_NAMED]
            causes = [first.says, *(f"line {item.line}: {item.says}" for item in others)]
            if unnamed := doubts[_MOST_DOUBTS_NAMED:]:
                causes.append(f"And {len(unnamed)} more, from line {unnamed[0].line} on.")
            raise BadInput("\n".join(causes), line=first.line)
        if self.fault:
            raise BadInput(self.fault)

    def as_data(self) -> dict[str, object]:
        keys = ("line", "kind", "says", "remark", "description")
        lines = [{key: getattr(item, key) for key in keys} for item in self.items]
        return {"lines": lines, "totals": self.totals}

    def as_text(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        for item in self.items:
            typed = f": {item.text[:60]}" * (item.kind is ItemKind.LEFT_OUT and bool(item.text))
            yield f"{item.line:>4}  {item.says}{typed}" + f"  [{item.remark}]" * bool(item.remark)
            if item.card:
                yield f"{'':8}Yours: {item.description}"
                yield f"{'':8}Ours:  {' '.join(render(item.card).split())}"
        yield self.totals
