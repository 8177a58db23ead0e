"""Visiting each game at a venue when it has something to do there.

A round only starts visits. They run on the venue's own threads, one at a time for each game.
"""

import math
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

from daystart.hosting.at_venue import moving, polling, sending, timekeeping, trouble
from daystart.hosting.at_venue.by_message import visits as messages
from daystart.hosting.at_venue.links import Attendance, VenueLink
from daystart.hosting.at_venue.state import state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.site import Site
from daystart.store import threads
from daystart.store.failures import Unavailable, log, log_failure
from daystart.venues import Commands
from daystart.venues.failures import VenueFailure

T = TypeVar("T")
_AT_ONCE = 8  # visits to one venue
_AFTER_THE_END = 7 * 86_400  # how long a finished game's last messages are waited for
_RETRY_BROKEN = 60


def start_visits(site: Site, commands: Commands) -> list[Future[None]]:
    now, visits = site.clock(), []
    games = site.database.read_one(threads.to_attend, list(site.venues), now - _AFTER_THE_END)
    for name, link in site.venues.each():
        if link.listen_at <= now:
            link.listen_at = math.inf
            visits.append(in_turn(link, "", partial(_listen, site, link, commands)))
        here = {game.id: game for game in games if game.venue == name}
        for game_id, mine in list(link.games.items()):
            if game_id not in here and not mine.visiting:
                del link.games[game_id]
        due = [game for game in here.values() if _is_due(link.attendance(game.id), game, now)]
        due.sort(key=lambda game: min(link.games[game.id].poll_at, game.due_at or math.inf))
        # A visit that hangs gives up its place, so that stuck games cannot take them all.
        busy = sum(
            mine.visiting and mine.visited_at > now - 2 for mine in list(link.games.values())
        )
        for game in due[: max(_AT_ONCE - busy, 0)]:
            mine = link.games[game.id]
            mine.visiting, mine.visited_at = True, now
            visits.append(in_turn(link, game.id, partial(_visit, VenueVisit(site, link, game.id))))
    return visits


def attend(commands: Commands, site: Site) -> int:
    """One round of the background work. With visits under way, the next follows at once."""
    visits = start_visits(site, commands) if site.venues else []
    wait(visits, timeout=0.2)
    return len(visits) >= _AT_ONCE


def in_turn(link: VenueLink, key: str, work: Callable[[], T]) -> Future[T]:
    def run() -> Future[T]:
        done: Future[T] = Future()
        done.set_result(work())
        return done

    return link.turns.submit(key, run)


def _is_due(mine: Attendance, game: threads.Attended, now: float) -> bool:
    if mine.visiting or now < mine.quiet_until.get("visiting", 0):
        return False
    retries = (time for time in list(mine.quiet_until.values()) if time > mine.visited_at)
    return (
        mine.revision != game.revision
        or _wants_reading(mine, game.due_at, now)
        or any(time <= now for time in retries)
    )


def _wants_reading(mine: Attendance, due_at: float | None, now: float) -> bool:
    if now < mine.quiet_until.get("reading", 0):
        return False
    timers = (time for time in (due_at, mine.deadline, mine.wake_at) if time is not None)
    # A page from the forum's cache shows a moment only once the cache has passed it.
    rested = not mine.stale or mine.read_at + 1 <= now
    passed = rested and any(mine.read_to < time <= now - mine.stale for time in timers)
    return mine.poll_at <= now or passed


def _visit(visit: VenueVisit) -> None:
    site, link, mine = visit.site, visit.link, visit.mine
    try:
        room = visit.room()
        older_copy = room.record.revision < mine.revision
        if older_copy or (mine.held and not state_of(room).restore):
            # What this server has read is not what the game has taken.
            mine.read_to, mine.poll_at, mine.cursor_for = 0, 0, None
        polls = _wants_reading(mine, room.record.due_at, site.clock())
        polls = polls and trouble.attempt(visit, "reading", partial(polling.read, visit))
        listened = messages.listen(visit)
        # An idle poll has two requests, unless the game is played by message.
        if polls and (room.plan.by_message or not listened):
            polling.look_again(visit)
        trouble.attempt(visit, "rereading", partial(timekeeping.keep_time, visit))
        if link.commands_failure:
            trouble.note(visit, "commands", link.commands_failure, site.clock())
        else:
            trouble.over(visit, "commands")
        room = visit.room()
        mine.revision, mine.wake_at = room.record.revision, timekeeping.next_wake(room)
        mine.deadline = room.record.deadline
        if state_of(room).move or "moving" in state_of(room).trouble:
            trouble.attempt(visit, "moving", partial(moving.carry_out, visit))
        if mine.read_to:
            sending.write(visit)
            messages.write(visit)
    except Exception as error:
        if not isinstance(error, Unavailable):
            log_failure(f"Game {visit.game_id} could not be attended at its venue", error)
        pause = 2 if isinstance(error, Unavailable) else _RETRY_BROKEN
        mine.quiet_until["visiting"] = site.clock() + pause
    finally:
        mine.visiting = False


def _listen(site: Site, link: VenueLink, commands: Commands) -> None:
    """Again and again, since a connection for commands can be lost."""
    seconds = 60.0
    try:
        link.venue.listen(commands)
        link.commands_failure = None
    except VenueFailure as failure:
        if link.commands_failure is None:
            log.warning("Venue %s: %s", link.venue.settings.name, failure)
        link.commands_failure, seconds = failure, failure.seconds
    finally:
        link.listen_at = site.clock() + seconds
