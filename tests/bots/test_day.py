import pytest

from daystart.bots.play import Turn
from daystart.bots.turn import Claim
from daystart.narration import read_finding
from daystart.rules import NOBODY
from daystart.rules.findings import side_found
from tests.support.bots import (
    CB,
    MASONS,
    NINE,
    SEEDS,
    act,
    claim,
    day,
    order,
    targets,
    turn_of,
    vote,
)

# What brings a table of nine up to thirteen, with one more seat.
THREE_MORE = ", Ivy: Vanilla Townie, Jo: Vanilla Townie, Kit: Mafia Goon"


def test_a_cop_with_a_guilty_result_claims_it_and_votes_it():
    game = day(nights=[["Cop investigate Gus"]])
    turn = act(game, "Cop", last_call=False)
    assert turn.claims == [Claim("Cop", game.seat_of("Gus"), side_found("Antitown"))]
    assert turn.moves == [("vote", game.seat_of("Gus"))]
    assert any("Gus" in said and "Antitown" in said for said in turn.say.split("."))
    assert turn_of(game, "Cop") == Turn()


def test_a_cop_keeps_one_clear_result_quiet_but_never_votes_against_it():
    game = day(nights=[["Cop investigate Ann"]])
    assert not turn_of(game, "Cop").claims
    assert "Ann" not in targets(game, "Cop", "vote")


def test_a_cop_comes_out_to_save_a_player_it_has_cleared():
    game = day(nights=[["Cop investigate Ann"]])
    vote(game, "Ann", "Bob", "Cat", "Dan")
    assert act(game, "Cop").claims == [Claim("Cop", game.seat_of("Ann"), side_found("Town"))]
    assert "Ann" not in targets(game, "Bob", "vote")
    assert None not in targets(game, "Bob", "vote")


def test_nobody_comes_out_for_a_day_that_final_votes_have_settled():
    game = day(CB, "cb", [["Mod check Ann"]])
    vote(game, "Ann", "Bob", "Cat", "Dan", "Eve", "Hal")
    assert not turn_of(game, "Mod").claims


def test_a_claimed_cop_reports_each_new_result_once():
    game = day(nights=[["Cop investigate Ann"]])
    claim(game, "Cop", "Cop", "Ann", "Town")
    game.close()
    order(game, "Cop", "investigate", "Bob")
    game.close()
    assert act(game, "Cop").claims == [Claim("Cop", game.seat_of("Bob"), side_found("Town"))]
    assert not act(game, "Cop").claims


def test_bots_follow_a_persons_result():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    assert targets(game, "Ann", "vote", humans=["Cop"]) == {"Gus"}
    assert "Gus" in turn_of(game, "Ann").say


def test_the_real_role_counter_claims_and_the_table_picks_between_the_two():
    game = day(CB, "cb", [[]])
    claim(game, "Hal", "Norton")
    turn = act(game, "Nor", last_call=False)
    assert (turn.claims, turn.moves) == ([Claim("Norton")], [("vote", game.seat_of("Hal"))])
    assert targets(game, "Ann", "vote") == {"Hal", "Nor"}
    assert targets(game, "Hex", "vote") == {"Nor"}


def test_a_second_cop_is_no_counter_claim_where_the_setup_can_hold_two():
    game = day(NINE + ", Fay: Cop" + THREE_MORE, "c9pp")
    claim(game, "Fay", "Cop")
    assert not turn_of(game, "Cop").claims


def test_a_claim_that_a_flip_rules_out_is_voted():
    game = day(nights=[["Gus kill Cop"]])
    claim(game, "Rob", "Cop")
    assert targets(game, "Ann", "vote") == {"Rob"}


def test_a_result_that_the_flip_disproves_is_voted_even_if_taken_back():
    game = day(nights=[[]])
    claim(game, "Gus", "Cop", "Ann", "Antitown")
    vote(game, "Ann", "Gus", "Rob", "Bob", "Cat", "Dan")
    game.close()
    claim(game, "Gus", "Cop", "Ann", "Town")
    assert targets(game, "Eve", "vote") == {"Gus"}


def test_a_slip_put_right_on_the_same_day_is_forgiven():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Ann", "Antitown")
    claim(game, "Cop", "Cop", "Ann", "Town")
    assert not targets(game, "Eve", "vote") & {"Ann", "Cop"}


def test_a_cop_fooled_by_a_godfather_is_not_called_a_liar():
    table = NINE.replace("Roleblocker", "Godfather") + ", Fay: Vanilla Townie" + THREE_MORE
    game = day(table, "c9pp", [[]])
    claim(game, "Cop", "Cop", "Rob", "Town")
    vote(game, "Rob", "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Cop")
    game.close()
    assert "Cop" not in targets(game, "Ann", "vote")


@pytest.mark.parametrize("nights", [0, 1])
def test_more_results_than_nights_is_a_lie(nights):
    game = day(setup="matrix6", nights=[[]] * nights)
    for name in ["Ann", "Bob"][: nights + 1]:
        claim(game, "Gus", "Cop", name, "Town")
    assert targets(game, "Eve", "vote") == {"Gus"}


def test_those_who_stayed_off_a_mafia_wagon_are_suspected_first():
    game = day()
    vote(game, "Ann", "Rob")
    vote(game, "Gus", "Ann", "Bob", "Cat", "Dan", "Eve")
    game.close()
    picks = [turn_of(game, "Bob", seed).moves[0][1] for seed in SEEDS]
    assert picks.count(game.seat_of("Rob")) > len(picks) / 2


def test_announced_saved_and_partnered_players_are_safe():
    table = MASONS + ", Kid: Innocent Child" + THREE_MORE
    assert not targets(day(table, "c9pp"), "May", "vote") & {"May", "Max", "Kid"}
    game = day(CB, "cb", [["Hal hack Ann", "Nor save Ann"]])
    assert "Ann" not in targets(game, "Bob", "vote")


def test_a_mason_vouches_for_a_partner_in_danger_and_is_believed():
    game = day(MASONS)
    vote(game, "Max", "Ann", "Bob", "Gus")
    assert act(game, "May").claims == [Claim("Mason", game.seat_of("Max"), side_found("Town"))]
    assert not targets(game, "Cat", "vote") & {"May", "Max"}


def test_a_visited_player_vouches_for_the_visitor():
    game = day(NINE.replace("Cop: Cop", "Fay: Friendly Neighbor"), nights=[["Fay visit Ann"]])
    assert act(game, "Ann").claims == [Claim(None, game.seat_of("Fay"), side_found("Town"))]
    assert "Fay" not in targets(game, "Bob", "vote")


def test_a_tracker_reports_a_visit_to_the_victim():
    table = NINE.replace("Cop: Cop", "Tom: Tracker").replace("Roleblocker", "Goon")
    game = day(table, "matrix6", [["Tom track Gus", "Gus kill Ann"]])
    assert act(game, "Tom").claims == [
        Claim("Tracker", game.seat_of("Gus"), read_finding(game, "Ann"))
    ]
    assert targets(game, "Bob", "vote") == {"Gus"}


def test_near_a_win_mafia_spare_a_partner_until_the_partner_is_plainly_lost():
    game = day(nights=[["Gus kill Cat"], ["Gus kill Dan"], ["Gus kill Eve"]])
    vote(game, "Gus", "Ann", "Bob")
    assert "Gus" not in targets(game, "Rob", "vote")
    claim(game, "Gus", "Mafia Goon")
    assert targets(game, "Rob", "vote") == {"Gus"}


def test_far_from_a_win_mafia_vote_for_a_partner_on_some_days_but_never_for_a_person():
    games = [day(nights=[[]] * nights, stalemate=0) for nights in range(8)]
    assert {"Gus" in targets(game, "Rob", "vote") for game in games} == {True, False}
    assert not any("Gus" in targets(game, "Rob", "vote", humans=["Gus"]) for game in games)


def test_mafia_give_the_same_reason_in_the_same_words_as_the_town():
    game = day(nights=[[]])
    claim(game, "Dan", "Mafia Goon")
    claim(game, "Rob", "Vanilla Townie")
    assert turn_of(game, "Rob", last_call=False) == turn_of(game, "Ann", last_call=False)


def test_cornered_mafia_claim_a_town_role_with_a_result_for_each_night():
    game = day(nights=[[], []])
    vote(game, "Gus", "Ann", "Bob", "Cat")
    stories = [turn_of(game, "Gus", seed).claims for seed in range(60)]
    assert {game.setup.kind_of(story[0].role) for story in stories} == {"town"}
    assert {len(story) for story in stories if story[0].role == "Cop"} == {2}


def test_a_wagon_leaves_a_power_role_that_claims():
    game = day()
    vote(game, "Doc", "Ann", "Bob", "Cat")
    assert act(game, "Doc", last_call=False).claims == [Claim("Doctor")]
    assert not targets(game, "Ann", "vote", last_call=False) & {"Doc", None}


def test_an_early_wagon_stops_short_and_a_late_one_is_hammered():
    game = day()
    vote(game, "Ann", "Bob", "Cat", "Dan", "Eve")
    assert "Ann" not in targets(game, "Doc", "vote", last_call=False)
    assert targets(game, "Doc", "vote") == {"Ann"}


def test_a_bot_that_may_not_hammer_parks_its_vote_and_hammers_later():
    game = day(nights=[[]])
    claim(game, "Cop", "Cop", "Gus", "Antitown")
    vote(game, "Gus", "Cop", "Ann", "Bob", "Cat")
    assert act(game, "Dan", may_hammer=False).moves == [("vote", NOBODY)]
    assert targets(game, "Dan", "vote") == {"Gus"}


def test_a_lone_vote_stands_early_and_joins_the_wagon_at_last_call():
    game = day()
    vote(game, "Ann", "Bob")
    vote(game, "Cat", "Dan", "Eve")
    assert targets(game, "Bob", "vote", last_call=False) == {None}
    assert targets(game, "Bob", "vote") == {"Cat"}


def test_a_final_vote_waits_for_a_reason_or_last_call():
    game = day(CB, "cb", [[]])
    assert targets(game, "Ann", "vote", last_call=False) == {None}
    assert None not in targets(game, "Ann", "vote")
    claim(game, "Mod", "Mod", "Hal", "Hacker")
    assert targets(game, "Ann", "vote", last_call=False) == {"Hal"}


@pytest.mark.parametrize(
    ("table", "setup", "role", "liar", "guilty"),
    [(CB, "cb", "Mod", "Hal", "Hacker"), (NINE, "newd3", "Cop", "Gus", "Antitown")],
)
def test_a_false_result_never_clears_the_rival_for_the_role(table, setup, role, liar, guilty):
    game = day(table, setup, [[], []])
    claim(game, role, role, liar, guilty)
    claim(game, liar, role)
    told = [one for seed in range(60) for one in turn_of(game, liar, seed).claims]
    on_the_rival = {one.result for one in told if one.target == game.seat_of(role)}
    assert told
    assert on_the_rival <= {read_finding(game, guilty)}


def test_a_persons_vote_draws_more_followers_than_a_bots():
    game = day(CB, "cb", [[]])
    vote(game, "Bob", "Ann")
    follow = [("vote", game.seat_of("Bob"))]
    person, bot = (
        sum(turn_of(game, "Cat", seed, humans=humans).moves == follow for seed in range(100))
        for humans in (["Ann"], [])
    )
    assert bot < person < 100


def test_a_few_bots_open_a_quiet_day_with_talk_and_only_on_their_first_call():
    game = day(CB, "cb", [["Hal hack Eve"]])
    bots = [game.names[seat] for seat in game.living if game.names[seat] != "Ann"]
    company = {"humans": ["Ann"], "last_call": False}
    said = [turn_of(game, name, first_call=True, **company).say for name in bots]
    assert len(set(said) - {""}) == 3
    assert any("Ann" in post for post in said)
    assert not any(turn_of(game, name, **company).say for name in ("Bob", "Cat", "Dan"))


def test_a_name_with_braces_is_said_as_it_is():
    game = day(nights=[[]])
    game.replace(game.seat_of("Gus"), "{other}")
    claim(game, "Cop", "Cop", "{other}", "Antitown")
    assert "{other}" in turn_of(game, "Ann").say
