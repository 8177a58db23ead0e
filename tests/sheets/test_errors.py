import contextlib
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from daystart.errors import BadInput
from daystart.sheets.reader import open_sheet, read_sheet
from daystart.sheets.sheet_lines import MAX_BYTES
from daystart.sheets.writer import write_sheet
from tests.support.games import random_game

PLAYERS = "Players\nGus: Goon\nCop: Cop\nTia | T: VT\nTom | T: VT\n"
TOP = "Setup: c9pp\n" + PLAYERS
DAY = TOP + "Day 1\n"
NIGHT = DAY + "Night 1\n"
HAMMER = DAY + "Gus votes Tia\nCop votes Tia\nTom votes Tia\n"
WON = DAY + "Tia votes Gus\nCop votes Gus\nTom votes Gus\n"


def header(line):
    return f"Setup: c9pp\n>{line}\n{PLAYERS}"


# The line that must be blamed begins with ">".
MISTAKES = [
    (">", "names no setup"),
    (">" + PLAYERS, "names no setup"),
    (">Setup: matrx6\n" + PLAYERS, 'no setup "matrx6". Did you mean "matrix6"?'),
    (">Setup:\n" + PLAYERS, "Name a setup"),
    (">Setup: c9pp\n| name = 'x'\n" + PLAYERS, 'write "Setup: (below)"'),
    (">Setup: c9pp", "has no players"),
    (">Ptot: 100\n" + TOP, 'Did you mean "Pot"?'),
    (">Pot 100\n" + TOP, "a key, a colon and a value"),
    ("Setup: c9pp\n>Gus: Goon", 'put the line "Players" above it'),
    ("Setup: c9pp\n>Players\nDay 1", "No player is listed"),
    ("Setup: c9pp\n>Players\nAnn: Cop\nBob: Doctor", "decided before it starts"),
    (header("Setup: cb"), "given already, on line 1"),
    (header("Pot: 1.300"), "whole number"),
    (header("Pot: -5"), "whole number"),
    (header("Pot: - 5"), "whole number"),
    (header("Pot: " + "9" * 3000), "whole number"),
    (header("Option: hamer = no"), 'Did you mean "hammer"?'),
    (header("Option: hammer"), "tie = first"),
    (header("Option: tie = coin"), "'nobody', 'first' or 'lot'"),
    (header("Option: tie = first").replace(">", "Option: Tie = nobody\n>"), "set already"),
    (header("Numbers: 1, 2"), "7 numbers, not 2"),
    (header("Numbers: 1 2 3 4 5 6 x"), "whole numbers"),
    (header("Seed hash: abc"), "64 characters"),
    (TOP + ">Ann: Docter", 'no role "Docter". Did you mean "Doctor"?'),
    (TOP + ">Ann", '"Ann: Cop"'),
    (TOP + ">: Cop", "name is missing"),
    (TOP + ">GUS: Cop", "listed already, on line 3"),
    (TOP + '>"Gus": Cop', "listed already, on line 3"),
    (TOP + ">Ann: Cop (group 2)", "does not come in groups"),
    (TOP + ">Pot: 100", 'goes above "Players"'),
    (TOP + ">" + "A" * 101 + ": Cop", "100 characters"),
    (TOP + "".join(f"P{n}: VT\n" for n in range(46)) + ">Ann: VT", "50 players at most"),
    (TOP + ">Night 1", "begins with Day 1, not Night 1"),
    (DAY + ">Day 2", "After Day 1 comes Night 1, not Day 2"),
    (DAY + ">Day 1", "After Day 1 comes Night 1, not Day 1"),
    (DAY + ">Pregame", "comes Night 1, not Pregame"),
    (DAY + ">Pot: 100", 'goes above "Players"'),
    (DAY + ">Tia votes Guss", 'no player "Guss". Did you mean "Gus"?'),
    (DAY + ">Tiaa votes Gus", 'no player "Tiaa". Did you mean "Tia"?'),
    (DAY + ">Tia vtoes Gus", 'no verb "vtoes". Did you mean "votes"?'),
    (DAY + ">Gus votes T", "could be Tia or Tom"),
    (DAY + ">Tia votes", 'Something must follow "votes"'),
    (DAY + "Tia votes Gus\n>Tia unvotes Tom", "not the vote of Tia"),
    (DAY + ">Nihgt one", "neither a phase"),
    (DAY + ">Tia claims Copp", 'Did you mean "Cop"?'),
    (DAY + ">Tia claims Cop, Gus: Antitwon", 'Did you mean "Antitown"?'),
    (DAY + ">Host modkills Tia", "with the colon"),
    (DAY + ">Host: modkils Tia", 'Did you mean "modkills"?'),
    (DAY + ">Host: replaces Tia", "Ann with Zed"),
    (DAY + ">Host: replaces Tia with tom", "held a seat"),
    (DAY + ">Host: closes the thread", "closes early"),
    (DAY + ">Host: abandons Tia", "abandons the game"),
    (DAY + "Host: closes early\n>Tia votes Gus", "Day 1 ended on line 8"),
    (NIGHT + ">Gus hacks Tia", 'no verb "hacks"'),
    (NIGHT + ">Gus kills nobody", 'write "passes"'),
    (NIGHT + ">Gus passes Tia", 'Nothing may follow "passes"'),
    (NIGHT + ">Tia kills Gus", "no such action"),
    (NIGHT + ">Gus kills " + "a" * 4000, "4,000 characters"),
    (HAMMER + ">Tia votes Gus", "ended with the hammer on line 10"),
    (HAMMER + ">Gus kills Tom", "ended with the hammer on line 10"),
    (HAMMER + "Night 1\nGus kills Tom\n>Day 2", "ended in Night 1, so there is no Day 2"),
    (WON + ">Night 1", "ended in Day 1, so there is no Night 1"),
    (WON + ">Gus votes Tia", "The game ended on line 10"),
    (NIGHT + "Host: modkills Gus\n>Cop investigates Tia", "The game ended on line 9"),
]


@pytest.mark.parametrize(("text", "cause"), MISTAKES, ids=[cause for _, cause in MISTAKES])
def test_a_mistake_gets_its_line_and_its_cause(text, cause):
    with pytest.raises(BadInput) as refused:
        read_sheet(text.replace(">", ""))
    assert cause in refused.value.cause
    assert refused.value.line == text.partition(">")[0].count("\n") + 1


def test_an_error_in_a_file_names_the_file(tmp_path):
    path = tmp_path / "game.txt"
    with pytest.raises(BadInput, match=r"game.txt: cannot be read"):
        open_sheet(path)
    path.write_text(DAY + "\n# A comment\nTia kills Gus")
    with pytest.raises(BadInput, match=r"game.txt, line 10: "):
        open_sheet(path)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("#" * MAX_BYTES, "characters at most"),
        ("\n" * 50_000, "lines at most"),
        ("\0", "not text"),
        ("\ud800", "not text"),
    ],
    ids=["long", "many lines", "null", "half a character"],
)
def test_text_past_the_limits_is_refused(more, cause):
    with pytest.raises(BadInput, match=cause):
        read_sheet(DAY + more)


PIECES = [
    *("Setup:", "c9pp", "(below)", "Players", "Pot:", "Option:", "Numbers:", "Seed:", "Host:"),
    *("Day 1", "Night 1", "(open)", "votes", "kills", "claims", "chooses", "replaces", "with"),
    *("for", "nobody", "Gus", "Tia", "Cop", "Town", "(group 2)", "announces", "modkills", "[b]"),
    *' \n\t:|#"“”\\,.-=@*1²ſİ',
    "\\ud800",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12)


def read_or_refuse(text):
    """Whatever is accepted must also export, and read back the same."""
    sheet = None
    with contextlib.suppress(BadInput):
        sheet = read_sheet(text)
    if sheet:
        again = read_sheet(write_sheet(sheet.game, title=sheet.title, nicknames=sheet.nicknames))
        assert (again.game.dealt, again.game.deaths) == (sheet.game.dealt, sheet.game.deaths)
    return sheet


@settings(max_examples=400)
@given(
    st.sampled_from(
        ["{}", "Setup: c9pp\n{}\n" + PLAYERS, TOP + "{}: Cop", DAY + "{}", DAY + "Tia {}"]
    ),
    TEXTS,
    st.sampled_from(["", " "]),
)
def test_no_text_crashes_the_reader(frame, pieces, joint):
    read_or_refuse(frame.replace("{}", joint.join(pieces)))


def test_no_damage_to_a_real_sheet_crashes_the_reader():
    rng, outcomes = random.Random(1), set()
    for seed in range(20):
        text = write_sheet(random_game(seed, steps=60))
        for _ in range(25):
            place = rng.randrange(len(text))
            damaged = text[:place] + rng.choice(["", *PIECES]) + text[place + rng.randrange(9) :]
            outcomes.add(bool(read_or_refuse(damaged)))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    "unit",
    ['"', ' "', ' \\"', " “", "votes ", " with ", "for ", "[b]", "*", "1,", " - ", "|", ": "],
)
def test_no_repetition_hangs_the_reader(unit):
    # A reader that backtracked, or was quadratic in a line, would run into the suite's time limit.
    for size in (3_900, 200_000):
        run = unit * (size // len(unit))
        for frame in ("{}x", "Pot: {}x\n" + TOP, TOP + "{}x", DAY + "Tia votes {}x"):
            with pytest.raises(BadInput):
                read_sheet(frame.replace("{}", run))
        with pytest.raises(BadInput):
            read_sheet(f"{DAY}Host: replaces {run}x")
