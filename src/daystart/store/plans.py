"""A game's settings, as its host gave them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from daystart import setups
from daystart.rules import Setup
from daystart.setups.files import write_setup
from daystart.store.games import Record
from daystart.store.tables import plans


@dataclass(frozen=True)
class Plan:
    """Editing a game and running it again carry every field. It may hold a host's secrets.

    A new field needs no migration, so its default must be how games ran without it.
    `web.bodies.NewGame` and the form have the same field under the same name.
    """

    setup: str
    title: str
    setup_file: str | None = None  # its text, in place of a built-in setup
    options: Mapping[str, object] = field(default_factory=dict)
    pot: int = 0
    size: int | None = None
    private: bool = False
    day_seconds: int | None = None
    night_seconds: int | None = None
    time_zone: str = "UTC"
    prod_seconds: int | None = None
    deadline_time: str | None = None  # HH:MM
    skip_weekends: bool = False
    start_at: datetime | None = None  # without an offset, in `time_zone`
    start_when_full: bool = False
    start_with_bots: bool = False
    reserves_move_up: bool = False
    seek_seconds: int | None = None
    pause_seconds: int | None = None
    venue: str | None = None
    thread: str | None = None
    players: list[str] | str | None = None  # their names at the venue, or a list as text
    vote_words: list[str] = field(default_factory=list)
    unvote_words: list[str] = field(default_factory=list)
    plain_votes: bool = False
    count_seconds: int | None = None
    roles: str | None = None  # a role list, in place of a setup
    informed: bool = False
    review_seconds: int | None = None
    opening: str | None = None
    flavour: Mapping[str, str] = field(default_factory=dict)  # by occasion
    twilight_seconds: int | None = None
    pregame_talk: bool = False
    last_post: bool = False
    spectator_chat: bool = False
    post_cap: int | None = None
    post_minimum: int | None = None
    anonymous: bool = False


_CODEC = TypeAdapter(Plan)


def load_plan(connection: Connection, record: Record, setup: Setup) -> Plan:
    body = connection.scalar(select(plans.c.body).where(plans.c.game_id == record.id))
    return _CODEC.validate_json(body) if body else _of_format_1(record, setup)


def save_plan(connection: Connection, game_id: str, plan: Plan) -> None:
    connection.execute(plans.delete().where(plans.c.game_id == game_id))
    body = _CODEC.dump_json(plan).decode()
    connection.execute(plans.insert(), {"game_id": game_id, "body": body})


def _of_format_1(record: Record, setup: Setup) -> Plan:
    """Such a game kept only what came of its plan."""
    built_in = setup.name in setups.BUILT_IN and setups.built_in(setup.name) == setup
    return Plan(
        setup=setup.name,
        title=record.title,
        setup_file=None if built_in else write_setup(setup),
        pot=record.pot,
        size=record.size,
        private=record.invitation is not None,
        day_seconds=record.day_seconds,
        night_seconds=record.night_seconds,
        time_zone=record.time_zone,
        prod_seconds=record.prod_seconds,
    )
