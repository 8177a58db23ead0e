"""What a player may claim. It follows from the public setup, so a refusal tells of no role."""

from collections.abc import Iterator

from daystart.rules import day
from daystart.rules.findings import NO_RESULT, Finding
from daystart.rules.hooks import FINDS
from daystart.rules.investigations import ACTION_KINDS
from daystart.rules.powers import effect_of, in_setup
from daystart.rules.setup import Role, Setup
from daystart.rules.state import State


def common_setup(state: State) -> Setup:
    """The public setup, with any other role that everybody has seen flipped or heard claimed."""
    setup = state.setup
    shown = [claim.card for claim in state.claims if claim.card]
    if state.hooks.on_the_card and not state.options.closed:
        # Whoever takes themself for a Cop can claim to be one.
        cards = map(setup.on_the_card, setup.public.roles.values())
        shown += [card for card in cards if card.name not in setup.public.roles]
    # An announcement tells a role as its card does, which may be no role of the setup.
    for name in state.announced.values():
        cards = map(setup.on_the_card, setup.roles.values())
        shown.append(setup.roles.get(name) or next(card for card in cards if card.name == name))
    if state.options.closed or setup is not setup.as_dealt:  # else every role is public already
        shown += [setup.roles[death.role] for death in state.deaths if death.role]
        shown += [seat.role for seat in state.seats] if state.ending else []
    return setup.public.with_roles(shown, setup.known_sides)


def is_common(state: State, role: str) -> bool:
    """Whether everybody knows of a role by this name."""
    return role in state.setup.public.roles or role in common_setup(state).roles


def claimable(state: State) -> list[Finding]:
    """Every finding that could be honest. Where seats are among them, so is any set of seats."""
    return [*dict.fromkeys(_honest_findings(state))]


def _honest_findings(state: State) -> Iterator[Finding]:
    setup, names = state.setup.public, state.names
    for role in setup.roles.values():
        for ability in role.abilities:
            if findings := effect_of(ability).findings:
                yield from findings(setup, role, ability, names)
    if in_setup(setup, *FINDS):
        yield NO_RESULT


def claim_refusal(
    state: State, seat: int, role: str | Role | None, target: int | None, result: Finding | None
) -> str | None:
    setup, seats = state.setup.public, range(len(state.seats))
    if refusal := day.day_refusal(state, seat):
        return refusal
    if (target is None) != (result is None) or not (role or result):
        return "A claim names a role, or a player and a result, or all three."
    # In a closed game, any role at all could be in it.
    name = role.name if isinstance(role, Role) else role
    is_any_role = name != role and setup.options.closed
    if name is not None and not (is_any_role or is_common(state, name)):
        return f"{setup.title} has no such role."
    if target is not None and target not in seats:
        return "A result is about a player in this game."
    return claim_of_result_refusal(state, result) if result else None


def claim_of_result_refusal(state: State, result: Finding) -> str | None:
    setup = state.setup.public
    if result.kind == "role" and setup.options.closed:
        return None
    parts = [Finding("seats", seats=(one,)) for one in result.seats] or [result]
    if result.kind == "fact" and set(kinds := result.name.split(",")) <= set(ACTION_KINDS):
        parts = [Finding("fact", kind) for kind in kinds]
    is_honest = all(part in _honest_findings(state) for part in set(parts))
    return None if is_honest else f"No role in {setup.title} gets such a result."
