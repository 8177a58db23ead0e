"""The account's log-in on phpBB, and what the board means by sending a form back."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NoReturn
from urllib.parse import urlencode

from daystart.venues.account import ForumAccount, Loaded
from daystart.venues.failures import Down, TextRefused, Wait
from daystart.venues.forms import ForumForm, Screen
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.web import Web

_LONGEST_PAUSE = 30
_TRIES = 8
_TOO_SOON = re.compile(r"so soon|too soon|flood", re.IGNORECASE)
_BAD_FORM = re.compile(r"form (?:was|is) invalid|invalid form", re.IGNORECASE)
_BAD_TEXT = re.compile(r"characters|too (?:many|few|long|short)|may only", re.IGNORECASE)
_NEWLY_REGISTERED = re.compile("newly registered users", re.IGNORECASE)


class PhpbbAccount(ForumAccount):
    login_page = "ucp.php?mode=login"
    ripens = 1.1  # a form is refused in the second that it was made

    def __init__(
        self, web: Web, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        super().__init__(web, settings, credential, clock)
        self._refusals: Counter[str] = Counter()

    def write(
        self,
        key: str,
        form: ForumForm,
        fields: Mapping[str, str],
        look_over: Callable[[ForumForm, str], None] = lambda form, error: None,
    ) -> Loaded:
        """Send the form that is kept under `key`. Raises if the board sends it back.

        `look_over` sees such a form and its error first, and may raise something more exact.
        """
        visit = self.send(form, {**fields, "disable_smilies": "on", "post": "1"})
        if again := self._writing_form_on(visit.screen):
            look_over(again, self.said(visit.screen.error))
            self._sent_back(key, self.said(visit.screen.error))
        del self._refusals[key]
        return visit

    def confirm(self, screen: Screen) -> None:
        """Say yes, if the page asks whether we are sure."""
        if form := screen.form_with("confirm"):
            self.send(form, {"confirm": form.controls["confirm"]})

    def profile(self, **who: str) -> Loaded:
        return self.get(f"memberlist.php?mode=viewprofile&{urlencode(who)}")

    def _sent_back(self, key: str, error: str) -> NoReturn:
        self._refusals[key] += 1
        tries = self._refusals[key]
        passing = not error or _TOO_SOON.search(error) or _BAD_FORM.search(error)
        if not passing and (_BAD_TEXT.search(error) or tries >= _TRIES):
            del self._refusals[key]
            raise TextRefused(f"The forum refused the text. {error}")
        if tries >= _TRIES:
            del self._refusals[key]
            raise Down(f"The forum keeps sending the text back. {error}".strip())
        if not error or _BAD_FORM.search(error):
            self.forget_form(key)
            raise Wait("The forum asked for the text again.", self.ripens)
        if _TOO_SOON.search(error):
            # In short steps, since a deal waits out the interval once for each card.
            raise Wait(f"The forum sent the text back. {error}", min(max(tries, 4), _LONGEST_PAUSE))
        # In another language, the flood interval cannot be told from the rest, but it passes.
        raise Wait(f"The forum sent the text back. {error}", min(2**tries, _LONGEST_PAUSE))

    def _writing_form_on(self, screen: Screen) -> ForumForm | None:
        return next((form for form in screen.forms if form.name == "postform"), None)

    def _is_guest(self, visit: Loaded) -> bool:
        screen, status = visit.screen, visit.reply.status_code
        if screen.link_with("mode=logout"):
            return False
        # A public board does not ask. It shows a guest's view, in another zone.
        asks = screen.form_with("username", "password") or screen.link_with("mode=login")
        return bool(asks) or status == 401

    def _login_refusal(self, visit: Loaded) -> str | None:
        if _BAD_FORM.search(visit.screen.error):
            raise Down("The forum did not take its own log-in form.")
        return super()._login_refusal(visit)


def is_newly_registered(profile: Screen) -> bool:
    """Such a member's posts wait for a moderator, and they cannot send messages."""
    return any(_NEWLY_REGISTERED.fullmatch(words.strip()) for _, words in profile.options)
