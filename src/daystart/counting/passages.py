"""A post's HTML as text that remembers its styles, with what is not the author's word apart."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, get_args

from selectolax.lexbor import LexborHTMLParser

from daystart.counting.idioms import FANCY_LETTERS, FOREIGN_VOTE

# Text that is in several places at once is in the first of them.
Place = Literal[
    "signature", "code", "quote", "quote's end", "struck", "hidden", "spoiler", "unknown tag", "own"
]
"""`quote's end` is a Markdown quote, which swallows a line typed straight under it."""
Style = Literal["bold", "tag", "colour", "stress", "typed bold"]
"""`typed bold` is `[b]` or `**` that the forum left as text."""

_PLACES: tuple[Place, ...] = get_args(Place)
_STYLES: tuple[Style, ...] = get_args(Style)
# In the text, each kind is opened and shut by a mark and a letter of its own.
_MARK = "\x01"
_OPEN: dict[str, str] = {
    kind: _MARK + chr(ord("A") + n) for n, kind in enumerate((*_PLACES, *_STYLES))
}
_SHUT = {kind: mark.lower() for kind, mark in _OPEN.items()}
_STEPS = {mark[1]: (kind, 1) for kind, mark in _OPEN.items()} | {
    mark[1]: (kind, -1) for kind, mark in _SHUT.items()
}
_MARK_ENTITY = re.compile(r"&#(?:0*1(?!\d)|x0*1(?![\da-f]));?", re.IGNORECASE)
# Two bold phrases that touch, as opposed to one word in two pieces.
_TOUCHING_BOLD = re.compile(rf"({_SHUT['bold']})(?<=[a-z\d]..)({_OPEN['bold']})(?=[A-Z][A-Za-z])")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\ufeff]")  # not U+2060, our own way to defuse a word
_PREFORMATTED = re.compile(r"<pre\b.*?(?:</pre>|\Z)", re.DOTALL)
_BLOCK = re.compile(
    r"div|p|li|tr|h\d|hr|blockquote|legend|pre|fieldset|details|summary|aside|dt|dd"
)

# What an element is, by `tag .class ;style`. Forums differ only in these names.
_LOOKS: dict[str, re.Pattern[str]] = {
    kind: re.compile(pattern)
    for kind, pattern in {
        "signature": r"^(?:script|style|template|textarea) |\.[^ .]*signature|\.sig ",
        "hidden": r"\.hidden "
        r"|;(?:display:none|visibility:hidden|color:transparent|font-size:0(?![.\d]))",
        "code": r"^(?:pre|code|tt|kbd|samp|xmp) "
        r"|\.(?:code|codebox|codeblock|codecontent|code_?body|bbc?_code|ipscode|inline-?code) "
        r"|\.(?:bbcodecode|bbcodeinline|bbcodeblock--code|escaped) ",
        "quote": r"^(?:blockquote|q|cite|aside) |\.[^ .]*quote|\.bbcode_container |\.bbcodeblock ",
        "struck": r"^(?:s|strike|del) |\.[^ .]*strike|\.(?:bbcode-|mycode_)s |line-through",
        "spoiler": r"^details |\.[^ .]*spoil|\.(?:hide|blur|collaps)|;background:#000000",
        "tag": r"\.(?:bb)?vote ",
        "bold": r"^(?:b|strong|h\d) |\.(?:noboldsig|bbcode-b|mycode_b|bbc_bold|bold|heading"
        r"|bb_h\d) |;font(?:-weight)?:(?:bold|[6-9]00)",
        "colour": r";color:|\.[^ .]*colou?r",
        "stress": r"^(?:u|big|mark|font|vote) |underline|;font-size|\.[^ .]*highlight",
    }.items()
}

_TYPED_PLACE = re.compile(
    r"\[(/?)(?:(?P<code>i?code|plain|noparse|nobbc)|(?P<quote>q|quote|zitat|cita)|(?P<struck>s|strike|del|-)"
    r"|(?P<spoiler>\w*spoil\w*|hide|collapse|sblock))(?:[= ][^\[\]\n]{0,200})?\]",
    re.I,
)
_TYPED_QUOTE = re.compile(r"^> .*", re.MULTILINE)
_TYPED_SPOILER = re.compile(r"\|\|([^|]{1,2000})\|\||>!((?:(?!>!).){1,2000}?)!<")
_TYPED_FENCE = re.compile(r"```.{1,2000}?```", re.DOTALL)
_TYPED_STRIKE = re.compile(r"~~(?=[^\s~])([^\n~]{1,300})(?<=\S)~~")
# Lemmy's and markdown-it's blocks. One that is never shut runs to the end of the post.
_COLON_BLOCK = re.compile(
    r"^ *:{3,} *(?:spoiler|details|hid\w+|collapse).*?(?:^ *:{3,} *$|\Z)", re.I | re.M | re.DOTALL
)
_TYPED_IN_ANGLES = re.compile(r"<(/?(?:v|vote|uv|unv|unvote))>", re.I)
_TYPED_VOTE = re.compile(
    r"\[(v|vote|lynch|elim|eliminate)\]\n?"
    r"([^\[\]\n]{1,100}|\[[^\[\]\n]{1,30}\][^\[\]\n]{0,70})\n?\[/(?:v|\1|vote)\]"
    r"|\[v(?:ote)?[:=] ?([^\[\]\n]{1,100})\](?:\[/v(?:ote)?\])?",
    re.I,
)
_TYPED_UNVOTE = re.compile(r"\[(uv|unv|unvote)\](?:([^\[\]\n]{0,100})\[/\1\])?", re.I)
_TYPED_BOLD = re.compile(r"\[b\]([^\n]{1,300}?)\[/b\]|\*\*([^*\n]{1,300})\*\*", re.I)
_TYPED_STYLE = re.compile(
    r"\[/?(?:[iu]|colou?r|size|font|highlight|user|mention|url|glow|shadow|big|small|su[bp]|h\d?"
    r"|cent(?:er|re)|left|right|align|indent|table|t[dhr]|li|[uo]l|p|div|span|heading|justify)"
    r"(?:=[^\[\]\n]*+)?\]",
    re.I,
)
_TYPED_FOREIGN = re.compile(rf"\[({FOREIGN_VOTE})\]([^\[\]\n]{{1,100}})\[/\1\]", re.I)
_TYPED_UNKNOWN = re.compile(
    r"\[(?!(?:b|v|vote|uv|unv|unvote)\b)([a-z]{1,20})(?:=[^\[\]\n]{0,200})?\](.{1,500}?)\[/\1\]",
    re.I | re.DOTALL,
)
_OPEN_VOTE_TAG = re.compile(r"\[v\]", re.I)
_TYPED_GAPS = {"[/td]": "\t", "[/th]": "\t"} | {
    f"[/{block}]": "\n" for block in ("tr", "li", "p", "div", "heading")
}
_REACH = 300  # characters on each side of a vote word that can bear on it


@dataclass(slots=True)
class Passage:
    """All of a post's text that is in one kind of place. A span is a stretch in one style."""

    text: str = ""
    starts: list[int] = field(default_factory=list)
    styles: list[frozenset[str]] = field(default_factory=list)

    def style_at(self, offset: int) -> frozenset[str]:
        return self.styles[bisect_right(self.starts, offset) - 1]

    def run(self, offset: int, styles: frozenset[str]) -> tuple[int, int]:
        """The unbroken stretch around `offset`, within its line, that has one of `styles`."""
        first = last = bisect_right(self.starts, offset) - 1
        start, end = self.line(offset)
        while self.starts[first] > start and self.styles[first - 1] & styles:
            first -= 1
        while last + 1 < len(self.starts) and self.starts[last + 1] < end:
            if not self.styles[last + 1] & styles:
                end = self.starts[last + 1]
                break
            last += 1
        return max(start, self.starts[first]), end

    def line(self, offset: int) -> tuple[int, int]:
        """Of a very long line, only what is near."""
        start, end = max(offset - _REACH, 0), min(offset + _REACH, len(self.text))
        before, after = self.text.rfind("\n", start, offset), self.text.find("\n", offset, end)
        return start if before < 0 else before + 1, end if after < 0 else after


def read_passages(html: str, *, as_text: tuple[Place, ...] = ()) -> dict[Place, Passage]:
    """What is in a place of `as_text` is read as part of whatever surrounds it."""
    pieces: dict[Place, list[str]] = {}
    passages: dict[Place, Passage] = {}
    sizes: dict[Place, int] = {}
    depths: dict[str, int] = {}
    place, styles = _standing(())
    for count, part in enumerate(_marked_text(html).split(_MARK)):
        if count and (step := _STEPS.get(part[:1])):
            (kind, change), part = step, part[1:]
            if kind in as_text:
                change = 0
            if (depth := depths.get(kind, 0) + change) > 0:
                depths[kind] = depth
            else:
                depths.pop(kind, None)
            left = place
            place, styles = _standing(tuple(depths))
            if left != place and left != "own" and left in pieces:
                pieces[left].append("\n")
                sizes[left] += 1
        if part:
            if place not in passages:
                passages[place], pieces[place], sizes[place] = Passage(), [], 0
            passages[place].starts.append(sizes[place])
            passages[place].styles.append(styles)
            pieces[place].append(part)
            sizes[place] += len(part)
    for place, passage in passages.items():
        passage.text = "".join(pieces[place])
    return passages


@lru_cache(maxsize=1024)
def _standing(kinds: tuple[str, ...]) -> tuple[Place, frozenset[str]]:
    place: Place = next((place for place in _PLACES if place in kinds), "own")
    return place, frozenset(kinds).intersection(_STYLES)


def _marked_text(html: str) -> str:
    html = html.replace(_MARK, "")
    if "&#" in html:
        html = _MARK_ENTITY.sub(" ", html)
    html = html.replace("<blockquote>\n<p>", "<blockquote markdown><p>")
    if "<pre" in html:
        html = _PREFORMATTED.sub(lambda m: m[0].replace("\n", "<br>"), html)
    body = LexborHTMLParser(html.replace("\n", " ").replace("<br>", "\n")).body
    if body is None:
        return ""
    for node in list(body.traverse())[1:]:
        given = node.attributes
        opens, shuts = _marks(node.tag, given.get("class"), given.get("style"), *given)
        if opens:
            node.insert_before(opens)
        if shuts:
            node.insert_after(shuts)
    text = body.text()
    if _SHUT["bold"] + _OPEN["bold"] in text:
        text = _TOUCHING_BOLD.sub(r"\1 \2", text)
    text = _with_typed_tags(text)
    if text.isascii():
        return text
    text = FANCY_LETTERS.sub(lambda fancy: unicodedata.normalize("NFKC", fancy[0]), text)
    return _INVISIBLE.sub("", text).replace("\xa0", " ")


@lru_cache(maxsize=2048)
def _marks(tag: str, classes: str | None, style: str | None, *attributes: str) -> tuple[str, str]:
    """What to write before and after an element."""
    classes = "".join(f".{name} " for name in (classes or "").lower()[:300].split())
    style = (style or "").lower()[:300].replace(" ", "") + ";color:" * ("color" in attributes)
    kinds = [kind for kind, look in _LOOKS.items() if look.search(f"{tag} {classes};{style}")]
    kinds += ["hidden"] * ("hidden" in attributes)
    if "markdown" in attributes:
        kinds = ["quote's end"]
    if "spoiler" in kinds and "quote" in kinds:
        kinds.remove("quote")  # XenForo draws both with one block
    edge = "\n" if _BLOCK.fullmatch(tag) and "inline" not in style else ""
    # Two cells, or two vote tags, are apart even with nothing between them.
    gap = {"td": "\t", "th": "\t", "br": "\n"}.get(tag, " " * ("tag" in kinds))
    opens, shuts = ("".join(marks[kind] for kind in kinds) for marks in (_OPEN, _SHUT))
    return edge + opens, shuts + gap + edge


def _with_typed_tags(text: str) -> str:
    """Read the markup that a forum left as text, as its writer meant it."""
    if "</" in text:
        text = _TYPED_IN_ANGLES.sub(r"[\1]", text)
    if "```" in text:
        text = _TYPED_FENCE.sub(lambda typed: _within("code", typed[0]), text)
    if ":::" in text:
        text = _COLON_BLOCK.sub(lambda block: _within("spoiler", block[0]), text)
    if "~~" in text:
        text = _TYPED_STRIKE.sub(lambda typed: _within("struck", typed[1]), text)
    if "[" in text:
        shut = {tag.lastgroup for tag in _TYPED_PLACE.finditer(text) if tag[1]}
        text = _TYPED_PLACE.sub(lambda tag: _place_mark(tag) if tag.lastgroup in shut else "", text)
        text = _TYPED_STYLE.sub(lambda tag: _TYPED_GAPS.get(tag[0].lower(), ""), text)
        text = _TYPED_FOREIGN.sub(lambda tag: _within("tag", f"{tag[1]}: {tag[2]}"), text)
        text = _TYPED_VOTE.sub(lambda tag: _within("tag", f"Vote: {tag[2] or tag[3]}") + " ", text)
        text = _TYPED_UNVOTE.sub(lambda tag: _within("tag", f"Unvote: {tag[2] or ''}") + " ", text)
        text = _OPEN_VOTE_TAG.sub("[vote]", text)
        if "[/" in text:
            text = _TYPED_UNKNOWN.sub(lambda tag: _within("unknown tag", tag[2]), text)
    if "> " in text:
        text = _TYPED_QUOTE.sub(lambda line: _within("quote's end", line[0]), text)
    if "||" in text or ">!" in text:
        text = _TYPED_SPOILER.sub(lambda typed: _within("spoiler", typed[1] or typed[2]), text)
    if "[" in text or "**" in text:
        text = _TYPED_BOLD.sub(lambda typed: _within("typed bold", typed[1] or typed[2]), text)
    return text


def _within(kind: Place | Style, text: str) -> str:
    return _OPEN[kind] + text + _SHUT[kind]


def _place_mark(tag: re.Match[str]) -> str:
    return (_SHUT if tag[1] else _OPEN)[tag.lastgroup or ""]
