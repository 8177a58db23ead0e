import json

import pytest

from daystart.errors import BadInput
from daystart.forums.thread import read_thread
from tests.support.forum_pages import FORUMS, SMF, page, said


def read(*files):
    return read_thread((f"file{n}", data.encode()) for n, data in enumerate(files, 1))


def order(thread):
    return [(post.number, int(post.author[1:])) for post in thread.posts]


def pager(number, last=3, total=""):
    return f'<div class="pagination">{total} Page <strong>{number}</strong> of {last}</div>'


def of_three(forum, number):
    first = 2 * number - 1
    return page(forum, said(first, first + 1), first=first, pager=pager(number))


@pytest.mark.parametrize("forum", FORUMS | SMF)
def test_a_whole_thread_leaves_no_doubt_and_names_its_markup(forum):
    thread = read(*(of_three(forum, number) for number in (3, 1, 2)))
    assert [post.author for post in thread.posts] == [f"P{n}" for n in range(1, 7)]
    assert thread.doubts == ()
    assert thread.markup == ("markdown" if forum.startswith(("nodebb", "disc")) else "bbcode")


@pytest.mark.parametrize("forum", FORUMS | SMF)
@pytest.mark.parametrize("missing", [1, 2, 3])
def test_any_missing_page_is_named(forum, missing):
    [doubt] = read(*(of_three(forum, n) for n in (1, 2, 3) if n != missing)).doubts
    assert f"page {missing}" in doubt.lower()


def test_posts_that_were_read_earlier_stand_in_for_their_page():
    earlier = "\n".join(json.dumps({"number": n, "author": f"P{n}", "html": ""}) for n in (1, 2))
    assert read(earlier, of_three("phpbb", 2), of_three("phpbb", 3)).doubts == ()


def test_a_post_that_falls_between_two_pages_is_missed_except_where_numbers_have_gaps():
    def doubts(forum):
        return read(page(forum, said(1, 2)), page(forum, said(4), number=2, first=4)).doubts

    assert doubts("nodebb") == ("Post 3 is missing.",)
    assert doubts("discourse") == ()


def test_a_pinned_opening_post_does_not_hide_that_the_first_page_is_missing():
    later = page("xenforo2", said(1, 5), number=2, first=4).replace("#4", "")
    assert read(later).doubts == ("Posts 2 to 4 are missing, with page 1.",)


def test_a_nodebb_page_knows_how_long_its_thread_is():
    data = '<script id="ajaxify-data" type="application/json">{"postcount": 5}</script>'
    assert read(page("nodebb", said(1, 2), head=data)).doubts == (
        "Posts 3 to 5 are missing: the thread goes on.",
    )


@pytest.mark.parametrize(
    ("forum", "shown"),
    [
        ("phpbb", [(5, 4), (3, 2), (1,)]),
        ("invision", [(5, 4), (3, 2), (1,)]),
        ("nodebb", [(1, 5), (4, 3), (2,)]),
    ],
)
def test_newest_first_is_put_right(forum, shown):
    pages = [page(forum, said(*ids), n, 2 * n - 1, ids=ids) for n, ids in enumerate(shown, 1)]
    thread = read(*pages)
    assert order(thread) == [(n, n) for n in range(1, 6)]
    assert thread.doubts == ("The pages show the newest post first. They are read oldest first.",)


def test_the_newest_page_alone_keeps_its_posts_true_numbers():
    thread = read(page("phpbb", said(6, 5), ids=(6, 5), pager=pager(1, total="6 posts")))
    assert order(thread) == [(5, 5), (6, 6)]
    assert thread.doubts[1] == "Pages 2 to 3 are missing."


def test_numbers_that_the_forum_keeps_are_trusted_over_ids():
    thread = read(page("xenforo2", said(1, 2, 3), ids=(9, 8, 7)))
    assert (order(thread), thread.doubts) == ([(1, 1), (2, 2), (3, 3)], ())


def test_posts_sorted_some_other_way_are_put_right_by_their_times_or_else_doubted():
    html = page("nodebb", said(1, 3, 2, 4), ids=(1, 3, 2, 4))
    assert "cannot be told" in read(html).doubts[0]
    timed = html.replace('data-pid="', 'data-timestamp="1714824000000" data-pid="')
    assert order(read(timed)) == [(n, n) for n in range(1, 5)]


@pytest.mark.parametrize(
    ("forum", "plain", "deleted"),
    [
        ("phpbb", 'id="p9002" class="', 'id="p9002" class="deleted '),
        ("phpbb, id on an anchor inside", '"><a id="p9002"', ' deleted"><a id="p9002"'),
        ("nodebb", '" data-index="1"', ' deleted" data-index="1"'),
        ("xenforo2", '" data-author="P2"', ' message--deleted" data-author="P2"'),
        ("mybb", '" id="post_9002"', ' deleted_post" id="post_9002"'),
        ("vbulletin5", '" data-node-id="9002"', ' b-post--deleted" data-node-id="9002"'),
        ("invision", 'id="elComment_9002"', 'id="elComment_9002" class="ipsModerated"'),
        ("discourse in a browser", 'id="post_2"', 'id="post_2" class="deleted"'),
    ],
)
def test_a_deleted_post_that_only_the_saver_sees_is_left_out_and_said(forum, plain, deleted):
    before = page(forum, said(1, 2, 3))
    after = before.replace(plain, deleted)
    for thread in (read(after), read(before, after)):
        assert order(thread) == [(1, 1), (3, 3)]
        assert thread.doubts == ("Left out as deleted, or hidden from the players: post 2 by P2.",)


def test_a_deleted_xenforo_post_takes_nobodys_number():
    stub = '<div class="message message--deleted" data-author="Cy" data-content="post-5"></div>'
    thread = read(page("xenforo2", said(1, 2)).replace("</body>", f"{stub}</body>"))
    assert order(thread) == [(1, 1), (2, 2)]
    assert "a post by Cy" in thread.doubts[0]


POLL = '<div class="poll"><li><b>Vote: Bob</b></li></div>'


@pytest.mark.parametrize(
    "file",
    [
        page("discourse", [("Ann", POLL)]),
        page("phpbb", said(1), pager=f'<div class="content"><div class="polls">{POLL}</div></div>'),
        page("smf 2.1", said(1), pager=f'<div id="poll">{POLL}</div>'),
        json.dumps({"number": 1, "author": "Ann", "html": POLL}),
        json.dumps({"number": 1, "author": "Ann", "markdown": "[poll]\n* **Vote: Bob**\n[/poll]"}),
    ],
    ids=range(5),
)
def test_a_poll_is_neither_a_post_nor_a_vote_and_the_host_is_told(file):
    thread = read(file)
    assert ["Bob" in post.html for post in thread.posts] == [False]
    assert thread.doubts == ("The thread has a poll. Votes cast in it are not counted.",)


@pytest.mark.parametrize(
    "address", ["/threads/x.{}/", "/t/x/{}", "/showthread.php?tid={}", "/index.php?topic={}.0"]
)
def test_pages_of_two_threads_are_refused_though_their_numbers_run_on(address):
    heads = {n: f'<link rel="canonical" href="{address.format(n)}">' for n in (1, 2)}
    with pytest.raises(BadInput, match="file2: is a page of another thread than file1"):
        read(*(page("mybb", said(n), n, n, head=head) for n, head in heads.items()))


def test_pages_of_two_forums_are_refused():
    with pytest.raises(BadInput, match="another thread"):
        read(of_three("mybb", 1), of_three("xenforo2", 2))


def test_a_page_in_utf_8_that_declares_latin_1_is_doubted():
    html = page("phpbb", [("Zoë", "x")]).replace("<head>", '<head><meta charset="iso-8859-1">')
    assert "cannot be read" in read_thread([("old.html", html.encode())]).doubts[0]


def test_a_name_that_the_pages_charset_cannot_spell_is_doubted():
    thread = read_thread([("old.html", page("phpbb", [("Zoë", "x")]).encode("cp1252"))])
    assert "names in old.html cannot be read" in thread.doubts[0]
