"""Any public forum that we can read. There is no account, so the host pastes what we write."""

from collections.abc import Iterator
from dataclasses import replace

import httpx

from daystart.forums.addresses import start_of, thread_in
from daystart.narration.formats import Format
from daystart.venues.address import without_session
from daystart.venues.failures import AwaitsPasting, PermissionMissing
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.pages import PagedVenue
from daystart.venues.venue import CheckResult, Cursor


class Watch(PagedVenue):
    # XenForo's usual limit, which is the lowest. Forums disagree about what [size] measures.
    style = Style(Format.BBCODE, 10_000, "[i]{}[/i]")
    writes = False

    def lock(self, thread: str, locked: bool) -> None:
        raise PermissionMissing("Daystart has no account on this forum, and cannot lock a thread.")

    def _thread(self, url: httpx.URL) -> str:
        address = str(without_session(url))
        if not thread_in(address):
            address = self._page(self._get(address)).pager.first_link or address
        return self._link(url, start_of(address))

    def _send(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        raise AwaitsPasting("The host has yet to paste this.", self.settings.poll_seconds)

    def _style(self, cursor: Cursor) -> Style:
        if (self.settings.markup or cursor.get("markup")) == "markdown":
            return replace(self.style, markup=Format.MARKDOWN, footer="*{}*", tables=False)
        return self.style

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        if thread:
            page = self._page(self._get(thread))
            yield CheckResult(True, f"The thread can be read. The forum runs {page.forum.name}.")
            if not any(post.at for post in self._leaf(thread, thread).posts):
                yield CheckResult(None, "Its pages give no times, so a post is timed by the polls.")
        elif (status := self._get(str(self._home)).status_code) in (401, 403):
            yield CheckResult(
                False, f"The forum keeps guests or programs out: it answered {status}."
            )
        else:
            yield CheckResult(True, "The forum answers.")
        yield CheckResult(
            None, "There is no account: the host pastes the posts, and nothing is locked."
        )
