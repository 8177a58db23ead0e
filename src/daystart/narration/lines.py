"""Single plain sentences, for receipts, results, claims and the end."""

from daystart.narration import words
from daystart.narration.words import capital, sentences, side_does, the
from daystart.rules import Setup, View
from daystart.rules.endings import DRAW
from daystart.rules.events import Claimed, Ended, Learned
from daystart.rules.setup import NO_RESULT, NOWHERE
from daystart.rules.views import Order


def choice_name(view: View, choice: int) -> str:
    """A player's name, or the setup's words for nobody."""
    return words.choice_among(view.setup, view.names, choice)


def result_line(view: View, learned: Learned) -> str:
    night = words.phase_of(view.setup, learned.step).name
    return f"{night}: {finding(view.setup, learned, view.players[learned.target].name)}."


def finding(setup: Setup, learned: Learned, name: str) -> str:
    ability, result = setup.abilities[learned.verb], learned.result
    if ability.effect == "visit":
        return f"{name} is confirmed as one of {the(result)}"
    if result == NO_RESULT:
        return f"{NO_RESULT} on {name}"
    if ability.effect == "track":
        return f"{name} went {NOWHERE}" if result == NOWHERE else f"{name} went to {result}"
    return f"{name} reads as {result}"


def order_line(view: View, order: Order) -> str:
    """A receipt for the viewer's own order, or a partner's pick."""
    mine = view.you is not None and view.you.seat == order.seat
    target = view.players[order.target].name
    if order.target == order.seat:
        target = "yourself" if mine else "themself"
    who = "You" if mine else view.players[order.seat].name
    if order.step != view.phase.step or view.ending:
        night = words.phase_of(view.setup, order.step).name
        return f"{night}: {who} chose to {order.verb} {target}."
    if not _must_agree(view, order):
        return f"{who} will {order.verb} {target} tonight."
    pick = f"{who} {'want' if mine else 'wants'} to {order.verb} {target} tonight."
    picks = {o.target for o in view.you.orders if _must_agree(view, o)} if view.you else set()
    split = f"The picks differ: unless you agree, there is no {order.verb}."
    return sentences(pick, split if mine and len(picks) > 1 else "")


def _must_agree(view: View, order: Order) -> bool:
    you = view.you
    if you is None or you.own_kills or view.setup.options.team_kill != "agreed":
        return False
    own = you.role.ability(order.verb)
    shared = order.seat != you.seat or (own is not None and own.team)
    return shared and any(view.players[seat].alive for seat in you.allies)


def claim_line(view: View, claimed: Claimed) -> str:
    """The text of a claim's post."""
    role = f"I am {words.a_role(view.setup, claimed.role)}." if claimed.role else ""
    if claimed.target is None:
        return role
    return sentences(role, f"My result on {view.players[claimed.target].name}: {claimed.result}.")


def win_line(view: View) -> str:
    """Who won and why, or nothing while the game is on."""
    return f"{verdict(view.ending)}: {why(view.setup, view.ending)}." if view.ending else ""


def verdict(ending: Ended) -> str:
    if ending.winner == DRAW:
        return "The game is a draw"
    return capital(side_does(ending.winner, "win", "wins"))


def why(setup: Setup, ending: Ended) -> str:
    return {
        "nobody left": "nobody is left alive",
        "town alone": "none of their enemies is left alive",
        "majority": "they outnumber everyone else alive",
        "half": "they are as many as everyone else alive",
        "unstoppable": "nothing can stop them now",
        "last alive": "nobody else is left alive",
        "stalemate": f"{setup.options.stalemate} phases in a row passed without a death",
        "abandoned": "the host abandoned it",
    }[ending.reason]
