import html
import json
import quopri
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daystart.errors import BadInput
from daystart.forums.thread import ForumPost, read_thread
from tests.support.forum_pages import FORUMS, page
from tests.support.votes import votes_in


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def read(*files):
    return read_thread((f"file{n}", data) for n, data in enumerate(files, 1)).posts


@pytest.mark.parametrize("forum", FORUMS)
def test_pages_in_any_order_give_each_post_once_without_quotes_or_signatures(forum):
    one = page(forum, [("Ann", "Hello"), ("Bob & Co", "<b>Vote: Ann</b>")]).encode()
    two = page(forum, [("Zoë", "<b>Vote: Bob</b>")], number=2, first=3).encode()
    posts = read(two, one, two)
    assert [post[:2] for post in posts] == [(1, "Ann"), (2, "Bob & Co"), (3, "Zoë")]
    assert [votes_in(p.html) for p in posts] == [[], ["Ann"], ["Bob"]]


@pytest.mark.parametrize("encoding", ["windows-1251", "utf-16", "utf-8-sig"])
def test_a_page_is_read_in_its_own_encoding(encoding):
    html = page("phpbb", [("Женя", "x")]).replace("<head>", f'<head><meta charset="{encoding}">')
    assert read(html.encode(encoding))[0].author == "Женя"


def test_a_page_saved_as_a_single_file_is_opened():
    archive = (
        b'From: <a browser>\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"'
        b"\n\n--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
        + quopri.encodestring(page("xenforo2", [("Zoë", "x")]).encode())
        + b"\n--b--\n"
    )
    assert read(archive)[0].author == "Zoë"


def test_json_lines_may_carry_html_bbcode_or_markdown():
    posts = read(
        lines(
            {"number": 3, "author": "Cy", "markdown": "> **Vote: Cy**\n\n<b>Vote: Ann</b>"},
            {"number": "2", "author": "Bob", "bbcode": "[quote][v]Cy[/v][/quote][v]Ann[/v]"},
            {"number": 1, "author": "Ann", "html": "<b>Vote: Ann</b>"},
        )
    )
    assert [post.number for post in posts] == [1, 2, 3]
    assert [name for post in posts for name in votes_in(post.html)] == ["Ann"] * 3


def test_json_lines_may_come_fenced_with_a_comment_and_numbers_as_a_spreadsheet_writes_them():
    row = lines({"number": 1.0, "author": "Ann", "html": "a"})
    assert read(b"```json\r\n# Day 1\r\n" + row + b"```") == [ForumPost(1, "Ann", "a")]


def test_of_two_copies_of_a_post_the_later_files_stands():
    old, new = (lines({"number": 1, "author": "Ann", "html": text}) for text in ("a", "b"))
    assert read(old, new) == [ForumPost(1, "Ann", "b")]


def test_pages_of_two_threads_are_refused():
    with pytest.raises(BadInput, match=r"file2: has Bob as the author of post 1"):
        read(*(page("xenforo1", [(name, "x")]).encode() for name in ("Ann", "Bob")))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"<html><div class='comment'>Ann: <b>Vote: Bob</b></div>", "file1: holds no posts"),
        (b"Ann wrote: Vote: Bob", "file1: holds no posts"),
        (b" \n", "file1: is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b'\n{"number": 1,', "file1, line 2: This is not JSON"),
        (b"[" * 100_000, "line 1: This is not JSON"),
        (b"[1]", "line 1: This JSON is not a thread.*Write one post a line"),
        (lines({"number": True, "author": "A", "html": ""}), 'needs a "number"'),
        (lines({"number": 1, "html": ""}), 'needs an "author"'),
        (lines({"number": 1, "author": "A"}), "needs its text"),
        (lines({"number": 1, "author": "A", "html": "x" * 500_001}), "at most 500,000"),
        (lines({"number": 1, "author": "A", "html": "<div>" * 6000}), "5,000 deep"),
        (b"<p>" + b"<b>" * 900 + b"<p>a" * 9000, "too many styles open"),
        (b"<div></span><!--</div>-->" * 6000, "5,000 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, message):
    with pytest.raises(BadInput, match=message):
        read(data)


@given(st.sampled_from(sorted(FORUMS)), st.integers(0, 900), st.integers(0, 200), st.binary())
def test_a_damaged_page_gives_posts_with_authors_or_a_clear_error(forum, at, cut, junk):
    whole = page(forum, [("Ann", "a"), ("Bob", "b")]).encode()
    with suppress(BadInput):
        assert all(post.author for post in read(whole[:at] + junk + whole[at + cut :]))


def test_pages_that_do_not_say_where_they_start_are_ordered_by_their_posts_ids():
    one = page("phpbb", [("Ann", "a"), ("Bob", "b")]).encode()
    two = page("phpbb", [("Bob", "b"), ("Ann", "c")], first=2).encode()
    assert [post[:2] for post in read(two, one)] == [(1, "Ann"), (2, "Bob"), (3, "Ann")]


def test_an_opening_post_pinned_to_a_later_page_keeps_its_number():
    later = page("xenforo2", [("Host", "rules"), ("Ann", "a")], number=2, first=20)
    assert [post.number for post in read(later.replace("#20", "").encode())] == [1, 21]


def test_a_theme_whose_authors_cannot_be_found_is_refused():
    with pytest.raises(BadInput, match="holds no posts"):
        read(page("nodebb", [("Ann", "a")]).replace("data-username", "data-who").encode())


def test_pages_that_give_two_threads_addresses_are_refused():
    heading = '<body><h2><a href="viewtopic.php?t={}">A game</a></h2>'
    pages = (page("phpbb", [("Ann", "x")]).replace("<body>", heading.format(t)) for t in (7, 8))
    with pytest.raises(BadInput, match="file2: is a page of another thread than file1"):
        read(*map(str.encode, pages))


@pytest.mark.parametrize("in_a_script", [False, True])
def test_a_discourse_source_saved_while_logged_in_gives_its_posts_without_whispers(in_a_script):
    posts = [
        {"username": "Ann", "cooked": "<b>Vote: Bob</b>", "post_number": 21, "post_type": 1},
        {"username": "Di", "cooked": "For the staff", "post_number": 22, "post_type": 4},
    ]
    data = json.dumps({"topic_7": json.dumps({"post_stream": {"posts": posts}}), "site": "{}"})
    source = (
        f'<script type="application/json" id="data-preloaded">{data}</script>'
        if in_a_script
        else f'<div id="data-preloaded" data-preloaded="{html.escape(data)}"></div>'
    )
    assert read(f"<html>{source}</html>".encode()) == [ForumPost(21, "Ann", "<b>Vote: Bob</b>")]


def test_a_discourse_reply_with_its_parent_opened_keeps_its_own_author():
    def said(name):
        return (
            f'<div class="names"><a data-user-card="{name}"></a></div><p class="cooked">{name}</p>'
        )

    parent = f'<section class="embedded-posts top">{said("Ann")}</section>'
    source = f'<html><article id="post_2" data-post-id="9">{parent}{said("Bob")}</article></html>'
    assert read(source.encode()) == [ForumPost(2, "Bob", "Bob")]
