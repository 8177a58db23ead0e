from datetime import UTC, datetime

import pytest

from daystart.forums import read_page
from daystart.forums.thread_addresses import start_of, thread_in
from tests.support.forum_pages import SMF, page, said

SITE = "https://forum.example"


@pytest.mark.parametrize(
    ("middle", "start"),
    [
        ("/viewtopic.php?t=2&p=14#p14", "/viewtopic.php?t=2"),
        ("/viewtopic.php?f=9&t=2&start=50&sd=d", "/viewtopic.php?f=9&t=2"),
        ("/topic/2/x/21", "/topic/2/x"),
        ("/topic/2/1984?page=3", "/topic/2/1984"),
        ("/t/x/2/21", "/t/x/2"),
        ("/t/2/21", "/t/2"),
        ("/t/x/2/21.json", "/t/x/2.json"),
        ("/threads/1984-mafia.2/page-3", "/threads/1984-mafia.2/"),
        ("/index.php?threads/x.2/post-99", "/index.php?threads/x.2/"),
        ("/showthread.php/2-x/page3?p=99&viewfull=1", "/showthread.php/2-x/"),
        ("/topic/2-x/page/3/?do=findComment&comment=9", "/topic/2-x/"),
        ("/showthread.php?tid=2&pid=99&mode=threaded", "/showthread.php?tid=2"),
        ("/thread-2-page-3.html", "/thread-2.html"),
        ("/index.php?topic=2.msg99", "/index.php?topic=2.0"),
    ],
)
def test_an_address_in_mid_thread_names_the_thread_and_its_start(middle, start):
    assert (thread_in(SITE + middle), start_of(SITE + middle)) == ("2", SITE + start)


@pytest.mark.parametrize(
    ("forum", "box", "current"),
    [
        ("phpbb", "pagination", "<strong>2</strong>"),
        ("xenforo1", "PageNav", '<a class="currentPage">2</a>'),
        ("xenforo2", "pageNav", '<b class="pageNav-page--current">2</b>'),
        ("vbulletin3", "pagenav", "Page 2 of 9"),
        ("invision", "ipsPagination", '<b class="ipsPagination_active">2</b>'),
        ("mybb", "pagination", '<span class="pagination_current">2</span>'),
        ("smf 2.0", "pagelinks", "[<strong>2</strong>]"),
        ("smf 2.1", "pagelinks", '<span class="current_page">2</span>'),
    ],
)
def test_a_page_gives_its_threads_first_next_and_last_page(forum, box, current):
    links = "".join(f'<li><a href="?t=7&amp;n={n}">{n}</a></li>' for n in (1, 3, 9))
    other = '<li><a href="?t=8&amp;n=40">40</a></li>'
    pager = f'<div class="{box}">{current} <ul>{links}{other}</ul></div>'
    read = read_page(page(forum, said(3), first=3, pager=pager), f"{SITE}/show?t=7&n=2")
    assert (read.thread, read.pager.number, read.pager.last_number) == ("7", 2, 9)
    assert [read.pager.first_link, read.pager.next_link, read.pager.last_link] == [
        f"{SITE}/show?t=7&n={n}" for n in (1, 3, 9)
    ]


def test_neither_the_next_thread_nor_a_greyed_arrow_is_a_next_page():
    smf = page("smf 2.0", said(1), next_link="index.php?topic=7.0;prev_next=next")
    arrow = '<ul class="pagination"><li class="next disabled"><a href="?page=1"></a></li></ul>'
    for html in (smf, page("nodebb", said(1), pager=arrow)):
        assert read_page(html).pager.next_link is None


@pytest.mark.parametrize("forum", SMF)
def test_smf_posts_have_their_reply_numbers(forum):
    html = page(forum, [("Ann", "a"), ("Bob", "b")]).replace("#0", "")
    assert [(e.number, e.author, e.id) for e in read_page(html).entries] == [
        (0, "Ann", 9001),
        (1, "Bob", 9002),
    ]


@pytest.mark.parametrize(
    ("forum", "plain", "timed"),
    [
        ("phpbb", "</dl>", '</dl><p class="author"><time datetime="2024-05-04T14:00+02:00">'),
        ("xenforo2", "<a>May 4</a>", '<time datetime="2024-05-04T05:00:00-0700"></time>'),
        ("nodebb", "data-pid", 'data-timestamp="1714824000000" data-pid'),
    ],
)
def test_a_post_has_its_id_and_its_own_time_not_that_of_a_quote(forum, plain, timed):
    html = page(forum, [("Ann", '<time datetime="2020-01-01T00:00Z"></time>')])
    assert read_page(html).entries[0].posted is None
    [entry] = read_page(html.replace(plain, timed)).entries
    assert (entry.id, entry.posted) == (9001, datetime(2024, 5, 4, 12, tzinfo=UTC))


def test_a_time_without_its_zone_is_no_time():
    html = page("xenforo2", said(1)).replace("<a>May 4</a>", '<time datetime="2024-05-04T12:00">')
    assert read_page(html).entries[0].posted is None
