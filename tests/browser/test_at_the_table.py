"""Several people in one game at once, each in a browser of their own."""

import re

import pytest
from playwright.sync_api import expect

from daystart.service import limits
from tests.support.browser import PHONE, assert_accessible, log_in, press
from tests.support.tables import C9, C9PP, CB, TWO_PAIRS, dealing, seated

# Ann is the Cop, Bob the Doctor, and Cy and Dee are the Mafia.


@pytest.fixture
def sit(visitor):
    def open_game(table, name, query="", **options):
        page = log_in(visitor(**options), name)
        with page.expect_response(re.compile("/panels")):  # the stream's first event asks for it
            page.goto(table.path + query)
        return page

    return open_game


def write(page, text):
    page.get_by_label(re.compile("Your (private )?post")).fill(text)
    press(page, "Post")


def test_a_game_among_friends(world, sit):
    table = seated(world, C9, at="Day 1", pot=500)
    ann, cy, dee = sit(table, "Ann", viewport=PHONE), sit(table, "Cy"), sit(table, "Dee")
    host = sit(table, "Hope", color_scheme="dark")
    bob, eve, fay, gus = (world.person(name) for name in ("Bob", "Eve", "Fay", "Gus"))

    # A vote in a post reaches the others live.
    write(ann, "Too quiet, @Cy.\n[v]gu[/v]")
    expect(cy.locator(".post.calls-me")).to_contain_text("Too quiet")
    expect(cy.locator("#votes li")).to_contain_text(re.compile(r"Gus\s+1\s+needs 3 more\s+Ann"))
    expect(ann.get_by_label("Your post")).to_have_value("")

    # The hammer asks first.
    table.move(bob, "vote", gus)
    press(dee, "Vote Gus")
    press(cy, "Vote Gus", sure=False)
    assert table.view()["phase"] == "Day 1"
    for page in (ann, host):
        assert_accessible(page)
    press(cy, "Vote Gus", sure=True)
    expect(ann.locator("html")).to_have_attribute("data-sky", "night")
    expect(ann.locator("#players .dead")).to_contain_text("Vanilla Townie")
    expect(ann.locator("#compose")).to_contain_text("closed")

    # The Mafia talk, and nobody else sees that they do.
    cy.get_by_role("link", name="Talk in private").click()
    dee.get_by_role("link", name="Talk in private").click()
    write(cy, "Eve tonight?")
    expect(dee.locator("#posts")).to_contain_text("Eve tonight?")
    press(cy, "Kill Eve")
    expect(dee.locator("#move")).to_contain_text("Cy will kill Eve tonight.")
    ann.get_by_role("link", name="Night 1: your move").click()
    press(ann, "Investigate Cy")
    expect(ann.locator("#move .receipt")).to_have_text("You will investigate Cy tonight.")
    assert "Eve tonight" not in ann.content() + host.content()
    for page in (ann, cy, host):
        assert_accessible(page)

    # A replacement takes the channel along, from under an open page.
    world.person("Zed").do(f"{table.path}/reserve")
    zed = sit(table, "Zed")
    dee.expected_refusals.append(403)
    host.get_by_text("Replace a player").click()
    host.get_by_role("combobox", name="Player").select_option("Dee")
    press(host, "Replace with the reserve", sure=True)
    expect(dee.locator("#move")).to_contain_text("You no longer have a seat")
    assert "Eve tonight" not in dee.content()
    zed.get_by_role("link", name="Talk in private").click()
    expect(zed.locator("#posts")).to_contain_text("Eve tonight?")

    # Dawn brings a result, the Cop claims it, and the Town wins.
    press(host, "Close Night 1 now", sure=True)
    expect(ann.locator("#move .secret")).to_have_text("Night 1: Cy reads as Antitown.")
    ann.get_by_text("Claim a role or a result").click()
    ann.get_by_role("combobox", name="I am").select_option("Cop")
    ann.get_by_role("combobox", name="My result on").select_option("Cy")
    ann.get_by_role("combobox", name="was").select_option("Antitown")
    press(ann, "Post the claim")
    expect(host.locator("#players")).to_contain_text("claims Cop")
    for mafia in ("Cy", "Zed"):
        for voter in (table.players[0], bob, fay):
            table.move(voter, "vote", mafia)
        if mafia == "Cy":
            table.advance()
    expect(ann.locator(".verdict")).to_have_text("You win!")
    expect(cy.locator(".verdict")).to_have_text("You lose")
    assert table.view(eve)["payouts"]["Eve"] == 100

    # Then everything opens.
    ann.get_by_role("link", name="See what really happened").click()
    expect(ann.locator("main")).to_contain_text("Mafia Goon")
    assert_accessible(ann)
    ann.get_by_role("link", name="Mafia: 1 post").click()
    expect(ann.locator("#posts")).to_contain_text("Eve tonight?")


@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 860}])
def test_news_disturbs_neither_a_draft_nor_the_place_in_the_thread(world, sit, viewport):
    table = seated(world, C9, at="Day 1")
    for number in range(30):
        table.post(table.players[1], f"Thought {number}")
    page = sit(table, "Ann", viewport=viewport)
    page.get_by_label("Your post").fill("Half a thought")
    page.get_by_label("Your post").blur()
    reading = page.locator("#p15")
    reading.evaluate("post => post.scrollIntoView()")
    place = reading.bounding_box()["y"]

    table.post(table.players[2], "[v]Bob[/v]")
    table.advance()

    expect(page.locator("#move")).to_contain_text("Your night")
    expect(page.locator("#posts")).to_contain_text("Night 1 begins")
    assert reading.bounding_box()["y"] == pytest.approx(place, abs=1)
    expect(page.get_by_label("Your post")).to_have_value("Half a thought")
    page.reload()
    expect(page.get_by_label("Your post")).to_have_value("Half a thought")


def test_a_half_filled_form_and_the_focus_outlast_other_peoples_votes(world, sit):
    table = seated(world, C9, at="Day 1")
    page = sit(table, "Ann")
    page.get_by_text("Claim a role or a result").click()
    claim = page.get_by_role("combobox", name="I am")
    claim.select_option("Cop")
    claim.focus()
    table.move(table.players[1], "vote", "Gus")
    expect(page.get_by_role("button", name="Vote Gus").locator(".badge")).to_have_text("1")
    expect(claim).to_have_value("Cop")
    expect(claim).to_be_focused()

    button = page.get_by_role("button", name="Vote Eve")
    button.press("Enter")
    expect(page.locator("#move .receipt")).to_have_text("You are voting for Eve.")
    expect(button).to_be_focused()


def test_words_typed_while_a_post_is_on_its_way_are_kept(world, sit):
    page = sit(seated(world, C9, at="Day 1"), "Ann")
    draft, held = page.get_by_label("Your post"), []
    page.route("**/posts", lambda request: held.append(request))
    draft.fill("First.")
    with page.expect_request("**/posts"):
        draft.press("Control+Enter")
    draft.press_sequentially(" Second")
    held[0].continue_()
    expect(page.locator(".post .words").last).to_have_text("First.")
    expect(draft).to_have_value("Second")


def test_catching_up_keeps_the_draft_the_notes_and_the_first_unread_post(world, sit):
    table = seated(world, C9, at="Day 1")
    for number in range(110):
        table.post(table.players[1], f"Thought {number}")
    page = sit(table, "Ann", "?page=1")
    draft, notes = page.get_by_label("Your post"), page.get_by_role("textbox", name="Your notes")
    page.get_by_role("heading", name="Your notes").click()
    notes.fill("Bob")
    draft.fill("One")
    page.get_by_role("link", name="Next").first.click()
    page.get_by_role("heading", name="Your notes").click()
    expect(notes).to_have_value("Bob")
    expect(draft).to_have_value("One")
    notes.fill("Bob talks a lot")
    draft.fill("One, two")
    expect(page.locator("#notes")).to_contain_text("Saved.")
    page.go_back()
    expect(draft).to_have_value("One, two")
    expect(page.locator("#notes textarea")).to_have_value("Bob talks a lot")

    press(page, "Post")
    expect(page.locator("#toast")).to_contain_text("Posted as")
    page.get_by_role("link", name="Latest").first.click()
    expect(page.get_by_role("link", name="First unread: #")).to_be_visible()


def test_a_phone_shows_what_was_said_out_of_sight_but_no_spoiler(world, sit):
    table = seated(world, C9PP, groups=TWO_PAIRS, at="Day 1")
    for number in range(12):
        table.post(table.players[1], f"Thought {number}")
    page = sit(table, "Ann", viewport=PHONE)
    first = table.post(table.players[1], "Morning")
    table.post(table.players[2], "I have a plan [spoiler]to win[/spoiler]")
    expect(page.locator("#news")).to_have_text("2 new Cy: I have a plan")
    page.locator("#news").dispatch_event("click")  # at the top of the screen, it soon fades
    expect(page.locator(f"#p{first}")).to_be_in_viewport()
    expect(page.locator("#news")).to_be_hidden()


def test_a_dropped_connection_resumes_without_a_gap_or_a_repeat(world, sit):
    table = seated(world, C9, at="Day 1")
    page = sit(table, "Ann")
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    table.post(table.players[1], "One")
    expect(page.locator(".post").last).to_contain_text("One")
    page.evaluate(hide, True)
    table.post(table.players[1], "Two")
    table.post(table.players[1], "Three")
    expect(page.locator(".post").last).to_contain_text("One")
    page.evaluate(hide, False)
    expect(page.locator(".post:not(.news, .phase) .words")).to_have_text(["One", "Two", "Three"])


def test_quotes_gather_in_the_draft_and_their_votes_do_not_count(world, sit):
    table = seated(world, C9, at="Day 1")
    first, second = (table.post(table.players[n], f"[v]Gus[/v]\nReason {n}") for n in (1, 2))
    page = sit(table, "Ann")
    draft = page.get_by_label("Your post")
    for number, reason in ((first, "Reason 1"), (second, "Reason 2")):
        page.locator(f"#p{number}").get_by_role("link", name="Quote").click()
        expect(draft).to_have_value(re.compile(reason))
    press(page, "Preview")
    expect(page.locator("#preview blockquote")).to_have_count(2)
    press(page, "Post")
    expect(page.locator(".post").last.locator("cite")).to_have_text(
        [re.compile("Bob"), re.compile("Cy")]
    )
    assert "Ann" not in table.view()["votes"]


def test_a_vote_for_nobody_we_know_comes_back_with_the_draft(world, sit):
    page = sit(seated(world, C9, at="Day 1"), "Ann", refusals=[422])
    write(page, "A long case.\n**Vote: Zebedee**")
    expect(page.locator("#toast")).to_contain_text("was not sent")
    expect(page.get_by_label("Your post")).to_have_value("A long case.\n**Vote: Zebedee**")


def test_the_host_hides_a_post_before_everyones_eyes(world, sit):
    table = seated(world, C9, at="Day 1")
    number = table.post(table.players[1], "Something rude")
    ann, host = sit(table, "Ann"), sit(table, "Hope")
    press(host, host.locator(f"#p{number}").get_by_role("button", name="Hide"), sure=True)
    expect(ann.locator(f"#p{number}")).to_contain_text("The host has hidden this post.")


def test_everything_works_without_the_script(world, visitor):
    table = seated(world, CB, at="Day 1")
    number = table.post(table.players[1], "Good morning")
    page = log_in(visitor(java_script_enabled=False), "Ann")
    page.goto(table.path)
    page.get_by_label(f"Select post {number}").check()
    page.get_by_role("button", name="Quote the selected posts").click()
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#preview blockquote")).to_contain_text("Good morning")
    page.get_by_role("button", name="Post", exact=True).click()
    expect(page.locator(":target")).to_contain_text("Good morning")
    page.get_by_role("button", name="Vote Cy").click()
    expect(page.locator("main")).to_contain_text("final")
    assert table.view()["votes"] == {}
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("#move .receipt")).to_have_text("You are voting for Cy.")


def test_markup_in_a_name_a_title_or_a_post_stays_text(world, visitor):
    name, title = '<img src=x onerror="x()">', "</title><script>x()</script>"
    table = world.table("cb", 4, start=False, title=title)
    world.person(name).do(f"{table.path}/join")
    table.host.do(f"{table.path}/start")
    table.advance(2)
    page = visitor()
    page.goto(table.path)
    words = "<script>x()</script> [url=javascript:x()]a[/url] [b](javascript:x())"
    table.post(world.person(name), words)
    table.move(table.players[0], "vote", name)
    expect(page.locator("#votes li")).to_contain_text(name)
    expect(page.locator("#posts")).to_contain_text("<script>x()</script>")
    assert title in page.title()
    for path in (None, "/", f"{table.path}/votes", f"{table.path}/search?q=x"):
        if path:
            policy = page.goto(path).headers["content-security-policy"]
            assert "script-src 'self';" in policy
        expect(page.locator("img, body script, [href^='javascript']")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_other_pages_are_accessible_on_a_phone(world, visitor, scheme):
    table = world.table("c9pp", 3, bots=True, day_seconds=1000)
    table.advance()
    world.wait(400)
    page = log_in(visitor(PHONE, color_scheme=scheme), "Ann")
    of_the_game = ["/votes?post=4", "/search?author=Daystart", "/possible?claim=Cop", "/rules"]
    elsewhere = ["/", "/inbox", "/account", "/players/Ann", "/forgot"]
    for path in [table.path + one for one in of_the_game] + elsewhere:
        assert page.goto(path).ok
        assert_accessible(page)


def test_the_longest_names_fit_a_phone(world, visitor):
    names = [letter + "m" * (limits.NAME_LENGTH - 1) for letter in "ABCDE"]
    host, *_ = people = [world.person(name) for name in names]
    path = "/games/" + host.do("/games", setup="cb", title="W" * 60, pot=1000)["id"]
    referee = world.person("Hope")
    for person in people:
        person.do(f"{path}/join")
    host.do(f"{path}/cohost", name=referee.name)
    page = log_in(visitor(PHONE), names[0])

    def assert_fit(*addresses):
        for address in addresses:
            page.goto(address)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address

    assert_fit("/", path)
    with dealing(CB):
        host.do(f"{path}/start")
    referee.do(f"{path}/advance")
    assert_fit(path)
    referee.do(f"{path}/advance")
    for voter in people[:2]:
        voter.do(f"{path}/moves", verb="vote", target=names[2])
    assert_fit(path, f"{path}/votes", f"{path}/search?q=vote")
    referee.do(f"{path}/advance")
    assert_fit(path, f"{path}/reveal", f"/players/{names[0]}", "/inbox", "/account")
