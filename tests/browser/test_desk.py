"""Whole games at the host's desk."""

import pytest
from playwright.sync_api import expect

from daystart.sheets.reader import read_sheet
from tests.support import forum_pages
from tests.support.browser import PHONE, assert_accessible

NAMES = ["Chris Ash", "Chris Birch", "Elm", "Fir", "Ginkgo", "Hazel", "Juniper", "Koa", "Larch"]
NAMES += ["Maple", "Oak", "Pine", "*Yew"]


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()
    # The script rewrites the old entry before it adds the new one, and both count as navigation.
    expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")


def deal(page, setup, names, numbers=None):
    page.goto("/desk")
    page.locator("[name=seed]").evaluate("field => field.value = 'the same deal in every run'")
    page.get_by_role("radio", name=setup).check()
    page.locator("[name=players]").fill("\n".join(names))
    page.get_by_label("Pot").fill("100")
    if numbers:
        page.get_by_text("House rules").click()
        page.get_by_label("Your own roll").fill(numbers)
    page.get_by_role("button", name="Show the seats").click()
    expect(page.locator("#seats li")).to_have_text(names)
    press(page, "Deal")


def game_of(page):
    return read_sheet(page.locator("[name=sheet]").input_value()).game


def holders(page, role):
    return [seat.name for seat in game_of(page).seats if role in seat.role.name]


def menu(page, name):
    return page.get_by_label(f"{name} (").and_(page.locator("select"))


def answer(page, name, order):
    menu(page, name).select_option(label=order)


def upload(page, votes, first=1):
    posts = [(voter, f"<b>Vote: {target}</b>") for voter, target in votes]
    saved = forum_pages.page("xenforo2", posts, first=first).encode()
    page.get_by_label("Saved pages").set_input_files(
        {"name": "page.html", "mimeType": "text/html", "buffer": saved}
    )
    press(page, "Count the votes")


def modkill(page, name, post):
    page.get_by_text("Modkill, or end the game").click()
    page.locator("[name=player]").select_option(name)
    page.get_by_label("At which post").fill(str(post))
    press(page, "Modkill")


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the sheet").click()
    return download.value.path().read_text(encoding="utf-8")


def latest_post(page):
    return page.get_by_role("region", name="PUBLIC").first


def phase_is(page, name):
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


@pytest.fixture
def reopen(visitor):
    """Close the browser, and go on in one that has only what the first had stored."""

    def reopened(page):
        stored, phase = page.context.storage_state(), page.locator("h1").inner_text()
        page.context.close()
        page = visitor(PHONE, storage_state=stored)
        page.goto("/desk")
        page.get_by_role("link", name=phase).click()
        phase_is(page, phase)
        return page

    return reopened


@pytest.fixture
def move(visitor):
    """Close the browser, and go on from the downloaded sheet in one that knows nothing."""

    def moved(page, **options):
        sheet = downloaded(page).encode("utf-16")
        page.context.close()
        page = visitor(**options)
        page.goto("/desk")
        page.get_by_label("The sheet’s file").set_input_files(
            {"name": "sheet.txt", "mimeType": "text/plain", "buffer": sheet}
        )
        press(page, "Open the sheet")
        return page

    return moved


def test_cb_runs_to_the_payout_on_a_phone_whose_browser_keeps_the_game(visitor, reopen):
    page = visitor(PHONE, permissions=["clipboard-read", "clipboard-write"])
    deal(page, "CB Mafia", NAMES[:7])
    assert_accessible(page)
    (hacker,), (mod,), (norton,), users = (
        holders(page, role) for role in ("Hacker", "Mod", "Norton", "User")
    )
    page.get_by_role("region", name=f"to {mod} only").get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("[u][b]You are the Mod")
    press(page, "End Pregame")

    page = reopen(page)
    victim, cheat = [name for name in users if "Chris" not in name][-2:]
    answer(page, hacker, f"hack {victim}")
    page = reopen(page)
    answer(page, mod, f"check {hacker}")
    press(page, "End Night 1")
    expect(page.get_by_text(f"Orders missing for Night 1: {norton}")).to_be_visible()
    press(page, "Undo")
    answer(page, norton, "no order (passes)")
    press(page, "End Night 1")

    page = reopen(page)
    expect(latest_post(page)).to_contain_text(f"{victim} was fried")
    first, *rest = (name for name in NAMES[:7] if name not in (victim, hacker, cheat))
    upload(page, [(first, "Chris"), (cheat, first), (hacker, cheat)])
    assert_accessible(page)
    press(page, "Chris Birch")
    modkill(page, cheat, 4)
    expect(page.get_by_role("region", name="Their result")).to_contain_text("reads as Hacker")

    page = reopen(page)
    upload(page, [(voter, hacker) for voter in rest], first=4)
    count = page.get_by_role("region", name="The vote count")
    expect(count).to_contain_text(f"{first} (#1)")
    expect(count).to_contain_text(f"Not voting (1): {hacker}")
    press(page, "End Day 1 with these votes")
    expect(latest_post(page)).to_contain_text("The Users win")
    expect(latest_post(page)).to_contain_text("25 tokens")
    assert [death.fate for death in read_sheet(downloaded(page)).game.deaths] == [
        "night",
        "modkill",
        "vote",
    ]


def test_c9pp_runs_to_the_payout_from_browser_to_browser_with_or_without_scripts(visitor, move):
    page = visitor(java_script_enabled=False)
    deal(page, "C9++", NAMES, "1 1 1 1 1 55 90")
    (goon,), (don,), (killer,) = (holders(page, role) for role in ("Goon", "Godfather", "Serial"))
    town = [name for name in NAMES if name not in (goon, don, killer)]
    answer(page, killer, "choose immune")
    page = move(page)
    press(page, "End Pregame")

    # Six of 13 are no majority, and by the time that six would be, the wagon has broken up.
    upload(page, [*((voter, killer) for voter in town[:6]), (town[0], goon), (town[1], goon)])
    modkill(page, town[8], 9)
    modkill(page, town[9], 9)
    page = move(page, java_script_enabled=False)
    upload(page, [(voter, goon) for voter in town[2:8]], first=9)
    expect(page.get_by_role("region", name="The vote count")).to_contain_text(
        f"The hammer: {town[5]} (#12)"
    )
    press(page, "End Day 1 with these votes")

    answer(page, killer, f"kill {don}")
    page = move(page)
    press(page, "End Night 1")
    page.get_by_text("Set or void votes").click()
    for voter in town[:5]:
        page.get_by_label(f"{voter}’s vote").select_option(label=killer)
    page = move(page, java_script_enabled=False)
    press(page, "End Day 2 with these votes")
    page.get_by_label("Your forum takes").select_option("Markdown")
    press(page, "Apply")
    post = page.get_by_label("Text to paste. PUBLIC").first.input_value()
    assert "## The Town wins" in post
    assert "Serial Killer (immune)" in post
    assert "10 tokens" in post


def test_back_reload_and_a_double_tap_lose_nothing_and_repeat_nothing(visitor):
    page = visitor()
    deal(page, "CB Mafia", NAMES[:7])
    (hacker,), victim = holders(page, "Hacker"), holders(page, "User")[0]
    page.get_by_role("button", name="End Pregame").dblclick()
    phase_is(page, "Night 1")
    answer(page, hacker, f"hack {victim}")
    page.reload()
    expect(menu(page, hacker)).to_have_value(f"{hacker} hacks {victim}")
    press(page, "End Night 1")

    page.go_back()
    expect(menu(page, hacker)).to_have_value(f"{hacker} hacks {victim}")
    expect(page.get_by_text("This game has gone on since")).to_be_visible()
    page.go_forward()
    phase_is(page, "Day 1")
    page.get_by_role("link", name="Rules").click()
    page.go_back()
    phase_is(page, "Day 1")
    assert hacker not in page.url
    page.evaluate("history.go(-3)")
    expect(page.locator("[name=players]")).to_have_value("\n".join(NAMES[:7]))


def test_a_setup_from_the_lab_outlasts_a_reload(visitor):
    page = visitor()
    page.goto("/lab/own")
    text = page.locator("[name=text]").input_value()
    page.get_by_role("button", name="Deal it at the desk").click()
    page.wait_for_url("**/desk")
    page.reload()
    expect(page.locator("[name=setup_text]")).to_have_value(text)
    expect(page.get_by_role("radio", name="Your own")).to_be_checked()


def test_a_step_that_does_not_reach_the_site_leaves_the_page_as_it_was(visitor):
    page = visitor(refusals=["ERR_INTERNET_DISCONNECTED"])
    deal(page, "CB Mafia", NAMES[:5])
    page.context.set_offline(True)
    page.get_by_role("button", name="End Pregame").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    page.context.set_offline(False)
    press(page, "End Pregame")
    phase_is(page, "Night 1")


def test_a_removed_game_does_not_come_back_through_the_history(visitor):
    page = visitor()
    deal(page, "CB Mafia", NAMES[:5])
    page.get_by_role("link", name="Deal or open another game").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove").click()
    assert_accessible(page)
    page.go_back()
    expect(page.get_by_role("heading", name="Deal a new game")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_where_the_browser_can_keep_nothing_leaving_without_a_download_asks_first(visitor):
    page = visitor()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    deal(page, "CB Mafia", NAMES[:5])
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.get_by_role("link", name="Deal or open another game").click(no_wait_after=True)
    downloaded(page)
    page.get_by_role("link", name="Deal or open another game").click()
    expect(page.get_by_role("heading", name="Deal a new game")).to_be_visible()
    assert asked == ["beforeunload"]


def test_a_refused_list_shows_the_row_to_mend(visitor):
    page = visitor(PHONE, refusals=[422])
    page.goto("/desk")
    page.locator("[name=players]").fill("\n".join([*NAMES, "Elm"]))
    page.get_by_role("button", name="Show the seats").click()
    expect(page.get_by_role("alert")).to_contain_text("already listed")
    expect(page.locator(".doubt")).to_be_in_viewport()
