import random

import pytest

from daystart.bots.names import NAMES
from daystart.bots.play import take_turn
from daystart.bots.self_play import play_phase
from daystart.bots.turn import Claim
from daystart.lab import random_play
from daystart.lists.roles.setup import read_role_list
from daystart.rules import Game, events, view
from daystart.rules.deal import deal
from daystart.rules.findings import side_found
from daystart.setups import catalogue, with_options
from tests.support.bots import (
    act,
    carry_out,
    claim,
    closed_day,
    order,
    site_phase,
    targets,
    turn_of,
    vote,
)

REST = "Gus: Goon, Hal: Goon, Ann: VT, Bob: VT, Cat: VT, Dan: VT, Eve: VT, Fay: VT"


def night(table, *claims):
    game = closed_day(f"{table}, {REST}")
    for made in claims:
        claim(game, *made)
    game.close()
    return game


@pytest.mark.parametrize(
    ("role", "verb"), [("Bodyguard", "guard"), ("Rolestopper", "stop"), ("Watcher", "watch")]
)
def test_guards_and_watchers_go_to_a_claimed_cop(role, verb):
    assert targets(night(f"Me: {role}", ("Ann", "Cop")), "Me", verb) == {"Ann"}


def test_a_hider_keeps_away_from_a_claimed_cop():
    assert not targets(night("Me: Hider", ("Ann", "Cop")), "Me", "hide") & {"Ann", None}


def test_a_commuter_saves_a_single_trip_until_it_is_known():
    assert not turn_of(night("Me: 1-Shot Commuter"), "Me").moves
    assert turn_of(night("Me: 1-Shot Commuter", ("Me", "Commuter")), "Me").moves == [
        ("commute", None)
    ]


def test_a_framer_frames_no_partner_once_the_kill_is_given():
    game = night("Me: Mafia Framer")
    order(game, "Gus", "kill", "Ann")
    assert targets(game, "Me", "frame") <= {"Bob", "Cat", "Dan", "Eve", "Fay"}


def test_a_compulsive_vigilante_picks_a_target_where_another_holds_fire():
    assert targets(night("Me: Vigilante"), "Me", "kill") == {None}
    assert None not in targets(night("Me: Compulsive Vigilante"), "Me", "kill")


def test_a_strongmans_one_shot_is_kept_for_a_claimed_power():
    assert turn_of(night("Me: Mafia 1-Shot Strongman"), "Me").marks == {}
    game = night("Me: Mafia 1-Shot Strongman", ("Ann", "Cop"))
    assert turn_of(game, "Me").marks == {"kill": ("strongman",)}


def test_a_role_resolved_by_hand_gives_no_order():
    assert not turn_of(night("Me: Oracle (by hand)"), "Me")


def test_a_neighbor_does_not_tell_its_neighbors_its_orders():
    turn = turn_of(night("Me: Cop Neighbor, Ned: Mafia Neighbor"), "Me")
    assert turn.moves
    assert not turn.whisper


def test_a_day_vigilante_shoots_a_player_found_guilty_but_not_while_hammers_wait():
    game = closed_day(f"Me: 1-Shot Dayvig, {REST}", nights=1)
    assert targets(game, "Me", "kill") == {None}
    claim(game, "Ann", "Cop", "Gus", "Antitown")
    assert targets(game, "Me", "kill", may_hammer=False) == {None}
    assert targets(game, "Me", "kill") == {"Gus"}


def test_a_vengeful_names_a_suspect_once_and_says_nothing_of_it():
    game = closed_day(f"Me: Vengeful, {REST}", nights=1)
    claim(game, "Ann", "Cop", "Gus", "Antitown")
    turn = act(game, "Me")
    assert turn.moves == [("avenge", game.seat_of("Gus")), ("vote", game.seat_of("Gus"))]
    assert not turn_of(game, "Me")


def test_a_traitor_spares_its_team_in_the_vote():
    assert not targets(closed_day(f"Me: Mafia Traitor, {REST}"), "Me", "vote") & {"Gus", "Hal"}


def test_a_miller_says_so_at_once_and_is_then_not_voted_for_a_guilty_result():
    game = closed_day(f"Me: Miller, {REST}")
    assert act(game, "Me").claims == [Claim("Miller")]
    game.close()
    game.close()
    claim(game, "Ann", "Cop", "Me", "Antitown")
    assert len(targets(game, "Bob", "vote")) > 1


def test_a_gun_counts_against_a_player_until_a_claim_explains_it():
    game = closed_day(f"Me: Vigilante, {REST}", nights=1)
    claim(game, "Ann", "Gunsmith", "Me", "Gun")
    assert targets(game, "Bob", "vote") == {"Me"}
    assert act(game, "Me").claims == [Claim("Vigilante")]
    assert not targets(game, "Bob", "vote") & {"Me", "Ann"}


def test_a_watcher_names_the_visitor_of_a_victim_and_the_table_follows():
    game = night("Me: Watcher")
    order(game, "Me", "watch", "Ann")
    order(game, "Gus", "kill", "Ann")
    game.close()
    assert act(game, "Me").claims
    assert targets(game, "Bob", "vote") == {"Gus"}


def test_in_a_closed_game_a_bot_claims_the_standard_role_that_the_mafia_could_claim_too():
    game = night("Me: Odd-Night Macho Cop")
    order(game, "Me", "investigate", "Gus")
    game.close()
    assert turn_of(game, "Me").claims == [Claim("Cop", game.seat_of("Gus"), side_found("Antitown"))]


def test_in_a_closed_game_a_second_claim_of_a_role_is_no_proof_of_a_lie():
    game = closed_day(f"Me: Doctor, {REST}")
    claim(game, "Ann", "Doctor")
    assert not turn_of(game, "Me").claims


@pytest.mark.parametrize("me", ["2-Shot Cop", "Mafia Roleblocker", "Serial Killer"])
def test_in_a_closed_game_a_turn_does_not_depend_on_the_role_list(me):
    other = REST.replace("Hal: Goon", "Hal: Godfather").replace("VT", "Tracker", 2)
    games = [closed_day(f"Me: {me}, {rest}") for rest in (REST, other)]
    for seed in range(10):
        for game in games:
            vote(game, "Me", "Ann", "Bob", "Cat")
        assert turn_of(games[0], "Me", seed) == turn_of(games[1], "Me", seed)
    for game in games:
        game.close()
    assert turn_of(games[0], "Me") == turn_of(games[1], "Me")


def any_list(seed):
    rng = random.Random(seed)
    known = catalogue().roles.values()
    parts = [role.name for role in known if role.side == "Town" and "House" not in role.name]
    modifiers = "2-Shot", "Odd-Night", "Night 2", "Day", "Compulsive", "Weak", "Loyal", "Loud"
    acts = "Cop", "Doctor", "Vigilante", "Watcher", "Hider", "Jailkeeper", "Neighborizer"
    lines = ["4 VT", "Goon", *rng.sample(parts, 4), "JOAT (Cop, Doctor, Vigilante)"]
    lines += [f"{rng.choice(modifiers)} {rng.choice(acts)}" for _ in range(2)]
    lines += [f"Mafia {rng.choice([*acts, 'Traitor', '1-Shot Ninja', 'Framer', 'Backup Cop'])}"]
    lines += rng.sample(["Werewolf Goon", "SK", "Day SK", "Oracle (by hand)", "VT", "Goon"], 2)
    options = (
        "closed=no",
        "flips=side",
        "flips=nothing",
        "peek=yes",
        "one_action=no",
        "nightless=yes",
    )
    lines += [f"Option: {option}" for option in rng.sample(options, seed % 3)]
    setup = random_play.sure_to_end(read_role_list("\n".join(lines)))
    names = [f"Player {n}" for n in range(setup.usual_size)]
    return Game.start(setup, deal(setup, names, str(seed))), rng


@pytest.mark.parametrize("play", [play_phase, random_play.play_phase])
def test_any_role_list_is_played_to_its_end(play):
    for seed in range(40):
        game, rng = any_list(seed)
        while not game.ending:
            play(game, rng)
        assert game.phase.step < 100


@pytest.mark.parametrize("seed", range(8))
def test_on_the_site_every_turn_with_any_role_list_is_legal(seed):
    game, rng = any_list(seed)
    while not game.ending and game.phase.step < 8:
        phase = game.phase
        for seat, _, turn in site_phase(game, rng):
            carry_out(game, seat, turn)
        if not game.ending and game.phase == phase:
            game.close()
    assert game.deaths
    assert not take_turn(view(game, game.deaths[0].seat), rng)


@pytest.mark.parametrize("closed", [True, False])
@pytest.mark.parametrize("pair", ["Backup Cop\nWeak Cop", "Innocent Child UB\nCop"])
def test_a_bot_whose_role_has_changed_makes_only_legal_claims(pair, closed):
    listed = read_role_list(f"2 Goon\n4 VT\nDoctor\n{pair}")
    setup, changed = with_options(listed, {"closed": closed}), 0
    for seed in range(20):
        game, rng = Game.start(setup, deal(setup, NAMES[:9], str(seed))), random.Random(seed)
        while not game.ending:
            play_phase(game, rng)
        changed += any(isinstance(event, events.RoleChanged) for event in game.log)
    assert changed
