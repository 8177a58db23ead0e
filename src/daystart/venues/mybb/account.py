"""The account's log-in on MyBB, and what the board means by sending a form back."""

import re
from collections.abc import Mapping

from daystart.venues.account import ForumAccount, Loaded
from daystart.venues.failures import PermissionMissing, TextRefused, VenueFailure, Wait
from daystart.venues.forms import ForumForm

_TOO_SOON = re.compile(r"wait (\d{1,5}) more second", re.IGNORECASE)


class MybbAccount(ForumAccount):
    login_page = "member.php?action=login"

    def write(
        self,
        form: ForumForm,
        fields: Mapping[str, str],
        refusal: type[VenueFailure] = TextRefused,
    ) -> Loaded:
        """Send a text. Raises `refusal` if the board sends the form back with a fault."""
        visit = self.send(form, fields)
        error = self.said(visit.screen.error)
        if pause := _TOO_SOON.search(error):
            raise Wait(f"The forum sent the text back. {error}", int(pause[1]) + 1)
        if error:
            raise refusal(f"The forum refused the text. {error}")
        if visit.reply.is_client_error:
            raise PermissionMissing(self.said(visit.screen.notice))
        return visit

    def _is_guest(self, visit: Loaded) -> bool:
        screen = visit.screen
        return bool(screen.link_with("action=login") and not screen.link_with("action=logout"))
