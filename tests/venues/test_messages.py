import re

import pytest

from daystart.narration.doc import Bold, Doc
from daystart.narration.notations import Format
from daystart.venues.messages import Style, compose

SMALL = [Style(Format.BBCODE, 500, "{}"), Style(Format.MARKDOWN, 500, "{}")]


@pytest.mark.parametrize("style", SMALL)
@pytest.mark.parametrize(
    "doc",
    [
        Doc().paragraph("😀" * 900),
        Doc().paragraph("Al: ", Bold("*[😀" * 900)),
        Doc().heading("😀 " * 900),
        Doc().bullets(["😀" * 9] * 100, numbered=True),
        Doc().table(["Who", "What"], [["😀" * 150, "😀" * 300]] * 2),
    ],
)
def test_every_part_fits_and_closes_its_own_tags(doc, style):
    texts = [message.text for message in compose(doc, style, "key", "secret")]
    assert max(len(text.encode("utf-16-le")) for text in texts) <= 2 * style.length
    assert "".join(texts).count("😀") == 900
    assert all(text.count("[b]") == text.count("[/b]") for text in texts)


def test_a_numbered_list_keeps_its_numbers_across_posts():
    doc = Doc().bullets(["a player"] * 80, numbered=True)
    text = "".join(message.text for message in compose(doc, SMALL[0], "key", "secret"))
    assert re.findall(r"\((\d+)\)", text) == [str(n) for n in range(1, 81)]


def test_a_heading_stays_with_what_it_heads():
    doc = Doc().paragraph("a" * 400).heading("Roles").paragraph("b" * 400)
    assert ["Roles" in m.text for m in compose(doc, SMALL[0], "key", "secret")] == [False, True]


def test_a_mark_follows_from_the_key_and_the_secret_and_not_from_the_text():
    def mark(text, key, secret):
        return compose(Doc().paragraph(text), SMALL[0], key, secret)[0].mark

    assert mark("a", "k", "s") == mark("b", "k", "s")
    assert len({mark("a", "k", "s"), mark("a", "l", "s"), mark("a", "k", "t")}) == 3
