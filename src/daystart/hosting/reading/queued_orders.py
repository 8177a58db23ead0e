"""A seat's queued orders: those that wait for the night, and those that it found illegal."""

from daystart.hosting.game.rooms import Room
from daystart.narration.wording import aimed
from daystart.narration.words import sentences
from daystart.rules.orders import order_refusal
from daystart.rules.views import Order


def queued_orders(room: Room, seat: int | None) -> tuple[Order, ...]:
    if room.game is None or (phase := room.game.phase).kind == "night":
        return ()
    return tuple(
        Order(phase.step + 1, owner, verb, tuple(targets), tuple(dict.fromkeys(marks)), text)
        for owner, verb, targets, marks, text in room.record.queued
        if owner == seat
    )


def dropped_orders(room: Room, seat: int | None) -> tuple[str, ...]:
    """A living player's own, tonight, until they give another order of the same kind."""
    game = room.game
    if game is None or seat is None or game.phase.kind != "night" or seat not in game.alive:
        return ()
    found = []
    for owner, verb, targets, _, _ in room.record.queued:
        if owner == seat and (seat, verb) not in game.orders:
            order = aimed(game.setup, verb, [game.names[target] for target in targets])
            why = order_refusal(game, seat, verb, targets) or ""
            found.append(sentences(f"Your queued order to {order} was dropped.", why))
    return tuple(found)
