"""A hosted game as a whole, and the cache that spares each request from reading its log again."""

import re
import secrets
import threading
from copy import copy
from dataclasses import dataclass, field
from operator import attrgetter

from cachetools import LRUCache

from daystart.accounts.tokens import Account
from daystart.hosting.game import host_channels, house_rules, recruits
from daystart.rules import Game, Setup, talk
from daystart.service.refusals import NotFound
from daystart.service.text_checks import name_key
from daystart.statements import Remark
from daystart.store import Connection, games, listings
from daystart.store.plans import Plan
from daystart.store.remarks import load_remarks
from daystart.store.rows import Member, Record, Standing, StoredPost

NOBODY_IN_JSON = "(nobody)"
GAME_ID = re.compile(r"[a-z0-9]{8}")
_CACHED = 2_000
_SEAT = attrgetter("seat")


def no_such_game() -> NotFound:
    # The same words for a private game, so that its address tells a stranger nothing.
    return NotFound("There is no such game, or it is private.")


@dataclass
class Room:
    """It holds every secret: what leaves for a viewer goes through `site_view`.

    A room is never changed once it is in the cache. Writers change an `Edit`.
    """

    record: Record
    setup: Setup
    plan: Plan
    members: list[Member]
    game: Game | None = None  # until the deal
    event_posts: list[int] = field(default_factory=list)  # where the thread stood at each event
    new_posts: list[StoredPost] = field(default_factory=list)  # of this revision, if made here
    remarks: tuple[Remark, ...] = ()  # of every channel: `talking` gives each seat its own

    def member(self, account: Account | None) -> Member | None:
        """The one place where a caller becomes a member. Acts of play take the member."""
        if account:
            for member in self.members:
                if member.account_id == account.id:
                    return member
        return None

    def seat_of(self, account: Account | None) -> int | None:
        member = self.member(account)
        return member.seat if member and member.standing == "player" else None

    def with_standing(self, standing: Standing) -> list[Member]:
        return [member for member in self.members if member.standing == standing]

    @property
    def players(self) -> list[Member]:
        """In seat order, or before the deal in the order of joining."""
        return sorted(self.with_standing("player"), key=lambda member: member.seat or 0)

    @property
    def living(self) -> list[Member]:
        return self._living_among(self.members)

    @property
    def living_people(self) -> list[Member]:
        return [member for member in self.living if member.is_person]

    @property
    def living_bots(self) -> list[Member]:
        return self._living_among([m for m in self.members if m.holder == "bot"])

    @property
    def vacancies(self) -> list[Member]:
        """The living seats that seek a replacement."""
        if self.record.status != "running":
            return []
        return self._living_among([m for m in self.members if m.holder == "vacancy"])

    def _living_among(self, members: list[Member]) -> list[Member]:
        """In seat order."""
        alive = self.game.alive if self.game else ()
        return sorted([m for m in members if m.standing == "player" and m.seat in alive], key=_SEAT)

    @property
    def mostly_bots(self) -> bool:
        """As `store.listings` judges it: bots held most of the seats, at one time or another."""
        theirs = {m.seat for m in self.members if m.is_bot and m.seat is not None}
        return self.record.practice or 2 * len(theirs) > len(self.with_standing("player"))

    @property
    def day_seconds(self) -> int | None:
        """None where the setup's daily clock is kept."""
        return self.plan.lengths(self.setup)[0]

    @property
    def night_seconds(self) -> int | None:
        return self.plan.lengths(self.setup)[1]

    @property
    def prod_seconds(self) -> int:
        return self.plan.silence(self.setup)

    @property
    def size(self) -> int | None:
        return self.plan.fixed_size(self.setup)

    @property
    def seats(self) -> int:
        """How many may join."""
        return self.size or self.setup.deal.max_players

    @property
    def seats_with_bots(self) -> int:
        return self.size or max(self.setup.usual_size, len(self.players))

    @property
    def seats_are_taken(self) -> bool:
        return len(self.players) >= self.seats

    @property
    def full_table(self) -> int:
        """How many make it full. With no start time to fall back on, the most might never come."""
        if self.plan.start_when_full and not self.plan.start_at:
            return self.size or self.setup.usual_size
        return self.seats

    @property
    def waits_for_player(self) -> bool:
        """A practice game whose player looked away. Unlike a host's pause, any move ends it."""
        record = self.record
        return listings.waits_for_player(record.practice, record.began_at, record.paused_at)

    def is_host(self, account: Account | None) -> bool:
        return account is not None and account.id in (self.record.host_id, self.record.cohost_id)

    def admits(self, account: Account | None) -> bool:
        return not self.record.invitation or self.is_host(account) or bool(self.member(account))

    def invites(self, code: str | None) -> bool:
        invitation = self.record.invitation
        if not invitation or not code:
            return False
        return secrets.compare_digest(invitation.encode(), code.encode(errors="replace"))

    def channels(self, account: Account | None) -> dict[str, str]:
        """The keys of the channels that a viewer reads, by the viewer's names for them."""
        if self.game is None:
            return {talk.THREAD: talk.THREAD}
        found = talk.channels(self.game, seat := self.seat_of(account))
        found |= recruits.keys_read_by(self.game, seat)
        answering = self.seatless_hosts
        if seat is not None:
            # If it came and went with a host's seat, it would tell which alias is the host's.
            if answering or self.plan.anonymous:
                found[host_channels.HOST] = host_channels.line_of(self.players[seat])
        elif account and account.id in answering:
            if self.plan.informed and not self.game.ending:
                found |= host_channels.every_chat(self.game)
            lines = host_channels.callers(self.members, self.record.last_posts)
            found |= {line: line for line in lines}
        member, hosting = self.member(account), self.is_host(account)
        return house_rules.channels(found, self.plan, self.game, member, hosting)

    @property
    def real_names(self) -> dict[str, str]:
        """Who was behind each alias that held a seat. Nothing, until the game is over."""
        if self.game is None or self.game.ending is None:
            return {}
        seated = (member for member in self.members if member.seat is not None)
        return {member.name: member.real_name for member in seated if member.real_name}

    @property
    def seatless_hosts(self) -> set[str]:
        """Their account ids. Only they answer players in private: a host who plays has a stake."""
        hosts = filter(None, (self.record.host_id, self.record.cohost_id))
        return {one for one in hosts if all(m.seat is None for m in self.places_of_host(one))}

    def places_of_host(self, account_id: str) -> list[Member]:
        """Where a host is on the list: by their account, or at a venue under their own name."""
        record = self.record
        name = record.host if account_id == record.host_id else record.cohost
        key = name_key(name) if name and record.venue else None
        return [
            member
            for member in self.members
            if member.account_id == account_id
            or (member.holder == "forum_name" and name_key(member.name) == key)
        ]

    def last_post(self, key: str = talk.THREAD) -> int:
        return self.record.last_posts.get(key, 0)


class Rooms:
    """Nothing is shown or saved from a cached room until the database confirms its revision."""

    def __init__(self) -> None:
        self._rooms: LRUCache[str, Room] = LRUCache(_CACHED)
        self._lock = threading.Lock()

    def unconfirmed(self, game_id: str) -> Room | None:
        with self._lock:
            return self._rooms.get(game_id)

    def load(self, connection: Connection, game_id: str) -> Room | None:
        revision = GAME_ID.fullmatch(game_id) and games.revision_of(connection, game_id)
        if not revision:
            return None
        known = self.unconfirmed(game_id)
        if known and known.record.revision == revision:
            return known
        if known and known.record.revision > revision:
            known = None  # a snapshot from just before the last commit
        room = _read(connection, game_id, known)
        self.keep(room)
        return room

    def keep(self, room: Room) -> None:
        with self._lock:
            known = self._rooms.get(room.record.id)
            if known is None or known.record.revision <= room.record.revision:
                self._rooms[room.record.id] = room

    def forget(self) -> None:
        with self._lock:
            self._rooms.clear()


def _read(connection: Connection, game_id: str, older: Room | None) -> Room:
    record = games.load_record(connection, game_id)
    if older and older.record.edition == record.edition:
        setup, plan = older.setup, older.plan
    else:
        setup = games.load_setup(connection, game_id)
        plan = games.load_plan(connection, game_id)
    room = Room(record, setup, plan, games.load_members(connection, game_id))
    if older:
        room.game, room.event_posts = older.game, older.event_posts
        room.remarks = older.remarks
    room.remarks += load_remarks(connection, game_id, len(room.remarks))
    if new := games.load_events(connection, game_id, len(room.event_posts)):
        room.game = room.game.copy() if room.game else Game(setup)
        room.event_posts = copy(room.event_posts)
        for post, event in new:
            room.game.record(event)
            room.event_posts.append(post)
    return room
