"""A phpBB board with one thread. With `old`, it gives times only in words, as before 3.3."""

import secrets
from datetime import UTC, datetime
from html import escape
from urllib.parse import parse_qsl
from zoneinfo import ZoneInfo

from tests.support.venues.base import BOT, ForumStandIn

PAGE = 10
FLOOD_INTERVAL = 15


class PhpbbStandIn(ForumStandIn):
    kind = "phpbb"

    def __init__(self, clock, old=False, private=False):
        self.old, self.private, self.max_length = old, private, 60_000
        self.sessions, self.logins, self.newcomers = set(), 0, set()
        super().__init__(clock)
        self.thread = f"{self.address}viewtopic.php?t=7"

    def expire_login(self):
        self.sessions.clear()

    def answer(self, asked):
        member = asked.headers.get("Cookie", "").removeprefix("phpbb3_sid=") in self.sessions
        sent = dict(parse_qsl(asked.body.decode()))
        if asked.path == "ucp.php":
            return self._log_in(sent)
        if asked.path == "index.php":
            return self._page(member, "")
        if not member and (self.private or asked.path != "viewtopic.php"):
            return self._log_in({})
        if asked.path == "viewtopic.php":
            return self._topic(asked, member)
        if asked.path == "memberlist.php":
            return self._profile(asked)
        if (asked.number("f"), asked.number("t")) != (2, 7):
            return self._notice("The forum you selected does not exist.", 404)
        return self._post(sent) if asked.path == "posting.php" else self._lock(asked, sent)

    def _log_in(self, sent):
        error = ""
        if sent:
            self.logins += 1
            if not self._in_time(sent):
                error = "The submitted form was invalid. Try submitting again."
            elif "login" not in sent or (sent["username"], sent["password"]) != (BOT, self.secret):
                error = "You have specified an incorrect password."
            else:
                self.sessions.add(session := secrets.token_hex(16))
                cookie = f"phpbb3_sid={session}; path=/"
                return 302, {"Location": f"index.php?sid={session}", "Set-Cookie": cookie}, ""
        fields = '<input name="username"><input name="password"><input type="submit" name="login">'
        return self._page(False, self._form("login", "ucp.php?mode=login", fields, error))

    def _profile(self, asked):
        [name] = asked.query["un"]
        new = name in self.newcomers or (name == BOT and self.holds_posts)
        groups = '<option value="7">Newly registered users</option>' * new
        return self._page(True, f'<select name="g">{groups}</select>')

    def _post(self, sent):
        if self.locked and not self.moderator:
            return self._notice("This topic is locked, you cannot make further replies.")
        error = self._refusal(sent) if "post" in sent else ""
        if error is not None:
            fields = (
                f'<input type="hidden" name="topic_cur_post_id" value="{self.posts[-1].id}">'
                '<input type="text" name="subject" value="Re"><input type="submit" name="post">'
                f'<input type="checkbox" name="lock_topic" {"checked" * self.locked}>'
            )
            action = "posting.php?mode=reply&amp;f=2&amp;t=7"
            return self._page(True, self._form("postform", action, fields, error))
        if self.moderator:
            self.locked = "lock_topic" in sent
        post = self._add(BOT, sent["message"], "unapproved" if self.holds_posts else "shown")
        if self.holds_posts:
            return self._notice("This message will need to be approved by a moderator.")
        return 302, {"Location": f"{self.thread}&p={post.id}#p{post.id}"}, ""

    def _refusal(self, sent):
        ours = [post.at for post in self.all_posts if post.author == BOT]
        if int(sent["topic_cur_post_id"]) < self.posts[-1].id:
            return ""
        if not self._in_time(sent):
            return "The submitted form was invalid. Try submitting again."
        if ours and self.now() - ours[-1] < FLOOD_INTERVAL:
            return "You cannot make another post so soon after your last."
        if len(sent["message"]) > self.max_length:
            return f"The maximum number of allowed characters is {self.max_length}."
        return None

    def _lock(self, asked, sent):
        [action] = asked.query["action"]
        if not self.moderator:
            return self._notice("You are not authorised to access this area.", 403)
        if sent.get("confirm") != "Yes":
            address = f"mcp.php?f=2&amp;t=7&amp;action={action}"
            button = '<input type="submit" name="confirm" value="Yes">'
            return self._page(True, self._form("confirm", address, button, ""))
        self.locked = action == "lock"
        return self._notice("Done.")

    def _topic(self, asked, member):
        staff = member and self.moderator
        posts = self.all_posts if staff else self.posts
        place = min(asked.number("start"), len(posts) - 1)
        if wanted := asked.number("p"):
            place = next((n for n, post in enumerate(posts) if post.id == wanted), None)
        if self.gone or place is None or not (wanted or asked.number("t") == 7):
            return self._notice("The requested topic does not exist.", 404)
        start = place - place % PAGE
        # A guest's zone is the board's, and a member's their own.
        zone = ZoneInfo("America/New_York" if member else "Europe/Berlin")
        body = "".join(self._shown(post, zone) for post in posts[start : start + PAGE])
        pages = f'<li class="active">{start // PAGE + 1}</li>'
        if start:
            pages += f'<li><a rel="prev" href="./viewtopic.php?t=7&amp;start={start - PAGE}">«</a>'
        if start + PAGE < len(posts):
            pages += f'<li><a rel="next" href="./viewtopic.php?t=7&amp;start={start + PAGE}">»</a>'
            last = (len(posts) - 1) // PAGE
            pages += f'<li><a href="./viewtopic.php?t=7&amp;start={last * PAGE}">{last + 1}</a>'
        actions = ("unlock" if self.locked else "lock", "delete_topic") if staff else ()
        tools = "".join(f'<a href="./mcp.php?f=2&amp;t=7&amp;action={a}">{a}</a>' for a in actions)
        reply = f'<i class="fa-{"lock" if self.locked else "reply"}"></i>'
        offset = datetime.fromtimestamp(self.clock(), zone).isoformat()[-6:]
        return self._page(
            member,
            '<h2><a href="./viewtopic.php?f=2&amp;t=7">Mafia</a></h2>'
            f'<a href="./posting.php?mode=reply&amp;t=7">{reply}</a>'
            f'{body}<div id="quickmod">{tools}</div><ul class="pagination">{pages}</ul>'
            f'<p>All times are <span title="{zone.key}">UTC{offset}</span></p>',
        )

    def _shown(self, post, zone):
        time = datetime.fromtimestamp(post.at, zone).strftime("%a %b %d, %Y %I:%M %p").lower()
        if not self.old:
            exact = datetime.fromtimestamp(int(post.at), UTC).isoformat()
            time = f'<time datetime="{exact}">{time}</time>'
        notice = f'<p class="post-notice {post.state}"></p>' * (post.state != "shown")
        return (
            f'<div id="p{post.id}" class="post {post.state}"><div class="postbody">'
            f'<p class="author">by {self._name(post.author)} &raquo; {time}</p>'
            f'{notice}<div class="content">{self._html(post)}</div></div></div>'
        )

    def _name(self, name):
        profile = f"./memberlist.php?mode=viewprofile&amp;u={self.user_id(name)}"
        return f'<a href="{profile}" class="username">{escape(name)}</a>'

    def _in_time(self, sent):
        return 0 < int(self.now()) - int(sent.get("creation_time", 0)) <= 7200

    def _form(self, name, action, fields, error):
        made = f'<input type="hidden" name="creation_time" value="{int(self.now())}">'
        error = error and f'<p class="error">{error}</p>'
        return f'<form id="{name}" method="post" action="./{action}">{error}{made}{fields}</form>'

    def _notice(self, words, status=200):
        return status, *self._page(True, f'<div id="message"><p>{words}</p></div>')[1:]

    def _page(self, member, body):
        door = f'<a href="./ucp.php?mode={"logout" if member else "login"}">Account</a>'
        return 200, {}, f"<!doctype html><html><body>{door}{body}</body></html>"
