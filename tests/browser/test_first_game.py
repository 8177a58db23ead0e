import re
import time

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, press
from tests.support.site import NAMES, PASSWORD
from tests.support.venues import stand_in
from tests.support.venues.base import BOT
from tests.support.waiting import until


def test_from_an_empty_database_to_a_dealt_game_on_a_forum(serve, browser):
    server = serve()
    with stand_in("phpbb", time.time) as forum, browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(server.operator_link())
        assert_accessible(page)
        page.get_by_label("Your name").fill("Olga")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Make my account").click()

        page.get_by_label("The address of any thread").fill(forum.thread)
        page.get_by_role("button", name="Next").click()
        expect(page.get_by_role("heading", name="That is phpBB")).to_be_visible()
        expect(page.get_by_text("Newly registered users")).to_be_visible()
        expect(page.get_by_text("Message Content Intent")).to_be_hidden()
        assert_accessible(page)
        page.get_by_label("The account’s name").fill(BOT)
        page.get_by_label("Its password").fill(forum.secret)
        page.get_by_role("button", name="Check and connect").click()
        expect(page.get_by_role("list", name="The check")).to_contain_text("can log in")
        assert_accessible(page)

        page.get_by_role("link", name="Host a game there").click()
        expect(page.get_by_label("The thread’s address")).to_have_value(forum.thread)
        page.get_by_label("Title").fill("Our first game")
        page.locator("textarea[name=players]").fill("\n".join(NAMES[:7]))
        page.get_by_role("button", name="Open sign-ups").click()
        press(page, page.get_by_role("button", name=re.compile("^Deal")).first, sure=True)

        path = re.search(r"/games/\w+", page.url)[0]
        assert server.world.stranger.get(path)["phase"] == "Pregame"
        until(lambda: any("Pregame" in post.text for post in forum.posts), "the thread is told")
        assert forum.secret not in server.log
