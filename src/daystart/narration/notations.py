"""How plain text, BBCode and Markdown each write words, styles, links, lists and quotes.

Only `words` and `foreign_words` take text as it was typed. The rest take what those have written.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Literal

Emphasis = Literal["strong", "em", "u", "s"]


class Format(StrEnum):
    TEXT = "text"
    BBCODE = "bbcode"
    MARKDOWN = "markdown"
    HTML = "html"


# BBCode has no escape that every forum knows. This mark shows as nothing, and spoils a tag.
JOINER = "\u2060"
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_BOLD_VOTE = re.compile(r"(?<=vo)(?=te(?![^\W_]| count))", re.IGNORECASE)
_COMMAND_VOTE = re.compile(r"([#/!*\]]\s?(?:un)?vo)(?=te)", re.IGNORECASE)
_MARKDOWN_MARK = re.compile(r"[\\`*_\[\]<>|~^$]|&(?=#?\w+;)")
_MARKDOWN_LEAD = re.compile(r"^(?=[#+=-])|^\d+(?=[.)](?: |$))")


def plain(text: str) -> str:
    return _CONTROL.sub(" ", text)


def without_votes(text: str, bold: bool) -> str:
    """The text, such that no counter reads a vote in it."""
    text = _COMMAND_VOTE.sub(rf"\1{JOINER}", plain(text))
    return _BOLD_VOTE.sub(JOINER, text) if bold else text


class Writer:
    """Plain text. The other formats change what they can write better."""

    rule = "* * *"

    def words(self, text: str, bold: bool = False) -> str:
        """Part of a line, such that a forum reads neither markup nor a vote in it."""
        return plain(text)

    def foreign_words(self, text: str, bold: bool = False) -> str:
        """Part of a host's own post, which may also hold markup that was left as text."""
        return self.words(text, bold)

    def line(self, written: str) -> str:
        return written

    def styled(self, written: str, style: Emphasis) -> str:
        return written

    def coloured(self, written: str, hue: str) -> str:
        return written

    def link(self, written: str, address: str, bare: bool) -> str:
        """With `bare`, its words only repeat the address."""
        return address if bare else f"{written} ({address})"

    def image(self, address: str) -> str:
        return address

    def listed(self, items: Sequence[str], numbered: bool) -> str:
        marks = (f"{place}. " if numbered else "- " for place in range(1, len(items) + 1))
        return "\n".join(
            mark + item.replace("\n", "\n" + " " * len(mark))
            for mark, item in zip(marks, items, strict=True)
        )

    def quoted(self, written: str) -> str:
        return "\n".join(f"> {line}".rstrip() for line in written.split("\n"))

    def code(self, text: str, block: bool) -> str:
        """Of text as it was typed."""
        return "\n".join(map(self.foreign_words, text.split("\n")))


class BBCodeWriter(Writer):
    rule = "---"

    def words(self, text: str, bold: bool = False) -> str:
        return re.sub(r"[\[<]", rf"\g<0>{JOINER}", without_votes(text, bold))

    def foreign_words(self, text: str, bold: bool = False) -> str:
        return self.words(text, bold).replace("*", f"*{JOINER}")

    def styled(self, written: str, style: Emphasis) -> str:
        tag = {"strong": "b", "em": "i"}.get(style, style)
        return f"[{tag}]{written}[/{tag}]"

    def coloured(self, written: str, hue: str) -> str:
        return f"[color={hue}]{written}[/color]"

    def link(self, written: str, address: str, bare: bool) -> str:
        return f"[url={address}]{written}[/url]"

    def image(self, address: str) -> str:
        return f"[img]{address}[/img]"

    def listed(self, items: Sequence[str], numbered: bool) -> str:
        opener = "[list=1]" if numbered else "[list]"
        return "\n".join([opener, *(f"[*]{item}" for item in items), "[/list]"])

    def quoted(self, written: str) -> str:
        return f"[quote]{written}[/quote]"

    def code(self, text: str, block: bool) -> str:
        return f"[code]{super().code(text, block)}[/code]" if block else super().code(text, block)


class MarkdownWriter(Writer):
    rule = "---"

    def words(self, text: str, bold: bool = False) -> str:
        return _MARKDOWN_MARK.sub(r"\\\g<0>", without_votes(text, bold))

    def foreign_words(self, text: str, bold: bool = False) -> str:
        # A counter reads markup that a forum has left as text, so an escape is not enough.
        return self.line(re.sub(r"[*\[]", rf"\g<0>{JOINER}", self.words(text, bold)))

    def line(self, written: str) -> str:
        return _MARKDOWN_LEAD.sub(r"\g<0>\\", written, count=1)

    def styled(self, written: str, style: Emphasis) -> str:
        mark = {"strong": "**", "em": "*", "s": "~~"}.get(style, "")
        # A mark next to a space is no mark.
        return written.replace(written.strip(), f"{mark}{written.strip()}{mark}", 1)

    def link(self, written: str, address: str, bare: bool) -> str:
        return address if bare else f"[{written}]({address})"

    def code(self, text: str, block: bool) -> str:
        code = "\n".join(map(plain, text.split("\n"))).replace("`", "'")
        return f"```\n{code}\n```" if block else f"`{code}`"


WRITERS = {Format.TEXT: Writer(), Format.BBCODE: BBCodeWriter(), Format.MARKDOWN: MarkdownWriter()}
