import pytest
from hypothesis import given
from hypothesis import strategies as st

from daystart.counting.votes import read_votes
from daystart.markup.rendering import render_post


def targets(html):
    return [vote.target for vote in read_votes(html)]


@pytest.mark.parametrize(
    "html",
    [
        "<b>Vote: Bob</b>",
        "<strong>VOTE Bob</strong> for lurking",
        '<span class="bbvote">VOTE: Bob</span>',
        '<span class="bbvote">VOTE: Vote: Bob</span>',
        '<span style="font-weight: bold">vote:Bob</span>',
        '<span style="font-weight:700">vote : Bob</span>',
        '<div style="display:inline;font-weight:bold">Vote: Bob</div>',
        '<span class="noboldsig">Vote:\n Bob</span>',
        "<b>Vote: </b><b>Bob</b>",
        '<b>Vote: <a href="/u/2"><i>Bob</i></a></b>',
        "<b>Vote:</b> Bob<br>He lurks.",
        "<b>Vote</b>: Bob",
        "<b>He lurks.<br>Vote: Bob<br>That is all.</b>",
        "<b>My vote: Bob</b>",
        "<b>Vote:&nbsp;Bob</b>",
        "<p>He lurks.</p><p>##vote Bob</p>",
        "He lurks.<br>/vote Bob",
        "<div>He lurks.</div><div>/vote Bob</div><div>That is all.</div>",
        "<blockquote><b>Vote: Cy</b></blockquote><b>Vote: Bob</b>",
        "<b>Vote: <s>Cy</s> Bob</b>",
        "<b>Vote: Bob<br>Vig-vote: Cy</b>",
        "<b>Vote: Bob</b> <b>Vote count, please</b>",
    ],
)
def test_each_way_to_write_a_vote_is_read(html):
    assert targets(html) == ["Bob"]


@pytest.mark.parametrize(
    "html",
    [
        "Vote: Bob",
        "<i>Vote: Bob</i>",
        "<blockquote><blockquote>x</blockquote><b>Vote: Bob</b></blockquote>",
        "<b><blockquote>Vote: Bob</blockquote></b>",
        "<blockquote>/vote Bob</blockquote>",
        '<div class="bbcode_container"><div class="message"><b>Vote: Bob</b></div></div>',
        '<div class="quotecontent"><b>Vote: Bob</b></div>',
        '<div class="bbCodeSpoiler"><b>Vote: Bob</b></div>',
        '<div style="display: none"><b>Vote: Bob</b></div>',
        '<span style="text-decoration: line-through"><b>Vote: Bob</b></span>',
        "<b><del>Vote: Bob</del></b>",
        "<pre><b>Vote: Bob</b></pre>",
        '<div class="signature"><b>Vote: Bob</b></div>',
        "<!-- <b>Vote: Bob</b> -->",
        "<b>vote count</b>",
        "<b>Vote Count: Day 1</b>",
        "<b>I will vote later</b>",
        "<b>Do not vote Bob</b>",
        "<b>Do not unvote</b>",
        "<b>Voted: Bob</b>",
        "<b>Fake vote: Bob</b>",
        "<b>Vote:</b>",
    ],
)
def test_what_is_not_the_authors_own_formatted_vote_never_counts(html):
    assert targets(html) == []


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<b>Unvote</b>", [None]),
        ("<b>Unvote: Bob</b>", [None]),
        ('<span class="bbvote">VOTE: Unvote</span>', [None]),
        ("<b>Unvote, vote: Bob</b>", [None, "Bob"]),
        ("<b>unvote Cy vote Bob</b>", [None, "Bob"]),
        ("<b>Vote: Cy</b> no, wait <b>Vote: Bob</b>", ["Cy", "Bob"]),
    ],
)
def test_votes_and_unvotes_come_in_order(html, expected):
    assert targets(html) == expected


def test_a_vote_without_a_colon_may_be_prose():
    votes = read_votes("<b>Vote wisely</b><br><b>Vote: Bob</b>")
    assert [vote.tentative for vote in votes] == [True, False]


@pytest.mark.parametrize(
    "text",
    [
        "[b]Vote: Bob[/b]",
        "[v]Bob[/v]",
        "[VOTE]Bob[/VOTE]",
        "[vote:Bob]",
        "[vote=Bob]",
        "**Vote: Bob**",
        "[b][color=red]Vote: Bob[/color][/b]",
        "[quote]x[/quote][v]Bob[/v]",
        "> x\n\n**Vote: Bob**",
        "[v]Bob[/v] is my pick",
    ],
)
def test_a_vote_is_read_from_a_site_post(text):
    assert targets(render_post(text).html) == ["Bob"]


@pytest.mark.parametrize(
    "text",
    [
        "[quote][v]Bob[/v][/quote]",
        "[quote=O'Neil][v]Bob[/v]",
        "> **Vote: Bob**",
        "> a [code]b[/code] **Vote: Bob**",
        "[spoiler][v]Bob[/v][/spoiler]",
        "[s]a\n\n[v]Bob[/v][/s]",
        "~~[v]Bob[/v]~~",
        "[v][s]Bob[/s][/v]",
        "`[v]Bob[/v]`",
        "```\n**Vote: Bob**\n```",
        "[code][v]Bob[/v][/code]",
        "<b>Vote: Bob</b>",
    ],
)
def test_a_quoted_hidden_or_struck_vote_in_a_site_post_never_counts(text):
    assert targets(render_post(text).html) == []


SCRAPS = "<b> </b> <br> <s> < > vote Vote: unvote Bob ## / &#3; \x01 \ud800 <table> <svg>"


@given(st.lists(st.sampled_from(SCRAPS.split()) | st.text(max_size=3)).map(" ".join))
def test_any_html_gives_targets_that_are_short_and_not_blank(html):
    assert all(target is None or 0 < len(target.strip()) <= 200 for target in targets(html))
