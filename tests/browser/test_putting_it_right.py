from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, log_in, press, tap
from tests.support.venue_games import on_day_one
from tests.support.venues import stand_in


def test_a_host_on_a_phone_goes_on_after_a_restore_and_sets_a_vote(world, visitor):
    with stand_in("discourse", world.clock) as place:
        game = on_day_one(world, place, options={"mafia": 2})
        page = log_in(visitor(PHONE), "Hope")
        restore = game.back_up()
        game.host.do(f"{game.path}/modkill", player="Gus")
        game.settle()
        restore()
        game.poll()

        page.goto(f"{game.path}/thread")
        expect(page.locator("#restored")).to_contain_text("Gus")
        assert_accessible(page)
        page.get_by_role("link", name="eliminate or bring back").click()
        page.get_by_label("Should be out of the game").select_option("Gus")
        assert_accessible(page)
        press(page, "Eliminate", sure=True)
        page.get_by_role("link", name="Compare the two", exact=True).click()
        page.get_by_role("button", name="Go on from this game").click()
        page.wait_for_url(f"**{game.path}")
        game.settle()
        assert ("Gus" in game.living, game.view()["paused"]) == (False, False)

        tap(page, "Votes")
        page.get_by_text("Put it right").click()
        page.get_by_label("The vote of").select_option("Ann")
        page.get_by_label("is for").select_option("Bob")
        press(page, "Set the vote")
        assert game.votes == {"Ann": "Bob"}
