"""Playwright on the system's Chromium. tests/browser/conftest.py turns this into fixtures."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.site import PASSWORD

PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 860}
_FEATURES_OFF = (
    # Each new window would load two pages for its address bar, which cost as much as a short test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    # The flag replaces Playwright's own, so these are repeated from it.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += [f"--disable-features={_FEATURES_OFF}", "--disable-gpu"]

# Only a rule whose findings are serious can fail a test, and only its findings need to be sent.
_SERIOUS_FINDINGS = """async () => {
    const slight = axe._audit.rules.filter(rule => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(slight.map(rule => [rule.id, {enabled: false}]));
    const {violations} = await axe.run({rules, resultTypes: ["violations"], selectors: false});
    return violations.filter(one => ["serious", "critical"].includes(one.impact)).map(
        one => `${one.id}: ${one.nodes.slice(0, 3).map(node => node.html.slice(0, 160))}`);
}"""

# Text in a drawing is scaled with it.
_SMALL_PRINT = """[...document.querySelectorAll("body *")].filter(one => {
    const own = [...one.childNodes].some(node => node.nodeType === 3 && node.data.trim());
    const size = parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.()?.a ?? 1);
    return own && one.checkVisibility() && !one.closest(".sr") && size < 11.95;
}).map(one => one.outerHTML.slice(0, 160))"""


def chromium(whole=False):
    """The headless shell, which costs a third less, unless the test needs the `whole` browser."""
    names = [os.environ.get("CHROMIUM", ""), "" if whole else "chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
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


def tap(page, name):
    """On a phone, show one of a game's panes by its tab in the bar."""
    page.wait_for_load_state()
    page.get_by_label("On this page").get_by_role("link", name=name).click()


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
    """No serious axe-core finding, no text under 12 px, and no scrolling sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script + ";0")
    faults = page.evaluate(_SERIOUS_FINDINGS) + page.evaluate(_SMALL_PRINT)
    assert faults == [], f"{page.url}: {faults}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
