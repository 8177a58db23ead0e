"""Settles the actions that alter others: first those that nothing can alter, and so on.

A loop all fails. Every other action is then blocked, moved or failed at its target.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from daystart.rules.actions import Action, Night
from daystart.rules.events import Outcome

_T = TypeVar("_T")
# For each action: the moves that have yet to be settled, and the action as each would leave it.
_Detours = Mapping[Action, Sequence[tuple[Action, Action]]]


def settle_blocks(night: Night) -> None:
    if night.hindrances or night.rulings or night.hooks.fails_at:
        _Settling(night).settle()


def blocked_seats(aims: Mapping[int, int], loop_winners: Collection[int]) -> set[int]:
    """Who is blocked, when each blocker in `aims` goes for their target."""
    blocked, spared, waiting = set[int](), set[int](), set(aims)
    while waiting:
        threats = {seat: [n for n in waiting if aims[n] == seat] for seat in sorted(waiting)}
        free, loop = _next_to_settle(threats, loop_winners)
        spared.update(free if loop else ())
        blocked.update(aims[seat] for seat in free or loop)
        waiting -= {*free, *blocked}
    return blocked - spared


class _Settling:
    def __init__(self, night: Night) -> None:
        self.night = night
        self.held: list[Action] = []
        self.movers: list[Action] = []  # those of `held` that move other actions
        self.looped: dict[Action, list[Action]] = {}  # each with those of its loop that beat it
        self.blocks: list[Action] = []  # those that block their targets, and held or looped
        self.spared: set[int] = set()  # the seats that won a loop
        self.host_blocks = {ruling.seat for ruling in night.rulings if ruling.act == "blocks"}

    def settle(self) -> None:
        waiting = list(self.night.hindrances)
        while waiting:
            waiting = self._settle_some(waiting)
        for action in self.night.actions:
            if action.sets_out and action not in self.held:
                if self.movers:
                    action.targets = _moved(action, self.movers)
                if failure := self._block(action) or self._loop(action) or self._at_target(action):
                    action.outcome, action.by = failure

    def _settle_some(self, waiting: list[Action]) -> list[Action]:
        """Settle those that can be, and return the rest."""
        detours = self._detours(waiting)
        # A failure at the target is certain only once nothing can move the action elsewhere.
        live = [
            a for a in waiting if not (self._block(a) or (not detours[a] and self._at_target(a)))
        ]
        if len(live) < len(waiting):
            return live
        threats = {a: [b for b in live if b is not a and _could_alter(b, a, detours)] for a in live}
        state = self.night.state
        winners = [a for a in live if state.seats[a.seat].role.name == state.options.loop_winner]
        free, loop = _next_to_settle(threats, winners)
        if not free:
            self.looped |= {action: threats[action] for action in loop}
            # Whoever is blocked in a loop is blocked in all that they do.
            self.blocks += [b for a in loop for b in threats[a] if _fails(b, a) == "blocked"]
            return [action for action in live if action not in loop]
        self.spared.update(action.seat for action in free if loop)
        # Moves go first, since one may send a block to an action that looked safe.
        movers = [action for action in free if action.effect.moves]
        self.movers += movers
        self.held += movers or free
        self.blocks += movers or free
        return [action for action in live if action not in self.held]

    def _detours(self, waiting: list[Action]) -> _Detours:
        if self.movers:
            for action in waiting:
                action.targets = _moved(action, self.movers)
        movers = [action for action in waiting if action.effect.moves]
        return {
            action: [
                (mover, replace(action, targets=targets))
                for mover in movers
                if (targets := _moved(action, [*self.movers, mover])) != action.targets
            ]
            for action in waiting
        }

    def _block(self, action: Action) -> tuple[Outcome, tuple[int, ...]] | None:
        by = {block.seat for block in self.blocks if _fails(block, action) == "blocked"}
        by_host = action.seat in self.host_blocks and action.is_blockable
        if by_host or (by and action.seat not in self.spared):
            return "blocked", tuple(sorted(by))
        return None

    def _loop(self, action: Action) -> tuple[Outcome, tuple[int, ...]] | None:
        if action not in self.looped:
            return None
        beaten_by = self.looped[action]
        outcome = "stopped" if all(_fails(b, action) == "stopped" for b in beaten_by) else "loop"
        return outcome, tuple(other.seat for other in beaten_by)

    def _at_target(self, action: Action) -> tuple[Outcome, tuple[int, ...]] | None:
        for fails_at in self.night.hooks.fails_at:
            for seat in action.visited:
                if outcome := fails_at(self.night, action, seat):
                    return outcome, ()
        by = [other for other in self.held if _fails(other, action) not in (None, "blocked")]
        outcome = _fails(by[0], action) if by else None
        return (outcome, tuple(sorted(other.seat for other in by))) if outcome else None


def _fails(hindrance: Action, action: Action) -> Outcome | None:
    fails = hindrance.effect.fails
    return fails(hindrance, action) if fails and hindrance is not action else None


def _moved(action: Action, movers: Iterable[Action]) -> tuple[int, ...]:
    """Where the action lands, if these moves hold. The order in which they held does not count."""
    visited, rest = action.chosen[: action.effect.visits], action.chosen[action.effect.visits :]
    for mover in sorted(movers, key=lambda mover: mover.effect.layer):
        if (moves := mover.effect.moves) and mover is not action and not action.earlier:
            visited = tuple(moves(mover, action, seat) for seat in visited)
    return visited + rest


def _could_alter(hindrance: Action, action: Action, detours: _Detours) -> bool:
    """Whether it could, from where it is aimed or from where another move might send it."""
    if _fails(hindrance, action) or any(mover is hindrance for mover, _ in detours[action]):
        return True
    return any(
        _fails(moved, action) or _moved(action, [moved]) != action.chosen
        for mover, moved in detours[hindrance]
        if mover is not action
    )


def _next_to_settle(
    threats: Mapping[_T, Sequence[_T]], loop_winners: Collection[_T]
) -> tuple[list[_T], list[_T]]:
    """Those that hold now, and the loop if it took one to find them. Nobody may win a loop."""
    if free := [one for one, others in threats.items() if not others]:
        return free, []
    # The smallest such set is a loop that nothing outside it can alter.
    smallest = min((_upstream(one, threats) for one in threats), key=len)
    loop = [one for one in threats if one in smallest]
    winners = [one for one in loop if one in loop_winners]
    return winners if len(winners) == 1 else [], loop


def _upstream(start: _T, threats: Mapping[_T, Sequence[_T]]) -> set[_T]:
    found, edge = {start}, {start}
    while edge := {other for one in edge for other in threats[one]} - found:
        found |= edge
    return found
