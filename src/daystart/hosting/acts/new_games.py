"""Opening a game from a host's plan."""

import re
import secrets
from collections.abc import Callable
from concurrent.futures import Future

from daystart import effort, setups
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.assistant.list_draft import needs_a_review
from daystart.errors import BadInput
from daystart.hosting.acts import signups
from daystart.hosting.at_venue import seam as venue
from daystart.hosting.changes import opening as opening_post
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import host_words, house_rules, pace
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.lists.roles import read_role_list
from daystart.narration import Doc
from daystart.rules import Setup
from daystart.rules.deal import check_size, seed_hash
from daystart.service import limits, text_checks
from daystart.service.base import Once
from daystart.setups.checks import check_playable
from daystart.setups.options import LIST_NAME
from daystart.store import games
from daystart.store.games import Record
from daystart.store.plans import Plan
from daystart.store.writers import Transaction

PRACTICE_DAY, PRACTICE_NIGHT = 360, 150
_TIME_OF_DAY = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


def create(site: Site, host: Account, plan: Plan, once: Once | None = None) -> Future[str]:
    people.require_registered(host)
    return _open(site, host, plan, once, lambda edit: None, practice=False)


def practise(site: Site, player: Account, setup: str, once: Once | None = None) -> Future[str]:
    """A live game against bots, dealt at once."""
    title = f"{setups.find_setup(setup, None).title} against bots"
    plan = Plan(
        setup=setup,
        title=title,
        options={"strikes": 0},
        day_seconds=PRACTICE_DAY,
        night_seconds=PRACTICE_NIGHT,
    )

    def sit_down(edit: Edit) -> None:
        edit.add_member("account", player.name, "player", player.id)
        signups.start(edit, player, bots=True)

    return _open(site, player, plan, once, sit_down, practice=True)


def _open(
    site: Site,
    host: Account,
    plan: Plan,
    once: Once | None,
    then: Callable[[Edit], None],
    *,
    practice: bool,
) -> Future[str]:
    site.limiter.spend(limits.MOVES, host.id)
    plan, setup = checked(plan)
    record = Record(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(8)),
        seed=secrets.token_hex(16),
        host_id=host.id,
        host=host.name,
        invitation=new_invitation() if plan.private else None,
        practice=practice,
        listed=not (plan.private or practice),
        created_at=site.clock(),
        starts_at=pace.start_time(plan),
    )
    check_start(plan, record.created_at)
    venue.find_thread(site, site.venues, plan, record)
    # Only now, so that mistakes in the form do not use up the hour's games.
    site.limiter.spend(limits.GAMES, host.id)

    def open_signups(edit: Edit) -> None:
        opening_post.post(edit)
        if not practice:
            opening = f"Sign-ups are open for {setup.title}, hosted by {host.name}."
            promise = (
                f"The deal will follow from a secret seed with the hash {seed_hash(record.seed)}."
            )
            edit.tell(Doc().paragraph(opening).paragraph(promise))
            edit.proclaim(opening)
        if plan.players:
            venue.add_players(edit, host, plan.players)
        then(edit)

    opened, _ = site.work_out(Room(record, setup, plan, []), open_signups)

    def job(tx: Transaction) -> str:
        games.add_game(tx.connection, record, plan, setup)
        site.save(tx, opened)
        return record.id

    return site.write(job, once)


def checked(plan: Plan) -> tuple[Plan, Setup]:
    """Returns the plan tidied, and its setup. Raises `BadInput` if no game could run by it."""
    setup = _setup_of(plan)
    if not 0 <= plan.pot <= limits.POT:
        raise BadInput(f"The pot must be from 0 to {limits.POT:,} tokens.")
    _check_times(plan, setup)
    venue.check_plan(plan)
    title = text_checks.one_line(plan.title, "A title", limits.TITLE_LENGTH)
    tidied = {"title": title, "time_zone": pace.time_zone(plan.time_zone)}
    return plan.model_copy(update=tidied), setup


def _setup_of(plan: Plan) -> Setup:
    if plan.roles is not None:
        if plan.setup_file or plan.setup not in ("", LIST_NAME):
            raise BadInput("Give a setup or a role list, not both.")
        text = text_checks.storable(plan.roles, "A role list", limits.SETUP_FILE_LENGTH)
        setup = effort.PAGE.run(read_role_list, text)
    elif plan.setup_file:
        text = text_checks.storable(plan.setup_file, "A setup file", limits.SETUP_FILE_LENGTH)
        setup = setups.read_setup(text)
    else:
        setup = setups.find_setup(plan.setup, None)
    setup = setups.with_options(setup, plan.options)
    if needs_a_review(setup) and not (plan.informed and plan.review_seconds):
        # Never turned on unasked: the rules would then tell the players of such a role.
        raise BadInput(
            "A role that is resolved by hand needs an informed host who reviews each night:"
            " choose informed, and give the review a length (review_seconds)."
        )
    text_checks.storable(setup.summary, "The summary", 400)
    house_rules.check(plan, setup)
    host_words.check(plan)
    if plan.size is not None:
        check_size(setup, plan.size)
    check_playable(setup, plan.size or setup.deal.max_players)
    return setup


def new_invitation() -> str:
    return secrets.token_urlsafe(12)


def check_start(plan: Plan, now: float) -> None:
    start = pace.start_time(plan)
    if start is not None and not now < start <= now + limits.START_SECONDS:
        raise BadInput("The start must be in the future, and within a year.")


def _check_times(plan: Plan, setup: Setup) -> None:
    for seconds in (plan.day_seconds, plan.night_seconds, plan.prod_seconds or None):
        if seconds is not None and not 1 <= seconds <= limits.PHASE_SECONDS:
            raise BadInput("A day, a night or a silence lasts from 1 second to 30 days.")
    if plan.review_seconds and not plan.informed:
        raise BadInput("Only an informed host can review the nights.")
    if not 0 <= (plan.review_seconds or 0) <= limits.PHASE_SECONDS:
        raise BadInput("A review lasts up to 30 days.")
    if not 0 <= (plan.seek_seconds or 0) <= limits.PHASE_SECONDS:
        raise BadInput("The search for a replacement lasts up to 30 days.")
    if not 0 <= (plan.pause_seconds or 0) <= limits.PHASE_SECONDS:
        raise BadInput("The longest pause can be up to 30 days. Leave it out for no limit.")
    if plan.start_with_bots and plan.start_at is None:
        raise BadInput("Bots fill the empty seats at the start time, so give one.")
    if plan.deadline_time is None:
        return
    if not _TIME_OF_DAY.fullmatch(plan.deadline_time):
        raise BadInput("The time at which days end must be like 20:00.")
    day, night = plan.lengths(setup)
    if not (day and night):
        raise BadInput(
            "This setup has its own daily clock. Give lengths, or no time at which days end."
        )
    if day + night < 24 * pace.HOUR:
        raise BadInput("To end at a fixed time, a day and a night must last 24 hours together.")
