"""A game's thread on MyBB, which merges our consecutive posts as it does a member's."""

import re
from collections.abc import Callable, Iterator

import httpx

from daystart.errors import BadInput
from daystart.forums import Page
from daystart.forums.thread_addresses import thread_in
from daystart.narration.notations import Format
from daystart.venues.account import Loaded
from daystart.venues.browsed import BrowsedVenue
from daystart.venues.failures import Down, PermissionMissing, ThreadGone
from daystart.venues.forms import ForumForm
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.mybb.account import MybbAccount
from daystart.venues.mybb.mailbox import MybbMailbox
from daystart.venues.reading import ThreadReading
from daystart.venues.venue import CheckResult, Undo

_CLOSE = "modoptions[closethread]"
_NO_SMILIES = {"postoptions[disablesmilies]": "1"}
_FORUM = re.compile(r"(?:forumdisplay|newthread)\.php\?fid=(\d{1,9})|/?forum-(\d{1,9})\.html")


class Mybb(BrowsedVenue):
    style = Style(Format.BBCODE, 30_000, "[size=x-small]{}[/size]", least=5)

    def _connect(self) -> None:
        super()._connect()
        self._account = MybbAccount(self._web, self.settings, self._credential, self._clock)
        self.mailbox = MybbMailbox(self._account)

    def before_lock(self, thread: str) -> Undo | None:
        return None if _CLOSE in self._moderators_form(thread).fields else {}

    def lock(self, thread: str, locked: bool, undo: Undo) -> None:
        form = self._moderators_form(thread)
        if (_CLOSE in form.fields) != locked:
            # The board has one action, which turns the lock either way.
            fields = {"action": "openclosethread", "modtype": "thread"}
            fields |= {name: form.fields.get(name, "") for name in ("tid", "my_post_key")}
            self._account.send(ForumForm("", "moderation.php", fields, {}), {})
            if (_CLOSE in self._moderators_form(thread).fields) != locked:
                raise Down("The forum did not change the thread's lock.")

    def _thread(self, url: httpx.URL) -> str:
        key = thread_in(str(url))
        if key is None and re.search(r"pid=\d|/post-\d", str(url)):
            key = self._scan(self._get(str(url))).page.thread
        if key is None:
            raise BadInput(f"A thread's address looks like {self._home}showthread.php?tid=123")
        return f"{self._home}showthread.php?tid={key}"

    def _address(self, url: httpx.URL, page: Page, key: int) -> str:
        return f"{self._home}showthread.php?pid={key}#pid{key}"

    def _get(self, address: str) -> httpx.Response:
        reply, screen = self._account.get(address)
        # A moderator still sees a thread that was deleted.
        if any(value == "restorethread" for value, _ in screen.options):
            raise ThreadGone
        return reply

    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        # A fresh form, since a moderator's reply sets the lock as the form has it.
        visit = self._write(self._reply_form(thread), message=message.text)
        if posted := self._find(thread, message, reading.cursor).marks.get(message.mark):
            return posted
        raise self._account.not_taken(visit)

    def _edit(self, thread: str, post: int, rewrite: Callable[[str], str]) -> None:
        form = self._account.writing_form(f"editpost.php?pid={post}", "edit its post")
        self._write(form, message=rewrite(form.controls["message"]))

    def _opened_lately(self, beside: str) -> list[str]:
        links = self._account.get(f"forumdisplay.php?fid={self._forum_of(beside)}").screen.links
        keys = sorted({int(key) for link in links if (key := thread_in(link))}, reverse=True)
        return [f"{self._home}showthread.php?tid={key}" for key in keys]

    def _open_thread(self, beside: str, title: str, message: VenueMessage) -> str:
        address = f"newthread.php?fid={self._forum_of(beside)}"
        form = self._account.writing_form(address, "open a thread")
        visit = self._write(form, subject=title, message=message.text)
        if opened := self._opened_with(beside, message):
            return opened
        raise self._account.not_taken(visit)

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        user = self.settings.user
        self._account.get("usercp.php")
        yield CheckResult(True, f"{user} can log in.")
        if thread:
            posts = self._leaf(thread, thread).posts
            yield CheckResult(True, "It can read the thread.")
            if not any(post.at for post in posts):
                yield CheckResult(
                    None,
                    "The board's times cannot be read, so a post is timed by the polls. In the "
                    "account's options, choose the date format 12-31-2030.",
                )
            form = self._reply_form(thread)
            if warning := self._account.get(_reply_page(thread)).screen.warning:
                said = self._account.said(warning)
                yield CheckResult(False, f"Its posts would wait for a moderator. {said}")
            else:
                yield CheckResult(True, "It can reply there.")
            if _CLOSE in form.controls:
                yield CheckResult(True, "It can lock the thread at night.")
            else:
                yield CheckResult(None, str(self._cannot_lock()))
        yield self._check_messages()

    def _write(self, form: ForumForm, **fields: str) -> Loaded:
        return self._account.write(form, fields | _NO_SMILIES)

    def _reply_form(self, thread: str) -> ForumForm:
        return self._account.writing_form(_reply_page(thread), "reply in the thread")

    def _moderators_form(self, thread: str) -> ForumForm:
        """The reply form, whose box shows the lock more surely than the thread's page does."""
        screen = self._account.get(_reply_page(thread)).screen
        if form := screen.form_with("message", _CLOSE):
            return form
        self._leaf(thread, thread)
        raise self._cannot_lock()

    def _forum_of(self, thread: str) -> str:
        """The last forum in the trail that leads to the thread."""
        links = self._account.get(_reply_page(thread)).screen.links
        if found := _FORUM.findall(" ".join(links)):
            return "".join(found[-1])
        raise PermissionMissing("The thread's page does not show which forum it is in.")


def _reply_page(thread: str) -> str:
    return f"newreply.php?tid={thread_in(thread)}"
