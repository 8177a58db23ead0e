"""Resolves a night stage by stage, and records what came of it. A day's action does too."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

from daystart.rules import rulings
from daystart.rules.actions import Action, Night, Protection
from daystart.rules.blocks import settle_blocks
from daystart.rules.deaths import die
from daystart.rules.events import Acted, Fate, Learned, Mishap, Ordered, Saved
from daystart.rules.findings import NO_RESULT
from daystart.rules.hooks import EFFECTS, FINDS, Stage
from daystart.rules.modifiers import why_not_now
from daystart.rules.passives import spend
from daystart.rules.state import State


def end_night(state: State) -> None:
    # Seat order, so that the order of submission cannot change anything.
    night = _set_out(state, map(state.orders.__getitem__, sorted(state.orders)))
    night.fate, night.rulings = "night", state.rulings
    if night.hooks.by_day:
        night.actions += _held_over(night)
    if state.options.team_kill == "agreed":
        _void_split_kills(night)
    _resolve(night)
    _record_acts(night)
    # Seat order, so that the order of deaths cannot hint at the killer.
    for seat in sorted(night.dead):
        die(state, seat, "night", flips=not (night.hooks.hides_flip and _is_hidden(night, seat)))
    if state.options.saves != "silent":
        _announce_saves(night)
    _record_results(night, rulings.at_dawn(state) if state.rulings else ())


def act_by_day(state: State, order: Ordered) -> list[int]:
    """Resolve one action at once. Returns those whom it kills, who have yet to die."""
    night = _set_out(state, [order])
    night.before = list(_done_by_day(night, state.phase.step))
    _resolve(night)
    _record_acts(night)
    _record_results(night)
    return sorted(night.dead)


def taken_along(state: State, seat: int, fate: Fate) -> list[int]:
    """Resolve what follows a death that no action caused. Returns those who have yet to die."""
    if not (state.lasting or state.hooks.on_death):
        return []
    night = Night(state, state.hooks, dead={seat}, fate=fate)
    _follow_deaths(night)
    _record_acts(night)
    _record_results(night)
    return sorted(night.dead - {seat})


def _set_out(state: State, orders: Iterable[Ordered]) -> Night:
    night = Night(state, state.hooks)
    for order in orders:
        seat, targets = order.seat, order.targets
        ability = state.seats[seat].role.by_verb[order.verb]
        action = Action(seat, ability, EFFECTS[ability.effect], targets, targets)
        if order.detail:
            action.marks = order.detail.marks
            night.used += tuple(product([seat], action.marks))
        for sets_out in night.hooks.sets_out:
            sets_out(night, action)
        night.actions.append(action)
    return night


def _done_by_day(night: Night, step: int, *, earlier: bool = False) -> Iterator[Action]:
    state = night.state
    for act in state.acts:
        ability = act.step == step and state.seats[act.seat].role.by_verb.get(act.verb)
        if ability:
            marks = tuple(
                u.kind for u in state.passives_used if (u.step, u.seat) == (step, act.seat)
            )
            action = Action(act.seat, ability, EFFECTS[ability.effect], act.targets, act.targets)
            action.marks, action.earlier = marks, earlier
            for sets_out in night.hooks.sets_out:
                sets_out(night, action)
            action.outcome = act.outcome
            yield action


def _held_over(night: Night) -> list[Action]:
    """The actions of the day just ended that mean something only at night, such as a block."""
    return [
        action
        for action in _done_by_day(night, night.state.phase.step - 1, earlier=True)
        if action.outcome == "done" and action.effect.stage < Stage.KILLS
        if night.state.alive.issuperset((action.seat, *action.targets))
    ]


def _sharing_team(night: Night, action: Action) -> str | None:
    """The team whose one kill this is, unless each of its members has their own."""
    side = night.state.seats[action.seat].role.side
    return side if action.ability.team and side not in night.state.own_kills else None


def _void_split_kills(night: Night) -> None:
    """A team's orders together make its one kill. A split voids them all."""
    teams: dict[str, list[Action]] = {}
    for action in night.actions:
        if team := _sharing_team(night, action):
            teams.setdefault(team, []).append(action)
    for picks in teams.values():
        if len({pick.chosen for pick in picks}) > 1:
            for pick in picks:
                pick.outcome = "split"


def _resolve(night: Night) -> None:
    """Each action takes its step in each stage, and the stage then settles them together."""
    actions, hooks = night.actions, night.hooks
    # The host can rule in any stage.
    for stage in Stage if night.rulings else hooks.stages:
        for action in actions:
            if stage in action.effect.steps and action.outcome == "done":
                action.effect.steps[stage](night, action)
        if stage in _SETTLE:
            _SETTLE[stage](night)
    for action in actions:
        if action.outcome != "done" and not action.effect.traits.isdisjoint(FINDS):
            night.report(action, NO_RESULT)
    for at_dawn in hooks.at_dawn:
        at_dawn(night)


def _settle_kills(night: Night) -> None:
    """The kills land all at once, and then come the deaths that follow from them."""
    hooks, state = night.hooks, night.state
    for ruling in night.rulings:
        if ruling.act == "protects":
            night.protections.setdefault(ruling.seat, []).append(Protection((), True))
    for before_kills in hooks.before_kills:
        before_kills(night)
    if len(night.kills) > 1:
        # Of a team's agreed picks the strongest counts, and a defence goes to a sudden death first.
        night.kills.sort(key=lambda kill: (not kill.pierces, bool(kill.effect.lands)))
    carried_out: dict[str, Action] = {}
    for kill in night.kills:
        team = _sharing_team(night, kill)
        first = carried_out.setdefault(team, kill) if team else kill
        if first is kill:
            night.land(kill, kill.targets[0])
        else:
            kill.outcome, kill.by, kill.guard = first.outcome, first.by, first.guard
            kill.targets = first.targets
        if not kill.ability.verb:
            how = kill.ability.effect, kill.seat, kill.outcome, kill.by, kill.guard
            night.mishaps += (Mishap(state.phase.step, kill.target, *how),)
    for ruling in night.rulings:
        if ruling.act == "kills" and ruling.seat in state.alive:
            night.dead.add(ruling.seat)
    for after_kills in hooks.after_kills:
        after_kills(night)
    if (state.lasting or hooks.on_death) and not night.gone:
        _follow_deaths(night)


# What is decided for all actions together, once each has taken its step in that stage.
_SETTLE: dict[Stage, Callable[[Night], None]] = {
    Stage.BLOCKS: settle_blocks,
    Stage.KILLS: _settle_kills,
}


def _follow_deaths(night: Night) -> None:
    """Add the deaths that follow from those in `night.dead`, and from those in turn."""
    followed: set[int] = set()
    while fresh := sorted(night.dead - followed):
        for seat in fresh:
            for on_death in night.hooks.on_death:
                on_death(night, seat)
            for order in night.state.lasting.values():
                if order.seat == seat:
                    _carry_out(night, order)
        followed.update(fresh)
        if night.fate != "night":
            night.fate = "day"


def _carry_out(night: Night, order: Ordered) -> None:
    """Resolve an order that waited for its giver's death. Tonight's actions cannot alter it."""
    state = night.state
    ability = state.seats[order.seat].role.by_verb[order.verb]
    is_due = night.fate in EFFECTS[ability.effect].waits_for and night.dead.isdisjoint(
        order.targets
    )
    if is_due and not why_not_now(state, order.seat, ability):
        last = _set_out(state, [order])
        last.dead, last.gone = night.dead, frozenset(night.dead)
        _resolve(last)
        night.last_acts += tuple(last.actions)
        night.used += last.used


def _record_acts(night: Night) -> None:
    state = night.state
    step = state.phase.step
    night.actions += night.last_acts
    for a in night.actions:
        if not a.earlier:
            seat, verb, chosen = a.seat, a.ability.verb, a.chosen
            spent, on_self = a.ability.uses is not None, chosen == (seat,)
            landed = () if a.targets == chosen else a.targets
            state.record(
                Acted(step, seat, verb, chosen, a.outcome, a.by, spent, on_self, a.guard, landed)
            )
    for mishap in night.mishaps:
        state.record(mishap)
    for seat, kind in sorted(set(night.used)) if night.used else ():
        spend(state, seat, kind)
    for status in night.statuses:
        if status.seat not in night.dead:
            state.record(status)


def _is_hidden(night: Night, seat: int) -> bool:
    return any(hides_flip(night, seat) for hides_flip in night.hooks.hides_flip)


def _announce_saves(night: Night) -> None:
    state = night.state
    saved = {kill.victim for kill in night.kills if kill.outcome == "protected"}
    for seat in sorted(saved - night.dead):
        state.record(Saved(state.phase.step, seat if state.options.saves == "named" else None))


def _record_results(night: Night, told: Sequence[Learned] = ()) -> None:
    results: list[Learned] = []
    for action in night.actions:
        results += action.results
    if len(results) > 1:
        # In the actors' order, a gift's place among the others would hint at who gave it.
        results.sort(key=lambda r: (r.seat, r.target is None, r.verb, r.result.seats))
    if told:
        results = sorted([*results, *told], key=lambda result: result.seat)
    for result in results:
        if result.seat not in night.dead or result in told:
            night.state.record(result)
