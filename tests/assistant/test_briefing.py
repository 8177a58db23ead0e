import pytest

from daystart.assistant.briefing import brief
from daystart.errors import BadInput
from daystart.narration import render
from daystart.sheets.reader import read_sheet
from daystart.sheets.writer import write_sheet
from tests.support.games import random_game, sheet_text

TABLE = """Ann: 1-Shot Cop, Doc: Doctor, Gus: Mafia Goon, Max: Mafia Roleblocker
    Tia: Vanilla Townie, Tom: Vanilla Townie, Ted: Vanilla Townie, Tam: Vanilla Townie"""
CB = "Hal: Hacker, Hex: Hacker, Mo: Mod, Nora: Norton, Una: User, Uri: User"


def briefed(moves, table=TABLE, phase=None, **header):
    return brief(read_sheet(sheet_text(table, moves.replace(";", "\n"), **header)), phase)


@pytest.mark.parametrize(
    ("orders", "missing"),
    [
        ("", {"Ann": "investigate", "Doc": "protect", "Gus": "kill", "Max": "kill block"}),
        ("Ann passes; Doc protects Ann; Gus kills Tia", {"Max": "block"}),
        ("Ann passes; Doc passes; Max kills Tia", {}),
        ("Ann passes; Doc passes; Max blocks Tia", {"Gus": "kill"}),
        ("Ann passes; Doc passes; Gus kills Tom; Max kills Tia", {}),
    ],
)
def test_an_order_or_a_pass_is_an_answer(orders, missing):
    briefing = briefed(f"Day 1; Night 1; {orders}")
    assert {name: " ".join(verbs) for name, verbs in briefing.missing.items()} == missing
    assert bool(briefing.warnings) == bool(missing)


def test_no_order_is_awaited_from_the_dead_or_the_spent():
    missing = briefed("Day 1; Night 1; Ann investigates Gus; Gus kills Doc; Day 2; Night 2").missing
    assert list(missing) == ["Gus", "Max"]


def test_each_hacker_must_answer_only_while_each_has_a_hack():
    orders = "Night 1; Hal hacks Una; Mo passes; Nora passes"
    assert briefed(orders, CB, setup="cb").missing == {}
    assert briefed(orders, CB, setup="cb", own_kills_above=3).missing == {"Hex": ("hack",)}


def test_a_pregame_choice_can_be_missing():
    assert briefed("Pregame", f"{TABLE}, Sam: Serial Killer").missing == {"Sam": ("choose",)}


def test_a_result_goes_to_its_player_and_not_into_the_post():
    post, result = briefed("Day 1; Night 1; Ann investigates Gus; Gus kills Tia").messages
    assert (result.audience, result.to) == ("player", "Ann")
    assert render(result.doc) == "Night 1: Gus reads as Antitown."
    assert post.audience == "thread"
    assert "Tia was killed" in render(post.doc)
    assert not any(secret in render(post.doc) for secret in ("Ann", "Gus", "Antitown"))


def test_an_open_night_gives_away_no_dawn():
    briefing = briefed("Day 1; Night 1 (open); Gus kills Tia; Ann investigates Gus")
    assert briefing.phase == "Day 1"
    assert [message.audience for message in briefing.messages] == ["thread"]
    assert "killed" not in render(briefing.post)
    assert "Doc (Doctor: protect); Max" in briefing.next_steps[0]


def test_a_replacement_is_announced_and_gets_the_seats_role_and_results():
    moves = "Day 1; Night 1; Ann investigates Gus; Day 2 (open); Host: replaces Ann with Zed"
    post, handover = briefed(moves).messages
    assert render(post.doc) == "Zed replaces Ann."
    assert handover.to == "Zed"
    assert "1-Shot Cop" in render(handover.doc)
    assert "Gus reads as Antitown" in render(handover.doc)


def test_an_earlier_phase_can_be_asked_for_again():
    night = "Day 1; Night 1; Ann investigates Gus; Gus kills Tia"
    later = f"{night}; Day 2; Host: replaces Ann with Zed; Host: abandons"
    assert briefed(later, phase="night1").messages == briefed(night).messages
    with pytest.raises(BadInput, match="The last that has is Night 1"):
        briefed(night, phase="Day 2")


def test_a_day_without_votes_is_queried():
    assert "Day 1 (open)" in briefed("Day 1").warnings[0]


def test_a_sheet_without_phases_gives_the_opening_messages_again():
    messages = briefed("").messages
    assert messages[0].title == "The opening post"
    assert sum(message.audience == "player" for message in messages) == 8


@pytest.mark.parametrize("seed", range(30))
def test_a_post_in_mid_game_shows_no_living_players_role(seed):
    game = random_game(seed, steps=30 + seed * 3)
    sheet = read_sheet(write_sheet(game))
    briefing = brief(sheet)
    if game.ending:
        assert "The roles" in render(briefing.post)
    elif game.phase.step:
        known = {seat.role.name for seat in game.seats if seat.fate or seat.role.announced}
        text = render(briefing.post)
        for role in sorted(known, key=len, reverse=True):
            text = text.replace(role, "")
        assert text
        assert not any(role in text for role in game.setup.roles)


@pytest.mark.parametrize("moves", ["", "Night 1; Day 1; Mo votes Una"])
def test_a_post_states_no_rule_that_only_the_site_runs(moves):
    text = render(briefed(moves, CB, setup="cb").post).lower()
    assert not any(word in text for word in (" ready", "strike", "time zone", "prod", "16:00"))
