"""How a night resolves: stage by stage, and then its record. An action by day goes the same way."""

from collections.abc import Callable, Mapping, Sequence

from daystart.rules import manner, rulings
from daystart.rules.blocks import settle_blocks
from daystart.rules.deaths import die
from daystart.rules.effects import FINDS, Night, NightAction, Stage, effect_of
from daystart.rules.events import Acted, Learned, Recruited, Saved
from daystart.rules.findings import NO_RESULT
from daystart.rules.kills import settle_kills, void_split_kills
from daystart.rules.passives import spend
from daystart.rules.setup import PassiveKind
from daystart.rules.state import State

# What is decided for all actions together, once each has taken its step in that stage.
_SETTLE: dict[Stage, Callable[[Night], None]] = {
    Stage.COMMUTING: manner.fail_at_targets,
    Stage.BLOCKS: settle_blocks,
    Stage.KILLS: settle_kills,
}
_STAGES = [(stage, _SETTLE.get(stage)) for stage in Stage]


def end_night(state: State) -> None:
    night = resolve(state, state.orders)
    _record_acts(night)
    # Seat order, so that the order of deaths cannot hint at the killer.
    for seat in sorted(night.dead):
        die(state, seat, "night")
    if state.options.saves != "silent":
        stopped = (kill for kill in night.kills if kill.outcome == "protected")
        saved = {kill.target if kill.guard is None else kill.guard for kill in stopped}
        for seat in sorted(saved - night.dead):
            state.record(Saved(state.phase.step, seat if state.options.saves == "named" else None))
    _record_results(night, rulings.at_dawn(state) if state.rulings else ())


def act_by_day(
    state: State, seat: int, verb: str, target: int | None, marks: Sequence[PassiveKind] = ()
) -> list[int]:
    """Resolve one action at once. Returns those whom it kills, who have yet to die."""
    ability = state.seats[seat].role.by_verb[verb]
    action = NightAction(seat, ability, effect_of(ability), seat if target is None else target)
    night = Night(state, [action])
    night.before = tuple(manner.done_by_day(state, state.phase.step))
    manner.set_out(night, action, marks)
    _run(night)
    _record_acts(night)
    _record_results(night, ())
    return sorted(night.dead)


def resolve(state: State, orders: Mapping[tuple[int, str], int | None]) -> Night:
    """What comes of these orders. Of that, only used vests are recorded yet."""
    actions = []
    # Seat order, so that the order of submission cannot change anything.
    for order in sorted(orders):
        seat, verb = order
        ability, target = state.seats[seat].role.by_verb[verb], orders[order]
        actions.append(
            NightAction(seat, ability, effect_of(ability), seat if target is None else target)
        )
    night = Night(state, actions)
    if state.intricate:
        for action in actions:
            detail = state.details.get((action.seat, action.ability.verb))
            manner.set_out(night, action, detail.marks if detail else ())
        for action in manner.held_over(state):
            action.manner += ("earlier",)
            actions.append(action)
    if state.options.team_kill == "agreed":
        void_split_kills(night)
    _run(night)
    return night


def _run(night: Night) -> None:
    actions, intricate = night.actions, night.state.intricate
    for stage, settle in _STAGES:
        taken = intricate
        for action in actions:
            if stage in action.effect.steps and action.outcome == "done":
                action.effect.steps[stage](night, action)
                taken = True
        if taken and settle:
            settle(night)
    for action in actions:
        if action.outcome != "done" and not action.effect.traits.isdisjoint(FINDS):
            about = action.target if action.effect.takes_target else None
            night.tell(action, action.seat, about, NO_RESULT)
    if intricate:
        manner.aftermath(night)


def _record_acts(night: Night) -> None:
    state = night.state
    step = state.phase.step
    for action in night.actions:
        if "earlier" in action.manner:
            continue
        seat, ability = action.seat, action.ability
        target = action.target if action.effect.takes_target else None
        spent, on_self = ability.uses is not None, target == seat
        outcome, by, guard = action.outcome, action.by, action.guard
        state.record(Acted(step, seat, ability.verb, target, outcome, by, spent, on_self, guard))
    if state.intricate or night.hides or night.recruits:
        for event in night.befell:
            state.record(event)
        for seat, kind in sorted(set(night.used)):
            spend(state, seat, kind)
        for recruit in night.recruits:
            if recruit.target not in night.dead:
                state.record(Recruited(step, recruit.target, recruit.seat))


def _record_results(night: Night, told: Sequence[Learned]) -> None:
    results: list[Learned] = []
    for action in night.actions:
        if action.results:
            results += action.results
    if len(results) > 1 and (night.state.intricate or any(r.target is None for r in results)):
        # In the actors' order, a gift's place among the others would hint at who gave it.
        results.sort(key=lambda r: (r.seat, r.target is None, r.verb, r.result.seats))
    if told:
        results = sorted([*results, *told], key=lambda result: result.seat)
    for result in results:
        night.state.record(result)
