"""Discourse's API. `longest_stream` is where it stops listing the posts' ids.

A page past the last leads back to the last, or is not found if the forum is `old`.
"""

import json
import re
from datetime import UTC, datetime

from tests.support.venues.base import BOT, ForumStandIn, Said, as_json

PAGE = 20
LIST = 30
_TYPES = {"small action": 3, "whisper": 4, "moderator action": 2}


class DiscourseStandIn(ForumStandIn):
    kind, merge_mark = "discourse", "\n\n---\n\n"

    def __init__(self, clock, longest_stream=9_999, requests_a_minute=60, old=False):
        self.old, self.allows_edits = old, True
        self.longest_stream, self.requests_a_minute = longest_stream, requests_a_minute
        self.max_length, self._recent, self._answered = 32_000, [], {}
        super().__init__(clock)

    def thread_at(self, number):
        return f"{self.address}t/{number}"

    def quoted(self, text):
        return f"> {text}\n\n"

    def bold(self, text):
        return f"**{text}**"

    def withdraw(self, post):
        """An author's deletion, which leaves a stub."""
        self.find(post).state = "stub"

    def continue_topic(self):
        """What the forum does at 10,000 posts. Returns the linked topic's address."""
        self.locked, linked = True, self.new_thread("system", "Continuing the discussion.")
        link = linked.replace("/t/", "/t/part-2/")
        self._add("system", f"Continue at [Part 2]({link}).", "moderator action")
        return linked

    def answer(self, asked):
        now = self.clock()
        self._recent = [at for at in self._recent if at > now - 60]
        if len(self._recent) >= self.requests_a_minute:
            return self._too_fast(self._recent[0] + 60 - now)
        self._recent.append(now)
        if (asked.headers["Api-Key"], asked.headers["Api-Username"]) != (self.secret, BOT):
            return _errors(403, "You are not permitted. The API username or key is invalid.")
        found = re.fullmatch(r"(t|posts)/(\d+)(.*)\.json", asked.path)
        route, key = (f"{found[1]}/ID{found[3]}", int(found[2])) if found else (asked.path, 0)
        sent, conversation = json.loads(asked.body or "{}"), self.conversations.get(key)
        if route.startswith("t/") and conversation and BOT not in conversation.members:
            return _errors(403, "You are not permitted to view the requested resource.")
        match asked.method, route:
            case "GET", "t/ID" if conversation or (key in self.locks and not self.gone):
                return self._topic(key, max(asked.number("page"), 1))
            case "GET", "posts/ID":
                return as_json(200, self._post(self.find(key)) | {"raw": self.find(key).text})
            case "PUT", "posts/ID" if self.allows_edits:
                self.edit(key, sent["post"]["raw"])
                return as_json(200, {})
            case "GET", "session/current.json":
                return as_json(200, {"current_user": {"moderator": self.moderator}})
            case "GET", path if path.startswith("u/") and (name := self.member_called(path[2:-5])):
                may = {"can_send_private_message_to_user": name not in self.closed_to_messages}
                return as_json(200, {"user": self._member(name) | may})
            case "GET", path if path.startswith("topics/"):
                return self._list(path.split("/")[1], asked.number("page"))
            case "POST", "posts.json":
                at, reply = self._answered.get(asked.body, (0, None))
                if now - at >= 120:
                    reply = self._create(**sent)
                    if reply[0] != 429:
                        self._answered[asked.body] = now, reply
                return reply
            case "PUT", "t/ID/status" if self.moderator:
                closed = sent == {"status": "closed", "enabled": "true"}
                if conversation:
                    conversation.closed = closed
                else:
                    self.locks[key] = closed
                    self._add(BOT, "", "small action", key)
                return as_json(200, {"success": "OK"})
            case "PUT", "t/ID/remove-allowed-user":
                conversation.members.remove(sent["username"])
                return as_json(200, {"success": "OK"})
            case "PUT", _:
                return _errors(403, "You are not permitted to view the requested resource.")
        return _errors(404, "The requested URL or resource could not be found.")

    def _listed(self, key):
        if key in self.conversations:
            letters = enumerate(self.letters_in(key), 1)
            return [Said(one.id, one.author, one.text, one.at, number) for number, one in letters]
        return [p for p in self.all_posts if p.thread == key and p.state != "unapproved"]

    def _topic(self, key, page):
        listed = self._listed(key)
        last = (len(listed) - 1) // PAGE + 1
        if page > last:
            to_the_last = 301, {"Location": f"{self.thread_at(key)}.json?page={last}"}, ""
            return _errors(404, "Not found.") if self.old else to_the_last
        stream = {"posts": list(map(self._post, listed[PAGE * (page - 1) : PAGE * page]))}
        if len(listed) <= self.longest_stream:
            stream["stream"] = [post.id for post in listed]
        if conversation := self.conversations.get(key):
            details = {"allowed_users": list(map(self._member, conversation.members))}
            about = {"archetype": "private_message", "closed": conversation.closed}
        else:
            details = {"can_create_post": self.moderator or not self.locks[key]}
            about = {"category_id": 2, "closed": self.locks[key]}
        return as_json(200, {"post_stream": stream, "details": details, **about})

    def _list(self, name, page):
        keys = self.bots_conversations(opened=name == "private-messages-sent")
        if name == "created-by":
            keys = [key for key in self.locks if self._listed(key)[0].author == BOT]
        elif name == "private-messages":
            keys = [key for key in keys if any(one.author != BOT for one in self._listed(key))]
        topics = [
            {
                "id": key,
                "title": next((one.subject for one in self.letters_in(key)), "Mafia"),
                "highest_post_number": self._listed(key)[-1].number,
                "bumped_at": _stamp(self._listed(key)[-1].at),
            }
            for key in keys[page * LIST : (page + 1) * LIST]
        ]
        more = {"more_topics_url": "more"} if len(keys) > (page + 1) * LIST else {}
        return as_json(200, {"topic_list": {"topics": topics, **more}})

    def _member(self, name):
        return {"id": int(self.user_id(name)), "username": name}

    def _create(self, raw, topic_id=0, title=None, target_recipients=None, **_):
        key, ours = int(topic_id), [post.at for post in self.all_posts if post.author == BOT]
        if not 20 <= len(raw) <= self.max_length:
            return _errors(422, f"Body must be 20 to {self.max_length} characters")
        if title is not None and len(title) < 15:
            return _errors(422, "Title is too short (minimum is 15 characters)")
        if target_recipients:
            to = target_recipients.split(",")
            if closed := self.closed_to_messages.intersection(to):
                return _errors(422, f"Sorry, {closed.pop()} is not accepting messages.")
            return as_json(200, {"topic_id": self._letter(BOT, to, title, raw).conversation})
        if title:
            self.new_thread(BOT, raw)
            return as_json(200, {"topic_id": max(self.locks)})
        if key in self.conversations:
            return as_json(200, {"id": self._answer_in(key, BOT, raw).id, "topic_id": key})
        if not self.moderator:
            if self.locks[key]:
                return _errors(422, "Something has gone wrong. Perhaps this topic was closed.")
            if len(re.findall(r"@\w", raw)) > 10:
                return _errors(422, "Sorry, you can only mention 10 users in a post.")
            if [post.author for post in self.posts_in(key)[-3:]] == [BOT] * 3:
                return _errors(422, "No more than 3 consecutive replies are allowed.")
            if ours and self.now() - ours[-1] < 5:
                return self._too_fast(5)
        post = self._add(BOT, raw, "unapproved" if self.holds_posts else "shown", key)
        return as_json(200, {"action": "enqueued"} if self.holds_posts else self._post(post))

    def _too_fast(self, seconds):
        return as_json(429, {"errors": ["Slow down."], "extras": {"wait_seconds": seconds}})

    def _post(self, post):
        stub = post.state == "stub"
        return {
            "id": post.id,
            "post_number": post.number,
            "username": post.author,
            "user_id": int(self.user_id(post.author)),
            "created_at": _stamp(post.at),
            "updated_at": _stamp(post.edited_at or post.at),
            "cooked": "<p>(post deleted by author)</p>" if stub else self._html(post, True),
            "post_type": _TYPES.get(post.state, 1),
            "user_deleted": stub,
            "hidden": post.state == "deleted",
        }


def _stamp(moment):
    return datetime.fromtimestamp(moment, UTC).isoformat().replace("+00:00", "Z")


def _errors(status, words):
    return as_json(status, {"errors": [words]})
