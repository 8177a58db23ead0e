"""Private messages on MyBB."""

import json
from contextlib import suppress
from urllib.parse import urlencode

from daystart.forums.finding import WRONG_SHAPE, attribute, content, digits, text, user_id
from daystart.user_text import fold, tidy
from daystart.venues.depth import parse
from daystart.venues.failures import PermissionMissing, Unreachable
from daystart.venues.folders import FolderMailbox, FolderPage, FolderRow, Opened
from daystart.venues.mailbox import User
from daystart.venues.mybb.account import MybbAccount
from daystart.venues.mybb.times import shown_times

_OPTIONS = {
    "options[savecopy]": "1",  # by which a second try finds the first
    "options[disablesmilies]": "1",
    "options[readreceipt]": "0",
}


def _read_folder(source: bytes) -> FolderPage | None:
    page = parse(source)
    folder = page.css_first("form[name=pmForm]")
    if folder is None:
        return None
    rows = {}
    for link in reversed(folder.css("a[href*='action=read']")):
        if key := digits(attribute(link, "href").partition("pmid=")[2]):
            rows[key] = FolderRow(key, tidy(link.text()), "new_pm" in attribute(link, "class"))
    following = attribute(page.css_first("a.pagination_next"), "href")
    return FolderPage(list(rows.values())[::-1], following or None)


def _read_message(source: bytes, now: float) -> Opened | None:
    page = parse(source)
    post = page.css_first("#post_0")
    body = post and post.css_first(".post_body")
    if post is None or body is None:
        return None
    key = user_id(post, ".largetext a")
    author = User(key, text(post, ".largetext")) if key else None
    return Opened(author, content(body), shown_times(page, [0], now).get(0))


class MybbMailbox(FolderMailbox):
    inbox = "private.php?fid=0"
    message_page = "private.php?action=read&pmid={}"
    sent = ("private.php?fid=2",)
    read_folder = staticmethod(_read_folder)
    read_message = staticmethod(_read_message)

    _account: MybbAccount

    def find_user(self, name: str, thread: str) -> User | None:
        query = urlencode({"action": "get_users", "query": name})
        answer = self._account.get(f"xmlhttp.php?{query}").reply.content
        with suppress(*WRONG_SHAPE):
            for found in json.loads(answer):
                if fold(found["id"]) == fold(name):
                    return User(str(int(found["uid"])), found["id"])
        return None

    def obstacle(self, user: User) -> str | None:
        profile = self._account.get(f"member.php?action=profile&uid={user.id}").screen
        shown = profile.link_with(f"uid={user.id}")
        if shown and not profile.link_with("private.php?action=send", f"uid={user.id}"):
            return (
                f"{user.name} does not accept private messages. They can allow them in their "
                "User CP, under Edit Options."
            )
        return None

    def _deliver(self, user: User, subject: str, text: str) -> None:
        # A message is addressed by name. The form has the name that this id goes by today.
        address = f"private.php?action=send&uid={user.id}"
        form = self._account.writing_form(address, "send private messages")
        fields = {"to": form.controls.get("to", ""), "subject": subject, "message": text}
        visit = self._account.write(form, fields | _OPTIONS, Unreachable)
        if not (visit.screen.leads_to or visit.screen.form_with("delete")):
            said = self._account.said(visit.screen.notice)
            raise PermissionMissing(f"The forum did not take the message. {said}")

    def _delete(self, folder: str, ids: list[int]) -> None:
        if form := self._account.get(folder).screen.form_with("delete", "my_post_key"):
            fields = {"delete": "1"} | {f"check[{key}]": "1" for key in ids}
            # The first time only moves them to the trash can.
            for _ in range(2):
                self._account.send(form, fields)
