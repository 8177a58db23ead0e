"""A game's thread on phpBB."""

import re
from collections.abc import Callable, Iterator
from functools import partial

import httpx

from daystart.errors import BadInput
from daystart.forums import Page
from daystart.forums.thread_addresses import thread_in
from daystart.narration.notations import Format
from daystart.venues.browsed import BrowsedVenue
from daystart.venues.failures import Down, ThreadGone
from daystart.venues.forms import ForumForm, Screen
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.phpbb.account import PhpbbAccount, is_newly_registered
from daystart.venues.phpbb.mailbox import PhpbbMailbox
from daystart.venues.reading import ThreadReading, last_id
from daystart.venues.venue import CheckResult, Undo

_TOOL = re.compile(r"mcp\.php\?.*?\baction=(\w+)")


class Phpbb(BrowsedVenue):
    style = Style(Format.BBCODE, 60_000, "[size=85]{}[/size]")

    def _connect(self) -> None:
        super()._connect()
        self._account = PhpbbAccount(self._web, self.settings, self._credential, self._clock)
        self.mailbox = PhpbbMailbox(self._account)

    def before_lock(self, thread: str) -> Undo | None:
        return None if "unlock" in self._require_tools(thread) else {}

    def lock(self, thread: str, locked: bool, undo: Undo) -> None:
        if link := self._require_tools(thread).get("lock" if locked else "unlock"):
            self._account.confirm(self._account.get(link).screen)
            if ("unlock" if locked else "lock") not in self._require_tools(thread):
                raise Down("The forum did not change the thread's lock.")

    def _thread(self, url: httpx.URL) -> str:
        topic = url.params.get("t")
        if not topic and "p" in url.params:
            topic = self._scan(self._get(str(url))).page.thread
        if not topic or not re.fullmatch(r"[0-9]{1,18}", topic):
            raise BadInput(f"A thread's address looks like {self._home}viewtopic.php?t=123")
        return f"{self._home}viewtopic.php?t={int(topic)}"

    def _address(self, url: httpx.URL, page: Page, key: int) -> str:
        return f"{self._home}viewtopic.php?p={key}#p{key}"

    def _get(self, address: str) -> httpx.Response:
        reply, screen = self._account.get(address)
        # A moderator still sees a thread that was deleted.
        if "restore_topic" in _tools(screen):
            raise ThreadGone
        return reply

    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        form = self._account.ripe_form(thread, partial(self._reply_form, thread))
        fields = {"message": message.text}
        if (known := form.fields.get("topic_cur_post_id", "")).isdecimal():
            # The board stops a reply if there is a later post than this, such as a first try of
            # ours that was slow to land.
            fields["topic_cur_post_id"] = str(max(int(known), last_id(reading.cursor)))
        if "lock_topic" in form.controls:
            # A moderator's reply sets the lock, which may have changed since the form was made.
            kept = {name: value for name, value in form.fields.items() if name != "lock_topic"}
            form = form._replace(fields=kept | ({"lock_topic": "on"} if reading.locked else {}))
        visit = self._account.write(thread, form, fields)
        self._account.forget_form(thread)
        url = visit.reply.url
        if url.path.endswith("viewtopic.php") and url.params.get("p", "").isdecimal():
            return int(url.params["p"])
        if posted := self._find(thread, message, reading.cursor).marks.get(message.mark):
            return posted
        raise self._account.not_taken(visit)

    def _edit(self, thread: str, post: int, rewrite: Callable[[str], str]) -> None:
        def fetch() -> ForumForm:
            address = f"posting.php?mode=edit&{self._forum_of(thread)}p={post}"
            return self._account.writing_form(address, "edit its post")

        key = f"edit {post}"
        form = self._account.ripe_form(key, fetch)
        # It holds the text and the lock as they were, so it is good for one try only.
        self._account.forget_form(key)
        self._account.write(key, form, {"message": rewrite(form.controls["message"])})

    def _opened_lately(self, beside: str) -> list[str]:
        links = self._account.get(f"viewforum.php?{self._forum_of(beside)}").screen.links
        keys = sorted({int(key) for link in links if (key := thread_in(link))}, reverse=True)
        return [f"{self._home}viewtopic.php?t={key}" for key in keys]

    def _open_thread(self, beside: str, title: str, message: VenueMessage) -> str:
        def fetch() -> ForumForm:
            address = f"posting.php?{self._forum_of(beside)}mode=post"
            return self._account.writing_form(address, "open a thread")

        key, fields = f"beside {beside}", {"subject": title, "message": message.text}
        visit = self._account.write(key, self._account.ripe_form(key, fetch), fields)
        self._account.forget_form(key)
        if opened := self._opened_with(beside, message):
            return opened
        raise self._account.not_taken(visit)

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        user = self.settings.user
        self._account.log_in()
        yield CheckResult(True, f"{user} can log in.")
        if is_newly_registered(self._account.profile(un=user).screen):
            yield CheckResult(
                False,
                f"Its posts would wait for a moderator. Take {user} out of the group "
                "Newly registered users, under Users and Groups in the admin panel.",
            )
        if thread:
            posts = self._leaf(thread, thread).posts
            yield CheckResult(True, "It can read the thread.")
            if not any(post.at and post.at == post.at_latest for post in posts):
                yield CheckResult(
                    None,
                    "The board does not show a post's second. In the account's board preferences, "
                    "choose English, and the custom date format Y-m-d H:i:s",
                )
            self._reply_form(thread)
            yield CheckResult(True, "It can reply there.")
            if _lock_tools(self._account.get(thread).screen):
                yield CheckResult(True, "It can lock the thread at night.")
            else:
                yield CheckResult(None, str(self._cannot_lock()))
        yield self._check_messages()

    def _require_tools(self, thread: str) -> dict[str, str]:
        reply, screen = self._account.get(thread)
        if tools := _lock_tools(screen):
            return tools
        self._scan(reply)
        raise self._cannot_lock()

    def _reply_form(self, thread: str) -> ForumForm:
        address = f"posting.php?mode=reply&{self._forum_of(thread)}{thread.partition('?')[2]}"
        return self._account.writing_form(address, "reply in the thread")

    def _forum_of(self, thread: str) -> str:
        """The forum's part of an address, which only the thread's page gives."""
        links = self._account.get(thread).screen.links
        own = re.compile(rf"[?&]{thread.partition('?')[2]}\b")
        # Before 3.3 the thread's own links name it. Since then, the trail of forums ends in it.
        named = [link for link in links if own.search(link)]
        trail = [link for link in reversed(links) if "viewforum.php" in link]
        forum = re.search(r"[?&](f=\d+)", " ".join(named + trail))
        return f"{forum[1]}&" if forum else ""


def _tools(screen: Screen) -> dict[str, str]:
    """A moderator's links, by their action."""
    return {found[1]: link for link in screen.links if (found := _TOOL.search(link[:500]))}


def _lock_tools(screen: Screen) -> dict[str, str]:
    tools = _tools(screen)
    # A topic's starter may have the lock alone, and could then neither post nor unlock.
    return tools if len(tools) > 1 and tools.keys() & {"lock", "unlock"} else {}
