import bbcode
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from daystart.narration import Bold, Doc, Format, render

NAMES = [
    *("[b]x", "[b]x[/b]", "[url=http://a.example]x[/url]", "[/list]", "[*]x", "<i>x</i>", "&amp;"),
    *("*x*", "__x__", "`x`", "~~x~~", "a|b", "\\", "[a](b)", "![a](b)", "# x", "x #", "1. x"),
    *("2) x", "- x", "+ x", "> x", "---", "===", "<script>", "x\\*"),
]
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
BBCODE = bbcode.Parser(replace_links=False, replace_cosmetic=False)
BBCODE.REPLACE_COSMETIC = ()  # or it would still turn dashes inside tags into long ones
AS_HTML = {"html": str, "markdown": MARKDOWN.render, "bbcode": BBCODE.format}


def everywhere(name):
    doc = Doc().heading(name).paragraph(name).paragraph(Bold(name), " was here")
    return doc.bullets([name, (Bold(name), " (1)")]).table(("A", "B"), [(name, name)])


def shown(name, form):
    page = LexborHTMLParser(AS_HTML[form](render(everywhere(name), form)))
    return [node.tag for node in page.css("body *")], page.text().replace("\u2060", "")


@pytest.mark.parametrize("form", AS_HTML)
@pytest.mark.parametrize("name", NAMES)
def test_a_name_never_becomes_markup(name, form):
    tags, text = shown(name, form)
    plain_tags, plain_text = shown("Zed", form)
    assert tags == plain_tags
    assert text == plain_text.replace("Zed", name)


@pytest.mark.parametrize("form", AS_HTML)
@given(name=st.text("ab1 []()<>*_`#-+=.!|\\/&;~:\"'", min_size=1).map(str.strip).filter(bool))
def test_no_run_of_punctuation_becomes_markup(name, form):
    assert shown(name, form)[0] == shown("Zed", form)[0]


@pytest.mark.parametrize("form", Format)
def test_line_breaks_and_terminal_codes_in_a_name_become_spaces(form):
    assert "a b  [2J" in render(Doc().paragraph("a\nb \x1b[2J"), form).replace(
        "\u2060", ""
    ).replace("\\", "")


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("text", "Top\n===\n\nAnn won.\n\n1. one\n\nA    B\n---  -\nAnn  2"),
        (
            "bbcode",
            "[u][b]Top[/b][/u]\n\n[b]Ann[/b] won.\n\n[list=1]\n[*]one\n[/list]\n\n"
            "[list]\n[*]Ann: 2\n[/list]",
        ),
        ("markdown", "## Top\n\n**Ann** won.\n\n1. one\n\n| A | B |\n| --- | --- |\n| Ann | 2 |"),
    ],
)
def test_each_format_has_its_own_marks(form, expected):
    doc = Doc().heading("Top").paragraph(Bold("Ann"), " won.").bullets(["one"], numbered=True)
    assert render(doc.table(("A", "B"), [("Ann", "2")]), form) == expected


def test_html_headings_start_at_the_level_asked_for():
    doc = Doc().heading("Top").add(Doc().heading("Under"), deeper=1)
    assert render(doc, Format.HTML, heading_level=3) == "<h3>Top</h3>\n<h4>Under</h4>"


def test_a_document_with_nothing_in_it_is_falsy():
    assert not Doc().paragraph("").bullets([""]).table(("A",), [])
    assert Doc().paragraph("x")
