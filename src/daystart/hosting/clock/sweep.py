"""Doing what is due: starts, deadlines, reminders, prods and the bots' turns.

The times live in the database, so they survive a restart, and any server may be the one to act.
"""

from functools import partial

from daystart.errors import BadInput
from daystart.hosting.changes import bot_seats, dealing, house, pausing, prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.site import GameLocked, Site
from daystart.service import limits
from daystart.store import games, leftovers, notices, receipts, token_hashes
from daystart.store.failures import Unavailable, log_failure
from daystart.store.writers import Transaction

_AT_ONCE = 50
_RETRY_BROKEN = 60
_KEEP_RECEIPTS = 86_400
_KEEP_NOTICES = 90 * 86_400


class _NotDue(BadInput):
    pass


def sweep(site: Site) -> int:
    """One round. Returns how many games were attended to."""
    due = site.database.read_one(games.due_games, site.clock(), _AT_ONCE)
    attended = 0
    for game_id, done in [(one, site.edit(one, do_what_is_due, lock="skip")) for one in due]:
        try:
            done.result()
            attended += 1
        except (GameLocked, _NotDue):
            pass  # another server has it, or has had it
        except Unavailable:
            raise
        except Exception as error:
            # Put off, or enough broken games would fill every round.
            log_failure(f"Game {game_id} could not move on", error)
            site.write(partial(games.put_off, game_id, site.clock() + _RETRY_BROKEN)).result()
    return attended


def tidy_up(site: Site) -> int:
    """One round. Returns how many games and guests were removed: there may be more."""
    now = site.clock()

    def job(tx: Transaction) -> int:
        token_hashes.drop_expired(tx.connection, now)
        receipts.drop_before(tx, now - _KEEP_RECEIPTS)
        notices.drop_before(tx, now - _KEEP_NOTICES)
        removed = leftovers.drop_practice_games(tx.connection, now - limits.IDLE_PRACTICE_SECONDS)
        return removed or leftovers.drop_guests(tx.connection)

    return site.write(job).result()


def do_what_is_due(edit: Edit) -> None:
    record = edit.record
    if record.due_at is None or record.due_at > edit.now:
        raise _NotDue("Nothing is due.")
    if record.status == "signups":
        dealing.start_unasked(edit)
        return
    if record.paused_at is not None:
        pausing.run_out(edit)
        return
    if edit.play.phase.step > limits.PHASES:
        # With draws and strikes turned off, a game that everybody has left would never end.
        edit.tell(f"A game may last {limits.PHASES} phases. This one ends here.")
        edit.play.abandon()
        return

    def is_due(time: float | None) -> bool:
        return time is not None and time <= edit.now

    if any(is_due(vacancy.open_until) for vacancy in edit.vacancies):
        replacing.call_in_bots(edit)
        return  # that is told first, and the rest is still due
    overdue = is_due(record.deadline)
    # After downtime, too, a bot has its turn before the phase closes.
    woken = [m for m in edit.living_bots if is_due(m.wake_at) or (overdue and m.wake_at)]
    if not bot_seats.take_turns(edit, woken):
        return
    if overdue and pausing.wait_for_the_player(edit):
        return
    if overdue:
        house.strike_the_quiet(edit)
        edit.play.close()
        return
    if is_due(record.twilight_until):
        record.twilight_until = None
        edit.tell("Twilight is over. The thread is closed until the day begins.")
    if is_due(record.remind_at):
        record.remind_at = None
        _remind(edit)
        house.remind_the_quiet(edit)
    prods.prod_the_silent(edit)


def _remind(edit: Edit) -> None:
    game = edit.play
    ends = f"{game.phase.name} ends in {pace.duration((edit.record.deadline or 0) - edit.now)}."
    by_day = game.phase.kind == "day"
    unvoted = [m for m in edit.living_people if by_day and m.seat not in game.votes]
    edit.notify(unvoted, "vote", f"You have not voted. {ends}")
    # At night everyone gets the same words, whatever they have to do or have done.
    edit.notify([m for m in edit.living_people if m not in unvoted], "deadline", ends)
    if unvoted and game.options.compulsory_votes:
        names = ", ".join(member.name for member in unvoted)
        edit.tell(f"{ends} Everyone must vote. Still to do so: {names}.")
