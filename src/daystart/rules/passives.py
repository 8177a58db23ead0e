"""What holds of a role without an order, and when it does."""

from daystart.rules.events import DayPowers, PassiveUsed
from daystart.rules.modifiers import fits
from daystart.rules.phases import Phase
from daystart.rules.setup import Passive, PassiveKind, Role
from daystart.rules.state import State

# With shots or nights, these work only on an order that is marked with them.
MARKS: tuple[PassiveKind, ...] = ("strongman", "ninja")
# These work by day, so a night's number stands for that day's.
OF_THE_DAY: tuple[PassiveKind, ...] = ("doublevoter", "hated", "loved", "encryptor")


def passives_of(role: Role) -> list[Passive]:
    """With those that have a key of their own in a role."""
    found = [Passive("bulletproof", uses=role.vest)] if role.vest else []
    found += [Passive("disguise", role.appears)] if role.appears else []
    found += [Passive("announced")] if role.announced else []
    return [*found, *role.passives]


def is_due(state: State, seat: int, passive: Passive, phase: Phase) -> bool:
    """Whether its holder has it in that phase, as far as they can tell."""
    when = passive.when
    if state.seats[seat].passive_uses_left(passive) == 0 or (passive.day and phase.kind != "day"):
        return False
    if when is None:
        return True
    by_day = passive.day or passive.kind in OF_THE_DAY
    if (when.parity or when.only) and not by_day and phase.kind != "night":
        return False
    rested = PassiveUsed(phase.step - 2, seat, passive.kind) not in state.passives_used
    return fits(when, phase.number) and (rested or not when.non_consecutive)


def working(state: State, seat: int, kind: PassiveKind) -> Passive | None:
    """The seat's passive of this kind, if it works now."""
    passive = state.seats[seat].role.by_kind.get(kind)
    if passive and passive.power not in state.lost_powers:
        return passive if is_due(state, seat, passive, state.phase) else None
    return None


def spend(state: State, seat: int, kind: PassiveKind) -> None:
    if state.seats[seat].role.by_kind[kind].is_limited:
        state.record(PassiveUsed(state.phase.step, seat, kind))


def open_day(state: State) -> None:
    """Settle whose passives bear on this day. Each such day is one use."""
    seats = range(len(state.seats))
    holders = [tuple(n for n in seats if working(state, n, kind)) for kind in OF_THE_DAY]
    if any(holders):
        state.record(DayPowers(*holders))
    for kind, held in zip(OF_THE_DAY, holders, strict=True):
        for seat in held:
            if seat in state.alive:
                spend(state, seat, kind)


def is_announced_now(state: State, seat: int) -> bool:
    """As a phase opens: the first day, or else the first night that the role names."""
    role, by_day = state.seats[seat].role, state.phase.kind == "day"
    if seat in state.announced:
        return False
    if role.announced:
        return by_day and "announced" not in state.lost_powers
    passive = working(state, seat, "announced")
    when = passive.when if passive else None
    return passive is not None and (by_day or bool(when and (when.parity or when.only)))
