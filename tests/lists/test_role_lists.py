"""Role names and role lists, as hosts write them."""

import re
from random import Random

import pytest

from daystart.errors import BadInput
from daystart.lists.roles.files import open_setup
from daystart.lists.roles.setup import read_role_list
from daystart.narration import render, sample_card
from daystart.setups import (
    BUILT_IN,
    built_in,
    likely_slips,
    read_role,
    read_setup,
    role_text,
    write_setup,
)
from daystart.sheets.reader import read_sheet
from tests.support.role_lists import random_list

LIST = "3 Vanilla Townie\nCop\n2x Mason\nMafia Roleblocker\nGoon\n"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("two–shot MAFIA rolecop", "Mafia 2-Shot Role Cop"),
        ("Odd Night Macho Cop", "Odd-Night Macho Cop"),
        ("Bulletproof Townie", "Bulletproof"),
        ("Town Vanilla", "Vanilla Townie"),
        ("Neighbour", "Neighbor"),
        ("1shot Dayvig", "1-Shot Day Vigilante"),
        ("Vigilante (1-shot)", "1-Shot Vigilante"),
        ("Nurse", "Backup Doctor"),
        ("Mafia-aligned Cop", "Mafia Cop"),
        ("Nights 1, 3 and 5 Cop", "Night 1 Night 3 Night 5 Cop"),
        ("Night 2, 1-Shot Cop", "1-Shot Night 2 Cop"),
        ("Traitor", "Mafia Traitor"),
        ("Framer", "Mafia Framer"),
        ("Town Framer", "Framer"),
        ("Ninja Cop", "Ninja Cop"),
        ("JOAT (Framer, Cop)", "JOAT (Framer, Cop)"),
        ("Macho Cop (1-shot)", "Macho 1-Shot Cop"),
        ("Townsfolk", "Vanilla Townie"),
        ("Sane Cop", "Cop"),
        ("Healer", "Doctor"),
        ("mafia b", "Mafia B Goon"),
        ("Serial Killer 1-Shot BP", "1-Shot Bulletproof Serial Killer"),
        ("Jack-of-all-Trades (1 shot cop / JK)", "JOAT (Cop, Jailkeeper)"),
        ("Town Oracle (By Hand)", "Oracle"),
        ("Cop (by hand)", "Cop (by hand)"),
    ],
)
def test_a_name_is_read_as_hosts_write_it(typed, name):
    assert read_role(typed).name == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Oracle", r'no role "Oracle". For a role of your own, write "Oracle \(by hand\)"'),
        ("Drunk Cop", '"drunk" is not known'),
        ("Doctr", 'Did you mean "Doctor"'),
        ("JOAT", "needs its list"),
        ("Informed (there is a Cop)", "fact goes after a colon"),
        ("Town Goon", "belongs to a team"),
        ("Mafia Townie", "two sides"),
        ("Weak Miller", "put each modifier before"),
        ("Odd-Night Even-Night Cop", "cannot be both"),
        ("0-Shot Cop", "from 1 to 99"),
        ("Cop " * 60, "at most"),
    ],
)
def test_a_name_is_never_guessed_at(typed, cause):
    with pytest.raises(BadInput, match=cause):
        read_role(typed)


def test_any_list_has_cards_and_reads_back_from_its_names_and_its_file():
    for seed in range(15):
        setup = read_role_list("\n".join(random_list(Random(seed))))
        assert read_setup(write_setup(setup)) == setup
        for role in setup.roles.values():
            assert read_role(role_text(role)) == role
            told = re.sub(r"(?:Insane|Naive|Paranoid(?! Gun)) ", "", role.name)
            assert told in render(sample_card(setup, role))


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffRole list\r\n\r\n- VT x3\r\n- cop  # sane\r\n- 2 Masons\r\n- Scum RB\r\n- Goon",
        "Town (6):\n3 × VT\nCop\nMason (2)\nMafia:\nRoleblocker\nGoon",
        "1. VT\n2. VT\n3. VT\n4. Cop\n5. Mason\n6. Mason\n7. Goon\n8. Mafia RB",
        "Village:\nThree VTs\nOne Cop\nTwo Masons\nMafia team:\nRB\nGoon\nTotal: 8 players",
        "[color=#0F0]3 VT\nCop\n2 Masons[/color]\n[size=150]Goon[/size]\nMafia RB",
        "Role,Count\nVT,3\nCop,1\nMason,2\nGoon,1\nMafia RB,1",
        "3\tVT\n1\tCop\n2\tMason\n1\tGoon\n1\tMafia RB",
    ],
)
def test_a_list_as_people_type_it_reads_like_a_clean_one(typed):
    assert read_role_list(typed) == read_role_list(LIST)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Oracle\n\n" + LIST, "line 1: There is no role"),
        ("Mafia\nRoleblocker\n5 VT", "line 1: This could be a heading"),
        ("1 Cop\n2 Goon\n3 Mason\n4 VT", "could count the roles or the lines"),
        (LIST + "99 VT", "line 6: A game has 3 to 50"),
        ("Mafia:\nGoon\n\n9 Vanilla Townie\nCop", "line 5: Cop could be Mafia"),
        (LIST + "Total: 9", "line 6: The list has 8 roles"),
        ("3 Goon\nCop", "decided before it starts"),
    ],
)
def test_a_doubtful_list_is_refused(typed, cause):
    with pytest.raises(BadInput) as refused:
        read_role_list(typed)
    assert cause in str(refused.value)


@pytest.mark.parametrize("shots", ["2 Shot", "Two Shot"])
def test_a_number_of_shots_is_no_count(shots):
    assert read_role_list(f"{LIST}{shots} Doctor").deal.always.count("2-Shot Doctor") == 1


@pytest.mark.parametrize("joint", [" - ", " — ", ", ", " = "])
def test_a_cards_text_is_no_part_of_the_name_that_flips(joint):
    typed = LIST + "Oracle (by hand){}asks about the Cop: once"
    assert read_role_list(typed.format(joint)) == read_role_list(typed.format(": "))


def test_a_house_role_keeps_a_number_in_its_name_and_may_have_a_count():
    assert read_role_list(LIST + "Two Face (by hand), 3").deal.always.count("Two Face") == 3


def test_a_text_file_is_a_closed_setup_unless_an_option_opens_it(tmp_path):
    (tmp_path / "a.txt").write_text(LIST, encoding="utf-16")
    assert "Watcher" in open_setup("a.txt", tmp_path).public.roles
    assert "Watcher" not in read_role_list(LIST + "Option: closed = no").public.roles


@pytest.mark.parametrize(
    ("role", "slip"),
    [
        ("Nurse", "nothing to back up"),
        ("Macho Tracker", "no role protects"),
        ("Mason (group 2)", "only Mason"),
        ("Doctor Enabler", "nobody to enable"),
        ("Informed", "no text"),
        ("Seer", "finds only Werewolves"),
        ("Werewolf Traitor", "no team"),
    ],
)
def test_a_likely_slip_is_named(role, slip):
    (warning,) = likely_slips(read_role_list(LIST + role))
    assert slip in warning


def test_a_sound_setup_has_no_warning():
    setups = [read_role_list(LIST), *map(built_in, BUILT_IN)]
    assert [slip for setup in setups for slip in likely_slips(setup)] == []


FILE = """
[deal]
min_players = 7
max_players = 7
fill = "VT"
always = ["The Butler", "Odd Night Cop", "Miller"]

[roles."The Butler"]
"""


def test_a_setup_file_may_give_a_standard_role_a_themed_name():
    setup = read_setup(FILE + 'like = "Mafia 2-Shot Rolecop"\nflavour = "You have the keys."')
    card = render(sample_card(setup, setup.roles["The Butler"]))
    assert card.startswith("You are The Butler")
    assert "You have the keys." in card
    assert setup.roles["The Butler"].plain_name == "2-Shot Role Cop"
    assert setup.deal.always[1:] == ("Odd-Night Cop", "Miller")
    assert read_setup(write_setup(setup)) == setup


@pytest.mark.parametrize(
    ("keys", "verbs"),
    [
        ('side = "Mafia"', ["kill"]),
        ('side = "Mafia"\nabilities = [{ verb = "gag", effect = "block" }]', ["kill", "gag"]),
        ('like = "Cop"\nside = "Mafia"', ["kill", "investigate"]),
        ('side = "Mafia"\nteam_kill = false', []),
        ('side = "Mafia"\nabilities = []', []),
        ('like = "Mafia Roleblocker"\nteam_kill = false', ["block"]),
        ('side = "Mafia"\npassives = [{ kind = "traitor" }]', []),
        ('like = "Cult Leader"', ["convert"]),
    ],
)
def test_a_role_on_a_team_has_its_kill_unless_it_says_that_it_has_none(keys, verbs):
    setup = read_setup(FILE + keys)
    assert list(setup.roles["The Butler"].by_verb) == verbs
    assert read_setup(write_setup(setup)) == setup


def test_the_default_kill_has_the_teams_own_verb():
    text = write_setup(built_in("cb")) + '[roles.Intern]\nside = "Hackers"'
    assert list(read_setup(text).roles["Intern"].by_verb) == ["hack"]


def test_a_setup_inside_an_earlier_sheet_keeps_a_mafia_role_without_the_kill():
    rows = [f"| {row.strip()}" for row in (FILE + 'side = "Mafia"').strip().split("\n")]
    players = ["Players", "Gus: The Butler", "Ann: Miller", "Bea: Miller", "Cy: Miller"]
    for sheet_format, has_kill in ((2, False), (3, True)):
        sheet = "\n".join([f"Format: {sheet_format}", "Setup: (below)", *rows, *players])
        assert bool(read_sheet(sheet).game.seats[0].role.abilities) == has_kill
