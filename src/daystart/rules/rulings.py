"""The host's own rulings: which may be made, and those that wait for the dawn or the next phase."""

from daystart.rules.events import Learned, Revived, RoleChanged, Ruled, RulingAct, StatusSet
from daystart.rules.findings import Finding
from daystart.rules.setup import MAX_TEXT, Role
from daystart.rules.state import State

_WINNER = "winner"


def ruling_refusal(
    state: State, act: RulingAct, seat: int, text: str, role: Role | None
) -> str | None:
    if state.ending or not 0 <= seat < len(state.seats):
        return state.idle_refusal(seat)
    name = state.seats[seat].name
    if act == "clears":
        return None if seat in {r.seat for r in waiting(state)} else f"No ruling waits on {name}."
    if act == "revives":
        return f"{name} is alive." if seat in state.alive else None
    if act == "declares":
        return None
    # Whoever is to be revived at dawn can be told of it, or given another role.
    returns = any((r.act, r.seat) == ("revives", seat) for r in waiting(state))
    if seat not in state.alive and not (returns and act in ("tells", "makes")):
        return state.target_refusal(seat)
    if act in ("blocks", "protects") and state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    if len(text) > MAX_TEXT:
        return f"Keep the text to {MAX_TEXT:,} characters."
    if act == "tells" and not text:
        return f"Say what {name} is told."
    if act == "makes" and (role is None or role.side not in state.setup.known_sides):
        return f"Name the role that {name} gets."
    return None


def waiting(state: State) -> list[Ruled]:
    """The rulings that have yet to take effect."""
    return [
        r for r in state.rulings if state.phase.kind == "night" or r.act in ("makes", "declares")
    ]


def told(ruling: Ruled) -> Learned:
    return Learned(ruling.seat, ruling.step, "", "", None, Finding("text", ruling.text))


def at_dawn(state: State) -> list[Learned]:
    """Bring back the revived. Returns what the host tells the living."""
    for seat in sorted({r.seat for r in state.rulings if r.act == "revives"} - state.alive):
        state.record(Revived(state.phase.step, seat))
    return [told(r) for r in state.rulings if r.act == "tells" and r.seat in state.alive]


def declared_winners(state: State) -> list[int]:
    """The seats that the host has declared winners, in this phase or an earlier one."""
    declared = [ruling.seat for ruling in state.rulings if ruling.act == "declares"]
    return declared + [status.seat for status in state.statuses(_WINNER)]


def as_phase_closes(state: State) -> None:
    """Make declared wins final, and give out new roles. Of two for a seat, the later one counts."""
    for seat in sorted({ruling.seat for ruling in state.rulings if ruling.act == "declares"}):
        state.record(StatusSet(state.phase.step, seat, _WINNER, seat))
    latest = {ruling.seat: ruling for ruling in state.rulings if ruling.act == "makes"}
    for seat, ruling in sorted(latest.items()):
        if (role := ruling.role) and seat in state.alive:
            group = (ruling.group or state.seats[seat].group or 1) if role.has_group else 0
            note = ruling.text or role.note
            state.record(RoleChanged(seat, role.name, (), role, 0, group, note))
