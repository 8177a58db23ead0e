"""`daystart posts`: a thread as JSON Lines."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from daystart.forums.thread import MAX_THREAD_BYTES, Thread, read_thread
from daystart.user_text import read_bytes

Threads = Annotated[
    list[str],
    typer.Argument(
        metavar="THREAD...",
        help="Saved pages, exports or JSON Lines, in any order, or any address in the thread.",
    ),
]
Pause = Annotated[
    float, typer.Option(min=0, max=600, help="Seconds to wait between pages that are fetched.")
]


def run(
    threads: Threads,
    pause: Pause = 1,
    _json: Annotated[bool, typer.Option("--json", help="The output is JSON Lines anyway.")] = True,
) -> None:
    """Print a thread's posts as JSON Lines: number, author, html."""
    thread = load_thread(threads, pause)
    for post in thread.posts:
        print(json.dumps(post._asdict()))
    for doubt in thread.doubts:
        print(doubt, file=sys.stderr)


def load_thread(threads: list[str], pause: float) -> Thread:
    return read_thread(page for thread in threads for page in _pages(thread, pause))


def _pages(thread: str, pause: float) -> Iterator[tuple[str, bytes]]:
    if not thread.lower().startswith(("http://", "https://")):
        yield thread, read_bytes(Path(thread), MAX_THREAD_BYTES)
        return
    # Imported here, so that reading files does not wait for an HTTP client to load.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    from daystart.forums.fetch import fetch_thread

    console = Console(stderr=True)
    columns = TextColumn("Pages read: {task.completed}"), BarColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield from bar.track(fetch_thread(thread, pause))
