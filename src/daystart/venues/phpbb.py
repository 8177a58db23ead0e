"""phpBB, which has no API: its pages are read, and its forms filled in, by a logged-in account."""

import re
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NoReturn

import httpx
from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.errors import BadInput
from daystart.forums import Page
from daystart.narration.formats import Format
from daystart.venues.failures import (
    AwaitsModerator,
    Down,
    LoginRefused,
    PermissionMissing,
    TextRefused,
    Wait,
)
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.pages import PagedVenue, parsed
from daystart.venues.paging import Leaf
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.venue import CheckResult, Cursor, last_id

# A form is refused in the second that it was made.
_RIPE = 1.1
_STALE = 900
_LONGEST_PAUSE = 30
_TRIES = 8
_TOO_SOON = re.compile(r"so soon|too soon|flood", re.IGNORECASE)
_BAD_FORM = re.compile(r"form (?:was|is) invalid|invalid form", re.IGNORECASE)
_BAD_TEXT = re.compile(r"characters|too (?:many|few|long|short)|may only", re.IGNORECASE)
_HELD = re.compile(r"approv", re.IGNORECASE)


@dataclass(slots=True)
class _Form:
    action: httpx.URL
    fields: dict[str, str]
    made: float
    error: str
    refusals: int = 0


class Phpbb(PagedVenue):
    style = Style(Format.BBCODE, 60_000, "[size=85]{}[/size]")

    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        super().__init__(settings, credential, clock)
        self._logging_in = threading.Lock()
        self._logged_in = self._just_logged_in = False
        self._login_form: _Form | None = None
        self._refusal = (0.0, "")  # until when the log-in is not tried again, and why
        self._reply_forms: dict[str, _Form] = {}

    def lock(self, thread: str, locked: bool) -> None:
        # The form holds the lock's state, and sending it would put that back.
        self._reply_forms.pop(thread, None)
        reply = self._get(thread)
        tools = _tools(reply)
        if not tools:
            self._page(reply)
            raise PermissionMissing(self._cannot_lock())
        if link := tools.get("lock" if locked else "unlock"):
            form = self._form(self._get(self._link(reply.url, link)), "form#confirm", "confirm")
            if form:
                self._web.ask("POST", form.action, data=form.fields)
            if ("unlock" if locked else "lock") not in _tools(self._get(thread)):
                raise Down("The forum did not change the thread's lock.")

    def _thread(self, url: httpx.URL) -> str:
        topic = url.params.get("t")
        if not topic and "p" in url.params:
            topic = self._page(self._get(str(url))).thread
        if not topic or not re.fullmatch(r"[0-9]{1,18}", topic):
            raise BadInput(f"A thread's address looks like {self._home}viewtopic.php?t=123")
        return f"{self._home}viewtopic.php?t={int(topic)}"

    def _address(self, url: httpx.URL, page: Page, key: int) -> str:
        return f"{self._home}viewtopic.php?p={key}#p{key}"

    def _towards(self, key: int, leaf: Leaf, thread: str) -> None:
        """A post's address finds it wherever it has slipped to."""
        if not leaf.ids:
            # It is gone, unless the whole thread is out of reach.
            self._leaf(thread, thread)

    def _send(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        form = self._reply_forms.get(thread)
        if form is None or self._clock() - form.made > _STALE:
            form = self._reply_forms[thread] = self._reply_form(thread)
        self._require_ripe(form)
        del self._reply_forms[thread]
        fields = form.fields | {"message": message.text, "disable_smilies": "on"}
        if (known := fields.get("topic_cur_post_id", "")).isdecimal():
            # The board stops a reply if there is a later post than this, such as a first try of
            # ours that was slow to land.
            fields["topic_cur_post_id"] = str(max(int(known), last_id(cursor)))
        reply = self._web.ask("POST", form.action, data=fields)
        if again := self._form(reply, "form#postform", "post"):
            self._refused(thread, again, form.refusals + 1)
        if reply.url.path.endswith("viewtopic.php") and reply.url.params.get("p", "").isdecimal():
            return int(reply.url.params["p"])
        if posted := self._find(thread, message, cursor).marks.get(message.mark):
            return posted
        page = parsed(reply)
        if page.css_first("form#login"):
            self._log_in_again()
        said = self._notice(page)
        # In any language, the notice of a held post leads on after a pause. An error does not.
        if _HELD.search(said) or page.css_first("meta[http-equiv=refresh i]"):
            raise AwaitsModerator(
                f"The post awaits a moderator. Let {self.settings.user} skip that."
            )
        raise PermissionMissing(f"The forum did not take the post. {said}".strip())

    def _refused(self, thread: str, form: _Form, refusals: int) -> NoReturn:
        """The board sent the form back."""
        passing = _TOO_SOON.search(form.error) or _BAD_FORM.search(form.error) or not form.error
        if not passing and (_BAD_TEXT.search(form.error) or refusals >= _TRIES):
            raise TextRefused(f"The forum refused the post. {form.error}")
        if refusals >= _TRIES:
            raise Down(f"The forum keeps sending the post back. {form.error}".strip())
        form.refusals, self._reply_forms[thread] = refusals, form
        if not form.error or _BAD_FORM.search(form.error):
            raise Wait("The forum asked for the post again.", _RIPE)
        # In another language, the flood interval cannot be told from the rest, but it passes.
        raise Wait(f"The forum sent the post back. {form.error}", min(2**refusals, _LONGEST_PAUSE))

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        user = self.settings.user
        self._log_in()
        yield CheckResult(True, f"{user} can log in.")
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
            if _tools(self._get(thread)):
                yield CheckResult(True, "It can lock the thread at night.")
            else:
                yield CheckResult(None, self._cannot_lock())

    def _cannot_lock(self) -> str:
        return f"{self.settings.user} cannot lock the thread. Make it a moderator of that forum."

    def _reply_form(self, thread: str) -> _Form:
        # Before 3.3 a reply needs its forum's id, which only the thread's page gives.
        topic = thread.partition("?")[2]
        links = (link.attrs["href"] or "" for link in parsed(self._get(thread)).css("a[href]"))
        own = " ".join(link for link in links if re.search(rf"[?&]{topic}\b", link))
        forum = re.search(r"[?&](f=\d+)", own)
        reply = self._get(f"posting.php?mode=reply&{f'{forum[1]}&' if forum else ''}{topic}")
        if form := self._form(reply, "form#postform", "post"):
            return form
        said = self._notice(parsed(reply))
        raise PermissionMissing(f"{self.settings.user} cannot reply in the thread. {said}".strip())

    def _get(self, address: str) -> httpx.Response:
        self._log_in()
        fresh = self._just_logged_in
        reply = self._web.ask("GET", address)
        page = parsed(reply)
        asks = page.css_first("form#login") or reply.status_code == 401
        # A public board does not ask. It shows a guest's view, in another zone.
        offers = page.css_first("a[href*='mode=login']") or reply.status_code == 403
        if asks or (offers and not page.css_first("a[href*='mode=logout']")):
            if not fresh:
                self._log_in_again()
            if asks:
                self._refuse_login("It asks again at once. Check the board's cookie settings.")
        self._just_logged_in = False
        return reply

    def _log_in_again(self) -> NoReturn:
        self._logged_in = False
        self._reply_forms.clear()
        self._log_in()
        raise Wait("The log-in had expired.", _RIPE)

    def _log_in(self) -> None:
        with self._logging_in:
            if self._logged_in:
                return
            if (left := self._refusal[0] - self._clock()) > 0:
                raise LoginRefused(self._refusal[1], left)
            form = self._login_form
            if form is None or self._clock() - form.made > _STALE:
                self._web.cookies.clear()
                reply = self._web.ask("GET", "ucp.php?mode=login")
                form = self._login_form = self._form(reply, "form#login", "login")
                if form is None:
                    raise Down(
                        f"{self._home}ucp.php answered {reply.status_code}, with no log-in form. "
                        "Is that where the board is, and does it let programs in?"
                    )
            self._require_ripe(form)
            self._login_form = None
            account = {"username": self.settings.user, "password": self._credential.reveal()}
            reply = self._web.ask("POST", form.action, data=form.fields | account)
            if again := self._form(reply, "form#login", "login"):
                if _BAD_FORM.search(again.error):
                    raise Down("The forum did not take its own log-in form.")
                self._refuse_login(again.error)
            if reply.status_code in (401, 403):
                self._refuse_login(self._notice(parsed(reply)))
            self._logged_in = self._just_logged_in = True

    def _refuse_login(self, said: str) -> NoReturn:
        cause = f"The forum refused the log-in of {self.settings.user}. {said}".strip()
        self._logged_in, self._refusal = False, (self._clock() + LoginRefused.seconds, cause)
        raise LoginRefused(cause)

    def _require_ripe(self, form: _Form) -> None:
        if (left := form.made + _RIPE - self._clock()) > 0.01:
            raise Wait("The forum's form cannot be sent back yet.", left)

    def _form(self, reply: httpx.Response, selector: str, button: str) -> _Form | None:
        """As a browser would send it. Without its ticked box, a reply would unlock the thread."""
        page = parsed(reply)
        form = page.css_first(selector)
        if form is None:
            return None
        sent = f"[type=hidden i], [type=checkbox i][checked], [name=subject], [name={button}]"
        fields = {button: "1"} | {
            name: _value(node)
            for node in form.css(f"input:is({sent})")
            if (name := node.attrs.get("name"))
        }
        action = self._web.resolve(reply.url, form.attrs.get("action") or "")
        error = form.css_first(".error") or page.css_first(".error")
        return _Form(action, fields, self._clock(), self._repeatable(error.text() if error else ""))

    def _notice(self, page: LexborHTMLParser) -> str:
        notice = page.css_first("#message p, .error") or page.body
        return self._repeatable(notice.text(separator=" ") if notice else "")


def _value(field: LexborNode) -> str:
    return field.attrs.get("value") or ("on" if field.attrs.get("type") == "checkbox" else "")


def _tools(reply: httpx.Response) -> dict[str, str]:
    """A moderator's links by their action, if they include the lock."""
    links = (link.attrs["href"] or "" for link in parsed(reply).css("#quickmod a[href]"))
    tools = {found[1]: link for link in links if (found := re.search(r"action=(\w+)", link))}
    # A topic's starter may have the lock alone, and could then neither post nor unlock.
    return tools if len(tools) > 1 and tools.keys() & {"lock", "unlock"} else {}
