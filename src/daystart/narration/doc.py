"""A small document. Its methods take no markup, so whatever they put into it stays text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self


@dataclass(frozen=True, slots=True)
class Bold:
    text: str


@dataclass(frozen=True, slots=True)
class Link:
    """Plain text shows only its words."""

    text: str
    address: str


Part = str | Bold | Link
Line = tuple[Part, ...]
Text = Part | Line


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True, slots=True)
class Paragraph:
    line: Line


@dataclass(frozen=True, slots=True)
class Bullets:
    items: tuple[Line, ...]
    numbered: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Marked:
    """A block of a host's own words, in every format. Only `markup.portable` makes one."""

    html: str
    text: str
    bbcode: str
    markdown: str


Block = Heading | Paragraph | Bullets | Table | Marked


@dataclass(slots=True)
class Doc:
    """Each method adds a block, unless it would be empty, and returns the document."""

    blocks: list[Block] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def heading(self, text: str, level: int = 1) -> Self:
        self.blocks.append(Heading(text, level))
        return self

    def paragraph(self, *parts: Part) -> Self:
        if any(parts):
            self.blocks.append(Paragraph(parts))
        return self

    def bullets(self, items: Iterable[Text], *, numbered: bool = False) -> Self:
        if lines := tuple(item if isinstance(item, tuple) else (item,) for item in items if item):
            self.blocks.append(Bullets(lines, numbered))
        return self

    def table(self, head: Iterable[str], rows: Iterable[Iterable[str]]) -> Self:
        if cells := tuple(map(tuple, rows)):
            self.blocks.append(Table(tuple(head), cells))
        return self

    def add(self, other: "Doc", *, deeper: int = 0) -> Self:
        """Append another document, with its headings `deeper` levels down."""
        self.blocks += [
            Heading(block.text, block.level + deeper) if isinstance(block, Heading) else block
            for block in other.blocks
        ]
        return self
