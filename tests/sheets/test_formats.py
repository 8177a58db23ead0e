"""Sheets that an earlier Daystart wrote keep their meaning. Others follow the rules of today."""

import pytest

from daystart.errors import BadInput
from daystart.rules.deal import seed_hash
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import write_sheet

RELEASED = f"Seed: s\nSeed hash: {seed_hash('s')}\n"
TABLE = "Players\nAnn: {}\nBob: Mafia Goon\n" + "".join(f"P{n}: Vanilla Townie\n" for n in range(5))


def game(role, header="", moves=""):
    return read_sheet(f"Setup: closed\n{header}{TABLE.format(role)}{moves}", leave_open=True).game


@pytest.mark.parametrize(
    ("role", "today"),
    [
        ("Framer", "Mafia"),
        ("Ninja", "Mafia"),
        ("1-Shot Strongman", "Mafia"),
        ("Ninja Tracker", "Town"),
        ('Alpha Wolf (by hand) "You lead."', "Werewolf"),
        ("Scum Oracle (by hand)", "Mafia"),
        ("Survivor (by hand)", "Neutral"),
        ("Neutral Oracle (by hand)", "Neutral"),
        ("Cult Leader (by hand)", "Cult"),
        ("Sheriff (by hand)", "Town"),
        ("SK Oracle (by hand)", "Serial Killer"),
        ("Third-Party Oracle (by hand)", "Third Party"),
    ],
)
def test_a_role_that_was_town_stays_town_in_a_released_sheet(role, today):
    assert game(role).seats[0].role.side == today
    assert game(role, f"{RELEASED}Format: 3\n").seats[0].role.side == today
    for header in (RELEASED, "Format: 2\n"):
        earlier = game(role, header)
        assert earlier.seats[0].role.side == "Town"
        assert earlier.seats[0].role.name == role.partition(" (by hand)")[0]
        assert read_sheet(write_sheet(earlier)).game.seats[0].role == earlier.seats[0].role


TWO_CHECKS = "Day 1\nNight 1\nAnn investigates Bob\nDay 2\nNight 2\nAnn investigates P1\nDay 3\n"


@pytest.mark.parametrize("passed_over", ["Macho", "Miller"])
def test_a_modifier_passes_over_to_the_action_but_did_not_in_a_released_sheet(passed_over):
    role = f"1-Shot {passed_over} Cop"
    with pytest.raises(BadInput, match="line 15"):
        game(role, moves=TWO_CHECKS)
    earlier = game(role, RELEASED, TWO_CHECKS)
    assert earlier.seats[0].role.name == role
    assert len(result_of(earlier)["results"]) == 2
    assert result_of(read_sheet(write_sheet(earlier)).game) == result_of(earlier)


def test_an_odd_night_macho_cop_is_macho_on_even_nights_too():
    sheet = f"Setup: closed\n{TABLE.format('Odd-Night Macho Cop')}Doc: Doctor\n"
    moves = "Day 1\nNight 1\nDay 2\nNight 2\nDoc protects Ann\nBob kills Ann"
    assert "Ann" not in result_of(read_sheet(sheet + moves).game)["alive"]


def test_a_role_that_the_host_gave_keeps_its_side_too():
    moves = "Day 1\nHost: makes Ann a Framer\nNight 1\n"
    assert game("Cop", RELEASED, moves).seats[0].role.side == "Town"
    assert game("Cop", moves=moves).seats[0].role.side == "Mafia"


def test_a_mafia_role_without_the_kill_stays_so_in_a_released_sheets_own_setup():
    rows = [
        "[deal]",
        "min_players = 7",
        "max_players = 7",
        'fill = "VT"',
        'always = ["Goon", "Spy"]',
    ]
    rows += ["[roles.Spy]", 'side = "Mafia"', "[roles.Shade]", 'side = "Town"', 'like = "Ninja"']
    sheet = "Setup: (below)\n" + "".join(f"| {row}\n" for row in rows) + "{}"
    today, earlier = (
        read_sheet(sheet.format(h) + TABLE.format("Spy")).game for h in ("", RELEASED)
    )
    assert today.seats[0].role.ability("kill")
    assert not earlier.seats[0].role.abilities
    assert not earlier.setup.roles["Shade"].abilities
    assert not read_sheet(write_sheet(earlier)).game.seats[0].role.abilities


def test_a_sheet_of_a_later_format_is_refused():
    with pytest.raises(BadInput, match=r"line 2: .*needs an upgrade"):
        game("Cop", "Format: 4\n")
