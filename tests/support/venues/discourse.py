"""Discourse's API for one topic. `longest_stream` is where it stops listing the posts' ids."""

import json
import re
from datetime import UTC, datetime

from daystart.markup.rendering import render_forum_post
from tests.support.venues.base import BOT, ForumStandIn

PAGE = 20
_TYPES = {"small action": 3, "whisper": 4}


class DiscourseStandIn(ForumStandIn):
    kind = "discourse"

    def __init__(self, clock, longest_stream=9_999, requests_a_minute=60):
        self.longest_stream, self.requests_a_minute = longest_stream, requests_a_minute
        self.max_length, self._recent, self._answered = 32_000, [], {}
        super().__init__(clock)
        self.thread = f"{self.address}t/7"

    def bold(self, text):
        return f"**{text}**"

    def withdraw(self, post):
        """An author's deletion, which leaves a stub."""
        self.find(post).state = "stub"

    def answer(self, asked):
        now = self.clock()
        self._recent = [at for at in self._recent if at > now - 60]
        if len(self._recent) >= self.requests_a_minute:
            return self._too_fast(self._recent[0] + 60 - now)
        self._recent.append(now)
        if (asked.headers["Api-Key"], asked.headers["Api-Username"]) != (self.secret, BOT):
            return _errors(403, "You are not permitted. The API username or key is invalid.")
        listed = [post for post in self.all_posts if post.state != "unapproved"]
        match asked.method, asked.path:
            case "GET", "t/7.json":
                start = PAGE * max(asked.number("page") - 1, 0)
                stream = {"posts": [_post(post) for post in listed[start : start + PAGE]]}
                if len(listed) <= self.longest_stream:
                    stream["stream"] = [post.id for post in listed]
                if stream["posts"]:
                    details = {"can_create_post": self.moderator or not self.locked}
                    return _json(200, {"post_stream": stream, "details": details})
            case "GET", "t/7/posts.json":
                ids = set(map(int, asked.query["post_ids[]"]))
                return _json(
                    200, {"post_stream": {"posts": [_post(p) for p in listed if p.id in ids]}}
                )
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

    def _create(self, topic_id, raw):
        ours = [post.at for post in self.all_posts if post.author == BOT]
        if not 20 <= len(raw) <= self.max_length:
            return _errors(422, f"Body must be 20 to {self.max_length} characters")
        if not self.moderator:
            if self.locked:
                return _errors(422, "Something has gone wrong. Perhaps this topic was closed.")
            if len(re.findall(r"@\w", raw)) > 10:
                return _errors(422, "Sorry, you can only mention 10 users in a post.")
            if ours and self.clock() - ours[-1] < 5:
                return self._too_fast(5)
        post = self._add(BOT, raw, "unapproved" if self.holds_posts else "shown")
        return _json(200, {"action": "enqueued"} if self.holds_posts else _post(post))

    def _too_fast(self, seconds):
        return _json(429, {"errors": ["Slow down."], "extras": {"wait_seconds": seconds}})


def _post(post):
    stub = post.state == "stub"
    return {
        "id": post.id,
        "post_number": post.number,
        "username": post.author,
        "created_at": datetime.fromtimestamp(post.at, UTC).isoformat().replace("+00:00", "Z"),
        "cooked": "<p>(post deleted by author)</p>" if stub else render_forum_post(post.text, True),
        "post_type": _TYPES.get(post.state, 1),
        "user_deleted": stub,
    }


def _json(status, body):
    return status, {"Content-Type": "application/json"}, json.dumps(body)


def _errors(status, words):
    return _json(status, {"errors": [words]})
