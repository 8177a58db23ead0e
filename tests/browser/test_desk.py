"""Whole games at the host's desk."""

from playwright.sync_api import expect

from daystart.sheets import read_sheet
from tests.support import forum_pages
from tests.support.browser import PHONE, assert_accessible

NAMES = ["Chris Ash", "Chris Birch", "Elm", "Fir", "Ginkgo", "Hazel", "Juniper", "Koa", "Larch"]
NAMES += ["Maple", "Oak", "Pine", "[b]Yew"]


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def deal(page, setup, names, numbers=None):
    page.goto("/desk")
    page.locator("[name=seed]").evaluate("field => field.value = 'the same deal in every run'")
    page.get_by_role("radio", name=setup).check()
    page.locator("[name=players]").fill("\n".join(names))
    page.get_by_label("Pot").fill("100")
    if numbers:
        page.get_by_text("House rules").click()
        page.get_by_label("Your own roll").fill(numbers)
    press(page, "Deal")


def game_of(page):
    return read_sheet(page.locator("[name=sheet]").input_value()).game


def holders(page, role):
    return [seat.name for seat in game_of(page).seats if role in seat.role.name]


def answer(page, name, order):
    page.get_by_label(f"{name} (").and_(page.locator("select")).select_option(label=order)


def upload(page, votes, first=1):
    posts = [(voter, f"<b>Vote: {target}</b>") for voter, target in votes]
    saved = forum_pages.page("xenforo2", posts, first=first).encode()
    page.get_by_label("Saved pages").set_input_files(
        {"name": "page.html", "mimeType": "text/html", "buffer": saved}
    )
    page.get_by_label("The day’s first post").fill(str(first))
    press(page, "Count the votes")


def test_cb_from_the_deal_to_the_payout_on_a_phone(visitor):
    page = visitor(PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/desk")
    assert_accessible(page)
    deal(page, "CB Mafia", NAMES[:7])
    assert_accessible(page)
    (hacker,), (mod,), (norton,), users = (
        holders(page, role) for role in ("Hacker", "Mod", "Norton", "User")
    )
    page.get_by_role("region", name=f"to {mod} only").get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("[u][b]You are the Mod")
    press(page, "End Pregame")

    victim = users[-1]
    answer(page, hacker, f"hack {victim}")
    answer(page, mod, f"check {hacker}")
    assert_accessible(page)
    press(page, "End Night 1")
    expect(page.get_by_text(f"Orders missing for Night 1: {norton}")).to_be_visible()
    press(page, "Undo")
    answer(page, norton, "no order (passes)")
    press(page, "End Night 1")
    expect(page.get_by_role("region", name="PUBLIC")).to_contain_text(f"{victim} was fried")
    expect(page.get_by_role("region", name=f"to {mod} only")).to_contain_text("reads as Hacker")

    meant = "Chris Birch"
    first, *rest = (name for name in NAMES[2:7] if name not in (victim, hacker))
    upload(page, [(first, "Chris"), *((voter, hacker) for voter in rest)])
    assert_accessible(page)
    press(page, meant)
    expect(page.get_by_role("region", name="The vote count")).to_contain_text(f"{first} (#1)")
    press(page, "End Day 1 with these votes")
    expect(page.get_by_role("region", name="PUBLIC")).to_contain_text("The Users win")
    expect(page.get_by_role("region", name="PUBLIC")).to_contain_text("20 tokens")
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the sheet").click()
    saved = read_sheet(download.value.path().read_text(encoding="utf-8"))
    assert saved.game.winner == "Users"
    assert saved.nicknames[NAMES.index(meant)] == ("Chris",)


def test_c9pp_works_as_plain_forms_and_goes_on_from_an_uploaded_sheet(visitor):
    page = visitor(java_script_enabled=False)
    deal(page, "C9++", NAMES, "1 1 1 1 1 55 90")
    (goon,), (don,), (killer,) = (holders(page, role) for role in ("Goon", "Godfather", "Serial"))
    answer(page, killer, "choose immune")
    press(page, "End Pregame")
    upload(page, [(voter, goon) for voter in NAMES])
    press(page, "End Day 1 with these votes")

    sheet = page.locator("[name=sheet]").input_value().encode("utf-16")
    page.goto("/desk")
    page.get_by_label("The sheet’s file").set_input_files(
        {"name": "sheet.txt", "mimeType": "text/plain", "buffer": sheet}
    )
    press(page, "Open the sheet")
    answer(page, killer, f"kill {don}")
    press(page, "End Night 1")
    upload(page, [(voter, killer) for voter in NAMES if voter not in (goon, don)], first=20)
    press(page, "End Day 2 with these votes")
    page.get_by_label("Your forum takes").select_option("Markdown")
    press(page, "Apply")
    post = page.get_by_label("Text to paste. PUBLIC").input_value()
    assert "## The Town wins" in post
    assert "Serial Killer (immune)" in post


def test_leaving_with_a_sheet_that_is_not_downloaded_asks_first(visitor):
    page = visitor()
    deal(page, "CB Mafia", NAMES[:5])
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with page.expect_navigation():
        page.get_by_label("Your forum takes").select_option("Markdown")
    assert asked == []
    with page.expect_event("dialog"):
        page.get_by_role("link", name="Deal or open another game").click(no_wait_after=True)
    assert asked == ["beforeunload"]

    with page.expect_download():
        page.get_by_role("button", name="Download the sheet").click()
    page.get_by_role("link", name="Deal or open another game").click()
    expect(page.get_by_role("heading", name="Deal a new game")).to_be_visible()
    assert asked == ["beforeunload"]
