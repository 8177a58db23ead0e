"""What the reading says of a list of players, and the answers that it offers."""

import pytest

from daystart.lists.players.seats import look_over_players, read_player_list
from daystart.lists.reading import ItemKind

SIGN_UPS = """Harbour Mafia II
Players (4/7)
1. Ann
2. Bob (aka Rob)
3. Jack (can't play, sorry)
4. Cy
5. YOU?
Need two more

Reserves:
Di"""


def names(text):
    return [player.name for player in read_player_list(text, new_game=True).players]


def test_every_line_is_accounted_for():
    reading = look_over_players(SIGN_UPS, new_game=True).reading
    assert [(item.line, item.says) for item in reading.items] == [
        (1, "Left out, as a title"),
        (2, "Heading: players"),
        (3, "Ann"),
        (4, "Bob, also Rob"),
        (5, "Left out, as Jack holds no seat"),
        (6, "Cy"),
        (7, "Left out, as an open slot"),
        (8, "Left out, as prose"),
        (10, "Heading: no seats"),
        (11, 'Left out, under "Reserves"'),
    ]
    assert (reading.totals, reading.doubts) == ("3 players", [])


@pytest.mark.parametrize(
    "line",
    [
        "Need two more",
        "YOU?",
        "Jack (can't play, sorry)",
        "Jack - sorry, cannot make it",
        "Jack can't play",
        "Jack (had to drop out)",
        "Jack (out, too busy)",
    ],
)
def test_these_get_no_seat_in_a_plain_list_either(line):
    assert names(f"Ann\nBob\nCy\n{line}") == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(("line", "name"), [(5, "Jack"), (7, "YOU?"), (8, "Need two more")])
def test_a_line_that_was_left_out_can_be_given_a_seat(line, name):
    items = look_over_players(SIGN_UPS, new_game=True).reading.items
    (item,) = (item for item in items if item.line == line)
    assert name in names(SIGN_UPS.replace(item.text, item.fixes[0].text))


def test_all_doubts_show_at_once_beside_the_seats_that_are_sure():
    listed = look_over_players("Ann\nBob (sub)\n~~Cy~~\nann\nDi\n<@12345>", new_game=True)
    assert [item.line for item in listed.reading.doubts] == [2, 3, 4, 6]
    assert [item.says for item in listed.reading.items if item.kind is ItemKind.SEAT] == [
        "Ann",
        "Di",
    ]


@pytest.mark.parametrize("line", ["Jack (maybe)", "anyone else?", "jack@example.org"])
def test_what_may_be_no_player_is_asked_about(line):
    (doubt,) = look_over_players(f"Ann\nBob\n{line}\nCy", new_game=True).reading.doubts
    assert doubt.line == 3


@pytest.mark.parametrize("remark", ["can't play on weekends", "won't play much", "may drop out"])
def test_an_absence_costs_no_seat(remark):
    assert names(f"Ann\nBob ({remark})") == ["Ann", "Bob"]


def test_a_second_table_may_have_other_columns():
    text = "Living\n\nName\tZone\nAnn\tUTC\nBob\tUTC\n\nDead\n\nZone\tName\tPhase dead\nUTC\tCy\t1"
    players = read_player_list(text).players
    assert [(one.name, one.dead) for one in players] == [
        ("Ann", False),
        ("Bob", False),
        ("Cy", True),
    ]


@pytest.mark.parametrize("last", [" and ", ", and ", " & ", ", "])
def test_many_names_on_one_line_are_offered_a_seat_each(last):
    names = ["Ann", "Ben", "Cat", "Dan Lee", "Eve", "Fay", "Gus", "Hal"]
    (doubt,) = look_over_players(", ".join(names[:-1]) + last + names[-1]).reading.doubts
    assert doubt.fixes[0] == ("A seat for each", "\n".join(names))
