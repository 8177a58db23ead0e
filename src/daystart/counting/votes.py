"""The votes that a post's author wrote. The site and the forum assistant both read them here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser

_NOT_THE_AUTHORS_WORD = """
    blockquote, q, cite, aside, details, pre, code, s, strike, del, script, style, [hidden],
    [class*=quote i], [class*=spoiler i], [class*=signature i], [class*=strike i],
    .bbcode_container, .bbCodeBlock, .bbCodeCode, .codebox, .spoiled, .bbcode-s,
    [style*=line-through i], [style*="display:none" i], [style*="display: none" i],
    [style*="background:#000000" i]
"""
_TAGS = ".vote, .bbvote"
_BOLD = """
    b, strong, .noboldsig, .bbcode-b, [style*=bold i], [style*="weight:7"], [style*="weight: 7"]
"""
_FORMATTED = f"{_TAGS}, {_BOLD}"

# Marks put into the text where bold and vote tags begin and end.
_ON, _OFF, _TAG = "\x01", "\x02", "\x03"
_MARKS = re.compile("([\x01\x02\x03])")
_LINE_BREAK = re.compile(
    r"<(?=br\b|div\b(?![^>]{0,200}inline)|/?(?:p|li|tr|td|h\d|hr|blockquote|legend)\b)",
    re.IGNORECASE,
)
_COMMAND = re.compile(r"^[^\S\n]*(?:##|/)[^\S\n]?((?:un)?vote\b.*)", re.IGNORECASE | re.MULTILINE)
_KEYWORD = re.compile(
    r"(?<![^\W_])(?:(?P<un>un[- ]?)|re-?)?vote(?![^\W_])[ ]*(?P<colon>[:;：])?", re.I
)
_LEAD_IN = re.compile(
    r"(?:^|[.,;:!&/+-]|\b(?:and|then|so|hammer|confirm))\W*(?:I )?$", re.IGNORECASE
)
_NOT_A_NAME = re.compile(r"(?:count|tally|total|history|record|analysis)(?:s|er)?\b", re.IGNORECASE)
_ANOTHER_KIND = re.compile(r"(?:[a-z]-|\b(?:fake|mock|pseudo) )$", re.IGNORECASE)
_MAX_TARGET = 200


@dataclass(frozen=True, slots=True)
class WrittenVote:
    """`target` is the name as written, or None for an unvote.

    A `tentative` vote has no colon or tag, so it may be prose ("Vote wisely"): it is a vote
    only if its target fits a player.
    """

    target: str | None
    tentative: bool = False


def read_votes(html: str) -> list[WrittenVote]:
    """In the order written, without quoted, spoilered, struck-out, code or unformatted votes."""
    if "vote" not in html.lower():
        return []
    text = _marked_text(html)
    if "vote" not in text.lower():
        return []
    if "##" in text or "/" in text:
        text = _COMMAND.sub(rf"{_TAG}\1{_OFF}", text)
    return [
        vote for line, rest, tag in _formatted_lines(text) for vote in _in_line(line, rest, tag)
    ]


def _marked_text(html: str) -> str:
    flat = _MARKS.sub("", html).replace("\n", " ")
    page = LexborHTMLParser(_LINE_BREAK.sub("\n<", flat))
    for node in reversed(page.css(_NOT_THE_AUTHORS_WORD)):
        node.decompose(recursive=False)
    for node in page.css(_FORMATTED):
        node.insert_before(_TAG if "vote" in (node.attrs.get("class") or "") else _ON)
        node.insert_after(_OFF)
    return page.text()


def _formatted_lines(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each line of bold or tagged text, the plain text after it, and whether it is a vote tag."""
    depth, run, tag = 0, [], False
    for part in _MARKS.split(text + _TAG):
        if part == _ON:
            depth += 1
        elif part == _OFF:
            depth = max(depth - 1, 0)
        elif depth and part != _TAG:
            run.append(part)
        elif part == _TAG or tag or part.strip(" \xa0"):
            if run:
                *lines, last = "".join(run).split("\n")
                yield from ((line, "", tag) for line in lines)
                yield last, part.strip(_TAG).partition("\n")[0], tag
            run, tag = [], part == _TAG
            depth += tag
        elif run:
            run.append(part)


def _in_line(line: str, rest: str, tag: bool) -> Iterator[WrittenVote]:
    line = " ".join(line.split())
    words = list(_KEYWORD.finditer(line))
    for index, word in enumerate(words):
        before = line[max(word.start() - 12, 0) : word.start()]
        follows = index > 0 and bool(words[index - 1]["un"])
        if _ANOTHER_KIND.search(before) and not follows:
            continue
        if not (word["colon"] or tag or follows or _LEAD_IN.search(before)):
            continue
        if word["un"]:
            yield WrittenVote(None)
            continue
        last = index + 1 == len(words)
        target = line[word.end() : None if last else words[index + 1].start()].strip(" :")
        tentative = not (word["colon"] or tag)
        if not target and last and (word["colon"] or rest.lstrip().startswith(":")):
            target, tentative = " ".join(rest.split()).strip(" :"), True
        if target and not (tentative and _NOT_A_NAME.match(target)):
            yield WrittenVote(target[:_MAX_TARGET], tentative)
