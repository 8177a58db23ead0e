"""Settling blocks and stops: first those that nothing can alter, and so on. A loop all fails."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from daystart.rules.effects import Night, NightAction, Stage


class _Hindrances(NamedTuple):
    held: set[int]
    looped: dict[int, list[int]]  # each that failed in a loop, with those of the loop that beat it
    winners: set[int]  # those that won a loop


def settle_blocks(night: Night) -> None:
    state = night.state
    if not (night.blocks or night.stops or state.rulings):
        return
    blocked: dict[int, tuple[int, ...]] = {r.seat: () for r in state.rulings if r.act == "blocks"}
    live = [a for a in (*night.blocks, *night.stops) if not (a.seat in blocked and _blockable(a))]
    is_stop = [any(action is stop for stop in night.stops) for action in live]
    threats = {
        n: [
            m
            for m, other in enumerate(live)
            if (_stops(other, action) if is_stop[m] else _blocks(other, action))
        ]
        for n, action in enumerate(live)
    }
    names = (state.seats[action.seat].role.name for action in live)
    settled = _settle(
        threats, [n for n, name in enumerate(names) if name == state.options.loop_winner]
    )
    spared = {live[n].seat for n in settled.winners}
    # Whoever is blocked in a loop is blocked in all that they do.
    in_loops = {m for beaten_by in settled.looped.values() for m in beaten_by}
    for n in sorted(settled.held | in_loops):
        if not is_stop[n] and live[n].target not in spared:
            blocked[live[n].target] = (*blocked.get(live[n].target, ()), live[n].seat)
    for action in night.actions:
        if action.seat in blocked and action.sets_out and _blockable(action):
            action.outcome, action.by = "blocked", blocked[action.seat]
    for n, beaten_by in settled.looped.items():
        if live[n].outcome == "done":
            live[n].outcome, live[n].by = "stopped", tuple(live[m].seat for m in beaten_by)
    night.stopped = tuple(live[n] for n in sorted(settled.held) if is_stop[n])
    for action in night.actions:
        by = tuple(stop.seat for stop in night.stopped if _stops(stop, action))
        if by and action.outcome == "done":
            action.outcome, action.by = "stopped", by


def blocked_seats(aims: Mapping[int, int], loop_winners: Collection[int]) -> set[int]:
    """Who is blocked, when each blocker in `aims` goes for their target."""
    threats = {seat: [other for other in aims if aims[other] == seat] for seat in aims}
    settled = _settle(threats, loop_winners)
    return ({aims[seat] for seat in settled.held} - settled.winners) | set(settled.looped)


def _is_unstoppable(action: NightAction) -> bool:
    return "strongman" in action.manner or "earlier" in action.manner


def _blockable(action: NightAction) -> bool:
    return Stage.COMMUTING not in action.effect.steps and not _is_unstoppable(action)


def _blocks(block: NightAction, action: NightAction) -> bool:
    return block.target == action.seat and _blockable(action)


def _stops(stop: NightAction, action: NightAction) -> bool:
    on_target = action.effect.takes_target and action.target == stop.target
    return on_target and action is not stop and not _is_unstoppable(action)


def _settle(threats: Mapping[int, list[int]], loop_winners: Collection[int]) -> _Hindrances:
    """`threats` gives, for each block or stop, the others that would make it fail."""
    settled = _Hindrances(set(), {}, set())
    waiting = set(threats)
    while waiting:
        free = {n for n in waiting if waiting.isdisjoint(threats[n])}
        if not free:
            # The smallest such set is a loop that nothing outside it can alter.
            loop = min((_upstream(n, threats, waiting) for n in sorted(waiting)), key=len)
            free = loop.intersection(loop_winners)
            if len(free) != 1:
                settled.looped.update({n: [m for m in threats[n] if m in loop] for n in loop})
                waiting -= loop
                continue
            settled.winners.update(free)
        settled.held.update(free)
        waiting = {n for n in waiting - free if free.isdisjoint(threats[n])}
    return settled


def _upstream(start: int, threats: Mapping[int, list[int]], waiting: set[int]) -> set[int]:
    found, edge = {start}, {start}
    while edge := {m for n in edge for m in threats[n] if m in waiting} - found:
        found |= edge
    return found
