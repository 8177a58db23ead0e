"""The form that takes over a running game."""

import pytest

from tests.hosting.at_venue.test_taking_over import DAY_3, LIVING, PAST, SEATS, OldGame
from tests.support.site import Table
from tests.support.venues import stand_in
from tests.support.visitors import Visitor, as_a_browser_sends, texts

PLAYERS = SEATS.partition("Players\n")[2]
DEATHS = {"fate Jo": "eliminated in Day 1", "fate Ivy": "killed in Night 2"}


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'site.db'}"


@pytest.fixture
def old(world):
    with stand_in("discourse", world.clock) as place:
        game = OldGame(world, place)
        game.vote("Eve", "Annie")
        game.hope = Visitor(world, "Hope")
        yield game


def press(old, page, do="look", **typed):
    return old.hope.post("/take-over", **as_a_browser_sends(page) | typed | {"do": do})


def where(old):
    return {name: old.body()[name] for name in ("thread", "first_post")}


def follow(old, reply):
    assert reply.status_code == 303, texts(reply, ".alert")
    Table.__init__(old, old.world, old.host, [], reply.headers["location"].rpartition("/")[2])
    old.settle()


def test_roles_deaths_and_uses_are_enough_and_the_reading_comes_first(old):
    page = old.hope.get("/take-over")
    page = press(old, page, setup="c9pp", phase="day 3", players=PLAYERS)
    page = press(old, page, **DEATHS, **{"left Ann investigate": "0"}, **where(old))

    [reading] = texts(page, "#reading")
    assert "Ann (1): Eve" in reading
    assert "eliminated, Day 1" in reading
    assert (old.told, old.host.get("/account")["games"]) == ([], [])

    follow(old, press(old, page, "go"))

    assert (old.phase, old.living, old.votes) == ("Day 3", LIVING, {"Eve": "Ann"})
    sheet = old.host.fetch(f"{old.path}/sheet").text
    assert "Host: recalls that Ann used investigate" in sheet
    assert old.hope.post("/desk/open", sheet=sheet).status_code == 200
    old.host.do(f"{old.path}/abandon")
    for path in ("", "/votes", "/reveal"):
        assert old.hope.get(old.path + path).status_code == 200


@pytest.mark.parametrize(
    ("setup", "roles", "phase"),
    [
        ("closed", ["2-Shot Vigilante", "Mafia Goon", "Oracle (by hand)", "Cop"], "Night 2"),
        ("cb", ["Hacker", "Mod", "Norton", "User"], "Day 2"),
    ],
)
def test_any_setup_can_be_taken_over_and_run_again(old, setup, roles, phase):
    players = "\n".join(map(": ".join, zip(LIVING, roles + roles[-1:] * 4, strict=True)))
    page = press(old, old.hope.get("/take-over"), setup=setup, phase=phase, players=players)
    assert not texts(page, ".alert")
    page = press(old, page, **{"fate Hal": "killed in Night 1"}, **where(old))
    follow(old, press(old, page, "go"))
    assert (old.phase, old.living) == (phase, LIVING[:-1])
    assert setup == "cb" or "Vigilante" not in str(old.view()) + "".join(old.told)
    assert old.hope.get(f"{old.path}/host").status_code == 200
    old.host.do(f"{old.path}/abandon")
    old.host.do(f"{old.path}/again", thread=old.place.new_thread())


def test_a_form_that_has_changed_since_its_reading_is_read_again(old):
    page = press(old, old.hope.get("/take-over"), sheet=DAY_3, **where(old))
    page = press(old, page, "go", sheet=DAY_3.replace("Bob kills Ivy", "Bob kills Hal"))
    assert (page.status_code, old.host.get("/account")["games"]) == (200, [])


def test_the_reading_warns_of_a_hammer_and_of_a_voter_without_a_seat(old):
    for voter in ("Hall", "Ann", "Dee", "Eve", "Fay", "Gus"):
        old.vote(voter, "Bob")
    page = press(old, old.hope.get("/take-over"), sheet=DAY_3, **where(old))
    hammer, stranger = texts(page, "#reading .alert")
    assert "ends Day 3 at once" in hammer
    assert stranger.startswith("Hall has voted, and has no seat.")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"players": "Ann: Cop\nBob: Wizard"}, "Line 2 of the players"),
        ({"phase": "soon"}, "Give the phase"),
        ({"fate Bob": "killed in Night 1", "fate Cy": "killed in Night 1"}, "ended in Night 1"),
        ({"fate Bob": "killed in Night 7"}, "when Bob died"),
    ],
)
def test_a_fault_is_named(old, typed, words):
    usual = {"setup": "c9pp", "phase": "Day 3", "players": PLAYERS}
    page = press(old, old.hope.get("/take-over"), **usual | typed)
    assert (page.status_code, words in page.text) == (422, True)


def test_the_desk_hands_its_sheet_over_with_one_press(old):
    desk = old.hope.post("/desk/open", sheet=PAST)
    assert "Let Daystart take over" in desk.text
    page = old.hope.post("/desk/take-over", **as_a_browser_sends(desk))
    follow(old, press(old, press(old, page, **where(old)), "go"))
    assert (old.phase, old.votes) == ("Day 3", {"Eve": "Ann"})
