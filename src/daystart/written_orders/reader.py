"""Puts a message's clauses together into its order, or into the reason why there is none.

The last firm wish is the order, but only if nothing else in the message disagrees with it. An
earlier wish must have been taken back, and nothing later may take it back or offer another.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from daystart.written_orders.clauses import Clause, clauses
from daystart.written_orders.menu import CHOOSE, PASS, Doubt, Menu, MenuAction, OrderReading, Wanted
from daystart.written_orders.tagging import tokens
from daystart.written_orders.wishes import Stance, Wish, wish_of
from daystart.written_orders.word_kinds import Kind

LONGEST = 1500  # characters. A longer message is asked about, unless it is an order in free text
_FILLERS = (Kind.PLAIN, Kind.SOFT, Kind.I, Kind.GREETING, Kind.AND, Kind.BUT)
_UNSETTLING = (Kind.NOT, Kind.INSTEAD_OF, Kind.HEDGE, Kind.OTHER_TIME, Kind.ASKS)
_CORRECTS = (Kind.CHANGE, Kind.TAKES_BACK, Kind.CANCEL)
_KEEPS_A_MARK = frozenset({"save", "saving", "keep", "keeping", "hold", "holding"})


class _ReadClause(NamedTuple):
    clause: Clause
    wish: Wish | None


class _InDoubt(Exception):
    def __init__(self, doubt: Doubt, guess: Wanted | None = None) -> None:
        self.doubt, self.guess = doubt, guess


def read_order(text: str, menu: Menu) -> OrderReading:
    """Read a private message. Quoted lines are left out."""
    for action in menu.actions:
        start = action.free_text and re.match(rf"\s*{re.escape(action.verb)}\b[\s:]*", text, re.I)
        if start and text[start.end() :]:
            return OrderReading((Wanted(action.verb, text=text[start.end() :]),))
    if len(text) > LONGEST:
        return OrderReading(doubt="unsure")
    by_hand = next((action for action in menu.actions if action.free_text), None)
    menu = menu._replace(actions=tuple(a for a in menu.actions if not a.free_text))
    parts = _parts(clauses(tokens(text, menu)), menu)
    ready = any(_says_ready(part.clause) for part in parts)
    try:
        return OrderReading(_orders(parts, menu), ready=ready)
    except _InDoubt as found:
        if found.doubt == "no order" and ready:
            return OrderReading(ready=True)
        if by_hand and not menu.actions:
            return OrderReading(doubt="unsure", guess=Wanted(by_hand.verb, text=text))
        return OrderReading(doubt=found.doubt, guess=found.guess)


def _parts(found: list[Clause], menu: Menu) -> list[_ReadClause]:
    parts: list[_ReadClause] = []
    named: set[int | str | None] = set()
    for clause in found:
        only = next(iter(named)) if len(named) == 1 else None
        wish = wish_of(clause, menu, only if isinstance(only, int) else None)
        named |= _others(clause, menu)
        if wish and wish.bare and len(found) > 1 and _is_an_aside(clause, parts, menu):
            wish = None
        if wish and wish.stance is Stance.FIRM and any(_is_unsettled_by(p, clause) for p in parts):
            wish = replace(wish, stance=Stance.DOUBTFUL)
        if wish and parts and (whole := _joined(parts[-1].wish, wish, menu)):
            parts[-1], wish = parts[-1]._replace(wish=None), whole
        parts.append(_ReadClause(clause, wish))
    return parts


def _others(clause: Clause, menu: Menu) -> set[int | str | None]:
    """The other players and the choices that a clause names."""
    found = (token.target for token in clause.tokens if token.kind in (Kind.NAME, Kind.CHOICE))
    return set(found) - {menu.seat}


def _is_an_aside(clause: Clause, before: list[_ReadClause], menu: Menu) -> bool:
    """Whether a name alone is the player's signature."""
    last = before[-1].wish if before else None
    is_awaited = last is not None and not (last.targets or last.passes)
    return not (is_awaited or _others(clause, menu) or clause.has(Kind.SELF, Kind.CHANGE))


def _is_unsettled_by(before: _ReadClause, clause: Clause) -> bool:
    """Whether an earlier clause leaves something open: "I would never, ever, hack Ann"."""
    if before.clause.sentence != clause.sentence or clause.has(Kind.BUT):
        return False
    if before.clause.tokens[-1].kind is Kind.GREETING and clause.tokens[0].kind is Kind.NAME:
        return len(clause.tokens) == 1  # "Thanks, Bob"
    telling = [token for token in before.clause.tokens if token.kind not in _FILLERS]
    is_open = bool(telling) and telling[-1].kind in _UNSETTLING
    return is_open and not before.clause.has(Kind.VERB) and not clause.has(Kind.I)


def _joined(first: Wish | None, second: Wish, menu: Menu) -> Wish | None:
    """One wish from a verb and a target that stand apart: "Action: check. Target: Bob"."""
    if first is None or first.passes or Stance.DENIED in (first.stance, second.stance):
        return None
    for verb, aim in ((first, second), (second, first)):
        takes_one = any(a.targets for a in menu.actions if a.verb in verb.verbs)
        if takes_one and not (verb.targets or verb.passes or aim.verbs) and aim.targets:
            stance = aim.stance if verb.stance is Stance.FIRM else verb.stance
            return replace(aim, verbs=verb.verbs, bare=False, stance=stance)
    return None


def _says_ready(clause: Clause) -> bool:
    others = [token for token in clause.tokens if token.kind not in (*_FILLERS, Kind.READY)]
    return clause.has(Kind.READY) and not (others or clause.asks)


def _orders(parts: list[_ReadClause], menu: Menu) -> tuple[Wanted, ...]:
    """Raises `_InDoubt`."""
    firm = [(n, p.wish) for n, p in enumerate(parts) if p.wish and p.wish.stance is Stance.FIRM]
    whole = [
        (n, wish) for n, wish in firm if wish.targets or wish.passes or _needs_none(wish, menu)
    ]
    # "No kill, block Ann" orders a block.
    acted = {verb for _, wish in whole if not wish.passes for verb in wish.verbs}
    whole = [(n, w) for n, w in whole if not (w.passes and w.verbs and acted - set(w.verbs))]
    # "Bob. Block him."
    spelt_out = {wish.targets for _, wish in whole[-1:] if wish.verbs}
    whole = [
        (place, wish) for place, wish in whole if not (wish.bare and wish.targets in spelt_out)
    ]
    if not whole:
        return _without_a_firm_wish(parts, menu)
    orders: list[Wanted] = []
    last = -1
    for place, wish in whole:
        corrects = any(part.clause.has(*_CORRECTS) for part in parts[last + 1 : place + 1])
        corrects |= last >= 0 and parts[last].clause.has(Kind.CANCEL)
        # "Hack Bob. Wait, is he dead? Then Ann."
        corrects &= not any(part.clause.asks for part in parts[last + 1 : place])
        order = _order(wish, parts, place, menu, orders[-1] if orders else None)
        beside = [o for o in orders if menu.several and PASS != o.verb != order.verb != PASS]
        replaced = [one for one in orders if one not in beside and one[:2] != order[:2]]
        if (replaced and not corrects) or (beside and corrects):
            raise _InDoubt("several")
        orders, last = [*beside, order], place
    _check_conditions(parts, orders, menu)
    guess = orders[0] if len(orders) == 1 else None
    if any(_disagrees(part, parts[last], orders, menu) for part in parts[last + 1 :]):
        raise _InDoubt("unsure", guess)
    if _is_a_stray_name(parts, last):
        raise _InDoubt("unsure", guess)
    return tuple(orders)


def _needs_none(wish: Wish, menu: Menu) -> bool:
    return any(not action.targets for action in menu.actions if action.verb in wish.verbs)


def _is_a_stray_name(parts: list[_ReadClause], place: int) -> bool:
    """Whether a name alone may be part of the talk around it: "Who is the Cop? Bob"."""
    clause, wish = parts[place]
    if not (wish and wish.bare) or clause.has(*_CORRECTS):
        return False
    talk = [part.clause for part in parts if part.clause is not clause]
    is_loose = any(token.loose for token in clause.tokens)
    if any(one.has(*_CORRECTS) for one in talk) or clause.says("please", "tonight", "lets"):
        return False
    before = [part.clause for part in parts[:place]]
    return any(one.asks or one.has(Kind.UNKNOWN) for one in (talk if is_loose else before))


def _without_a_firm_wish(parts: list[_ReadClause], menu: Menu) -> tuple[Wanted, ...]:
    """Only "cancel my hack on Ann" is an order then, if that is what stands."""
    wishes = [(place, part.wish) for place, part in enumerate(parts) if part.wish]
    if not wishes:
        is_about_one = any(p.clause.has(Kind.VERB, Kind.NAME, Kind.AIM) for p in parts)
        raise _InDoubt("unsure" if is_about_one else "no order", _only_reading(parts, menu))
    if any(part.clause.has(Kind.IF) for part in parts):
        raise _InDoubt("condition")
    place, wish = wishes[-1]
    if wish.stance is Stance.DENIED:
        stands = [order.targets for order in menu.standing] == [wish.targets]
        is_plain = len(parts) == 1 and not parts[0].clause.asks
        if wish.passes and stands and is_plain and not parts[0].clause.has(Kind.HEDGE, Kind.ASKS):
            return (Wanted(PASS),)
        raise _InDoubt("ruled out", Wanted(PASS) if stands else None)
    if len({(one.targets, one.passes) for _, one in wishes if one.targets or one.passes}) > 1:
        raise _InDoubt("several")
    if wish.doubt == "not yours":
        raise _InDoubt("not yours")
    raise _InDoubt(wish.doubt, _order(wish, parts, place, menu, None))


def _only_reading(parts: list[_ReadClause], menu: Menu) -> Wanted | None:
    """The order to offer for talk that names one living player, if there is just one action."""
    named = {target for part in parts for target in _others(part.clause, menu)}
    actions = [action for action in menu.actions if action.implied]
    if len(named) != 1 or [action.targets for action in actions] != [1]:
        return None
    seat = named.pop()
    if not isinstance(seat, int) or menu.players[seat].dead:
        return None
    return Wanted(actions[0].verb, (seat,))


def _order(
    wish: Wish, parts: list[_ReadClause], place: int, menu: Menu, last: Wanted | None
) -> Wanted:
    if wish.passes:
        if wish.verbs and any(order.verb not in wish.verbs for order in menu.standing):
            raise _InDoubt("unsure", Wanted(PASS))  # a pass would take the other order back too
        return Wanted(PASS)
    targets = tuple(target for target in wish.targets if target is not None)
    if any(isinstance(target, str) for target in targets):
        if len(wish.targets) > 1 or wish.verbs:
            raise _InDoubt("several")
        return Wanted(CHOOSE, targets)
    marks = _marks(parts)
    action = _action(wish, menu, marks, last)
    if len(wish.targets) > action.targets:
        raise _InDoubt("several")
    if len(targets) < action.targets:
        raise _InDoubt("whom")
    if sum(mark in one.marks for one in menu.actions for mark in marks) > len(marks) and last:
        marks = _marks(parts[place : place + 1])  # of several orders, each has its own
    order = Wanted(action.verb, targets, tuple(mark for mark in marks if mark in action.marks))
    is_for_later = action.at_once and any(part.clause.says("tonight") for part in parts)
    if is_for_later or not (wish.verbs or action.implied):
        raise _InDoubt("unsure", order)
    return order


def _action(wish: Wish, menu: Menu, marks: list[str], last: Wanted | None) -> MenuAction:
    fitting = [action for action in menu.actions if action.verb in wish.verbs or not wish.verbs]
    if not fitting:
        raise _InDoubt("not yours")
    fitting = [action for action in fitting if action.implied] or fitting
    if not wish.verbs:
        fitting = [action for action in fitting if action.targets] or fitting
        fitting = [action for action in fitting if last and action.verb == last.verb] or fitting
        fitting = [action for action in fitting if set(marks) & set(action.marks)] or fitting
    if len(fitting) > 1:
        raise _InDoubt("which action")
    return fitting[0]


def _marks(parts: list[_ReadClause]) -> list[str]:
    """The marks that are asked for. A use is spent by one, so it must be asked for plainly."""
    wanted: dict[str, bool] = {}
    for clause, _ in parts:
        for place, token in enumerate(clause.tokens):
            if token.kind is not Kind.MARK:
                continue
            before = clause.tokens[:place]
            kept = any(
                one.kind in (Kind.NOT, Kind.INSTEAD_OF) or one.word in _KEEPS_A_MARK
                for one in before
            )
            shaky = (Kind.UNKNOWN, Kind.CANCEL, Kind.PASS, Kind.BECAUSE, *_UNSETTLING)
            if not kept and (clause.asks or clause.has(*shaky)):
                raise _InDoubt("unsure")
            wanted[str(token.target)] = not kept
    return [mark for mark, is_wanted in wanted.items() if is_wanted]


def _check_conditions(parts: list[_ReadClause], orders: list[Wanted], menu: Menu) -> None:
    """An "if" is harmless only in a whole sentence of its own that is about no order."""
    targets = {target for order in orders for target in order.targets}
    for number in {part.clause.sentence for part in parts if part.clause.has(Kind.IF)}:
        sentence = [part for part in parts if part.clause.sentence == number]
        words = [token for part in sentence for token in part.clause.tokens]
        is_plain = all(token.word in ("if", "when") for token in words if token.kind is Kind.IF)
        is_whole = sentence[0].clause.asks or len(sentence) > 1 or len(words) > 7
        is_about_one = any(
            wish or _others(clause, menu) - targets or clause.has(Kind.VERB, Kind.PASS)
            for clause, wish in sentence
        )
        if is_about_one or not (is_plain and is_whole):
            raise _InDoubt("condition")


def _disagrees(later: _ReadClause, ordering: _ReadClause, orders: list[Wanted], menu: Menu) -> bool:
    """Whether a clause after the order takes it back, or offers another."""
    clause, wish = later
    targets = {target for order in orders for target in order.targets}
    verbs = {order.verb for order in orders}
    if wish and wish.stance is Stance.DENIED:
        is_its_verb = not wish.verbs or not verbs.isdisjoint(wish.verbs)
        return is_its_verb and any(one is None or one in targets for one in wish.targets)
    if wish and wish.passes:
        return PASS not in verbs and (not wish.verbs or not verbs.isdisjoint(wish.verbs))
    if wish and (set(wish.targets) - targets or (wish.verbs and verbs.isdisjoint(wish.verbs))):
        return True
    if clause.has(Kind.TAKES_BACK) or clause.tokens[0].kind is Kind.OR:
        return True
    if clause.has(Kind.CHANGE, Kind.PREFERS) and _others(clause, menu) - targets:
        return True
    # A clause with nothing of its own to be about is about the order: "hack Ann, maybe".
    is_about_it = not (
        clause.has(Kind.UNKNOWN, Kind.THEY, Kind.PRONOUN, Kind.MARK) or _others(clause, menu)
    )
    if clause.has(Kind.CHANGE) and is_about_it and not clause.asks:
        return not ordering.clause.has(Kind.CHANGE)
    is_a_reason = clause.tokens[0].kind is Kind.BECAUSE
    return is_about_it and clause.has(*_UNSETTLING) and not (clause.asks or is_a_reason)
