"""The host confirms the holder's role as the first day opens, or the first night that it names."""

from daystart.rules.events import Announced
from daystart.rules.hooks import PassiveMechanic
from daystart.rules.knowledge import known_role
from daystart.rules.passives import working
from daystart.rules.setup import Passive
from daystart.rules.state import State


def _announce(state: State) -> None:
    for seat in state.living:
        role = state.seats[seat].role
        if (
            (role.announced or role.passives)
            and seat not in state.announced
            and _is_due(state, seat)
        ):
            state.record(Announced(seat, known_role(state, seat).name))


def _is_due(state: State, seat: int) -> bool:
    by_day = state.phase.kind == "day"
    if state.seats[seat].role.announced:
        return by_day and "announced" not in state.lost_powers
    passive = working(state, seat, "announced")
    when = passive.when if passive else None
    return passive is not None and (by_day or bool(when and (when.parity or when.only)))


MECHANIC = PassiveMechanic(
    held_by=lambda role: role.announced,
    from_keys=lambda role: Passive("announced") if role.announced else None,
    as_phase_opens=_announce,
)
