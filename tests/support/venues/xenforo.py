"""XenForo's API, with the routes and fields of its maker's OpenAPI document."""

import re
from urllib.parse import parse_qs

from tests.support.venues.base import BOT, ForumStandIn, as_json

PAGE = 20


class XenforoStandIn(ForumStandIn):
    kind = "xenforo"
    scopes = None  # all of them

    def thread_at(self, number):
        return f"{self.address}threads/{number}/"

    def _marks_an_edit(self, post):
        return self.now() > post.at + 300

    def answer(self, asked):
        if asked.headers["XF-Api-Key"] != self.secret:
            return _error(401, "api_key_not_found")
        route = re.sub(r"\d+", "ID", asked.path.removeprefix("api/"))
        key, sent = int(re.sub(r"\D", "", asked.path) or 0), asked.form
        if route.startswith("conversations/ID") and BOT not in self.conversations[key].members:
            return _error(404, "requested_conversation_not_found")
        match asked.method, route:
            case "GET", "index/":
                scopes = {"allow_all_scopes": self.scopes is None, "scopes": self.scopes or []}
                return as_json(200, {"key": scopes})
            case "GET", "me/":
                return as_json(200, {"me": self._member(BOT) | {"is_moderator": self.moderator}})
            case "GET", "users/find-name":
                name = self.member_called(asked.word("username"))
                return as_json(200, {"exact": name and self._member(name), "recommendations": []})
            case "GET", "users/ID/":
                return as_json(200, {"user": self._member(self.name_of(key))})
            case _, "threads/ID/" if self.gone:
                return _error(404, "requested_thread_not_found")
            case "GET", "threads/ID/":
                posts = list(map(self._post, self._listed(key)))
                return _paged(asked, "posts", posts, thread=self._thread(key))
            case "POST", "threads/ID/":
                if self.moderator:
                    self.locks[key] = sent["discussion_open"] == "0"
                return as_json(200, {"thread": self._thread(key)})
            case "GET", "threads/":
                return _paged(asked, "threads", list(map(self._thread, reversed(self.locks))))
            case "POST", "threads/":
                self.new_thread(BOT, sent["message"])
                return as_json(200, {"thread": self._thread(max(self.locks))})
            case "POST", "posts/":
                return self._reply_to_thread(int(sent["thread_id"]), sent["message"])
            case method, "posts/ID/" if self.thread_of(key):
                if method == "POST":
                    self.find(key).text = sent["message"]
                return as_json(200, {"post": self._post(self.find(key))})
        return self._conversations(asked, route, key)

    def _reply_to_thread(self, number, text):
        if self.locks[number] and not self.moderator:
            return _error(403, "no_permission")
        if len(text) > 10_000:
            return _error(400, "please_enter_message_with_no_more_than_x_characters")
        post = self._add(BOT, text, "unapproved" if self.holds_posts else "shown", number)
        return as_json(200, {"post": self._post(post)})

    def _conversations(self, asked, route, key):
        sent = asked.form
        match asked.method, route:
            case "GET", "conversations/":
                listed = self.bots_conversations(opened=bool(asked.number("starter_id")))
                return _paged(asked, "conversations", list(map(self._conversation, listed)))
            case "POST", "conversations/":
                to = list(map(self.name_of, parse_qs(asked.body.decode())["recipient_ids[]"]))
                if not self.closed_to_messages.isdisjoint(to):
                    return _error(400, "you_may_not_start_a_conversation_with_the_following")
                key = self._letter(BOT, to, sent["title"], sent["message"]).conversation
            case "POST", "conversation-messages/":
                self._answer_in(int(sent["conversation_id"]), BOT, sent["message"])
                return as_json(200, {"success": True})
            case "GET", "conversations/ID/messages":
                return _paged(asked, "messages", list(map(self._message, self.letters_in(key))))
            case "POST", "conversations/ID/":
                self.conversations[key].closed = sent["conversation_open"] == "0"
            case "DELETE", "conversations/ID/":
                self.conversations[key].members.remove(BOT)
                return as_json(200, {"success": True})
            case other if other != ("GET", "conversations/ID/"):
                return _error(404, "endpoint_not_found")
        return as_json(200, {"conversation": self._conversation(key)})

    def _listed(self, number):
        posts = (post for post in self.all_posts if post.thread == number)
        return [post for post in posts if self.moderator or post.state == "shown"]

    def _member(self, name):
        may = name not in self.closed_to_messages
        return {"user_id": int(self.user_id(name)), "username": name, "can_converse": may}

    def _thread(self, number):
        return {
            "thread_id": number,
            "node_id": 2,
            "discussion_open": not self.locks[number],
            "can_reply": self.moderator or not self.locks[number],
        }

    def _post(self, post):
        states = {"shown": "visible", "unapproved": "moderated"}
        earlier = [one for one in self.posts_in(post.thread) if one.id < post.id]
        return {
            "post_id": post.id,
            "thread_id": post.thread,
            "user_id": int(self.user_id(post.author)),
            "username": post.author,
            "post_date": int(post.at),
            "last_edit_date": int(post.edited_at or 0),
            "message": post.text,
            "message_parsed": self._html(post),
            "message_state": states.get(post.state, post.state),
            "position": len(earlier),
        }

    def _conversation(self, key):
        first, *_, last = self.letters_in(key) * 2
        return {
            "conversation_id": key,
            "title": first.subject,
            "last_message_id": last.id,
            "last_message_date": int(last.at),
            "conversation_open": not self.conversations[key].closed,
            "recipients": {self.user_id(name): name for name in self.conversations[key].members},
        }

    def _message(self, letter):
        return {
            "message_id": letter.id,
            "message_date": int(letter.at),
            "user_id": int(self.user_id(letter.author)),
            "username": letter.author,
            "message_parsed": self._html(letter),
        }


def _paged(asked, name, items, **more):
    page, last = max(asked.number("page"), 1), max(len(items) - 1, 0) // PAGE + 1
    if page > last:
        return _error(400, "invalid_page")
    pagination = {"current_page": page, "last_page": last, "per_page": PAGE}
    shown = items[(page - 1) * PAGE : page * PAGE]
    return as_json(200, {name: shown, "pagination": pagination, **more})


def _error(status, code):
    return as_json(status, {"errors": [{"code": code, "message": code.replace("_", " ")}]})
