"""A document as plain text, BBCode, Markdown or HTML."""

import re
from collections.abc import Callable
from enum import StrEnum
from html import escape

from rich.cells import cell_len

from daystart.narration.doc import (
    Block,
    Bold,
    Bullets,
    Doc,
    Heading,
    Line,
    Marked,
    Paragraph,
    Table,
)


class Format(StrEnum):
    TEXT = "text"
    BBCODE = "bbcode"
    MARKDOWN = "markdown"
    HTML = "html"


# BBCode has no escape that every forum knows. This mark shows as nothing, and spoils a tag.
_JOINER = "\u2060"
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_BOLD_VOTE = re.compile(r"(?<=vo)(?=te(?![^\W_]| count))", re.IGNORECASE)
_COMMAND_VOTE = re.compile(r"([#/!*\]]\s?(?:un)?vo)(?=te)", re.IGNORECASE)
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|~^$]|&(?=#?\w+;)")
_MARKDOWN_LEAD = re.compile(r"^(?=[#+=-])|^\d+(?=[.)](?: |$))")


def render(doc: Doc, form: Format | str = Format.TEXT, *, heading_level: int = 2) -> str:
    """HTML is a fragment without styles, whose top headings are of `heading_level`."""
    form = Format(form)
    if form is Format.HTML:
        return "\n".join(_html(block, heading_level) for block in doc.blocks)
    write = {Format.TEXT: _text, Format.BBCODE: _bbcode, Format.MARKDOWN: _markdown}[form]
    return "\n\n".join(map(write, doc.blocks))


def as_text(text: str, form: Format, *, bold: bool = False) -> str:
    """Part of a line, such that a forum reads neither markup nor a vote in it."""
    if form is Format.TEXT:
        return _plain(text)
    text = _COMMAND_VOTE.sub(rf"\1{_JOINER}", _plain(text))
    text = _BOLD_VOTE.sub(_JOINER, text) if bold else text
    # A counter reads markup that a forum has left as text, so an escape is not enough.
    text = text.replace("*", f"*{_JOINER}")
    if form is Format.MARKDOWN:
        return _no_lead(_no_markdown(text.replace("[", f"[{_JOINER}")))
    return _no_bbcode(text) if form is Format.BBCODE else escape(text)


def _no_bbcode(text: str) -> str:
    return re.sub(r"[\[<]", rf"\g<0>{_JOINER}", text)


def _no_markdown(text: str) -> str:
    return _MARKDOWN_MARK.sub(r"\\\g<0>", text)


def _no_lead(line: str) -> str:
    return _MARKDOWN_LEAD.sub(r"\g<0>\\", line, count=1)


def _plain(text: str) -> str:
    return _CONTROL.sub(" ", text)


def _inline(line: Line, quote: Callable[[str], str], bold: str) -> str:
    """A line for a forum. No name in it may read as a vote to a counter."""
    parts = []
    for part in line:
        text = _plain(part.text if isinstance(part, Bold) else part)
        text = _COMMAND_VOTE.sub(rf"\1{_JOINER}", text)
        if isinstance(part, Bold):
            parts.append(bold.format(quote(_BOLD_VOTE.sub(_JOINER, text.strip()))))
        else:
            parts.append(quote(text))
    return "".join(parts).strip()


def _text(block: Block) -> str:
    def write(line: Line) -> str:
        return _plain("".join(part.text if isinstance(part, Bold) else part for part in line))

    match block:
        case Marked():
            return block.text
        case Heading(text, level):
            return f"{_plain(text)}\n{'=-.'[min(level, 3) - 1] * cell_len(text)}"
        case Paragraph(line):
            return write(line)
        case Bullets():
            return _listed(block, write)
        case Table(head, rows):
            cells = [[_plain(cell) for cell in row] for row in (head, *rows)]
            widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
            cells.insert(1, ["-" * width for width in widths])
            return "\n".join(
                "  ".join(
                    cell + " " * (width - cell_len(cell))
                    for cell, width in zip(row, widths, strict=True)
                ).rstrip()
                for row in cells
            )


def _listed(block: Bullets, write: Callable[[Line], str]) -> str:
    return "\n".join(
        f"{f'{place}.' if block.numbered else '-'} {write(item)}"
        for place, item in enumerate(block.items, 1)
    )


def _bbcode(block: Block) -> str:
    def write(line: Line) -> str:
        return _inline(line, _no_bbcode, "[b]{}[/b]")

    match block:
        case Marked():
            return block.bbcode
        case Heading(text, level):
            # Forums disagree about what [size] measures.
            return f"[u]{write((Bold(text),))}[/u]" if level == 1 else write((Bold(text),))
        case Paragraph(line):
            return write(line)
        case Bullets(items, numbered):
            lines = (f"[*]{write(item)}" for item in items)
            return "\n".join(["[list=1]" if numbered else "[list]", *lines, "[/list]"])
        case Table(_, rows):
            # phpBB has no [table].
            return _bbcode(
                Bullets(tuple((f"{key}: ", " · ".join(filter(None, rest))) for key, *rest in rows))
            )


def _markdown(block: Block) -> str:
    def write(line: Line) -> str:
        return _no_lead(_inline(line, _no_markdown, "**{}**"))

    match block:
        case Marked():
            return block.markdown
        case Heading(text, level):
            return f"{'#' * min(level + 1, 6)} " + re.sub(r"(?<= )#+$", r"\\\g<0>", write((text,)))
        case Paragraph(line):
            return write(line)
        case Bullets():
            return _listed(block, write)
        case Table(head, rows):
            lines = [" | ".join(write((cell,)) for cell in row) for row in (head, *rows)]
            lines.insert(1, " | ".join("---" for _ in head))
            return "\n".join(f"| {line} |" for line in lines)


def _html(block: Block, top: int) -> str:
    def write(line: Line) -> str:
        return _inline(line, escape, "<strong>{}</strong>")

    match block:
        case Marked():
            return block.html
        case Heading(text, level):
            tag = f"h{min(top + level - 1, 6)}"
            return f"<{tag}>{write((text,))}</{tag}>"
        case Paragraph(line):
            return f"<p>{write(line)}</p>"
        case Bullets(items, numbered):
            tag = "ol" if numbered else "ul"
            return f"<{tag}>{''.join(f'<li>{write(item)}</li>' for item in items)}</{tag}>"
        case Table(head, rows):
            titles = "".join(f'<th scope="col">{write((cell,))}</th>' for cell in head)
            body = "".join(
                f"<tr>{''.join(f'<td>{write((cell,))}</td>' for cell in row)}</tr>" for row in rows
            )
            return f"<table><thead><tr>{titles}</tr></thead><tbody>{body}</tbody></table>"
