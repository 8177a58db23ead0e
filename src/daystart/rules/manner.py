"""What modifiers and passives do to the actions of a night, beside blocks and kills."""

from collections.abc import Iterable

from daystart.rules.effects import Night, NightAction, Stage, Trait, effect_of
from daystart.rules.events import Acted, Learned
from daystart.rules.findings import seats_found
from daystart.rules.passives import MARKS, working
from daystart.rules.powers import power_of
from daystart.rules.setup import PassiveKind
from daystart.rules.state import State


def set_out(night: Night, action: NightAction, marks: Iterable[PassiveKind]) -> None:
    """Before any stage: whether the action works at all, and in what manner."""
    state, seat = night.state, action.seat
    role = state.seats[seat].role
    if state.lost_powers and power_of(state.setup, role, action.ability) in state.lost_powers:
        action.outcome = "disabled"
    night.used += tuple((seat, mark) for mark in marks)
    for kind in MARKS:
        passive = working(state, seat, kind)
        applies = kind != "strongman" or Trait.KILLS in action.effect.traits
        if passive and applies and (kind in marks or not passive.is_limited):
            action.manner += (kind,)


def fail_at_targets(night: Night) -> None:
    """The failures that no block or stop can alter. A blocked actor never gets that far."""
    state = night.state
    if not (night.away or state.intricate):
        return
    for action in night.actions:
        if action.outcome != "done" or not action.is_visit:
            continue
        same_side = state.seats[action.seat].role.side == state.seats[action.target].role.side
        if action.target in night.away:
            action.outcome = "away"
        elif action.ability.loyalty == ("disloyal" if same_side else "loyal"):
            action.outcome = "loyalty"
        elif Trait.KILLS not in action.effect.traits and working(state, action.target, "ascetic"):
            action.outcome = "ascetic"


def aftermath(night: Night) -> None:
    state = night.state
    for action in night.actions:
        if action.outcome == "ascetic":
            night.meets(action.target, "ascetic")
        heard = action.ability.loud and action.is_visit and "ninja" not in action.manner
        if heard and action.target not in night.dead:
            # Without the verb, which would tell the target what was done.
            visitor = seats_found([action.seat], state.names)
            action.results += (Learned(action.target, state.phase.step, "", "", None, visitor),)


def held_over(state: State) -> list[NightAction]:
    """The actions of the day just ended that mean something only at night, such as a block."""
    return [
        action
        for action in done_by_day(state, state.phase.step - 1)
        if action.outcome == "done" and action.effect.stage < Stage.KILLS
        if state.alive.issuperset((action.seat, action.target))
    ]


def done_by_day(state: State, step: int) -> list[NightAction]:
    return [action for act in state.acts if act.step == step and (action := _as_action(state, act))]


def _as_action(state: State, act: Acted) -> NightAction | None:
    role = state.seats[act.seat].role
    ability = role.by_verb.get(act.verb)
    if ability is None:
        return None
    target = act.seat if act.target is None else act.target
    action = NightAction(act.seat, ability, effect_of(ability), target, act.outcome)
    ninja = role.by_kind.get("ninja")
    marked = any(
        (u.step, u.seat, u.kind) == (act.step, act.seat, "ninja") for u in state.passives_used
    )
    if marked or (ninja and not ninja.is_limited and ninja.power not in state.lost_powers):
        action.manner = ("ninja",)
    return action
