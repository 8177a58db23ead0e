"""A role list at the desk, with its actions and the host's rulings."""

import pytest

from daystart.sheets.reader import read_sheet
from tests.web.test_desk import Host

TOWNIES = "".join(f"{name}: Vanilla Townie\n" for name in ("Dee", "Eve", "Fay", "Hal"))


def sheet(ann, phases):
    seats = f"Ann: {ann}\nGus: Mafia 1-Shot Strongman\nCy: Doctor\n{TOWNIES}"
    return f"Setup: closed\n\nPlayers\n{seats}\n{phases}\n"


@pytest.fixture
def host(world):
    return Host(world.client)


def test_a_role_list_is_dealt_with_its_warnings(host):
    roles, players = "Mason\n3 Vanilla Townie\nGoon", "Ann\nBob\nCy\nDee\nEve"
    host.send("/desk/setup", text=roles)
    host.send("/desk/deal", do="seats", setup="own", players=players)
    assert "only Mason" in host.text("seats")
    host.send("/desk/deal", do="deal", setup="own")
    assert "Setup: closed" in host.sheet and "Goon" not in host.text("message-1")


def test_the_night_menus_hold_orders_without_a_target_and_with_a_mark(host):
    host.open(sheet("Commuter", "Day 1"))
    picks = ("Ann commutes", "Gus kills Dee (strongman)", "Cy protects Dee")
    host.send(do="orders", **{f"answer-{seat}": line for seat, line in enumerate(picks)})
    assert [one.attrs["value"] for one in host.page.css("[name^=answer] [selected]")] == [*picks]
    host.send(do="end")
    assert read_sheet(host.sheet).game.deaths[0].seat == 3


@pytest.mark.parametrize(
    ("step", "fields", "on_the_sheet"),
    [
        ("rule", {"ruling": "protects", "ruled": "Dee"}, "protects Dee"),
        ("act", {"action_text": "Is Gus evil?"}, "Is Gus evil?"),
        ("replace", {"leaver": "Eve", "newcomer": "Zoe"}, "Zoe"),
    ],
)
def test_what_waits_for_its_own_button_is_kept_and_holds_up_the_dawn(
    host, step, fields, on_the_sheet
):
    host.open(sheet("Oracle (by hand)", "Day 1"))

    def press(button):
        menus = {}
        for menu in host.page.css("#actions select, #rulings select, #replace select"):
            picked = menu.css_first("[selected]") or menu.css_first("option")
            menus[menu.attrs["name"]] = picked.attrs.get("value") or ""
        return host.send(do=button, **menus)

    host.send(do="orders", **fields)
    assert "not on the sheet" in press("end").error
    assert on_the_sheet not in host.sheet
    press(step)
    press("end")
    game = read_sheet(host.sheet).game
    assert on_the_sheet in host.sheet and game.phase.name == "Day 2"


def test_the_host_resolves_a_role_by_hand(host):
    host.open(sheet("Oracle (by hand)", "Day 1"))
    host.send(do="act", action="Ann: an order in their own words", action_text='Is "Gus" evil?')
    assert 'Is "Gus" evil?' in host.text("actions")
    host.send(do="rule", ruling="tells", ruled="Ann", ruling_text="Yes # very")
    host.send(do="rule", ruling="makes", ruled="Dee", ruling_role="Cop")
    assert "take neither" in host.send(do="rule", ruling="kills", ruled="Cy", ruling_text="x").error
    host.send(do="end", ruled="", ruling_text="")
    assert "Yes # very" in host.text("news") and "You are a Cop" in host.text("news")
    host.send(do="end game", winner="Town")
    assert read_sheet(host.sheet).game.winner == "Town"


@pytest.mark.parametrize(
    "kill",
    [
        {"do": "act", "action": "Ann: kill Eve", "action_post": "3"},
        {"do": "rule", "ruling": "kills", "ruled": "Eve", "ruling_post": "3"},
    ],
)
def test_a_kill_by_day_counts_from_its_post(host, kill):
    host.open(sheet("Dayvig", "Pregame"))
    votes = [("Eve", "Gus"), ("Dee", "Eve"), ("Ann", "Gus"), ("Cy", "Gus"), ("Fay", "Gus")]
    host.count(*votes[:3])
    assert not host.send(**kill).error and "Eve" in host.text("news")
    host = host.elsewhere().count(*votes, ("Hal", "Gus"))
    assert not host.send(do="end day").error
    game = read_sheet(host.sheet).game
    assert [death.seat for death in game.deaths] == [4, 1]
    assert [voter for voter, _ in game.days[0].votes] == [0, 2, 5, 6]


def test_a_night_menu_holds_every_pair_of_targets(host):
    host.open(sheet("Bus Driver", "Day 1"))
    picks = ("Ann swaps Dee and Eve", "Gus kills Dee", "Cy passes")
    host.send(do="orders", **{f"answer-{seat}": line for seat, line in enumerate(picks)})
    assert [one.attrs["value"] for one in host.page.css("[name^=answer] [selected]")] == [*picks]
    host.send(do="end")
    assert [death.seat for death in read_sheet(host.sheet).game.deaths] == [4]


def test_a_hunters_mark_is_entered_at_night_and_is_not_waited_for(host):
    host.open(sheet("Hunter", "Day 1"))
    assert not host.page.css("[name=answer-0]")
    host.send(do="act", action="Ann: mark Dee")
    host.send(do="end", **{"answer-1": "Gus kills Ann", "answer-2": "Cy passes"})
    assert [death.seat for death in read_sheet(host.sheet).game.deaths] == [0, 3]
