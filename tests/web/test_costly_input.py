"""Small requests that could cost the server much."""

from dataclasses import replace

import pytest

from daystart import effort
from daystart.counting.roster import ListedPlayer
from daystart.errors import BadInput
from daystart.hosting.acts import post_reading
from daystart.hosting.acts.post_reading import Overheard
from daystart.markup.rendering import MAX_MARKS, render_forum_post
from daystart.setups import built_in
from daystart.setups.files import read_toml
from daystart.statements import Speaker, Vocabulary
from daystart.store import posts
from daystart.web.hub import BACKLOG_SIZE
from tests.support.streams import listening
from tests.support.tables import C9, seated


@pytest.mark.parametrize("key", ["a." * 15_000 + "a", '"a" . ' * 20 + "b", "'a#'." * 20 + "b"])
def test_a_key_of_very_many_parts_is_refused_before_it_is_parsed(key):
    for text in (f"{key} = 1", f"[{key}]", f"x = {{ {key} = 1 }}"):
        with pytest.raises(BadInput, match="at most 12 parts"):
            read_toml(text)


def test_dots_in_text_or_in_a_comment_are_no_key():
    dots = "a." * 30
    assert read_toml(f'x = "{dots}" # {dots}\ny = """\n{dots}"""') == {"x": dots, "y": dots}


def test_a_post_of_brackets_is_refused():
    with pytest.raises(BadInput, match="at most 10,000 brackets"):
        render_forum_post("[" * (MAX_MARKS + 1), markdown=True)


def test_the_bots_read_many_lines_of_punctuation_within_the_cap():
    roster, words = [ListedPlayer("Ann")], Vocabulary(built_in("c9").public, ())
    heard = Overheard(Speaker(0), roster, words)
    assert effort.PAGE.run(post_reading.read, "!\n" * 10_000, [], "", None, heard).said == ()


def test_a_post_past_the_cap_is_refused_and_the_next_is_taken(world, monkeypatch):
    table = seated(world, C9, at="Day 1")
    ann, before = table.players[0], table.posts()
    monkeypatch.setattr(effort, "POST", replace(effort.POST, seconds=0.01, mostly_quick=False))
    for route in ("posts", "preview"):
        reply = ann.send(f"{table.path}/{route}", text="*a* [b]b[/b] " * 1500)
        assert (reply.status_code, "too much work" in reply.json()["detail"]) == (422, True)
    monkeypatch.undo()

    assert table.post(ann, "Hello") == before[-1]["number"] + 1


@pytest.mark.both_databases
def test_a_backlog_is_read_a_little_at_a_time_and_arrives_whole(world):
    table = seated(world, C9, at="Day 1")
    numbers = [table.post(table.players[0], letter * (BACKLOG_SIZE // 3)) for letter in "abcde"]
    with world.site.database.read() as connection:
        at = table.id, "thread", numbers[0] - 1, numbers[-1], BACKLOG_SIZE
        assert [post.number for post in posts.next_posts(connection, *at)] == numbers[:2]
    with listening(table, world.stranger, after=f"thread:{numbers[0] - 1}") as stream:
        sent = [*stream.opening, *stream.until("post", "eee")]
    assert [event.data["number"] for event in sent if event.name == "post"] == numbers
