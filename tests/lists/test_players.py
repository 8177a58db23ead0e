from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daystart.counting.roster import ListedPlayer, Roster
from daystart.errors import BadInput
from tests.support.votes import read_players

CLEAN = [
    ListedPlayer("Ann"),
    ListedPlayer("Bob Smith", ("Bobby", "Rob")),
    ListedPlayer("Cy", dead=True),
]


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBob Smith | Bobby | Rob\nCy (dead)",
        "\ufeff Ann \r\n\r\nBob\u00a0 Smith|Bobby|Rob|\r\nCy(DEAD)\r\n",
        "Players (3):\n1. Ann\n2) Bob Smith | Bobby | Rob\n3.Cy (dead)\n4.",
        "The Harbour Game\n- @Ann\n* @Bob Smith | @Bobby | Rob\n• @Cy [dead]",
        "# Game 4\n**Player list**\n---\n“Ann”\n“Bob Smith” | ‘Bobby’ | Rob\nCy (dead)",
        "[b]Alive[/b]\n[list]\n[*]Ann\n[*]Bob Smith | Bobby | Rob\n[/list]\nDead:\nCy",
        "Harbour Mafia\n\nAnn\nBob Smith | Bobby | Rob\nCy (dead N1)",
        "The Harbour\n=====\nAnn\nBob Smith | Bobby | Rob\nCy - dead",
        "Ann.\nBob Smith | Bobby | Rob.\nCy (dead).",
        "1\tAnn\n2\tBob Smith | Bobby | Rob\n3\t~~Cy~~",
        "1 Ann\n2 Bob Smith | Bobby | Rob\n3 [s]Cy[/s]",
        "Username\nAnn\nBob Smith (replacing Bobby) | Rob\nCy (dead)",
        "Host: Di\nAnn\nBob Smith | Bobby | Rob\nGraveyard:\nCy\nReplacements:\nZed",
    ],
)
def test_a_list_as_people_type_it_reads_like_a_clean_one(text):
    assert read_players(text) == CLEAN


def test_someone_who_died_and_replaced_back_in_is_known_by_the_living_seat():
    roster = Roster(read_players("Annabel | Bob\nAnnabel (dead)"))
    assert (roster.seat_of("Annabel"), roster.resolve("Anna").seat) == (0, 0)


def test_names_that_look_like_list_marks_are_kept():
    names = ["2cats", "-Q-", "#hash", "3.14", "O’Neil", "Dead Ringer", "50 Cent", "Bo Jr."]
    assert [player.name for player in read_players("\n".join(names))] == names


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann\nBob\n\nANN", 'line 4: "ANN" is already listed on line 1'),
        ("Ann | Annie\nAnn | Annie (dead)", "line 2: .* already listed"),
        ("Ann\nAnn (dead)", "line 2: .* already listed"),
        ("Ann\n| Bobby", "line 2: This line has no player's name"),
        ("Ann\n" + "b" * 65, "line 2: A name may be at most 64"),
        ("Ann, Bob, Cy", "line 1: Write one player a line"),
        ("Players:\n", "names no players"),
        ("\n".join(f"P{n}" for n in range(201)), "at most 200 players"),
    ],
)
def test_a_bad_list_is_refused_with_its_line(text, message):
    with pytest.raises(BadInput, match=message):
        read_players(text)


@given(st.text(st.sampled_from('ab1.-*@|\n "():#[]') | st.characters()))
def test_any_text_gives_named_players_or_a_clear_error(text):
    with suppress(BadInput):
        assert all(player.name for player in read_players(text))


@pytest.mark.parametrize(
    "text", ["Mafia Fan\n\nAnn\n\nBob\n\nCy", "Mafia Fan\nAnn\nBob\nCy", "Di Lee\n\nAnn\nBob\nCy"]
)
def test_a_first_name_is_not_taken_for_a_title(text):
    assert len(read_players(text)) == 4
