import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, QUIET, chromium

expect.set_options(timeout=20_000)


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser(request):
    path = chromium(whole=getattr(request.module, "WHOLE_BROWSER", False))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visitor(browser, world):
    """`visitor()` opens the site in a browser of its own. A console error fails the test.

    The browser logs each refused request: name the statuses that a test expects in `refusals`.
    """
    contexts, errors = [], []

    def open_page(viewport=DESKTOP, refusals=(), **options):
        context = browser.new_context(base_url=world.url, viewport=viewport, **options)
        contexts.append(context)
        page = context.new_page()
        page.expected_refusals = list(refusals)

        def note(message):
            expected = any(str(refusal) in message.text for refusal in page.expected_refusals)
            if message.type == "error" and not expected:
                errors.append(f"{page.url}: {message.text}")

        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(f"{page.url}: {error}"))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
