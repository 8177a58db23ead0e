"""Opening a game from a host's plan."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future

from daystart import setups
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.errors import about
from daystart.hosting.acts import plan_checks, signups
from daystart.hosting.at_venue import seam as venue
from daystart.hosting.changes import opening as opening_post
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import Doc
from daystart.rules.deal import seed_hash
from daystart.service import limits
from daystart.service.base import Once
from daystart.store import games
from daystart.store.plans import Plan
from daystart.store.rows import Record
from daystart.store.writers import Transaction

PRACTICE_DAY, PRACTICE_NIGHT = 360, 150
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
    plan, setup = plan_checks.checked(plan)
    record = new_record(site, host, plan, practice=practice)
    # Only now, so that mistakes in the form do not use up the hour's games.
    site.limiter.spend(limits.GAMES, host.id)

    def open_signups(edit: Edit) -> None:
        opening_post.post(edit)
        if not practice:
            name = plan.title if setup.title in plan.title else f"{plan.title} ({setup.title})"
            opening = f"Sign-ups are open for {name}, hosted by {host.name}."
            promise = (
                f"The deal will follow from a secret seed with the hash {seed_hash(record.seed)}."
            )
            edit.tell(Doc().paragraph(opening).paragraph(promise))
            edit.proclaim(opening)
        if plan.players:
            with about("players"):
                venue.add_players(edit, host, plan.players)
        then(edit)

    opened, _ = site.work_out(Room(record, setup, plan, []), open_signups)

    def job(tx: Transaction) -> str:
        games.add_game(tx.connection, record, plan, setup)
        site.save(tx, opened)
        return record.id

    return site.write(job, once)


def new_record(site: Site, host: Account, plan: Plan, *, practice: bool = False) -> Record:
    """The record of a game that is about to be opened, tied to its thread if it has one."""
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
    plan_checks.check_start(plan, record.created_at)
    with about("thread"):
        venue.find_thread(site, site.venues, plan, record)
    return record


def new_invitation() -> str:
    return secrets.token_urlsafe(12)
