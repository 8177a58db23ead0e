"""A host corrects a pasted list in its reading."""

from playwright.sync_api import expect

from tests.support.browser import PHONE

ROLES = """Town: Sheriff, Escort, 5 Villagers
Gunsmith - hands a gun to one player each night
Masons

Mafia (2)
Ann - Goon
Bob - Rolecop
Cy - Godfather"""


def test_doubts_are_settled_in_place_and_the_text_follows(visitor):
    page = visitor(PHONE)
    page.goto("/role-list")
    page.fill("[name=roles]", ROLES)
    expect(page.locator(".reading .doubt")).to_have_count(5)
    for left, answer in ((3, "All 3: Take the role after the name"), (2, "Roleblocker")):
        page.get_by_role("button", name=answer, exact=True).click()
        expect(page.locator(".reading .doubt")).to_have_count(left)
    page.get_by_label("Correct line 3").click()
    page.get_by_label("This line").fill("2 Masons")
    page.keyboard.press("Enter")
    expect(page.locator(".reading .doubt")).to_have_count(1)
    page.get_by_role("button", name="3 is right").click()
    expect(page.locator(".reading .totals")).to_have_text("13 seats: 10 Town, 3 Mafia")
    expect(page.get_by_role("button", name="Take it to the desk")).to_be_visible()
    assert page.input_value("[name=roles]").split("\n") == [
        "Town: Sheriff, Roleblocker, 5 Villagers",
        ROLES.split("\n")[1],
        *("2 Masons", "", "Mafia:", "Goon", "Rolecop", "Godfather"),
    ]


def test_a_line_that_was_left_out_gets_its_seat_at_the_desk(visitor):
    page = visitor(PHONE)
    page.goto("/desk")
    page.fill("[name=players]", "1. Ann\n2. Bob\n3. Jack (can't play, sorry)\n4. YOU?")
    expect(page.locator(".reading .totals")).to_have_text("2 players")
    page.get_by_role("button", name="They play").click()
    expect(page.locator(".reading .totals")).to_have_text("3 players")
    expect(page.locator(".alert, .doubt")).to_have_count(0)


def test_the_role_reference_is_searched_as_you_type(visitor):
    page = visitor(PHONE)
    page.goto("/roles")
    page.get_by_role("searchbox").fill("medic")
    expect(page.locator(".role-entry:visible strong")).to_have_text(["Doctor"])
