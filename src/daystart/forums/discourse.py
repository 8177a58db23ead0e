"""Discourse: its copy for readers without scripts, the page as drawn, and its topic JSON."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    WRONG_SHAPE,
    attribute,
    content,
    digits,
    first,
    hidden,
    moment,
    shown_time,
    take_out,
    text,
    without_polls,
)
from daystart.forums.page import Entry, Forum, LeftOut, Page, ThreadOutline
from daystart.markup.rendering import render_forum_post
from daystart.user_text import tidy

FORUM = Forum("Discourse", "markdown", numbers_have_gaps=True)

_SMALL_ACTION, _WHISPER = 3, 4
_HIDDEN = "deleted post--deleted whisper post--whisper post-hidden post--hidden"


def read(page: LexborNode) -> Iterator[Entry]:
    """A page saved in mid-thread may draw one post, and hold the rest only as JSON."""
    topic = _preloaded(page)
    held = {entry.number: entry for entry in topic.shown} if topic else {}
    entries = []
    for entry in _shown(page):
        known = held.pop(entry.number, entry)
        both = replace(
            entry,
            id=entry.id or known.id,
            posted=known.posted or entry.posted,
            left_out=entry.left_out or known.left_out,
            user_id=known.user_id,
        )
        entries.append(both)
    yield from sorted([*entries, *held.values()], key=lambda entry: entry.number or 0)


def outline(page: LexborNode) -> ThreadOutline:
    topic = _preloaded(page)
    return topic.outline if topic else ThreadOutline()


def read_topic(topic: Any) -> Page:
    """`/t/ID.json` or `/t/ID/posts.json`. Another shape raises one of WRONG_SHAPE."""
    stream = topic["post_stream"]
    posts = stream["posts"]
    thread = topic.get("id") or next((post.get("topic_id") for post in posts), None)
    whole = ThreadOutline(
        ids=frozenset(map(int, stream.get("stream") or ())),
        last_post=digits(str(topic.get("highest_post_number"))),
    )
    return Page(FORUM, list(map(_entry, posts)), str(thread) if thread else None, outline=whole)


def _entry(post: Any) -> Entry:
    left_out: LeftOut | None = None
    if post.get("post_type") == _SMALL_ACTION:
        left_out = "notice"
    elif post.get("post_type") == _WHISPER or any(
        map(post.get, ("deleted_at", "user_deleted", "hidden"))
    ):
        left_out = "hidden"
    html, had_poll = "", False
    if not left_out:
        cooked = post["cooked"] if "cooked" in post else render_forum_post(post["raw"], True)
        html, had_poll = without_polls(cooked.strip())
    number, key = int(post["post_number"]), digits(str(post.get("id")))
    posted = moment(post.get("created_at"))
    author, user = tidy(post["username"] or ""), post.get("user_id")
    return Entry(author, html, number, key, posted, left_out, had_poll, user and str(user))


def _shown(page: LexborNode) -> Iterator[Entry]:
    # An opened "in reply to" puts another player's post inside this one.
    take_out(page, ".embedded-posts")
    for post in page.css(".crawler-post") or page.css("#main-outlet > [itemscope]"):
        if body := first(post, ".post", "[itemprop=articleBody]", "[itemprop=text]"):
            position = post.css_first("[itemprop=position]")
            shown = attribute(position, "content") or text(post, "[itemprop=position]")
            author = text(post, ".creator [itemprop=name]", ".creator a", ".creator")
            posted = shown_time(post, "[itemprop=datePublished]", "time.post-time:not([itemprop])")
            yield Entry(author, content(body), digits(shown or attribute(post, "id")), None, posted)
    for post in page.css("article[id^=post_][data-post-id]"):
        if body := first(post, ".regular > .cooked", ".cooked"):
            card = first(post, ".names [data-user-card]", "[data-user-card]")
            author = attribute(card, "data-user-card") or text(post, ".names .username")
            number, key = digits(attribute(post, "id")), digits(attribute(post, "data-post-id"))
            posted = shown_time(post, ".post-date [data-time]")
            left_out = hidden(post.parent, _HIDDEN) or hidden(post, _HIDDEN)
            yield Entry(author, content(body), number, key, posted, left_out)


def _preloaded(page: LexborNode) -> Page | None:
    if holder := page.css_first("#data-preloaded"):
        with suppress(*WRONG_SHAPE):
            parts = json.loads(holder.attrs.get("data-preloaded") or holder.text())
            for key, topic in parts.items():
                if key.removeprefix("topic_").isdecimal():
                    return read_topic(json.loads(topic))
    return None
