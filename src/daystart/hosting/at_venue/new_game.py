"""Opening a game at a venue."""

import secrets
from functools import partial

from daystart import user_text
from daystart.accounts import operators
from daystart.accounts.tokens import Account
from daystart.counting.conventions import Conventions
from daystart.errors import BadInput, about
from daystart.hosting.at_venue.links import VenueLinks
from daystart.hosting.at_venue.state import ThreadState, conventions
from daystart.service import limits, text_checks
from daystart.service.base import Service
from daystart.service.refusals import NotNow
from daystart.store import Connection, threads
from daystart.store.plans import Plan
from daystart.store.rows import Record
from daystart.venues.failures import VenueFailure, Wait

_LEAST_BETWEEN_COUNTS = 10


def check_plan(plan: Plan) -> None:
    """Raises `BadInput` for settings that do not fit a venue, or that need one."""
    with about("vote_words"):
        conventions(plan)
    if not (plan.venue or plan.thread):
        if plan.signup_thread or plan.thread_a_day:
            raise BadInput("More than one thread is for a game at a venue.").about("thread")
        if plan.players or conventions(plan) != Conventions():
            raise BadInput("A list of players, or words for votes, are for a game at a venue.")
        if plan.by_message:
            raise BadInput("Private messages are for a game at a venue.").about("secrets")
        return
    if not (plan.venue and plan.thread):
        cause = "A game on another forum needs both a venue and its thread's address."
        raise BadInput(cause).about("thread")
    if plan.private:
        cause = "A game at a venue cannot be private: its players come by its public link."
        raise BadInput(cause).about("private")
    if (
        plan.count_seconds
        and not _LEAST_BETWEEN_COUNTS <= plan.count_seconds <= limits.PHASE_SECONDS
    ):
        cause = f"Counts are from {_LEAST_BETWEEN_COUNTS} seconds to 30 days apart."
        raise BadInput(cause).about("count_seconds")


def find_thread(site: Service, venues: VenueLinks, plan: Plan, record: Record) -> None:
    """Tie a new game's record to the plan's thread, if it has one."""
    if not (plan.venue and plan.thread):
        return
    if not venues:
        raise BadInput("This site has no venues. Its operator can connect a forum.")
    name = user_text.pick("venue", plan.venue, venues)
    operators.require_host_at(site, Account(record.host_id, record.host, guest=False), name)
    venue = venues[name].venue
    if plan.thread_a_day and not venue.writes:
        cause = f"Daystart has no account at {name}, so it cannot open a thread a day."
        raise BadInput(cause).about("thread_a_day")
    game_thread = thread = thread_at(venues, name, plan.thread)
    if plan.signup_thread:
        with about("signup_thread"):
            thread = thread_at(venues, name, plan.signup_thread)
    for one in (game_thread, thread):
        site.database.read_one(require_free, name, one)
    record.venue, record.thread = name, thread
    record.thread_state = ThreadState(
        secret=secrets.token_hex(16),
        style=venue.style_at({}),
        kind=venue.settings.kind,
        game_thread=game_thread if game_thread != thread else None,
        count_at=record.created_at,
        pasted=not venue.writes,
        groups=bool(venue.mailbox and venue.mailbox.groups),
        account=venue.settings.user if venue.writes else "",
    ).model_dump_json()


def thread_at(venues: VenueLinks, name: str, address: str) -> str:
    """The venue's own address for a thread. Raises `BadInput`."""
    typed = text_checks.storable(address, "The thread's address", 2000)
    try:
        return venues.patiently(partial(venues.named(name).venue.thread, typed))
    except VenueFailure as failure:
        advice = "Try again" if isinstance(failure, Wait) else "Give the thread's own address"
        raise BadInput(f"That link could not be followed. {failure} {advice}.") from None


def require_free(connection: Connection, venue: str, thread: str) -> None:
    # In sign-ups too, or both games would answer every /in.
    if other := threads.open_in(connection, venue, thread):
        raise NotNow(f"This thread has a game already, “{other}”. It must end or be called off.")
