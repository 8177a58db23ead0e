import base64
import random
import zlib

import pytest

from daystart.assistant import given_pages
from daystart.assistant.awaited import menus, new_lines
from daystart.assistant.editing import add_lines, add_nickname
from daystart.counting.sheet import day_to_count
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.sheets.reader import read_sheet
from tests.support.forum_pages import page

SHEET = """# Mine
Setup: c9pp
Players
1. Ann - cop  # new here
Gus | Gussie: Goon
Max: Mafia Roleblocker
Mia: Mason (group 2)
Mel: Mason (group 2)
Tia: Vanilla Townie

Day 1
"""


def test_lines_go_under_an_open_heading_until_the_phase_is_closed():
    saved = add_lines(SHEET, ["Gus kills Tia"], close=False)
    assert saved == f"{SHEET}\nNight 1 (open)\nGus kills Tia\n"
    closed = add_lines(saved.replace("\n", "\r\n"), ["Ann passes"], close=True)
    assert closed == f"{SHEET}\nNight 1\nGus kills Tia\nAnn passes\n"


def test_a_line_against_the_rules_is_refused():
    with pytest.raises(BadInput, match="a partner"):
        add_lines(SHEET, ["Gus kills Max"], close=True)


def test_a_nickname_changes_only_its_players_line():
    assert add_nickname(SHEET, 0, "Annie") == SHEET.replace(
        "1. Ann - cop  # new", "Ann | Annie: Cop # new"
    )
    assert "Gus | Gussie | G: Mafia Goon" in add_nickname(SHEET, 1, "G")
    assert "Mia | M: Mason (group 2)" in add_nickname(SHEET, 3, "M")


@pytest.mark.parametrize("nickname", ["a: b | c # d", 'say "x"', "Day 2", "nobody else"])
def test_any_nickname_reads_back(nickname):
    assert read_sheet(add_nickname(SHEET, 0, nickname)).nicknames[0] == (nickname,)


@pytest.mark.parametrize("nickname", ["gus", "GUSSIE", "x" * 65, " "])
def test_a_name_that_is_taken_or_too_long_is_not_remembered(nickname):
    assert add_nickname(SHEET, 0, nickname) == SHEET


def test_menus_offer_only_legal_orders_and_show_what_stands():
    game = read_sheet(f"{SHEET}Night 1 (open)\nGus kills Tia\nAnn passes").game
    ann, gus, blocker = menus(game)
    assert [ann.standing, gus.standing, blocker.standing] == ["Ann passes", "Gus kills Tia", None]
    assert "Gus kills Max" not in gus.lines
    assert blocker.verbs == ("kill", "block")


def test_only_a_changed_answer_is_written_so_an_old_kill_does_not_undo_a_new_one():
    game = read_sheet(f"{SHEET}Night 1 (open)\nMax kills Tia").game
    assert new_lines(game, {0: [""], 1: ["Gus kills Ann"], 2: ["Max kills Tia"]}) == {
        1: ["Gus kills Ann"]
    }
    with pytest.raises(BadInput, match="has changed"):
        new_lines(game, {0: ["Gus kills Ann"]})


def test_dropping_one_of_two_orders_keeps_the_other():
    sheet = SHEET.replace("Players", "Option: one_action = no\nPlayers")
    game = read_sheet(f"{sheet}Night 1 (open)\nMax kills Tia\nMax blocks Ann").game
    assert new_lines(game, {2: ["Max blocks Ann", "Max passes"]}) == {
        2: [
            "Max passes",
            "Max blocks Ann",
        ]
    }


def test_packed_pages_join_later_pages():
    packed, whole = given_pages.pack([ForumPost(1, "Ann", "A speech")], day_to_count(SHEET))
    later = page("xenforo2", [("Tia", "Hello")], first=2).encode()
    posts = given_pages.gather(packed, [("second", later)]).posts
    assert (whole, posts[0].html, posts[1].author) == (True, "A speech", "Tia")


def test_of_very_long_pages_the_votes_and_the_hosts_posts_are_kept():
    speech = " ".join(map(str, random.Random(1).choices(range(10**9), k=40_000)))
    texts = [("Host", "Day 1"), ("Ann", "<b>Vote: Gus</b>"), *[("Gus", speech)] * 2]
    posts = [ForumPost(number, *text) for number, text in enumerate(texts, 1)]
    packed, whole = given_pages.pack(posts, day_to_count(SHEET))
    kept = [post.html for post in given_pages.gather(packed, []).posts]
    assert (whole, kept) == (False, ["Day 1", "<b>Vote: Gus</b>", "", ""])


@pytest.mark.parametrize(
    "packed",
    ["é", "AAAA", base64.urlsafe_b64encode(zlib.compress(b" " * 10_000_001)).decode()],
    ids=["not base64", "not packed", "too large"],
)
def test_damaged_or_oversized_packed_pages_are_refused(packed):
    with pytest.raises(BadInput, match="Give them again"):
        given_pages.gather(packed, [])
