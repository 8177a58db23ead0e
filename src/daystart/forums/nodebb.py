"""NodeBB."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.page import Entry, attribute, content, digits, text


def read(page: LexborNode) -> Iterator[Entry]:
    # An opened list of replies repeats later posts under other numbers.
    for replies in reversed(page.css('[component="post/replies"]')):
        replies.decompose(recursive=False)
    for post in page.css("[component=post]"):
        if body := post.css_first('[component="post/content"]'):
            author = attribute(post, "data-username") or text(post, "[itemprop=author]")
            index = digits(attribute(post, "data-index"))
            number = None if index is None else index + 1
            yield Entry(author, content(body), number, digits(attribute(post, "data-pid")))
