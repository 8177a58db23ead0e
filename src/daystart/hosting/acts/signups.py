"""From a new game to the deal."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

from daystart import setups
from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting import pace
from daystart.hosting.changes import prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.rights import require_power
from daystart.hosting.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import Doc
from daystart.rules import Game, Setup
from daystart.rules.deal import check_size, deal, seed_hash
from daystart.service import limits, text_checks
from daystart.service.base import Once
from daystart.service.refusals import Forbidden, NotNow
from daystart.setups.checks import check_playable
from daystart.store import games
from daystart.store.games import Record
from daystart.store.writers import Transaction

PRACTICE_DAY, PRACTICE_NIGHT = 360, 150
_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


@dataclass(frozen=True)
class Plan:
    """What a host asks for."""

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


def create(site: Site, host: Account, plan: Plan, once: Once | None = None) -> Future[str]:
    people.require_registered(host)
    return _open(site, host, plan, once, lambda edit: None, practice=False)


def practise(site: Site, player: Account, setup: str, once: Once | None = None) -> Future[str]:
    """A live game against bots, dealt at once."""
    title = f"{setups.find_setup(setup, None).title} against bots"
    plan = Plan(setup, title, pot=1000, day_seconds=PRACTICE_DAY, night_seconds=PRACTICE_NIGHT)

    def sit_down(edit: Edit) -> None:
        edit.add_member("account", player.name, "player", player.id)
        start(edit, player, bots=True)

    return _open(site, player, plan, once, sit_down, practice=True)


def join(edit: Edit, account: Account) -> None:
    _require_signups(edit)
    _require_newcomer(edit, account, "player")
    if len(edit.players) >= edit.seats:
        raise NotNow("Every seat is taken. You can join the reserve list.")
    edit.add_member("account", account.name, "player", account.id)


def join_reserves(edit: Edit, account: Account) -> None:
    _require_newcomer(edit, account, "reserve")
    if edit.record.status == "over":
        raise NotNow("The game is over.")
    if account.id == edit.record.numbers_by:
        raise Forbidden("You gave this game's numbers, so you cannot hold a seat.")
    key = text_checks.name_key(account.name)
    if any(m.is_bot and text_checks.name_key(m.name) == key for m in edit.members):
        raise NotNow("A bot in this game has your name, and votes could not tell you apart.")
    _add_onlooker(edit, account, "reserve")


def watch(edit: Edit, account: Account) -> None:
    """Get a game's notices, and keep the way into a private one."""
    if edit.member(account) is None:
        _add_onlooker(edit, account, "spectator")


def leave(edit: Edit, account: Account) -> None:
    member = edit.member(account)
    if member is None:
        raise NotNow("You are not in this game.")
    if member.seat is not None:
        raise NotNow("Roles are dealt. To stop playing, give up your seat.")
    edit.members.remove(member)
    if member.standing != "spectator" and edit.record.invitation:
        edit.add_member("account", account.name, "spectator", account.id)


def start(
    edit: Edit, account: Account, numbers: Sequence[int] | None = None, bots: bool = False
) -> None:
    require_power(edit, account, "start")
    record = edit.record
    if numbers is not None:
        member = edit.member(account)
        if member and member.standing in ("player", "reserve"):
            raise Forbidden("A host who gives the numbers knows a secret, and cannot hold a seat.")
        record.numbers_by = account.id
    for _ in range(edit.seats_with_bots - len(edit.players) if bots else 0):
        replacing.add_bot(edit)
    players = edit.players
    try:
        check_size(edit.setup, len(players))
        if len(players) != record.size:  # that size was tried when the game was opened
            check_playable(edit.setup, len(players))
    except BadInput as error:
        raise NotNow(error.cause) from None
    names = [member.name for member in players]
    dealt = deal(edit.setup, names, record.seed, numbers=numbers, pot=record.pot)
    edit.game = Game.start(edit.setup, dealt)
    for seat, member in enumerate(players):
        member.seat = seat
        prods.heard_from(edit, member)
    if numbers is not None:
        known = f"The host, {account.name}, gave the numbers for the roll, and so knows the setup."
        edit.tell(Doc().paragraph(known))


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

    opened, _ = site.work_out(Room(record, setup, []), open_signups)

    def job(tx: Transaction) -> str:
        games.add_game(tx.connection, record, setup)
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


def _require_signups(edit: Edit) -> None:
    if edit.record.status != "signups":
        raise NotNow("Sign-ups are over.")


def _require_newcomer(edit: Edit, account: Account, standing: games.Standing) -> None:
    people.require_registered(account)
    member = edit.member(account)
    if member and member.standing == standing:
        raise NotNow("You have joined already.")
    if member and member.seat is not None:
        raise Forbidden("You have held a seat in this game, so you cannot take another.")


def _add_onlooker(edit: Edit, account: Account, standing: games.Standing) -> None:
    if len(edit.with_standing(standing)) >= limits.ONLOOKERS:
        raise BadInput(f"This game has {limits.ONLOOKERS} {standing}s, which is the limit.")
    edit.add_member("account", account.name, standing, account.id)
