"""A public XenForo thread, whose host pastes for us. If `pinned`, post 1 tops each page."""

import re
from html import escape

from daystart.markup.rendering import render_forum_post
from tests.support.venues.base import ForumStandIn

PAGE = 10


class WatchedStandIn(ForumStandIn):
    kind = "watch"

    def __init__(self, clock, pinned=False, timed=True):
        self.pinned, self.timed = pinned, timed
        super().__init__(clock)
        self.thread = f"{self.address}threads/mafia.7/"

    def table(self):
        return {"kind": self.kind, "address": self.address, "poll_seconds": 1}

    def paste(self, text):
        return self._add("Host", text).id

    def answer(self, asked):
        found = re.fullmatch(r"threads/mafia\.7/(?:page-(\d+))?", asked.path)
        if not found:
            return (404 if asked.path else 200), {}, "<p>Forums</p>"
        posts = list(enumerate(self.posts, 1))
        number, last = int(found[1] or 1), (len(posts) - 1) // PAGE + 1
        if number > last:
            return 303, {"Location": self._link(last)}, ""
        shown = posts[: self.pinned and number > 1] + posts[(number - 1) * PAGE : number * PAGE]
        links = f'<link rel="canonical" href="{self._link(number)}">'
        links += f'<link rel="prev" href="{self._link(number - 1)}">' * (number > 1)
        links += f'<link rel="next" href="{self._link(number + 1)}">' * (number < last)
        links += f'<link rel="last" href="{self._link(last)}">' * (number < last)
        body = "".join(self._shown(place, post) for place, post in shown)
        return 200, {}, f"<!doctype html><html><head>{links}</head><body>{body}</body></html>"

    def _link(self, number):
        return self.thread + (f"page-{number}" if number > 1 else "")

    def _shown(self, place, post):
        time = f'<time class="u-dt" data-time="{int(post.at)}">today</time>' * self.timed
        return (
            f'<article class="message" data-author="{escape(post.author)}" '
            f'data-content="post-{post.id}"><header class="message-attribution">'
            f'<div class="message-attribution-main"><a>{time}</a></div><a>#{place}</a></header>'
            '<article class="message-body"><div class="bbWrapper">'
            f"{render_forum_post(post.text, False)}</div></article></article>"
        )
