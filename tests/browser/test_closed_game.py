"""From a pasted list to the reveal, with one role resolved by hand."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, log_in, press, tap
from tests.support.site import NAMES, Table
from tests.support.tables import run_out

LIST = "Oracle (by hand): Each night, ask the host one question.\n4 Vanilla Townie\nMason"


def test_a_host_runs_a_pasted_list_and_resolves_a_role_by_hand(world, visitor):
    hope, players = world.person("Hope"), [world.person(name) for name in NAMES[:7]]
    host = log_in(visitor(PHONE), "Hope")
    host.goto("/new")
    host.get_by_role("radio", name="A role list").check()
    host.get_by_role("link", name="Build it").click()
    host.get_by_role("textbox", name="Roles").fill(LIST)
    expect(host.locator("#cards")).to_contain_text("ask the host one question")
    host.get_by_role("combobox", name="Role").select_option("Goon")
    host.get_by_role("button", name="Add").click()
    expect(host.locator(".reading")).to_contain_text("the only Mason")
    assert_accessible(host)
    host.get_by_role("button", name="Open a game here").click()
    host.get_by_label("Title").fill("Dreams")
    host.get_by_role("button", name="Open sign-ups").click()
    expect(host.locator("#move")).to_contain_text("0 of 7 seats")
    expect(host.get_by_role("button", name="Join the game")).to_have_count(0)

    table = Table(world, hope, players, host.url.rpartition("/")[2])
    for player in players:
        player.do(f"{table.path}/join")
    press(host, "Deal the roles")
    table.advance(2)
    roles = {table.view(player)["you"]["role"].split()[0]: player for player in players}
    seer, goon = roles["Oracle"], roles["Mafia"]
    oracle = log_in(visitor(PHONE), seer.name)
    oracle.goto(table.path)
    oracle.get_by_label("The order, in your own words").fill("Who is the killer?")
    press(oracle, "Send the order")
    assert_accessible(oracle)
    run_out(table)
    expect(oracle.locator("#move")).to_contain_text("The orders are final")

    tap(host, "Host")
    expect(host.locator("#host").get_by_role("row", name=goon.name)).to_contain_text("Mafia Goon")
    host.get_by_role("link", name="Review the night").click()
    expect(host.locator("main .card").first).to_have_id("dawn")
    expect(host.get_by_role("row", name="Who is the killer?").first).to_be_visible()
    host.get_by_role("link", name=seer.name, exact=True).click()
    host.get_by_label(f"Tell {seer.name}").fill(f"You dream of {goon.name}.")
    host.get_by_role("button", name="Tell", exact=True).click()
    expect(host.locator("#dawn")).to_contain_text("You dream of")
    assert_accessible(host)
    run_out(table)
    expect(oracle.locator("#move")).to_contain_text(f"You dream of {goon.name}.")

    for voter in [player for player in players if player is not goon][:4]:
        table.move(voter, "vote", goon)
    oracle.get_by_role("link", name="See what really happened").click()
    for told in ("Who is the killer?", f"You dream of {goon.name}.", "Mafia Goon"):
        expect(oracle.locator("main")).to_contain_text(told)
    assert_accessible(oracle)
