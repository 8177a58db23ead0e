"""A post as part of a document, so that a host's words can go wherever the site's own do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.markup.looks import HUES
from daystart.narration.doc import Doc, Marked
from daystart.narration.formats import Format, as_text

_BLOCKS = {"blockquote", "cite", "details", "hr", "li", "ol", "p", "pre", "summary", "ul"}
_BBCODE = {"strong": "b", "em": "i", "u": "u", "s": "s"}
_MARKDOWN = {"strong": "**", "em": "*", "s": "~~"}
_STRONG = {"heading", "vote", "size-large", "size-huge"}  # forums disagree about [size]
_IN_AN_ADDRESS = ":/?#&=%+,;!$"


def as_doc(html: str) -> Doc:
    """`html` is a rendered post. Each of its top blocks is one of the document's."""
    body = LexborHTMLParser(html).body
    doc = Doc()
    for part in _parts(body) if body else ():
        own = "".join(node.html or "" for node in part)
        forms = (Format.TEXT, Format.BBCODE, Format.MARKDOWN)
        doc.blocks.append(Marked(own, *(_Writer(form).part(part) for form in forms)))
    return doc


def _parts(parent: LexborNode) -> Iterator[list[LexborNode]]:
    """Each block by itself, and each run of words between blocks."""
    run: list[LexborNode] = []
    for node in (*parent.iter(include_text=True), None):
        if node is not None and node.tag not in _BLOCKS:
            run.append(node)
            continue
        if any(one.text().strip() for one in run):
            yield run
        run = []
        if node is not None:
            yield [node]


@dataclass(frozen=True)
class _Writer:
    form: Format
    within: frozenset[str] = frozenset()

    def part(self, nodes: list[LexborNode]) -> str:
        return "".join(map(self.node, nodes)).strip()

    def blocks(self, parent: LexborNode) -> str:
        return "\n\n".join(filter(None, map(self.part, _parts(parent))))

    def node(self, node: LexborNode) -> str:
        match node.tag:
            case "-text":
                return as_text(node.text().strip("\n"), self.form, bold="strong" in self.within)
            case "br":
                return "\n"
            case "hr":
                return "* * *" if self.form is Format.TEXT else "---"
            case "a":
                return self.link(node)
            case "ol" | "ul":
                return self.items(node)
            case "blockquote" | "details":
                return self.quoted(self.blocks(node))
            case "pre" | "code":
                return self.code(node)
            case "cite" | "summary":
                return self.styled(node, "strong")
        classes = set((node.attributes.get("class") or "").split())
        words = self.styled(node, "strong" if classes & _STRONG else node.tag or "")
        hue = next((HUES[name] for name in classes if name in HUES), None)
        return f"[color={hue}]{words}[/color]" if hue and self.form is Format.BBCODE else words

    def styled(self, node: LexborNode, style: str) -> str:
        inner = replace(self, within=self.within | {style})
        if any(child.tag in _BLOCKS for child in node.iter()):
            return self.blocks(node)
        words = "".join(map(inner.node, node.iter(include_text=True)))
        if style in self.within or not words.strip():
            return words
        if self.form is Format.BBCODE and (tag := _BBCODE.get(style)):
            return f"[{tag}]{words}[/{tag}]"
        if self.form is Format.MARKDOWN and (mark := _MARKDOWN.get(style)):
            # A mark next to a space is no mark.
            return words.replace(words.strip(), f"{mark}{words.strip()}{mark}", 1)
        return words

    def link(self, node: LexborNode) -> str:
        given, words = node.attributes.get("href") or "", self.styled(node, "a")
        if not given.lower().startswith("http"):
            return words  # a path on this site leads nowhere on another
        address = quote(given, safe=_IN_AN_ADDRESS)
        image = node.attributes.get("class") == "image"
        if self.form is Format.BBCODE:
            return f"[img]{address}[/img]" if image else f"[url={address}]{words}[/url]"
        if image or node.text() == given:
            return address
        return f"{words} ({address})" if self.form is Format.TEXT else f"[{words}]({address})"

    def items(self, node: LexborNode) -> str:
        items, numbered = [self.blocks(item) for item in node.iter()], node.tag == "ol"
        if self.form is Format.BBCODE:
            opener = "[list=1]" if numbered else "[list]"
            return "\n".join([opener, *(f"[*]{item}" for item in items), "[/list]"])
        marks = (f"{place}. " if numbered else "- " for place in range(1, len(items) + 1))
        return "\n".join(
            mark + item.replace("\n", "\n" + " " * len(mark))
            for mark, item in zip(marks, items, strict=True)
        )

    def quoted(self, words: str) -> str:
        """A spoiler too, since not every forum has one."""
        if self.form is Format.BBCODE:
            return f"[quote]{words}[/quote]"
        return "\n".join(f"> {line}".rstrip() for line in words.split("\n"))

    def code(self, node: LexborNode) -> str:
        lines = node.text().strip("\n").split("\n")
        if self.form is Format.MARKDOWN:
            code = "\n".join(as_text(line, Format.TEXT) for line in lines).replace("`", "'")
            return f"```\n{code}\n```" if node.tag == "pre" else f"`{code}`"
        code = "\n".join(as_text(line, self.form) for line in lines)
        return f"[code]{code}[/code]" if self.form is Format.BBCODE and node.tag == "pre" else code
