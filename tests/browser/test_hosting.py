from playwright.sync_api import expect

from tests.support.browser import PHONE, log_in


def test_leaving_a_private_game_ends_in_the_lobby(world, visitor):
    table = world.table(size=0, start=False, private=True)
    world.person("Yan").do(f"{table.path}/watch", invitation=table.view(table.host)["invitation"])
    page = visitor(PHONE, refusals=[404])
    log_in(page, "Yan")
    page.goto(table.path)
    page.get_by_role("button", name="Leave this game").click()
    expect(page.get_by_role("heading", name="Open for sign-ups")).to_be_visible()
