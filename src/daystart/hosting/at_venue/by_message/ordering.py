"""An order in a player's own words: it is given and has a receipt, or it is asked about."""

from daystart import effort
from daystart.hosting.acts import playing
from daystart.hosting.at_venue import identity
from daystart.hosting.at_venue.by_message import wording
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rights import night_is_next
from daystart.hosting.reading.queued_orders import queued_orders
from daystart.narration import Bold, Doc
from daystart.narration.lines import order_words
from daystart.rules import View, view
from daystart.rules.mechanics import is_by_day
from daystart.rules.views import Order
from daystart.store.rows import Member
from daystart.written_orders.menu import CHOOSE, PASS, Doubt, Menu, OrderReading, Wanted
from daystart.written_orders.reader import read_order
from daystart.written_orders.wording import action_for

_WHY: dict[Doubt, str] = {
    "no order": "Daystart found no order in that.",
    "unsure": "Daystart is not sure that this is an order.",
    "condition": "An order cannot depend on a condition.",
    "several": "That can be read as more than one order.",
    "ruled out": "That says what you do not want, and not what you do.",
    "whom": "Daystart cannot tell whom you mean.",
    "which action": "You have more than one action, so please name it.",
    "not yours": "Your role has no such action. A vote goes in the thread.",
}


def read(edit: Edit, state: ThreadState, seen: View, text: str) -> OrderReading:
    try:
        return effort.POST.run(read_order, text, _menu(edit, state, seen))
    except effort.TooMuchWork:
        return OrderReading(doubt="unsure")


def _menu(edit: Edit, state: ThreadState, seen: View) -> Menu:
    you, game = seen.you, edit.game
    assert you and game
    kind, now = seen.phase.kind, {move.verb for move in you.moves}
    actions = tuple(
        action_for(ability)._replace(
            # Spent ones too, so that an order which asks for one is refused and not given without.
            marks=tuple(you.marks.get(ability.verb) or you.marks_left),
            implied=kind == "night" and ability.verb in now,
            at_once=kind == "day" and is_by_day(ability),
            free_text=ability.verb in you.free_text,
        )
        for ability in you.role.abilities
    )
    queued = queued_orders(edit, you.seat)
    standing = [Wanted(o.verb, o.targets) for o in (*you.orders, *queued) if o.seat == you.seat]
    return Menu(
        tuple(identity.players(edit, game, state)),
        you.seat,
        actions,
        tuple(you.role.choices) if kind == "pregame" else (),
        tuple(standing),
        several=not seen.setup.options.one_action,
        night=seen.phase.number if kind == "night" else 0,
        titles=(you.role.name, *[you.role.side] * (you.kind == "mafia")),
    )


def is_for_later(edit: Edit, seen: View, order: Wanted) -> bool:
    """Whether the order would wait for the coming night."""
    you = seen.you
    assert you and edit.game
    if any(move.verb == order.verb for move in you.moves) or not night_is_next(edit.game):
        return False
    ability = you.role.ability(order.verb)
    return order.verb == PASS or (ability is not None and not is_by_day(ability))


def give(edit: Edit, member: Member, seen: View, reading: OrderReading) -> Doc:
    """Give the orders, and return the receipt. Raises `BadInput` if the rules refuse one."""
    assert seen.you
    doc = Doc()
    for order in reading.orders:
        names = [one if isinstance(one, str) else seen.names[one] for one in order.targets]
        if is_for_later(edit, seen, order):
            playing.queue(edit, member, order.verb, names, order.marks, order.text)
            doc.paragraph("No order waits for the night." * (order.verb == PASS))
            continue
        target = names[0] if order.verb == CHOOSE else names
        playing.move(edit, member, order.verb, target, marks=order.marks, text=order.text)
        if (seen.you.seat, order.verb) not in (*edit.play.orders, *edit.play.lasting):
            doc.paragraph(f"Done: {in_words(seen, order)}." * (order.verb not in (PASS, CHOOSE)))
    stands = wording.what_stands(edit, view(edit.play, seen.you.seat))
    if reading.ready:
        playing.move(edit, member, "ready", None)
        stands.paragraph(
            "You are ready. The phase ends early once everyone is." * (not seen.you.ready)
        )
    return doc.add(stands) or Doc().paragraph(f"{seen.phase.name}: you have no order standing.")


def in_words(seen: View, order: Wanted) -> str:
    if order.text:
        return "send that to the host as your order"
    if order.verb in (PASS, CHOOSE):
        return f"choose {order.targets[0]}" if order.targets else "do nothing"
    seats = tuple(one for one in order.targets if isinstance(one, int))
    return order_words(
        seen, Order(0, seen.you.seat if seen.you else 0, order.verb, seats, order.marks)
    )


def question(edit: Edit, state: ThreadState, seen: View, reading: OrderReading) -> Doc:
    """Why nothing was done, what the player may have meant, and what stands."""
    doc = Doc().paragraph(f"{_WHY[reading.doubt or 'unsure']} ", Bold("Nothing has changed."))
    if reading.guess:
        ask = f"Do you want to {in_words(seen, reading.guess)}? If so, send "
        return doc.paragraph(ask, Bold("yes"), ".").add(wording.what_stands(edit, seen))
    return doc.add(wording.what_stands(edit, seen)).add(wording.what_to_send(state, seen))
