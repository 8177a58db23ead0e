"""Playwright on the system's Chromium. tests/browser/conftest.py turns this into fixtures."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.site import PASSWORD

PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 860}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip("Install Chromium (apt-get install chromium), or set CHROMIUM to its path.")
    return found


def log_in(page, name):
    page.goto("/login")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.get_by_role("link", name="Inbox").wait_for()
    return page


def press(page, button, sure=None):
    """Send one of the game's forms, and wait for the answer. `sure` answers a question, if any."""
    if isinstance(button, str):
        button = page.get_by_role("button", name=button, exact=True)

    def is_answer(reply):
        return reply.request.method == "POST" and not reply.url.endswith(("/bookmarks", "/notes"))

    # Until its script has come, a page sends its forms the plain way.
    button.wait_for()
    page.wait_for_load_state()
    with page.expect_response(is_answer) as answer:
        button.click()
    if "question" in answer.value.json():
        assert sure is not None, answer.value.json()
        if sure:
            press(page, "Yes")
        else:
            page.get_by_role("button", name="No, go back").click()
    expect(page.locator("form[aria-busy=true]")).to_have_count(0)


def assert_accessible(page):
    """No serious axe-core finding, and nothing that makes the page scroll sideways."""
    found = Axe().run(page).response["violations"]
    serious = [
        f"{one['id']}: {[node['html'][:160] for node in one['nodes'][:3]]}"
        for one in found
        if one["impact"] in ("serious", "critical")
    ]
    assert serious == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
