from daystart.hosting.clock import sweep
from tests.support.routes import everything_stored
from tests.support.site import PASSWORD, Person
from tests.support.tables import DAY


def tidy_after(world, days):
    world.clock.now += days * DAY
    while sweep.tidy_up(world.site):
        pass


def guest_at_practice(world):
    made = world.stranger.do("/practice", setup="c9")
    return Person(world.client, token=made["token"]), f"/games/{made['id']}"


def test_a_practice_game_left_for_a_month_goes_and_a_finished_or_hosted_one_stays(world):
    ann, table = world.person("Ann"), world.table(start=False)
    left, finished = (f"/games/{ann.do('/practice')['id']}" for _ in range(2))
    ann.do(f"{finished}/abandon")
    tidy_after(world, 29)
    assert ann.fetch(left).status_code == 200
    tidy_after(world, 2)
    assert [ann.fetch(path).status_code for path in (left, finished, table.path)] == [404, 200, 200]
    assert ann.send(f"{left}/posts", text="Hello").status_code == 404


def test_a_guest_goes_with_all_that_is_theirs_once_they_cannot_come_back(world):
    table = world.table(start=False)
    guest, practice = guest_at_practice(world)
    guest.do(f"{practice}/notes", text="Mine")
    guest.do(f"{practice}/abandon")
    guest.do(f"{table.path}/watch")
    tidy_after(world, 89)
    assert guest.fetch(practice).status_code == 200
    tidy_after(world, 2)
    assert table.view()["spectators"] == []
    stored = repr(everything_stored(world))
    assert "Guest" not in stored and practice.removeprefix("/games/") not in stored


def test_a_guest_who_registers_is_kept(world):
    guest, practice = guest_at_practice(world)
    guest.do(f"{practice}/abandon")
    guest.do("/accounts", name="Yan", password=PASSWORD)
    tidy_after(world, 400)
    assert world.stranger.fetch(practice).status_code == 200
    assert world.stranger.get("/players/Yan")["name"] == "Yan"
