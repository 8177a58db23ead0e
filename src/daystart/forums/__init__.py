"""A page of a thread. Each forum's software has one small reader."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.errors import BadInput
from daystart.forums import discourse, invision, mybb, nodebb, phpbb, smf, vbulletin, xenforo
from daystart.forums.finding import POLL_IN_A_POST
from daystart.forums.page import Entry, Forum, Page, ThreadOutline
from daystart.forums.pager import read_pager, read_thread_id
from daystart.markup.nesting import check_nesting

__all__ = ["MAX_PAGE_LENGTH", "Entry", "Page", "read_page"]

MAX_PAGE_LENGTH = 10_000_000


class _Reader(NamedTuple):
    forum: Forum
    read: Callable[[LexborNode], Iterator[Entry]]
    poll: str
    outline: Callable[[LexborNode], ThreadOutline] = lambda _: ThreadOutline()
    lock: str = ""  # what only a locked thread's page has


_READERS = (
    _Reader(
        Forum("XenForo", "bbcode"),
        xenforo.read,
        ".pollBlock, .pollResult, form[action*='/poll/vote']",
        lock=".blockStatus-message--locked, .threadAlerts .lockedAlert",
    ),
    _Reader(
        Forum("vBulletin", "bbcode"),
        vbulletin.read,
        "#pollinfo, #pollresults, form[action*='poll.php'], img[src*='/polls/bar'], .poll",
        lock="a[href*=newreply] img[src*=threadclosed]",
    ),
    _Reader(discourse.FORUM, discourse.read, POLL_IN_A_POST, discourse.outline),
    _Reader(
        Forum("Invision", "bbcode", numbers_follow_sorting=True),
        invision.read,
        "#elPoll, .cPollList, [data-controller*='core.poll'], .poll_question",
    ),
    _Reader(
        nodebb.FORUM,
        nodebb.read,
        POLL_IN_A_POST,
        nodebb.outline,
        '[component="topic/locked"]:not(.hidden)',
    ),
    _Reader(
        Forum("MyBB", "bbcode"),
        mybb.read,
        "form[action*='polls.php'], a[href*='polls.php?action=showresults']",
        lock=".closed_button, input[name='modoptions[closethread]'][checked]",
    ),
    _Reader(Forum("SMF", "bbcode", opening_number=0), smf.read, "#poll, #poll_options"),
    _Reader(
        Forum("phpBB", "bbcode", numbers_follow_sorting=True),
        phpbb.read,
        ".polls, .topic_poll, input[name^=vote_id], img[src*=poll_center]",
        phpbb.outline,
        "#quickmod a[href*='action=unlock'], a.locked-icon, a[href*='mode=reply'] .fa-lock",
    ),
)


def read_page(html: str | bytes, address: str = "", known: Forum | None = None) -> Page:
    """Bytes are read in the page's own charset. Given its `address`, its links are whole.

    Where the forum is `known`, no other reader is tried.
    """
    if len(html) > MAX_PAGE_LENGTH:
        raise BadInput(f"is over the limit of {MAX_PAGE_LENGTH:,} characters for a page")
    # Tags are ASCII in every charset, once UTF-16's zeros are gone.
    check_nesting(html if isinstance(html, str) else html.replace(b"\0", b"").decode("latin-1"))
    root = LexborHTMLParser(html, encoding=True).root
    if root is not None:
        # Before the readers, which take polls out of posts.
        readers = [reader for reader in _READERS if known in (None, reader.forum)]
        polled = {reader.forum for reader in readers if root.css_first(reader.poll)}
        for forum, read, _, outline, lock in readers:
            shown = list(read(root))
            if any(entry.author for entry in shown):
                thread = read_thread_id(root, address)
                pager = read_pager(root, address, thread)
                locked = root.css_first(lock) is not None if lock else None
                return Page(forum, shown, thread, pager, outline(root), forum in polled, locked)
    names = ", ".join(reader.forum.name for reader in _READERS)
    raise BadInput(
        f"holds no posts that Daystart can read. It reads thread pages of {names}. "
        "If the thread needs a login, save the page while logged in; "
        "for another forum, give the posts as JSON Lines."
    )
