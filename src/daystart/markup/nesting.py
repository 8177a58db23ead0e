"""The limit on nested HTML, checked before parsing.

A parser's time grows with the square of the depth, and it copies each style that was left open
into every later paragraph.
"""

import re

from daystart.errors import BadInput

MAX_HTML_NESTING = 5000

_FEW_TAGS = 400
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea|title)\b.*?(?:</\1|\Z)"
    r"""|<(/?)([a-z][^\s/>]*+)((?:[^>=]++|=\s*+"[^"]*+"|=\s*+'[^']*+'|=)*+)""",
    re.DOTALL,
)
_NEVER_NESTED = {
    "",
    "area",
    "br",
    "col",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "option",
    "p",
    "wbr",
}
_SHAPES = {"circle", "line", "path", "polygon", "rect", "source", "stop", "use"}
_STYLES = {
    "b",
    "big",
    "code",
    "em",
    "font",
    "i",
    "nobr",
    "s",
    "small",
    "strike",
    "strong",
    "tt",
    "u",
}


def check_nesting(html: str) -> None:
    if len(html) < 3 * _FEW_TAGS or html.count("<") <= _FEW_TAGS:
        return
    depth = styles = copies = 0
    most_copies = 100_000 + len(html)
    open_tags: dict[str, int] = {}
    for _, closing, name, end in _TAG.findall(html.lower()):
        copies += styles
        if copies > most_copies:
            raise BadInput("The markup here leaves too many styles open.")
        if name in _NEVER_NESTED or (name in _SHAPES and end.endswith("/")):
            continue
        already = open_tags.get(name, 0)
        if already or not closing:
            step = -1 if closing else 1
            open_tags[name] = already + step
            depth += step
            if name in _STYLES:
                styles += step
            if depth > MAX_HTML_NESTING:
                raise BadInput(f"The HTML here is nested more than {MAX_HTML_NESTING:,} deep.")
