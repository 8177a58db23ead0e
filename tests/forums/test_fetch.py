import json
from unittest.mock import patch

import pytest

from daystart.errors import BadInput
from daystart.forums.fetch import fetch_thread
from daystart.forums.thread import read_thread
from tests.support.forum_pages import page, said, topic
from tests.support.forum_server import forum


def ok(number, next_link=None):
    return 200, {}, page("xenforo2", [("Ann", "x")], number, number, next_link)


def fetch(address, **options):
    waits = []
    with patch("time.sleep", waits.append):
        posts = read_thread(fetch_thread(address, **options)).posts
    return [post.number for post in posts], waits


def test_next_links_are_followed_with_a_pause_until_they_loop():
    replies = {"/t/1": [ok(1, "2")], "/t/2": [ok(2, "/t/3#top")], "/t/3": [ok(3, "1")]}
    with forum(replies) as (site, asked):
        assert fetch(f"{site}/t/1") == ([1, 2, 3], [1, 1])
    assert asked == ["/t/1", "/t/2", "/t/3"]


def test_a_link_is_read_against_the_pages_base():
    first = ok(1, "t/2")[2].replace("<head>", '<head><base href="/">')
    with forum({"/t/1": [(200, {}, first)], "/t/2": [ok(2)]}) as (site, _):
        assert fetch(f"{site}/t/1")[0] == [1, 2]


def test_retry_after_is_heeded_and_a_redirect_is_followed():
    busy = [(429, {"Retry-After": "7"}, ""), (503, {}, ""), (302, {"Location": "/b"}, "")]
    with forum({"/a": busy, "/b": [ok(1)]}) as (site, _):
        assert fetch(f"{site}/a") == ([1], [7, 4])


@pytest.mark.parametrize("how", ["link", "redirect"])
def test_another_site_is_never_asked(how):
    with forum({}) as (other, asked_there):
        reply = ok(1, other) if how == "link" else (302, {"Location": other}, "")
        with forum({"/": [reply]}) as (site, _), pytest.raises(BadInput, match="another site"):
            fetch(site)
    assert asked_there == []


@pytest.mark.parametrize(
    ("reply", "message", "requests"),
    [
        ((403, {}, ""), "answered 403", 1),
        ((429, {"Retry-After": "3600"}, ""), "answered 429", 1),
        ((503, {}, ""), "answered 503", 4),
        ((302, {"Location": "/2"}, ""), "answered 302", 6),
        ((200, {}, "<form>Log in</form>"), "holds no posts", 1),
    ],
)
def test_a_page_that_fails_is_an_error_and_not_a_shorter_thread(reply, message, requests):
    replies = {"/": [ok(1, "/2")], "/2": [reply]}
    with forum(replies) as (site, asked), pytest.raises(BadInput, match=message):
        fetch(site)
    assert asked.count("/2") == requests


def test_a_silent_forum_times_out():
    with forum({"/": [None]}) as (site, _), pytest.raises(BadInput, match="did not answer"):
        fetch(site, timeout=0.05)


@pytest.mark.parametrize(
    ("kind", "middle", "start"),
    [
        ("phpbb", "/viewtopic.php?t=2&p=14", "/viewtopic.php?t=2"),
        ("phpbb", "/viewtopic.php?t=2&start=1", "/viewtopic.php?t=2"),
        ("xenforo2", "/threads/x.2/page-2", "/threads/x.2/"),
        ("vbulletin4", "/showthread.php?t=2&page=2", "/showthread.php?t=2"),
        ("invision", "/topic/2-x/page/2/", "/topic/2-x/"),
        ("mybb", "/showthread.php?tid=2&pid=14", "/showthread.php?tid=2"),
        ("smf 2.1", "/index.php?topic=2.msg14", "/index.php?topic=2.0"),
    ],
)
def test_an_address_in_mid_thread_reads_the_whole_thread(kind, middle, start):
    two = [(200, {}, page(kind, said(2), 2, 2))]
    replies = {middle: two, start: [(200, {}, page(kind, said(1), next_link=middle))]}
    with forum(replies) as (site, _):
        posts = read_thread(fetch_thread(site + middle, pause=0)).posts
    assert [post.author for post in posts] == ["P1", "P2"]


@pytest.mark.parametrize(("kind", "start"), [("nodebb", "/topic/2/x"), ("discourse", "/t/x/2")])
def test_pages_are_not_counted_from_the_post_in_the_address(kind, start):
    replies = {
        f"{start}/2": [(200, {}, page(kind, said(2), first=2))],
        start: [(200, {}, page(kind, said(1, 2), next_link="?page=2"))],
        f"{start}?page=2": [(200, {}, page(kind, said(3), 2, 3))],
    }
    with forum(replies) as (site, _):
        assert fetch(f"{site}{start}/2")[0] == [1, 2, 3]


def test_an_address_that_names_only_a_post_finds_the_thread_in_the_page():
    own = '<link rel="canonical" href="https://old.example/viewtopic.php?t=2&amp;start=1">'
    replies = {
        "/viewtopic.php?p=14": [(200, {}, page("phpbb", said(2), 2, 2, head=own))],
        "/viewtopic.php?t=2": [(200, {}, page("phpbb", said(1), next_link="?p=14"))],
    }
    with forum(replies) as (site, _):
        assert fetch(f"{site}/viewtopic.php?p=14")[0] == [1, 2]


def test_the_rest_of_a_topics_json_is_asked_for_once():
    replies = {
        "/t/x/7.json": [(200, {}, json.dumps(topic(1, stream=(1, 2, 3))))],
        "/t/7/posts.json?post_ids%5B%5D=702&post_ids%5B%5D=703": [
            (200, {}, json.dumps(topic(2, 3)))
        ],
    }
    with forum(replies) as (site, asked):
        assert fetch(f"{site}/t/x/7.json")[0] == [1, 2, 3]
    assert len(asked) == 2
