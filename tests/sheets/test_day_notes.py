import pytest

from daystart.errors import BadInput
from daystart.sheets.header import ForumStyle
from daystart.sheets.reader import read_sheet
from daystart.sheets.writer import day_lines
from tests.support.games import sheet_text

TABLE = "Ann: Cop, Bob: Doctor, Cy: Vanilla Townie, Dee: Vanilla Townie, Eve: Mason, Gus: Goon"
WAGON = "Ann votes Cy # post 1; Bob votes Cy # post 2; Gus votes Cy # post 3; Gus unvotes # post 4"


def read(moves, header="", **options):
    return read_sheet(header + sheet_text(TABLE, moves.replace("; ", "\n"), **options))


@pytest.mark.parametrize(
    "day",
    [
        f"Host: modkills Eve at post 5; {WAGON}",
        f"{WAGON}; Host: modkills Eve at post 5",
        f"HOST: Modkill Eve (at post #5).; {WAGON}",
    ],
)
def test_a_modkill_takes_its_place_among_the_votes_wherever_its_line_stands(day):
    assert read(f"Day 1; {day}").game.days[0].choice is None


def test_without_a_post_a_modkill_counts_where_it_is_written():
    with pytest.raises(BadInput, match="ended with the hammer"):
        read(f"Day 1; Host: modkills Eve; {WAGON}")


def test_the_votes_of_a_day_that_is_being_counted_are_played_only_once_it_is_closed():
    votes = "; ".join(f"{name} votes Cy # post 2" for name in ("Ann", "Bob", "Dee", "Eve"))
    assert read(f"Day 1 (open); Host: reads up to post 9; {votes}").game.phase.name == "Day 1"
    assert read(f"Day 1; Host: reads up to post 9; {votes}").game.days[0].choice == 2


def test_the_host_can_overrule_a_final_vote():
    moves = "Day 1; Ann votes Cy; Bob votes Cy; Host: rules that Ann votes Gus"
    game = read(f"{moves}; Host: rules that Bob unvotes", change_votes="no").game
    assert game.days[0].votes == ((0, 5),)


def test_a_days_notes_read_back_as_they_are_written():
    lines = [
        "Host: counts from post 3 to post 90",
        "Host: reads up to post 60",
        "Host: reads post 5 as nobody",
        "Host: voids post 6",
        'Host: doubts post 7 by "a: b": "c: d # e"',
        "Ann unvotes  # post 8",
        "Host: rules that Ann votes Bob after post 8  # by message",
        "Host: modkills Eve at post 9",
    ]
    sheet = read("\n".join(["Day 1 (open)", *lines]))
    assert list(day_lines(sheet, sheet.notes)) == lines


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("Day 1; Host: counts from the start", "counts from post 152"),
        ("Day 1; Host: rules that Ann passes", "rules that Ann votes"),
        ("Day 1; Host: reads post 4 as Bib", 'Did you mean "Bob"'),
        ("Day 1; Host: doubts post 4 by Ann: Sam", "Settle this vote"),
        ("Day 1; Night 1; Host: voids post 4", "goes under a day"),
    ],
)
def test_a_faulty_note_is_refused(moves, cause):
    with pytest.raises(BadInput, match=cause):
        read(moves)


def test_the_header_says_how_the_forum_votes():
    header = 'vote words: Hänge, "a, b"\nUnvote word = Zurück\nColored votes: Yes\n'
    forum = read("", header).forum
    assert forum == ForumStyle(("Hänge", "a, b"), ("Zurück",), coloured_votes=True)
    assert read("", "\n".join([*forum.lines(), ""])).forum == forum


def test_a_title_that_is_somewhat_like_a_forum_key_is_still_a_title():
    assert read("", "Vote wars: the return\n").title == "Vote wars: the return"
