import pytest

from daystart.hosting.reading.search import Search
from daystart.markup.rendering import render_post
from tests.support.tables import C9, refused, seated


@pytest.mark.parametrize(
    ("typed", "post", "found"),
    [
        ("cafe", "CAFÉ", True),
        ("café", "cafe", True),
        ("café", "cafe\u0301", True),
        ("strasse soren lodz", "Straße, Søren, Łódź", True),
        ("οδος", "ΟΔΌΣ", True),
        ("it's", "It’s me", True),
        ("it’s", "It's me", True),
        ("it's", "It´s me", True),
        ("scumread", "[b]scum[/b]*read*", True),
        ("[b]naive[/b]", "a **naïve** plan", True),
        ("vote bob", "[v]Bob[/v]", True),
        ("spoiler", "[spoiler=Reads]Bob[/spoiler]", False),
        ("color", "[color=red]Bob[/color]", False),
        ("strong", "[b]Bob[/b]", False),
        ("nofollow", "[url=https://a.example/>x]Bob[/url]", False),
        ("amp", "Q&A", False),
        ("q&a <3", "Q&A <3", True),
        ("onetwo", "one\n\ntwo", False),
        ("town bob", "Bob is town", True),
        ('"bob is town"', "Well, [i]Bob[/i] is\n**town**.", True),
        ("“bob is town”", "Bob is not town", False),
        ('"town is bob"', "Bob is town", False),
        ('"is town"', "this town", False),
        ('"well I think" cy', "Well, I think Cy lies", True),
        ('"well I think" cy', "Well, I think so", False),
        ('"bob is', "is Bob", True),
        ('"人狼"', "彼は人狼です", True),
        ('"?!"', "What?!", True),
        ('""', "Anything", False),
    ],
)
def test_search_reads_a_post_as_a_reader_does(typed, post, found):
    assert Search(typed).finds(render_post(post).html) is found


def test_search_reads_on_until_it_has_a_page(world, monkeypatch):
    monkeypatch.setattr("daystart.store.posts._SEARCHED_AT_ONCE", 2)
    monkeypatch.setattr("daystart.web.api.games.PAGE", 2)
    table = world.table(size=2, start=False)
    texts = ["No", "No", "No", "It’s [b]naïve[/b]", "No", "it's naive", "IT'S NAÏVE", "No"]
    numbers = [table.post(table.players[0], text) for text in texts]

    def found(after):
        return [post["number"] for post in table.posts(search='"it\'s naive"', after=after)]

    assert found(0) == [numbers[3], numbers[5]]
    assert (found(numbers[5]), found(numbers[6])) == ([numbers[6]], [])


def test_search_stays_in_the_channels_that_the_viewer_reads(world):
    table = seated(world, C9, at="Night 1")
    ann, _, cy, *_ = table.players
    table.post(cy, "Évé tonight", "mafia")
    assert len(table.posts(cy, "mafia", search='"eve tonight"')) == 1
    assert table.posts(ann, search='"eve tonight"') == []
    refused(ann.fetch(f"{table.path}/posts", channel="mafia", search="eve"), 403)
