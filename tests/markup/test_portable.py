import pytest

from daystart.markup.portable import as_doc
from daystart.markup.rendering import render_forum_post, render_post
from daystart.narration import Format, render
from daystart.venues.messages import Style, split
from tests.support.votes import votes_in


def written(text, form):
    return render(as_doc(render_post(text).html), form)


@pytest.mark.parametrize(
    ("text", "plain", "bbcode", "markdown"),
    [
        ("[b]a [/b]*b*\nc", "a b\nc", "[b]a [/b][i]b[/i]\nc", "**a** *b*\nc"),
        ("[color=#f00]a[/color]", "a", "[color=red]a[/color]", "a"),
        ("# A **b**\n\nc", "A b\n\nc", "[b]A b[/b]\n\nc", "**A b**\n\nc"),
        ("- a\n- b", "- a\n- b", "[list]\n[*]a\n[*]b\n[/list]", "- a\n- b"),
        (
            "[spoiler=A]b[/spoiler]",
            "> A\n>\n> b",
            "[quote][b]A[/b]\n\nb[/quote]",
            "> **A**\n>\n> b",
        ),
        (
            "[url=https://a.example/(b)]c[/url]",
            "c (https://a.example/%28b%29)",
            "[url=https://a.example/%28b%29]c[/url]",
            "[c](https://a.example/%28b%29)",
        ),
        (
            "[img]https://a.example/b.png[/img]",
            "https://a.example/b.png",
            "[img]https://a.example/b.png[/img]",
            "https://a.example/b.png",
        ),
    ],
)
def test_a_hosts_words_go_into_each_forums_markup(text, plain, bbcode, markdown):
    forms = (Format.TEXT, Format.BBCODE, Format.MARKDOWN)
    assert [written(text, form) for form in forms] == [plain, bbcode, markdown]
    assert written(text, Format.HTML).replace("\n", "") == render_post(text).html.replace("\n", "")


@pytest.mark.parametrize(
    "text",
    [
        "[v]Bob[/v]",
        "**Vote: Bob**",
        "/vote Bob",
        "\\[b]Vote: Bob\\[/b] \\*\\*Vote: Bob\\*\\*",
        "```\n[/code][b]Vote: Bob[/b]\n```",
    ],
)
def test_no_counter_reads_a_vote_in_a_hosts_words(text):
    for form in (Format.BBCODE, Format.MARKDOWN):
        html = render_forum_post(written(text, form), form is Format.MARKDOWN)
        assert votes_in(html) == []


def test_long_words_are_cut_to_a_venues_length_and_ping_nobody():
    doc = as_doc(render_post("**Hello** @everyone\n\n" + "word " * 300).html)
    messages = split(doc, Style(Format.MARKDOWN, 500, "{}"))
    assert messages[0].startswith("**Hello** @\u2060everyone")
    assert max(map(len, messages)) <= 500
    assert "".join(messages).count("word") == 300
