"""The host's words and the house rules, on a phone."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, log_in, press, tap
from tests.support.tables import C9, seated

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"><rect width="900" height="300" fill="teal"/></svg>'  # noqa: E501
HUES = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey", "white")


def test_an_image_loads_on_a_tap_or_at_once_for_a_reader_who_chooses_that(world, visitor):
    table = seated(world, C9, at="Day 1")
    ann, asked = table.players[0], []
    table.post(ann, "[img]https://pictures.example/a.svg[/img]")
    page = visitor(PHONE)

    def answer(route):
        asked.append(route.request.headers.get("referer"))
        route.fulfill(body=PICTURE, content_type="image/svg+xml")

    page.route("https://pictures.example/*", answer)
    page.goto(table.path)
    images = page.locator(".words img")
    expect(images).to_have_count(0)
    with page.expect_response("https://pictures.example/a.svg"):
        page.get_by_role("link", name="Image at pictures.example").click()
    expect(images).to_have_js_property("naturalWidth", 900)
    assert asked == [None]
    assert_accessible(page)

    page.get_by_role("button", name="Always show images").click()
    page.reload()
    table.post(ann, "![](https://pictures.example/b.svg)")
    expect(images).to_have_count(2)
    page.get_by_role("button", name="Show images only on a tap").first.click()
    page.reload()
    expect(page.locator("a.image")).to_have_count(2)
    expect(images).to_have_count(0)


def test_a_host_writes_an_opening_post_and_flavour(world, visitor):
    table = seated(world, C9)
    page = log_in(visitor(PHONE), "Hope")
    page.goto(table.path)
    page.get_by_role("link", name="Opening post and flavour").click()
    colours = " ".join(f"[color={hue}]{hue}[/color]" for hue in HUES)
    tiny = "[size=1]" * 9 + "small print" + "[/size]" * 9
    page.get_by_label("Opening post").fill(f"[size=200]Welcome[/size]\n\n{colours}\n\n{tiny}")
    page.get_by_role("button", name="Preview").first.click()
    expect(page.locator(".preview")).to_contain_text("Welcome")
    page.get_by_role("button", name="Save").first.click()
    expect(page.locator(".words").get_by_text("small print")).to_have_css("font-size", "13.6px")

    page.get_by_label("New flavour for").select_option("dawn")
    page.get_by_label("The words").fill("The sun rises on **{day}**.")
    page.get_by_role("button", name="Save").last.click()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    table.advance()
    page.goto(table.path)
    expect(page.locator(".post.phase").last).to_contain_text("The sun rises on Day 1.")


def test_a_dead_player_gives_up_their_last_post_for_the_graveyard(world, visitor):
    table = seated(world, C9, at="Day 1", last_post=True, anonymous=True)
    alias = table.view(table.players[0])["alias"]
    page = log_in(visitor(PHONE), "Ann")
    page.goto(table.path)
    expect(page.locator("#compose")).to_contain_text(f"You post as {alias}")
    for voter in table.players[1:5]:
        table.move(voter, "vote", alias)
    expect(page.locator("#compose")).to_contain_text("This is your last post")
    assert_accessible(page)
    press(page, "Say nothing", sure=True)
    expect(page.get_by_role("link", name="Graveyard").first).to_be_visible()


def test_an_announcement_survives_a_closed_tab_until_it_is_sent(world, visitor):
    table = seated(world, C9)
    page = log_in(visitor(PHONE), "Hope")
    box = page.get_by_label("Announcement")

    def come_back():
        page.goto("/")
        page.goto(table.path)
        tap(page, "Host")

    come_back()
    box.fill("No editing, please.")
    come_back()
    expect(box).to_have_value("No editing, please.")
    press(page, "Announce")
    expect(page.locator(".post").last).to_contain_text("No editing, please.")
    come_back()
    expect(box).to_have_value("")


def test_an_opening_post_survives_a_closed_tab_and_a_refusal_until_it_is_saved(world, visitor):
    world.person("Hope")
    page = log_in(visitor(PHONE, refusals=[422]), "Hope")
    box, note = page.locator("[data-draft$=opening]"), page.get_by_text("unsent draft").first
    page.goto("/new")
    page.get_by_label("Title").fill("Harbour")
    page.get_by_text("Add your story").click()
    box.fill("Gulls.")
    page.get_by_text("The table", exact=True).click()
    page.get_by_role("textbox", name="Pot").fill("lots")
    page.get_by_role("button", name="Open sign-ups").click()
    expect(page.get_by_role("alert")).to_contain_text("The pot must be a whole number")
    page.goto("/new")
    expect(box).to_have_value("Gulls.")
    page.get_by_label("Title").fill("Harbour")
    page.get_by_role("button", name="Open sign-ups").click()

    tap(page, "Host")
    page.get_by_role("link", name="Opening post and flavour").click()
    page.get_by_text("Edit the opening post").click()
    box.fill("Gulls and fog.")
    page.reload()
    expect(box).to_have_value("Gulls and fog.")
    expect(note).to_be_visible()
    page.get_by_role("button", name="Discard it").click()
    expect(box).to_have_value("Gulls.")
    for address in (page.url, "/new"):
        page.goto(address, wait_until="load")
        expect(note).to_have_js_property("parentElement.hidden", True)
    expect(box).to_have_value("")


def test_a_draft_of_flavour_comes_back_with_its_occasion(world, visitor):
    table = seated(world, C9)
    page = log_in(visitor(PHONE), "Hope")
    page.goto(table.path)
    page.goto(page.locator("a", has_text="Opening post and flavour").first.get_attribute("href"))
    page.get_by_label("The words").fill("The bridge falls.")
    page.get_by_label("New flavour for").select_option(label="The dawn of Day 3")
    page.goto(page.url)

    expect(page.get_by_label("The words")).to_have_value("The bridge falls.")
    expect(page.locator("[name=occasion] :checked")).to_have_text("The dawn of Day 3")
