"""The venue's own account on a forum that has no API, logged in as a browser would be."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, NoReturn

import httpx

from daystart.venues.failures import (
    AwaitsModerator,
    Down,
    LoginRefused,
    PermissionMissing,
    VenueFailure,
    Wait,
    capped,
)
from daystart.venues.forms import ForumForm, Screen, read_screen
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.web import Web

_FORM_KEEPS = 900


class Loaded(NamedTuple):
    reply: httpx.Response
    screen: Screen


class _Held(NamedTuple):
    form: ForumForm
    made: float


class ForumAccount(ABC):
    """Logs in when it must. A refused log-in is not tried again for a while."""

    login_page: str
    ripens = 0.0  # seconds before the forum takes a new form back

    def __init__(
        self, web: Web, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        self.web, self.name, self.clock = web, settings.user, clock
        self._credential = credential
        self._logging_in = threading.Lock()
        self._logged_in = self._just_logged_in = False
        self._refusal = (0.0, "")  # until when the log-in is not tried again, and why
        self._held: dict[str, _Held] = {}

    def get(self, address: str) -> Loaded:
        self.log_in()
        fresh = self._just_logged_in
        visit = self._visit("GET", address)
        if self._is_guest(visit):
            if not fresh:
                self._log_in_again()
            self._refuse_login("It asks again at once. Check the board's cookie settings.")
        self._just_logged_in = False
        return visit

    def send(self, form: ForumForm, fields: Mapping[str, str | list[str]]) -> Loaded:
        visit = self._visit("POST", form.action, data={**form.fields, **fields})
        if self._is_guest(visit):
            self._log_in_again()
        return visit

    def ripe_form(self, key: str, fetch: Callable[[], ForumForm]) -> ForumForm:
        """A form that may be sent now. Until then it is kept under `key`, and `Wait` is raised."""
        held = self._held.get(key)
        if held is None or self.clock() - held.made > _FORM_KEEPS:
            held = self._held[key] = _Held(fetch(), self.clock())
        if (left := held.made + self.ripens - self.clock()) > 0.01:
            raise Wait("The forum's form cannot be sent back yet.", left)
        return held.form

    def forget_form(self, key: str) -> None:
        self._held.pop(key, None)

    def said(self, words: str) -> str:
        """The forum's own words, fit to show a host."""
        return self._credential.hidden_in(words)

    def writing_form(self, address: str, deed: str) -> ForumForm:
        screen = self.get(address).screen
        if form := self._writing_form_on(screen):
            return form
        raise self.cannot(deed, screen)

    def cannot(self, deed: str, screen: Screen) -> PermissionMissing:
        return PermissionMissing(f"{self.name} cannot {deed}. {self.said(screen.notice)}".strip())

    def not_taken(self, visit: Loaded) -> VenueFailure:
        """Why a post that was sent without a fault is not to be seen."""
        said = self.said(visit.screen.notice)
        # In any language, the notice of a held post leads on after a pause. An error does not.
        if "approv" in said or visit.screen.leads_to:
            return AwaitsModerator(f"The post awaits a moderator. Let {self.name} skip that.")
        return PermissionMissing(f"The forum did not take the post. {said}".strip())

    def log_in(self) -> None:
        with self._logging_in:
            if self._logged_in:
                return
            if (left := self._refusal[0] - self.clock()) > 0:
                raise LoginRefused(self._refusal[1], left)
            form = self.ripe_form("login", self._login_form)
            self._held.clear()
            account = {"username": self.name, "password": self._credential.reveal(), "login": "1"}
            visit = self._visit("POST", form.action, data=form.fields | account)
            if refusal := self._login_refusal(visit):
                self._refuse_login(self.said(refusal))
            self._logged_in = self._just_logged_in = True

    @abstractmethod
    def _is_guest(self, visit: Loaded) -> bool:
        """Whether the page was made for someone who is not logged in."""

    def _writing_form_on(self, screen: Screen) -> ForumForm | None:
        return screen.form_with("message", "subject")

    def _login_refusal(self, visit: Loaded) -> str | None:
        screen = visit.screen
        if screen.form_with("username", "password") or visit.reply.status_code in (401, 403):
            return screen.error or screen.notice or "It gave no reason."
        return None

    def _login_form(self) -> ForumForm:
        self.web.cookies.clear()
        reply, screen = self._visit("GET", self.login_page)
        if form := screen.form_with("username", "password"):
            return form
        raise Down(
            f"{reply.url.copy_with(query=None)} answered {reply.status_code}, with no log-in form. "
            "Is that where the board is, and does it let programs in?"
        )

    def _visit(self, method: str, address: str, **body: Any) -> Loaded:
        reply = self.web.ask(method, address, **body)
        screen = capped(reply.url.path, read_screen, reply.content)
        forms = [form._replace(action=_joined(reply.url, form.action)) for form in screen.forms]
        return Loaded(reply, screen._replace(forms=forms))

    def _log_in_again(self) -> NoReturn:
        self._logged_in = False
        self.log_in()
        raise Wait("The log-in had expired.", 1)

    def _refuse_login(self, said: str) -> NoReturn:
        cause = f"The forum refused the log-in of {self.name}. {said}"
        self._logged_in, self._refusal = False, (self.clock() + LoginRefused.seconds, cause)
        raise LoginRefused(cause)


def _joined(here: httpx.URL, link: str) -> str:
    """Whether it lies under the venue's address is asked when the form is sent."""
    try:
        return str(here.join(link))
    except (httpx.InvalidURL, ValueError):
        return link
