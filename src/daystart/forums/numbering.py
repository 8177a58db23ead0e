"""Post numbers. Where a forum shows none, a post's number is its place in the thread."""

from collections.abc import Sequence

from daystart.errors import BadInput
from daystart.forums import Entry, Page


def number_posts(files: Sequence[tuple[str, Page]]) -> list[dict[int, Entry]]:
    """For each named page, its posts by number."""
    known = [(name, page.thread) for name, page in files if page.thread]
    for name, thread in known:
        if thread != known[0][1]:
            raise BadInput(f"is a page of another thread than {known[0][0]}", name)
    size = max((len(page.shown) for _, page in files), default=0)
    pages = [_by_place(page, size) for _, page in files]
    places = {(number, entry.id) for page in pages for number, entry in page.items()}
    entries = [entry for page in pages for entry in page.values()]
    if any(entry.number is not None or entry.id is None for entry in entries):
        return pages
    ids = sorted({entry.id or 0 for entry in entries})
    if len(ids) == len(places) == len(dict(places)):
        return pages
    # The pages disagree about where they start, so only the order of the ids can be trusted.
    numbers = {key: number for number, key in enumerate(ids, min(dict(places)))}
    return [{numbers[entry.id or 0]: entry for entry in page.values()} for page in pages]


def _by_place(page: Page, size: int) -> dict[int, Entry]:
    shown = {entry.number: entry for entry in page.shown if entry.number is not None}
    # Among numbered posts, one without a number on top is the opening post, pinned to every page.
    number = (
        0
        if shown
        else ((page.pager.number or 1) - 1) * size
        if page.pager.skipped is None
        else page.pager.skipped
    )
    for entry in page.shown:
        number = number + 1 if entry.number is None else entry.number
        shown.setdefault(number, entry)
    return shown
