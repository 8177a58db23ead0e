"""A public XenForo thread, whose host pastes for us.

If `pinned`, post 1 tops each page. With `cache`, a guest's page is kept for that many seconds.
"""

import re
from html import escape

from tests.support.venues.base import ForumStandIn

PAGE = 10


class WatchedStandIn(ForumStandIn):
    kind = "watch"

    def __init__(self, clock, pinned=False, timed=True, cache=0):
        self.pinned, self.timed, self.cache, self._kept = pinned, timed, cache, {}
        super().__init__(clock)

    def thread_at(self, number):
        return f"{self.address}threads/mafia.{number}/"

    def table(self):
        cache = {"cache_seconds": self.cache} if self.cache else {}
        return {"kind": self.kind, "address": self.address, "poll_seconds": 1, **cache}

    def paste(self, text):
        return self._add("Host", text).id

    def answer(self, asked):
        until, page = self._kept.get(asked.path, (0, None))
        if self.clock() >= until:
            page = self._answer(asked.path)
            self._kept[asked.path] = self.clock() + self.cache, page
        return page

    def _answer(self, path):
        found = re.fullmatch(r"threads/(\w+)\.(\d+)/(?:page-(\d+))?", path)
        if self.gone or not found or (thread := int(found[2])) not in self.locks:
            return (404 if path else 200), {}, "<p>Forums</p>"

        def link(number):
            return self.thread_at(thread) + (f"page-{number}" if number > 1 else "")

        posts = list(enumerate(self.posts_in(thread), 1))
        number, last = int(found[3] or 1), (len(posts) - 1) // PAGE + 1
        if number > last or found[1] != "mafia":
            return 303, {"Location": link(min(number, last))}, ""
        shown = posts[: self.pinned and number > 1] + posts[(number - 1) * PAGE : number * PAGE]
        links = f'<link rel="canonical" href="{link(number)}">'
        links += f'<link rel="prev" href="{link(number - 1)}">' * (number > 1)
        links += f'<link rel="next" href="{link(number + 1)}">' * (number < last)
        links += f'<link rel="last" href="{link(last)}">' * (number < last)
        body = "".join(self._shown(place, post) for place, post in shown)
        body += '<div class="blockStatus-message--locked"></div>' * self.locks[thread]
        return 200, {}, f"<!doctype html><html><head>{links}</head><body>{body}</body></html>"

    def _marks_an_edit(self, post):
        return self.now() > post.at + 300

    def _shown(self, place, post):
        edited = ""
        if post.edited_at:
            when = f'<time data-time="{int(post.edited_at)}"></time>'
            edited = f'<div class="message-lastEdit">Last edited: {when}</div>'
        time = f'<time class="u-dt" data-time="{int(post.at)}">today</time>' * self.timed
        return (
            f'<article class="message" data-author="{escape(post.author)}" '
            f'data-content="post-{post.id}"><h4 class="message-name">'
            f'<a data-user-id="{self.user_id(post.author)}"></a></h4>'
            '<header class="message-attribution">'
            f'<div class="message-attribution-main"><a>{time}</a></div><a>#{place}</a></header>'
            '<article class="message-body"><div class="bbWrapper">'
            f"{self._html(post)}</div></article>{edited}</article>"
        )
