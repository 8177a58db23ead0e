"""Each further role and modifier, as a small closed game."""

import pytest

from daystart.errors import BadInput
from daystart.narration import order_line, render, role_card, story
from daystart.rules import talk
from daystart.setups import read_role
from daystart.sheets.result import result_of
from tests.rules.test_standard_roles import N1, N2, N3, game_of, votes

BUS, RED = "Bus: Bus Driver", "Red: Redirector"
LOVERS = "Lia: Lover; Leo: Lover"
TOWN = "Ann Bea Cy Dee Eve Fay"
ON_GUS = votes("Gus", "Ann Bea Cy Dee Eve")


def card(game, name):
    return " ".join(render(role_card(game.seen_by(name))).split())


def winners(game):
    return result_of(game)["winners"]


@pytest.mark.parametrize(
    ("roles", "moves", "dead"),
    [
        # Swaps
        (BUS, "Bus swaps Ann and Bea; Gus kills Ann", "Bea"),
        (BUS, "Bus swaps Ann and Bea; Gus kills Bea", "Ann"),
        (BUS, "Bus swaps Ann and Bea; Gus kills Cy", "Cy"),
        (BUS, "Bus swaps Ann and Gus; Gus kills Ann", "Gus"),
        (BUS, "Bus swaps Ann and Hal; Gus kills Ann", "Hal"),
        (BUS, "Bus swaps Ann and Bea; Gus kills Bus", "Bus"),
        (f"{BUS}; Doc: Doctor", "Bus swaps Ann and Bea; Gus kills Ann; Doc protects Ann", ""),
        (f"{BUS}; Doc: Doctor", "Bus swaps Ann and Bea; Gus kills Ann; Doc protects Bea", "Bea"),
        (f"{BUS}; Str: Strongman", "Bus swaps Ann and Bea; Str kills Ann", "Bea"),
        (f"{BUS}; Rob: RB", "Bus swaps Ann and Bea; Rob blocks Bus; Gus kills Ann", "Ann"),
        (f"{BUS}; Rob: RB", "Bus swaps Ann and Gus; Rob blocks Ann; Gus kills Cy", ""),
        (f"{BUS}; Rob: RB", "Bus swaps Ann and Gus; Rob blocks Gus; Gus kills Cy", "Cy"),
        (f"{BUS}; Rob: RB", "Bus swaps Ann and Rob; Rob blocks Bus; Gus kills Ann", "Ann"),
        (
            f"{BUS}; Rob: RB; Ray: RB",
            "Bus swaps Ann and Ray; Rob blocks Ann; Ray blocks Gus; Gus kills Cy",
            "Cy",
        ),
        (
            f"{BUS}; Two: Bus Driver",
            "Bus swaps Ann and Bea; Two swaps Bea and Cy; Gus kills Bea",
            "Bea",
        ),
        (
            f"{BUS}; Two: Bus Driver",
            "Bus swaps Ann and Bea; Two swaps Bea and Ann; Gus kills Bea",
            "Bea",
        ),
        (
            f"{BUS}; Two: Bus Driver",
            "Bus swaps Ann and Bea; Two swaps Cy and Dee; Gus kills Cy",
            "Dee",
        ),
        (
            f"{BUS}; Two: Bus Driver; Rob: RB",
            "Bus swaps Ann and Bea; Two swaps Bea and Cy; Rob blocks Two; Gus kills Bea",
            "Ann",
        ),
        (f"{BUS}; Com: Commuter", "Bus swaps Ann and Com; Com commutes; Gus kills Ann", "Ann"),
        (f"{BUS}; Asc: Ascetic", "Bus swaps Ann and Asc; Gus kills Ann", "Ann"),
        (f"{BUS}; Sto: Rolestopper", "Bus swaps Ann and Bea; Sto stops Ann; Gus kills Ann", "Ann"),
        (f"{BUS}; Pat: PGO", "Bus swaps Ann and Pat", "Bus"),
        (f"{BUS}; Pat: PGO; Cop: Cop", "Bus swaps Ann and Pat; Cop investigates Ann", "Bus Cop"),
        (f"{BUS}; Doc: Weak Doctor", "Bus swaps Ann and Gus; Doc protects Ann", "Doc"),
        (
            f"{BUS}; Hid: Hider",
            "Bus swaps Ann and Bea; Hid hides behind Ann; Gus kills Ann",
            "Hid Bea",
        ),
        (BUS, "Bus swaps Ann and Bea; Host: kills Ann", "Ann"),
        (BUS, "Bus swaps Ann and Bea; Host: blocks Bus; Gus kills Ann", "Ann"),
        # Redirections
        (RED, "Red redirects Gus to Bea; Gus kills Ann", "Bea"),
        (RED, "Red redirects Gus to Hal; Gus kills Ann", "Hal"),
        (RED, "Red redirects Gus to Gus; Gus kills Ann", "Gus"),
        (RED, "Red redirects Gus to Red; Gus kills Ann", "Red"),
        (RED, "Red redirects Hal to Bea; Gus kills Ann", "Ann"),
        (f"{RED}; Rob: RB", "Red redirects Gus to Bea; Rob blocks Red; Gus kills Ann", "Ann"),
        (f"{RED}; Rob: RB", "Red redirects Rob to Gus; Rob blocks Cy; Gus kills Ann", ""),
        (f"{RED}; Rob: RB", "Red redirects Rob to Gus; Rob blocks Red; Gus kills Ann", "Ann"),
        (
            f"{RED}; Sto: Rolestopper",
            "Red redirects Gus to Bea; Sto stops Gus; Gus kills Ann",
            "Ann",
        ),
        (f"{RED}; Sto: Rolestopper", "Red redirects Gus to Bea; Sto stops Bea; Gus kills Ann", ""),
        (
            f"{RED}; Sto: Rolestopper",
            "Red redirects Gus to Bea; Sto stops Ann; Gus kills Ann",
            "Bea",
        ),
        (f"{RED}; Com: Commuter", "Red redirects Gus to Bea; Com commutes; Gus kills Com", "Bea"),
        (f"{RED}; Com: Commuter", "Red redirects Gus to Com; Com commutes; Gus kills Bea", ""),
        (f"{RED}; Pat: PGO", "Red redirects Ann to Pat", ""),
        (f"{RED}; {BUS}", "Red redirects Gus to Bea; Bus swaps Bea and Cy; Gus kills Ann", "Cy"),
        (f"{RED}; {BUS}", "Red redirects Ann to Cy; Bus swaps Ann and Gus; Gus kills Dee", "Cy"),
        (f"{RED}; {BUS}", "Red redirects Bus to Cy; Bus swaps Ann and Bea; Gus kills Ann", "Ann"),
        (
            f"{RED}; Two: Redirector",
            "Red redirects Gus to Bea; Two redirects Gus to Cy; Gus kills Ann",
            "Ann",
        ),
        (
            f"{RED}; Two: Redirector",
            "Red redirects Two to Gus; Two redirects Ann to Cy; Gus kills Dee",
            "Cy",
        ),
        (
            f"{RED}; Two: Redirector",
            "Red redirects Two to Gus; Two redirects Red to Cy; Gus kills Dee",
            "Dee",
        ),
        # Two stops on one player
        ("Sto: Rolestopper; Two: Rolestopper", "Sto stops Ann; Two stops Ann; Gus kills Ann", ""),
        # Poison
        ("Poe: Poisoner", "Poe poisons Ann", ""),
        ("Poe: Poisoner", f"Poe poisons Ann{N2}", "Ann"),
        ("Poe: Poisoner", f"Poe poisons Ann; Gus kills Poe{N2}", "Poe Ann"),
        ("Poe: Poisoner; Doc: Doctor", f"Poe poisons Ann; Doc protects Ann{N2}", ""),
        ("Poe: Poisoner; Doc: Doctor", f"Poe poisons Ann{N2}Doc protects Ann", "Ann"),
        ("Poe: Poisoner; Doc: Doctor", "Poe poisons Ann; Gus kills Ann; Doc protects Ann", ""),
        ("Poe: Poisoner; Rob: RB", f"Poe poisons Ann; Rob blocks Poe{N2}", ""),
        ("Poe: Poisoner; Rob: RB", f"Poe poisons Ann{N2}Rob blocks Poe", "Ann"),
        ("Poe: Poisoner; Bod: Bodyguard", f"Poe poisons Ann; Bod guards Ann{N2}", "Bod"),
        ("Poe: Poisoner; Vest: 1-Shot BP", f"Poe poisons Vest{N2}", ""),
        ("Poe: Poisoner; Vest: 1-Shot BP", f"Poe poisons Vest{N2}Gus kills Vest", "Vest"),
        ("Poe: Poisoner; Vest: Even-Night BP", f"Poe poisons Vest{N2}", "Vest"),
        ("Poe: Poisoner; Asc: Ascetic", f"Poe poisons Asc{N2}", "Asc"),
        ("Poe: Poisoner; Com: Commuter", f"Poe poisons Com{N2}Com commutes", "Com"),
        ("Poe: Poisoner; Hid: Hider", f"Poe poisons Ann; Hid hides behind Ann{N2}", "Ann"),
        ("Poe: Poisoner; Hid: Hider", f"Poe poisons Ann{N2}Hid hides behind Ann", "Hid Ann"),
        ("Poe: Poisoner", f"Poe poisons Ann{N2}Host: protects Ann", "Ann"),
        # The Hunter
        ("Hun: Hunter", "Hun marks Hal; Gus kills Hun", "Hun Hal"),
        ("Hun: Hunter", f"Hun marks Hal{N2}Gus kills Hun", "Hun Hal"),
        ("Hun: Hunter", f"Hun marks Hal{N2}Hun marks Ann; Gus kills Hun", "Hun Ann"),
        ("Hun: Hunter", "Hun marks Hal; Hun passes; Gus kills Hun", "Hun"),
        ("Hun: Hunter", "Hun marks Hal; Gus kills Ann", "Ann"),
        ("Hun: Hunter", "Hun marks Hal; Host: modkills Hun", "Hun"),
        ("Hun: Hunter", "Hun marks Hal; Host: kills Hun", "Hun Hal"),
        ("Hun: Hunter; Rob: RB", "Hun marks Hal; Rob blocks Hun; Gus kills Hun", "Hun Hal"),
        ("Hun: Hunter; Doc: Doctor", "Hun marks Hal; Doc protects Hal; Gus kills Hun", "Hun Hal"),
        ("Hun: Hunter; Vest: 1-Shot BP", "Hun marks Vest; Gus kills Hun", "Hun"),
        ("Hun: Hunter; Pat: PGO", "Hun marks Pat", ""),
        (f"Hun: Hunter; {BUS}", "Hun marks Hal; Bus swaps Hal and Ann; Gus kills Hun", "Hun Hal"),
        ("Hun: Hunter; Two: Hunter", "Two marks Hun; Hun marks Hal; Gus kills Two", "Hun Two Hal"),
        ("Hun: Hunter; Two: Hunter", "Two marks Hun; Hun marks Two; Gus kills Two", "Hun Two"),
        (
            "Hun: Mafia Hunter; Vic: Vig",
            "Hun marks Ann; Hun kills Bea; Vic kills Hun",
            "Hun Ann Bea",
        ),
        ("Hun: Mafia Hunter; Vic: Vig", "Hun marks Ann; Hun passes; Vic kills Hun", "Hun Ann"),
        # The Bomb
        ("Bo: Bomb", "Gus kills Bo", "Bo Gus"),
        ("Bo: Bomb; Doc: Doctor", "Gus kills Bo; Doc protects Gus", "Bo Gus"),
        ("Bo: Bomb; Doc: Doctor", "Gus kills Bo; Doc protects Bo", ""),
        ("Bo: Bomb; Bod: Bodyguard", "Gus kills Bo; Bod guards Bo", "Bod"),
        ("Bo: Bomb Bodyguard", "Gus kills Ann; Bo guards Ann", "Bo Gus"),
        ("Bo: Bomb; Vest: Mafia BP", "Vest kills Bo", "Bo Vest"),
        ("Bo: Bomb; Vic: Vig", "Gus kills Bo; Vic kills Bo", "Bo Vic Gus"),
        ("Bo: Bomb; Cop: Cop", "Cop investigates Bo; Host: kills Bo", "Bo"),
        ("Bo: Bomb Cop; Pat: PGO", "Bo investigates Pat", "Bo Pat"),
        ("Bo: Bomb; Poe: Poisoner", f"Poe poisons Bo{N2}", "Bo Poe"),
        ("Bo: Even-Night Bomb", "Gus kills Bo", "Bo"),
        (f"Bo: Bomb; {BUS}", "Bus swaps Bo and Ann; Gus kills Ann", "Bo Gus"),
        # Lovers
        (LOVERS, "Gus kills Leo", "Lia Leo"),
        (f"{LOVERS}; Doc: Doctor", "Gus kills Lia; Doc protects Leo", "Lia Leo"),
        (f"{LOVERS}; Doc: Doctor", "Gus kills Lia; Doc protects Lia", ""),
        ("Lia: Lover; Leo: Bulletproof Lover", "Gus kills Lia", "Lia Leo"),
        ("Lia: Lover; Leo: Lover Commuter", "Leo commutes; Gus kills Lia", "Lia Leo"),
        ("Lia: Lover; Leo: Mafia Lover", "Gus kills Lia", "Lia Leo"),
        ("Lia: Lover; Leo: Lover Hunter", "Leo marks Hal; Gus kills Lia", "Lia Leo Hal"),
        (LOVERS, "Host: modkills Leo", "Leo Lia"),
        (f"{LOVERS}; Mo: Lover (group 2); Mia: Lover (group 2)", "Gus kills Mo", "Mo Mia"),
        ("Cu: Cupid", "Cu links Ann and Bea; Gus kills Ann", "Ann"),
        ("Cu: Cupid", f"Cu links Ann and Bea; Gus kills Cu{N2}Gus kills Bea", "Cu Ann Bea"),
        ("Cu: Cupid; Rob: RB", f"Cu links Ann and Bea; Rob blocks Cu{N2}Gus kills Bea", "Bea"),
        (
            f"Cu: Cupid; {BUS}",
            f"Cu links Ann and Bea; Bus swaps Ann and Cy{N2}Gus kills Bea",
            "Bea Cy",
        ),
        # Self-Targeting
        ("Doc: Self-Targeting Doctor", f"Doc protects Doc{N2}Doc protects Doc; Gus kills Doc", ""),
        ("Bus: Self-Targeting Bus Driver", "Bus swaps Bus and Hal; Gus kills Bus", "Hal"),
        ("Doc: Indecisive Doctor", f"Doc protects Ann{N2}{N3}Doc protects Ann; Gus kills Ann", ""),
    ],
)
def test_who_dies_at_night(roles, moves, dead):
    assert game_of(roles, N1 + moves).dead == dead.split()


@pytest.mark.parametrize(
    ("roles", "moves", "found"),
    [
        (f"Me: Cop; {BUS}", "Bus swaps Ann and Gus; Me investigates Ann", [("Ann", "Antitown")]),
        (f"Me: Cop; {RED}", "Red redirects Me to Gus; Me investigates Ann", [("Ann", "Antitown")]),
        (f"Me: Role Cop; {RED}", "Red redirects Me to Me; Me inspects Ann", [("Ann", "Role Cop")]),
        (
            f"Me: Cop; {RED}; Asc: Ascetic",
            "Red redirects Me to Asc; Me investigates Ann",
            [("Ann", "No Result")],
        ),
        (f"Me: Tracker; {BUS}", "Bus swaps Bea and Ann; Me tracks Bus", [("Bus", "Ann, Bea")]),
        (
            f"Me: Tracker; {BUS}",
            "Bus swaps Ann and Bea; Gus kills Ann; Me tracks Gus",
            [("Gus", "Bea")],
        ),
        (f"Me: Tracker; {RED}", "Red redirects Ann to Bea; Me tracks Red", [("Red", "Ann")]),
        (
            f"Me: Watcher; {RED}",
            "Red redirects Gus to Bea; Gus kills Ann; Me watches Bea",
            [("Bea", "Gus")],
        ),
        (
            f"Me: Watcher; {BUS}",
            "Bus swaps Ann and Bea; Gus kills Ann; Me watches Ann",
            [("Ann", "Bus, Gus")],
        ),
        (f"Me: Follower; {BUS}", "Bus swaps Ann and Bea; Me follows Bus", [("Bus", "Other")]),
        ("Me: Follower; Poe: Poisoner", "Poe poisons Ann; Me follows Poe", [("Poe", "Killing")]),
        (
            "Me: Tracker; Hun: Hunter",
            "Hun marks Ann; Gus kills Hun; Me tracks Hun",
            [("Hun", "Nowhere")],
        ),
        ("Me: Janitor; Doc: Doctor", "Gus kills Doc; Me cleans Doc", [("Doc", "Doctor")]),
        ("Me: Janitor", "Gus kills Ann; Me cleans Bea", []),
        ("Me: Janitor; Rob: RB", "Gus kills Ann; Me cleans Ann; Rob blocks Me", []),
        ("Me: Insane Cop", "Me investigates Ann", [("Ann", "Antitown")]),
        ("Me: Insane Cop", "Me investigates Gus", [("Gus", "Town")]),
        ("Me: Insane Cop; It: Godfather", "Me investigates It", [("It", "Antitown")]),
        ("Me: Insane Cop; Fra: Framer", "Fra frames Ann; Me investigates Ann", [("Ann", "Town")]),
        ("Me: Naive Cop", "Me investigates Gus", [("Gus", "Town")]),
        ("Me: Paranoid Cop", "Me investigates Ann", [("Ann", "Antitown")]),
        ("Me: Naive Cop; Rob: RB", "Rob blocks Me; Me investigates Gus", [("Gus", "No Result")]),
        ("Me: Role Cop; It: Naive Cop", "Me inspects It", [("It", "Naive Cop")]),
        ("Me: Gunsmith; It: Insane Cop", "Me frisks It", [("It", "Gun")]),
        ("Me: Cop; It: Survivor", "Me investigates It", [("It", "Town")]),
        ("Me: Cop; It: Fool", "Me investigates It", [("It", "Town")]),
        ("Me: Cop; It: Neutral Oracle (by hand)", "Me investigates It", [("It", "Town")]),
        ("Me: Cop; It: Cult Leader", "Me investigates It", [("It", "Antitown")]),
        (
            "Me: Cop; Cal: Cult Leader",
            "Cal converts Me; Me investigates Gus",
            [("Gus", "Antitown")],
        ),
        ("Me: Vanilla Cop; It: Cultist", "Me examines It", [("It", "Vanilla")]),
    ],
)
def test_what_is_learned(roles, moves, found):
    assert game_of(roles, N1 + moves).learned == [("Me", *one) for one in found]


@pytest.mark.parametrize(
    ("roles", "moves", "dead"),
    [
        ("Gov: Governor", f"Gov pardons Gus; {votes('Gus', 'Ann Bea Cy Dee Eve')}", ""),
        ("Gov: Governor", f"Gov pardons Hal; {votes('Gus', 'Ann Bea Cy Dee Eve')}", "Gus"),
        (
            "Gov: Governor",
            f"Gov pardons Gus; Night 1; Day 2; {votes('Gus', 'Ann Bea Cy Dee Eve')}",
            "Gus",
        ),
        (
            "Gov: 2-Shot Governor",
            f"Gov pardons Hal; Night 1; Day 2; Gov pardons Gus; {ON_GUS}",
            "",
        ),
        ("Gov: Governor; Sam: Supersaint", f"Gov pardons Sam; {votes('Sam', TOWN)}", ""),
        ("Sam: Supersaint", votes("Sam", "Ann Bea Cy Gus Dee"), "Sam Dee"),
        ("Sam: Supersaint", votes("Sam", "Ann Bea Cy Dee Sam"), "Sam"),
        ("Sam: Supersaint; Vic: Day Vig", "Ann votes Sam; Vic kills Sam", "Sam"),
        ("Hun: Hunter", f"Hun marks Gus; {votes('Hun', 'Ann Bea Cy Dee Eve')}", "Hun Gus"),
        ("Hun: Hunter; Vic: Day Vig", "Hun marks Gus; Vic kills Hun", "Hun Gus"),
        ("Bo: Bomb", votes("Bo", "Ann Bea Cy Dee Eve"), "Bo"),
        ("Bo: Bomb; Vic: Day Vig", "Vic kills Bo", "Bo"),
        (LOVERS, votes("Leo", TOWN), "Leo Lia"),
        (f"{LOVERS}; Vic: Day Vig", "Vic kills Leo", "Lia Leo"),
        (f"{LOVERS}; Ven: Vengeful", f"Ven avenges Lia; {votes('Ven', TOWN)}", "Ven Lia Leo"),
        ("Bus: Day Bus Driver", "Bus swaps Ann and Bea; Night 1; Gus kills Ann", "Bea"),
        ("Poe: Day Poisoner", "Poe poisons Ann; Night 1", "Ann"),
    ],
)
def test_who_dies_by_day(roles, moves, dead):
    assert game_of(roles, f"Day 1; {moves}").dead == dead.split()


def test_a_hunter_can_mark_in_pregame():
    assert game_of("Hun: Hunter", f"Pregame; Hun marks Hal; {N1}Gus kills Hun").dead == [
        "Hun",
        "Hal",
    ]


@pytest.mark.parametrize(
    ("roles", "moves", "cause"),
    [
        (BUS, f"{N1}Bus swaps Ann", "needs two players"),
        (BUS, f"{N1}Bus swaps Ann and Ann", "two different players"),
        (BUS, f"{N1}Bus swaps Ann and Bus", "cannot swap themself"),
        (BUS, f"{N1}Bus swaps Ann and Zed", 'no player "Zed"'),
        (BUS, f"{N1}Gus kills Ann{N2}Bus swaps Bea and Ann", "Ann is dead"),
        (RED, f"{N1}Red redirects Red to Ann", "cannot redirect themself"),
        ("Gov: Governor", "Day 1; Gov pardons Ann; Night 1; Day 2; Gov pardons Ann", "every use"),
        ("Gov: Governor", f"{N1}Gov pardons Ann", "by day"),
        ("Cu: Cupid", f"{N1}{N2}Cu links Ann and Bea", "cannot link on Night 2"),
        ("Cal: Cult Leader", f"{N1}Cal kills Ann", "no such action"),
        (
            "Cal: Cult Leader; Doc: Doctor",
            f"{N1}Cal converts Doc{N2}Doc protects Cy",
            "no such action",
        ),
        ("Sue: Survivor", f"{N1}Sue kills Ann", "no such action"),
        (
            "Doc: Indecisive Doctor",
            f"{N1}Doc protects Ann{N2}Doc protects Ann",
            "Ann two nights running",
        ),
        (
            "Doc: Indecisive Doctor; Rob: RB",
            f"{N1}Doc protects Ann; Rob blocks Doc{N2}Doc protects Ann",
            "Ann two nights running",
        ),
        (
            "Bus: Indecisive Bus Driver",
            f"{N1}Bus swaps Ann and Bea{N2}Bus swaps Cy and Bea",
            "Bea two nights running",
        ),
        ("Me: Insane Cop", f"{N1}Me kills Ann", "the role Cop has"),
        ("Me: Insane Doctor", "", "modifier"),
        ("Me: Insane Naive Cop", "", "cannot be both"),
        ("Me: Town Jester", "", "belongs to the side Neutral"),
    ],
)
def test_what_is_refused(roles, moves, cause):
    with pytest.raises(BadInput, match=cause):
        game_of(roles, moves)


def test_two_targets_may_have_the_joining_words_in_their_names():
    roles = f"{RED}; Back to Back: Vig; Salt and Pepper: VT"
    moves = "Red redirects Back to Back to Salt and Pepper; Back to Back kills Gus"
    assert game_of(roles, N1 + moves).dead == ["Salt and Pepper"]


def test_a_cleaned_death_shows_nothing_until_the_game_ends():
    game = game_of("Jan: Janitor; Doc: Doctor; Nur: Nurse", f"{N1}Gus kills Doc; Jan cleans Doc")
    seen = game.seen_by("Ann")
    assert [(death.role, death.side) for death in seen.deaths] == [("", "")]
    assert seen.players[1].role is None
    assert game.seats[2].role.name == "Doctor"
    game.abandon()
    assert game.seen_by("Ann").players[1].role == "Doctor"


@pytest.mark.parametrize(
    "name", ["Insane Cop", "Naive 1-Shot Cop", "Backup Paranoid Cop", "JOAT (Insane Cop, Doctor)"]
)
def test_an_unsound_cop_has_a_cops_view_until_it_flips(name):
    sane = " ".join(
        w for w in name.replace("(", "( ").split() if w not in ("Insane", "Naive", "Paranoid")
    )
    for moves in ("Pregame (open)", N1):
        games = [game_of(f"Me: {one}", moves) for one in (name, sane)]
        assert games[0].seen_by("Me") == games[1].seen_by("Me")
    dead = game_of(f"Me: {name}", f"{N1}Gus kills Me")
    assert dead.deaths[0].role == dead.seen_by("Me").you.role.name == read_role(name).name


def test_an_unsound_cop_can_claim_cop_in_an_open_game_that_has_none():
    game = game_of("Me: Insane Cop", "Day 1; Me claims Cop, Ann: Antitown", closed="no")
    assert game.claims[0].role == "Cop"


def test_an_announcement_does_not_give_a_cops_sanity_away():
    game = game_of("Me: Insane Cop Innocent Child", "Day 1 (open)")
    assert "Insane" not in repr(game.seen_by(None))
    assert game.seen_by(None).players[0].role == "Cop Innocent Child"


def test_a_lover_knows_a_name_but_no_side_and_has_no_chat():
    game = game_of("Lia: Lover; Leo: Mafia Lover", "Day 1 (open)")
    you = game.seen_by("Lia").you
    assert "Lover: Leo." in card(game, "Lia")
    assert (you.allies, you.chats, you.new_card) == ((), (), False)
    assert "Leo" not in card(game, "Ann")


def test_those_whom_cupid_links_get_a_new_card_at_dawn():
    game = game_of("Cu: Cupid", f"{N1}Cu links Ann and Gus")
    assert "Lover: Gus." in card(game, "Ann")
    assert [name for name in game.names if game.seen_by(name).you.new_card] == ["Gus", "Ann"]
    assert game.learned == []


@pytest.mark.parametrize(
    ("target", "role"),
    [
        ("Cop", "Cultist"),
        ("Miller", "Cultist"),
        ("Mason", "Mason"),
        ("Ascetic", "Ascetic"),
        ("Godfather", "Mafia Godfather"),
        ("Survivor", "Survivor"),
        ("SK", "Serial Killer"),
    ],
)
def test_only_the_town_is_converted_and_never_a_mason(target, role):
    game = game_of(f"It: {target}; Cal: Cult Leader", f"{N1}Cal converts It")
    assert (game.seats[0].role, game.learned) == (read_role(role), [])


def test_a_cultist_is_told_and_shares_the_cults_chat():
    game = game_of("Cal: Cult Leader", f"{N1}Cal converts Ann; Gus kills Cal")
    you = game.seen_by("Ann").you
    assert (you.role.name, you.allies, you.new_card) == ("Cultist", (0,), True)
    assert [chat.members for chat in you.chats] == [(0, 3)]
    assert talk.channels(game, 3)["mafia"] != talk.channels(game, 1)["mafia"]


def test_one_who_dies_as_they_are_converted_dies_as_they_were():
    game = game_of("Cal: Cult Leader", f"{N1}Cal converts Ann; Gus kills Ann")
    assert game.deaths[0].role == "Vanilla Townie"


THREE = "Ann: VT; Bea: VT; Cy: VT"
OUT = f"Day 1; {votes('Gus', 'Ann Bea Cy')}"


@pytest.mark.parametrize(
    ("roles", "moves", "winner", "seats"),
    [
        (f"Sue: Survivor; Gus: Goon; {THREE}", OUT, "Town", "Sue Ann Bea Cy"),
        (
            f"Sue: Survivor; Gus: Goon; {THREE}",
            f"{N1}Gus kills Sue; {OUT.replace('1', '2')}",
            "Town",
            "Ann Bea Cy",
        ),
        (f"Jo: Jester; Gus: Goon; {THREE}", OUT, "Town", "Ann Bea Cy"),
        (
            f"Jo: Jester; Gus: Goon; {THREE}",
            f"{N1}Gus kills Jo; {OUT.replace('1', '2')}",
            "Town",
            "Ann Bea Cy",
        ),
        (f"Jo: Jester; Gus: Goon; {THREE}", f"Day 1; {votes('Jo', 'Ann Bea Cy')}", None, ""),
        (
            f"Jo: Jester; Gus: Goon; {THREE}",
            f"Day 1; {votes('Jo', 'Ann Bea Cy')}; Night 1; {OUT.replace('1', '2')}",
            "Town",
            "Jo Ann Bea Cy",
        ),
        (
            "Sue: Survivor; Gus: Goon; Ann: VT",
            f"Day 1; {votes('Ann', 'Sue Gus')}",
            "Mafia",
            "Sue Gus",
        ),
        (
            "Sue: Survivor; Sam: SK; Ann: VT",
            f"Day 1; {votes('Ann', 'Sue Sam')}",
            "Serial Killer",
            "Sue Sam",
        ),
        ("Sue: Survivor; Jo: Jester; Gus: Goon; Ann: VT", f"{N1}Gus kills Ann", None, ""),
        (
            "Sue: Survivor; Gus: Goon; Vic: Vig",
            f"{N1}Gus kills Vic; Vic kills Gus",
            "Neutral",
            "Sue",
        ),
        ("Jo: Jester; Gus: Goon; Vic: Vig", f"{N1}Gus kills Vic; Vic kills Gus", "draw", ""),
        (f"Sue: Survivor; Gus: Goon; {THREE}", "Day 1; Host: abandons the game", "draw", ""),
        (
            f"Sue: Survivor; Gus: Goon; {THREE}",
            "Day 1; Host: ends the game for Mafia",
            "Mafia",
            "Sue Gus",
        ),
        (f"Ora: Neutral Oracle (by hand); Gus: Goon; {THREE}", OUT, "Town", "Ann Bea Cy"),
        (
            f"Ora: Neutral Oracle (by hand); Gus: Goon; {THREE}",
            f"{N1}Gus kills Ora; Host: declares Ora a winner; {OUT.replace('1', '2')}",
            "Town",
            "Ora Ann Bea Cy",
        ),
        (
            f"Gus: Goon; {THREE}",
            "Day 1; Host: declares Ann a winner; Host: declares Bea a winner; Host: clears Bea"
            "; Host: ends the game for Mafia",
            "Mafia",
            "Gus Ann",
        ),
        ("Cal: Cult Leader; Ann: VT; Bea: VT", f"{N1}Cal converts Ann", "Cult", "Cal Ann"),
        (f"Cal: Cult Leader; {THREE}", f"{N1}Cal converts Ann", None, ""),
        (f"Cal: Cult Leader; Gus: Goon; {THREE}", OUT, None, ""),
        ("Gus: Goon; Bo: Bomb; Ann: VT", f"{N1}Gus kills Bo", "Town", "Bo Ann"),
    ],
)
def test_who_wins(roles, moves, winner, seats):
    game = game_of(roles, moves, rest="")
    assert (game.winner, winners(game)) == (winner, seats.split())


def test_every_winner_shares_the_pot():
    game = game_of(f"Sue: Survivor; Gus: Goon; {THREE}", OUT, rest="", pot=101)
    assert game.payouts == dict.fromkeys(["Sue", "Ann", "Bea", "Cy"], 25)


@pytest.mark.parametrize(
    ("killer", "other", "is_called"),
    [
        *(("Goon", role, True) for role in ("Supersaint", "Governor", "Jester", "Insane Cop")),
        *(("Goon", role, False) for role in ("Bomb", "Hunter", "Poisoner", "Redirector")),
        ("Goon", "Bus Driver", False),
        ("Goon", "Self-Targeting Doctor", False),
        ("Goon", "Cult Leader", False),
        ("Mafia Lover", "Lover", False),
        ("SK", "Bomb", False),
        ("SK Lover", "Lover", False),
    ],
)
def test_a_certain_win_is_called_only_where_no_role_could_upset_it(killer, other, is_called):
    game = game_of(
        f"Gus: {killer}; It: {other}; Ann: VT", f"Day 1; {votes('Ann', 'Gus It')}", rest=""
    )
    assert bool(game.winner) == is_called


def test_a_poisoned_killer_has_no_certain_win():
    moves = f"{N1}Poe poisons Gus; Gus kills Poe"
    game = game_of("Gus: Goon; Poe: Poisoner; Ann: VT", moves, rest="")
    assert game.winner is None
    assert game_of("Gus: Goon; Poe: Poisoner; Ann: VT", moves + N2, rest="").winner == "Town"


def test_a_neutral_role_by_hand_has_only_the_hosts_words_for_its_win():
    game = game_of('Ora: Neutral Oracle (by hand) "Guess a death to win."', "Day 1 (open)")
    assert "Guess a death to win." in card(game, "Ora")
    assert "You win" not in card(game, "Ora")
    assert "You win if you are voted out" in card(game_of("Jo: Jester", "Day 1 (open)"), "Jo")


@pytest.mark.parametrize(
    ("roles", "move", "receipt"),
    [
        (BUS, "Bus swaps Ann and Bea", "You will swap Ann and Bea tonight."),
        (RED, "Red redirects Ann to Red", "You will redirect Ann to yourself tonight."),
        ("Hun: Hunter", "Hun marks Ann", "You have marked Ann, who dies when you do."),
    ],
)
def test_an_order_has_its_receipt(roles, move, receipt):
    seen = game_of(roles, f"Day 1; Night 1 (open); {move}").seen_by(move[:3])
    assert [order_line(seen, order) for order in seen.you.orders] == [receipt]


@pytest.mark.parametrize(
    ("roles", "moves", "line"),
    [
        (BUS, f"{N1}Bus swaps Ann and Bea; Gus kills Ann", "It was moved to Bea. It landed"),
        (
            f"{BUS}; Two: Bus Driver",
            f"{N1}Bus swaps Ann and Bea; Two swaps Ann and Cy",
            "It failed: it and the action of Two undid each other.",
        ),
        ("Poe: Poisoner", f"{N1}Poe poisons Ann", "Ann was poisoned."),
        ("Poe: Poisoner", f"{N1}Poe poisons Ann{N2}", "Ann died of the poison that Poe gave them."),
        ("Jan: Janitor", f"{N1}Jan cleans Ann; Gus kills Ann", "whose role was Vanilla Townie"),
        ("Gov: Governor", "Day 1; Gov pardons Ann", "Ann was safe from the vote."),
        (
            "Hun: Hunter",
            f"{N1}Hun marks Hal; Gus kills Hun",
            "chose to mark Hal (Mafia Goon). It landed.",
        ),
        ("Bo: Bomb", f"{N1}Gus kills Bo", "Gus killed Bo, who was a Bomb, and died too."),
        (
            "Sam: Supersaint",
            f"Day 1; {votes('Sam', 'Ann Bea Cy Dee Eve')}",
            "Eve was the last to vote for Sam",
        ),
        (LOVERS, f"Day 1; {votes('Leo', TOWN)}", "Lia died with their Lover, Leo."),
        ("Cu: Cupid", f"{N1}Cu links Ann and Bea", "They became Lovers."),
        ("Cal: Cult Leader", f"{N1}Cal converts Ann", "Ann became a Cultist."),
        ("Cal: Cult Leader", f"{N1}Cal converts Gus", "It failed: Gus could not be converted."),
        ("Me: Insane Cop", f"{N1}Me investigates Ann", "Me (Insane Cop) chose to investigate"),
        ("Sue: Survivor", "Day 1; Host: declares Sue a winner", "The host declared Sue a winner."),
    ],
)
def test_each_has_its_line_in_the_story(roles, moves, line):
    assert " ".join(render(story(game_of(roles, moves))).split()).count(line) == 1
