"""The limit on nested HTML, checked before parsing.

A parser's time grows with the square of the depth, and it copies each style that was left open
into every later paragraph.
"""

import re
from collections import Counter

from daystart.errors import BadInput

MAX_HTML_NESTING = 2000

_FEW_TAGS = 400
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea|title)\b.*?(?:</\1|\Z)"
    r"""|<(/?)([a-z][^\s/>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+""",
    re.IGNORECASE | re.DOTALL,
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
_STYLES = re.compile("b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u")


def check_nesting(html: str) -> None:
    if len(html) < 3 * _FEW_TAGS or html.count("<") <= _FEW_TAGS:
        return
    depth = styles = copies = 0
    open_tags = Counter[str]()
    for tag in _TAG.finditer(html):
        closing, name = tag[2], (tag[3] or "").lower()
        copies += styles
        if copies > 100_000 + len(html):
            raise BadInput("The markup here leaves too many styles open.")
        if name in _NEVER_NESTED or (name in _SHAPES and tag[0].endswith("/")):
            continue
        if open_tags[name] or not closing:
            step = -1 if closing else 1
            open_tags[name] += step
            depth += step
            styles += step if _STYLES.fullmatch(name) else 0
            if depth > MAX_HTML_NESTING:
                raise BadInput(f"The HTML here is nested more than {MAX_HTML_NESTING:,} deep.")
