"""From the phase after a role of its side dies, the holder has that role."""

from dataclasses import replace

from daystart.rules.events import RoleChanged
from daystart.rules.hooks import Mechanic
from daystart.rules.powers import BACKUP, powers_of
from daystart.rules.setup import ANY_POWER, Role
from daystart.rules.state import State


def _take_over(state: State) -> None:
    dead = [death.seat for death in state.deaths if death.step == state.phase.step]
    for seat in state.living:
        if state.seats[seat].role.backs_up:
            for other in dead:
                if change := _inheritance(state, seat, other):
                    state.record(change)
                    break


def _inheritance(state: State, seat: int, dead: int) -> RoleChanged | None:
    me, other = state.seats[seat], state.seats[dead]
    role, powers = me.role.becomes, powers_of(state.setup, other.role)
    if role is None or other.role.side != me.role.side or BACKUP in state.lost_powers:
        return None
    spent, broken, note = me.spent, me.vests_broken, state.note_of(seat)
    if me.role.backs_up == ANY_POWER and powers - {BACKUP, "traitor"}:
        role = _joined(state, role, other.role)
        spent, broken = spent + other.spent, min(broken + other.vests_broken, role.vest)
        note = " ".join(filter(None, [note, state.note_of(dead)]))
    elif me.role.backs_up not in powers:
        return None
    group = (me.group or other.group or 1) if role.has_group else 0
    return RoleChanged(seat, role.name, spent, role, broken, group, note)


def _joined(state: State, own: Role, taken: Role) -> Role:
    """A dead player's role, on top of whatever else the backup was. Nobody inherits treachery."""
    if not powers_of(state.setup, own) and "traitor" not in taken.by_kind:
        return taken
    is_traitor = "traitor" in own.by_kind
    gained = [
        a for a in taken.abilities if a.verb not in own.by_verb and not (a.team and is_traitor)
    ]
    passives = [p for p in taken.passives if p.kind not in (*own.by_kind, "traitor")]
    kept = own.plain_name if powers_of(state.setup, own) else ""
    plain = " ".join(f"{kept} {taken.plain_name.replace('Traitor', '')}".split())
    return replace(
        own,
        name=plain if own.side == state.setup.town else f"{own.side} {plain}",
        plain=plain,
        abilities=(*own.abilities, *gained),
        passives=(*own.passives, *passives),
        vest=own.vest + taken.vest,
        appears=own.appears or taken.appears,
        announced=own.announced or taken.announced,
        grouped=own.grouped or taken.grouped,
    )


MECHANIC = Mechanic(held_by=lambda role: role.backs_up, between_phases=_take_over)
