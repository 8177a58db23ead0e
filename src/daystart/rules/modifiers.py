"""Conditions on an action. Each is a key of an ability, and holds whatever the effect.

A reason is the end of a sentence that begins "Ann cannot kill".
"""

from collections.abc import Collection

from daystart.rules.knowledge import partners
from daystart.rules.phases import Phase, phase_at
from daystart.rules.powers import effect_of, is_any_time
from daystart.rules.setup import Ability, When
from daystart.rules.state import State


def why_not_now(state: State, seat: int, ability: Ability) -> str | None:
    """Why the seat cannot use the ability tonight on anybody, if that is so."""
    if ability.uses is not None and state.seats[seat].uses_left(ability) == 0:
        return "again: every use is spent"
    return None if ability.when is None else _why_not_then(state, seat, ability, ability.when)


def _why_not_then(state: State, seat: int, ability: Ability, when: When) -> str | None:
    phase = state.phase if is_any_time(ability) else phase_for(state, by_day=ability.day)
    if not fits(when, phase.number):
        return f"on {phase.name}"
    if when.non_consecutive:
        abilities = state.seats[seat].role.abilities
        verbs = {a.verb for a in abilities if a is ability or (a.kit and ability.kit)}
        if any(a.step == phase.step - 2 and a.seat == seat and a.verb in verbs for a in state.acts):
            return f"two {phase.kind}s running"
    return None


def phase_for(state: State, *, by_day: bool) -> Phase:
    """This day or night, or else the next one."""
    phase = state.phase
    while phase.kind != ("day" if by_day else "night"):
        phase = phase_at(phase.step + 1, state.options.first)
    return phase


def fits(when: When, number: int) -> bool:
    """Whether the night or day of that number is among the right ones."""
    return (
        when.parity in (None, "odd" if number % 2 else "even")
        and (not when.only or number in when.only)
        and not (when.novice and number == 1)
    )


def barred(state: State, seat: int, ability: Ability) -> Collection[int]:
    """The seats that it cannot be used on."""
    seats: Collection[int]
    seats = partners(state, state.seats[seat].role.side) if ability.team else (seat,)
    if ability.self_targeting or (ability.self_uses and state.seats[seat].self_uses_left(ability)):
        seats = set(seats) - {seat}
    return {*seats, *_last_targets(state, seat, ability)} if ability.indecisive else seats


def why_barred(state: State, seat: int, ability: Ability, target: int) -> str:
    name = "themself" if target == seat else state.seats[target].name
    if ability.indecisive and target in _last_targets(state, seat, ability):
        return f"{name} two {'day' if ability.day else 'night'}s running"
    if target != seat:
        return f"{name}, who is a partner"
    return "themself again" if ability.self_uses else "themself"


def _last_targets(state: State, seat: int, ability: Ability) -> tuple[int, ...]:
    """Whom the seat chose to visit with it the night before, or for a day's action the day."""
    last = phase_for(state, by_day=ability.day).step - 2, seat, ability.verb
    acts = (act for act in state.acts if (act.step, act.seat, act.verb) == last)
    return next((act.targets[: effect_of(ability).visits] for act in acts), ())
