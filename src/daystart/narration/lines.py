"""Single plain sentences, for receipts, results, claims and the end."""

from collections.abc import Sequence

from daystart.narration import words
from daystart.narration.findings import finding_text
from daystart.narration.wording import aimed, wording_of
from daystart.narration.words import capital, sentences, side_does
from daystart.rules import Setup, View
from daystart.rules.endings import DRAW
from daystart.rules.events import Claimed, Ended, Learned
from daystart.rules.findings import NO_RESULT
from daystart.rules.views import Order


def choice_name(view: View, choice: int) -> str:
    """A player's name, or the setup's words for nobody."""
    return words.choice_among(view.setup, view.names, choice)


def result_line(view: View, learned: Learned) -> str:
    night = words.phase_of(view.setup, learned.step).name
    told = f"{night}: {result_words(learned, view.names)}"
    return told if learned.result.kind == "text" else f"{told}."


def result_words(learned: Learned, names: Sequence[str]) -> str:
    name = "" if learned.target is None else names[learned.target]
    text, told = finding_text(learned.result), wording_of(learned).result
    if told is None or learned.result == NO_RESULT:
        return f"{text} on {name}" if name else text
    return told(name, text, learned.result)


def order_words(view: View, order: Order) -> str:
    """An order as it follows "you will": "kill Ann (ninja)", "protect yourself"."""
    oneself = "yourself" if view.you and view.you.seat == order.seat else "themself"
    targets = [oneself if n == order.seat else view.players[n].name for n in order.targets]
    marks = f"({', '.join(order.marks)})" * bool(order.marks)
    return sentences(aimed(view.setup, order.verb, targets), marks)


def order_line(view: View, order: Order) -> str:
    """A receipt for the viewer's own order, or a partner's pick."""
    mine = view.you is not None and view.you.seat == order.seat
    action = order_words(view, order)
    if order.text:
        return f"Your order to the host: {order.text}"
    who = "You" if mine else view.players[order.seat].name
    if order.step != view.phase.step or view.ending:
        night = words.phase_of(view.setup, order.step).name
        return f"{night}: {who} chose to {action}."
    ability = view.setup.abilities.get(order.verb)
    if ability and (waiting := wording_of(ability).waiting):
        return (
            waiting.format(target=view.names[order.targets[0]], action=action)
            if mine
            else f"{who} chose to {action}."
        )
    if view.phase.kind == "day":
        return f"You chose to {action}."
    if not _must_agree(view, order):
        return f"{who} will {action} tonight."
    pick = f"{who} {'want' if mine else 'wants'} to {action} tonight."
    picks = {o.targets for o in view.you.orders if _must_agree(view, o)} if view.you else set()
    split = f"The picks differ: unless you agree, there is no {order.verb}."
    return sentences(pick, split if mine and len(picks) > 1 else "")


def team_terms(view: View, verb: str) -> str:
    """Whether partners share this action tonight, and on what terms. "" for one who is alone."""
    you = view.you
    ability = you and you.role.ability(verb)
    if not (you and ability and ability.team and any(view.players[s].alive for s in you.allies)):
        return ""
    options = view.setup.options
    if view.phase.kind != "night" and options.own_kills_above:
        return f"Whether you share one {verb} or each have your own is settled as the night opens."
    if you.own_kills:
        return f"Tonight you need not agree: each of you has your own {verb}."
    if options.team_kill == "agreed":
        return f"Tonight you must agree: if your picks differ, there is no {verb}."
    return f"You share one {verb} tonight, and the newest order stands."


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
    if claimed.target is None or claimed.result is None:
        return role
    name, result = view.players[claimed.target].name, finding_text(claimed.result)
    return sentences(role, f"My result on {name}: {result}.")


def win_line(view: View) -> str:
    """Who won and why, or nothing while the game is on."""
    return f"{verdict(view.ending)}: {why(view.setup, view.ending)}." if view.ending else ""


def verdict(ending: Ended) -> str:
    if ending.winner == DRAW:
        return "The game is a draw"
    if ending.reason == "neutrals alone":
        return "No side wins"
    return capital(side_does(ending.winner, "win", "wins"))


def why(setup: Setup, ending: Ended) -> str:
    return {
        "nobody left": "nobody is left alive",
        "town alone": "none of their enemies is left alive",
        "majority": "they outnumber everyone else alive",
        "half": "they are as many as everyone else alive",
        "unstoppable": "nothing can stop them now",
        "last alive": "nobody else is left alive",
        "neutrals alone": "only neutral players are left alive",
        "stalemate": f"{setup.options.stalemate} phases in a row passed without a death",
        "abandoned": "the host abandoned it",
        "ruling": "the host has ruled so",
    }[ending.reason]
