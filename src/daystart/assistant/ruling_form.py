"""A ruling as a host gives it in a form, on the site or at the desk."""

from typing import get_args

from daystart import setups, user_text
from daystart.errors import BadInput
from daystart.rules import Game, rulings
from daystart.rules.endings import DRAW
from daystart.rules.events import RulingAct
from daystart.setups.role_lists import listed, split_group

_ACTS: dict[str, RulingAct] = {act: act for act in get_args(RulingAct)}


def rule(game: Game, act: str, seat: int, text: str = "", role: str = "") -> None:
    """`text` is the result that is told, or the host's words on the new role's card."""
    ruling = _ACTS[user_text.pick("ruling", act, _ACTS)]
    text, role = user_text.tidy(text), user_text.tidy(role)
    if bool(role) != (ruling == "makes") or (text and ruling not in ("tells", "makes")):
        raise BadInput('"makes" needs a role, "tells" needs a text, and the rest take neither.')
    if role:
        name, group = split_group(role)
        card = listed(setups.role_for(game.setup, name), group, text)
        game.rule(ruling, seat, card.note, card.role, group or 0)
    else:
        game.rule(ruling, seat, text)


def winners(game: Game) -> list[str]:
    """What the host could end the game for."""
    return [*(side for side, seats in game.factions.items() if seats), DRAW]


def end_for(game: Game, side: str) -> None:
    game.end_for(user_text.pick("side", side, winners(game)))


def waiting(game: Game) -> dict[str, list[str]]:
    """The rulings that have yet to take effect, in words, by player."""
    found: dict[str, list[str]] = {}
    for ruling in () if game.ending else rulings.waiting(game):
        name = game.names[ruling.seat]
        detail = ": ".join(filter(None, [ruling.role.name if ruling.role else "", ruling.text]))
        whom = f"{name} a winner" if ruling.act == "declares" else name
        line = f"The host {ruling.act} {whom}" + (f": {detail}" if detail else ".")
        found.setdefault(name, []).append(line)
    return found
