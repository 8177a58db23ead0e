"""How a night resolves: blocks, protections, kills, results."""

from dataclasses import dataclass

from daystart.rules.events import Acted, Died, Learned, Outcome, Saved, VestBroke
from daystart.rules.setup import BLOCKING, NO_RESULT, NOWHERE, PROTECTING, Ability, Setup
from daystart.rules.state import Seat, State


@dataclass(slots=True)
class _Action:
    seat: int
    ability: Ability
    target: int
    outcome: Outcome = "done"
    by: tuple[int, ...] = ()


def end_night(state: State) -> None:
    actions = []
    # Seat order, so that the order of submission cannot change anything.
    for order in sorted(state.orders):
        seat, verb = order
        actions.append(_Action(seat, state.seats[seat].role.by_verb[verb], state.orders[order]))
    made = actions
    if state.options.team_kill == "agreed" and not state.own_kills:
        made = _agree(made)
    if state.setup.has_blocks:
        _block(state, actions)
        made = [action for action in made if action.outcome == "done"]
    dead = _kill(state, made)
    step = state.phase.step
    for action in actions:
        verb = action.ability.verb
        state.record(Acted(step, action.seat, verb, action.target, action.outcome, action.by))
    _report(state, made, dead)
    _tell_results(state, actions, made)


def _agree(actions: list[_Action]) -> list[_Action]:
    """The team's orders together make its one kill. A split voids them all."""
    picks = [action for action in actions if action.ability.team]
    if len({pick.target for pick in picks}) > 1:
        for pick in picks:
            pick.outcome = "split"
    return [action for action in actions if action.outcome == "done"]


def _block(state: State, actions: list[_Action]) -> None:
    aims = {a.seat: a.target for a in actions if a.ability.effect in BLOCKING}
    if not aims:
        return
    winners = {seat for seat in aims if state.seats[seat].role.name == state.options.loop_winner}
    blocked = blocked_seats(aims, winners)
    for action in actions:
        if action.seat in blocked and action.outcome == "done":
            action.outcome, action.by = "blocked", blocked[action.seat]


def blocked_seats(aims: dict[int, int], loop_winners: set[int]) -> dict[int, tuple[int, ...]]:
    """Who is blocked, and by whom, when each blocker in `aims` goes for their target."""
    blocked: dict[int, tuple[int, ...]] = {}
    waiting = dict(aims)
    winners_so_far: set[int] = set()
    while waiting:
        threatened = set(waiting.values())
        free = [seat for seat in waiting if seat not in threatened]
        if not free:
            loop = [next(iter(waiting))]
            while waiting[loop[-1]] != loop[0]:
                loop.append(waiting[loop[-1]])
            free = [seat for seat in loop if seat in loop_winners]
            if len(free) != 1:
                blocked.update({waiting.pop(seat): (seat,) for seat in loop})
                continue
            winners_so_far.update(free)
        for seat in free:
            target = waiting.pop(seat)
            if target not in winners_so_far:
                blocked[target] = (*blocked.get(target, ()), seat)
                waiting.pop(target, None)
    return blocked


def _kill(state: State, made: list[_Action]) -> set[int]:
    """Settle each kill, and say who dies."""
    dead = set()
    kills: list[_Action] = []
    guards: dict[int, list[_Action]] = {}
    for action in made:
        if action.ability.effect == "kill":
            kills.append(action)
        elif action.ability.effect in PROTECTING:
            guards.setdefault(action.target, []).append(action)
    team_kill: _Action | None = None
    for kill in kills:
        if kill.ability.team and not state.own_kills:
            if team_kill:
                kill.outcome, kill.by = team_kill.outcome, team_kill.by
                continue
            team_kill = kill
        if guarding := guards.get(kill.target):
            guard = max(guarding, key=_stops_all)
            if not _stops_all(guard):
                guarding.remove(guard)
            kill.outcome, kill.by = "protected", (guard.seat,)
        elif state.seats[kill.target].vests:
            state.record(VestBroke(kill.target))
            kill.outcome = "vest"
        else:
            kill.outcome = "killed"
            dead.add(kill.target)
    return dead


def _stops_all(guard: _Action) -> bool:
    return guard.ability.effect == "jail" or guard.ability.stops == "all"


def _report(state: State, made: list[_Action], dead: set[int]) -> None:
    step = state.phase.step
    # Seat order, so that the order of deaths cannot hint at the killer.
    for seat in sorted(dead):
        state.record(Died(step, seat, state.seats[seat].role.name, "night"))
    if state.options.saves != "silent":
        for seat in sorted({a.target for a in made if a.outcome == "protected"} - dead):
            state.record(Saved(step, seat if state.options.saves == "named" else None))


def _tell_results(state: State, actions: list[_Action], made: list[_Action]) -> None:
    for action in actions:
        ability, learner, about = action.ability, action.seat, action.target
        blocked = action.outcome == "blocked"
        if ability.effect == "visit" and not blocked:
            learner, about = about, learner
            result = state.seats[about].role.side
        elif ability.effect == "investigate":
            result = NO_RESULT if blocked else reading(state.setup, ability, state.seats[about])
        elif ability.effect == "track":
            visited = sorted({other.target for other in made if other.seat == about})
            names = ", ".join(state.seats[seat].name for seat in visited)
            result = NO_RESULT if blocked else names or NOWHERE
        else:
            continue
        if state.seats[learner].alive:
            state.record(Learned(learner, state.phase.step, ability.verb, about, result))


def reading(setup: Setup, ability: Ability, seat: Seat) -> str:
    if ability.reveals == "side":
        return setup.sides[seat.appears].reads
    return seat.role.name if ability.reveals == "role" else seat.role.plain_name


def possible_results(state: State) -> list[str]:
    """Every result that a player of this setup could honestly report."""
    setup = state.setup
    results: list[str] = []
    kinds = {
        (ability.effect, ability.reveals, role.side): ability
        for role in setup.roles.values()
        for ability in role.abilities
    }
    seats = [Seat("", role, setup.kind_of(name)) for name, role in setup.roles.items()]
    for (effect, _, side), ability in kinds.items():
        if effect == "investigate":
            results += [reading(setup, ability, seat) for seat in seats] + [NO_RESULT]
        elif effect == "track":
            results += [*state.names, NOWHERE, NO_RESULT]
        elif effect == "visit":
            results.append(side)
    return sorted(dict.fromkeys(results), key=lambda result: result == NO_RESULT)
