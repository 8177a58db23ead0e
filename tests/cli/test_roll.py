import json
from collections import Counter
from pathlib import Path

import pytest

from daystart.rules.deal import seed_hash
from daystart.sheets.reader import open_sheet

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLM"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("players.txt").write_text("\n".join(NAMES))


def rolled(daystart, *arguments):
    ran = daystart("roll", *arguments, "--json")
    assert (ran.code, ran.err) == (0, "")
    return json.loads(ran.out)


def test_given_numbers_deal_by_the_tables_and_write_nothing(daystart):
    deal = rolled(daystart, "c9pp", "--numbers", "3,55,70,12,99,81,40")
    assert deal["letters"] == "TCDTBVT"
    assert Counter(deal["roles"]) == Counter(
        ["1-Shot Cop", "Doctor", "Roleblocker", "1-Shot Vigilante", "Serial Killer"]
        + ["Mafia Roleblocker", "Mafia Goon", "Mafia Goon"]
        + ["Vanilla Townie"] * 5
    )
    assert [path.name for path in Path().iterdir()] == ["players.txt"]


def test_size_and_mafia_shape_the_deal(daystart):
    assert rolled(daystart, "cb", "--size", 16)["roles"].count("Hacker") == 3
    assert rolled(daystart, "cb", "--size", 16, "--mafia", 5)["roles"].count("Hacker") == 5


def test_a_seed_repeats_a_deal_and_none_is_ever_reused(daystart):
    first, second = (rolled(daystart, "c9pp") for _ in range(2))
    assert first["seed"] != second["seed"]
    assert rolled(daystart, "c9pp", "--seed", first["seed"]) == first


def test_the_sheet_holds_the_deal_the_options_and_the_nicknames(daystart):
    Path("players.txt").write_text(
        "Players:\r\n1. @Ann | Annie\r\n2. Bob\n3. Cy\n4. Di\n5. Zoë", "utf-16"
    )
    deal = rolled(daystart, "cb", "--players", "players.txt", "--pot", 90, "--option", "tie=first")
    sheet = open_sheet(Path(deal["sheet"]))
    assert sheet.game.names == ["Ann", "Bob", "Cy", "Di", "Zoë"]
    assert list(sheet.game.dealt.roles) == deal["roles"]
    assert (sheet.game.dealt.pot, sheet.game.options.tie) == (90, "first")
    assert sheet.nicknames[0] == ("Annie",)


def test_a_table_is_dealt_by_its_names_and_the_host_is_told_how_it_was_read(daystart):
    rows = [f"{name}@example.org,{name}" for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    Path("players.txt").write_text("\n".join(["Email,Name", *rows]))
    ran = daystart("roll", "cb", "--players", "players.txt", "--sheet", "sheet.txt")
    assert open_sheet(Path("sheet.txt")).game.names == ["Ann", "Bob", "Cy", "Di", "Ed"]
    assert "column 2" in ran.err
    assert "example.org" not in ran.out + ran.err + Path("sheet.txt").read_text()


def test_a_second_roll_takes_a_new_name(daystart):
    first = rolled(daystart, "cb", "--players", "players.txt")
    kept = Path(first["sheet"]).read_text()
    second = rolled(daystart, "cb", "--players", "players.txt")
    assert (first["sheet"], second["sheet"]) == ("cb-sheet.txt", "cb-sheet-2.txt")
    assert Path("cb-sheet.txt").read_text() == kept


def test_a_named_sheet_is_never_overwritten(daystart):
    Path("mine.txt").write_text("a game in play")
    ran = daystart("roll", "cb", "--players", "players.txt", "--sheet", "mine.txt")
    assert (ran.code, ran.out) == (2, "")
    assert "mine.txt: exists already" in ran.err
    assert Path("mine.txt").read_text() == "a game in play"


def test_each_player_gets_their_own_role_and_the_host_gets_the_chats(daystart):
    deal = rolled(daystart, "c9pp", "--players", "players.txt", "--numbers", "90 90 90 90 90 1 1")
    private = [message for message in deal["messages"] if message["audience"] == "player"]
    assert [message["to"] for message in private] == NAMES
    for message, role in zip(private, deal["roles"], strict=True):
        assert message["text"].split("\n")[0].endswith(role)
    (chats,) = (message["text"] for message in deal["messages"] if message["audience"] == "host")
    assert [line.count("Player ") for line in chats.split("\n") if "Mason" in line] == [2, 2]
    assert [line.count("Player ") for line in chats.split("\n") if "Mafia" in line] == [3]


def test_the_opening_post_differs_between_deals_only_in_the_hash(daystart):
    posts = set()
    for _ in range(5):
        deal = rolled(daystart, "c9pp", "--players", "players.txt", "--format", "bbcode")
        assert seed_hash(deal["seed"]) in deal["messages"][0]["text"]
        posts.add(deal["messages"][0]["text"].replace(deal["seed_hash"], ""))
    assert len(posts) == 1


def test_the_hash_of_a_guessable_seed_is_not_posted(daystart):
    ran = daystart("roll", "cb", "--players", "players.txt", "--seed", "42")
    assert seed_hash("42") not in ran.out
    assert "could guess the seed" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("mountanous", 'Did you mean "mountainous"'),
        ("c9pp --numbers 1,2,3", "takes 7 numbers, not 3"),
        ("c9pp --numbers 1,2,3,4,5,6,101", "101 is not"),
        ("c9pp --numbers 1,2,3,4,5,6,x", '"x" is not'),
        ("cb --numbers 1", "no roll"),
        ("cb --size 0", "5 to 50 players"),
        ("cb --size 99999999999", "5 to 50 players"),
        ("cb --size 6 --mafia 3", "decided before it starts"),
        ("cb --pot -1", "The pot must be"),
        ("cb --option tie", "NAME=VALUE"),
        ("cb --option hamer=no", 'Did you mean "hammer"'),
        ("cb --mafia 2 --option mafia=3", "given twice"),
        ("cb --players players.txt --size 9", "players.txt: names 13 players"),
        ("c9 --players players.txt", "players.txt: C9 takes exactly 7 players"),
        ("cb --players absent.txt", "absent.txt: cannot be read"),
        ("cb --players players.txt --sheet no/such.txt", "cannot be written"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(daystart, arguments, cause):
    ran = daystart("roll", *arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err
    assert [path.name for path in Path().iterdir()] == ["players.txt"]
