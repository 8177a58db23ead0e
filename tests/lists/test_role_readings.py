"""Role lists in the styles of different communities, and what the reading says of them."""

from collections import Counter
from random import Random

import pytest

from daystart.errors import BadInput
from daystart.lists.reading import ItemKind
from daystart.lists.roles.setup import look_over_roles, read_role_list
from daystart.rules import Game
from daystart.rules.deal import deal
from daystart.sheets.fairness import check_deal
from daystart.sheets.reader import read_sheet
from daystart.sheets.writer import write_sheet

CLEAN = "Cop\nDoctor\n5 Vanilla Townie\nMafia Godfather\nMafia Roleblocker"
REST = "\n\nTown:\n6 VT\nMafia:\n2 Goons"

STYLES = [
    "2 Mafia\n- Godfather\n- Roleblocker\n7 Town\n- Cop\n- Doctor\n- 5 Vanilla",
    "The Village\nCop\nDoctor\n5 Villagers\nThe Mafia\nRoleblocker\nGodfather",
    "There are 9 players: 1 GF / 1 Scum RB / 1 cop / 1 doctor / 5 villagers.",
    "Role: Cop\nAlignment: Town\n\nRole: Roleblocker\nAlignment: Mafia\nAbility: blocks\n\n"
    "Doctor | Godfather | VT | VT | VT | VT | VT",
    "[b]Mini Normal 2231: Lights[/b]\n[color=green][b]Town (7)[/b][/color]\n"
    "[list][*]5x Vanilla Townie\n[*]1x Cop\n[*]1x Doctor[/list]\n\n"
    "[color=red][b]Mafia (2)[/b][/color]\n[list][*]Godfather[*]Roleblocker[/list]",
    "Town-Aligned\nCop\nDoctor\n5 Vanilla\nMafia-Aligned\nGodfather\nRoleblocker",
    "Mafia\nGodfather\nRoleblocker\n\nTown\nCop\nDoctor\nTownie x5",
    "Town: Cop, Doctor, 5 VT\nMafia: Godfather, Roleblocker",
    "2 Mafia (1 Godfather, 1 Roleblocker)\n1 Sheriff\n1 Medic\n5 Civilians",
    "2x Mafia:\nGodfather\nRoleblocker\n7x Town:\nCop\nDoctor\n5 Vanilla",
    "Mafia - 2\nGodfather\nRoleblocker\nTown - 7\nCop\nDoctor\nVanilla - 5",
    "Mafia (2):\n\nGodfather\n\nRoleblocker\n\nCop\n\nDoctor\n\n5 Townsfolk",
    "## Village\n- **Cop** — checks a player\n- **Healer**: saves one, but not twice\n"
    "- Villager ×5\n\n## Scum\n- Godfather (reads as Town)\n- Roleblocker",
    "=== Town ===\n* 1 [[Cop]]\n* 1 '''Doctor'''\n* 5 [[Vanilla Townie]]s\n=== Mafia ===\n"
    "* 1 [[Roleblocker|Mafia Roleblocker]]\n* 1 Godfather",
    "| Role | Count | Alignment | Ability |\n|---|---|---|---|\n| Cop | 1 | Town | Checks |\n"
    "| Doctor | 1 | Town | Saves |\n| Vanilla | 5 | Town | - |\n| Godfather | 1 | Mafia | |\n"
    "| Roleblocker | 1 | Mafia | Blocks |",
    "Side,Role,Count\nTown,Cop,1\nTown,Doctor,1\nTown,Vanilla,5\nMafia,GF,1\nMafia,RB,1",
    "Setup (9 players):\na Godfather, a Mafia Roleblocker, one Cop, 1 Doctor and 5 Townies",
    "Cop (1), Doctor (1), Townie (5), Godfather (1), Roleblocker (Mafia)",
    "🟢 Cop\n🟢 Doctor\n🟢 VT x 5\n🔴 Godfather\n🔴 Roleblocker - Mafia aligned\n~~Tracker~~",
    "1. Cop\n   Each night you check a player.\n2. Doctor\n3. 5x VT\n4.\n5. GF\n6. Scum RB",
    "<h3>Town</h3><ul><li>Cop</li><li>Doctor</li><li>5 VT</li></ul>\n"
    "<h3>Mafia</h3><ul><li>Godfather</li><li>Roleblocker</li></ul>",
    "[spoiler=Town]Cop\nDoctor\n5 VT[/spoiler]\n[spoiler=Mafia]Godfather\nRoleblocker[/spoiler]",
    "[table][tr][th]Town[/th][th]Mafia[/th][/tr]\n[tr][td]Cop[/td][td]Godfather[/td][/tr]\n"
    "[tr][td]Doctor[/td][td][/td][/tr]\n[tr][td][/td][td]Roleblocker[/td][/tr]\n"
    "[tr][td]5 Vanilla[/td][td][/td][/tr][/table]",
    "| **Mafia (2)** | Town (7) |\n|---|:-:|\n| Godfather | Cop |\n| Roleblocker | Doctor |\n"
    "| | 5 VT |",
    "Town\tMafia\nCop\tGodfather\nDoctor\t\n\tRoleblocker\n5 Townies",
    "{|\n! Role !! Side !! Number\n|-\n| [[Cop]] || Town || 1\n|-\n| Doctor || Town || 1\n|-\n"
    "| [[Vanilla Townie|Townie]] || Town || 5\n|-\n| Godfather || Mafia || 1\n|-\n"
    "| Roleblocker || Mafia || 1\n|}",
    "Classic 9er\nCop <- too strong?\nDoctor and five Townies\nGF\nScum RB // was a Goon",
]


@pytest.mark.parametrize("text", STYLES)
def test_a_list_in_any_style_makes_the_same_setup(text):
    assert read_role_list(text) == read_role_list(CLEAN)


@pytest.mark.parametrize("text", STYLES)
def test_every_line_with_a_word_on_it_is_in_the_reading(text):
    lines = {n for n, line in enumerate(text.split("\n"), 1) if any(map(str.isalpha, line))}
    assert lines <= {item.line for item in look_over_roles(text).reading.items}


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("1 Wolf\n1 Cop\n1 SK\n1 Seer", ["Werewolf Goon", "Cop", "Serial Killer", "Seer"]),
        ("Mafia:\nJanitor\nJester", ["Mafia Janitor", "Jester"]),
        ("Neutral\nFool\nSK\nOracle (by hand)", ["Jester", "Serial Killer", "Neutral Oracle"]),
        ("Cop (insane, not told)", ["Insane Cop"]),
        ("Cop, Doctor", ["Cop", "Doctor"]),
        ("Townie, Townie", ["Vanilla Townie"] * 2),
        ("Night 2, 1-Shot Cop", ["1-Shot Night 2 Cop"]),
        ("Cop, 1-shot", ["1-Shot Cop"]),
        ("Cop, Nights 1, 3", ["Night 1 Night 3 Cop"]),
        ("Vigilante - two shots", ["2-Shot Vigilante"]),
        ("JOAT: Cop, Doctor", ["JOAT (Cop, Doctor)"]),
        ("2 Mafia Goons (they may chat all game)", ["Mafia Goon"] * 2),
        ("2 Wolves\n1 Cop\n1 Doctor", ["Werewolf Goon", "Werewolf Goon", "Cop", "Doctor"]),
        ("2 Wolves - they kill at night\nSeer", ["Werewolf Goon", "Werewolf Goon", "Seer"]),
        ("Third Party: SK (bulletproof)", ["Bulletproof Serial Killer"]),
        ("Wolves:\nOracle (by hand)", ["Werewolf Oracle"]),
        ("Wolf team: Wolf, Oracle (by hand)", ["Werewolf Goon", "Werewolf Oracle"]),
        ("Mafia (1): Lawyer (by hand)", ["Mafia Lawyer"]),
        ("Oracle: asks a question (by hand)", ["Oracle"]),
        ("Role,Notes,Shots\nVigilante,at night,2\nCop,,unlimited", ["2-Shot Vigilante", "Cop"]),
        ("Role|Uses|Notes|Modifier\nCop|all|checks|Odd-Night", ["Odd-Night Cop"]),
        (
            '{| class="wikitable"\n!Role\n!Side\n|-\n|style="color:red"|Tracker\n|Mafia\n|}',
            ["Mafia Tracker"],
        ),
    ],
)
def test_a_line_gives_these_seats(text, seats):
    listed = look_over_roles(text + REST)
    assert [seat[0].role.name for seat in listed.seats[:-8]] == seats
    assert listed.setup


def answered(text, label):
    """The list after the host has picked this answer to its one doubt."""
    (doubt,) = look_over_roles(text).reading.doubts
    (fix,) = (fix for fix in doubt.fixes if fix.label == label)
    lines = text.split("\n")
    lines[doubt.line - 1] = lines[doubt.line - 1].replace(doubt.text, fix.text)
    return Counter(read_role_list("\n".join(lines)).deal.always)


@pytest.mark.parametrize(
    ("text", "answer", "role", "count"),
    [
        ("Mafia:\nGoon\n\nRoleblocker", "It is Mafia", "Mafia Roleblocker", 1),
        ("Mafia:\nGoon\n\nRoleblocker", "It is Town", "Roleblocker", 1),
        ("Mafia roles:\nCop\n2 Townies", "It is Town", "Cop", 1),
        ("# Mafia\nRoleblocker", "It is Mafia", "Mafia Roleblocker", 1),
        ("Town:\nFramer", "It is Town", "Framer", 1),
        ("Town:\nWolf Tamer (by hand)", "It is Town", "Wolf Tamer", 1),
        ("Mafia (2):\nRoleblocker", "Add 1 Mafia Goon", "Mafia Goon", 3),
        ("Evil:\nGodfather", "They are Werewolves", "Werewolf Godfather", 1),
        ("Town | Mafia\nCop | Goon\nRoleblocker", "It is Town", "Roleblocker", 1),
        ("Town | Mafia\nCop | Goon | Tracker", "It is Town", "Tracker", 1),
        ("Mafia: Goon, Witch", "Resolve it by hand", "Mafia Witch", 1),
        ("Masons", "2", "Mason", 2),
        ("Cop/Doctor", "One player has all of it", "Cop Doctor", 1),
        ("Cop and Doctor", "A seat for each", "Doctor", 1),
        ("Roleblocker, Mafia", "It is the side", "Mafia Roleblocker", 1),
        ("Tracker - works for the Mafia", "It is Mafia", "Mafia Tracker", 1),
        ("Cop - Miller", "Cop Miller", "Cop Miller", 1),
        ("2 Goons (one of whom is the Godfather)", "They are all alike", "Mafia Goon", 4),
        ("6 Town", "It is the total", "Vanilla Townie", 6),
        ("Ann - Town Cop", "Take the role after the name", "Cop", 1),
        ("2 Doctr", "Doctor", "Doctor", 2),
        ("Escort", "Roleblocker", "Roleblocker", 1),
        ("Game Warden - asks a question", "Resolve it by hand", "Game Warden", 1),
        ("Vigilante (2x)", "It counts shots", "2-Shot Vigilante", 1),
        ("Tracker (optional)", "It is in", "Tracker", 1),
        ("Team: Mafia\nFramer", "It is a heading", "Mafia Framer", 1),
        ("Mafia (3):\nGoon\nFramer\n\nCop", "It is Mafia", "Mafia Cop", 1),
        ("Mafia:\nGoon\n\nTownie\nTown Cop", "It is Vanilla Townie", "Vanilla Townie", 7),
        ("2 Neighbors (one is scum)", "They are all alike", "Neighbor", 2),
        ("Doctor (Backup)", "Backup Doctor", "Backup Doctor", 1),
        ("3: Cop", "It counts the seats", "Cop", 3),
        ("2-3 Townies", "3 of them", "Vanilla Townie", 9),
    ],
)
def test_where_two_readings_differ_the_host_is_asked(text, answer, role, count):
    assert answered(text + REST, answer)[role] == count


def test_all_doubts_are_named_at_once():
    with pytest.raises(BadInput, match=r"(?s)line 2: .*Oracle.*line 4: How many Masons"):
        read_role_list("Cop\nOracle\n5 VT\nMasons\n2 Goons")


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("Lookout", "The nearest standard role is Watcher."),
        ("Good luck everyone!", "If it is a title or a remark, delete it."),
    ],
)
def test_an_unknown_name_gets_advice_that_fits_it(line, ending):
    (doubt,) = look_over_roles(line + REST).reading.doubts
    assert doubt.says.startswith(f'There is no role "{line}". For a role of your own')
    assert doubt.says.endswith(ending)


def test_two_roles_that_lost_their_line_break_are_not_one_seat():
    with pytest.raises(BadInput, match="names its side twice"):
        read_role_list("Town Cop Town Doctor" + REST)


def test_the_reading_has_totals_and_says_which_side_was_assumed():
    reading = look_over_roles("Roleblocker\nTown Cop\n5 VT\nFramer\n0-1 SK").reading
    assert reading.totals == "9 seats: 7 to 8 Town, 1 Mafia, 0 to 1 Serial Killer"
    remarks = [item.remark for item in reading.items]
    assert remarks == ["Town is assumed", "", "", "Mafia is assumed", ""]


def test_a_description_stands_beside_our_card_and_reaches_no_player():
    listed = look_over_roles("Town Vigilante - hands out a gun, once per game" + REST)
    item = listed.reading.items[0]
    assert (item.kind, item.remark) == (ItemKind.SEAT, "described as 1-Shot, which it is not")
    assert "Yours: hands out a gun" in listed.reading.as_text()
    assert "kill" in listed.reading.as_text()
    assert "gun" not in repr(listed.setup)


def test_a_seat_by_lot_is_drawn_from_the_seed_and_can_be_checked():
    setup = read_role_list("Cop or Doctor\n0-1 Informed: It rains.\n3 VT\nGoon")
    games = [Game.start(setup, deal(setup, "ABCDEF", str(seed))) for seed in range(30)]
    drawn = {tuple(sorted(set(game.dealt.roles) - {"Mafia Goon"})) for game in games}
    assert drawn == {
        (role, *more, "Vanilla Townie")
        for role in ("Cop", "Doctor")
        for more in ((), ("Informed",))
    }
    assert setup.roles["Informed"].note == "It rains."
    assert not setup.public.deal.one_of
    for game in games[:4]:
        sheet = read_sheet(write_sheet(game))
        assert sheet.game.dealt.roles == game.dealt.roles
        assert False not in [check.matches for check in check_deal(sheet)]


def test_a_lot_that_could_decide_the_game_is_refused_before_it_is_drawn():
    with pytest.raises(BadInput, match="decided before it starts"):
        read_role_list("2 VT\n2 Goon\n0-1 Goon")


def test_any_text_gets_a_reading():
    pieces = "Mafia Town Cop Goon VT JOAT or and 1 2 0-1 x2 1-shot : , - ( ) [b] ~~ # | SK Backup"
    words = [*pieces.split(), "(by hand)", "(group 2)", "\n", "\n", "\n\n", "\t", "Option:", "3."]
    words += ["\n{|\n", "\n|-\n", "\n|", "||", "\nTown\tMafia\n", "\nRole|Shots\n"]
    for seed in range(300):
        rng = Random(seed)
        listed = look_over_roles(" ".join(rng.choices(words, k=rng.randint(1, 14))))
        assert listed.setup or listed.reading.doubts or listed.reading.fault
