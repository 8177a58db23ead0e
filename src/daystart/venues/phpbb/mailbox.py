"""Private messages on phpBB."""

import re
from functools import partial

from daystart.forums.finding import attribute, content, digits, first, text, user_id
from daystart.user_text import tidy
from daystart.venues.depth import parse
from daystart.venues.failures import PermissionMissing, Unreachable
from daystart.venues.folders import FolderMailbox, FolderPage, FolderRow, Opened
from daystart.venues.forms import ForumForm
from daystart.venues.mailbox import User
from daystart.venues.phpbb.account import PhpbbAccount, is_newly_registered
from daystart.venues.phpbb.times import spans_in

_COMPOSE = "ucp.php?i=pm&mode=compose"
_OWN_PROFILE = re.compile(r"mode=viewprofile&u=(\d{1,18})")
_FOLDER_IDS = {"inbox": "0", "sentbox": "-1"}
_ANONYMOUS = "1"


def _read_folder(source: bytes) -> FolderPage | None:
    page = parse(source)
    folder = page.css_first("form#viewfolder")
    if folder is None:
        return None
    rows = [
        FolderRow(key, text(row, "a.topictitle"), row.css_first(".pm_unread") is not None)
        for row in folder.css("li.row")
        if (key := digits(attribute(row.css_first("input[name^=marked_msg_id]"), "value")))
    ]
    following = attribute(folder.css_first(".pagination a[rel=next]"), "href")
    return FolderPage(rows, following or None, bool(folder.css_first("p a[href*='release=1']")))


def _read_message(source: bytes, now: float) -> Opened | None:
    page = parse(source)
    post = page.css_first(".post.pm")
    if post is None:
        return None
    line, body = first(post, ".postbody .author"), first(post, ".postbody .content")
    key, name = user_id(post, ".postprofile dt a"), text(post, ".postprofile dt a")
    if line is None or body is None or key in (None, _ANONYMOUS):
        return Opened(None, "", None)
    # The names in this line are links, and only the time is bare.
    span = spans_in(page, {0: tidy(line.text(deep=False))}, now).get(0)
    return Opened(User(key or "", name), content(body), span)


class PhpbbMailbox(FolderMailbox):
    """A sent message waits in the outbox until it is fetched. Deleting it there would erase it."""

    inbox = "ucp.php?i=pm&folder=inbox&release=1"
    message_page = "ucp.php?i=pm&mode=view&f=0&p={}"
    sent = ("ucp.php?i=pm&folder=outbox", "ucp.php?i=pm&folder=sentbox")
    read_folder = staticmethod(_read_folder)
    read_message = staticmethod(_read_message)

    _account: PhpbbAccount

    def find_user(self, name: str, thread: str) -> User | None:
        reply, profile = self._account.profile(un=name)
        if reply.status_code == 404:
            return None
        if found := _OWN_PROFILE.search(profile.address):
            return User(found[1], name)
        raise self._account.cannot("see members' profiles", profile)

    def obstacle(self, user: User) -> str | None:
        profile = self._account.profile(u=user.id).screen
        if is_newly_registered(profile):
            return (
                f"{user.name} is newly registered, and the forum does not let them send private "
                "messages yet. That ends after a few approved posts, or an admin can take them "
                "out of the group Newly registered users."
            )
        if profile.address and not profile.link_with("mode=compose", f"u={user.id}"):
            return (
                f"{user.name} does not accept private messages. They can allow them in their "
                "User Control Panel, under Board preferences."
            )
        return None

    def _prepare(self, user: User) -> None:
        self._form()

    def _form(self) -> ForumForm:
        fetch = partial(self._account.writing_form, _COMPOSE, "send private messages")
        return self._account.ripe_form(_COMPOSE, fetch)

    def _deliver(self, user: User, subject: str, text: str) -> None:
        recipient = f"address_list[u][{user.id}]"

        def dropped(form: ForumForm, error: str) -> None:
            if recipient not in form.fields:
                raise Unreachable(f"{user.name} cannot get private messages. {error}")

        fields = {recipient: "to", "subject": subject, "message": text}
        screen = self._account.write(_COMPOSE, self._form(), fields, dropped).screen
        if not screen.leads_to:
            said = self._account.said(screen.notice)
            raise PermissionMissing(f"The forum did not take the message. {said}")

    def _delete(self, folder: str, ids: list[int]) -> None:
        number = next(key for name, key in _FOLDER_IDS.items() if name in folder)
        fields = {"cur_folder_id": number, "mark_option": "delete_marked", "submit_mark": "1"}
        marked = {"marked_msg_id[]": list(map(str, ids))}
        self._account.confirm(self._account.send(ForumForm("", folder, fields, {}), marked).screen)
