import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daystart.rules import NOBODY, Game, events, view
from daystart.rules.deal import deal, seed_hash
from daystart.setups import BUILT_IN, built_in, read_setup, with_options
from daystart.sheets.quoting import sheet_name
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import move_line, write_sheet
from tests.support.games import random_game, random_start, sheet_text

ODD_NAMES = [
    *("Nobody", "no ban", "(nobody)", "Day 1", "N2", "Pregame", "Players", "Host", "Host: Ann"),
    *("Setup", "Pot: 5", "1. Ann", "1", "12) x", "3 - x", "- Ann", "# Ann", "a # b", "a | b"),
    *("Ann", "ann", "ANN.", "@Ann", "**Ann**", '"Ann"', "“Ann”", "Ann votes", "votes Ann", "votes"),
    *("passes", "is ready", "for Ann", "Ann with Bob", "with", "Ann, Bob", "Ann: Cop", "Ann - Cop"),
    *("a\\", "a\\n", "a\nb", " a", "a  b", "a\u200bb", "a\u00a0b", "e\u0308", "---", "```", "🙂"),
    *("O'Neil", "O’Neil", "Ann (group 2)", "Cop", "Town", "Nowhere", "No Result", "[*]", "Ann is"),
]
CUSTOM = """
name = "c9"
summary = "Two lines:\\n# | \\u2028 \\"both\\"  kept"
words = { nobody = "Sleep" }
[roles."Spies Guy"]
side = "Town"
abilities = [{ verb = "spy", effect = "investigate", reveals = "role" }]
choices = { "Big Hat" = { vest = 1 }, "votes" = {} }
default_choice = "votes"
[deal]
min_players = 5
max_players = 5
fill = "Spies Guy"
always = ["Mafia Goon"]
"""


def record(game):
    """The log, without what a sheet leaves out."""
    return [event for event in game.log if not isinstance(event, (events.Readied, events.Struck))]


def assert_survives(game):
    again = read_sheet(write_sheet(game)).game
    assert again.setup == game.setup
    assert record(again) == record(game)
    assert result_of(again) == result_of(game)


def test_an_exported_sheet_replays_to_the_same_game():
    for seed in range(150):
        assert_survives(random_game(seed))


def test_a_game_can_be_exported_at_any_point():
    for seed in range(100):
        assert_survives(random_game(seed, steps=seed))


def test_a_sheet_is_written_as_a_host_would_type_it():
    text = """\
Title: Friday night
Setup: c9pp
Option: hammer = no
Pot: 100
Format: 3

Players
Ann | Annie: Mason (group 1)
Bob Smith: Mason (group 2)
"Day 1": Serial Killer
Gus: Mafia Goon
Cy: Cop

Pregame
"Day 1" chooses immune

Day 1
Ann votes Bob Smith
Ann unvotes
Cy claims Cop, Gus: Antitown
Host: replaces Ann with Zed
Zed votes nobody
Host: extends by 12 hours
Host: announces "One\\nTwo"
Host: closes early

Night 1 (open)
Gus kills Zed
Cy passes
Host: modkills Bob Smith
"""
    sheet = read_sheet(text)
    assert write_sheet(sheet.game, title=sheet.title, nicknames=sheet.nicknames) == text


def test_a_fresh_deal_has_its_roll_and_its_seed_and_no_phases():
    setup, numbers = built_in("c9pp"), [90] * 5 + [1, 2]
    game = Game.start(setup, deal(setup, list("ABCDEFGHIJKLM"), "a seed", numbers=numbers))
    sheet = read_sheet(write_sheet(game))
    assert (sheet.game.dealt, sheet.last_phase) == (game.dealt, None)
    assert sheet.seed_hash == seed_hash("a seed")


def test_odd_names_survive_in_any_company():
    for seed in range(60):
        names = random.Random(seed).sample(ODD_NAMES, 13)
        assert_survives(random_game(seed, built_in("c9pp"), names, steps=150))
    for seed in range(10):
        names = random.Random(seed).sample(ODD_NAMES, 9)
        assert_survives(random_game(seed, built_in("newd3"), names))


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_survives_as_a_reserve_and_as_a_nickname(name):
    game = read_sheet(sheet_text("Gus: Goon, Tia: VT, Tom: VT, Ted: VT", "Pregame")).game
    assert read_sheet(write_sheet(game, nicknames=[[name]])).nicknames[0] == (name,)
    game.replace(1, name)
    game.vote(1, 1)
    game.vote(0, NOBODY)
    game.replace(1, "Zed")
    assert_survives(game)


@given(st.lists(st.text(min_size=1, max_size=20), min_size=7, max_size=7, unique=True))
def test_any_names_survive(names):
    assert_survives(random_game(0, built_in("c9"), names, steps=60))


@given(st.text(), st.text(), st.text(min_size=1))
def test_any_title_announcement_and_seed_survive(title, announcement, seed):
    setup = built_in("c9")
    game = Game.start(setup, deal(setup, list("ABCDEFG"), seed))
    game.note("announce", announcement)
    sheet = read_sheet(write_sheet(game, title=title))
    assert (sheet.title, sheet.game.log) == (title, game.log)


def test_a_setup_of_ones_own_travels_inside_the_sheet():
    setup = with_options(read_setup(CUSTOM), {"tie": "first"})
    for seed in range(15):
        assert_survives(random_game(seed, setup, ["Sleep", "spies", "A", "A spies", "A claims"]))


@pytest.mark.parametrize("name", ["Ann", "Bob Smith", "O'Neil", "x_99", "Zoë", "Dr. No", "007"])
def test_an_ordinary_name_has_no_quotes(name):
    assert all(sheet_name(name, built_in(setup)) == name for setup in BUILT_IN)


def test_a_move_line_can_be_appended_to_a_sheet():
    names = ["Nobody", "Ann hacks", "ann", "Ann", "1. Cy"]
    game = random_start(random.Random(0), built_in("cb"), names)
    text = write_sheet(game)
    for _ in range(2):
        game.close()
        text += f"\n{game.phase.name}\n"
        for seat in game.living:
            for verb, targets in view(game, seat).you.moves[:1]:
                target = targets[-(seat % 2)] if targets else None
                text += move_line(game, seat, verb, target) + "\n"
                game.move(seat, verb, target)
    assert record(read_sheet(text, leave_open=True).game) == record(game)
