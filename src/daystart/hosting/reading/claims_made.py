"""The claims of a finished game, made with the form or typed in a post, each beside the truth."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache, cached

from daystart import effort
from daystart.counting.roster import ListedPlayer, Roster
from daystart.hosting.game.rooms import Room
from daystart.narration import finding_text
from daystart.narration.words import a_role
from daystart.rules import Game, Setup, events
from daystart.rules.claims import claimable
from daystart.rules.findings import Finding
from daystart.rules.talk import THREAD
from daystart.statements import Speaker, Vocabulary, read_statements
from daystart.statements.kinds import ResultClaim, RoleClaim
from daystart.store import Connection, posts

Claim = RoleClaim | ResultClaim
_BATCH = 50  # posts read under one cap


class ClaimMade(NamedTuple):
    seat: int
    post: int
    phase: str
    said: str
    truth: str
    true: bool


class _Said(NamedTuple):
    post: int
    seat: int
    claim: Claim


def _cache_key(_: Connection, room: Room, __: Game) -> tuple[object, ...]:
    return room.record.id, room.record.seed, *room.record.hidden


@cached(LRUCache(200), key=_cache_key, lock=threading.Lock())
def claims_made(connection: Connection, room: Room, game: Game) -> list[ClaimMade]:
    """In the order of the thread, and each only the first time that its player made it."""
    said = sorted([*_by_form(room, game), *_typed(connection, room, game)], key=lambda s: s.post)
    first = {(one.seat, one.claim): one for one in reversed(said)}
    found, then = [], Game(game.setup)
    for one in (one for one in said if first[one.seat, one.claim] is one):
        # Judged by how things stood at that post, since a role may change.
        while len(then.log) < len(game.log) and room.event_posts[len(then.log)] < one.post:
            then.record(game.log[len(then.log)])
        found.append(ClaimMade(one.seat, one.post, then.phase.name, *_judge(then, one)))
    return found


def _judge(then: Game, said: _Said) -> tuple[str, str, bool]:
    """The claim in words, the truth in words, and whether they agree."""
    claim, setup, me = said.claim, then.setup, then.seats[said.seat]
    if isinstance(claim, RoleClaim):
        # "Cop" is true of a 2-Shot Cop, but "Roleblocker" hides the side of a Mafia one.
        in_short = me.kind == "town" and me.role.name.endswith(f" {claim.role}")
        true = in_short or claim.role == me.role.name
        return f"I am {a_role(setup, claim.role)}", f"Was {a_role(setup, me.role.name)}.", true
    name, role = then.names[claim.target], then.seats[claim.target].role.name
    got = [r.result for r in then.results if (r.seat, r.target) == (said.seat, claim.target)]
    true = claim.result in got
    told = f"Was told {finding_text(claim.result if true else got[-1])}" if got else "Had no result"
    truth = f"{told}. {name} was {a_role(setup, role)}."
    return f"My result on {name}: {finding_text(claim.result)}", truth, true


def _by_form(room: Room, game: Game) -> Iterator[_Said]:
    for post, event in zip(room.event_posts, game.log, strict=True):
        if isinstance(event, events.Claimed) and post not in room.record.hidden:
            if event.role:
                yield _Said(post, event.seat, RoleClaim(event.role))
            if event.target is not None and event.result:
                yield _Said(post, event.seat, ResultClaim(event.target, event.result))


def _typed(connection: Connection, room: Room, game: Game) -> Iterator[_Said]:
    """The posts are read only now: during play, that is done only where a bot listens."""
    seats = {member.name: member.seat for member in room.members if member.seat is not None}
    unmeant = {r.post for r in room.remarks if (r.channel, r.source) == (THREAD, "taken back")}
    unmeant |= set(room.record.hidden)
    dealt, ended = room.event_posts[0], room.event_posts[-1]
    by_seat = defaultdict(list)
    for post in posts.posts_between(connection, room.record.id, THREAD, dealt, ended):
        if post.kind in ("post", "last") and post.author in seats and post.number not in unmeant:
            by_seat[seats[post.author]].append((post.number, post.html))
    players = [
        ListedPlayer(name, tuple(old for old in seats if seats[old] == seat and old != name))
        for seat, name in enumerate(game.names)
    ]
    words = game.setup.public, tuple(claimable(game))
    for seat, written in by_seat.items():
        role = None
        for start in range(0, len(written), _BATCH):
            batch = written[start : start + _BATCH]
            with suppress(effort.TooMuchWork):
                role, found = effort.UPLOAD.run(_read, batch, seat, role, players, *words)
                yield from found


def _read(
    written: list[tuple[int, str]],
    seat: int,
    role: str | None,
    players: list[ListedPlayer],
    setup: Setup,
    findings: tuple[Finding, ...],
) -> tuple[str | None, list[_Said]]:
    """One player's claims, and the role that they have claimed by the last of these posts."""
    found, roster = [], Roster(players)
    for number, html in written:
        for one in read_statements(html, Speaker(seat, role), roster, Vocabulary(setup, findings)):
            if isinstance(one, RoleClaim):
                role = one.role
            if isinstance(one, RoleClaim | ResultClaim):
                found.append(_Said(number, seat, one))
    return role, found
