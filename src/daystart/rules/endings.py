"""The win check, the stalemate and the pot."""

from collections.abc import Sequence
from typing import NamedTuple

from daystart.rules.events import Ended, EndReason
from daystart.rules.setup import BLOCKING, PROTECTING, Setup
from daystart.rules.state import Seat, State

DRAW = "draw"
DRAW_WARNING = 2  # phases ahead


class Verdict(NamedTuple):
    winner: str
    reason: EndReason
    alone: Seat | None = None  # a winner who plays for themself


def verdict(setup: Setup, living: Sequence[Seat]) -> Verdict | None:
    """The first line that fits decides."""
    if not living:
        return Verdict(DRAW, "nobody left")
    kinds = [seat.kind for seat in living]
    alive, mafia = len(kinds), kinds.count("mafia")
    if kinds.count("town") == alive:
        return Verdict(setup.side_named("town"), "town alone")
    if mafia * 2 > alive:
        return Verdict(setup.side_named("mafia"), "majority")
    if mafia * 2 == alive and setup.options.mafia_wins == "half":
        return Verdict(setup.side_named("mafia"), "half")
    if alive == 1:
        return Verdict(living[0].role.side, "last alive", living[0])
    if not setup.calls_plain_endings:
        return None
    if mafia * 2 == alive and "solo" not in kinds and _mafia_is_unstoppable(living):
        return Verdict(setup.side_named("mafia"), "unstoppable")
    if alive == 2:
        sure = [one for one, other in (living, living[::-1]) if _wins_duel(one, other)]
        if len(sure) == 1:
            return Verdict(sure[0].role.side, "unstoppable", sure[0])
    return None


def _mafia_is_unstoppable(living: Sequence[Seat]) -> bool:
    town = [seat for seat in living if seat.kind == "town"]
    return (
        any(seat.kind == "mafia" and seat.can("kill") for seat in living)
        and not any(seat.can("kill", *BLOCKING) for seat in town)
        and sum(seat.can(*PROTECTING) for seat in town) <= 1
    )


def _wins_duel(one: Seat, other: Seat) -> bool:
    return (
        one.kind == "solo"
        and one.can("kill")
        and not other.can(*BLOCKING)
        and (not other.can("kill") or one.vests > 0)
    )


def win_check(state: State) -> Verdict | None:
    # Most phases end with the Mafia alive and outnumbered, which no line of the verdict fits.
    if 0 < len(state.living) - len(state.prey) < len(state.prey):
        return None
    seats = state.seats
    return verdict(state.setup, [seats[seat] for seat in state.living])


def quiet_phases_left(state: State) -> int | None:
    """How many phases without a death, this one included, end the game in a draw."""
    if not state.options.stalemate:
        return None
    quiet = max(0, state.phase.step - 1 - state.last_death)
    return state.options.stalemate - quiet + (0 < state.last_death == state.phase.step)


def end_game(state: State, found: Verdict) -> None:
    winner, _, alone = found
    winners = tuple(
        number
        for number, seat in enumerate(state.seats)
        if (seat is alone if alone else seat.role.side == winner)
    )
    pot = state.dealt.pot
    sharers = tuple(seat for seat in winners if _shares(state, state.seats[seat])) if pot else ()
    share = pot // len(sharers) if sharers else 0
    left_over = pot - share * len(sharers)
    state.record(Ended(found.winner, found.reason, winners, sharers, share, left_over))


def _shares(state: State, seat: Seat) -> bool:
    options = state.options
    if seat.fate == "modkill" and not options.modkilled_share:
        return False
    if seat.kind != "town" or options.town_pot == "everyone":
        return True
    return seat.alive if options.town_pot == "survivors" else seat.fate != "night"
