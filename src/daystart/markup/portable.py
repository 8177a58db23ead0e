"""A post as part of a document, so that a host's words can go wherever the site's own do."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.markup.looks import HUES
from daystart.narration.doc import Doc, Marked
from daystart.narration.notations import WRITERS, Emphasis, Format, Writer

_BLOCKS = {"blockquote", "cite", "details", "hr", "li", "ol", "p", "pre", "summary", "ul"}
_EMPHASES: dict[str, Emphasis] = {"strong": "strong", "em": "em", "u": "u", "s": "s"}
_STRONG = {"heading", "vote", "size-large", "size-huge"}  # forums disagree about [size]
_IN_AN_ADDRESS = ":/?#&=%+,;!$"


def as_doc(html: str) -> Doc:
    """`html` is a rendered post. Each of its top blocks is one of the document's."""
    body = LexborHTMLParser(html).body
    doc = Doc()
    for part in _parts(body) if body else ():
        own = "".join(node.html or "" for node in part)
        forms = (Format.TEXT, Format.BBCODE, Format.MARKDOWN)
        doc.blocks.append(Marked(own, *(_Walk(WRITERS[form]).part(part) for form in forms)))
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
class _Walk:
    """Hands a post's elements to a writer. `within` holds the styles that are open."""

    writer: Writer
    within: frozenset[str] = frozenset()

    def part(self, nodes: list[LexborNode]) -> str:
        return "".join(map(self.node, nodes)).strip()

    def blocks(self, parent: LexborNode) -> str:
        return "\n\n".join(filter(None, map(self.part, _parts(parent))))

    def node(self, node: LexborNode) -> str:
        match node.tag:
            case "-text":
                return self.writer.foreign_words(node.text().strip("\n"), "strong" in self.within)
            case "br":
                return "\n"
            case "hr":
                return self.writer.rule
            case "a":
                return self.link(node)
            case "ol" | "ul":
                return self.writer.listed(list(map(self.blocks, node.iter())), node.tag == "ol")
            # A spoiler is a quote, since not every forum has one.
            case "blockquote" | "details":
                return self.writer.quoted(self.blocks(node))
            case "pre" | "code":
                return self.writer.code(node.text().strip("\n"), node.tag == "pre")
            case "cite" | "summary":
                return self.styled(node, "strong")
        classes = set((node.attributes.get("class") or "").split())
        words = self.styled(node, "strong" if classes & _STRONG else node.tag or "")
        hue = next((HUES[name] for name in classes if name in HUES), None)
        return self.writer.coloured(words, hue) if hue else words

    def styled(self, node: LexborNode, style: str) -> str:
        inner = replace(self, within=self.within | {style})
        if any(child.tag in _BLOCKS for child in node.iter()):
            return self.blocks(node)
        words = "".join(map(inner.node, node.iter(include_text=True)))
        if style in self.within or style not in _EMPHASES or not words.strip():
            return words
        return self.writer.styled(words, _EMPHASES[style])

    def link(self, node: LexborNode) -> str:
        given, words = node.attributes.get("href") or "", self.styled(node, "a")
        if not given.lower().startswith("http"):
            return words  # a path on this site leads nowhere on another
        address = quote(given, safe=_IN_AN_ADDRESS)
        if node.attributes.get("class") == "image":
            return self.writer.image(address)
        return self.writer.link(words, address, bare=node.text() == given)
