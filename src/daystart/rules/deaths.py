"""A death, and what follows from it: a team that leaves, a backup's new role, a power lost."""

from dataclasses import replace

from daystart.rules.events import Died, Fate, Lapsed, PowersLost, RoleChanged
from daystart.rules.powers import BACKUP, powers_of
from daystart.rules.setup import ANY_POWER, Role
from daystart.rules.state import State


def die(state: State, seat: int, fate: Fate) -> None:
    role, flips, step = state.seats[seat].role, state.options.flips, state.phase.step
    if flips == "role":
        state.record(Died(step, seat, role.name, fate))
    else:
        state.record(Died(step, seat, "", fate, role.side if flips == "side" else ""))


def die_in_mid_phase(state: State, seat: int, fate: Fate) -> None:
    """Votes and orders by and on the seat lapse."""
    voters = tuple(voter for voter, choice in state.votes.items() if seat in (voter, choice))
    void = tuple(order for order, target in state.orders.items() if seat in (order[0], target))
    # Everyone thinks again: asking only those who lost an order would point them out.
    unready = (seat,) if state.phase.kind == "pregame" else tuple(state.living)
    state.record(Lapsed(voters, void, unready))
    die(state, seat, fate)


def leavers(state: State) -> list[int]:
    """The living members of each team that has only traitors left, or has lost its leader."""
    found: list[int] = []
    for team in state.setup.teams:
        members = [state.seats[seat] for seat in state.factions[team]]
        leaders = [member for member in members if "leader" in member.role.by_kind]
        only_traitors = all("traitor" in m.role.by_kind for m in members if m.alive)
        leaderless = leaders and not any(leader.alive for leader in leaders)
        if leaderless or (only_traitors and state.options.traitors_leave):
            found += state.alive.intersection(state.factions[team])
    return sorted(found)


def pass_on(state: State) -> None:
    """Between two phases: backups take over from those who have just died, and powers fail."""
    dead = [death.seat for death in state.deaths if death.step == state.phase.step]
    for seat in state.living:
        if state.seats[seat].role.backs_up:
            for other in dead:
                if change := _inheritance(state, seat, other):
                    state.record(change)
                    break
    enablers = (p for s in state.seats if s.fate for p in s.role.passives if p.kind == "enabler")
    lost = tuple(sorted({passive.of for passive in enablers}))
    if lost != state.lost_powers:
        state.record(PowersLost(lost))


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
