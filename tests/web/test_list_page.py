from selectolax.lexbor import LexborHTMLParser

from daystart import setups
from tests.support.routes import everything_stored
from tests.support.visitors import Visitor

LIST = "5 Vanilla Townie\nMason\nBackup Cop\n2 Mafia Goon"


def test_a_list_shows_each_card_and_warns_of_likely_slips_and_nothing_is_stored(world):
    before = everything_stored(world)
    page = Visitor(world).post("/role-list", roles=LIST).text
    assert "9 seats" in page and "7 Town, 2 Mafia" in page and page.count("You win") == 4
    assert "only Mason" in page and "nothing to back up" in page
    assert everything_stored(world) == before


def test_an_unfinished_list_has_its_cards_and_cannot_be_opened_yet(world):
    page = Visitor(world).post("/role-list", roles="Cop").text
    assert "needs 3 to 50 roles" in page and "You win" in page and "to the desk" not in page


def test_a_fault_names_its_line_and_stays_text(world):
    page = Visitor(world).post("/role-list", roles="Cop\n<q>Oracle").text
    assert LexborHTMLParser(page).css_first(".doubt").attrs["data-line"] == "2"
    assert "<q>Oracle" not in page


def test_the_pickers_add_a_role(world):
    picked = {"side": "Mafia", "modifier": "2-Shot", "role": "Role Cop"}
    page = Visitor(world).post("/role-list", do="add", roles="Cop", **picked).text
    assert "Cop\nMafia 2-Shot Role Cop\n</textarea>" in page


def test_a_list_goes_on_to_the_form_for_a_game(world):
    world.person("Hope")
    host = Visitor(world, "Hope")
    form = host.post("/new/roles", roles=f"{LIST}\nOracle (by hand): Dream.").text
    assert 'value="list" checked' in form and 'name="informed" value="yes" checked' in form
    opened = host.post("/new", title="Mine", setup="list", roles=LIST, setup_file="left over")
    assert world.stranger.get(opened.headers["location"])["closed"]
    opened = host.post("/new", title="Mine", setup="cb", roles=LIST)
    assert world.stranger.get(opened.headers["location"])["setup"] == "cb"


def test_the_reference_has_every_part_of_the_catalogue(world):
    page = Visitor(world).get("/roles").text
    assert [name for name in setups.role_names.standard().parts if name not in page] == []


def test_the_reference_has_an_index_and_a_search(world):
    page = LexborHTMLParser(Visitor(world).get("/roles").text)
    anchors = [f"#{entry.id}" for entry in page.css(".role-entry")]
    assert sorted(set(anchors)) == sorted(a.attrs["href"] for a in page.css(".role-index p a"))
    page = LexborHTMLParser(Visitor(world).get("/roles?q=SHERIFF").text)
    assert [name.text() for name in page.css(".role-entry:not([hidden]) strong")] == ["Cop"]


def test_any_page_can_fetch_a_reading_with_all_its_doubts(world):
    def rows(kind, text):
        page = LexborHTMLParser(Visitor(world).post("/reading", list=kind, text=text).text)
        return [row.attrs["class"] for row in page.css("li[data-line]")]

    assert rows("roles", "Oracle\nMafia:\nGoon\nMasons") == ["doubt", "heading", "seat", "doubt"]
    assert rows("players", "1. Ann\n2. Bob\n3. YOU?") == ["seat", "seat", "left-out"]
    assert rows("roles", '[deal]\nfill = "VT"') == []


def test_the_lists_buttons_carry_it_to_the_desk_and_the_lab(world):
    visitor = Visitor(world)
    page = LexborHTMLParser(visitor.post("/role-list", roles=LIST).text)
    desk, lab = (button.attrs for button in page.css("#cards button"))
    assert "Backup Cop" in visitor.post(desk["formaction"], roles=LIST).text
    asked = visitor.post(lab["formaction"], roles=LIST, games="20", **{lab["name"]: lab["value"]})
    assert asked.status_code == 200 and "Town" in asked.text
