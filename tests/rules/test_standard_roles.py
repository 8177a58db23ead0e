"""Each standard role and modifier, as a small closed game."""

import pytest

from daystart.errors import BadInput
from daystart.narration import Format, render, story, vote_count
from daystart.rules import talk
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import write_sheet
from tests.support.games import play

REST = "Gus: Goon; Hal: Goon; Ann: VT; Bea: VT; Cy: VT; Dee: VT; Eve: VT; Fay: VT"
N1, N2, N3 = "Day 1; Night 1; ", "; Day 2; Night 2; ", "; Day 3; Night 3; "


def game_of(roles, moves="", rest=REST, **options):
    """Semicolons stand for line breaks. Every game must also survive its export and its story."""
    seats = "; ".join(filter(None, [roles, rest])).replace("; ", "\n").replace(", ", "/")
    game = play(seats, moves.replace("; ", "\n"), setup="closed", **options)
    again = read_sheet(write_sheet(game)).game
    assert result_of(again) == result_of(game)
    assert render(story(game), Format.TEXT)
    return game


def votes(target, voters):
    return "; ".join(f"{voter} votes {target}" for voter in voters.split())


@pytest.mark.parametrize(
    ("roles", "moves", "found"),
    [
        ("Me: Watcher; Doc: Doctor", "Gus kills Ann; Doc protects Ann; Me watches Ann", "Doc, Gus"),
        ("Me: Watcher", "Me watches Ann", "Nobody"),
        ("Me: Watcher; Rob: RB", "Rob blocks Gus; Gus kills Ann; Me watches Ann", "Nobody"),
        ("Me: Watcher; Nin: Mafia Ninja", "Nin kills Ann; Me watches Ann", "Nobody"),
        ("Me: Watcher; Nin: Mafia 1-Shot Ninja", "Nin kills Ann; Me watches Ann", "Nin"),
        ("Me: Tracker; Nin: Mafia 1-Shot Ninja", "Nin kills Ann (ninja); Me tracks Nin", "Nowhere"),
        ("Me: Tracker; Doc: Doctor; Asc: Ascetic", "Doc protects Asc; Me tracks Doc", "Asc"),
        ("Me: Tracker; Com: Commuter", "Com commutes; Gus kills Com; Me tracks Gus", "Com"),
        ("Me: Tracker; Sto: Rolestopper", "Sto stops Ann; Gus kills Ann; Me tracks Gus", "Ann"),
        ("Me: Tracker; Doc: Loyal Doctor", "Doc protects Gus; Me tracks Doc", "Gus"),
        ("Me: Follower", "Gus kills Ann; Me follows Gus", "Killing"),
        ("Me: Follower", "Me follows Ann", "Nothing"),
        ("Me: Follower; Jay: JK", "Jay jails Ann; Me follows Jay", "Protective, Blocking"),
        ("Me: Follower; Fra: Mafia Framer", "Fra frames Ann; Me follows Fra", "Other"),
        ("Me: Voyeur", "Me observes Ann", "Nothing"),
        (
            "Me: Voyeur; Doc: Doctor",
            "Doc protects Ann; Gus kills Ann; Me observes Ann",
            "Killing, Protective",
        ),
        ("Me: Motion Detector", "Me scans Ann", "No Motion"),
        ("Me: Motion Detector", "Gus kills Ann; Me scans Ann", "Motion"),
        ("Me: Motion Detector", "Gus kills Ann; Me scans Gus", "Motion"),
        ("Me: MD; Nin: Mafia Ninja", "Nin kills Ann; Me scans Nin", "No Motion"),
        ("Me: Gunsmith", "Me frisks Gus", "Gun"),
        ("Me: Neapolitan", "Me tests Ann", "Vanilla Townie"),
        ("Me: Neapolitan", "Me tests Gus", "Not Vanilla Townie"),
        ("Me: Neapolitan; It: Miller", "Me tests It", "Not Vanilla Townie"),
        ("Me: Vanilla Cop", "Me examines Gus", "Vanilla"),
        ("Me: Vanilla Cop; It: SK", "Me examines It", "Vanilla"),
        ("Me: Vanilla Cop; It: Godfather", "Me examines It", "Not Vanilla"),
        ("Me: Role Cop; It: SK", "Me inspects It", "Vanilla"),
        ("Me: Role Cop; It: Mafia 2 shot Rolecop", "Me inspects It", "2-Shot Role Cop"),
        ("Me: Seer; It: Werewolf Tracker", "Me divines It", "Werewolf"),
        ("Me: Seer", "Me divines Gus", "Not Werewolf"),
        ("Me: Cop; It: Miller", "Me investigates It", "Antitown"),
        ("Me: Cop; It: Investigation Immune SK", "Me investigates It", "Town"),
        ("Me: Cop; It: Even-Night Miller", "Me investigates It", "Town"),
        ("Me: Cop; Fra: Mafia Framer", "Fra frames Ann; Me investigates Ann", "Antitown"),
        ("Me: Cop; It: Ascetic", "Me investigates It", "No Result"),
        (
            "Me: Cop; Com: Commuter; Rob: RB",
            "Rob blocks Com; Com commutes; Me investigates Com",
            "No Result",
        ),
        ("Me: Cop; Sto: Rolestopper", "Sto stops Ann; Me investigates Ann", "No Result"),
        (
            "Me: Cop; Sto: Rolestopper; Rob: RB",
            "Sto stops Me; Rob blocks Me; Me investigates Ann",
            "Town",
        ),
        ("Me: Cop; Hid: Hider", "Hid hides behind Ann; Me investigates Hid", "Town"),
        ("Me: Loyal Cop", "Me investigates Gus", "No Result"),
        ("Me: Disloyal Cop", "Me investigates Ann", "No Result"),
        ("Me: Disloyal Cop", "Me investigates Gus", "Antitown"),
        ("Me: Cop", "Host: blocks Me; Me investigates Gus", "No Result"),
        ("Me: VT; Ven: Fruit Vendor", "Ven gifts Me", "Fruit"),
        ("Me: VT; Doc: Loud Doctor", "Doc protects Me", "Doc"),
        (
            "Me: Oracle (by hand)",
            "Me orders: kill or protect Ann; Host: tells Me: Rain: soon.",
            "Rain: soon.",
        ),
    ],
)
def test_what_is_learned(roles, moves, found):
    assert [r[2] for r in game_of(roles, N1 + moves).learned if r[0] == "Me"] == [found]


@pytest.mark.parametrize(
    ("role", "armed"),
    [
        *((role, True) for role in ("Cop", "Role Cop", "Vanilla Cop", "Gunsmith", "Vig", "PGO")),
        *((role, True) for role in ("Deputy", "JOAT (Doctor, Vigilante)", "Werewolf", "Godfather")),
        *((role, False) for role in ("Mafia Doctor", "Traitor", "SK", "Nurse", "Vengeful", "Seer")),
    ],
)
def test_who_has_a_gun(role, armed):
    game = game_of(f"Me: Bulletproof Gunsmith; It: {role}", N1 + "Me frisks It")
    assert game.learned == [("Me", "It", "Gun" if armed else "No Gun")]


KILL = "Gus kills Ann"
STRONG = "Str: Mafia Strongman; "


@pytest.mark.parametrize(
    ("roles", "moves", "dead"),
    [
        ("Bod: Bodyguard", f"Bod guards Ann; {KILL}", "Bod"),
        ("Bod: BG; Vic: Vig", f"Bod guards Ann; Vic kills Ann; {KILL}", "Bod Ann"),
        ("Bod: BG; Doc: Doctor", f"Bod guards Ann; Doc protects Bod; {KILL}", ""),
        ("Bod: BG; Doc: Doctor", f"Bod guards Ann; Doc protects Ann; {KILL}", "Bod"),
        ("Bod: BG; Two: BG", f"Bod guards Ann; Two guards Bod; {KILL}", "Bod"),
        ("Bod: Bulletproof BG", f"Bod guards Ann; {KILL}", ""),
        ("Bod: BG; Mac: Macho", "Bod guards Mac; Gus kills Mac", "Mac"),
        ("Doc: Doctor; Mac: Macho", "Doc protects Mac; Gus kills Mac", "Mac"),
        ("Jay: JK; Mac: Macho Vig", "Jay jails Mac; Mac kills Ann; Gus kills Mac", "Mac"),
        ("Com: Commuter", "Com commutes; Gus kills Com", ""),
        ("Hid: Hider", "Hid hides behind Ann; Gus kills Hid", ""),
        ("Hid: Hider", f"Hid hides behind Ann; {KILL}", "Hid Ann"),
        ("Hid: Hider; Two: Hider", f"Hid hides Two; Two hides Ann; {KILL}", "Hid Two Ann"),
        ("Hid: Hider; Doc: Doctor", f"Hid hides behind Ann; Doc protects Ann; {KILL}", ""),
        ("Hid: Hider; Com: Commuter", "Com commutes; Hid hides behind Com; Gus kills Hid", "Hid"),
        ("Sto: Rolestopper", f"Sto stops Ann; {KILL}", ""),
        ("Sto: Rolestopper; Two: Rolestopper", f"Sto stops Ann; Two stops Ann; {KILL}", ""),
        ("Sto: Rolestopper; Rob: RB", f"Sto stops Ann; Rob blocks Sto; {KILL}", "Ann"),
        (
            "Sto: Rolestopper; Rob: RB; Two: RB",
            "Sto stops Rob; Two blocks Rob; Rob blocks Sto; Gus kills Rob",
            "Rob",
        ),
        ("It: Bulletproof; Vic: Vig", "Vic kills It; Gus kills It", ""),
        ("It: 1-Shot Bulletproof; Vic: Vig", "Vic kills It; Gus kills It", "It"),
        ("It: 2-Shot Bulletproof", f"Gus kills It{N2}Gus kills It", ""),
        ("It: 2-Shot Bulletproof", f"Gus kills It{N2}Gus kills It{N3}Gus kills It", "It"),
        ("It: Odd-Night Bulletproof", f"Gus kills It{N2}Gus kills It", "It"),
        ("It: Ascetic; Doc: Doctor", "Doc protects It; Gus kills It", "It"),
        (STRONG + "Jay: JK; Bod: BG", "Jay jails Str; Bod guards Ann; Str kills Ann", "Ann"),
        (STRONG + "Sto: Rolestopper; It: BP", "Sto stops It; Str kills It", "It"),
        (STRONG + "Com: Commuter", "Com commutes; Str kills Com", ""),
        (STRONG + "Hid: Hider", "Hid hides behind Ann; Str kills Hid", ""),
        ("Str: Mafia 1-Shot Strongman; It: BP", "Str kills It", ""),
        ("Str: Mafia 1-Shot Strongman; It: BP", "Str kills It (Strongman)", "It"),
        ("Own: PGO; Pat: Cop", "Pat investigates Own; Gus kills Own", "Own Pat Gus"),
        ("Own: PGO; Pat: Cop; Doc: Doctor", "Pat investigates Own; Doc protects Pat", ""),
        ("Own: PGO; Rob: RB", "Rob blocks Gus; Gus kills Own", ""),
        ("Doc: Weak Doctor; Vic: Vig", "Doc protects Gus; Vic kills Gus", "Doc"),
        ("Doc: BP Weak Doctor; Two: Doctor", "Doc protects Gus; Two protects Doc", "Doc"),
        ("Doc: Weak Doctor; It: Miller", "Doc protects It", ""),
        ("Doc: Weak Doctor; Rob: RB", "Rob blocks Doc; Doc protects Gus", ""),
        ("Doc: Weak Doctor; It: Mafia Ascetic", "Doc protects It", "Doc"),
        ("Vic: Disloyal Vigilante", "Vic kills Ann", ""),
        ("Tra: Traitor", "Gus kills Tra", "Tra"),
        ("Wol: Werewolf", "Gus kills Wol; Wol kills Gus", "Wol Gus"),
        ("Vic: Mafia Vigilante", f"Vic shoots Bea; {KILL}", "Ann Bea"),
        ("Jo: JOAT (Vig, Doctor)", f"Jo kills Bea; Jo protects Ann; {KILL}", ""),
        ("Vic: Vig", f"Host: protects Ann; Vic kills Ann; {KILL}", ""),
        ("Str: Mafia Strongman", "Host: protects Ann; Str kills Ann", ""),
        ("It: Macho Cop", "Host: protects It; Gus kills It", ""),
        ("Vic: Vig", f"Host: blocks Gus; Host: kills Bea; {KILL}", "Bea"),
        ("Vic: Vig", "Host: kills Bea; Host: clears Bea", ""),
        ("Ena: Doctor Enabler; Doc: Doctor", "Doc protects Ann; Host: kills Ena; " + KILL, "Ena"),
        (
            "Ena: Doctor Enabler; Doc: Doctor",
            f"Gus kills Ena{N2}Doc protects Ann; {KILL}",
            "Ena Ann",
        ),
        ("Ena: Vig Enabler; Sam: SK", f"Gus kills Ena{N2}Sam kills Ann", "Ena Ann"),
    ],
)
def test_who_dies_in_the_night(roles, moves, dead):
    assert game_of(roles, N1 + moves).dead == dead.split()


@pytest.mark.parametrize(
    ("roles", "moves", "dead"),
    [
        ("Vic: Dayvig", "Vic kills Gus; " + votes("Bea", "Ann Cy Dee Eve Vic"), "Gus Bea"),
        ("Vic: Dayvig", votes("Bea", "Ann Cy Dee Eve") + "; Vic kills Gus", "Gus"),
        ("Vic: Dayvig; Two: VT", votes("Bea", "Ann Cy Dee Eve Fay") + "; Vic kills Gus", "Gus Bea"),
        ("Vic: Dayvig; Two: VT", votes("Bea", "Ann Cy Dee Eve Gus") + "; Vic kills Gus", "Gus"),
        ("Vic: Dayvig; It: 1-Shot BP", "Vic kills It", ""),
        ("Vic: Dayvig; Doc: Day Doctor", "Doc protects Ann; Vic kills Ann", "Ann"),
        ("Vic: Mafia Day Vigilante", "Vic kills Ann; Night 1; Vic kills Bea", "Ann Bea"),
        ("Rob: Day Roleblocker", "Rob blocks Gus; Night 1; Gus kills Ann", ""),
        ("Ven: Vengeful", "Ven avenges Gus; " + votes("Ven", "Ann Bea Cy Dee Eve"), "Ven Gus"),
        ("Ven: Vengeful", "Ven avenges Gus; Night 1; Hal kills Ven", "Ven"),
        (
            "Ven: Vengeful",
            "Ven avenges Gus; Ven passes; " + votes("Ven", "Ann Bea Cy Dee Eve"),
            "Ven",
        ),
        ("Two: Doublevoter", votes("Gus", "Two Ann Bea Cy"), "Gus"),
        ("It: Hated", votes("It", "Ann Bea Cy Dee"), "It"),
        ("It: Loved", votes("It", "Ann Bea Cy Dee Eve"), ""),
        ("It: Loved", votes("It", "Ann Bea Cy Dee Eve Fay"), "It"),
        ("Two: Doublevoter; It: Hated", votes("It", "Two Ann Bea Cy"), "It"),
        ("Two: Doublevoter; It: Hated", votes("It", "Two Ann Bea"), ""),
        ("Vic: Vig", "Host: kills Ann; " + votes("Gus", "Bea Cy Dee Eve Fay"), "Ann Gus"),
        ("Tra: Traitor", "Host: kills Gus; Host: kills Hal", "Gus Hal Tra"),
    ],
)
def test_who_dies_by_day(roles, moves, dead):
    assert game_of(roles, "Day 1; " + moves).dead == dead.split()


LOOK = "Me investigates Ann"


@pytest.mark.parametrize(
    ("role", "moves", "cause"),
    [
        ("1-Shot Cop", f"{N1}Host: blocks Me; {LOOK}{N2}{LOOK}", "every use is spent"),
        ("Odd-Night Cop", f"{N1}{LOOK}{N2}{LOOK}", "on Night 2"),
        ("Even-Night Cop", N1 + LOOK, "on Night 1"),
        ("Night 2 Cop", f"{N1}{N2}{LOOK}{N3}{LOOK}", "on Night 3"),
        ("Novice Cop", N1 + LOOK, "on Night 1"),
        ("Non-Consecutive Cop", f"{N1}{LOOK}{N2}{LOOK}", "two nights running"),
        ("Day Cop", N1 + LOOK, "done by day"),
        ("Day Cop", f"Day 1; {LOOK}; {LOOK}", "today already"),
        ("Cop", f"Day 1; {LOOK}", "done at night"),
        ("JOAT (Cop, Doctor)", f"{N1}{LOOK}{N2}{LOOK}", "every use is spent"),
        ("Commuter", N1 + "Me commutes Ann", "Nothing may follow"),
        ("Traitor", N1 + "Me kills Ann", "no such action"),
        ("Deputy", N1 + LOOK, "no such action"),
        ("Mafia Even-Night Ninja", N1 + "Me kills Ann (ninja)", "cannot mark"),
        (
            "Mafia 1-Shot Strongman",
            f"{N1}Me kills Ann (strongman){N2}Me kills Cy (strongman)",
            "mark",
        ),
        ("Cop", N1 + "Host: revives Ann", "is alive"),
        ("Cop", "Day 1; Host: ends the game for Werewolf", "no side"),
    ],
)
def test_an_illegal_order_is_refused(role, moves, cause):
    with pytest.raises(BadInput, match=cause):
        game_of(f"Me: {role}", moves)


@pytest.mark.parametrize(
    ("backup", "dead", "becomes"),
    [
        ("Deputy", "Cop", "Cop"),
        ("Deputy", "Macho 1-Shot Cop", "Cop"),
        ("Backup 1-Shot Cop", "Cop", "1-Shot Cop"),
        ("Deputy", "Role Cop", "Backup Cop"),
        ("Deputy", "Mafia Cop", "Backup Cop"),
        ("Neighbor Nurse", "Doctor", "Neighbor Doctor"),
        ("Universal Backup", "VT", "Universal Backup"),
        ("Universal Backup", "Odd-Night Tracker", "Odd-Night Tracker"),
        ("Miller Universal Backup", "Cop", "Miller Cop"),
    ],
)
def test_what_a_backup_becomes(backup, dead, becomes):
    game = game_of(f"Me: {backup}; It: {dead}", N1 + "Host: kills It")
    assert game.seats[0].role.name == becomes


def test_a_backup_waits_for_the_next_phase():
    with pytest.raises(BadInput):
        game_of("Me: Backup Day Cop; It: Day Cop", "Day 1; Host: kills It; " + LOOK)


def test_a_universal_backup_gets_the_uses_that_were_left():
    game = game_of("Me: UB; It: 2-Shot Cop", N1 + "It investigates Ann; Gus kills It")
    assert game.seen_by("Me").you.uses_left == {"investigate": 1}


def test_those_whose_enabler_is_dead_are_not_told():
    game = game_of("Me: Cop; Ena: Cop Enabler", f"{N1}Gus kills Ena{N2}{LOOK}")
    assert game.learned == [("Me", "Ann", "No Result")]


def test_a_result_by_day_comes_at_once():
    game = game_of("Me: Day Cop", "Day 1 (open); Me investigates Gus")
    assert (game.phase.name, game.learned) == ("Day 1", [("Me", "Gus", "Antitown")])


def test_a_compulsive_order_is_drawn_by_lot_and_written_down():
    game = game_of("Me: Compulsive Cop", N1)
    ((_, target, _),) = game.learned
    assert f"Me investigates {target} (by lot)" in write_sheet(game)


def chats(game, name):
    return {c.name: [game.names[n] for n in c.members] for c in game.seen_by(name).you.chats}


def test_a_recruit_joins_from_the_next_phase():
    assert chats(game_of("Me: Day Neighborizer", "Day 1 (open); Me recruits Ann"), "Ann") == {}
    game = game_of("Me: Neighborizer", N1 + "Me recruits Ann")
    assert chats(game, "Ann") == {"neighbors": ["Me", "Ann"]}
    assert talk.chats_read_by(game, 3)["neighbors"].since(3) == game.phase.step


def test_neighbors_share_a_chat_by_group_and_vouch_for_nobody():
    game = game_of("Al: Neighbor; Bo: Mafia Neighbor; Di: Neighbor (group 2)")
    assert chats(game, "Al") == {"neighbors": ["Al", "Bo"]}
    assert game.allies(0) == []


def test_an_encryptors_chats_are_open_by_day_while_it_lives():
    for moves, is_open in (("Day 1 (open)", True), ("Day 1 (open); Host: kills Enc", False)):
        game = game_of("Enc: Mafia Encryptor", moves)
        assert game.seen_by("Gus").you.chats[0].may_post == is_open


def test_a_traitor_knows_its_team_and_is_not_known():
    game = game_of("Tra: Traitor", "Day 1; Night 1 (open); Gus kills Ann")
    assert (game.allies(0), game.allies(1), chats(game, "Tra")) == ([1, 2], [2], {})
    assert game.seen_by("Tra").you.orders == ()


def test_a_traitor_may_be_left_to_play_on():
    game = game_of("Tra: Traitor", "Day 1; Host: kills Gus; Host: kills Hal", traitors_leave="no")
    assert (game.dead, game.winner) == (["Gus", "Hal"], None)


def test_an_informed_card_holds_the_hosts_fact():
    game = game_of('Me: Informed Townie "No Cop: none."; It: Informed: A Cop.')
    assert [game.seen_by(name).you.note for name in ("Me", "It")] == ["No Cop: none.", "A Cop."]


@pytest.mark.parametrize(
    ("left", "winner"),
    [
        ("A: Goon; B: Watcher", "Mafia"),
        ("A: Goon; B: Traitor; C: VT; D: VT", "Mafia"),
        ("A: Werewolf; B: Mafia B Goon", None),
        ("A: Werewolf; B: Werewolf; C: Goon", "Werewolf"),
        *((f"A: Goon; B: {role}", None) for role in ("Commuter", "Hider", "PGO", "Bulletproof")),
        *((f"A: Goon; B: {role}", None) for role in ("Doublevoter", "Dayvig", "Oracle (by hand)")),
        ("A: Hated Goon; B: VT", None),
        ("A: SK; B: VT", "Serial Killer"),
        ("A: Odd-Night SK; B: VT", None),
        ("A: Bulletproof SK; B: Goon", "Serial Killer"),
        ("A: Bulletproof SK; B: Mafia Strongman", None),
    ],
)
def test_a_win_is_called_only_where_no_role_could_upset_it(left, winner):
    game = game_of(left, "Day 1 (open); Host: kills Y; Host: kills Z", "Y: VT; Z: VT")
    assert game.winner == winner


def test_the_host_revives_at_once_by_day_and_at_dawn_by_night():
    assert 3 in game_of("Me: Cop", f"{N1}{KILL}; Day 2 (open); Host: revives Ann").alive
    asked = f"{N1}{KILL}; Day 2; Night 2"
    assert 3 not in game_of("Me: Cop", f"{asked} (open); Host: revives Ann").alive
    assert 3 in game_of("Me: Cop", f"{asked}; Host: revives Ann").alive


def test_the_host_gives_any_role_from_the_next_phase_in_secret():
    game = game_of("Me: Cop", "Day 1; Host: makes Ann a Werewolf Watcher; Night 1; Ann watches Cy")
    assert game.learned == [("Ann", "Cy", "Nobody")]
    assert game.seen_by(None).setup == game_of("Me: Cop").seen_by(None).setup


def test_the_host_ends_the_game_for_a_side():
    assert game_of("Me: Cop", "Day 1; Host: ends the game for Mafia").winner == "Mafia"


def test_a_count_shows_no_doublevoter_and_nobody_hated_or_loved():
    cast = "Day 1 (open); " + votes("It", "Me Ann")
    tables = ("Me: VT; It: VT", "Me: Doublevoter; It: Hated", "Me: VT; It: Loved")
    assert len({render(vote_count(game_of(t, cast).seen_by(None))) for t in tables}) == 1


def test_a_peek_shows_each_cop_an_innocent():
    game = game_of("Me: Cop; It: Miller", "Day 1", "Gus: Godfather; Ann: VT", peek="yes")
    assert game.learned == [("Me", "Ann", "Town")]
    assert game_of("Me: Cop", "Pregame; Host: draws Cy for Me", peek="yes").learned[0][1] == "Cy"


def test_without_nights_one_day_follows_another():
    assert game_of("Me: VT", "Day 1; Day 2", nightless="yes").phase.name == "Day 3"


def test_a_compulsory_kill_is_drawn_by_lot():
    assert len(game_of("Me: VT", N1, compulsory_kill="yes").dead) == 1


@pytest.mark.parametrize(("flips", "shown"), [("side", (None, "Town")), ("nothing", (None, None))])
def test_a_flip_may_show_less_than_the_role(flips, shown):
    me = game_of("Me: Cop", N1 + "Gus kills Me", flips=flips).seen_by(None).players[0]
    assert (me.role, me.side) == shown


def test_a_tie_is_drawn_by_lot_or_by_the_host():
    tie, options = "Day 1; Ann votes Bea; Bea votes Ann", {"tie": "lot", "deadline": "plurality"}
    assert game_of("Me: VT", tie, **options).dead in (["Ann"], ["Bea"])
    for name in ("Ann", "Bea"):
        assert game_of("Me: VT", f"{tie}; Host: draws {name}", **options).dead == [name]


def test_there_is_no_hammer_before_its_day():
    majority = "Day 1 (open); " + votes("Gus", "Ann Bea Cy Dee Eve")
    assert game_of("Me: VT", majority, hammer_from=2).dead == []
