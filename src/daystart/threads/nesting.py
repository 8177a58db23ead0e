"""The limit on nested HTML. A parser's time grows with the square of the depth."""

import re
from collections import Counter

from daystart.errors import BadInput

MAX_HTML_NESTING = 2000

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea|title)\b.*?(?:</\1|\Z)"
    r"""|<(/?)([a-z][^\s/>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+""",
    re.IGNORECASE | re.DOTALL,
)
_NEVER_NESTED = frozenset(
    "area base br col embed hr img input link meta option p param path source use wbr".split()
)


def check_nesting(html: str) -> None:
    if len(html) < 3 * MAX_HTML_NESTING or html.count("<") <= MAX_HTML_NESTING:
        return
    depth, open_tags = 0, Counter[str]()
    for _, closing, name in _TAG.findall(html):
        name = name.lower()
        if name and name not in _NEVER_NESTED and (open_tags[name] or not closing):
            step = -1 if closing else 1
            open_tags[name] += step
            depth += step
            if depth > MAX_HTML_NESTING:
                raise BadInput(f"nests its HTML more than {MAX_HTML_NESTING:,} deep")
