"""Taking over a game that is under way: its past comes from a sheet, and today from its thread."""

from concurrent.futures import Future
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from daystart import effort, setups
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.assistant.list_draft import needs_a_review
from daystart.counting.notes import doubt_in_words
from daystart.errors import BadInput, about
from daystart.hosting.acts import new_games, plan_checks
from daystart.hosting.at_venue import forum_names, identity, intake, new_game, outbox, thread_words
from daystart.hosting.at_venue.brought_game import BroughtGame, read_brought_game
from daystart.hosting.at_venue.comparing import compare
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import (
    PhaseStart,
    PostLink,
    Reread,
    ThreadState,
    changing,
    state_of,
)
from daystart.hosting.at_venue.voting import is_hammered
from daystart.hosting.changes import opening as opening_post
from daystart.hosting.changes import prods
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import Doc
from daystart.narration.words import choice_among
from daystart.rules import Game, events
from daystart.rules.day import vote_refusal
from daystart.service import limits, text_checks
from daystart.service.base import Once
from daystart.store import games
from daystart.store.plans import Plan
from daystart.store.writers import Transaction
from daystart.venues import Cursor, Venue, VenuePost
from daystart.venues.failures import VenueFailure

# The sheet says these, or they belong to a game that has yet to be dealt.
_NOT_WITH_A_SHEET = (
    *("setup", "setup_file", "roles", "options", "players", "size"),
    *("start_at", "start_with_bots", "anonymous", "signup_thread"),
)
_REVIEW_SECONDS = 2 * pace.HOUR
_HAMMER_IN_DOUBT = (
    "Read from that post, the thread has a hammer. But the sheet has rulings or deaths of today,"
    " and where they fall among the posts may change that. End the day on the sheet, or give the"
    " address of a post that follows them: the sheet's votes then stand for the posts before it."
)


class Handover(NamedTuple):
    """What the host brings, beside the settings."""

    sheet: str
    first_post: str | None = None  # of the day that is open
    ends_at: datetime | None = None  # of the phase that is open; in the plan's zone


@dataclass(frozen=True)
class TakeOver:
    """A take-over that has been worked out. Nothing is saved or posted until `go_ahead`."""

    past: Edit  # the game as its sheet has it
    today: Edit  # what its thread adds
    posts_read: int
    news: Doc  # today's count, or how the day ends
    doubts: list[str]  # what the host should check

    @property
    def ends_the_day(self) -> bool:
        return (
            self.today.record.phase != self.past.record.phase or self.today.record.status == "over"
        )


class _Today(NamedTuple):
    first: PostLink | None  # by day
    posts: list[VenuePost]
    cursor: Cursor


def work_out(site: Site, host: Account, plan: Plan, handover: Handover) -> TakeOver:
    """Read the sheet and the thread, and play the open phase up to now. Raises `BadInput`."""
    people.require_registered(host)
    site.limiter.spend(limits.MOVES, host.id)
    if not (plan.venue and plan.thread):
        raise BadInput("To take over a game, give its venue and its thread.").about("thread")
    with about("sheet"):
        text = text_checks.storable(handover.sheet, "A sheet", limits.REQUEST_BYTES)
        brought = effort.PAGE.run(read_brought_game, text)
    plan = plan_checks.checked_with(_plan_for(plan, brought), brought.setup)
    record = new_games.new_record(site, host, plan)
    past = Edit(Room(record, brought.setup, plan, []), site)
    with about("sheet"):
        _seat_the_players(past, brought)
    _open_the_phase(past, handover.ends_at)
    venue = site.venues.named(record.venue).venue
    with about("first_post"):
        today = _read_today(site, venue, past, handover.first_post)
    with changing(past) as state:
        _start_reading(venue, state, today)
        if today.first:
            state.days[past.play.phase.name] = today.first.address
    news = compare(site, past, state_of(past), today.posts, range(0))

    def play_today(edit: Edit) -> tuple[Doc, list[str]]:
        edit.record.revision = 1  # `past` is saved first
        opening_post.post(edit)
        with changing(edit) as state:
            outbox.queue(edit, state, thread_words.taken_over(edit, state))
            state.reread = Reread(edit.record.revision, edit.now)
            identity.learn(edit, state, today.posts)
            intake.take(edit, state, news)
            if is_hammered(edit) and brought.has_rulings:
                raise BadInput(_HAMMER_IN_DOUBT).about("first_post")
            differences = _add_the_sheets_votes(edit, state, brought)
            state.count_asked, state.count_at = True, 0
        if differences:
            tell_hosts(edit, f"Please check today's count. {' '.join(differences)}", "")
        count = thread_words.count(edit, state) if today.first else thread_words.deadline(edit)
        return count, [*differences, *_doubts(edit, state)]

    edit, (news_so_far, doubts) = site.work_out(past, play_today)
    ending = [edit.told[post.number] for post in edit.new_posts if post.kind == "phase"]
    since = today.first.id if today.first else None
    read = sum(since is not None and post.id >= since for post in today.posts)
    return TakeOver(past, edit, read, ending[0] if ending else news_so_far, doubts)


def go_ahead(site: Site, take_over: TakeOver, once: Once | None = None) -> Future[str]:
    """Save the game, which then runs as any other. Returns its id."""
    past, record = take_over.past, take_over.past.before.record
    site.limiter.spend(limits.GAMES, record.host_id)

    def job(tx: Transaction) -> str:
        new_game.require_free(tx.connection, record.venue or "", record.thread or "")
        games.add_game(tx.connection, record, past.plan, past.setup)
        past.save(tx)
        site.save(tx, take_over.today)
        return record.id

    return site.write(job, once)


def _plan_for(given: Plan, brought: BroughtGame) -> Plan:
    """The host's settings, with what the sheet says. The game can be run again from them."""
    for name in _NOT_WITH_A_SHEET:
        if getattr(given, name):
            raise BadInput(f"A game that is taken over from a sheet takes no {name}.").about(name)
    pot, forum = brought.dealt.pot, brought.forum
    if pot and given.pot and pot != given.pot:
        raise BadInput(f"The sheet has a pot of {pot:,}, not {given.pot:,}.").about("pot")
    setup = brought.setup
    by_hand = needs_a_review(setup)
    known = setups.built_in(setup.name) if setup.name in setups.BUILT_IN else None
    options = setups.changed_options(known, setup) if known else None
    source: dict[str, object] = {"setup": setup.name, "options": options}
    if options is None:
        source = {"setup_file": setups.write_setup(setup)}
    return given.model_copy(
        update=source
        | {
            "title": given.title or brought.title[: limits.TITLE_LENGTH] or setup.title,
            "pot": pot or given.pot,
            "informed": True,
            "review_seconds": given.review_seconds or (_REVIEW_SECONDS if by_hand else None),
            "players": brought.game().names,
            "vote_words": given.vote_words or list(forum.vote_words),
            "unvote_words": given.unvote_words or list(forum.unvote_words),
            "plain_votes": given.plain_votes or forum.plain_votes,
            "coloured_votes": given.coloured_votes or forum.coloured_votes,
        }
    )


def _seat_the_players(past: Edit, brought: BroughtGame) -> None:
    log = [replace(brought.dealt, pot=past.plan.pot), *brought.log[1:]]
    game = Game.rebuild(past.setup, log)
    leavers = [(e.seat, e.leaver) for e in log if isinstance(e, events.Replaced)]
    with changing(past) as state:
        for seat, name in (*leavers, *enumerate(game.names)):
            holds_it = name == game.names[seat]
            member = forum_names.add(past, state, name, "player" if holds_it else "replaced")
            if member.name != name:
                raise BadInput(f'Write the name "{name}" as "{member.name}".')
            member.seat = seat
            if holds_it and brought.nicknames[seat]:
                state.nicknames[name] = list(brought.nicknames[seat])
    past.game = game
    brings = f"{past.record.host} has brought this game to Daystart in {game.phase.name}."
    past.tell(brings, "phase")
    past.event_posts = [past.last_post()] * len(log)


def _open_the_phase(past: Edit, ends_at: datetime | None) -> None:
    record, phase, now = past.record, past.play.phase, past.now
    record.status, record.phase, record.began_at = "running", phase.name, now
    given = pace.start_time(past.plan.model_copy(update={"start_at": ends_at}))
    if given is not None and not now < given <= now + limits.PHASE_SECONDS:
        raise BadInput(f"{phase.name} must end in the future, within 30 days.").about("ends_at")
    record.deadline = given or pace.deadline(past, phase.kind, now)
    record.remind_at = pace.reminder(now, record.deadline)
    for member in past.living:
        prods.heard_from(past, member)


def _read_today(site: Site, venue: Venue, past: Edit, first_post: str | None) -> _Today:
    """The day's posts, or at night only the thread's end."""
    thread, phase, first = past.record.thread or "", past.play.phase, None
    patiently = site.venues.patiently
    if phase.kind == "day" and not first_post:
        raise BadInput(f"Give the address of the first post of {phase.name}, to count its votes.")
    try:
        if phase.kind == "day":
            link = text_checks.storable(first_post or "", "A post's address", 2000)
            first = PostLink(*patiently(partial(venue.find_post, thread, link)))
            cursor = venue.start_at(thread, first.address, first.id)
        else:
            cursor = patiently(partial(venue.skip_to, thread, past.now))
        posts: dict[int, VenuePost] = {}
        more = True
        while more:
            reading = patiently(partial(venue.read, thread, cursor))
            posts |= {post.id: post for post in reading.shown}
            cursor, more = reading.cursor, reading.more
    except VenueFailure as failure:
        raise BadInput(f"The thread could not be read. {failure}") from None
    if first and first.id not in posts:
        raise BadInput("That is not the address of a post in the game's thread.")
    return _Today(first, list(posts.values()), cursor)


def _start_reading(venue: Venue, state: ThreadState, today: _Today) -> None:
    """Whatever was posted before the open day is the sheet's business, and is passed over."""
    last = max((post.id for post in today.posts), default=0)
    before = today.first.id - 1 if today.first else last
    state.cursor, state.style = dict(today.cursor), venue.style_at(today.cursor)
    state.taken_up_to, state.watch_from = before, today.first
    state.phase = PhaseStart(after=before, opened_by=before)


def _add_the_sheets_votes(edit: Edit, state: ThreadState, brought: BroughtGame) -> list[str]:
    """Cast the sheet's vote for each voter of whom the thread has nothing newer.

    Returns a sentence for each vote on which the two differ.
    """
    game, differences = edit.play, []
    in_doubt = {step.voter for step in (*state.count.questions, *state.count.waiting)}

    words = partial(_vote_words, game)
    for voter, (own, standing) in brought.votes.items():
        posted, name = game.votes.get(voter), game.names[voter]
        if is_hammered(edit) or voter not in game.alive or voter in in_doubt or posted == standing:
            continue
        if standing is not None and vote_refusal(game, voter, standing, by_host=True):
            continue  # it has lapsed, with a death
        has_posted = voter in state.count.last
        both = f"{name} has {words(standing)} on the sheet, and {words(posted)} in the thread."
        if has_posted and posted != own:
            differences.append(f"{both} The thread counts.")
        else:
            differences.append(f"{both} The sheet counts.")
            game.set_vote(voter, standing)
    return differences


def _doubts(edit: Edit, state: ThreadState) -> list[str]:
    game = edit.play
    strangers = (
        f"{name} has voted, and has no seat. If that is a player, list them under that name."
        for name in state.outsiders
    )
    asked = (
        f"{one.author} will be asked: {doubt_in_words(game.setup, game.names, one)}"
        for one in state.asked
    )
    return [*strangers, *asked]


def _vote_words(game: Game, choice: int | None) -> str:
    if choice is None:
        return "no vote"
    return f"a vote for {choice_among(game.setup, game.names, choice)}"
