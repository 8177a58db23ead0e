"""Discourse: its copy for readers without scripts, the page as drawn, and the page's source."""

import json
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.page import Entry, attribute, content, digits, first, text
from daystart.markup.nesting import check_nesting
from daystart.user_text import tidy

_WHISPER = 4  # a post that only the staff can see


def read(page: LexborNode) -> Iterator[Entry]:
    yield from list(_shown(page)) or _preloaded(page)


def _shown(page: LexborNode) -> Iterator[Entry]:
    # An opened "in reply to" puts another player's post inside this one.
    for other in reversed(page.css(".embedded-posts")):
        other.decompose(recursive=False)
    for post in page.css(".crawler-post") or page.css("#main-outlet > [itemscope]"):
        if body := first(post, ".post", "[itemprop=articleBody]", "[itemprop=text]"):
            position = post.css_first("[itemprop=position]")
            shown = attribute(position, "content") or text(post, "[itemprop=position]")
            author = text(post, ".creator [itemprop=name]", ".creator a", ".creator")
            yield Entry(author, content(body), digits(shown or attribute(post, "id")))
    for post in page.css("article[id^=post_][data-post-id]"):
        if body := first(post, ".regular > .cooked", ".cooked"):
            card = first(post, ".names [data-user-card]", "[data-user-card]")
            author = attribute(card, "data-user-card") or text(post, ".names .username")
            yield Entry(author, content(body), digits(attribute(post, "id")))


def _preloaded(page: LexborNode) -> list[Entry]:
    """To someone who is logged in, the source holds the posts only as JSON within JSON."""
    holder = page.css_first("#data-preloaded")
    if holder is None:
        return []
    try:
        parts = json.loads(holder.attrs.get("data-preloaded") or holder.text())
        posts = [
            (post["username"], post["cooked"], post["post_number"])
            for key, topic in parts.items()
            if key.removeprefix("topic_").isdecimal()
            for post in json.loads(topic)["post_stream"]["posts"]
            if post.get("post_type") != _WHISPER
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return []
    entries = []
    for author, html, number in posts:
        if isinstance(author, str) and isinstance(html, str):
            check_nesting(html)
            entries.append(Entry(tidy(author), html, digits(str(number))))
    return entries
