"""Whatever people and hosts do, in whatever order, the game stays sound."""

import random
from types import SimpleNamespace

import pytest

from daystart import setups
from daystart.hosting.acts import new_games
from daystart.hosting.game.rooms import Rooms
from tests.support.tables import assert_sheet_replays

HOSTS_ACTS = ["advance", "pause", "resume", "resume", "extend", "replace", "modkill", "announce"]


def act_at_random(table, people, dice):
    person = dice.choice(people)
    seen = table.view(person)
    you, someone = seen["you"], dice.choice(seen["players"])["name"]
    acts = [("reserve", {}), ("posts", {"text": f"[v]{someone}[/v]"})]
    if dice.random() < 0.2:
        act = dice.choice(HOSTS_ACTS + ["resume"] * 20 * seen["paused"])
        named = {"player": someone}
        bodies = {"extend": {"seconds": 30}, "announce": {"text": "Hm"}}
        bodies |= {"replace": named, "modkill": named}
        person, acts = table.host, [(act, bodies.get(act, {}))]
    elif you and dice.random() < 0.1:
        acts = [("absence", {"days": 1}), ("give-up-seat", {}), ("claims", {"role": you["role"]})]
    elif you:
        for route, legal in (("moves", you["moves"]), ("queue", you["queueable"])):
            for move in legal:
                target = dice.choice(move["targets"] or [None])
                acts += [(route, {"verb": move["verb"], "target": target})] * 2
    route, body = dice.choice(acts)
    reply = person.send(f"{table.path}/{route}", **body)
    # What the view offers is legal.
    assert reply.status_code in ([200] if "verb" in body else [200, 403, 409]), reply.text


@pytest.mark.parametrize("seed", range(len(setups.BUILT_IN)))
def test_any_game_ends_is_stored_whole_and_replays_from_its_sheet(world, seed, monkeypatch, caplog):
    dice = random.Random(seed)
    fake = SimpleNamespace(choice=dice.choice, token_hex=lambda n: dice.randbytes(n).hex())
    monkeypatch.setattr(new_games, "secrets", fake)
    setup = setups.BUILT_IN[seed]
    table = world.table(setup, 4, bots=True, pot=1000, day_seconds=300, prod_seconds=150)
    people = [*table.players, world.person("Yan"), world.person("Zed")]
    for _ in range(80):
        act_at_random(table, people, dice)
        world.wait(dice.choice([0, 1, 10, 40]))
    table.host.send(f"{table.path}/resume")
    for _ in range(60):
        world.wait(300)

    assert table.view()["winner"] and caplog.records == []
    assert_sheet_replays(table)
    cached = world.site.read_room(table.id, None)
    with world.site.database.read() as connection:
        stored = Rooms().load(connection, table.id)
    assert (stored.record, stored.members) == (cached.record, cached.members)
    assert (stored.game.log, stored.event_posts) == (cached.game.log, cached.event_posts)
    assert stored.event_posts == sorted(stored.event_posts)
