"""Bots that play for something other than their side: neutral roles, and Lovers."""

from daystart.bots.turn import Claim
from tests.support.bots import SEEDS, claim, closed_day, targets, turn_of, vote

TOWN = "Ann: VT, Bob: VT, Cat: VT, Dan: VT, Eve: VT, Fay: VT"
REST = f"Gus: Goon, Hal: Goon, {TOWN}"


def claims_of(game, name):
    return {made for seed in SEEDS for made in turn_of(game, name, seed).claims}


def unprovoked_claims(role):
    """Over many days, since a bot's nerve is drawn once a day."""
    games = (closed_day(f"Me{n}: {role}, {REST}", nights=1) for n in range(20))
    return [made for game in games for made in turn_of(game, game.names[0]).claims]


def test_a_cornered_survivor_claims_a_plain_role_and_accuses_nobody():
    game = closed_day(f"Me: Survivor, {REST}", nights=1)
    vote(game, "Me", "Ann", "Bob", "Cat", "Dan")
    assert claims_of(game, "Me") == {Claim("Vanilla Townie")}
    assert "Me" not in targets(game, "Me", "vote")


def test_a_jester_fakes_a_result_unprovoked_and_a_survivor_does_not():
    assert any(made.result for made in unprovoked_claims("Jester"))
    assert unprovoked_claims("Survivor") == []


def test_a_jester_puts_up_no_defence_and_hammers_itself():
    game = closed_day(f"Me: Jester, {REST}", nights=1)
    vote(game, "Me", "Ann", "Bob", "Cat")
    assert "Me" not in targets(game, "Me", "vote")
    vote(game, "Me", "Dan")
    assert claims_of(game, "Me") == set()
    assert targets(game, "Me", "vote") == {"Me"}
    assert "Me" not in targets(game, "Me", "vote", may_hammer=False)


def test_a_lover_does_not_vote_for_its_partner_even_on_a_guilty_result():
    game = closed_day(f"Me: Lover, Jo: Mafia Lover, Gus: Goon, {TOWN}", nights=1)
    claim(game, "Ann", "Cop", "Jo", "Antitown")
    assert targets(game, "Bob", "vote") == {"Jo"}
    assert "Jo" not in targets(game, "Me", "vote")


def test_a_killer_spares_its_lover_and_a_doctor_protects_its_own():
    game = closed_day(f"Me: Lover Doctor, Jo: Mafia Lover, Gus: Goon, {TOWN}")
    claim(game, "Me", "Doctor")
    game.close()
    assert targets(game, "Gus", "kill") == {"Me"}
    assert "Me" not in targets(game, "Jo", "kill")
    assert targets(game, "Me", "protect") == {"Jo"}
