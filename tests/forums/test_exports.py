import html
import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.forums.discord import render_message
from daystart.forums.thread import read_thread
from tests.support.forum_pages import page, said, topic


def read(*exports, indent=2, encoding="utf-8"):
    files = (json.dumps(export, indent=indent).encode(encoding) for export in exports)
    return read_thread((f"file{n}", data) for n, data in enumerate(files, 1))


def numbers(thread):
    return [post.number for post in thread.posts]


def message(key, name, text="x", kind="Default", nickname=None, **more):
    author = {"id": name, "name": name, "nickname": nickname}
    return {"id": str(10**18 + key), "type": kind, "content": text, "author": author, **more}


def channel(*messages, key="5", **more):
    return {"channel": {"id": key}, "messages": messages, **more}


@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-8"), (2, "utf-8-sig"), (4, "utf-16")])
def test_discourses_topic_json_is_read_however_it_was_saved(indent, encoding):
    thread = read(topic(1, 2, 5, stream=(1, 2, 5)), indent=indent, encoding=encoding)
    assert (numbers(thread), thread.markup, thread.doubts) == ([1, 2, 5], "markdown", ())


def test_a_topic_that_holds_part_of_its_stream_says_so_until_the_rest_is_given():
    start = topic(1, 2, stream=(1, 2, 3, 4))
    assert "4 posts, and 2 of them are missing" in read(start).doubts[0]
    assert read(start, topic(3, 4)).doubts == ()


@pytest.mark.parametrize(
    ("marks", "doubts"),
    [
        ({"post_type": 3}, 0),
        ({"post_type": 4}, 1),
        ({"deleted_at": "2024-05-04T12:00:00Z"}, 1),
        ({"hidden": True}, 1),
    ],
)
def test_notices_whispers_and_deleted_posts_are_not_posts(marks, doubts):
    thread = read(topic(1, 2, stream=(1, 2), **marks))
    assert (numbers(thread), len(thread.doubts)) == ([1], doubts)


def test_a_page_that_draws_one_post_has_the_rest_in_its_preloaded_json():
    data = html.escape(json.dumps({"topic_7": json.dumps(topic(1, 2, 3, stream=(1, 2, 3)))}))
    holder = f'<div id="data-preloaded" data-preloaded="{data}"></div>'
    thread = read_thread([("saved", page("discourse", said(2), first=2, pager=holder))])
    assert (numbers(thread), thread.doubts) == ([1, 2, 3], ())


def test_nodebbs_topic_json_is_read():
    post = {"pid": 4, "index": 0, "content": "x", "user": {"username": "O&#x27;Neil"}}
    thread = read({"tid": 2, "postcount": 2, "posts": [post]})
    assert thread.posts == [(1, "O'Neil", "x")]
    assert thread.doubts == ("Post 2 is missing: the thread goes on.",)


def test_our_own_posts_may_come_as_one_list():
    rows = [{"number": n, "author": "Ann", "markdown": "x"} for n in (1, 2)]
    assert numbers(read(rows)) == numbers(read({"posts": rows})) == [1, 2]


def test_discord_messages_are_numbered_oldest_first_under_the_names_that_players_see():
    mention = {"mentions": [{"id": "9", "name": "bob_1", "nickname": "Bob"}]}
    thread = read(
        channel(message(3, "cy", "Vote: <@9>", "Reply", **mention)),
        channel(message(2, "bob", kind="ChannelPinnedMessage"), message(1, "a_9", nickname="Ann")),
    )
    assert thread.posts == [(1, "Ann", "<p>x</p>"), (3, "cy", "<p>Vote: @Bob</p>")]
    assert (thread.markup, thread.doubts) == ("markdown", ())


def test_a_discord_account_cannot_vote_under_anothers_nickname():
    thread = read(channel(message(1, "ann", nickname="Ann"), message(2, "eve", nickname="Ann")))
    assert [post.author for post in thread.posts] == ["ann", "eve"]
    assert "Several accounts show as Ann" in thread.doubts[0]


def test_a_discord_export_that_is_cut_by_date_or_lacks_a_part_says_so():
    export = json.dumps(channel(message(1, "ann"), dateRange={"after": "2024-05-04"}))
    assert read_thread([("day [part 2].json", export)]).doubts == (
        "The export is in parts, and these are missing: 1.",
        "The export holds only the messages after 2024-05-04.",
    )


@pytest.mark.parametrize(
    ("text", "bold"),
    [
        ("> **Old**\n**New**", ["New"]),
        ("**New**\n>>> **Old**\n\n**Old**", ["New"]),
        ("||**Old**|| ~~**Old** ~~ `**Old**` __plain__", []),
        ("```\n> a\n**Old**```\n**New **", ["New"]),
        (">_> **New**", ["New"]),
        ("***New*** <b>plain</b>", ["New"]),
        ("[quote] **New**", ["New"]),
    ],
)
def test_a_message_is_bold_where_discord_shows_it_so(text, bold):
    shown = LexborHTMLParser(render_message(text, {}))
    shown.strip_tags(["blockquote", "details", "s", "code"])
    assert [node.text().strip() for node in shown.css("strong, b")] == bold


@pytest.mark.parametrize(
    ("exports", "cause"),
    [
        ([channel(message(1, "a")), channel(message(2, "a"), key="6")], "another thread"),
        ([topic(1), topic(2) | {"id": 8}], "another thread"),
        ([topic(1, post_number=None)], "looks like Discourse's topic JSON, but is not whole"),
        ([channel()], "holds no posts"),
        ([{"errors": ["Not found"]}], "not a thread that Daystart can read"),
        ([[{"number": 1}]], 'Item 1 of the list: A post needs an "author"'),
    ],
)
def test_json_that_is_not_one_thread_says_why(exports, cause):
    with pytest.raises(BadInput, match=cause):
        read(*exports)


def test_an_export_that_was_cut_short_names_the_line():
    with pytest.raises(BadInput, match="line 5: This JSON is broken or cut short"):
        read_thread([("topic.json", json.dumps(topic(1), indent=1)[:45])])


def test_half_an_emoji_in_a_name_does_not_stop_the_printing():
    assert read(channel(message(1, "ann\ud83d"))).posts[0].author == "ann?"


def test_a_kind_of_message_with_a_new_name_is_read_rather_than_lost():
    kinds = ["VoiceNote", "20", "8", "ThreadCreated"]
    export = channel(*(message(n, "ann", kind=kind) for n, kind in enumerate(kinds)))
    assert numbers(read(export)) == [1, 2]
