"""Why the files may not hold the whole thread as its players saw it, in words for the host."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from daystart.forums.numbering import Numbered
from daystart.forums.page import Page

# Bytes that are no letter, or UTF-8 read as the Latin-1 that its page declares.
GARBLED = re.compile("\ufffd|[ÂÃÄÅÐÑ][\x80-\xbfŒœŠšŸŽžƒˆ˜\u2013-\u203a€™]")
POLL = "The thread has a poll. Votes cast in it are not counted."

Gap = tuple[str, range]
"""What is missing, in words, and the numbers that its posts would have."""
ANY_POST = range(10**9)

# Deleted posts leave small gaps inside a page. A longer one means that a page was left out.
SMALLEST_PAGE = 10

_MOST_NAMED = 8
_PART = re.compile(r"\[part (\d{1,4})\]")


def missing_posts(pages: Sequence[Page], numbered: Numbered, others: Collection[int]) -> list[Gap]:
    """`others` are the numbers of posts that came as JSON Lines."""
    if not pages:
        return []
    if not numbered.as_shown:
        return [(words, ANY_POST) for words in _missing_pages(pages)]
    held: dict[int, Page | None] = dict.fromkeys(others)
    for page, entries in zip(pages, numbered.pages, strict=True):
        held.update(dict.fromkeys(entries, page))
    if any(page.outline.ids for page in pages):
        return list(_missing_from_stream(pages, numbered, held))
    return [*_missing_before(held), *_missing_after(pages, held)]


def missing_parts(names: Sequence[str]) -> Iterator[Gap]:
    """DiscordChatExporter splits a long export, and tells of that only in the files' names."""
    given = {int(part[1]) if (part := _PART.search(name)) else 1 for name in names}
    if absent := [part for part in range(1, max(given, default=1)) if part not in given]:
        yield f"The export is in parts, and these are missing: {_some(map(str, absent))}.", ANY_POST


def hidden_posts(pages: Sequence[Page], numbered: Numbered, kept: Collection[int]) -> Iterator[str]:
    named = {}
    for page, entries in zip(pages, numbered.pages, strict=True):
        numbers = {entry: number for number, entry in entries.items()}
        for entry in page.shown:
            number = numbers.get(entry)
            if entry.left_out == "hidden" and number not in kept:
                post = "a post" if number is None else f"post {number}"
                named[entry.id or post] = f"{post} by {entry.author}" if entry.author else post
    if named:
        yield f"Left out as deleted, or hidden from the players: {_some(named.values())}."


def _missing_pages(pages: Sequence[Page]) -> Iterator[str]:
    given = sorted({page.pager.number for page in pages if page.pager.number})
    last = max(page.pager.last_number for page in pages)
    for before, after in pairwise([0, *given, last + 1]):
        if after - before > 1:
            yield f"{_are_missing('Page', before + 1, after - 1)}."
    total = max(page.outline.total or 0 for page in pages)
    count = len({entry.id for page in pages for entry in page.shown})
    if len(given) >= last and count < total:
        yield f"The thread has {total:,} posts, and only {count:,} were given."


def _missing_before(held: dict[int, Page | None]) -> Iterator[Gap]:
    numbers = sorted(held)
    opening = held[numbers[0]]
    start = opening.forum.opening_number if opening else numbers[0]
    for before, after in pairwise([start - 1, *numbers]):
        above, below = held.get(before), held[after]
        if after - before <= 1 or not (page := below or above):
            continue
        earlier = above.pager.number if above else None
        later = below.pager.number if below else None
        if before < start or (above is below and before == start and (later or 0) > 1):
            earlier = 0
        elif after - before <= SMALLEST_PAGE and (
            above is below or (page.forum.numbers_have_gaps and earlier and later == earlier + 1)
        ):
            continue
        posts = _are_missing("Post", before + 1, after - 1)
        if earlier is not None and later and later - earlier > 1:
            posts += f", with {_span('page', earlier + 1, later - 1)}"
        yield f"{posts}.", range(before + 1, after)


def _missing_after(pages: Sequence[Page], held: dict[int, Page | None]) -> Iterator[Gap]:
    end = max(held)
    later = range(end + 1, ANY_POST.stop)
    page = held[end]
    last_post = max(page.outline.last_post or 0 for page in pages)
    last_page = max(page.pager.last_number for page in pages)
    if last_post > end:
        yield f"{_are_missing('Post', end + 1, last_post)}: the thread goes on.", later
    elif page and not page.outline.last_post and 0 < (number := page.pager.number or 0) < last_page:
        absent = _are_missing("Page", number + 1, last_page)
        yield f"{absent}: the thread goes on after post {end}.", later


def _missing_from_stream(
    pages: Sequence[Page], numbered: Numbered, held: dict[int, Page | None]
) -> Iterator[Gap]:
    stream = frozenset[int]().union(*(page.outline.ids for page in pages))
    ids = {n: entry.id for entries in numbered.pages for n, entry in entries.items() if entry.id}
    # A post that came without its id is taken to be one of the stream's.
    absent = len(stream.difference(ids.values())) - (len(held) - len(ids))
    if absent > 0:
        yield (
            f"The topic has {len(stream):,} posts, and {absent:,} of them "
            f"{'is' if absent == 1 else 'are'} missing. Discourse gives 20 at a time: "
            "give the topic's address, or save the rest with ?page=2, ?page=3 and so on.",
            ANY_POST,
        )
    elif (last := held[max(held)]) and not last.outline.ids:
        yield from _missing_after([last], held)


def _span(what: str, first: int, last: int) -> str:
    return f"{what} {first}" if first == last else f"{what}s {first} to {last}"


def _are_missing(what: str, first: int, last: int) -> str:
    return f"{_span(what, first, last)} {'is' if first == last else 'are'} missing"


def _some(names: Iterable[str]) -> str:
    names = list(names)
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
