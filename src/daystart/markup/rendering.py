"""Posts, in BBCode and Markdown mixed freely, as safe HTML."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from html import escape
from itertools import groupby

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.markup import looks
from daystart.markup.nesting import check_nesting
from daystart.markup.tags import BLOCKS, MAX_NESTING, Tag, parse, too_deep

MAX_POST_LENGTH = 20_000
MAX_MARKS = 10_000  # in a post from another forum: each can cost 40 µs
_MAX_HTML = 10 * MAX_POST_LENGTH
_QUOTES_KEPT = 2

# Markdown sees each finished piece of HTML as its number between two rare punctuation marks.
_PIECE = re.compile("\u2e00([0-9]+)\u2e01")
_UNWANTED = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u2e00\u2e01\ud800-\udfff]")
_ADDRESS = r"https?://[^\s<>\[\]\"\u2e00]+"
_SAFE_LINK = re.compile(r"https?://[^\s/\\]|/(?![/\\\s])|#|posts/\d", re.IGNORECASE)
_EMPTY = re.compile(r"<p>(?:\s|<br>)*+</p>|(?<=<p>)(?:\s|<br>)++|<br>\s*+(?=</p>)")
_NOT_IN_A_TAG = str.maketrans('"`[]\\', "”'()/")
_STYLES = {"b": "strong", "i": "em", "u": "u", "s": "s"}
_IMAGE = re.compile(r"https://(?P<host>[\w.-]{1,100})(?::[0-9]{1,5})?/[^\s\\]*", re.IGNORECASE)
_TAGS = {"a", "blockquote", "br", "cite", "code", "details", "hr", "li", "ol", "p", "pre", "span"}
_TAGS |= {"summary", "ul", "b", "del", "strike", *_STYLES.values()}
_CLASSES = {
    "details": {"spoiler"},
    "span": {"vote", "mention", "colour", "escaped"},
    "p": {"heading"},
}
_cleaner = partial(
    nh3.Cleaner,
    attributes={"*": set(), "a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https"},
    link_rel="nofollow ugc noopener",
)
_FORUM_CLEANER = _cleaner(tags=_TAGS, allowed_classes=_CLASSES)
# A colour or a size is a <font> until it is clean, since a <span> would end with its paragraph.
_SITE_CLEANER = _cleaner(
    tags=_TAGS | {"font"},
    allowed_classes=_CLASSES | {"a": {"image"}, "font": {"colour", *looks.HUES, *looks.SIZES}},
)
_FONT = re.compile(r"(?<=<)font(?= class=)|(?<=</)font(?=>)")


@dataclass(frozen=True, slots=True)
class Rendered:
    html: str
    mentions: frozenset[str] = frozenset()


def render_post(text: str, names: Collection[str] = (), *, post_link: str = "posts/") -> Rendered:
    """A post on the site. `mentions` are those of `names` that it calls on outside quotes."""
    if len(text) > MAX_POST_LENGTH:
        raise BadInput(f"A post may be at most {MAX_POST_LENGTH:,} characters long.")
    writer = _Writer(_SITE, tuple(names) if "@" in text else (), post_link)
    html = writer.post(text)
    if len(html) > _MAX_HTML:
        raise BadInput("This post has too much markup. Make it shorter or plainer.")
    if 'class="mention"' not in html:
        return Rendered(html)
    page = LexborHTMLParser(html)
    page.strip_tags(["blockquote", "code"])
    called = {span.text()[1:] for span in page.css("span.mention")}
    return Rendered(html, frozenset(called.intersection(names)))


def render_forum_post(text: str, markdown: bool) -> str:
    """A post from another forum. Markdown forums also take BBCode and some typed HTML."""
    if len(text) > MAX_MARKS and sum(map(text.count, "[*_~`<")) > MAX_MARKS:
        raise BadInput(f"A post may hold at most {MAX_MARKS:,} brackets and other marks of markup.")
    return _Writer(_FORUM if markdown else None, (), "#").post(text)


def quote(author: str, number: int, text: str) -> str:
    """The draft that quotes a post. Nothing in `text` can end the quote, or outlast it."""
    name = " ".join(_clean(author).split()).translate(_NOT_IN_A_TAG)
    text = _clean(text).strip()

    def draft(body: str) -> str:
        return f'[quote="{name}" post={number}]\n{body}\n[/quote]\n'

    try:
        tidied = draft(_contained(parse(text, markdown=True), 0))
        first, *rest = parse(tidied, markdown=True).children
        if isinstance(first, Tag) and first.closer and rest == ["\n"]:
            return tidied
    except BadInput:
        pass
    return draft(re.sub(r"[\\`~\[]", r"\\\g<0>", text))


def _contained(tag: Tag | str, quotes: int) -> str:
    """The source with its blocks closed, its stray closers escaped, and old quotes dropped."""
    if isinstance(tag, str):
        return tag
    if tag.kind == "stray":
        return "\\" + tag.closer if tag.value == "quote" else tag.closer
    quotes += tag.kind == "quote"
    if quotes > _QUOTES_KEPT:
        return ""
    closer = tag.closer
    if not closer and tag.kind in ("quote", "code"):
        fence = re.match(r" *(`+|~+)", tag.opener)
        closer = f"\n{fence[1]}" if fence else f"[/{tag.kind}]"
    return tag.opener + "".join(_contained(child, quotes) for child in tag.children) + closer


def _clean(text: str) -> str:
    return _UNWANTED.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


class _Markdown(MarkdownIt):
    def __init__(self, html: bool) -> None:
        super().__init__(
            "js-default", {"breaks": True, "html": html, "maxNesting": MAX_NESTING + 2}
        )
        # These would swallow or reshape what forum players type with no Markdown in mind.
        self.disable(["entity", "lheading", "reference", "table"])
        # On another forum an indented line does show as code, and an image is only a link to us.
        self.disable("image" if html else "code")

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(_SAFE_LINK.match(url))


_SITE, _FORUM = _Markdown(html=False), _Markdown(html=True)


@lru_cache(maxsize=256)
def _links_and_mentions(names: tuple[str, ...]) -> re.Pattern[str]:
    called = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
    return re.compile(
        rf"(?<!\]\()(?<![<\[])\b(?P<address>{_ADDRESS})|(?<![^\W_])@(?P<name>{called})(?![^\W_])",
        re.IGNORECASE,
    )


class _Writer:
    def __init__(self, markdown: MarkdownIt | None, names: tuple[str, ...], post_link: str) -> None:
        self.markdown = markdown
        self.on_site = markdown is _SITE
        self.names = names
        self.post_link = post_link
        self.pieces: list[tuple[str, str]] = []

    def post(self, text: str) -> str:
        html = self.block(parse(_clean(text), self.markdown is not None).children)
        check_nesting(html)
        # The sanitizer's HTML parser also carries a style on from one paragraph to the next.
        html = (_SITE_CLEANER if self.on_site else _FORUM_CLEANER).clean(html)
        return _EMPTY.sub("", _FONT.sub("span", html) if "<font" in html else html).strip()

    def block(self, parts: Sequence[Tag | str]) -> str:
        text = self.inline(parts).strip()
        if self.markdown is None or not text:
            html = "<p>" + escape(text, quote=False).replace("\n", "<br>") + "</p>"
        else:
            tokens = self.markdown.parse(text)
            self.adjust(tokens)
            html = self.markdown.renderer.render(tokens, self.markdown.options, {})
        return _PIECE.sub(lambda piece: self.pieces[int(piece[1])][0], html)

    def adjust(self, tokens: Sequence[Token]) -> None:
        for token in tokens:
            if token.level > MAX_NESTING:
                raise too_deep()
            if token.type in ("heading_open", "heading_close"):
                # A post's headings are no part of the page's outline.
                token.tag = "p"
                token.attrs = {"class": "heading"} if token.nesting > 0 else {}
            elif token.type in ("fence", "code_block", "code_inline"):
                token.info = ""
                token.content = _PIECE.sub(lambda at: self.pieces[int(at[1])][1], token.content)
            elif token.type == "link_open":
                token.attrs.pop("title", None)
            elif token.type == "image":
                token.type, token.content = "html_inline", _image(str(token.attrs["src"]))
                token.children = None
            self.adjust(token.children or ())

    def piece(self, html: str, source: str) -> str:
        self.pieces.append((html, source))
        return f"\u2e00{len(self.pieces) - 1}\u2e01"

    def inline(self, parts: Sequence[Tag | str]) -> str:
        # Text comes cut at each bracket, and the address of a Markdown link is known by its "](".
        return "".join(
            "".join(self.tag(one) for one in run if isinstance(one, Tag))
            if kind is Tag
            else self.text("".join(map(str, run)))
            for kind, run in groupby(parts, type)
        )

    def text(self, text: str) -> str:
        if "@" not in text and "://" not in text:
            return text
        return _links_and_mentions(self.names).sub(self.link_or_mention, text)

    def link_or_mention(self, match: re.Match[str]) -> str:
        if typed := match["name"]:
            same = (name for name in self.names if name.casefold() == typed.casefold())
            name = typed if typed in self.names else next(same, typed)
            return self.piece(f'<span class="mention">@{escape(name)}</span>', match[0])
        address = match[0].rstrip(".,;:!?'*_~" if "(" in match[0] else ".,;:!?'*_~)")
        link = _link(address) + escape(address) + "</a>"
        return self.piece(link, address) + match[0][len(address) :]

    def tag(self, tag: Tag) -> str:
        if tag.kind == "span":
            return self.piece(f"<code>{escape(tag.inner)}</code>", tag.source)
        if tag.kind == "escaped":
            # Marked, so that the vote reader does not take it for markup that a forum left as text.
            return self.piece(f'<span class="escaped">{tag.inner}</span>', tag.source)
        if tag.kind in BLOCKS or tag.kind == "code":
            return self.piece(f"</p>{self.container(tag)}<p>", tag.source)
        if tag.kind == "unvote" and not (tag.closer and tag.inner.count("\n") == 0):
            unvote = self.piece('<span class="vote">Unvote</span>', tag.opener)
            return unvote + self.inline(tag.children) + tag.closer
        if not tag.closed:
            return tag.opener + self.inline(tag.children) + tag.closer
        if tag.kind in ("vote", "unvote") and not _holds_more_than_a_name(tag):
            words = f"{tag.kind.title()}: {escape(_words(tag))}".removesuffix(": ")
            return self.piece(f'<span class="vote">{words}</span>', tag.source)
        if tag.kind == "image" and self.on_site and _IMAGE.fullmatch(tag.inner.strip()):
            return self.piece(_image(tag.inner.strip()), tag.source)
        start = end = ""
        if tag.kind in _STYLES:
            start, end = f"<{_STYLES[tag.kind]}>", f"</{_STYLES[tag.kind]}>"
        elif tag.kind == "colour" and self.on_site:
            start, end = f'<font class="{looks.colour_classes(tag.value)}">', "</font>"
        elif tag.kind == "colour":
            start, end = '<span class="colour">', "</span>"
        elif tag.kind == "size" and self.on_site and (size := looks.size_class(tag.value)):
            start, end = f'<font class="{size}">', "</font>"
        elif tag.kind in ("url", "image") and _SAFE_LINK.match(
            address := tag.value or tag.inner.strip()
        ):
            if "\n" in tag.inner.strip():
                return self.piece(_link(address) + escape(_words(tag)) + "</a>", tag.source)
            start, end = _link(address), "</a>"
            if not tag.value or tag.inner == address:
                return self.piece(start + escape(address) + end, tag.source)
        inner = self.inline(tag.children)
        return self.piece(start, tag.opener) + inner + self.piece(end, tag.closer)

    def container(self, tag: Tag) -> str:
        if tag.kind == "code":
            return "<pre><code>" + escape(tag.inner.strip("\n")) + "</code></pre>"
        if tag.kind == "list":
            items = [part for part in tag.children if isinstance(part, Tag) and part.kind == "*"]
            lead = [part for part in tag.children if isinstance(part, str) or part.kind != "*"]
            name = "ol" if tag.value else "ul"
            rows = "".join(f"<li>{self.block(item.children)}</li>" for item in items)
            return f"{self.block(lead)}<{name}>{rows}</{name}>"
        body = self.block(tag.children)
        if tag.kind == "spoiler":
            title = escape(tag.value or "Spoiler")
            return f'<details class="spoiler"><summary>{title}</summary>{body}</details>'
        name, number = escape(tag.value), tag.options.get("post", "")
        if name and re.fullmatch("[0-9]{1,9}", number):
            name = f"{_link(self.post_link + number)}{name}</a>"
        return f"<blockquote>{f'<cite>{name}</cite>' if name else ''}{body}</blockquote>"


def _link(address: str) -> str:
    return f'<a href="{escape(address)}">'


def _image(address: str) -> str:
    """A link, until its reader asks for the image: its host learns who loads it, and when.

    It takes no words of the writer's, so that an image cannot stand in for a vote.
    """
    found = _IMAGE.fullmatch(address)
    if not found:
        return _link(address) + escape(address) + "</a>"
    return f'<a class="image" href="{escape(address)}">Image at {found["host"]}</a>'


def _words(tag: Tag) -> str:
    parts = (part if isinstance(part, str) else _words(part) for part in tag.children)
    return " ".join("".join(parts).split())


def _holds_more_than_a_name(tag: Tag) -> bool:
    return any(
        isinstance(part, Tag)
        and (part.kind in BLOCKS or part.kind in ("s", "code") or _holds_more_than_a_name(part))
        for part in tag.children
    )
