"""A document as plain text, BBCode, Markdown or HTML."""

import re
from html import escape
from urllib.parse import quote

from rich.cells import cell_len

from daystart.narration.doc import (
    Block,
    Bold,
    Bullets,
    Doc,
    Heading,
    Line,
    Link,
    Marked,
    Paragraph,
    Part,
    Table,
)
from daystart.narration.notations import WRITERS, Format, plain, without_votes


def render(doc: Doc, form: Format | str = Format.TEXT, *, heading_level: int = 2) -> str:
    """HTML is a fragment without styles, whose top headings are of `heading_level`."""
    form = Format(form)
    if form is Format.HTML:
        return "\n".join(_html(block, heading_level) for block in doc.blocks)
    return "\n\n".join(_block(block, form) for block in doc.blocks)


def as_bullets(table: Table) -> Bullets:
    """A table for where there are none."""
    return Bullets(tuple((f"{key}: ", " · ".join(filter(None, rest))) for key, *rest in table.rows))


def _block(block: Block, form: Format) -> str:
    match block:
        case Marked(_, text, bbcode, markdown):
            return {Format.BBCODE: bbcode, Format.MARKDOWN: markdown}.get(form, text)
        case Heading():
            return _heading(block, form)
        case Paragraph(line):
            return _line(line, form)
        case Bullets(items, numbered):
            return WRITERS[form].listed([_line(item, form) for item in items], numbered)
        case Table():
            return _table(block, form)


def _line(line: Line, form: Format) -> str:
    writer = WRITERS[form]
    if form is Format.TEXT:
        return writer.words("".join(p if isinstance(p, str) else p.text for p in line))

    def write(part: Part) -> str:
        if isinstance(part, Bold):
            return writer.styled(writer.words(part.text, bold=True).strip(), "strong")
        if isinstance(part, Link):
            return writer.link(writer.words(part.text), _address(part), bare=False)
        return writer.words(part)

    return writer.line("".join(map(write, line)).strip())


def _address(link: Link) -> str:
    """Without any character that could end a link's markup."""
    return quote(link.address, safe="%/:?#&=+,;~")


def _heading(heading: Heading, form: Format) -> str:
    text, level = heading.text, heading.level
    if form is Format.BBCODE:
        # Forums disagree about what [size] measures.
        bold = _line((Bold(text),), form)
        return WRITERS[form].styled(bold, "u") if level == 1 else bold
    if form is Format.MARKDOWN:
        words = re.sub(r"(?<= )#+$", r"\\\g<0>", _line((text,), form))
        return f"{'#' * min(level + 1, 6)} {words}"
    return f"{plain(text)}\n{'=-.'[min(level, 3) - 1] * cell_len(text)}"


def _table(table: Table, form: Format) -> str:
    if form is Format.BBCODE:
        # phpBB has no [table].
        return _block(as_bullets(table), form)
    cells = [[_line((cell,), form) for cell in row] for row in (table.head, *table.rows)]
    if form is Format.MARKDOWN:
        cells.insert(1, ["---" for _ in table.head])
        return "\n".join(f"| {' | '.join(row)} |" for row in cells)
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    )


def _html(block: Block, top: int) -> str:
    def piece(part: Part) -> str:
        if isinstance(part, Bold):
            return f"<strong>{escape(without_votes(part.text, True).strip())}</strong>"
        if isinstance(part, Link):
            address = escape(_address(part))
            return f'<a href="{address}" rel="nofollow noreferrer">{piece(part.text)}</a>'
        return escape(without_votes(part, False))

    def write(line: Line) -> str:
        return "".join(map(piece, line)).strip()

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
