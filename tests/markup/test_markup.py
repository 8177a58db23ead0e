import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.markup.rendering import MAX_POST_LENGTH, quote, render_forum_post, render_post
from tests.support.votes import votes_in

REL = 'rel="nofollow ugc noopener"'
TAGS = """
    [b] [/b] [s] [/s] [quote] [/quote] [/QUOTE] [quote=A] [spoiler] [/spoiler] [code] [/code]
    [list] [*] [/list] [url] [/url] [url=javascript:x] [v] [/v] [unv] [vote:x]
    [color=red] [/color] [size=1] [/size] [img] [/img] ! https://a.example/ <font>
    [ ] ( ) ]( [x=" ' " ` `` ``` ~~~ ~~ ** * _ \\ > # - < & @Ann javascript:x //x
"""
SCRAPS = [
    *TAGS.split(),
    *["\n", "\n\n", "\r", " ", "    ", "\n```\n", "\n> ", "\0", "\u2e000\u2e01", "\u2028"],
    *["**Vote: Bob**", "[v]Bob[/v]", "\n/vote Bob", "http://a.example/", "[/ quote]"],
    *["<script>", "</blockquote>", '<a onclick="x">', "<img src=x onerror=y>"],
]
markup = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=25).map("".join)


def html(text, *names):
    return render_post(text, names).html.replace("\n", "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one\ntwo", "<p>one<br>two</p>"),
        ("[B]a *b*[/B] ~~c~~", "<p><strong>a <em>b</em></strong> <s>c</s></p>"),
        ("**a [u]b[/u]**", "<p><strong>a <u>b</u></strong></p>"),
        ("[b][i]x[/b][/i]", "<p><strong><em>x</em></strong></p>"),
        ("row[i] and [/b]", "<p>row[i] and [/b]</p>"),
        ("<b>x</b> &amp;", "<p>&lt;b&gt;x&lt;/b&gt; &amp;amp;</p>"),
        ("`[b]x[/b]`", "<p><code>[b]x[/b]</code></p>"),
        ("[code]**x** [b]y[/b][/code]", "<pre><code>**x** [b]y[/b]</code></pre>"),
        ("# Reads", '<p class="heading">Reads</p>'),
        ("[color=red]x[/color]", '<p><span class="colour hue-red">x</span></p>'),
        ("[list=1][*]a[*]b[/list]", "<ol><li><p>a</p></li><li><p>b</p></li></ol>"),
        ("[v]_Ann_[/v]", '<p><span class="vote">Vote: _Ann_</span></p>'),
        (
            "(http://a.example/_b_/c).",
            f'<p>(<a href="http://a.example/_b_/c" {REL}>http://a.example/_b_/c</a>).</p>',
        ),
        ("[a](https://a.example/)", f'<p><a href="https://a.example/" {REL}>a</a></p>'),
        ("[url=/games/1]a[/url]", f'<p><a href="/games/1" {REL}>a</a></p>'),
        ("[url=//a.example]a[/url]", "<p>a</p>"),
        ("[quote=O'Neil]x[/quote]", "<blockquote><cite>O'Neil</cite><p>x</p></blockquote>"),
        (
            "[spoiler=Ann's case]x",
            '<details class="spoiler"><summary>Ann\'s case</summary><p>x</p></details>',
        ),
    ],
)
def test_bbcode_and_markdown_mix(text, expected):
    assert html(text) == expected


def test_a_quote_links_to_its_post():
    rendered = render_post(quote("Ann O'Lee", 12, "hi"), post_link="/games/3/posts/")
    assert f'<cite><a href="/games/3/posts/12" {REL}>Ann O\'Lee</a></cite>' in rendered.html


@pytest.mark.parametrize("author", ['a"b=', "x=\\", "[/quote]", "`a`", "[code]"])
def test_no_name_can_break_the_tag_that_opens_a_quote(author):
    assert votes_in(render_post(quote(author, 1, "**Vote: Bob**")).html) == []


def test_a_mention_takes_the_longest_name_in_any_case():
    assert render_post("@bob SMITH, hi", ["Bob", "Bob Smith"]).mentions == {"Bob Smith"}


@pytest.mark.parametrize(
    "text", ["> @Ann", "[quote]@Ann[/quote]", "`@Ann`", "[code]@Ann[/code]", "a@Ann", "@Annie"]
)
def test_a_quoted_or_partial_name_calls_nobody(text):
    assert not render_post(text, ["Ann"]).mentions


@pytest.mark.parametrize(
    "text",
    [
        "a" * (MAX_POST_LENGTH + 1),
        "[quote]" * 41,
        "> " * 60 + "x",
        "*" * 200 + "x" + "*" * 200,
        "[" + "[quote]a[/quote]" * 200 + "](http://a.example/" + "b" * 2000 + ")",
    ],
    ids=["long", "quotes", "markdown quotes", "emphasis", "one link many times"],
)
def test_a_post_past_a_limit_is_refused(text):
    with pytest.raises(BadInput, match=r"at most|too much"):
        render_post(text)


def test_quoting_drops_the_oldest_quotes_so_that_pyramids_stay_low():
    text = "first"
    for number in range(60):
        text = quote("Ann", number, text) + "reply"
    assert html(text).count("<blockquote>") == 3


def test_stars_are_not_bold_on_a_bbcode_forum():
    assert render_forum_post("**a** [b]b[/b]", markdown=False) == "<p>**a** <strong>b</strong></p>"


@given(st.text(st.sampled_from("ab1 .:-+)'\"#=!é\u3000/"), max_size=12))
def test_the_fast_path_gives_what_the_full_one_does(text):
    assert render_post("a" + text).html == render_post("a" + text + "\n").html


@settings(max_examples=300)
@given(markup)
def test_no_text_yields_script_styles_or_unsafe_links(text):
    for output in (render_post(text, ["Ann"]).html, render_forum_post(text, markdown=True)):
        for node in LexborHTMLParser(output).css("body *"):
            assert node.tag not in ("script", "img", "style", "h1", "h2")
            assert set(node.attributes) <= {"href", "rel", "class", "start"}
            assert not (node.attributes.get("href") or "").lower().startswith("javascript:")


@settings(max_examples=300)
@given(markup, markup, markup)
def test_nothing_gets_out_of_a_quote_or_swallows_the_reply(author, first, second):
    draft = quote(author, 1, first) + quote("Ann", 2, second) + "**Vote: Cy**"
    assert votes_in(render_post(draft).html) == ["Cy"]
