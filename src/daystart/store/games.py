"""A game's own rows: its record, its settings, its members and its log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache, lru_cache
from itertools import compress
from operator import ne
from typing import Any, Literal, TypeVar

import msgspec
from sqlalchemy import Connection, Table, bindparam, literal_column, select

from daystart.rules import Setup, events
from daystart.setups.files import read_stored_setup, write_setup
from daystart.store import tables
from daystart.store.plans import Plan
from daystart.store.rows import Member, Queued, Record
from daystart.store.statements import Prepared
from daystart.store.tables import games, members
from daystart.store.writers import Transaction

T = TypeVar("T")


_REVISION = select(games.c.revision).where(games.c.id == bindparam("game"))
_LOCKS = {
    None: Prepared(_REVISION),
    # Not FOR UPDATE itself, which would also hold up rows that only refer to the game.
    "wait": Prepared(_REVISION.with_for_update(key_share=True)),
    "skip": Prepared(_REVISION.with_for_update(key_share=True, skip_locked=True)),
}
_RECORD = select(*(games.c[f.name] for f in fields(Record))).where(games.c.id == bindparam("game"))
_UPDATE_RECORD = games.update().where(games.c.id == bindparam("game"))
_MEMBERS = (
    select(*(column for column in members.c if column.name != "game_id"))
    .where(members.c.game_id == bindparam("game"))
    .order_by(members.c.number)
)
_THIS_MEMBER = (members.c.game_id == bindparam("game")) & (members.c.number == bindparam("member"))
_UPDATE_MEMBER = members.update().where(_THIS_MEMBER)
_EVENTS = (
    select(tables.events.c.post, tables.events.c.kind, tables.events.c.body)
    .where(tables.events.c.game_id == bindparam("game"), tables.events.c.number >= bindparam("at"))
    .order_by(tables.events.c.number)
)
_DUE = Prepared(
    select(games.c.id)
    .where(games.c.due_at <= bindparam("now"), games.c.venue.is_(None))
    .order_by(games.c.due_at)
    .limit(bindparam("most"))
    .offset(literal_column("0"))  # or SQLite's dialect adds a value of its own
)
_ADD_EVENT = Prepared(tables.events.insert())

Lock = Literal["wait", "skip"] | None


def revision_of(connection: Connection, game_id: str, lock: Lock = None) -> int | None:
    """None if there is no such game, or if `skip` finds it locked."""
    rows = _LOCKS[lock].rows(connection, {"game": game_id})
    return rows[0][0] if rows else None


def revisions(connection: Connection, game_ids: Sequence[str]) -> dict[str, int]:
    query = select(games.c.id, games.c.revision).where(games.c.id.in_(game_ids))
    return dict(connection.execute(query).all())


def add_game(connection: Connection, record: Record, plan: Plan, setup: Setup) -> None:
    connection.execute(games.insert(), vars(record) | _for_listings(plan, setup))
    for table, row in _settings(plan, setup):
        connection.execute(table.insert(), row | {"game_id": record.id})


def save_settings(connection: Connection, game_id: str, plan: Plan, setup: Setup) -> None:
    connection.execute(_UPDATE_RECORD, _for_listings(plan, setup) | {"game": game_id})
    for table, row in _settings(plan, setup):
        connection.execute(table.update().where(table.c.game_id == game_id), row)


def _settings(plan: Plan, setup: Setup) -> Iterator[tuple[Table, dict[str, str]]]:
    yield tables.plans, {"body": plan.model_dump_json()}
    yield tables.setups, {"text": write_setup(setup, every_value=True)}


def _for_listings(plan: Plan, setup: Setup) -> dict[str, object]:
    """The copies that let a list of games be drawn without reading each game's settings."""
    return {
        "title": plan.title,
        "setup_title": setup.title,
        "pot": plan.pot,
        "size": plan.fixed_size(setup),
        "day_seconds": plan.lengths(setup)[0],
    }


def load_record(connection: Connection, game_id: str) -> Record:
    record = Record(**connection.execute(_RECORD, {"game": game_id}).one()._asdict())
    record.queued = [Queued(*order) for order in record.queued]
    return record


def save_record(connection: Connection, old: Record, new: Record) -> None:
    # The sweep may have put `due_at` off without a new revision, so it is always written.
    changes = changed_fields(old, new) | {"due_at": new.due_at}
    _setting(_UPDATE_RECORD, *changes).run(connection, changes | {"game": new.id})


def load_plan(connection: Connection, game_id: str) -> Plan:
    query = select(tables.plans.c.body).where(tables.plans.c.game_id == game_id)
    return Plan.model_validate_json(connection.execute(query).scalar_one())


def load_setup(connection: Connection, game_id: str) -> Setup:
    query = select(tables.setups.c.text).where(tables.setups.c.game_id == game_id)
    return _thaw(connection.execute(query).scalar_one())


def load_members(connection: Connection, game_id: str) -> list[Member]:
    return [Member(**row._asdict()) for row in connection.execute(_MEMBERS, {"game": game_id})]


def save_members(
    connection: Connection, game_id: str, old: Iterable[Member], new: Iterable[Member]
) -> None:
    gone = {member.number: member for member in old}
    for member in new:
        before = gone.pop(member.number, None)
        if before is None:
            connection.execute(members.insert(), vars(member) | {"game_id": game_id})
        elif changes := changed_fields(before, member):
            which = {"game": game_id, "member": member.number}
            _setting(_UPDATE_MEMBER, *changes).run(connection, changes | which)
    for number in gone:
        connection.execute(
            members.delete().where(_THIS_MEMBER), {"game": game_id, "member": number}
        )


def load_events(connection: Connection, game_id: str, start: int) -> list[tuple[int, events.Event]]:
    """The log from `start` on, each event with the number of the thread's post at the time."""
    rows = connection.execute(_EVENTS, {"game": game_id, "at": start})
    return [(post, _decoder(kind).decode(body)) for post, kind, body in rows]


def add_events(
    connection: Connection, game_id: str, start: int, new: Sequence[tuple[int, events.Event]]
) -> None:
    for number, (post, event) in enumerate(new, start):
        kind = type(event).__name__
        body = msgspec.json.encode(event).decode()
        row = {"game_id": game_id, "number": number, "post": post, "kind": kind, "body": body}
        _ADD_EVENT.run(connection, row)


def due_games(connection: Connection, now: float, limit: int) -> list[str]:
    """Not those at a venue, whose thread must be read first."""
    return [game_id for (game_id,) in _DUE.rows(connection, {"now": now, "most": limit})]


def put_off(game_id: str, until: float, tx: Transaction) -> None:
    tx.connection.execute(_UPDATE_RECORD, {"game": game_id, "due_at": until})


def changed_fields(old: object, new: object) -> dict[str, Any]:
    before, after = vars(old), vars(new)
    differ = () if before == after else map(ne, after.values(), map(before.get, after))
    return dict(compress(after.items(), differ))


def copied(row: T, **changes: object) -> T:
    """As `dataclasses.replace`, which is too slow for each member in each change."""
    twin = object.__new__(type(row))
    twin.__dict__ = vars(row) | changes
    return twin


_setting = lru_cache(maxsize=1024)(Prepared)
_thaw = lru_cache(maxsize=256)(read_stored_setup)


@cache
def _decoder(kind: str) -> msgspec.json.Decoder[events.Event]:
    shape = getattr(events, kind)
    if not issubclass(shape, events.Event):
        raise TypeError(kind)
    return msgspec.json.Decoder(shape, strict=False)
