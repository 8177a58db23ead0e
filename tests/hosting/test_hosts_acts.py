"""Whatever hosts do, with a seat or without, a game can still end and they gain nothing by it."""

import random
from types import SimpleNamespace

import pytest

from daystart.hosting.acts import new_games
from daystart.web.actions import ACTIONS
from tests.support.tables import DAY, HOUR, assert_sheet_replays, run_out

# Any new act for hosts is tried too. Abandoning would end most runs before they got anywhere.
ACTS = [name for name, action in ACTIONS.items() if action.tag == "Hosting" and name != "abandon"]
ACTS += ["pause", "replace", "reserve"] * 3 + ["join", "leave", "give-up-seat"]
FOR_A_PLAYER = {"extend", "resume", "announce"}


def act_at_random(table, hosts, friend, dice):
    seen, act = table.view(), dice.choice(ACTS)
    values = {
        "player": dice.choice([player["name"] for player in seen["players"]] or ["Nobody"]),
        "name": dice.choice([hosts[1].name, None]),
        "bot": dice.random() < 0.3,
        "seconds": HOUR,
        "text": "Hm",
        "number": 1,
    }
    body = {name: values[name] for name in ACTIONS[act].body.model_fields if name in values}
    actor = dice.choice(hosts + [friend] * (ACTIONS[act].tag != "Hosting"))
    reply = actor.send(f"{table.path}/{act}", **body)
    assert reply.status_code < 500, reply.text
    return actor.name if act == "modkill" and reply.status_code == 200 else None


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_hosts_acts_leaves_a_game_unable_to_end(world, seed, monkeypatch, caplog):
    dice = random.Random(seed)
    fake = SimpleNamespace(choice=dice.choice, token_hex=lambda n: dice.randbytes(n).hex())
    monkeypatch.setattr(new_games, "secrets", fake)
    plan = {"seek_seconds": dice.choice([0, DAY]), "skip_weekends": dice.random() < 0.5}
    plan["pause_seconds"] = DAY if seed % 4 > 1 else None
    table = world.table(dice.choice(["cb", "c9"]), seed % 2, start=False, **plan)
    hosts, friend = [table.host, world.person("Kim")], world.person("Yan")
    table.host.do(f"{table.path}/cohost", name="Kim")
    for host in hosts[: seed % 3]:
        host.do(f"{table.path}/join")
    table.host.do(f"{table.path}/start", bots=True)

    barred = set()
    for _ in range(40):
        had_a_seat = {player["name"] for player in table.view()["players"]}
        barred |= {act_at_random(table, hosts, friend, dice)} - had_a_seat
        world.wait(dice.choice([0, 0, 1, HOUR]))
        views = [table.view(host) for host in hosts]
        players = {player["name"]: player for player in views[0]["players"]}
        if views[0]["status"] == "over":
            break
        assert not barred & set(players)
        # The one who opened the game can always get it going again.
        assert views[0]["deadline"] or "resume" in views[0]["powers"]
        for host, seen in zip(hosts, views, strict=True):
            if seen["you"] and sum(not player["bot"] for player in players.values()) > 1:
                assert set(seen["powers"]) <= FOR_A_PLAYER
                assert players[host.name]["alive"] or "announce" not in seen["powers"]

    if plan["pause_seconds"]:
        world.wait(DAY)  # the hosts have gone
    else:
        table.host.send(f"{table.path}/resume")
    while not table.view()["winner"]:
        run_out(table)  # which fails without a deadline, or once the tokens have expired
    assert caplog.records == []
    assert_sheet_replays(table)
