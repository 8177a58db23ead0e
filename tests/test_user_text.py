import pytest

from daystart import user_text
from daystart.errors import BadInput


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_reads_the_same_in_any_usual_encoding(encoding):
    assert user_text.decode("Zoë\r\nO’Neil\r".encode(encoding)) == "Zoë\nO’Neil\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Tamsin\nWendeline\nИван\nDi\nBrisk\n", "utf-8"),
        ("★彡Kai彡★", "utf-8"),
        ("é", "utf-8"),
        ("", "utf-8"),
        ("Björk\n", "cp1252"),
        ("• Þór\n• ÉÉÉ", "cp1252"),
        ("\ufeff李雷", "utf-16-be"),
    ],
)
def test_a_short_list_of_odd_names_is_not_misread(text, encoding):
    assert user_text.decode(text.encode(encoding)) == text.lstrip("\ufeff")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Ann\nBob", "Ann\nZoë\nМаша\n"])
def test_utf_16_without_its_mark_is_refused_and_never_misread(text, encoding):
    with pytest.raises(BadInput, match="save it as UTF-8"):
        user_text.decode(text.encode(encoding))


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


def test_a_stray_nul_does_not_make_a_file_utf_16():
    with pytest.raises(BadInput, match="not a text file"):
        user_text.decode(b"Ann\0Bob\n")
