"""Talking with bots on the page."""

import re

from playwright.sync_api import expect

from daystart.statements.kinds import Opinion
from tests.support.browser import PHONE, assert_accessible, log_in, press, tap
from tests.support.tables import C9, seated


def test_the_table_reacts_to_a_cop_claim_with_a_guilty_result_and_to_a_question(world, visitor):
    # The people hold the Cop and the Goons, so that the night is theirs to keep quiet.
    table = seated(world, [C9[0], *C9[2:], C9[1]], people=3, at="Day 2", day_seconds=10_000)
    *_, suspect, asked, _ = (player["name"] for player in table.view()["players"])
    page = log_in(visitor(viewport=PHONE), "Ann")
    with page.expect_response(re.compile("/panels")):
        page.goto(table.path)

    def write(text):
        page.get_by_label("Your post").fill(text)
        press(page, "Post")

    def posts_by(name):
        return page.get_by_role("article", name=re.compile(f"by {name}$"))

    write(f"I'm the Cop, and {suspect} is guilty. {asked}, what do you think of me?")
    reading = page.locator(".understood")
    expect(reading).to_contain_text(f"you claim Cop; your result on {suspect} is Antitown")
    world.wait(10)
    expect(posts_by(suspect)).to_contain_text("Vote: Ann")
    expect(posts_by(asked)).to_contain_text(f"Vote: {suspect}")
    expect(posts_by(asked)).to_contain_text(re.compile("claimed Cop|Cop claim"))
    assert_accessible(page)

    press(page, reading.get_by_role("button"))
    expect(reading).to_have_count(0)


def test_the_post_box_stays_on_a_phone_while_the_answers_to_a_post_come_in(world, visitor):
    table = seated(world, C9, people=1, at="Day 1", day_seconds=100_000)
    page = log_in(visitor(viewport=PHONE), "Ann")
    page.goto(table.path)
    tap(page, "Thread")
    for text in ("im new, how does this work", "who do you all suspect"):
        count = page.get_by_role("article").count()
        page.get_by_label("Your post").fill(text)
        press(page, "Post")
        world.wait(10)
        expect(page.get_by_role("article").nth(count + 1)).to_be_in_viewport()
        expect(page.get_by_label("Your post")).to_be_in_viewport(ratio=1)


def test_a_tap_corrects_the_reading_of_a_draft_and_a_tap_on_a_player_makes_a_post(world, visitor):
    table = seated(world, C9, people=1, at="Day 1", day_seconds=100_000)
    *_, bot, other = (player["name"] for player in table.view()["players"])
    page = log_in(visitor(viewport=PHONE), "Ann")
    page.goto(table.path)
    tap(page, "Thread")
    page.get_by_label("Your post").fill(f"{bot} kinda sus ngl")
    reading = page.locator("#bots-reading")
    expect(reading).to_contain_text(f"you accuse {bot}")
    reading.get_by_role("button", name="Trust").click()
    expect(reading).to_contain_text(f"you trust {bot}")
    assert_accessible(page)
    press(page, "Post")
    expect(reading).to_be_empty()

    tap(page, "Players")
    page.get_by_role("button", name=f"Talk about {other}").click()
    page.get_by_role("button", name="Accuse").click()
    expect(page.get_by_role("article").filter(has_text=f"I suspect {other}.")).to_be_visible()

    page.get_by_label("Your post").fill("I'm the Goon")
    press(page, "Post")
    expect(page.get_by_role("button", name="No, I didn't mean that.")).to_be_visible()
    page.get_by_role("button", name="No, I didn't mean that.").click()
    expect(page.locator(".understood")).to_have_count(0)
    remarks = world.site.read_room(table.id, None).remarks
    assert remarks[0].statements == (Opinion(len(C9) - 2, False),)
