"""The further roles on the site: two targets, a changed card, and a Cop's hidden sanity."""

from unittest.mock import patch

from daystart.notices import inbox
from tests.support.closed_games import TOWNIES, closed
from tests.support.tables import assert_sheet_replays, notices, refused, you
from tests.support.visitors import Visitor, texts

BUS = ["Bus Driver", "Mafia Goon", "Redirector", *TOWNIES]


def dead(table):
    return [player["name"] for player in table.view()["players"] if not player["alive"]]


def test_a_move_takes_two_targets_as_a_list_or_in_one_text(world):
    table = closed(world, BUS, at="Night 1")
    ann, bob, cy, *_ = table.players
    moves = f"{table.path}/moves"
    swap = you(table, ann)["moves"][0]
    assert "Ann" not in swap["targets"] and swap["second_targets"] == swap["targets"]
    assert "Cy" in you(table, cy)["moves"][0]["second_targets"]
    assert "second_targets" not in you(table, bob)["moves"][0]

    refused(ann.send(moves, verb="swap", target="Dee"), 409, "needs two players")
    refused(ann.send(moves, verb="swap", targets=["Dee", "Dee"]), 409, "two different")
    refused(ann.send(moves, verb="swap", target="Dee", targets=["Dee", "Eve"]), 422, "not both")
    refused(bob.send(moves, verb="kill", targets=["Dee", "Eve"]), 409, "needs a player")
    receipt = ann.do(moves, verb="swap", targets=["Dee", "Eve"])["receipt"]
    assert receipt == "You will swap Dee and Eve tonight."
    assert you(table, ann)["orders"][0]["targets"] == ["Dee", "Eve"]
    table.move(cy, "redirect", "bob to dee")
    table.move(bob, "kill", "Ann")
    table.advance()
    assert dead(table) == ["Eve"]
    table.host.do(f"{table.path}/abandon")
    assert_sheet_replays(table)


def test_the_form_has_a_menu_for_each_target_and_an_order_can_be_queued(world):
    table = closed(world, BUS, at="Day 1")
    ann = Visitor(world, "Ann")
    ann.post(f"{table.path}/queue", verb="swap", targets=["Dee", "Eve"])
    assert "you will swap Dee and Eve, if you all still live" in ann.get(table.path).text
    table.advance()
    assert texts(ann.get(table.path), "select[name=targets] [selected]") == ["Dee", "Eve"]
    ann.post(f"{table.path}/moves", verb="swap", targets=["Dee", "Bob"])
    table.move(table.players[1], "kill", "Dee")
    table.advance()
    assert dead(table) == ["Bob"]


def test_a_player_whose_role_changes_is_told_at_once_with_the_new_card(world):
    table = closed(
        world, ["Cult Leader", "Mafia Goon", "Cupid", *TOWNIES], at="Night 1", informed=True
    )
    ann, bob, cy, dee, eve, *_ = table.players
    table.move(ann, "convert", "Dee")
    table.move(cy, "link", "Ann and Bob")
    table.host.do(f"{table.path}/rulings", ruling="makes", player="Eve", role="Goon")
    with patch("daystart.notices.inbox.send", wraps=inbox.send) as sent_out:
        table.advance()
    assert {call.args[2].kind for call in sent_out.call_args_list} == {"phase"}
    told = {one.name: notices(one, "role")[1:] for one in table.players}
    assert [name for name, new in told.items() if new] == ["Ann", "Bob", "Dee", "Eve"]
    assert "You are a Cultist." in told["Dee"][0] and "Partner: Ann." in told["Dee"][0]
    assert "You are a Mafia Goon." in told["Eve"][0]
    assert "Lover: Ann." in you(table, bob)["card"]
    assert "Your card has changed" in Visitor(world, "Dee").get(table.path).text
    table.advance()
    assert len(notices(dee, "role")) == len(notices(eve, "role")) == 2


def test_only_an_informed_host_sees_that_a_cop_is_insane(world):
    table = closed(world, ["Insane Cop", "Mafia Goon", *TOWNIES], at="Night 1", informed=True)
    table.move(table.players[0], "investigate", "Bob")
    table.advance()
    ann = Visitor(world, "Ann")
    seen = [str(table.view(table.players[0])), ann.get(table.path).text]
    assert "Insane" not in " ".join([*seen, *notices(table.players[0])])
    assert you(table, table.players[0])["results"][0]["result"] == "Town"
    seat = table.host.get(f"{table.path}/host")["seats"][0]
    assert seat["role"] == "Insane Cop" and "Insane" not in seat["card"]


def test_a_declared_winner_wins_beside_the_side(world):
    table = closed(
        world,
        ["Neutral Oracle (by hand)", "Mafia Goon", *TOWNIES],
        at="Day 1",
        informed=True,
        review_seconds=60,
    )
    table.host.do(f"{table.path}/rulings", ruling="declares", player="Ann")
    table.host.do(f"{table.path}/end", side="Mafia")
    assert "You win!" in Visitor(world, "Ann").get(table.path).text
    assert "Host: declares Ann a winner" in table.host.fetch(f"{table.path}/sheet").text
    assert_sheet_replays(table)
