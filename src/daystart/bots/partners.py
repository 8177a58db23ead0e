"""A bot's orders for the night, as a partner has asked for them and as it tells of them."""

from msgspec.structs import replace

from daystart.bots.hearing import Hearing
from daystart.bots.listener import Listener
from daystart.bots.night import PlannedOrder
from daystart.bots.voice import Voice
from daystart.rules import View
from daystart.rules.views import Move, Order, You
from daystart.statements.kinds import SpokenPlan


def as_planned(view: View, you: You, humans: frozenset[int], hearing: Hearing) -> You:
    """The seat's choices narrowed to what its partners have asked for tonight.

    A bot's order that goes against that is left out, so that it is thought through again.
    """
    tonight = (r for r in hearing.remarks if r.step == view.phase.step)
    plans = [one for remark in tonight for one in remark.statements if isinstance(one, SpokenPlan)]
    if not plans:
        return you
    allowed = {move.verb: _allowed(move, you, humans, plans) for move in you.night_moves}
    agreed = view.setup.options.team_kill == "agreed" and not you.own_kills

    def stands(order: Order) -> bool:
        rethought = order.seat == you.seat or (agreed and order.seat not in humans)
        return not rethought or order.target in allowed.get(order.verb, (order.target,))

    return replace(
        you,
        night_moves=tuple(Move(verb, targets) for verb, targets in allowed.items()),
        orders=tuple(order for order in you.orders if order.target is None or stands(order)),
    )


def _allowed(
    move: Move, you: You, humans: frozenset[int], plans: list[SpokenPlan]
) -> tuple[int | str, ...]:
    shared = you.role.by_verb[move.verb].team and not you.own_kills
    theirs = [o for o in you.orders if o.verb == move.verb and o.seat != you.seat]
    if shared and any(order.seat in humans for order in theirs):
        return move.targets  # a person's own order outweighs their words
    targets = move.targets
    for plan in plans:
        if plan.verb != move.verb or plan.target not in move.targets:
            continue
        taken = plan.who == "I" or any(order.target == plan.target for order in theirs)
        if plan.who == "nobody" or (taken and not shared):
            rest = tuple(target for target in targets if target != plan.target)
            targets = rest or tuple(target for target in move.targets if target != plan.target)
        else:
            targets = (plan.target,)
    return targets or move.targets


def order(voice: Voice, bot: Listener, given: PlannedOrder, *, asked: bool) -> None:
    if given.target is None or not voice.note(f"order {given.verb} {given.target}"):
        return
    if asked and given.why != "agree":
        voice.say("switch", given.target, verb=given.verb)
    else:
        cite = bot.hearing.claim_post(given.target) if given.why == "kill claim" else None
        voice.say(given.why, given.target, given.partner, cite=cite, verb=given.verb)
    if given.hands_over and voice.once_today("hand over"):
        voice.say("hand over", verb=given.verb)
