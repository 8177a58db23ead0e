from functools import partial

import pytest

from daystart.hosting.clock import sweep
from daystart.rules import events
from daystart.store import tables
from tests.support.servers import at_once
from tests.support.stored import connected, logged, whole_rooms

pytestmark = pytest.mark.both_databases


def day_one(world, **plan):
    table = world.table("mountainous", 13, day_seconds=1000, **plan)
    table.advance()
    return table


def vote(table, player, target="Max", **more):
    return player.send(f"{table.path}/moves", verb="vote", target=target, **more)


def test_thirteen_votes_at_once_hammer_exactly_once(serve, database_kind, database_url):
    servers = [serve(wait=False) for _ in range(1 if database_kind == "sqlite" else 2)]
    servers = [server.ready() for server in servers]
    for _ in range(3):
        table = day_one(servers[0].world)
        voters = [servers[n % len(servers)].as_(one) for n, one in enumerate(table.players)]
        replies = at_once(partial(vote, table, voter) for voter in voters)
        counted = [n for n, reply in enumerate(replies) if reply.status_code == 200]
        assert len(counted) == 7
        assert {reply.status_code for reply in replies} <= {200, 403, 409}  # 403: Max is dead
        room = whole_rooms(database_url)[table.id]
        (day,) = logged(room, events.DayEnded)
        assert (day.how, sorted(voter for voter, _ in day.votes)) == ("hammer", counted)
        assert len(logged(room, events.Died)) == 1


def test_a_move_counts_until_the_very_moment_of_the_deadline(world):
    table = day_one(world)
    ann, bob, *_ = table.players
    world.clock.now += 999.999
    assert vote(table, ann).status_code == 200
    world.clock.now = world.site.read_room(table.id, None).record.deadline
    assert vote(table, bob).json() == {"detail": "Day 1 has ended."}
    world.wait(0)
    world.wait(500)
    assert table.view()["phase"] == "Day 2"
    assert vote(table, bob, phase="Day 1").status_code == 409
    assert table.view()["votes"] == {}


def test_moves_that_race_the_deadline_count_in_their_own_phase_or_not_at_all(world, database_url):
    table = day_one(world)
    # The deadline comes in the game's turn, once five votes are in.
    start, work_out = world.clock.now, world.site.work_out
    world.clock.now = start + 999

    def work_out_as_time_passes(room, *more):
        if len(logged(room, events.Voted)) >= 5:
            world.clock.now = start + 1000
        return work_out(room, *more)

    world.site.work_out = work_out_as_time_passes

    def vote_and_sweep(player):
        reply = vote(table, player, player.name)
        sweep.sweep(world.site)
        return reply.status_code

    replies = at_once(partial(vote_and_sweep, player) for player in table.players)
    world.wait(0)
    room = whole_rooms(database_url)[table.id]
    (day,) = logged(room, events.DayEnded)
    assert sorted(replies) == [200] * 5 + [409] * 8
    assert sorted(voter for voter, _ in day.votes) == [n for n in range(13) if replies[n] == 200]
    assert (room.record.phase, len(logged(room, events.Voted))) == ("Night 1", 5)


def test_a_resent_request_acts_once_even_in_a_race(world):
    table = day_one(world)
    ann, bob, *_ = table.players
    key = {"Idempotency-Key": "the same"}
    post = partial(ann.do, f"{table.path}/posts", headers=key, text="Hello")
    first, *others = at_once([post] * 10)
    assert [*others, post()] == [first] * 10
    assert [post["text"] for post in table.posts()].count("Hello") == 1
    assert ann.send(f"{table.path}/posts", key, text="Other words").status_code == 422
    assert bob.do(f"{table.path}/posts", headers=key, text="Hello")["number"] > first["number"]
    advance = partial(table.host.do, f"{table.path}/advance", headers=key)
    assert at_once([advance] * 10) == [{"phase": "Night 1"}] * 10
    assert table.view()["phase"] == "Night 1"


def test_a_refused_request_does_not_use_up_its_key(world):
    table = world.table("mountainous", 13)
    again = partial(vote, table, table.players[0], headers={"Idempotency-Key": "k"})
    assert again().status_code == 409
    table.advance()
    assert again().status_code == 200


def test_the_last_seat_goes_to_one_of_those_who_reach_for_it(world):
    table = world.table("c9", 0, start=False)
    crowd = [world.person(f"Player {letter}") for letter in "ABCDEFGHJKMN"]
    replies = at_once(partial(person.send, f"{table.path}/join") for person in crowd)
    seats = sum(reply.status_code == 200 for reply in replies)
    assert len(table.view()["players"]) == seats == 7


def test_broken_games_do_not_stop_the_others(world, database_url, monkeypatch, caplog):
    monkeypatch.setattr(sweep, "_AT_ONCE", 2)  # so that they fill a whole round
    *broken, sound = [world.table(size=5, day_seconds=100 + 2 * n) for n in range(4)]
    theirs = tables.events.c.game_id.in_([table.id for table in broken])
    with connected(database_url) as connection:
        connection.execute(
            tables.events.update().where(theirs).values(body=tables.events.c.body + "!")
        )
    world.site.rooms.forget()
    world.clock.now += 60
    for _ in range(2):
        sweep.sweep(world.site)
    assert sound.view()["phase"] == "Night 1"
    assert all(f"Game {table.id} could not move on" in caplog.text for table in broken)
    assert "Hacker" not in caplog.text
    assert world.client.get("/healthz").status_code == 200
