"""A game on a phone: the first screen, the panes, the composer and the title."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, log_in, press, tap
from tests.support.tables import C9, seated

# Ann is the Cop, and Cy and Dee are the Mafia.


@pytest.fixture
def phone(visitor):
    def open_game(table, name, query="", width=390, **options):
        page = log_in(visitor({"width": width, "height": 740}, **options), name)
        with page.expect_response(re.compile("/panels")):  # the stream's first event asks for it
            page.goto(table.path + query)
        return page

    return open_game


def test_a_days_first_screen_shows_three_players_posts_and_the_clock(world, phone):
    table = seated(world, C9, at="Day 1")
    said = [table.post(player, "Good morning") for player in table.players[1:4]]
    page = phone(table, "Ann")
    bar = page.get_by_label("On this page")
    for number in said:
        box = page.locator(f"#p{number}").bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] <= bar.bounding_box()["y"]
    for clock in (page.locator(".banner time"), bar.locator("time")):
        expect(clock).to_be_in_viewport(ratio=1)
    expect(bar.locator("a")).to_have_count(5)
    expect(bar.locator("a > .icon")).to_have_count(5)
    assert_accessible(page)

    tap(page, "Vote")
    vote = page.get_by_role("button", name="Vote Gus")
    expect(vote.locator(".avatar")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("name", "scheme"), [("Ann", "dark"), ("Hope", "light")])
def test_every_pane_is_accessible_on_the_smallest_phone(world, phone, name, scheme):
    table = seated(world, C9, at="Day 1")
    table.post(table.players[1], "[v]Gus[/v]")
    page = phone(table, name, width=320, color_scheme=scheme)
    for tab in page.locator(".jump a").all()[::-1]:
        tab.click()
        expect(tab).to_have_attribute("aria-current", "true")
        assert_accessible(page)


def test_the_composers_buttons_write_markup_and_a_stale_preview_clears(world, phone):
    table = seated(world, C9, at="Day 1")
    page = phone(table, "Ann")
    draft = page.get_by_label("Your post", exact=True)
    draft.fill("Look")
    draft.select_text()
    for button in ("Bold", "Spoiler", "Quotation"):
        page.get_by_role("button", name=button).click()
    written = "[b][spoiler][quote]Look[/quote][/spoiler][/b]"
    expect(draft).to_have_value(written)
    draft.fill("Look")
    for name in ("Bob", "Gus"):
        page.get_by_role("button", name="Add a vote").click()
        page.locator("#vote-menu").get_by_role("button", name=name).click()
    expect(draft).to_have_value("Look\n\n[v]Gus[/v]\n")
    press(page, "Preview")
    expect(page.locator("#preview")).to_contain_text("Your vote is for Gus")
    draft.press_sequentially("!")
    expect(page.locator("#preview")).to_be_empty()
    press(page, "Post")
    assert table.view()["votes"] == {"Ann": "Gus"}


def test_a_near_miss_offers_the_vote_and_the_posts_left_follow(world, phone):
    table = seated(world, C9, at="Day 1", post_cap=5)
    page = phone(table, "Ann")
    page.get_by_label("Your post", exact=True).fill("vote: Gus")
    page.get_by_role("button", name="Post", exact=True).click()
    press(page, "Vote for Gus")
    assert table.view()["votes"] == {"Ann": "Gus"}
    page.get_by_label("Your post", exact=True).fill("And I mean it.")
    press(page, "Post")
    expect(page.locator("#compose")).to_contain_text("Posts left in Day 1: 3")


def test_links_land_on_what_they_name(world, phone):
    table = seated(world, C9, at="Day 1")
    for number in range(55):
        table.post(table.players[1], f"Thought {number}")
    table.advance()
    page = phone(table, "Cy", "?page=1")
    page.get_by_role("link", name="Next").last.click()
    expect(page.locator("#p51")).to_be_in_viewport()

    tap(page, "Night")
    page.get_by_role("link", name="Talk in private").click()
    expect(page.get_by_label("Your private post")).to_be_in_viewport()
    table.advance()
    expect(page.locator("#toast")).to_contain_text("Day 2: go to the thread")
    page.locator("#compose").get_by_role("link", name="Go to the thread").click()
    expect(page.get_by_role("link", name="Thread").first).to_have_attribute("aria-current", "page")
    page.goto(f"{table.path}#role")
    expect(page.locator("#role .role-card")).to_be_in_viewport()


def test_a_day_opens_on_the_talk_unless_the_night_brought_a_result(world, phone):
    table = seated(world, C9)
    page = phone(table, "Ann")
    expect(page.get_by_role("heading", name="You are a Cop").first).to_be_in_viewport()
    table.advance()
    expect(page.get_by_role("heading", name="Day 1 begins")).to_be_in_viewport()
    table.advance()
    page.get_by_role("link", name="Night 1: your move").click()
    press(page, "Investigate Cy")
    table.advance()
    expect(page.locator("#move .secret")).to_be_in_viewport()


def test_the_title_counts_what_awaits_until_it_is_done(world, phone):
    table = seated(world, C9, at="Day 1")
    page = phone(table, "Ann")
    expect(page).to_have_title("Vote · Day 1 · A game · Daystart")
    tap(page, "Vote")
    table.post(table.players[1], "Morning")
    expect(page).to_have_title(re.compile(r"^\(1\) Vote · Day 1"))
    press(page, "Vote Gus")
    tap(page, "Thread")
    expect(page).to_have_title("Day 1 · A game · Daystart")


def test_only_a_player_is_called_to_move_and_only_while_the_phase_lasts(world, phone):
    table = seated(world, C9, at="Day 1")
    player, host = phone(table, "Ann"), phone(table, "Hope")
    table.advance()
    expect(player.locator("#toast")).to_have_text("Night 1: your move")
    expect(host.locator("h1")).to_contain_text("Night 1")
    assert host.locator("#toast").inner_text() == ""
    table.host.do(f"{table.path}/abandon")
    expect(player.locator("h1")).to_contain_text("Abandoned")
    assert player.locator("#toast").inner_text() == ""


def test_ones_own_vote_is_no_news_and_a_phases_news_names_the_dead(world, phone):
    table = seated(world, C9, at="Day 1")
    page = phone(table, "Ann")
    expect(page).to_have_title("Vote · Day 1 · A game · Daystart")
    tap(page, "Vote")
    press(page, "Vote Gus")
    page.locator(".post", has_text="Vote: Gus").wait_for(state="attached")
    expect(page).to_have_title("Day 1 · A game · Daystart")
    expect(page.locator("#news")).to_be_hidden()
    for voter in table.players[1:4]:
        table.move(voter, "vote", "Gus")
    expect(page.locator("#news")).to_contain_text("Night 1 begins. Gus was a Vanilla Townie.")


def test_a_search_keeps_its_box_and_a_quotes_pointer_goes_once_it_is_posted(world, phone):
    table = seated(world, C9, at="Day 1")
    first, *_ = (table.post(table.players[1], f"Thought {n}") for n in range(12))
    page = phone(table, "Ann")
    page.locator(f"#p{first}").get_by_role("link", name="Quote").click()
    expect(page.locator("#toast")).to_contain_text("Quoted in your draft")
    press(page, "Post")
    assert "Quoted" not in page.locator("#toast").inner_text()
    page.goto(f"{table.path}/search?q=thought")
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    assert_accessible(page)


def test_every_tab_of_a_games_pages_is_whole_on_the_smallest_phone(world, phone):
    table = seated(world, C9, at="Night 1")
    page = phone(table, "Cy", "?channel=mafia", width=320)
    expect(page.get_by_label("Channels").get_by_role("link", name="Search")).to_be_in_viewport(
        ratio=0.99
    )
    page.goto(f"{table.path}/rules")
    tabs = page.locator(".tabs a")
    expect(tabs).to_have_count(5)
    for tab in tabs.all():
        expect(tab).to_be_in_viewport(ratio=0.99)
