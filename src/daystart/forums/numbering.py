"""Post numbers, oldest first. Where a forum shows none, a post's number is its place."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from daystart.forums.page import Entry, Page

_NEWEST_FIRST = "The pages show the newest post first. They are read oldest first."
_SORTED_OTHERWISE = (
    "The pages do not show the posts in the order of their times. They are read oldest first."
)
_ORDER_UNKNOWN = (
    "The order of the posts cannot be told: their ids do not rise, and the pages give no exact "
    "times. They are read as shown. Check that the thread was sorted by time, oldest first."
)
_PAGES_DISAGREE = (
    "The pages disagree about where they start, so the posts are numbered in the order of "
    "their ids. If the thread changed between two saves, a post may be missing."
)


class Numbered(NamedTuple):
    pages: list[dict[int, Entry]]
    doubts: tuple[str, ...] = ()
    as_shown: bool = True  # so that a later page has later numbers


def number_posts(pages: Sequence[Page]) -> Numbered:
    size = max((len(page.shown) for page in pages), default=0)
    placed = [_by_place(page, size) for page in pages]
    entries = [entry for page in placed for entry in page.values()]
    numbers_shown = any(entry.number is not None for entry in entries)
    if not entries or any(entry.id is None for entry in entries):
        return Numbered(placed)
    if numbers_shown and not pages[0].forum.numbers_follow_sorting:
        return Numbered(placed)

    timed = all(entry.posted for entry in entries)
    ages = {e.id: (e.posted.timestamp() if timed and e.posted else 0, e.id) for e in entries}
    rank = {key: place for place, key in enumerate(sorted(ages, key=ages.__getitem__))}
    ranked = [{number: rank[entry.id] for number, entry in page.items()} for page in placed]
    places = sorted({place for page in ranked for place in page.items()})
    agreed = len(rank) == len(places) == len(dict(places))
    order = [age for _, age in places]

    def renumbered(numbers: Sequence[int], *doubts: str) -> Numbered:
        again = [{numbers[rank[entry.id]]: entry for entry in page.values()} for page in placed]
        return Numbered(again, doubts, as_shown=False)

    if agreed and order == sorted(order):
        return Numbered(placed)
    if agreed and _falls(order, timed):
        total = max(places[-1][0], *(page.outline.total or 0 for page in pages))
        # NodeBB keeps the opening post on top, whichever way the replies run.
        kept = pages[0].forum.opening_stays or order[0] == 0
        numbers = (1 if kept and place == 1 else total - place + 1 + kept for place, _ in places)
        return renumbered(sorted(numbers), _NEWEST_FIRST)
    if agreed and timed:
        return renumbered([place for place, _ in places], _SORTED_OTHERWISE)
    if agreed:
        return Numbered(placed, (_ORDER_UNKNOWN,))
    if any(_falls([page[place] for place in sorted(page)], timed) for page in ranked):
        return renumbered(range(1, len(rank) + 1), _NEWEST_FIRST, _PAGES_DISAGREE)
    if numbers_shown:
        return Numbered(placed)
    doubts = [_PAGES_DISAGREE] if any(page.pager.number for page in pages) else []
    return renumbered(range(places[0][0], places[0][0] + len(rank)), *doubts)


def _falls(ages: list[int], timed: bool) -> bool:
    """Whether these run newest first, below any opening post that is kept on top."""
    # Without times, one pair out of order may be the work of a merge.
    if len(ages) > (2 if timed else 3) and ages[0] == min(ages):
        ages = ages[1:]
    return len(ages) > 1 and all(above > below for above, below in pairwise(ages))


def _by_place(page: Page, size: int) -> dict[int, Entry]:
    # XenForo gives a deleted post no number, or the number of the post before it.
    by_rank = sorted(page.shown, key=lambda entry: not entry.left_out)
    shown = {entry.number: entry for entry in by_rank if entry.number is not None}
    numbered = bool(shown)
    before = page.pager.skipped
    if before is None:
        before = ((page.pager.number or 1) - 1) * size
    # Among numbered posts, one without a number on top is the opening post, pinned to every page.
    number = 0 if numbered else before
    for entry in page.shown:
        if entry.number is not None:
            number = entry.number
        elif not (numbered and entry.left_out):
            number += 1
            shown.setdefault(number, entry)
    return shown
