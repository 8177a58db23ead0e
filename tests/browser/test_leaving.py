"""What a browser must stop showing, or must not do twice."""

from playwright.sync_api import expect

from tests.support.browser import log_in


def test_a_role_list_outlives_a_log_in_but_not_a_log_out(world, visitor):
    world.person("Hope")
    page = visitor()
    page.goto("/role-list")
    roles = page.get_by_role("textbox", name="Roles")
    roles.fill("4 Vanilla Townie\nMafia Godfather")
    expect(page.locator("#cards")).to_contain_text("Godfather")
    log_in(page, "Hope").goto("/role-list")
    expect(page.locator("#cards")).to_contain_text("Godfather")
    page.goto("/account")
    page.get_by_role("button", name="Log out").click()
    page.get_by_role("link", name="Log in").first.wait_for()
    page.goto("/role-list")
    expect(roles).to_have_value("")


def test_a_double_tap_quotes_once_and_a_removed_player_is_told_so(world, visitor):
    table = world.table(size=2, start=False, private=True)
    table.post(table.players[1], "Hello")
    page = log_in(visitor(refusals=[404]), "Ann")
    page.goto(table.path)
    page.locator("[data-quote]").last.evaluate("link => { link.click(); link.click() }")
    page.locator(".quoted").wait_for(state="attached")
    expect(page.get_by_text("You have a seat")).to_be_visible()
    assert page.locator("#compose textarea").input_value().count("[quote") == 1
    table.host.do(f"{table.path}/remove", player="Ann")
    expect(page.get_by_text("The host has taken you off this game's list")).to_be_visible()
