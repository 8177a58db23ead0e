"""A thread, from saved pages, exports and JSON Lines in any order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from daystart.errors import BadInput, within
from daystart.forums import gaps
from daystart.forums.files import read_file
from daystart.forums.gaps import Gap
from daystart.forums.json_lines import ForumPost, Rows
from daystart.forums.numbering import number_posts
from daystart.forums.page import Entry, Markup, Page
from daystart.user_text import fold

__all__ = ["MAX_THREAD_BYTES", "ForumPost", "Thread", "read_thread"]

MAX_THREAD_BYTES = 100_000_000


class Thread(NamedTuple):
    posts: list[ForumPost]
    markup: Markup | None = None  # what its forum takes, where known
    doubts: tuple[str, ...] = ()  # why these may not be all of its posts, in words for the host
    gaps: tuple[Gap, ...] = ()  # those of its doubts that more pages would settle


def read_thread(files: Iterable[tuple[str, bytes | str]]) -> Thread:
    """The posts in these (name, content) files. Of two copies, the later file's stands."""
    parts = list(_read_files(files))
    if not parts:
        raise BadInput("Give at least one page of the thread.")
    named = [(name, part) for name, part in parts if isinstance(part, Page)]
    _check_one_thread(named)
    pages = [page for _, page in named]
    rows = [part for _, part in parts if isinstance(part, Rows)]
    numbered = number_posts(pages)

    posts: dict[int, ForumPost] = {}
    entries = iter(numbered.pages)
    for name, part in parts:
        if isinstance(part, Page):
            _add_page(posts, name, next(entries))
        else:
            _add(posts, name, part.posts)

    others = [post.number for part in rows for post in part.posts] if pages else []
    missing = (
        *gaps.missing_posts(pages, numbered, others),
        *gaps.missing_parts([name for name, page in named if page.pager.number is None]),
    )
    said = [
        *numbered.doubts,
        *(words for words, _ in missing),
        *gaps.hidden_posts(pages, numbered, posts),
        *(doubt for page in pages for doubt in page.outline.doubts),
        *(gaps.POLL for _, part in parts if part.has_poll),
        *(
            f"Some letters in the names in {name} cannot be read. Save it again, as UTF-8."
            for name, page in named
            if any(gaps.GARBLED.search(entry.author) for entry in page.shown)
        ),
    ]
    markup = pages[0].forum.markup if pages else None
    return Thread(sorted(posts.values()), markup, tuple(dict.fromkeys(said)), missing)


def _read_files(files: Iterable[tuple[str, bytes | str]]) -> Iterator[tuple[str, Page | Rows]]:
    size = 0
    for name, data in files:
        size += len(data)
        with within(name):
            if size > MAX_THREAD_BYTES:
                raise BadInput(f"takes the thread over the limit of {MAX_THREAD_BYTES:,} bytes")
            yield name, read_file(data)


def _check_one_thread(pages: Sequence[tuple[str, Page]]) -> None:
    known = [(name, page) for name, page in pages if page.thread]
    for name, page in pages:
        other, first = (known or pages)[0]
        if page.forum != first.forum or page.thread not in (None, first.thread):
            raise BadInput(f"is a page of another thread than {other}", name)


def _add_page(posts: dict[int, ForumPost], name: str, entries: Mapping[int, Entry]) -> None:
    for number, entry in entries.items():
        if not entry.left_out:
            _add(posts, name, [ForumPost(number, entry.author or "Guest", entry.html)])
        elif number in posts and fold(posts[number].author) == fold(entry.author):
            del posts[number]


def _add(posts: dict[int, ForumPost], name: str, more: list[ForumPost]) -> None:
    for post in more:
        known = posts.get(post.number, post)
        if known.author != post.author and fold(known.author) != fold(post.author):
            raise BadInput(
                f"has {post.author} as the author of post {post.number}, which was already "
                f"read as {known.author}'s. Give pages of one thread, saved at one time.",
                name,
            )
        posts[post.number] = post
