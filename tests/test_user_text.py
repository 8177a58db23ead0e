import pytest

from daystart import user_text
from daystart.errors import BadInput


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_in_any_usual_encoding(encoding):
    assert user_text.decode("Zoë\r\nO’Neil\r".encode(encoding)) == "Zoë\nO’Neil\n"


def test_a_binary_file_is_refused():
    with pytest.raises(BadInput, match="not a text file"):
        user_text.decode(b"PK\x03\x04\x00\x00 and a good deal more than that")


@pytest.mark.parametrize(
    ("slip", "known", "meant"),
    [
        ("c9ppp", ["c9", "c9pp", "cb"], "c9pp"),
        ("Annn", ["Ann", "An", "Bob"], "Ann"),
        ("tye", ["team_kill", "tie"], "tie"),
        ("Cpo", ["Doctor", "1-Shot Cop", "Cop"], "Cop"),
        ("godfather", ["Mafia Goon", "Mafia Godfather"], "Mafia Godfather"),
    ],
)
def test_the_nearest_match_prefers_a_slip_to_a_part(slip, known, meant):
    assert user_text.nearest(slip, known) == meant


def test_a_word_that_is_like_nothing_gets_no_suggestion():
    assert user_text.unknown("role", "Tracker", ["Cop", "Doctor"]) == 'There is no role "Tracker".'
