import pytest
from hypothesis import given
from hypothesis import strategies as st

from daystart.counting.roster import ListedPlayer, Match, Roster

PLAYERS = [
    ListedPlayer("Marigold77"),
    ListedPlayer("Quiet Lantern", ("OldBadger",)),
    ListedPlayer("TinWhistleBand"),
    ListedPlayer("paperkite"),
    ListedPlayer("Nobody Knows"),
    ListedPlayer("Zoë"),
    ListedPlayer("Sam Reed"),
    ListedPlayer("Samantha"),
    ListedPlayer("Harbour Cat", dead=True),
    ListedPlayer("Ill0gic"),
]
ROSTER = Roster(PLAYERS)


def meant(text):
    seat = ROSTER.resolve(text).seat
    return seat if seat in (None, -1) else PLAYERS[seat].name


@pytest.mark.parametrize(
    ("name", "ways"),
    [
        ("Marigold77", "marigold|MARIGOLD77|Mari|gold|Marigodl|Marigold L-1|@Marigold77|dlogiram"),
        ("Marigold77", "Marigoooooooold|Marigold because Sam is town|Marigold (E-1)"),
        ("Quiet Lantern", "QL|quietlantern|Lantern|OldBadger|badger|Quiet_Lantern.|LanternQuiet"),
        ("TinWhistleBand", "TWB|tin whistle|Whistle|that Whistle person"),
        ("paperkite", "PK|kite|pprkt|paper kite"),
        ("Nobody Knows", "NK|nobody knows"),
        ("Zoë", "zoe|Z"),
        ("Ill0gic", "illogic|111ogic"),
        (-1, "no lynch|No Elimination|NL|no-one|No Ban|sleep|(nobody)"),
    ],
)
def test_a_name_is_known_by_the_usual_short_forms_and_slips(name, ways):
    assert {way: meant(way) for way in ways.split("|")} == dict.fromkeys(ways.split("|"), name)


@pytest.mark.parametrize(
    ("text", "candidates"),
    [("Sam", {6, 7}), ("nobody", {-1, 4}), ("Marigold or Lantern", {0, 1}), ("Harbour", {8})],
)
def test_two_fits_or_a_dead_one_are_a_question(text, candidates):
    match = ROSTER.resolve(text)
    assert (match.seat, set(match.candidates)) == (None, candidates)


@pytest.mark.parametrize("text", ["the host", "to extend the deadline", "", "???"])
def test_words_that_fit_nobody_have_no_candidates(text):
    assert ROSTER.resolve(text) == Match(None, ())


def test_an_exact_name_beats_a_longer_name_a_nickname_and_no_elimination():
    roster = Roster(
        [
            ListedPlayer("Anna", ("Ann",)),
            ListedPlayer("Ann"),
            ListedPlayer("Sleep"),
            ListedPlayer("???"),
        ]
    )
    assert [roster.resolve(text).seat for text in ("ann", "sleep", "???")] == [1, 2, 3]


def test_a_nickname_that_two_seats_share_is_a_question():
    roster = Roster([ListedPlayer("Ann", ("Doc",)), ListedPlayer("Bob", ("doc",))])
    assert roster.resolve("Doc") == Match(None, (0, 1))


def test_a_dead_players_exact_name_is_never_taken_for_a_living_one():
    assert Roster([ListedPlayer("Ann", dead=True), ListedPlayer("Anna")]).resolve("Ann").seat == 0


@given(st.text(max_size=300))
def test_any_text_gives_a_seat_among_its_candidates_or_none(text):
    match = ROSTER.resolve(text)
    assert match.seat is None or match.candidates == (match.seat,)
