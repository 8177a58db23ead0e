"""The reveal's page. Ann is the Cop, Bob the Doctor, and Cy and Dee are the Mafia."""

import pytest

from tests.support.tables import C9, seated
from tests.support.visitors import Visitor, texts


def words(reply, selector):
    return [" ".join(text.split()) for text in texts(reply, selector)]


def won_by_the_town(world, **plan):
    table = seated(world, C9, at="Day 1", pot=1000, **plan)
    ann, bob, cy, dee, eve, fay, gus = table.players
    table.post(dee, "I'm the Doctor, so leave me be.")
    table.host.do(f"{table.path}/hide", number=table.post(gus, "I am the Cop."))
    for voter in (cy, dee, fay, bob):
        table.move(voter, "vote", gus)
    table.move(cy, "kill", eve)
    table.move(bob, "protect", eve)
    table.move(ann, "investigate", cy)
    table.advance()
    table.post(ann, "I am the Cop. Cy is guilty.")
    ann.do(f"{table.path}/claims", role="Cop")
    cy.do(f"{table.path}/claims", role="Cop", target="Bob", result="Antitown")
    for voter in (ann, bob, eve, fay):
        table.move(voter, "vote", cy)
    table.move(dee, "kill", ann)
    table.advance()
    for voter in (bob, eve, fay):
        table.move(voter, "vote", dee)
    table.post(dee, "I am the Cop, ha ha.")
    return table


def test_the_reveal_shows_the_cast_the_nights_the_wagons_and_each_claim_once(world):
    page = Visitor(world).get(f"{won_by_the_town(world).path}/reveal")
    assert words(page, ".cast h3") == ["Town 5", "Mafia 2"]
    assert words(page, ".timeline h3") == ["Day 1", "Night 1", "Day 2", "Night 2", "Day 3"]
    assert words(page, ".failed .actor") == ["Cy Mafia Goon", "Eve Vanilla Townie"]
    assert words(page, ".result") == ["Cy reads as Antitown", "Stopped by Bob"]
    assert words(page, ".riders .mafia") == ["Cy (Mafia Goon)", "Dee (Mafia Goon)"]
    assert words(page, ".truth") == [
        "False. Was a Mafia Goon.",
        "True. Was a Cop.",
        "True. Was told Antitown. Cy was a Mafia Goon.",
        "False. Was a Mafia Goon.",
        "False. Had no result. Bob was a Doctor.",
    ]
    assert words(page, ".reveal > h2")[-1] == "Check the deal"


@pytest.mark.parametrize(
    ("town_pot", "name", "told"),
    [
        ("everyone", "Ann", "You get 200 of the pot’s 1,000 tokens."),
        ("everyone", "Cy", "You get no tokens: only winners share the pot."),
        ("survivors", "Gus", "You get no tokens: only your side’s survivors share the pot."),
    ],
)
def test_a_player_reads_what_they_were_paid_or_why_not(world, town_pot, name, told):
    table = won_by_the_town(world, options={"town_pot": town_pot})
    assert words(Visitor(world, name).get(f"{table.path}/reveal"), ".outcome p")[-1] == told


def test_a_screen_reader_hears_of_one_vote_and_of_two_votes(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, cy, dee, eve, fay, gus = table.players
    table.move(cy, "vote", ann)
    for voter in (ann, bob, eve, fay):
        table.move(voter, "vote", cy)
    table.advance()
    for voter in (ann, bob, eve, gus):
        table.move(voter, "vote", dee)
    page = Visitor(world).get(f"{table.path}/reveal")
    assert words(page, ".final .tally")[:2] == ["4 votes, from", "1 vote, from"]
    page = Visitor(world).get(f"{table.path}/votes?day=1")
    assert [text.split(":")[0] for text in words(page, "td .sr")][1:3] == ["vote", "votes"]
