"""A side, the partners that one knows and the chat that one reads are three things."""

from dataclasses import replace

import pytest
from msgspec import structs

from daystart.errors import BadInput
from daystart.lab.solve import solve
from daystart.narration import render, story
from daystart.rules import Game, events, view
from daystart.rules.setup import Side
from daystart.rules.talk import channels
from daystart.setups import built_in, with_options
from tests.support.games import play


def two_teams(*roles, **options):
    base = with_options(built_in("c9pp"), {"first": "night", **options})
    wolf = replace(base.roles["Mafia Goon"], name="Wolf", side="Wolves")
    sides = base.sides | {"Wolves": Side("mafia", "Antitown")}
    setup = replace(base, sides=sides, roles=base.roles | {"Wolf": wolf})
    names = tuple(f"Player {n}" for n in range(len(roles)))
    game = Game.start(setup, events.Dealt(names, roles, (0,) * len(roles)))
    game.close()
    return game


SIX = ("Mafia Goon", "Mafia Goon", "Wolf", "Wolf", "Cop", "Doctor")


def test_each_team_knows_hears_and_sees_only_its_own():
    game = two_teams(*SIX)
    game.order(0, "kill", (4,))
    assert (game.allies(0), game.allies(2)) == ([1], [3])
    assert channels(game, 0)["mafia"] == channels(game, 1)["mafia"] != channels(game, 2)["mafia"]
    assert [bool(view(game, seat).you.orders) for seat in range(4)] == [True, True, False, False]


@pytest.mark.parametrize("team_kill", ["latest", "agreed"])
def test_each_team_has_its_own_kill_and_may_aim_it_at_the_other(team_kill):
    game = two_teams(*SIX, team_kill=team_kill)
    game.order(0, "kill", (2,))
    game.order(2, "kill", (0,))
    game.close()
    assert [death.seat for death in game.deaths] == [0, 2]


def test_half_of_the_living_do_not_win_while_a_rival_team_lives():
    game = two_teams("Mafia Goon", "Mafia Goon", "Wolf", "Cop", "Doctor", mafia_wins="half")
    game.modkill(4)
    assert game.winner is None
    game.modkill(3)
    assert game.winner == "Mafia"


def test_the_solver_refuses_a_second_team():
    with pytest.raises(BadInput, match="a second team"):
        solve(two_teams(*SIX).setup, 13)


def test_a_seat_takes_a_new_role_and_side_by_an_event_that_only_it_sees():
    table = "Ann: Cop, Gus: Goon, Bob: VT, Cy: VT, Di: VT, Ed: VT"
    game = play(table, "Day 1\nNight 1\nAnn investigates Gus")
    before = view(game, None), view(game, 2)
    game.record(events.RoleChanged(0, "Mafia Roleblocker"))
    assert (view(game, None), view(game, 2)) == before
    ann = view(game, 0).you
    assert (ann.role.name, ann.allies) == ("Mafia Roleblocker", (1,))
    assert [move.verb for move in ann.night_moves] == ["kill", "block"]
    assert "Ann (Cop) chose to investigate Gus" in render(story(game))
    game.modkill(1)
    assert game.winner is None


def test_loading_applies_what_was_recorded_and_asks_no_rule():
    game = play(
        "Ann: 1-Shot Cop, Gus: Goon, Bob: VT, Cy: VT", "Day 1\nNight 1\nAnn investigates Gus"
    )
    assert view(game, 0).you.uses_left == {"investigate": 0}
    log = [structs.replace(e, spent=False) if isinstance(e, events.Acted) else e for e in game.log]
    loaded = Game.rebuild(with_options(game.setup, {"own_kills_above": 1}), log)
    assert view(loaded, 0).you.uses_left == {"investigate": 1}
    assert not view(loaded, 1).you.own_kills
