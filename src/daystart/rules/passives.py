"""When a passive works, and how its uses are spent."""

from daystart.rules.events import DayPowers, PassiveUsed
from daystart.rules.hooks import PASSIVES
from daystart.rules.modifiers import fits
from daystart.rules.phases import Phase
from daystart.rules.setup import Passive
from daystart.rules.state import State


def is_due(state: State, seat: int, passive: Passive, phase: Phase) -> bool:
    """Whether its holder has it in that phase, as far as they can tell."""
    when = passive.when
    if state.seats[seat].passive_uses_left(passive) == 0 or (passive.day and phase.kind != "day"):
        return False
    if when is None:
        return True
    by_day = passive.day or PASSIVES[passive.kind].of_the_day
    if (when.parity or when.only) and not by_day and phase.kind != "night":
        return False
    rested = PassiveUsed(phase.step - 2, seat, passive.kind) not in state.passives_used
    return fits(when, phase.number) and (rested or not when.non_consecutive)


def working(state: State, seat: int, kind: str) -> Passive | None:
    """The seat's passive of this kind, if it works now."""
    passive = state.seats[seat].role.by_kind.get(kind)
    if passive and passive.power not in state.lost_powers:
        return passive if is_due(state, seat, passive, state.phase) else None
    return None


def works_on_order(state: State, seat: int, kind: str, marks: tuple[str, ...]) -> bool:
    """Whether the seat's passive applies to an order: always, or if limited, when it is marked."""
    passive = state.seats[seat].role.by_kind.get(kind)
    if passive is None or passive.power in state.lost_powers:
        return False
    return kind in marks or not passive.is_limited


def spend(state: State, seat: int, kind: str) -> None:
    if state.seats[seat].role.by_kind[kind].is_limited:
        state.record(PassiveUsed(state.phase.step, seat, kind))


def open_day(state: State) -> None:
    """Settle whose passives bear on this day. Each such day is one use."""
    seats, kinds = range(len(state.seats)), state.hooks.of_the_day
    held = tuple((seat, kind) for kind in kinds for seat in seats if working(state, seat, kind))
    if held:
        state.record(DayPowers(held))
    for seat, kind in held:
        if seat in state.alive:
            spend(state, seat, kind)
