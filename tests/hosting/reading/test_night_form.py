"""What the night's form says before the first pick."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.tables import C9, CB, CB_8, seated, you
from tests.support.visitors import Visitor


@pytest.mark.parametrize(
    ("roles", "at", "terms"),
    [
        (CB_8, "Night 1", "Tonight you must agree"),
        ([*CB_8, *["User"] * 5], "Night 1", "Tonight you need not agree"),
        (CB_8, "Day 1", "is settled as the night opens"),
        (C9, "Night 1", "the newest order stands"),
        (CB, "Night 1", None),
    ],
)
def test_partners_are_told_whether_they_must_agree(world, roles, at, terms):
    table = seated(world, roles, people=3, at=at)
    said = LexborHTMLParser(Visitor(world, "Cy").get(table.path).text).css("#move .terms")
    assert [terms in line.text() for line in said] == [True] * bool(terms)


def test_a_dropped_order_is_told_to_its_player_alone_for_that_night(world):
    table = seated(world, C9, at="Day 1")
    ann, bob, cy, dee, *_ = table.players
    for player, verb, target in ((ann, "investigate", "Gus"), (cy, "kill", "Gus")):
        player.do(f"{table.path}/queue", verb=verb, target=target)
    bob.do(f"{table.path}/queue", verb="protect", target="Ann")
    for voter in (ann, bob, cy, dee):
        table.move(voter, "vote", "Gus")

    told = "Your queued order to investigate Gus was dropped. Gus is dead."
    assert (you(table, ann)["dropped"], you(table, ann)["queued"]) == ([told], [])
    assert you(table, bob)["dropped"] == you(table, dee)["dropped"] == []
    table.move(ann, "investigate", "Cy")
    assert you(table, ann)["dropped"] == []
    table.advance()
    assert (you(table, cy)["dropped"], you(table, cy)["queued"]) == ([], [])
