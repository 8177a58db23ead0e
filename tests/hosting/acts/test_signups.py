import json
from collections import Counter

from daystart import setups
from tests.support.site import Person, Table
from tests.support.tables import (
    DAY,
    HOUR,
    assert_sheet_replays,
    notices,
    refused,
    time_left,
    try_move,
    try_post,
    you,
)

# Five Ms and two Ts
MASONS = [90, 90, 90, 90, 90, 1, 1]


def test_players_join_and_leave_until_the_seats_are_full(world):
    host = world.person("Hope")
    table = Table(world, host, [], host.do("/games", setup="cb", title="Five", size=5)["id"])
    ann, *others, fay = (world.person(name) for name in ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay"])
    ann.do(f"{table.path}/join")
    refused(ann.send(f"{table.path}/join"), 409, "already")
    refused(host.send(f"{table.path}/start"), 409, "5 to 50 players, not 1")
    refused(try_move(table, ann, "ready"), 409, "not started")
    for player in others:
        player.do(f"{table.path}/join")
    refused(fay.send(f"{table.path}/join"), 409, "reserve list")
    ann.do(f"{table.path}/leave")
    fay.do(f"{table.path}/join")
    host.do(f"{table.path}/remove", player="bob")
    assert notices(others[0]) == ["The host has taken you off the list."]
    ann.do(f"{table.path}/join")
    seen = table.view(ann)
    assert [player["name"] for player in seen["players"]] == ["Cy", "Dee", "Eve", "Fay", "Ann"]
    assert (seen["phase"], seen["you"]) == (None, None)

    refused(ann.send(f"{table.path}/start"), 403, "Only the host")
    assert host.do(f"{table.path}/start") == {"phase": "Pregame"}
    refused(host.send(f"{table.path}/start"), 409, "under way")
    refused(others[0].send(f"{table.path}/join"), 409, "Sign-ups are over")
    refused(ann.send(f"{table.path}/leave"), 409, "give up your seat")


def test_each_player_learns_their_own_role_and_the_host_learns_none(world):
    table = world.table("cb", 8)
    yours = [you(table, player) for player in table.players]
    assert Counter(one["role"] for one in yours) == {"Mod": 1, "Norton": 1, "Hacker": 2, "User": 4}
    hackers = {one["name"] for one in yours if one["role"] == "Hacker"}
    for one in yours:
        assert set(one["allies"]) == (hackers - {one["name"]} if one["name"] in hackers else set())
    seen = table.view(table.host)
    assert seen["you"] is None
    assert {player["role"] for player in seen["players"]} == {None}


def test_the_seed_behind_the_published_hash_deals_the_exported_sheet(world, daystart, tmp_path):
    table = world.table("c9pp", 2, start=False)
    published = table.view()["seed_hash"]
    assert published in table.posts()[0]["text"]
    table.host.do(f"{table.path}/start", bots=True)
    refused(table.host.fetch(f"{table.path}/sheet"), 409)
    table.host.do(f"{table.path}/abandon")
    sheet = tmp_path / "game.txt"
    sheet.write_text(world.stranger.fetch(f"{table.path}/sheet").text)
    ran = daystart("verify", sheet, "--hash", published, "--json")
    assert {check["matches"] for check in json.loads(ran.out)["checks"]} == {True}
    assert daystart("verify", sheet, "--hash", "0" * 64).code == 1


def test_a_host_who_gives_the_numbers_is_named_and_cannot_hold_a_seat(world):
    table = world.table("c9pp", 1, start=False)
    host, start = table.host, f"{table.path}/start"
    for way_in in ("join", "reserve"):
        host.do(f"{table.path}/{way_in}")
        refused(host.send(start, numbers=MASONS, bots=True), 403, "cannot hold a seat")
    host.do(f"{table.path}/leave")
    refused(host.send(start, numbers=[1, 2], bots=True), 422, "7 numbers")
    assert len(table.view()["players"]) == 1
    host.do(start, numbers=MASONS, bots=True)
    assert table.view()["numbers_given"]
    assert any("gave the numbers" in post["text"] for post in table.posts())
    refused(host.send(f"{table.path}/reserve"), 403, "cannot hold a seat")
    host.do(f"{table.path}/abandon")
    assert [player["role"] for player in table.view()["players"]].count("Mason") == 4


def test_a_private_game_looks_like_no_game_without_the_invitation(world):
    table = world.table(private=True)
    zed = world.person("Zed")
    nothing = refused(zed.fetch("/games/22222222"), 404)
    for reply in (
        world.stranger.fetch(table.path),
        zed.fetch(f"{table.path}/posts"),
        zed.send(f"{table.path}/watch"),
        zed.send(f"{table.path}/watch", invitation="a guess"),
    ):
        assert refused(reply, 404) == nothing
    assert world.stranger.get("/games", status="running") == {"games": []}
    assert zed.get("/players/Ann")["games"] == []
    assert table.view(table.players[0])["invitation"] is None

    zed.do(f"{table.path}/watch", invitation=table.view(table.host)["invitation"])
    assert table.view(zed)["standing"] == "spectator"
    zed.do(f"{table.path}/leave")
    refused(zed.fetch(table.path), 404)


def test_a_guest_plays_bots_at_once_and_nothing_else(world):
    made = world.stranger.do("/practice", setup="cb")
    guest = Person(world.client, token=made["token"])
    seen = guest.get(f"/games/{made['id']}")
    assert seen["phase"] == "Pregame" and seen["you"]["role"]
    assert [player["bot"] for player in seen["players"]] == [False] + [True] * 8
    assert world.stranger.get("/games", status="running") == {"games": []}

    table = world.table(size=0, start=False)
    guest.do(f"{table.path}/watch")
    refused(try_post(table, guest), 403, "Register")
    refused(guest.send(f"{table.path}/join"), 403, "Register")
    refused(guest.send("/games", setup="cb", title="Mine"), 403, "Register")


def test_a_length_that_is_left_out_follows_from_the_other(world):
    for plan, pregame, day in [
        ({}, DAY, 2 * DAY),
        ({"day_seconds": 600}, 300, 600),
        ({"night_seconds": HOUR}, HOUR, 2 * HOUR),
        ({"night_seconds": 30 * DAY}, 30 * DAY, 30 * DAY),
    ]:
        table = world.table("c9", 0, bots=True, **plan)
        assert time_left(table) == pregame
        table.advance()
        assert time_left(table) == day


def test_a_setup_comes_as_text_and_is_never_read_from_the_servers_disk(world, tmp_path):
    text = setups.write_setup(setups.built_in("c9")).replace('"C9"', '"Our Seven"')
    file = tmp_path / "ours.toml"
    file.write_text(text)
    refused(world.person("Hope").send("/games", setup=str(file), title="A game"), 422, "no setup")
    table = world.table("", 0, start=False, setup_file=text, options={"hammer": False})
    assert world.stranger.get("/games")["games"][0]["setup_title"] == "Our Seven"
    assert "48 hours" in world.stranger.fetch(f"{table.path}/rules").text


def test_a_game_that_is_called_off_leaves_the_lobby(world):
    table = world.table(size=1, start=False)
    table.host.do(f"{table.path}/abandon")
    assert notices(table.players[0]) == ["The host has called the game off."]
    assert [world.stranger.get("/games", status=s)["games"] for s in ("signups", "over")] == [
        [],
        [],
    ]
    refused(try_move(table, table.players[0], "ready"), 409, "over")
    refused(table.host.fetch(f"{table.path}/sheet"), 409)


def test_a_null_field_counts_as_left_out(world):
    table = world.table(start=False, pot=None, time_zone=None, private=None)
    assert (table.view()["pot"], table.view()["private"]) == (0, False)
    refused(table.host.send("/games", setup="cb", title=None), 422, '"title" is missing')


def test_a_player_may_be_called_host(world):
    table, player = world.table(size=4, start=False), world.person("Host")
    player.do(f"{table.path}/join")
    table.host.do(f"{table.path}/start")
    table.advance(2)
    table.move(player, "vote", "Ann")
    table.host.do(f"{table.path}/announce", text="Host votes Bob")
    table.advance()
    if not table.view()["winner"]:
        table.host.do(f"{table.path}/abandon")
    assert [death["player"] for death in table.view()["deaths"]] == ["Ann"]
    assert_sheet_replays(table)
