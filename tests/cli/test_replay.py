import json
import re

import pytest

from tests.support.games import sheet_text

TABLE = "Hal: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User"
NIGHT = "Night 1\nHal hacks Una\nMo checks Hal"


@pytest.fixture
def replay(daystart, tmp_path):
    def run(moves, *flags):
        path = tmp_path / "game.txt"
        path.write_text(sheet_text(TABLE, moves, setup="cb", pot=100))
        return daystart("replay", path, *flags)

    return run


def test_json_has_the_result_and_the_missing_orders(replay):
    result = json.loads(replay(NIGHT, "--json").out)
    assert result["alive"] == ["Hal", "Mo", "Nora", "Uri"]
    assert result["deaths"] == [{"phase": "Night 1", "player": "Una", "role": "User"}]
    assert (result["winner"], result["payouts"]) == (None, {})
    assert result["missing"] == {"Nora": ["save"]}


def test_the_story_the_post_and_each_result_are_fenced_apart(replay):
    parts = re.findall(r"(?ms)^([#=~]){4} (\w[^:]*): .*?\n(.*?)^\1{4} end", replay(NIGHT).out)
    assert [label for _, label, _ in parts] == [
        "HOST ONLY",
        "PUBLIC, for the thread",
        "PRIVATE, to Mo only",
        "HOST ONLY",
    ]
    story, post, result, notes = (text.strip() for _, _, text in parts)
    assert "Hal (Hacker) chose to hack Una (User)" in story
    assert post == replay(NIGHT, "--post").out.strip()
    assert result == "Night 1: Hal reads as Hacker."
    assert "Orders missing for Night 1: Nora (Norton: save)" in notes


def test_the_post_alone_holds_no_secret_even_in_its_warning(replay):
    ran = replay(NIGHT, "--post", "--format", "BBCode")
    assert "[b]Una[/b] was fried. They were a User." in ran.out
    assert "warning" in ran.err
    assert not re.search(r"Hal|\bMo\b|Nora", ran.out + ran.err)
    assert replay(f"{NIGHT}\nNora passes", "--post").err == ""


def test_the_last_post_is_the_reveal_with_the_payout(replay):
    post = replay(f"{NIGHT}\nDay 1\nMo votes Hal", "--post", "--format", "markdown").out
    assert post.count("The Users win") == 1
    assert "| Nora | Norton | survived |" in post
    assert "| Uri | 33 tokens |" in post


def test_the_story_can_be_printed_alone(replay):
    assert replay(NIGHT, "--story").out.startswith("CB Mafia")
    assert replay(NIGHT, "--story", "--post").code == 2


def test_an_unknown_name_gets_its_line_and_the_nearest_match(replay):
    ran = replay("Night 1\nHal hacks Norra")
    assert (ran.code, ran.out) == (2, "")
    assert 'game.txt, line 10: There is no player "Norra". Did you mean "Nora"?' in ran.err
