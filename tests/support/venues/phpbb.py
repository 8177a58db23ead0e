"""A phpBB board. With `old`, it gives times only in words, as before 3.3."""

import secrets
from datetime import UTC, datetime
from html import escape
from urllib.parse import parse_qs
from zoneinfo import ZoneInfo

from tests.support.venues.base import BOT, ForumStandIn

PAGE = 10
FLOOD_INTERVAL = 15
MEMBERS_ZONE = ZoneInfo("America/New_York")
_FOLDERS = {"inbox": "inbox", "outbox": "outbox", "sentbox": "sent"}


class PhpbbStandIn(ForumStandIn):
    kind = "phpbb"
    folder_size = 50

    def __init__(self, clock, old=False, private=False):
        self.old, self.private, self.max_length = old, private, 60_000
        self.sessions, self.logins, self.newcomers = set(), 0, set()
        super().__init__(clock)

    def thread_at(self, number):
        return f"{self.address}viewtopic.php?t={number}"

    def write(self, author, text, conversation=None):
        if author in self.newcomers:
            raise PermissionError("A newly registered member cannot send messages.")
        letter = super().write(author, text)
        letter.folder = "new"
        return letter

    def expire_login(self):
        self.sessions.clear()

    def answer(self, asked):
        member = asked.headers.get("Cookie", "").removeprefix("phpbb3_sid=") in self.sessions
        sent = asked.form
        if asked.word("mode") == "login":
            return self._log_in(sent)
        if asked.path == "index.php":
            return self._page(member, "")
        if not member and (self.private or asked.path != "viewtopic.php"):
            return self._log_in({})
        if asked.path == "viewtopic.php":
            return self._topic(asked, member)
        if asked.path == "memberlist.php":
            return self._profile(asked)
        if asked.path == "ucp.php":
            return self._compose(sent) if asked.word("mode") == "compose" else self._messages(asked)
        if asked.number("f") != 2:
            return self._notice("The forum you selected does not exist.", 404)
        if asked.path == "viewforum.php":
            return self._page(True, "".join(f'<a href="{self.thread_at(n)}">' for n in self.locks))
        if asked.path == "mcp.php":
            return self._lock(asked, sent)
        if asked.word("mode") == "reply":
            return self._post(asked.number("t"), sent)
        return self._edit_or_open(asked, sent)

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
        key = asked.number("u")
        name = self.name_of(key) if key else self.member_called(asked.word("un"))
        if name is None and asked.word("un") != BOT:
            return self._notice("The requested user does not exist.", 404)
        new = name in self.newcomers or (asked.word("un") == BOT and self.holds_posts)
        groups = '<option value="7">Newly registered users</option>' * new
        own = f"memberlist.php?mode=viewprofile&amp;u={self.user_id(name or BOT)}"
        write = f'<a href="./ucp.php?i=pm&amp;mode=compose&amp;u={key}"></a>'
        write *= name not in self.closed_to_messages
        return self._page(
            True, f'<link rel="canonical" href="{own}"><select>{groups}</select>{write}'
        )

    def _compose(self, sent):
        chosen = [name for name in sent if name.startswith("address_list[u]")]
        to = [self.name_of(name.strip("]").rpartition("[")[2]) for name in chosen]
        fields = "".join(f'<input type="hidden" name="{name}" value="to">' for name in chosen)
        error = self._refusal(sent, floods=not self.moderator) if sent else ""
        if not self.closed_to_messages.isdisjoint(to):
            error, fields = "Some users couldn’t be added as they have disabled messages.", ""
        if error is not None:
            form = self._form("postform", "ucp.php?i=pm&amp;mode=compose", fields, error)
            return self._page(True, form)
        self._letter(BOT, to, sent["subject"], sent["message"], folder="outbox")
        return self._done()

    def _messages(self, asked):
        """New messages enter the inbox together if they fit, and are otherwise held."""
        if marked := parse_qs(asked.body.decode()).get("marked_msg_id[]"):
            return self._delete(asked.form, marked)
        waiting = ("new", "held") if asked.number("release") else ("new",)
        new, stored = self._in(*waiting), len(self._in("inbox"))
        for letter in new:
            letter.folder = "held" if stored and stored + len(new) > self.folder_size else "inbox"
        if asked.word("mode") == "view":
            return self._read(self.letter(asked.number("p")))
        folder, start = asked.word("folder"), asked.number("start")
        listed = self._in(_FOLDERS[folder])[::-1]
        rows = "".join(
            f'<li class="row"><dl class="{"pm_unread" * one.unread}"><a class="topictitle">'
            f'{escape(one.subject)}</a><input name="marked_msg_id[]" value="{one.id}"></dl></li>'
            for one in listed[start : start + 25]
        )
        onward = f"./ucp.php?i=pm&amp;folder={folder}&amp;start={start + 25}"
        rows += f'<div class="pagination"><a rel="next" href="{onward}">' * bool(
            listed[start + 25 :]
        )
        held = '<p><a href="./ucp.php?i=pm&amp;release=1">Release</a></p>' * bool(self._in("held"))
        return self._page(True, self._form("viewfolder", "ucp.php?i=pm", held + rows, ""))

    def _in(self, *folders):
        return [letter for letter in self.letters if letter.folder in folders]

    def _read(self, letter):
        letter.unread, name = False, self._name(letter.author)
        return self._page(
            True,
            f'<div class="post pm"><dl class="postprofile"><dt>{name}</dt></dl>'
            f'<div class="postbody"><p class="author"><strong>Sent:</strong> '
            f"{_in_words(letter.at, MEMBERS_ZONE)}<br><strong>From:</strong> {name}</p>"
            f'<div class="content">{self._html(letter)}</div></div></div>'
            + self._zone(MEMBERS_ZONE),
        )

    def _delete(self, sent, marked):
        folder = {"0": "inbox", "-1": "sent"}[sent["cur_folder_id"]]
        if sent.get("confirm") != "Yes":
            fields = '<input type="submit" name="confirm" value="Yes">' + "".join(
                f'<input type="hidden" name="{name}" value="{value}">'
                for name, value in (sent | {"marked_msg_id[]": ",".join(marked)}).items()
            )
            return self._page(True, self._form("confirm", "ucp.php?i=pm", fields, ""))
        for letter in self._in(folder):
            letter.folder = None if str(letter.id) in marked[0].split(",") else folder
        return self._done()

    def _post(self, number, sent):
        if self.locks[number] and not self.moderator:
            return self._notice("This topic is locked, you cannot make further replies.")
        last = self.posts_in(number)[-1].id
        error = self._refusal(sent) if sent and int(sent["topic_cur_post_id"]) >= last else ""
        if error is not None:
            fields = (
                f'<input type="hidden" name="topic_cur_post_id" value="{last}">'
                f'<input type="checkbox" name="lock_topic" {"checked" * self.locks[number]}>'
            )
            action = f"posting.php?mode=reply&amp;f=2&amp;t={number}"
            return self._page(True, self._form("postform", action, fields, error))
        if self.moderator:
            self.locks[number] = "lock_topic" in sent
        state = "unapproved" if self.holds_posts else "shown"
        post = self._add(BOT, sent["message"], state, number)
        if self.holds_posts:
            return self._notice("This message will need to be approved by a moderator.")
        return 302, {"Location": f"{self.thread_at(number)}&p={post.id}#p{post.id}"}, ""

    def _edit_or_open(self, asked, sent):
        post = self.find(asked.number("p")) if asked.word("mode") == "edit" else None
        if (error := self._refusal(sent, floods=not post) if sent else "") is not None:
            action = f"posting.php?mode={asked.word('mode')}&amp;f=2&amp;p={asked.number('p')}"
            text = f'<textarea name="message">{escape(post.text if post else "")}</textarea>'
            return self._page(True, self._form("postform", action, text, error))
        if post:
            post.text = sent["message"]
        else:
            self.new_thread(BOT, sent["message"])
        return 302, {"Location": self.thread_at(post.thread if post else max(self.locks))}, ""

    def _refusal(self, sent, floods=True):
        ours = [one.at for one in (*self.all_posts, *self.letters) if one.author == BOT]
        if "post" not in sent or not self._in_time(sent):
            return "The submitted form was invalid. Try submitting again."
        if floods and ours and self.now() - max(ours) < FLOOD_INTERVAL:
            return "You cannot make another post so soon after your last."
        if len(sent["message"]) > self.max_length:
            return f"The maximum number of allowed characters is {self.max_length}."
        return None

    def _lock(self, asked, sent):
        action, number = asked.word("action"), asked.number("t")
        if not self.moderator:
            return self._notice("You are not authorised to access this area.", 403)
        if sent.get("confirm") != "Yes":
            address = f"mcp.php?f=2&amp;t={number}&amp;action={action}"
            button = '<input type="submit" name="confirm" value="Yes">'
            return self._page(True, self._form("confirm", address, button, ""))
        self.locks[number] = action == "lock"
        return self._notice("Done.")

    def _topic(self, asked, member):
        staff, wanted = member and self.moderator, asked.number("p")
        number = self.thread_of(wanted) if wanted else asked.number("t")
        posts = [p for p in self.all_posts if p.thread == number and (staff or p.state == "shown")]
        place = min(asked.number("start"), len(posts) - 1)
        if wanted:
            place = next((n for n, post in enumerate(posts) if post.id == wanted), -1)
        if self.gone or place < 0:
            return self._notice("The requested topic does not exist.", 404)
        start, locked = place - place % PAGE, self.locks[number]
        # A guest's zone is the board's, and a member's their own.
        zone = MEMBERS_ZONE if member else ZoneInfo("Europe/Berlin")
        body = "".join(self._shown(post, zone) for post in posts[start : start + PAGE])
        own, last = f"./viewtopic.php?t={number}&amp;start=", (len(posts) - 1) // PAGE
        pages = f'<li class="active">{start // PAGE + 1}</li>'
        if start:
            pages += f'<li><a rel="prev" href="{own}{start - PAGE}">«</a>'
        if start + PAGE < len(posts):
            pages += f'<li><a rel="next" href="{own}{start + PAGE}">»</a>'
            pages += f'<li><a href="{own}{last * PAGE}">{last + 1}</a>'
        actions = ("unlock" if locked else "lock", "delete_topic") if staff else ()
        ids = f"f=2&amp;t={number}"
        tools = "".join(f'<a href="./mcp.php?{ids}&amp;action={a}">{a}</a>' for a in actions)
        reply = f'<i class="fa-{"lock" if locked else "reply"}"></i>'
        return self._page(
            member,
            f'<h2><a href="./viewtopic.php?{ids}">Mafia</a></h2>'
            f'<a href="./posting.php?mode=reply&amp;{ids}">{reply}</a>{body}'
            f'<div id="quickmod">{tools}</div><ul class="pagination">{pages}</ul>'
            + self._zone(zone),
        )

    def _zone(self, zone):
        offset = datetime.fromtimestamp(self.clock(), zone).isoformat()[-6:]
        return f'<p>All times are <span title="{zone.key}">UTC{offset}</span></p>'

    def _marks_an_edit(self, post):
        return post not in self.posts_in(post.thread)[-1:]

    def _shown(self, post, zone):
        time = _in_words(post.at, zone)
        if not self.old:
            exact = datetime.fromtimestamp(int(post.at), UTC).isoformat()
            time = f'<time datetime="{exact}">{time}</time>'
        notice = f'<p class="post-notice {post.state}"></p>' * (post.state != "shown")
        edited = ""
        if post.edited_at:
            words = f"by {self._name(post.author)} on {_in_words(post.edited_at, zone)}"
            edited = f'<div class="notice">Last edited {words}, edited 1 time in total.</div>'
        return (
            f'<div id="p{post.id}" class="post {post.state}"><div class="postbody">'
            f'<p class="author">by {self._name(post.author)} &raquo; {time}</p>'
            f'{notice}<div class="content">{self._html(post)}</div>{edited}</div></div>'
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

    def _done(self):
        return self._page(True, '<meta http-equiv="refresh" content="3; url=./index.php">')

    def _notice(self, words, status=200):
        return status, *self._page(True, f'<div id="message"><p>{words}</p></div>')[1:]

    def _page(self, member, body):
        door = f'<a href="./ucp.php?mode={"logout" if member else "login"}">Account</a>'
        return 200, {}, f"<!doctype html><html><body>{door}{body}</body></html>"


def _in_words(moment, zone):
    return datetime.fromtimestamp(moment, zone).strftime("%a %b %d, %Y %I:%M %p").lower()
