"""One person plays against bots, through the pages alone."""

import pytest
from playwright.sync_api import expect

from daystart.sheets.fairness import check_deal
from daystart.sheets.reader import read_sheet
from tests.support.browser import PHONE, assert_accessible, press, tap
from tests.support.site import PASSWORD, Person


def play_to_the_end(world, page):
    """Pick the first target of every phase, and let the bots' time pass."""
    path, move = page.url.removeprefix(world.url).split("#")[0], page.locator("#move")
    while not (game := Person(world.client).get(path))["winner"]:
        expect(move.locator(".clock")).to_contain_text(game["phase"])
        if move.is_hidden():  # on a phone, a day opens on the talk
            tap(page, "Your move")
        if move.get_by_role("button", name="Skip to the end").count():
            press(page, "Skip to the end")
            break
        targets = move.locator("> .targets button")
        if targets.count():
            press(page, targets.first, sure=True)
        ready = move.get_by_role("button", name="Ready").or_(move.get_by_text("Confirm my role"))
        if Person(world.client).get(path)["phase"] == game["phase"]:
            press(page, ready)
        while (now := Person(world.client).get(path))["phase"] == game["phase"]:
            if now["winner"]:
                break
            world.wait(20)
    expect(move.locator(".verdict")).to_be_visible()
    return Person(world.client).get(path)


@pytest.mark.parametrize(("setup", "bots"), [("cb", 8), ("c9pp", 12)])
def test_a_newcomer_registers_and_plays_to_the_win_screen(world, visitor, setup, bots):
    page = visitor(PHONE)
    page.goto("/")
    page.get_by_role("link", name="Register").click()
    page.get_by_label("Name").fill("Ann")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Register").click()
    page.get_by_role("link", name="New game").first.click()
    page.get_by_label("Title").fill("First game")
    page.locator(f"[name=setup][value={setup}]").check()
    page.get_by_text("The table", exact=True).click()
    page.get_by_role("radio", name="Live").check()
    page.get_by_role("textbox", name="Pot").fill("1200")
    expect(page.locator("#says-table")).to_contain_text("The pot is 1,200 tokens.")
    expect(page.locator("#says-clock")).to_contain_text("Days last 10 minutes")
    assert_accessible(page)
    page.get_by_role("button", name="Open sign-ups").click()
    press(page, "Join the game")
    press(page, f"Add {bots} bots and deal", sure=False)
    expect(page.locator("#move h2")).to_contain_text("seats taken")
    press(page, f"Add {bots} bots and deal", sure=True)
    expect(page.locator("#move h2")).to_contain_text("You are")
    assert_accessible(page)

    game = play_to_the_end(world, page)

    winner = game["winner"]
    expect(page.locator("h1")).to_contain_text(winner)
    assert sum(game["payouts"].values()) > 1180 or winner == "draw"
    assert_accessible(page)
    page.get_by_role("link", name="See what really happened").click()
    for player in game["players"]:
        named = page.get_by_text(player["name"], exact=True)
        expect(page.locator(".cast li").filter(has=named)).to_contain_text(player["role"])
    assert_accessible(page)
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download the game sheet").click()
    sheet = read_sheet(saving.value.path().read_text())
    assert sheet.game.winner == winner
    assert all(check.matches for check in check_deal(sheet, game["seed_hash"]))


def test_play_now_takes_one_click_and_no_account(world, visitor):
    page = visitor()
    page.goto("/")
    assert_accessible(page)
    page.get_by_role("button", name="Play now against bots").click()
    expect(page.locator("#move h2")).to_contain_text("You are")
    first_game = page.url

    play_to_the_end(world, page)

    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_role("button", name="Confirm my role")).to_be_visible()
    assert page.url != first_game
