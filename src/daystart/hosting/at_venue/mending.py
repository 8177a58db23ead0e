"""Putting a game at a venue right. Any host without a seat may, and each act is announced."""

from daystart.accounts.tokens import Account
from daystart.hosting.acts.playing import require_phase, seat_called
from daystart.hosting.at_venue import relay, voting
from daystart.hosting.at_venue.state import changing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rights import require_power
from daystart.service.refusals import NotNow


def set_vote(
    edit: Edit, account: Account, player: str, target: str | None, phase: str | None = None
) -> None:
    """Say where a player's vote stands. Without a target it is void.

    It settles any doubt about that player's vote, and holds until they vote again.
    """
    _require_a_say(edit, account, phase)
    game = edit.play
    seat = seat_called(edit, player)
    game.set_vote(seat, seat_called(edit, target, or_nobody=True) if target else None)
    with changing(edit) as state:
        count = state.count
        count.questions = [question for question in count.questions if question.voter != seat]
        count.waiting = [step for step in count.waiting if step.voter != seat]
        # The host's own hammer must wait for the other voters' doubts, as any vote on the site.
        edit.from_venue = not voting.is_hammered(edit)
        voting.ask_what_matters(edit, state)


def bring_back(edit: Edit, account: Account, player: str, phase: str | None = None) -> None:
    _require_a_say(edit, account, phase)
    relay.require_votes_counted(edit)
    edit.play.bring_back(seat_called(edit, player))
    _bar_from_seats(edit, account)


def eliminate(edit: Edit, account: Account, player: str, phase: str | None = None) -> None:
    _require_a_say(edit, account, phase)
    relay.require_votes_counted(edit)
    edit.play.eliminate(seat_called(edit, player))
    _bar_from_seats(edit, account)


def _require_a_say(edit: Edit, account: Account, phase: str | None) -> None:
    require_power(edit, account, "modkill")
    if not edit.record.venue:
        raise NotNow("On this site every vote is checked as it is cast, so there is none to mend.")
    require_phase(edit, phase)


def _bar_from_seats(edit: Edit, account: Account) -> None:
    """A host who has decided who lives cannot take a seat later, as after a modkill."""
    edit.record.modkillers = sorted({*edit.record.modkillers, account.id})
