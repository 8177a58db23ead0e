"""Any public forum that we can read. There is no account, so the host pastes what we write."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NoReturn

import httpx

from daystart.forums.thread_addresses import start_of, thread_in
from daystart.narration.notations import Format
from daystart.venues.address import without_session
from daystart.venues.browsed import BrowsedVenue
from daystart.venues.failures import AwaitsPasting, PermissionMissing, VenueFailure
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.reading import Cursor, ThreadReading
from daystart.venues.venue import CheckResult

_MARKDOWN = ("Discourse", "NodeBB")
_LEAST_LENGTHS = {"Discourse": 20, "MyBB": 5, "NodeBB": 8, "vBulletin": 10}


class Watch(BrowsedVenue):
    # XenForo's usual limit, which is the lowest. Forums disagree about what [size] measures.
    style = Style(Format.BBCODE, 10_000, "[i]{}[/i]")
    writes = False

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise PermissionMissing("Daystart has no account on this forum, so it cannot do that.")

    before_lock = lock = _edit = _open_thread = _refuse

    def _thread(self, url: httpx.URL) -> str:
        address = str(without_session(url))
        if not thread_in(address):
            address = self._scan(self._get(address)).page.pager.first_link or address
        address = self._link(url, start_of(address))
        # The title in an address can be anything, and forums lead from there to the true one.
        with suppress(VenueFailure):
            landed = self._link(url, start_of(str(self._get(address).url)))
            if thread_in(landed) == thread_in(address):
                return landed
        return address

    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        raise AwaitsPasting("The host has yet to paste this.", self.settings.poll_seconds)

    def _opened_lately(self, beside: str) -> list[str]:
        return []

    def style_at(self, cursor: Cursor) -> Style:
        software = cursor.get("software", "")
        style = replace(super().style_at(cursor), least=_LEAST_LENGTHS.get(software, 1))
        markup = self.settings.markup
        if markup == "markdown" or (markup is None and software in _MARKDOWN):
            return replace(style, markup=Format.MARKDOWN, footer="*{}*", tables=False)
        return style

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        if thread:
            leaf = self._leaf(thread, thread)
            yield CheckResult(True, f"The thread can be read. The forum runs {leaf.software}.")
            if not any(post.at for post in leaf.posts):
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
