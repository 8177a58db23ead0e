"""Catching up, drafts, notes and the move's buttons, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, log_in, press
from tests.support.tables import C9, CB, CB_8, seated

# In C9, Ann is the Cop, and Cy and Dee are the Mafia. In CB_8, Cy and Dee are the Hackers.


@pytest.fixture
def phone(visitor):
    def open_game(table, name, query="", **options):
        return go(log_in(visitor(PHONE, **options), name), table.path + query)

    return open_game


def go(page, address):
    with page.expect_response(re.compile("/panels")):  # the stream's first event asks for it
        page.goto(address)
    return page


def bar(page, name):
    return page.get_by_label("On this page").get_by_role("link", name=name)


def draft(page):
    return page.get_by_label(re.compile("Your (private )?post"))


def notes(page):
    bar(page, "Role").click()
    return page.get_by_role("textbox", name="Your notes")


def chatter(table, count):
    return [table.post(table.players[1], f"Thought {n}") for n in range(count)][-1]


def bookmark(table):
    return table.players[0].get(f"{table.path}/bookmarks")["read_up_to"].get("thread", 0)


def frames(page):
    page.evaluate("new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")


def read_on(page, until):
    while page.locator(until).bounding_box()["y"] > 300:
        page.evaluate("scrollBy(0, 400)")
        frames(page)


def test_only_posts_that_were_on_screen_are_read_and_thread_goes_to_the_first_unread(world, phone):
    table = seated(world, C9, at="Day 1")
    last = chatter(table, 60)
    page = phone(table, "Ann")
    expect(bar(page, "Thread")).to_have_text(f"Thread {last} unread")
    expect(bar(page, "Thread")).to_be_in_viewport()
    assert_accessible(page)

    # A look at the newest posts leaves the older ones unread.
    page.get_by_role("link", name="Newest").click()
    frames(page)
    expect(bar(page, "Thread")).to_have_text(f"Thread {last} unread")
    assert bookmark(table) == 0

    with page.expect_response("**/bookmarks"):
        bar(page, "Thread").click()
    expect(page.locator("#p1")).to_be_in_viewport()
    read = bookmark(table)
    foot = page.get_by_label("On this page").bounding_box()["y"]
    boxes = [page.locator(f"#p{number}").bounding_box() for number in (read, read + 1)]
    assert [box["y"] + box["height"] <= foot + 1 for box in boxes] == [True, False]
    expect(bar(page, "Thread")).to_have_text(f"Thread {last - read} unread")

    # Another device carries on from there, and the count runs out over the turn of a page.
    other = phone(table, "Ann")
    bar(other, "Thread").click()
    expect(other.locator(f"#p{read + 1}")).to_be_in_viewport(ratio=1)
    other.wait_for_load_state()
    frames(other)
    read_on(other, "#p50")
    expect(bar(other, "Thread")).to_have_text(f"Thread {last - 50} unread")
    other.route("**/bookmarks", lambda request: request.fulfill(json={"detail": "Not now"}))
    bar(other, "Thread").click()
    other.wait_for_url(re.compile("#p51"))
    frames(other)
    read_on(other, f"#p{last}")
    expect(bar(other, "Thread").locator("small")).to_be_hidden()


def test_the_bar_goes_to_a_panel_and_back_to_the_same_line(world, phone):
    table = seated(world, C9, at="Day 1")
    chatter(table, 25)
    page = phone(table, "Ann")
    page.locator("#p12").evaluate("post => post.scrollIntoView()")
    was = page.locator("#p12").bounding_box()["y"]
    bar(page, "Players").click()
    bar(page, "Thread").click()
    assert page.locator("#p12").bounding_box()["y"] == pytest.approx(was, abs=1)


def test_a_draft_survives_its_tab_and_its_vote_stays_in_its_day(world, phone):
    table = seated(world, C9, at="Day 1")
    page = phone(table, "Ann")
    draft(page).fill("Half a case. [v]Gus[/v]")
    browser = page.context
    page.close()
    table.advance(2)

    page, second = go(browser.new_page(), table.path), go(browser.new_page(), table.path)
    expect(draft(page)).to_have_value("Half a case. [v]Gus[/v]")
    press(page, "Post")
    expect(page.locator("#toast")).to_contain_text("Day 1")
    assert table.view()["votes"] == {}
    press(page, "Post")
    assert table.view()["votes"] == {"Ann": "Gus"}
    expect(draft(second)).to_have_value("")


@pytest.mark.parametrize("logs_out", [True, False])
def test_the_next_person_in_a_browser_finds_no_draft(world, phone, logs_out):
    table = seated(world, C9, at="Night 1")
    page = phone(table, "Cy", "?channel=mafia")
    draft(page).fill("Eve tonight")
    assert "Eve tonight" in page.evaluate("JSON.stringify(localStorage)")
    if logs_out:
        page.goto("/account")
        page.get_by_role("button", name="Log out", exact=True).click()
        page.wait_for_url("/")
        assert page.evaluate("localStorage.length") == 0
    else:
        page.goto("/games")  # an open game would notice, and load itself again
        page.context.clear_cookies()
    go(log_in(page, "Dee"), f"{table.path}?channel=mafia")
    expect(draft(page)).to_have_value("")
    assert "Eve" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_notes_from_two_devices_never_overwrite_each_other_unasked(world, phone):
    table = seated(world, C9, at="Day 1")
    ann, path = table.players[0], f"{table.path}/notes"
    ann.do(path, text="Reads")
    first, second = phone(table, "Ann"), phone(table, "Ann", refusals=[409])
    notes(first).fill("Reads\nBob: town")
    expect(first.locator("#notes output")).to_have_text("Saved.")
    notes(second).fill("Reads\nCy: scum")
    expect(second.locator("#clash pre")).to_have_text("Reads Bob: town")
    assert_accessible(second)

    # The question outlasts the page, and neither side is lost meanwhile.
    second.reload()
    second.get_by_role("link", name="Choose which to keep").click()
    expect(second.locator("#clash")).to_be_visible()
    assert ann.get(path)["text"] == "Reads\nBob: town"
    second.get_by_role("button", name="Keep both").click()
    expect(second.locator("#notes output")).to_have_text("Saved.")
    assert ann.get(path)["text"] == "Reads\nBob: town\nCy: scum"


def test_after_sending_a_long_post_you_see_it(world, phone):
    table = seated(world, C9, at="Day 1")
    last = chatter(table, 8)
    page = phone(table, "Ann")
    draft(page).fill("A line of my case.\n" * 60)
    press(page, "Post")
    expect(page.locator(f"#p{last + 1} header")).to_be_in_viewport(ratio=1)
    expect(page.locator("#news")).to_be_hidden()


def test_quotes_gather_in_place_in_isolation_and_in_search(world, phone):
    table = seated(world, C9, at="Day 1")
    first = table.post(table.players[1], "It’s a [b]naïve[/b] plan")
    second = table.post(table.players[2], "A better plan")
    page = phone(table, "Ann")
    draft(page).fill("Look:")
    for query, number in (('q="it\'s a naive plan"', first), ("author=Cy", second)):
        page.goto(f"{table.path}/search?{query}")
        page.locator(f"#p{number}").get_by_role("link", name="Quote").click()
        expect(page.locator("#toast")).to_contain_text("Quoted in your draft")
        assert "/search" in page.url
    page.locator("#toast a").click()
    expect(draft(page)).to_have_value(re.compile(r"^Look:.*naïve.*A better plan", re.DOTALL))


def test_a_hacker_is_told_the_terms_and_of_a_dropped_order(world, phone):
    table = seated(world, CB_8, at="Day 1")
    table.players[2].do(f"{table.path}/queue", verb="hack", target="Eve")
    table.move(table.players[0], "vote", "Eve")
    page = phone(table, "Cy")
    table.advance()
    expect(page.locator("#move .terms")).to_contain_text("Tonight you must agree")
    expect(page.locator("#move .alert")).to_contain_text("hack Eve was dropped. Eve is dead.")
    bar(page, "Night").click()
    press(page, "Hack Fay")
    expect(page.locator("#move .alert")).to_have_count(0)


def test_no_message_covers_ready(world, phone):
    table = seated(world, CB_8, at="Night 1")
    page = phone(table, "Cy")
    ready = page.get_by_role("button", name="Ready for the dawn")
    press(page, "Hack Eve")
    table.host.do(f"{table.path}/announce", text="Sleep well")
    table.post(table.players[3], "Eve it is", "mafia")
    expect(page.locator("#toast")).to_contain_text("A new private post")
    for height in range(490, 750, 20):
        page.set_viewport_size(PHONE | {"height": height})
        for block in ("start", "end"):
            ready.evaluate("(button, block) => button.scrollIntoView({block})", block)
            frames(page)
            assert ready.evaluate("""button => {
                const {left, right, top, bottom} = button.getBoundingClientRect();
                const on = y => document.elementFromPoint((left + right) / 2, y) === button;
                return on(top + 2) && on(bottom - 2);
            }"""), (height, block)


def test_the_ending_comes_on_screen(world, phone):
    table = seated(world, CB, at="Day 1")
    chatter(table, 12)
    page = phone(table, "Ann")
    page.get_by_role("link", name="Newest").click()
    table.move(table.players[1], "vote", "Cy")
    table.advance()
    expect(page.locator(".verdict")).to_have_text("You win!")
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)


def test_a_new_game_and_the_hosts_tools_are_one_tap_away(world, phone):
    table = seated(world, C9, at="Day 1")
    chatter(table, 12)
    page = phone(table, "Hope")
    expect(page.get_by_role("link", name="New game")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Newest").click()
    bar(page, "Host").click()
    expect(page.get_by_role("button", name="Pause")).to_be_in_viewport(ratio=1)
