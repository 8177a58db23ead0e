"""Who has yet to answer the host in an open phase."""

from typing import NamedTuple

from daystart.rules import Game, events, orders, view


class Awaited(NamedTuple):
    seat: int
    verbs: tuple[str, ...]


def awaited(game: Game) -> list[Awaited]:
    """A pass is an answer, and one order for the team's kill answers for all of the team."""
    if game.ending or game.phase.kind == "day":
        return []
    since = game.log[game.log.index(events.PhaseBegan(game.phase.step)) :]
    answered = {e.seat for e in since if isinstance(e, events.Passed | events.Chose)}
    team_has_ordered = any(orders.is_team_kill(game, *order) for order in game.orders)
    if game.options.one_action:
        answered |= {seat for seat, _ in game.orders}
    found = []
    for seat in game.living:
        you = view(game, seat).you
        if you is None or seat in answered:
            continue
        verbs = tuple(
            move.verb
            for move in you.moves
            if move.targets
            and (seat, move.verb) not in game.orders
            and not (team_has_ordered and orders.is_team_kill(game, seat, move.verb))
        )
        if verbs:
            found.append(Awaited(seat, verbs))
    return found
