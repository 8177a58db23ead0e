"""Discourse: the copy that it serves without scripts, and the page that a browser saves."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.threads.forums.page import Entry, attribute, content, digits, first, text


def read(page: LexborNode) -> Iterator[Entry]:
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
