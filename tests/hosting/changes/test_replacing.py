import pytest

from tests.support.tables import (
    C9,
    DAY,
    HOUR,
    assert_sheet_replays,
    last_said,
    notices,
    refused,
    run_out,
    seated,
    try_post,
    you,
)
from tests.support.visitors import Visitor


def seeking(world):
    return [
        (game["id"], game["vacant"]) for game in world.stranger.get("/games", seeking=1)["games"]
    ]


def vacated(world, **plan):
    """Day 1, and Cy, who is Mafia, has given up the seat."""
    table = seated(world, C9, at="Day 1", **{"seek_seconds": DAY} | plan)
    table.players[2].do(f"{table.path}/give-up-seat")
    return table


@pytest.mark.parametrize("freed_by", ["leave", "remove"])
def test_a_reserve_moves_up_when_a_seat_is_freed_and_is_told(world, freed_by):
    table = world.table("c9", 7, start=False, reserves_move_up=True)
    for name in ("Yan", "Zed"):
        world.person(name).do(f"{table.path}/reserve")
    if freed_by == "leave":
        table.players[0].do(f"{table.path}/leave")
    else:
        table.host.do(f"{table.path}/remove", player="Ann")
    seen = table.view()
    assert (seen["players"][-1]["name"], seen["reserves"]) == ("Yan", ["Zed"])
    assert "Yan moves up" in last_said(table) and "yours" in notices(world.person("Yan"))[-1]


def test_one_who_asks_to_be_a_reserve_at_a_table_with_room_stays_one(world):
    table = world.table("c9", 3, start=False, reserves_move_up=True)
    world.person("Yan").do(f"{table.path}/reserve")
    world.person("Zed").do(f"{table.path}/join")
    assert table.view()["reserves"] == ["Yan"]


def test_a_player_who_steps_back_to_the_reserves_is_not_moved_up_again(world):
    table = world.table("c9", 7, start=False, reserves_move_up=True)
    table.players[0].do(f"{table.path}/reserve")
    assert table.view()["reserves"] == ["Ann"]


def test_without_the_settings_reserves_wait_and_a_bot_comes_at_once(world):
    table = world.table("c9", 7, start=False)
    world.person("Yan").do(f"{table.path}/reserve")
    table.players[0].do(f"{table.path}/leave")
    assert table.view()["reserves"] == ["Yan"]
    assert vacated(world, seek_seconds=None).view()["players"][2]["bot"]


def test_a_vacant_seat_is_listed_and_goes_to_the_first_who_asks(world):
    table = vacated(world)
    cy, yan = table.players[2], world.person("Yan")
    assert seeking(world) == [(table.id, 1)]
    assert "Seeking a replacement" in Visitor(world).get("/").text
    assert "Take this seat" in Visitor(world, "Yan").get(table.path).text
    assert you(table, cy) is None
    refused(cy.fetch(f"{table.path}/posts", channel="mafia"), 403)
    assert try_post(table, cy).status_code >= 400
    refused(cy.send(f"{table.path}/reserve"), 403, "held a seat")

    yan.do(f"{table.path}/reserve")
    assert you(table, yan)["role"] == "Mafia Goon" and seeking(world) == []
    assert "take over from Cy" in notices(yan, "role")[-1]
    table.host.do(f"{table.path}/abandon")
    assert_sheet_replays(table)


def test_a_bot_gets_a_vacant_seat_after_the_hosts_time_which_a_pause_stops(world):
    table = vacated(world)
    world.wait(HOUR)
    table.host.do(f"{table.path}/pause")
    world.wait(DAY)
    table.advance()
    world.wait(DAY)
    table.host.do(f"{table.path}/resume")
    world.wait(DAY - HOUR - 1)
    assert table.view()["players"][2]["open_until"]
    world.wait(1)
    assert table.view()["players"][2]["bot"] and seeking(world) == []


def test_the_host_may_cut_a_search_short(world):
    table = vacated(world)
    refused(table.host.send(f"{table.path}/replace", player="Cy"), 409, "already")
    table.host.do(f"{table.path}/replace", player="Cy", bot=True)
    assert table.view()["players"][2]["bot"]


def test_a_vacant_seat_that_dies_is_sought_no_more(world):
    table = vacated(world)
    table.host.do(f"{table.path}/modkill", player="Cy")
    world.person("Yan").do(f"{table.path}/reserve")
    run_out(table)
    assert seeking(world) == [] and table.view()["reserves"] == ["Yan"]


def test_a_private_games_vacancy_is_not_listed(world):
    vacated(world, private=True)
    assert seeking(world) == []
