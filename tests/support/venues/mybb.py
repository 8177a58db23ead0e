"""A MyBB board with its default settings: it merges posts, and wants five characters."""

import secrets
from datetime import datetime
from html import escape
from json import dumps
from zoneinfo import ZoneInfo

from tests.support.venues.base import BOT, ForumStandIn

PAGE = 10
FLOOD_INTERVAL = 60
ZONE = ZoneInfo("America/New_York")
KEY = "the-post-key"
_FOLDERS = {0: "inbox", 2: "sent", 4: "trash"}


class MybbStandIn(ForumStandIn):
    kind, merges, least, exact_times = "mybb", True, 5, False

    soft_deleted = False  # the thread, which a moderator can still see and restore

    def __init__(self, clock):
        self.sessions = set()
        super().__init__(clock)

    def thread_at(self, number):
        return f"{self.address}showthread.php?tid={number}"

    def expire_login(self):
        self.sessions.clear()

    def answer(self, asked):
        member = asked.headers.get("Cookie", "").removeprefix("mybbuser=") in self.sessions
        if asked.path == "member.php" and asked.word("action") != "profile":
            return self._log_in(asked.form)
        if asked.path == "showthread.php":
            return self._thread(asked, member)
        if not member:
            return self._log_in({})
        if asked.form and asked.form.get("my_post_key") != KEY:
            return self._notice("Authorization code mismatch.")
        pages = {
            "newreply.php": self._new_reply,
            "newthread.php": self._new_thread,
            "editpost.php": self._edit_post,
            "moderation.php": self._moderate,
            "forumdisplay.php": self._forum,
            "private.php": self._private,
            "member.php": self._profile,
            "xmlhttp.php": self._find_users,
        }
        return pages.get(asked.path, lambda _: self._page(True, ""))(asked)

    def _log_in(self, sent):
        if (sent.get("username"), sent.get("password")) == (BOT, self.secret):
            self.sessions.add(session := secrets.token_hex(16))
            return 302, {"Location": "index.php", "Set-Cookie": f"mybbuser={session}; path=/"}, ""
        error = "You have entered an invalid username/password combination." if sent else ""
        fields = '<input name="username"><input name="password">'
        return self._page(False, self._form("member.php", fields, error))

    def _thread(self, asked, member):
        wanted = asked.number("pid")
        number = self.thread_of(wanted) if wanted else asked.number("tid")
        staff = member and self.moderator
        if self.gone or number not in self.locks or (self.soft_deleted and not staff):
            return self._notice("The specified thread does not exist.")
        posts = [p for p in self.all_posts if p.thread == number and (staff or p.state == "shown")]
        page, last = asked.number("page"), (len(posts) - 1) // PAGE + 1
        if wanted:
            page = [post.id for post in posts].index(wanted) // PAGE + 1
        page = page if 1 <= page <= last else 1

        def link(to, look="pagination_page"):
            return f'<a href="showthread.php?tid={number}&amp;page={to}" class="{look}">{to}</a>'

        pager = link(page - 1) * (page > 1) + f'<span class="pagination_current">{page}</span>'
        pager += (link(page + 1, "pagination_next") + link(last)) * (page < last)
        shown = posts[(page - 1) * PAGE : page * PAGE]
        body = "".join(
            self._shown(p.id, p.author, p.at, self._html(p), p.state, p.edited_at) for p in shown
        )
        lock = self._lock_box(number) if staff else '<a class="closed_button">' * self.locks[number]
        tool = "restorethread" if self.soft_deleted else "softdeletethread"
        lock += f'<select name="action"><option value="{tool}">Go</option></select>' * staff
        own = f'<input type="hidden" name="tid" value="{number}">'
        return self._page(member, f'<div class="pagination">{pager}</div>{body}{own}{lock}')

    def _shown(self, key, author, at, html, state="shown", edited_at=None):
        edited = ""
        if edited_at:
            when = f'<span title="{_in_words(edited_at)}">A while ago</span>'
            edited = f'<span class="edited_post">(This post was last modified: {when}.)</span>'
        look = {"shown": "", "unapproved": "unapproved_post"}.get(state, "deleted_post")
        profile = f"member.php?action=profile&amp;uid={self.user_id(author)}"
        return (
            f'<div class="post {look}" id="post_{key}"><div class="author_information">'
            f'<span class="largetext"><a href="{profile}">{escape(author)}</a></span></div>'
            f'<span class="post_date"><span title="{_in_words(at)}">A while ago</span>'
            f'<span class="post_edit">{edited}</span></span>'
            f'<div class="post_body" id="pid_{key}">{html}</div></div>'
        )

    def _new_reply(self, asked):
        number, sent = asked.number("tid"), asked.form
        if self.gone:
            return self._notice("The specified thread does not exist.")
        if self.locks[number] and not self.moderator:
            return self._notice("You cannot post replies in this thread because it is closed.")
        error = sent and self._flood([post.at for post in self.all_posts if post.author == BOT])
        if error or not sent:
            fields = f'<input type="hidden" name="tid" value="{number}">'
            fields += self._lock_box(number) * self.moderator
            held = '<div class="red_alert">New posts must be approved.</div>' * self.holds_posts
            trail = '<a href="forumdisplay.php?fid=1"></a><a href="forumdisplay.php?fid=2"></a>'
            form = self._editor(f"newreply.php?tid={number}", fields, error)
            return self._page(True, trail + held + form)
        if self.moderator:
            self.locks[number] = "modoptions[closethread]" in sent
        self._add(BOT, sent["message"], "unapproved" if self.holds_posts else "shown", number)
        return self._done()

    def _new_thread(self, asked):
        assert asked.number("fid") == 2
        if not asked.form:
            return self._page(True, self._editor("newthread.php?fid=2"))
        self.new_thread(BOT, asked.form["message"])
        return self._done()

    def _edit_post(self, asked):
        post = self.find(asked.number("pid"))
        if not asked.form:
            return self._page(True, self._editor(f"editpost.php?pid={post.id}", text=post.text))
        post.text = asked.form["message"]
        return self._done()

    def _moderate(self, asked):
        number = int(asked.form["tid"])
        self.locks[number] ^= self.moderator and asked.form["action"] == "openclosethread"
        return self._done()

    def _forum(self, asked):
        return self._page(True, "".join(f'<a href="{self.thread_at(n)}"></a>' for n in self.locks))

    def _find_users(self, asked):
        start = asked.word("query").lower()
        found = [name for name in sorted(self.users) if name.lower().startswith(start)]
        return 200, {}, dumps([{"uid": self.user_id(name), "id": name} for name in found])

    def _profile(self, asked):
        key = asked.number("uid")
        write = f'<a href="private.php?action=send&amp;uid={key}"></a>'
        write *= self.name_of(key) not in self.closed_to_messages
        return self._page(True, f'<a href="reputation.php?uid={key}"></a>{write}')

    def _private(self, asked):
        sent = asked.form
        if "delete" in sent:
            for letter in (one for one in self.letters if f"check[{one.id}]" in sent):
                letter.folder = None if letter.folder == "trash" else "trash"
            return self._done()
        if asked.word("action") == "send":
            return self._compose(asked)
        if asked.word("action") == "read":
            letter = self.letter(asked.number("pmid"))
            letter.unread = False
            return self._page(True, self._shown(0, letter.author, letter.at, self._html(letter)))
        folder, page = asked.number("fid"), max(asked.number("page"), 1)
        held = [one for one in reversed(self.letters) if one.folder == _FOLDERS[folder]]
        rows = "".join(
            f'<a class="{"new_pm" if one.unread else "old_pm"}" '
            f'href="private.php?action=read&amp;pmid={one.id}">{escape(one.subject)}</a>'
            for one in held[(page - 1) * PAGE : page * PAGE]
        )
        onward = f'<a class="pagination_next" href="private.php?fid={folder}&amp;page={page + 1}">'
        form = self._form("private.php", f'{rows}<input name="delete">', name="pmForm")
        return self._page(True, form + onward * (len(held) > page * PAGE))

    def _compose(self, asked):
        sent, error = asked.form, ""
        if sent and sent["to"] in self.closed_to_messages:
            error = f"{sent['to']} has private messaging disabled."
        elif sent:
            error = self._flood([one.at for one in self.letters if one.author == BOT])
        if error or not sent:
            to = f'<textarea name="to">{escape(self.name_of(asked.number("uid")))}</textarea>'
            address = f"private.php?action=send&amp;uid={asked.number('uid')}"
            return self._page(True, self._editor(address, to, error))
        folder = "sent" if sent.get("options[savecopy]") == "1" else None
        self._letter(BOT, [sent["to"]], sent["subject"], sent["message"], folder=folder)
        return self._done()

    def _flood(self, times):
        left = 0 if self.moderator or not times else times[-1] + FLOOD_INTERVAL - self.now()
        return f"You are too quick. Please wait {left:.0f} more seconds." * (left > 0)

    def _lock_box(self, number):
        checked = "checked" * self.locks[number]
        return f'<input type="checkbox" name="modoptions[closethread]" value="1" {checked}>'

    def _editor(self, action, fields="", error="", text=""):
        fields += f'<input type="text" name="subject"><textarea name="message">{escape(text)}'
        return self._form(action, f"{fields}</textarea>", error)

    def _form(self, action, fields, error="", name="input"):
        key = f'<input type="hidden" name="my_post_key" value="{KEY}">'
        error = f'<div class="error">{error}</div>' if error else ""
        return f'{error}<form name="{name}" method="post" action="{action}">{key}{fields}</form>'

    def _done(self):
        return 200, {}, '<meta http-equiv="refresh" content="2;URL=index.php"><p>Thank you.</p>'

    def _notice(self, words):
        return self._page(True, f'<div id="content"><div class="trow1">{words}</div></div>')

    def _page(self, member, body):
        door = f'<a href="member.php?action={"logout" if member else "login"}">Account</a>'
        foot = f'<span id="current_time"><strong>Now:</strong> {_in_words(self.now())}</span>'
        return 200, {}, f"<!doctype html><html><body>{door}{foot}{body}</body></html>"


def _in_words(moment):
    return datetime.fromtimestamp(moment, ZONE).strftime("%m-%d-%Y, %I:%M %p")
