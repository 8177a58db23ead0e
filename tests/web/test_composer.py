"""The offer that follows a near miss, and the marks of a search."""

import pytest

from tests.support.tables import C9, seated
from tests.support.visitors import Visitor, texts


def test_a_near_miss_can_be_made_a_vote_without_the_script(world):
    table = seated(world, C9, at="Day 1")
    ann, path = Visitor(world, "Ann"), f"{table.path}/posts"
    assert texts(ann.post(path, text="vote: Gus"), "[name=vote_for]") == ["Vote for Gus"]
    shown = ann.post(f"{table.path}/preview", text="vote: Gus")
    assert texts(shown, "#preview button") == ["Vote for Gus"]
    assert table.view()["votes"] == {}
    assert ann.post(path, text="vote: Gus", vote_for="Gus").status_code == 303
    assert table.view()["votes"] == {"Ann": "Gus"}


@pytest.mark.parametrize(
    ("post", "search", "marks"),
    [
        ("Cops cop to it", "cop", ["Cop", "cop"]),
        ("It’s [b]naïve[/b], is it", '"it\'s naive"', ["It’s", "naïve"]),
        ("[url=https://span.example]a span[/url] & amp", "span amp", ["span", "amp"]),
        ("<b> is a tag", "<b>", ["<b>"]),
    ],
)
def test_a_search_marks_its_matches_and_leaves_the_markup_whole(world, post, search, marks):
    table = seated(world, C9, at="Day 1")
    table.post(table.players[0], post)
    visitor, path = Visitor(world), f"{table.path}/search"
    found = visitor.get(path, q=search, author="Ann")
    assert texts(found, "mark") == marks
    assert texts(found, ".words") == texts(visitor.get(path, author="Ann"), ".words")
