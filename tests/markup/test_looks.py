import re
from importlib.resources import files

import pytest
from selectolax.lexbor import LexborHTMLParser

from daystart.counting.ballots import read_post
from daystart.counting.conventions import Conventions
from daystart.counting.roster import ListedPlayer, Roster
from daystart.markup.looks import HUES
from daystart.markup.rendering import render_forum_post, render_post

STATIC = files("daystart.web") / "static"


def classes(text):
    spans = LexborHTMLParser(render_post(text).html).css("span")
    return [span.attributes["class"] for span in spans]


def votes(text):
    roster = Roster([ListedPlayer("Ann"), ListedPlayer("Bob")])
    return read_post(render_post(text).html, roster, "Ann", Conventions()).vote is not None


@pytest.mark.parametrize(
    ("value", "hue"),
    [
        ("red", "red"),
        ("DarkBlue", "blue"),
        ("#0F0", "green"),
        ('"#FF8000"', "orange"),
        ("800080", "purple"),
        ("rgb(0, 128, 128)", "teal"),
        ("#888888", "grey"),
    ],
)
def test_a_colour_becomes_the_nearest_hue(value, hue):
    assert classes(f"[color={value}]x[/color]") == [f"colour hue-{hue}"]


@pytest.mark.parametrize("value", ["white", "#fffdf8", "#000", "transparent", "x;opacity:0"])
def test_no_colour_can_match_the_page(value):
    assert classes(f"[color={value}]x[/color]") == ["colour"]


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ("0 1 2 9px 50 85 small", ["size-small"]),
        ("3 4 100 16px 12pt -1 nonsense", []),
        ("5 150 22px 1.5em large", ["size-large"]),
        ("7 200 9999 40px huge", ["size-huge"]),
    ],
)
def test_a_size_in_any_forums_measure_is_one_of_four(values, expected):
    for value in values.split():
        assert classes(f"[size={value}]x[/size]") == expected, value


def test_a_colour_runs_on_over_paragraphs():
    page = LexborHTMLParser(render_post("[color=red]a\n\nb[/color] c").html)
    assert [span.text() for span in page.css("p .hue-red")] == ["a", "b"]


def test_every_hue_can_be_read_on_every_background():
    def light(colour):
        parts = [part / 255 for part in bytes.fromhex(colour)]
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    pair = r"light-dark\(#(\w{6}), #(\w{6})\)"
    hues = re.findall(rf"\.hue-\w+ {{ color: {pair}", (STATIC / "posts.css").read_text())
    backgrounds = re.findall(rf"--(?:card|sunk): {pair}", (STATIC / "site.css").read_text())
    assert len(hues) == len(HUES)
    assert backgrounds
    for on_light, on_dark in hues:
        for pale, dark in backgrounds:
            assert min(light(pale) / light(on_light), light(on_dark) / light(dark)) >= 4.5


@pytest.mark.parametrize("look", ["color=white", "color=red", "size=1", "size=200"])
def test_colour_and_size_neither_make_nor_unmake_a_vote(look):
    closer = f"[/{look.partition('=')[0]}]"
    assert votes(f"[{look}][b]Vote: Bob[/b]{closer}")
    assert not votes(f"[{look}]Vote: Bob{closer}")


@pytest.mark.parametrize(
    "text", ["[img]https://a.example/b.png[/img]", "![**Vote: Bob**](https://a.example/b.png)"]
)
def test_an_image_is_a_link_that_names_its_host_and_holds_no_vote(text):
    [link] = LexborHTMLParser(render_post(text).html).css("a.image")
    assert (link.attributes["href"], link.text()) == (
        "https://a.example/b.png",
        "Image at a.example",
    )
    assert not votes(text)


@pytest.mark.parametrize(
    "address",
    ["http://a.example/b.png", "/games/1", "javascript:x", "https://a.example@b.example/"],
)
def test_only_a_plain_https_address_is_an_image(address):
    for text in (f"[img]{address}[/img]", f"![a]({address})"):
        assert 'class="image"' not in render_post(text).html


def test_a_post_from_another_forum_has_no_looks():
    text = '[size=200][color=red]a[/color][/size] <font class="hue-red">b</font>'
    assert render_forum_post(text, markdown=True) == '<p><span class="colour">a</span> b</p>'
