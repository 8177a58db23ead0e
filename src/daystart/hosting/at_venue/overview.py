"""What the operator's page shows: each venue's health, and each open game's trouble.

It holds no secret of a game, so an operator can play.
"""

from typing import NamedTuple

from daystart.accounts import operators
from daystart.hosting.at_venue import connecting
from daystart.hosting.at_venue.state import state_of
from daystart.hosting.game.rooms import Room, no_such_game
from daystart.hosting.site import Site
from daystart.store import Connection, accounts
from daystart.store import operators as stored

_GAMES = 200


class OpenGame(NamedTuple):
    id: str
    title: str
    host: str
    state: str
    private: bool = False
    venue: str | None = None
    thread: str | None = None
    trouble: tuple[str, ...] = ()


class VenueHealth(NamedTuple):
    name: str
    kind: str
    address: str
    saved: bool  # on the operator's page, not in the venues file
    free_thread: str  # the one that was checked, while no game is open
    hosts: list[str]
    games: int
    in_trouble: int
    read_at: float  # by this server, or 0


class Overview(NamedTuple):
    venues: list[VenueHealth]
    games: list[OpenGame]  # those in trouble first
    more_games: bool
    registration_open: bool
    suspended: list[str]
    operators: list[str]


def overview(site: Site) -> Overview:
    saved = connecting.saved(site)
    with site.database.read() as connection:
        ids = stored.open_games(connection, _GAMES + 1)
        games = [_read_game(site, connection, game_id) for game_id in ids[:_GAMES]]
        venues = []
        for name, link in site.venues.each():
            here, settings = [game for game in games if game.venue == name], link.venue.settings
            venues.append(
                VenueHealth(
                    name,
                    settings.kind,
                    settings.address,
                    saved=name in saved,
                    free_thread=saved[name].thread if name in saved and not here else "",
                    hosts=operators.hosts_at(connection, name),
                    games=len(here),
                    in_trouble=sum(bool(game.trouble) for game in here),
                    read_at=max((mine.read_to for mine in list(link.games.values())), default=0),
                )
            )
        return Overview(
            venues,
            sorted(games, key=lambda game: not game.trouble),
            more_games=len(ids) > _GAMES,
            registration_open=accounts.registration_is_open(connection),
            suspended=stored.suspended(connection),
            operators=stored.names(connection),
        )


def open_game(site: Site, game_id: str) -> OpenGame:
    return _shown(site, site.current(game_id))


def _read_game(site: Site, connection: Connection, game_id: str) -> OpenGame:
    try:
        if (room := site.rooms.load(connection, game_id)) is None:
            raise no_such_game()
        return _shown(site, room)
    except Exception:
        # This is where the operator looks when something is wrong, so one game must not close it.
        damaged = "This game cannot be read from the database."
        return OpenGame(game_id, game_id, "", "Damaged", trouble=(damaged,))


def _shown(site: Site, room: Room) -> OpenGame:
    record = room.record
    state = "Sign-ups" if record.status == "signups" else record.phase or "Over"
    trouble = [one.text for one in state_of(room).trouble.values()] if record.venue else []
    if record.venue and state_of(room).restore:
        trouble.append("Its thread is ahead of it, as after a restore. Its host must go on.")
    if record.venue and record.venue not in site.venues:
        trouble = [f"Its venue is not connected. Connect it under the name {record.venue}."]
    return OpenGame(
        record.id,
        room.plan.title,
        record.host,
        state if record.paused_at is None else f"{state}, paused",
        private=bool(record.invitation),
        venue=record.venue,
        thread=record.thread,
        trouble=tuple(trouble),
    )
