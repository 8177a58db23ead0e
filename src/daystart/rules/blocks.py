"""Settling blocks: first those that nothing can alter, and so on. A loop all fails."""

from daystart.rules.effects import Night


def settle_blocks(night: Night) -> None:
    if not night.blocks:
        return
    state = night.state
    aims = {block.seat: block.target for block in night.blocks}
    winners = {seat for seat in aims if state.seats[seat].role.name == state.options.loop_winner}
    blocked = blocked_seats(aims, winners)
    for action in night.actions:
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
