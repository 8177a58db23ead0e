"""Looking at a database from outside the site."""

import re
from collections import Counter
from contextlib import closing, contextmanager

from sqlalchemy import select

from daystart.hosting.game.rooms import Rooms
from daystart.rules import events
from daystart.rules.phases import phase_at
from daystart.store import tables
from daystart.store.database import Database
from daystart.store.engines import make_engine, parse_url


@contextmanager
def connected(url):
    """A transaction that migrates nothing."""
    engine = make_engine(parse_url(url))
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def every_row(url):
    with connected(url) as connection:
        return {
            name: sorted(connection.execute(select(table)).all(), key=repr)
            for name, table in tables.metadata.tables.items()
        }


def whole_rooms(url):
    """Every game, by its id, each read afresh and checked for anything done twice or by half."""
    with closing(Database(url)) as database, database.read() as connection:
        ids = connection.scalars(select(tables.games.c.id)).all()
        rooms = {one: Rooms().load(connection, one) for one in ids}
        posts = connection.execute(select(tables.posts).order_by(tables.posts.c.number)).all()
    for room in rooms.values():
        _check(room, [post for post in posts if post.game_id == room.record.id])
    return rooms


def logged(room, kind):
    return [event for event in room.game.log if isinstance(event, kind)]


def _check(room, posts):
    record, game = room.record, room.game
    assert Counter(post.channel for post in posts) == record.last_posts
    assert {post.channel: post.number for post in posts} == record.last_posts
    if game is None:
        return
    steps = list(range(game.phase.step + 1))
    assert [event.step for event in logged(room, events.PhaseBegan)] == steps
    closed = [event.step for event in logged(room, events.PhaseClosed)]
    assert closed == steps[:-1] or (game.ending and closed == steps)
    assert len(logged(room, events.Ended)) == (record.status == "over")
    told = [post for post in posts if post.kind == "phase"]
    if taken_over := re.search(r"has brought this game to Daystart in (.+)\.", told[0].text):
        names = [phase_at(step, game.setup.options.first).name for step in steps]
        steps = steps[names.index(taken_over[1]) :]
    assert len(told) == len(steps) + bool(game.ending)
    assert [member.name for member in room.players] == list(game.names)
    if not game.ending:
        assert record.phase == game.phase.name
        assert record.paused_at or record.due_at <= record.deadline
