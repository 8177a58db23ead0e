"""The night form of a role that takes two targets."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, log_in, press
from tests.support.closed_games import TOWNIES, closed


def test_a_redirector_picks_two_players_and_a_convert_sees_the_new_card(world, visitor):
    table = closed(world, ["Redirector", "Cult Leader", "Mafia Goon", *TOWNIES], at="Night 1")
    ann = log_in(visitor(PHONE), "Ann")
    ann.goto(table.path)
    first, second = ann.locator("select[name=targets]").all()
    first.select_option("Bob")
    second.select_option("Ann")
    press(ann, "Send the order")
    expect(ann.locator("#move")).to_contain_text("You will redirect Bob to yourself tonight.")
    assert_accessible(ann)
    table.move(table.players[1], "convert", "Dee")
    table.advance()
    expect(ann.locator("#move")).to_contain_text("You are a Cultist")
    assert_accessible(ann)
