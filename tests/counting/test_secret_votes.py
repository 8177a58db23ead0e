"""Counting a closed game's day from its sheet, where roles bear on the votes."""

from daystart.counting.sheet import add_day, day_to_count
from daystart.counting.sheet_count import count_day
from daystart.forums.thread import ForumPost
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of

SHEET = """Setup: closed
Players
Two: {}
Vic: Dayvig
Gus: Goon
Hal: Goon
Ann: VT
Bea: VT
Cy: VT
Dee: VT
Eve: VT
"""


def counted(text, target, voters):
    day = day_to_count(text)
    posts = [
        ForumPost(number, voter, f"<b>Vote: {target}</b>")
        for number, voter in enumerate(voters.split(), 1)
    ]
    return count_day(day, posts).count


def dead_after(text, count):
    return [death["player"] for death in result_of(read_sheet(add_day(text, count)).game)["deaths"]]


def test_a_doublevoter_brings_the_hammer_early_and_shows_once():
    text = SHEET.format("Doublevoter")
    count = counted(text, "Gus", "Two Ann Bea Cy Dee")
    assert (count.hammer_post, len(count.votes), count.needed) == (4, 4, 5)
    assert dead_after(text, count) == ["Gus"]


def test_a_loved_player_outlives_the_usual_majority():
    text = SHEET.format("Loved")
    count = counted(text, "Two", "Ann Bea Cy Dee Eve")
    assert (count.hammer_post, dead_after(text, count)) == (None, [])


def test_a_day_kill_takes_its_place_among_the_votes():
    text = SHEET.format("VT") + "Day 1 (open)\nVic kills Gus at post 3\n"
    count = counted(text, "Eve", "Gus Ann Bea Cy Dee Two Vic")
    assert count.hammer_post == 6
    assert dead_after(text, count) == ["Gus", "Eve"]
