import json

from tests.support.forum_pages import page
from tests.support.forum_server import forum


def test_a_saved_page_prints_as_json_lines_that_read_back_the_same(daystart, tmp_path):
    saved, lines = tmp_path / "page.html", tmp_path / "thread.jsonl"
    saved.write_text(page("nodebb", [("Zoë", "a\u2028b"), ("Bob", "c")]), encoding="utf-8")
    out = daystart("posts", saved).out
    assert [json.loads(line)["author"] for line in out.splitlines()] == ["Zoë", "Bob"]
    lines.write_text(out, encoding="utf-8")
    assert daystart("posts", lines).out == out
    assert daystart("posts", lines, "--json").out == out


def test_an_address_is_followed_to_the_last_page(daystart):
    pages = {
        "/t": [(200, {}, page("phpbb", [("Ann", "a")], next_link="/t?start=1"))],
        "/t?start=1": [(200, {}, page("phpbb", [("Bob", "b")], number=2, first=2))],
    }
    with forum(pages) as (site, _):
        ran = daystart("posts", f"{site}/t", "--pause", 0)
    assert [json.loads(line)["number"] for line in ran.out.splitlines()] == [1, 2]


def test_a_page_of_another_forum_is_named_and_prints_nothing(daystart, tmp_path):
    (tmp_path / "other.html").write_text("<p>Hello</p>")
    ran = daystart("posts", tmp_path / "other.html")
    assert (ran.code, ran.out) == (2, "")
    assert "other.html: holds no posts" in ran.err


def test_doubts_go_to_standard_error(daystart, tmp_path):
    (tmp_path / "two.html").write_text(page("xenforo2", [("Ann", "a")], number=2, first=21))
    ran = daystart("posts", tmp_path / "two.html")
    assert (ran.code, list(json.loads(ran.out))) == (0, ["number", "author", "html"])
    assert ran.err == "Posts 1 to 20 are missing, with page 1.\n"
