"""A game's thread on phpBB."""

import re
from collections.abc import Callable, Iterator
from functools import partial

import httpx

from daystart.errors import BadInput
from daystart.forums import Page
from daystart.narration.formats import Format
from daystart.venues.account import Visit
from daystart.venues.failures import AwaitsModerator, Down, PermissionMissing, ThreadGone
from daystart.venues.forms import Form, Screen
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.pages import BrowsedVenue
from daystart.venues.phpbb.account import PhpbbAccount, is_newly_registered
from daystart.venues.reading import Reading, last_id
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.venue import NO_UNDO, CheckResult, Undo

_HELD = re.compile(r"approv", re.IGNORECASE)
_TOOL = re.compile(r"mcp\.php\?.*?\baction=(\w+)")


class Phpbb(BrowsedVenue):
    style = Style(Format.BBCODE, 60_000, "[size=85]{}[/size]")

    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        super().__init__(settings, credential, clock)
        self._account = PhpbbAccount(self._web, settings, credential, clock)

    def before_lock(self, thread: str) -> Undo | None:
        return None if "unlock" in self._require_tools(thread) else {}

    def lock(self, thread: str, locked: bool, undo: Undo = NO_UNDO) -> None:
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

    def _send(self, thread: str, message: VenueMessage, reading: Reading) -> int:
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
        url = visit.reply.url
        if url.path.endswith("viewtopic.php") and url.params.get("p", "").isdecimal():
            return int(url.params["p"])
        if posted := self._find(thread, message, reading.cursor).marks.get(message.mark):
            return posted
        raise self._not_taken(visit)

    def _not_taken(self, visit: Visit) -> AwaitsModerator | PermissionMissing:
        said = self._account.said(visit.screen.notice)
        # In any language, the notice of a held post leads on after a pause. An error does not.
        if _HELD.search(said) or visit.screen.leads_to:
            return AwaitsModerator(
                f"The post awaits a moderator. Let {self.settings.user} skip that."
            )
        return PermissionMissing(f"The forum did not take the post. {said}".strip())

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
                yield CheckResult(None, self._cannot_lock())

    def _require_tools(self, thread: str) -> dict[str, str]:
        reply, screen = self._account.get(thread)
        if tools := _lock_tools(screen):
            return tools
        self._scan(reply)
        raise PermissionMissing(self._cannot_lock())

    def _cannot_lock(self) -> str:
        return f"{self.settings.user} cannot lock the thread. Make it a moderator of that forum."

    def _reply_form(self, thread: str) -> Form:
        address = f"posting.php?mode=reply&{self._forum_of(thread)}{thread.partition('?')[2]}"
        return self._account.writing_form(address, "reply in the thread")

    def _forum_of(self, thread: str) -> str:
        """Before 3.3 a form needs its forum's id, which only the thread's page gives."""
        own = re.compile(rf"[?&]{thread.partition('?')[2]}\b")
        links = filter(own.search, self._account.get(thread).screen.links)
        forum = re.search(r"[?&](f=\d+)", " ".join(links))
        return f"{forum[1]}&" if forum else ""


def _tools(screen: Screen) -> dict[str, str]:
    """A moderator's links, by their action."""
    return {found[1]: link for link in screen.links if (found := _TOOL.search(link[:500]))}


def _lock_tools(screen: Screen) -> dict[str, str]:
    tools = _tools(screen)
    # A topic's starter may have the lock alone, and could then neither post nor unlock.
    return tools if len(tools) > 1 and tools.keys() & {"lock", "unlock"} else {}
