"""How a night resolves: stage by stage, and then its record."""

from collections.abc import Callable, Mapping

from daystart.rules.blocks import settle_blocks
from daystart.rules.effects import FINDS, Night, NightAction, Stage, effect_of
from daystart.rules.events import Acted, Died, Saved
from daystart.rules.findings import NO_RESULT
from daystart.rules.kills import settle_kills, void_split_kills
from daystart.rules.state import State

# What is decided for all actions together, once each has taken its step in that stage.
_SETTLE: dict[Stage, Callable[[Night], None]] = {
    Stage.BLOCKS: settle_blocks,
    Stage.KILLS: settle_kills,
}
_STAGES = [(stage, _SETTLE.get(stage)) for stage in Stage]


def end_night(state: State) -> None:
    night = resolve(state, state.orders)
    step = state.phase.step
    for action in night.actions:
        seat, ability = action.seat, action.ability
        target = action.target if action.effect.takes_target else None
        spent, on_self = ability.uses is not None, target == seat
        state.record(
            Acted(step, seat, ability.verb, target, action.outcome, action.by, spent, on_self)
        )
    # Seat order, so that the order of deaths cannot hint at the killer.
    for seat in sorted(night.dead):
        state.record(Died(step, seat, state.seats[seat].role.name, "night"))
    if state.options.saves != "silent":
        saved = {kill.target for kill in night.kills if kill.outcome == "protected"} - night.dead
        for seat in sorted(saved):
            state.record(Saved(step, seat if state.options.saves == "named" else None))
    for action in night.actions:
        for result in action.results:
            state.record(result)


def resolve(state: State, orders: Mapping[tuple[int, str], int | None]) -> Night:
    """What comes of these orders. Of that, only broken vests are recorded yet."""
    actions = []
    # Seat order, so that the order of submission cannot change anything.
    for order in sorted(orders):
        seat, verb = order
        ability, target = state.seats[seat].role.by_verb[verb], orders[order]
        actions.append(
            NightAction(seat, ability, effect_of(ability), seat if target is None else target)
        )
    night = Night(state, actions)
    if state.options.team_kill == "agreed":
        void_split_kills(night)
    for stage, settle in _STAGES:
        for action in actions:
            if stage in action.effect.steps and action.outcome == "done":
                action.effect.steps[stage](night, action)
        if settle:
            settle(night)
    for action in actions:
        if action.outcome == "blocked" and not action.effect.traits.isdisjoint(FINDS):
            about = action.target if action.effect.takes_target else None
            night.tell(action, action.seat, about, NO_RESULT)
    return night
