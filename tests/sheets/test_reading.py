import re

import pytest

from daystart.errors import BadInput
from daystart.rules import NOBODY
from daystart.sheets.reader import open_sheet, read_sheet
from daystart.sheets.result import result_of
from tests.support.games import play

CLEAN = """\
Setup: c9pp
Pot: 1300

Players
Zoë: Cop
Bob Smith: Mafia Goon
Cy: Serial Killer
O'Neil: 1-Shot Doctor
Dee: Vanilla Townie
Eve: Vanilla Townie

Pregame
Cy chooses immune

Day 1
Zoë votes Bob Smith
Zoë unvotes
Cy votes nobody

Night 1
Bob Smith kills Dee
Zoë investigates Cy
O'Neil protects Zoë
Cy kills Bob Smith
"""
TABLE = "Gus: Goon, Cop: Cop, Tia: VT, Tom: VT, Ted: VT"
MINE = '[deal]\nmin_players = 3\nmax_players = 3\nfill = "Cop"\nalways = ["Mafia Goon"]\n'
MY_PLAYERS = "Players\nAnn: Cop\nBob: Cop\nGus: Goon\n"


def under_headings(change):
    """Change each player's line and each move."""
    head, body = CLEAN.split("Players\n")
    rows = [
        change(number, row) if row and not re.fullmatch(r"Pregame|\w+ 1", row) else row
        for number, row in enumerate(body.split("\n"), 1)
    ]
    return "\n".join([head + "Players", *rows])


AS_TYPED = {
    "windows lines": CLEAN.replace("\n", "\r\n"),
    "old mac lines": CLEAN.replace("\n", "\r"),
    "a byte order mark": "\ufeff" + CLEAN,
    "stray spaces": CLEAN.replace(" ", " \u00a0\t").replace("\n", " \n  ").replace(":", " :"),
    "no blank lines": CLEAN.replace("\n\n", "\n").strip(),
    "no space after colons": CLEAN.replace(": ", ":"),
    "a title": "Game 12: The Return\n=====\nHosted by Ann\n" + CLEAN,
    "a code block": f"[code]\n{CLEAN}[/code]",
    "comments": under_headings(lambda n, row: f"# note\n{row}  # post {n}"),
    "numbers": under_headings(lambda n, row: f"{n}. {row}"),
    "bracketed numbers": under_headings(lambda n, row: f"{n}) {row}"),
    "bullets": under_headings(lambda n, row: f"• {row}"),
    "dashes": under_headings(lambda n, row: f"- {row}"),
    "forum lists": under_headings(lambda n, row: f"[*]{row}"),
    "full stops": under_headings(lambda n, row: f"{row}."),
    "a dash before the role": under_headings(lambda n, row: row.replace(": ", " – ")),
    "a tab before the role": under_headings(lambda n, row: row.replace(": ", "\t")),
    "moves in capitals": under_headings(lambda n, row: row if ":" in row else row.upper()),
    "keys in capitals": CLEAN.replace("Setup: c9pp", "SETUP: C9++").replace("Pot", "POT"),
    "mentions": CLEAN.replace("Bob Smith", "@Bob Smith"),
    "bold names": CLEAN.replace("Cy", "[b]Cy[/b]").replace("Dee", "**Dee**"),
    "straight quotes": CLEAN.replace("Bob Smith", '"Bob Smith"'),
    "curly quotes": CLEAN.replace("Bob Smith", "“Bob Smith”").replace("O'Neil p", "O’Neil p"),
    "decomposed letters": CLEAN.replace("ë", "e\u0308"),
    "dressed headings": CLEAN.replace("Players", "[b]PLAYERS (6):[/b]")
    .replace("Pregame", "Pre-game:")
    .replace("Day 1", "**day 1**")
    .replace("Night 1", "=== N1 ==="),
    "short roles": CLEAN.replace("Mafia Goon", "goon")
    .replace("Serial Killer", "SK")
    .replace("1-Shot Doctor", "Town One Shot Doctor")
    .replace("Vanilla Townie", "Townie")
    .replace(": Cop", ": Town Cop"),
    "bare verbs": CLEAN.replace("votes ", "vote: ").replace("kills", "kill"),
    "votes for": CLEAN.replace(" votes ", " votes for "),
    "an unvote with its name": CLEAN.replace("unvotes", "unvotes Bob Smith"),
    "the role in brackets": under_headings(lambda n, row: re.sub(": (.*)", r" (\1)", row)),
    "a comma before the role": under_headings(lambda n, row: row.replace(": ", ", ")),
    "spreadsheet rows": re.sub(r"(?m)^(?!Setup|Pot)(.*): ", r"1\t\1\t", CLEAN).replace(": ", "\t"),
    "semicolons": under_headings(lambda n, row: f"{row};"),
    "spelt phases": CLEAN.replace("Day 1", "DAY ONE").replace("Night 1", "Night one:"),
    "a loose header": CLEAN.replace("Setup: c9pp", "setup = C9++."),
    "everyday roles": CLEAN.replace("Doctor", "Doc")
    .replace("Townie", "Town")
    .replace(": Cop", ": Cop (Town)"),
    "a grouped pot": CLEAN.replace("1300", "1,300 tokens"),
}


def test_a_sheet_gives_its_result():
    assert result_of(read_sheet(CLEAN).game) == {
        "phase": "Day 2",
        "alive": ["Zoë", "Cy", "O'Neil", "Eve"],
        "deaths": [
            {"phase": "Night 1", "player": "Bob Smith", "role": "Mafia Goon"},
            {"phase": "Night 1", "player": "Dee", "role": "Vanilla Townie"},
        ],
        "results": [{"phase": "Night 1", "player": "Zoë", "target": "Cy", "result": "Town"}],
        "saved": [],
        "winner": None,
        "winners": [],
        "payouts": {},
        "left_over": 0,
    }


@pytest.mark.parametrize("habit", AS_TYPED)
def test_a_sheet_as_people_type_it_reads_like_a_clean_one(habit):
    assert read_sheet(AS_TYPED[habit]).game.log == read_sheet(CLEAN).game.log


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "game.txt").write_bytes(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert open_sheet(tmp_path / "game.txt").game.log == read_sheet(CLEAN).game.log


@pytest.mark.parametrize("word", ["nobody", "(nobody)", "No Ban", "no elimination", "NO ONE"])
def test_nobody_has_several_names(word):
    assert play(TABLE, f"Day 1\nTia votes {word}", leave_open=True).votes == {2: NOBODY}


def test_the_last_phase_is_closed_unless_it_is_left_or_marked_open():
    for sheet, phase in [
        (read_sheet(CLEAN), "Day 2"),
        (read_sheet(CLEAN, leave_open=True), "Night 1"),
        (read_sheet(CLEAN.replace("Night 1", "Night 1 (open)")), "Night 1"),
        (read_sheet(CLEAN.replace("Day 1", "Day 1 (open)")), "Day 2"),
    ]:
        assert (sheet.game.phase.name, sheet.last_phase.name) == (phase, "Night 1")


def test_a_sheet_without_phases_stands_in_pregame():
    sheet = read_sheet(CLEAN.split("Pregame")[0])
    assert (sheet.game.phase.name, sheet.last_phase) == ("Pregame", None)


@pytest.mark.parametrize("top", ["Title: Game 12: The Return", "Game 12: The Return"])
def test_the_title_is_a_key_or_the_line_on_top(top):
    assert read_sheet(f"{top}\n{CLEAN}").title == "Game 12: The Return"


def test_nicknames_and_earlier_holders_name_their_seat():
    text = CLEAN.replace("Eve:", "Eve | Evie | e99:") + "Host: replaces evie with Zed\n"
    sheet = read_sheet(text + "Day 2\nEve votes Cy\nCy votes E99", leave_open=True)
    assert sheet.nicknames == ((),) * 5 + (("Evie", "e99", "Eve"),)
    assert (sheet.game.names[5], sheet.game.votes) == ("Zed", {5: 2, 2: 5})


def test_a_name_goes_before_somebody_elses_nickname():
    game = play(TABLE + ", Thomas | Tom: VT", "Day 1\nGus votes Tom", leave_open=True)
    assert game.votes == {0: 3}


@pytest.mark.parametrize(
    "name",
    [
        "He Who Votes",
        "Speed Kills",
        "passes",
        "007",
        "Dr: No",
        "Player #1",
        "Pot",
        "Host",
        "Mr. T.",
    ],
)
def test_an_odd_name_needs_no_quotes_while_the_line_has_one_reading(name):
    moves = f"Day 1\n{name} votes Gus\nGus votes {name}\nNight 1\nGus kills {name}"
    assert play(f"{TABLE}, {name}: VT", moves).dead == [name]


def test_a_line_with_two_readings_asks_for_quotes():
    table = TABLE + ", Tia votes Tom: VT, Tom votes Gus: VT"
    with pytest.raises(BadInput, match="two ways"):
        play(table, "Day 1\nTia votes Tom votes Gus")
    assert play(table, 'Day 1\nTia votes "Tom votes Gus"', leave_open=True).votes == {2: 6}


def test_a_player_called_nobody_is_not_guessed_at():
    table = TABLE + ", Nobody: VT"
    with pytest.raises(BadInput, match="in quotes for the player"):
        play(table, "Day 1\nTia votes Nobody")
    game = play(table, 'Day 1\nTia votes "Nobody"\nNobody votes (nobody)', leave_open=True)
    assert game.votes == {2: 5, 5: NOBODY}


@pytest.mark.parametrize(
    ("setup", "typed"),
    [("c9pp", "Town Goon"), ("matrix6", "Town Roleblocker"), ("c9pp", "Mafia"), ("c9", "Mason")],
)
def test_a_short_form_never_changes_the_side_or_leaves_the_setup(setup, typed):
    with pytest.raises(BadInput, match="no role"):
        play(f"{TABLE}, Max: {typed}", setup=setup)


def test_a_setup_file_is_found_beside_the_sheet(tmp_path):
    (tmp_path / "2.toml").write_text(MINE)
    (tmp_path / "game.txt").write_text("Setup: 2.toml\n" + MY_PLAYERS)
    assert open_sheet(tmp_path / "game.txt").game.setup.deal.fill == "Cop"


def test_without_a_folder_no_file_is_opened(tmp_path):
    (tmp_path / "mine.toml").write_text(MINE)
    with pytest.raises(BadInput, match="There is no setup"):
        read_sheet(f"Setup: {tmp_path / 'mine.toml'}\n{MY_PLAYERS}")


def test_an_error_in_a_setup_file_names_that_file(tmp_path):
    (tmp_path / "mine.toml").write_text(MINE + "oops")
    (tmp_path / "game.txt").write_text("Setup: mine.toml\n" + MY_PLAYERS)
    with pytest.raises(BadInput, match=r"mine.toml.*not TOML"):
        open_sheet(tmp_path / "game.txt")


def test_an_error_in_an_embedded_setup_has_the_sheets_line_number():
    setup = "".join(f"| {row}\n" for row in MINE.replace("= 3\nfill", "= = 3\nfill").splitlines())
    with pytest.raises(BadInput, match="line 5: This is not TOML"):
        read_sheet(f"# Mine\nSetup: (below)\n{setup}{MY_PLAYERS}")


@pytest.mark.parametrize(("heading", "line"), [("Players", 4), ("Night 1", 20)])
def test_a_fault_under_a_markdown_heading_says_that_the_heading_is_a_comment(heading, line):
    with pytest.raises(BadInput, match=f"The # on line {line} makes that heading a comment"):
        read_sheet(CLEAN.replace(heading, f"## {heading}"))
