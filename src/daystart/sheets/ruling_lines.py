"""The host's rulings and lots, as a sheet writes them after `Host:`."""

import re
from collections.abc import Mapping

from daystart import user_text
from daystart.errors import BadInput
from daystart.narration.words import a_or_an
from daystart.rules import Game, Setup, events
from daystart.rules.endings import DRAW
from daystart.rules.setup import Role
from daystart.setups import role_for, role_text
from daystart.setups.role_lists import listed
from daystart.sheets.moves import MoveReader
from daystart.sheets.players import TWO_READINGS, Names, read_card
from daystart.sheets.quoting import free_text, masked, quoted, read_free_text
from daystart.sheets.sheet_lines import content

_ON_A_SEAT: tuple[events.RulingAct, ...] = ("blocks", "protects", "kills", "revives", "clears")
RULINGS = (*_ON_A_SEAT, "tells", "makes", "declares", "ends", "draws")

_ENDS = re.compile(r"(?:the game )?(?:for (?:the )?(.+?)|(?:in|as) an? (draw))\.?", re.IGNORECASE)
_A_WINNER = re.compile(r"(.+?) (?:as |to be )?(?:a|the) winner\.?", re.IGNORECASE)
_MAX_PLACES = 20


def play_ruling(game: Game, names: Names, moves: MoveReader, verb: str, text: str) -> None:
    if verb == "tells":
        seat, told = _seat_and_rest(names, text, ": ?", "tells Ann: TEXT", first=True)
        game.rule("tells", seat, read_free_text(told))
        return
    text = content(text)
    if verb == "makes":
        seat, card = _seat_and_rest(names, text, " (?:into )?(?:an?|the) ", "makes Ann a Cop")
        written, group, note = read_card(card)
        role = listed(_role(game.setup, written.rstrip(".")), group, note).role
        game.rule("makes", seat, note, role, group or 0)
    elif verb == "declares":
        if not (declared := _A_WINNER.fullmatch(text)):
            raise BadInput('Write this as "Host: declares Ann a winner".')
        game.rule("declares", names.find(declared[1]))
    elif verb == "ends":
        if not (found := _ENDS.fullmatch(text)):
            raise BadInput('Write this as "Host: ends the game for Town".')
        game.end_for(_side(game, read_free_text(found[1] or found[2])))
    elif verb == "draws" and game.phase.kind == "pregame":
        shown, cop = _seat_and_rest(names, text, " for ", "draws Bob for Ann")
        game.draw(shown, names.find(cop))
    elif verb == "draws":
        game.draw(moves.target(text))
    else:
        game.rule(next(act for act in _ON_A_SEAT if act == verb), names.find(text))


def ruling_line(setup: Setup, names: Mapping[int, str], event: events.Event) -> str | None:
    match event:
        case events.Ruled(act="tells"):
            return f"tells {names[event.seat]}: {free_text(event.text)}"
        case events.Ruled(act="makes", role=role) if role:
            group = f" (group {event.group})" * bool(event.group)
            note = f" {quoted(event.text)}" * bool(event.text)
            name = role.name if setup.as_dealt.roles.get(role.name) == role else role_text(role)
            return f"makes {names[event.seat]} {a_or_an(name)}{group}{note}"
        case events.Ruled(act="declares"):
            return f"declares {names[event.seat]} a winner"
        case events.Ruled():
            return f"{event.act} {names[event.seat]}"
        case events.Drew():
            whose = "" if event.seat is None else f" for {names[event.seat]}"
            return f"draws {names[event.choice]}{whose}"
        case events.Ended(reason="ruling"):
            return f"ends the game {'in a draw' if event.winner == DRAW else f'for {event.winner}'}"
    return None


def _role(setup: Setup, text: str) -> Role:
    """The article before a themed name may have been its own, as in "makes Ann The Butler"."""
    forms = [user_text.fold(article + text) for article in ("", "the ", "a ", "an ")]
    own = (name for form in forms for name in setup.roles if user_text.fold(name) == form)
    return role_for(setup, next(own, text))


def _side(game: Game, text: str) -> str:
    sides = [side for side, seats in game.factions.items() if seats]
    usual = {"werewolves": "Werewolf", "sk": "Serial Killer", "nobody": DRAW}
    known = {user_text.fold(side): side for side in sides}
    for form in (user_text.fold(text), f"the {user_text.fold(text)}"):
        if form in known:
            return known[form]
    return user_text.pick("side", usual.get(user_text.fold(text), text), [*sides, DRAW])


def _seat_and_rest(
    names: Names, text: str, between: str, usual: str, *, first: bool = False
) -> tuple[int, str]:
    """A name may hold the words that come between, so each place is tried."""
    places = list(re.finditer(between, masked(text), re.IGNORECASE))[:_MAX_PLACES]
    if not places:
        raise BadInput(f'Write this as "Host: {usual}".')
    fitting = [place for place in places if names.fitting(text[: place.start()].strip())]
    if len(fitting) > 1 and not first:
        raise BadInput(TWO_READINGS)
    place = (fitting or places)[0]
    return names.find(text[: place.start()].strip()), text[place.end() :].strip()
