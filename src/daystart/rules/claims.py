"""What a player may claim. It follows from the public setup, so a refusal tells of no role."""

from daystart.rules import day
from daystart.rules.effects import FINDS, effect_of, in_setup
from daystart.rules.findings import NO_RESULT, Finding
from daystart.rules.state import State


def claimable(state: State) -> list[Finding]:
    """Every finding that could be honest. Where seats are among them, so is any set of seats."""
    setup, names = state.setup.public, state.names
    sources = {
        (ability, role.side): role for role in setup.roles.values() for ability in role.abilities
    }
    found: list[Finding] = []
    for (ability, _), role in sources.items():
        if findings := effect_of(ability).findings:
            found += findings(setup, role, ability, names)
    return [*dict.fromkeys(found), *[NO_RESULT] * in_setup(setup, *FINDS)]


def claim_refusal(
    state: State, seat: int, role: str | None, target: int | None, result: Finding | None
) -> str | None:
    setup, seats = state.setup.public, range(len(state.seats))
    if refusal := day.day_refusal(state, seat):
        return refusal
    if (target is None) != (result is None) or not (role or result):
        return "A claim names a role, or a player and a result, or all three."
    if role is not None and role not in setup.roles:
        return f"{setup.title} has no such role."
    if target is not None and target not in seats:
        return "A result is about a player in this game."
    if result is None:
        return None
    honest = set(claimable(state))
    parts = [Finding("seats", seats=(one,)) for one in result.seats] or [result]
    return None if honest.issuperset(parts) else f"No role in {setup.title} gets such a result."
