"""What the posts of a game were understood to say. No viewer sees how they are numbered."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, select

from daystart.statements import Remark
from daystart.store.statements import Prepared
from daystart.store.tables import remarks

_CODEC = TypeAdapter(Remark)
_ADD = Prepared(remarks.insert())
_FROM = (
    select(remarks.c.body)
    .where(remarks.c.game_id == bindparam("game"), remarks.c.number >= bindparam("at"))
    .order_by(remarks.c.number)
)


def add_remarks(connection: Connection, game_id: str, start: int, new: Sequence[Remark]) -> None:
    for number, remark in enumerate(new, start):
        body = _CODEC.dump_json(remark).decode()
        _ADD.run(connection, {"game_id": game_id, "number": number, "body": body})


def load_remarks(connection: Connection, game_id: str, start: int) -> tuple[Remark, ...]:
    bodies = connection.scalars(_FROM, {"game": game_id, "at": start})
    return tuple(map(_CODEC.validate_json, bodies))
