import pytest

from tests.support.tables import C9, seated
from tests.support.visitors import Visitor


def win_for_the_town(table):
    for mafia in table.view()["players"][2:4]:
        table.host.do(f"{table.path}/modkill", player=mafia["name"])


@pytest.mark.parametrize(("people", "counts"), [(3, False), (4, True)])
def test_a_game_in_which_bots_held_most_seats_is_listed_apart_and_counts_nothing(
    world, people, counts
):
    table = seated(world, C9, people=people, pot=1000)
    win_for_the_town(table)
    profile, ann = world.stranger.get("/players/Ann"), Visitor(world, "Ann")
    assert (profile["tokens"], profile["wins"]) == ((200, {"Town": 1}) if counts else (0, {}))
    assert profile["games"][0]["mostly_bots"] == table.view()["mostly_bots"] != counts
    assert ("Against bots" in ann.get("/players/Ann").text) != counts
    assert ("You get 200" in ann.get(table.path).text) == counts


def test_handing_the_bots_seats_to_friends_at_the_end_makes_no_game_count(world):
    table = seated(world, C9, people=3, pot=1000)
    for bot, friend in zip(table.view()["players"][5:], ("Yan", "Zed"), strict=True):
        world.person(friend).do(f"{table.path}/reserve")
        table.host.do(f"{table.path}/replace", player=bot["name"])
    win_for_the_town(table)
    assert world.stranger.get("/players/Yan")["tokens"] == 0


def test_a_guest_is_promised_no_tokens(world):
    game_id = world.stranger.do("/practice")["id"]
    assert world.stranger.get(f"/games/{game_id}")["pot"] == 0
