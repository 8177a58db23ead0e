"""A Discord message as HTML. Its Markdown differs from a forum's just where votes are read."""

import re
from collections.abc import Mapping

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable(
    ["code", "hr", "image", "lheading", "reference", "table"]
)
_MENTION = re.compile(r"<@!?(\d{1,20})>")
_QUOTE_TO_END = re.compile(r"^>>> .*", re.MULTILINE | re.DOTALL)
_QUOTE_END = re.compile(r"^(>.*\n)(?!>)", re.MULTILINE)
_NOT_A_QUOTE = re.compile(r"^>(?=\S)", re.MULTILINE)
# Discord takes `**Vote: Bob **` and `**Vote:**Bob` for bold, and CommonMark does not.
_BOLD = re.compile(r"(?<![\\*])\*\*(?!\*)(.+?)(?<![\\*])\*\*(?!\*)")
_SPOILER = re.compile(r"(?<!\\)\|\|(.+?)\|\|", re.DOTALL)
_STAND_INS = {
    "\ue000": "<strong>",
    "\ue001": "</strong>",
    "\ue002": '<span class="spoiler">…</span>',
}


def as_html(content: str, names: Mapping[int, str]) -> str:
    """`names` are the usernames of those mentioned."""
    text = content.translate(dict.fromkeys(map(ord, _STAND_INS)))
    text = _MENTION.sub(lambda m: "@" + names.get(int(m[1]), "unknown").replace("_", r"\_"), text)
    text = _QUOTE_TO_END.sub(lambda m: re.sub("(?m)^", "> ", m[0][4:]), text)
    text = _QUOTE_END.sub(r"\1\n", _NOT_A_QUOTE.sub(r"\\>", text))
    text = _BOLD.sub("\ue000\\1\ue001", _SPOILER.sub("\ue002", text))
    tokens = _MARKDOWN.parse(text)
    for token in (child for block in tokens for child in block.children or []):
        if token.markup == "__":
            token.tag = "u"
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    # Only in text: a link's title is an attribute.
    html = re.sub("<[^>]*>", lambda tag: re.sub("[\ue000-\ue002]", "", tag[0]), html)
    return html.translate(str.maketrans(_STAND_INS)).strip()
