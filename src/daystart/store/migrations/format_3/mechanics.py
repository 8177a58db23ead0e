"""An order gets a list of targets, and the events that named single mechanics become general."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

_EVENTS = sa.table("events", *map(sa.column, ("game_id", "number", "kind", "body")))
_GAMES = sa.table("games", sa.column("id"), sa.column("queued", sa.JSON))
_CHANGED = ("Ordered", "Acted", "Befell", "Recruited", "DayPowers")
_DAY_POWERS = {
    "doubled": "doublevoter",
    "encryptors": "encryptor",
    "hated": "hated",
    "loved": "loved",
}


def upgrade() -> None:
    connection = op.get_bind()
    for row in connection.execute(sa.select(_EVENTS).where(_EVENTS.c.kind.in_(_CHANGED))).all():
        kind, body = _event(row.kind, json.loads(row.body))
        same_row = (_EVENTS.c.game_id == row.game_id) & (_EVENTS.c.number == row.number)
        connection.execute(
            _EVENTS.update().where(same_row).values(kind=kind, body=json.dumps(body))
        )
    for game in connection.execute(sa.select(_GAMES)).all():
        if queued := [[n, verb, _listed(target), *rest] for n, verb, target, *rest in game.queued]:
            connection.execute(_GAMES.update().where(_GAMES.c.id == game.id).values(queued=queued))


def _event(kind: str, body: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    if kind == "Befell":
        return "Mishap", body | {"cause": body["cause"].replace("hiding", "shelter")}
    if kind == "Recruited":
        recruiter = body.pop("recruiter")
        return "StatusSet", body | {"name": "recruit", "other": recruiter}
    if kind == "DayPowers":
        return kind, {"held": [[n, new] for old, new in _DAY_POWERS.items() for n in body[old]]}
    target = body.pop("target")
    return kind, body | {"targets": _listed(target)}


def _listed(target: int | None) -> list[int]:
    return [] if target is None else [target]
