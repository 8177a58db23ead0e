"""Opening a game from a host's plan."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future

from daystart import setups
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting import pace
from daystart.hosting.acts import signups
from daystart.hosting.changes.edits import Edit
from daystart.hosting.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import Doc
from daystart.rules import Setup
from daystart.rules.deal import check_size, seed_hash
from daystart.service import limits, text_checks
from daystart.service.base import Once
from daystart.setups.checks import check_playable
from daystart.store import games
from daystart.store.games import Record
from daystart.store.plans import Plan, save_plan
from daystart.store.writers import Transaction

PRACTICE_DAY, PRACTICE_NIGHT = 360, 150
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


def create(site: Site, host: Account, plan: Plan, once: Once | None = None) -> Future[str]:
    people.require_registered(host)
    return _open(site, host, plan, once, lambda edit: None, practice=False)


def practise(site: Site, player: Account, setup: str, once: Once | None = None) -> Future[str]:
    """A live game against bots, dealt at once."""
    title = f"{setups.find_setup(setup, None).title} against bots"
    plan = Plan(setup, title, pot=1000, day_seconds=PRACTICE_DAY, night_seconds=PRACTICE_NIGHT)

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
    setup = _setup_of(plan)
    record = _record(plan, setup, host, site.clock(), practice)
    # Only now, so that mistakes in the form do not use up the hour's games.
    site.limiter.spend(limits.GAMES, host.id)

    def open_signups(edit: Edit) -> None:
        if not practice:
            opening = f"Sign-ups are open for {setup.title}, hosted by {host.name}."
            promise = (
                f"The deal will follow from a secret seed with the hash {seed_hash(record.seed)}."
            )
            edit.tell(Doc().paragraph(opening).paragraph(promise))
            edit.proclaim(opening)
        then(edit)

    opened, _ = site.work_out(Room(record, setup, plan, []), open_signups)

    def job(tx: Transaction) -> str:
        games.add_game(tx.connection, record, setup)
        save_plan(tx.connection, record.id, plan)
        site.save(tx, opened)
        return record.id

    return site.write(job, once)


def _setup_of(plan: Plan) -> Setup:
    if plan.setup_file:
        text = text_checks.storable(plan.setup_file, "A setup file", limits.SETUP_FILE_LENGTH)
        setup = setups.read_setup(text)
    else:
        setup = setups.find_setup(plan.setup, None)
    setup = setups.with_options(setup, plan.options)
    text_checks.storable(setup.summary, "The summary", 400)
    if plan.size is not None:
        check_size(setup, plan.size)
    check_playable(setup, plan.size or setup.deal.max_players)
    return setup


def _record(plan: Plan, setup: Setup, host: Account, now: float, practice: bool) -> Record:
    if not 0 <= plan.pot <= limits.POT:
        raise BadInput(f"The pot must be from 0 to {limits.POT:,} tokens.")
    day, night, silence = plan.day_seconds, plan.night_seconds, plan.prod_seconds
    for seconds in (day, night, silence or None):
        if seconds is not None and not 1 <= seconds <= limits.PHASE_SECONDS:
            raise BadInput("A day, a night or a silence lasts from 1 second to 30 days.")
    if plan.review_seconds and not plan.informed:
        raise BadInput("Only an informed host can review the nights.")
    if not 0 <= (plan.review_seconds or 0) <= limits.PHASE_SECONDS:
        raise BadInput("A review lasts up to 30 days.")
    if day or night or not setup.clock:
        day = day or (min(2 * night, limits.PHASE_SECONDS) if night else pace.USUAL_DAY)
        night = night or max(1, day // 2)
    if silence is None:
        silence = pace.USUAL_SILENCE if day is None or day >= pace.LONG_DAY else 0
    return Record(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(8)),
        title=text_checks.one_line(plan.title, "A title", limits.TITLE_LENGTH),
        setup_title=setup.title,
        pot=plan.pot,
        size=plan.size or (setup.deal.max_players if _is_fixed(setup) else None),
        seed=secrets.token_hex(16),
        host_id=host.id,
        host=host.name,
        invitation=secrets.token_urlsafe(12) if plan.private else None,
        practice=practice,
        listed=not (plan.private or practice),
        day_seconds=day,
        night_seconds=night,
        time_zone=pace.time_zone(plan.time_zone),
        prod_seconds=silence,
        created_at=now,
    )


def _is_fixed(setup: Setup) -> bool:
    return setup.deal.min_players == setup.deal.max_players
