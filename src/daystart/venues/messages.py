"""A document as messages that a venue takes: in its markup, within its length, and marked."""

import hmac
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborHTMLParser

from daystart.forums.finding import take_out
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
from daystart.narration.formats import as_bullets, render
from daystart.narration.notations import JOINER, Format
from daystart.user_text import utf16_length

# A mark is a stage of the game, a name for the message, and a signature of those two.
_STAGE, _NAME, _SIGNATURE = 3, 9, 8
_MARK_LENGTH = _STAGE + _NAME + _SIGNATURE
# A game from format 2 may still have to post messages with marks of 12 digits.
_MARK = re.compile(rf"Daystart\sref\s([0-9a-f]{{{_MARK_LENGTH}}}|[0-9a-f]{{12}})")
QUOTED = "blockquote, aside, [class*=quote i], .bbcode_container"
# Shows as nothing, and no forum takes what follows it for a name.
_NO_PING = f"@{JOINER}"


@dataclass(frozen=True, slots=True)
class VenueMessage:
    """One post. Its `text` ends with its `mark`, by which it is found in the thread."""

    mark: str
    text: str


@dataclass(frozen=True, slots=True)
class Style:
    markup: Format
    length: int
    footer: str  # the markup around the mark
    tables: bool = True
    least: int = 1  # characters that a player's post must have


def compose(doc: Doc, style: Style, key: str, secret: str, stage: int = 0) -> list[VenueMessage]:
    """The document as marked messages. `key` names it in its game, and `secret` signs it."""
    room = style.length - utf16_length(_footer(style, "0" * _MARK_LENGTH))
    messages = []
    for place, text in enumerate(split(doc, replace(style, length=room))):
        # Keyed, so that nobody can post a mark before we do.
        head = f"{stage:0{_STAGE}x}{_keyed(secret, f'{key}/{place}')[:_NAME]}"
        mark = head + _keyed(secret, head)[:_SIGNATURE]
        messages.append(VenueMessage(mark, text + _footer(style, mark)))
    return messages


def rewritten(doc: Doc, style: Style, mark: str) -> VenueMessage:
    """As much of the document as one message takes, to stand in place of the one with this mark."""
    footer = _footer(style, mark)
    return VenueMessage(
        mark, split(doc, replace(style, length=style.length - utf16_length(footer)))[0] + footer
    )


def as_one_post(messages: Sequence[VenueMessage], style: Style) -> tuple[VenueMessage, int]:
    """The first message with as many of the next as fit, and how many messages that is."""
    text, taken = messages[0].text, 1
    for message in messages[1:]:
        if utf16_length(longer := f"{text}\n\n{message.text}") > style.length:
            break
        text, taken = longer, taken + 1
    return VenueMessage(messages[0].mark, text), taken


def signed_stage(mark: str, secret: str) -> int | None:
    """The stage that a mark was made in, or None unless it was made with this secret."""
    head, signature = mark[:-_SIGNATURE], mark[-_SIGNATURE:]
    return int(head[:_STAGE], 16) if _keyed(secret, head)[:_SIGNATURE] == signature else None


def split(doc: Doc, style: Style) -> list[str]:
    def fits(*blocks: Block) -> bool:
        return utf16_length(render(Doc(list(blocks)), style.markup)) <= style.length

    whole = [_harmless(block, style) for block in doc.blocks]
    if whole and fits(*whole):
        # The usual case, which block by block takes time quadratic in the length.
        return [render(Doc(whole), style.markup)]
    parts: list[list[Block]] = []
    for block in whole:
        for piece in _pieces(block, fits):
            if not parts or not fits(*parts[-1], piece):
                last = parts[-1] if parts else []
                # A heading goes with what it heads.
                moves = len(last) > 1 and isinstance(last[-1], Heading) and fits(last[-1], piece)
                parts.append([last.pop()] if moves else [])
            parts[-1].append(piece)
    return [render(Doc(blocks), style.markup) for blocks in parts]


def marks_in(html: str) -> list[str]:
    """The marks in a post, outside its quotes. A host may paste several messages as one."""
    if "Daystart" not in html:
        return []
    page = LexborHTMLParser(html)
    take_out(page, QUOTED)
    return _MARK.findall(page.text())


def _keyed(secret: str, text: str) -> str:
    return hmac.digest(secret.encode(), text.encode(), "sha256").hex()


def _footer(style: Style, mark: str) -> str:
    return "\n\n" + style.footer.format(f"Daystart ref {mark}")


def _harmless(block: Block, style: Style) -> Block:
    def words(text: str) -> str:
        return text.replace("@", _NO_PING).replace("Daystart ref", f"Daystart {JOINER}ref")

    def line(parts: Line) -> Line:
        return tuple(
            words(p) if isinstance(p, str) else replace(p, text=words(p.text)) for p in parts
        )

    match block:
        case Marked(html, text, bbcode, markdown):
            return Marked(html, words(text), words(bbcode), words(markdown))
        case Heading(text, level):
            # Discord has no smaller heading.
            return Heading(words(text), min(level, 2))
        case Paragraph(parts):
            return Paragraph(line(parts))
        case Bullets(items):
            return replace(block, items=tuple(map(line, items)))
        case Table(head, rows):
            table = Table(tuple(map(words, head)), tuple(tuple(map(words, row)) for row in rows))
            return table if style.tables else as_bullets(table)


def _pieces(block: Block, fits: Callable[[Block], bool]) -> Iterator[Block]:
    """Cut before rendering, so that no cut falls inside a tag or an escape."""
    if fits(block):
        yield block
        return
    for smaller in _smaller(block):
        yield from _pieces(smaller, fits)


def _smaller(block: Block) -> list[Block]:
    match block:
        case Marked():
            # Too long for one message, it goes without its markup.
            return [Paragraph((line,)) for line in block.text.split("\n") if line.strip()]
        case Table(head, rows) if len(rows) > 1:
            return [Table(head, rows[: len(rows) // 2]), Table(head, rows[len(rows) // 2 :])]
        case Table():
            return [as_bullets(block)]
        case Bullets(items, numbered=True):
            # A list in a second post would start again from 1.
            return [Bullets(tuple((f"({n}) ", *item) for n, item in enumerate(items, 1)))]
        case Bullets(items) if len(items) > 1:
            return [Bullets(items[: len(items) // 2]), Bullets(items[len(items) // 2 :])]
        case Bullets(items):
            return [Paragraph(items[0])]
        case Heading(text):
            return [Paragraph((Bold(text),))]
        case Paragraph(line) if len(line) > 1:
            return [Paragraph(line[: len(line) // 2]), Paragraph(line[len(line) // 2 :])]
        case Paragraph(line):
            [part] = line
            text = part if isinstance(part, str) else part.text
            middle = len(text) // 2
            cut = text.rfind(" ", middle // 2, middle) + 1 or middle
            halves = (text[:cut], text[cut:])
            return [Paragraph((Bold(h) if isinstance(part, Bold) else h,)) for h in halves]
