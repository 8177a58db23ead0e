"""The BBCode in a text, as a tree. Code is set apart first, so that no tag in it is read."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import bbcode

from daystart.errors import BadInput

MAX_NESTING = 40
BLOCKS = frozenset({"quote", "spoiler", "list", "*"})

_SPELLINGS = {
    "b": "b",
    "i": "i",
    "u": "u",
    "s": "s strike del",
    "url": "url",
    "image": "img",
    "quote": "quote",
    "spoiler": "spoiler spoilers spoiler2 spoil ispoiler sp hide hidden blur details",
    "list": "list",
    "*": "*",
    "vote": "v vote",
    "unvote": "uv unv unvote",
    "colour": "color colour",
    "size": "size",
    "style": "font center left right highlight user mention",
}
_KINDS = {word: kind for kind, words in _SPELLINGS.items() for word in words.split()}
_TOKENIZER = bbcode.Parser(install_defaults=False)
for _word in _KINDS:
    _TOKENIZER.add_simple_formatter(_word, "")

_BBCODE_CODE = (
    r"\[code(?:[= ][^\]\[\n]{0,40})?\](?P<block>.*?)(?:(?P<end>\[/code\])|\Z)"
    # What other forums call text that is shown as typed.
    r"|\[(?P<as_typed>plain|noparse|nobbc|icode|c|tt|pre|php|html|inline|mono|kbd|raw)\]"
    r"(?P<typed>.{0,2000}?)\[/(?P=as_typed)\]"
)
_MARKDOWN_CODE = (
    r"\\[\\`~\[*|]"
    r"|^[ ]{0,3}(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)[^\n]*+(?P<fenced>.*?)"
    r"(?:(?P<shut>\n[ ]{0,3}(?P=fence)[`~]*+[ ]*+$)|\Z)"
    r"|(?P<ticks>`++)(?:(?P<span>[^\n]{1,2000}?)(?<!`)(?P=ticks)(?!`))?"
)
_FLAGS = re.IGNORECASE | re.MULTILINE | re.DOTALL
_CODE = {
    False: re.compile(_BBCODE_CODE, _FLAGS),
    True: re.compile(f"{_BBCODE_CODE}|{_MARKDOWN_CODE}", _FLAGS),
}
_BODIES = ("code", "block"), ("code", "fenced"), ("span", "span"), ("span", "typed")
_COLON_VOTE = re.compile(r"\[vote[:=] ?([^\]\[\n]{1,100})\](?:\[/vote\])?", re.IGNORECASE)


@dataclass(slots=True)
class Tag:
    """`opener` and `closer` are as typed; `closer` is empty where the writer left it out."""

    kind: str
    opener: str = ""
    value: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    children: list["Tag | str"] = field(default_factory=list)
    closer: str = ""
    closed: bool = False

    @property
    def inner(self) -> str:
        return "".join(part if isinstance(part, str) else part.source for part in self.children)

    @property
    def source(self) -> str:
        return self.opener + self.inner + self.closer


def too_deep() -> BadInput:
    return BadInput(f"A post may nest quotes, lists and styles at most {MAX_NESTING} deep.")


def parse(text: str, markdown: bool) -> Tag:
    """Besides the tags' own kinds there are `code`, `span` (inline code), `escaped` (a mark after
    a backslash) and `stray` (a closer).
    """
    stack = [Tag("post")]
    for piece in _pieces(text, markdown):
        if isinstance(piece, str) or piece.kind in ("code", "span", "escaped"):
            stack[-1].children.append(piece)
        elif piece.opener:
            _open(stack, piece)
        else:
            _close(stack, piece)
    return stack[0]


def _open(stack: list[Tag], tag: Tag) -> None:
    if tag.kind == "*":
        item = _innermost(stack, "*")
        if item is not None:
            del stack[item:]
        if stack[-1].kind != "list":
            stack[-1].children.append(tag.opener)
            return
    if len(stack) > MAX_NESTING:
        raise too_deep()
    stack[-1].children.append(tag)
    stack.append(tag)


def _close(stack: list[Tag], end: Tag) -> None:
    depth = _innermost(stack, end.kind)
    if depth is None:
        last = stack[-1].children[-1] if stack[-1].children else ""
        cut = last.children[-1] if isinstance(last, Tag) and last.children else ""
        end.closed = isinstance(cut, Tag) and cut.kind == end.kind and cut.closed and not cut.closer
        end.kind, end.value = "stray", end.kind
        stack[-1].children.append(end)
        return
    # In [b][i]x[/b][/i] the writer meant both, so what is cut short still counts as closed.
    for tag in stack[depth : depth + 1] if end.kind in BLOCKS else stack[depth:]:
        tag.closed = True
    stack[depth].closer = end.closer
    del stack[depth:]


def _innermost(stack: list[Tag], kind: str) -> int | None:
    """Where the open tag of this kind is. Nothing inside a quote can close a tag outside it."""
    for depth in range(len(stack) - 1, 0, -1):
        found = stack[depth].kind
        if found == kind:
            return depth
        if found == "quote" or (found in BLOCKS and kind not in BLOCKS - {"*"}):
            break
    return None


def _pieces(text: str, markdown: bool) -> Iterator[Tag | str]:
    done = 0
    for match in _CODE[markdown].finditer(text):
        yield from _tags(text[done : match.start()])
        done = match.end()
        parts = match.groupdict()
        for kind, body in _BODIES:
            if parts.get(body) is not None:
                opener, closer = (
                    text[match.start() : match.start(body)],
                    text[match.end(body) : done],
                )
                yield Tag(kind, opener, children=[parts[body]], closer=closer)
                break
        else:
            escaped = match[0] in ("\\[", "\\*", "\\|")
            yield Tag("escaped", "\\", children=[match[0][1]]) if escaped else match[0]
    yield from _tags(text[done:])


def _tags(text: str) -> Iterator[Tag | str]:
    for line in text.splitlines(keepends=True) if "[" in text else [text]:
        if "[" not in line:
            yield line
            continue
        # The tokenizer would take the apostrophe in [spoiler=Ann's case] for an open quote mark.
        masked = _COLON_VOTE.sub(r"[v]\1[/v]", line).replace("'", "\0")
        for token, word, options, typed in _TOKENIZER.tokenize(masked):
            source = typed.replace("\0", "'")
            if token == _TOKENIZER.TOKEN_TAG_END:
                yield Tag(_KINDS[word], closer=source)
            elif token == _TOKENIZER.TOKEN_TAG_START and (not options or "=" in source):
                given = {key.lower(): value.replace("\0", "'") for key, value in options.items()}
                yield Tag(_KINDS[word], source, given.get(word, ""), given)
            else:
                yield source
