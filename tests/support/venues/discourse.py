"""Discourse's API for one topic. `longest_stream` is where it stops listing the posts' ids.

A page past the last leads back to the last, or is not found if the forum is `old`.
"""

import json
import re
from datetime import UTC, datetime

from tests.support.venues.base import BOT, ForumStandIn

PAGE = 20
_TYPES = {"small action": 3, "whisper": 4, "moderator action": 2}


class DiscourseStandIn(ForumStandIn):
    kind, merge_mark = "discourse", "\n\n---\n\n"

    def __init__(self, clock, longest_stream=9_999, requests_a_minute=60, old=False):
        self.old, self.allows_edits = old, True
        self.longest_stream, self.requests_a_minute = longest_stream, requests_a_minute
        self.max_length, self._recent, self._answered = 32_000, [], {}
        super().__init__(clock)
        self.thread = f"{self.address}t/7"

    def bold(self, text):
        return f"**{text}**"

    def withdraw(self, post):
        """An author's deletion, which leaves a stub."""
        self.find(post).state = "stub"

    def continue_topic(self):
        """What the forum does at 10,000 posts. Returns the linked topic's address."""
        self.locked = True
        self._add("system", f"Continue at [Part 2]({self.address}t/part-2/8).", "moderator action")
        return f"{self.address}t/8"

    def answer(self, asked):
        now = self.clock()
        self._recent = [at for at in self._recent if at > now - 60]
        if len(self._recent) >= self.requests_a_minute:
            return self._too_fast(self._recent[0] + 60 - now)
        self._recent.append(now)
        if (asked.headers["Api-Key"], asked.headers["Api-Username"]) != (self.secret, BOT):
            return _errors(403, "You are not permitted. The API username or key is invalid.")
        match asked.method, asked.path:
            case "GET", "t/7.json" if not self.gone:
                return self._topic(max(asked.number("page"), 1))
            case method, path if found := re.fullmatch(r"posts/(\d+)\.json", path):
                post = self.find(int(found[1]))
                if method == "PUT":
                    if not self.allows_edits:
                        return _errors(403, "You can no longer edit this post.")
                    post.text = json.loads(asked.body)["post"]["raw"]
                return _json(200, self._post(post) | {"raw": post.text})
            case "GET", "session/current.json":
                return _json(200, {"current_user": {"moderator": self.moderator}})
            case "POST", "posts.json":
                at, reply = self._answered.get(asked.body, (0, None))
                if now - at >= 120:
                    reply = self._create(**json.loads(asked.body))
                    if reply[0] != 429:
                        self._answered[asked.body] = now, reply
                return reply
            case "PUT", "t/7/status.json":
                if not self.moderator:
                    return _errors(403, "You are not permitted to view the requested resource.")
                self.locked = json.loads(asked.body) == {"status": "closed", "enabled": "true"}
                self._add(BOT, "", "small action")
                return _json(200, {"success": "OK"})
        return _errors(404, "The requested URL or resource could not be found.")

    def _topic(self, page):
        listed = [post for post in self.all_posts if post.state != "unapproved"]
        last = (len(listed) - 1) // PAGE + 1
        if page > last:
            to_the_last = 301, {"Location": f"{self.thread}.json?page={last}"}, ""
            return _errors(404, "Not found.") if self.old else to_the_last
        stream = {"posts": list(map(self._post, listed[PAGE * (page - 1) : PAGE * page]))}
        if len(listed) <= self.longest_stream:
            stream["stream"] = [post.id for post in listed]
        details = {"can_create_post": self.moderator or not self.locked}
        return _json(200, {"post_stream": stream, "details": details, "closed": self.locked})

    def _create(self, topic_id, raw):
        ours = [post.at for post in self.all_posts if post.author == BOT]
        if not 20 <= len(raw) <= self.max_length:
            return _errors(422, f"Body must be 20 to {self.max_length} characters")
        if not self.moderator:
            if self.locked:
                return _errors(422, "Something has gone wrong. Perhaps this topic was closed.")
            if len(re.findall(r"@\w", raw)) > 10:
                return _errors(422, "Sorry, you can only mention 10 users in a post.")
            if [post.author for post in self.posts[-3:]] == [BOT] * 3:
                return _errors(422, "No more than 3 consecutive replies are allowed.")
            if ours and self.now() - ours[-1] < 5:
                return self._too_fast(5)
        post = self._add(BOT, raw, "unapproved" if self.holds_posts else "shown")
        return _json(200, {"action": "enqueued"} if self.holds_posts else self._post(post))

    def _too_fast(self, seconds):
        return _json(429, {"errors": ["Slow down."], "extras": {"wait_seconds": seconds}})

    def _post(self, post):
        stub = post.state == "stub"
        return {
            "id": post.id,
            "post_number": post.number,
            "username": post.author,
            "user_id": int(self.user_id(post.author)),
            "created_at": datetime.fromtimestamp(post.at, UTC).isoformat().replace("+00:00", "Z"),
            "cooked": "<p>(post deleted by author)</p>" if stub else self._html(post, True),
            "post_type": _TYPES.get(post.state, 1),
            "user_deleted": stub,
            "hidden": post.state == "deleted",
        }


def _json(status, body):
    return status, {"Content-Type": "application/json"}, json.dumps(body)


def _errors(status, words):
    return _json(status, {"errors": [words]})
