import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.visitors import Visitor


@pytest.fixture
def day(world):
    """Day 1 of five, where three votes hammer."""
    table = world.table("mountainous", 5)
    table.advance()
    return table


def post(table, text):
    return table.players[0].do(f"{table.path}/posts", channel="thread", text=text)


def test_the_preview_and_the_receipt_name_who_gets_the_vote(day):
    ann = day.players[0]
    preview = ann.do(f"{day.path}/preview", channel="thread", text="**Lynch dee**")
    assert (preview["receipt"], day.view()["votes"]) == (
        "With this post: Your vote is for Dee.",
        {},
    )
    assert post(day, "**Lynch dee**")["receipt"] == "Your vote is for Dee."
    assert post(day, "**Unvote**")["receipt"] == "You are not voting."


def test_the_preview_says_why_a_post_would_be_refused(day):
    preview = day.players[0].do(f"{day.path}/preview", channel="thread", text="[v]Zorro[/v]")
    assert preview["hint"].startswith('"Zorro" is not a player here')


def test_a_near_miss_is_counted_or_gets_a_hint(day):
    for text in ("Vote: Bob", "> I said\n**Vote: Bob**", "[spoiler][v]Bob[/v][/spoiler]"):
        assert '"Vote: Bob" does not count.' in post(day, text)["hint"]
    assert "hint" not in post(day, "[quote=Cy][v]Bob[/v][/quote] Why vote for Bob?")
    assert day.view()["votes"] == {}
    post(day, "**Vote: Bob **")
    assert "names a player other than" in post(day, "**Unvote: Cy**")["hint"]
    assert day.view()["votes"] == {"Ann": "Bob"}


def test_a_page_asks_before_the_hammer_in_a_post_and_the_api_does_not(day, world):
    for voter in day.players[1:3]:
        day.move(voter, "vote", "Dee")
    posts = len(day.posts())
    asked = Visitor(world, "Ann").post(f"{day.path}/posts", channel="thread", text="[v]Dee[/v]")
    assert "Your vote for Dee is the hammer" in asked.text
    assert len(day.posts()) == posts
    assert post(day, "[v]Dee[/v]")["phase"] != "Day 1" or day.view()["winner"]


def test_a_page_asks_before_a_final_vote_or_a_near_miss_in_a_post(world):
    table = world.table("cb", 7)
    table.advance(2)
    ann, fields = Visitor(world, "Ann"), {"channel": "thread", "text": "[v]Bob[/v]"}
    near = ann.post(f"{table.path}/posts", channel="thread", text="Vote: Bob")
    assert "It is not in bold." in near.text
    assert "is final" in ann.post(f"{table.path}/posts", **fields).text
    assert table.view()["votes"] == {}
    ann.post(f"{table.path}/posts", **fields, sure="yes")
    assert table.view()["votes"] == {"Ann": "Bob"}


def test_a_vote_in_twilight_gets_a_hint(world):
    table = world.table("cb", 7)
    while table.view()["phase"] != "Night 2":
        deadline = world.site.read_room(table.id, None).record.deadline
        world.wait(deadline - world.clock.now)
    assert post(table, "[v]Bob[/v]")["hint"].startswith("No day is open")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**Vote: Bob**", ["Vote: Bob"]),
        ("[b]Lynch bob[/b] is **so** overdue", ["Lynch bob"]),
        ("**Reads**\n\n**Bob** lurks.\n\n**Vote: Bob**", ["Vote: Bob"]),
        ("**Vote: Cy**\n\nNo: \n\n**Vote: Bob**", ["Vote: Bob"]),
        ("Vote: **Bob**", ["Bob"]),
        ("**Vote:** Bob", ["Vote:"]),
        ("**Unvote**\n\n**Vote: Bob**", ["Unvote", "Vote: Bob"]),
        ("[b][v]Bob[/v][/b]", ["Vote: Bob"]),
        ("[v]Cy[/v]\nno wait\n[v]Bob[/v]", ["Vote: Bob"]),
        ("[v]Cy[/v]\n\n**Vote: Bob**", ["Vote: Bob"]),
        ("[v]Cy[/v]\n\n[unvote]", ["Unvote"]),
        ("[v]Bob[/v]\n\nI mean it, **Bob**", ["Vote: Bob"]),
        ("**Vote: Bob**\n\n[quote=Cy][b]Vote: Bob[/b][/quote]", ["Vote: Bob"]),
        ("[spoiler]**Vote: Bob**[/spoiler] **Bob**", []),
        pytest.param(f"[b]{'He lurks. ' * 40}\nVote: Bob[/b]", [], id="a whole passage in bold"),
    ],
)
def test_a_vote_is_highlighted_however_it_is_written_and_other_bold_is_not(day, text, shown):
    post(day, text)
    html = LexborHTMLParser(day.posts()[-1]["html"])
    assert [node.text() for node in html.css(".vote:not(.overridden)")] == shown
    assert not html.css("blockquote strong.vote")


def test_a_post_with_a_highlighted_vote_stays_text(day):
    post(day, "<b>1 & 2</b> `<i>`\n\n**Vote: Bob**")
    assert day.posts()[-1]["html"].startswith("<p>&lt;b&gt;1 &amp; 2&lt;/b&gt; <code>&lt;i&gt;")
