"""What the desk's night menus cannot hold: day actions, orders in free text, and rulings."""

from collections.abc import Callable
from typing import NamedTuple

from daystart.assistant import ruling_form
from daystart.assistant.awaited import ways_to_order
from daystart.errors import BadInput
from daystart.rules import Game, events, view
from daystart.rules.orders import goes_any_time
from daystart.sheets.quoting import sheet_name
from daystart.sheets.ruling_lines import ruling_line
from daystart.sheets.writer import move_line


class DeskAction(NamedTuple):
    seat: int
    verb: str
    targets: tuple[int, ...] = ()
    marks: tuple[str, ...] = ()
    free_text: bool = False


class Act(NamedTuple):
    line: str  # for the sheet
    kills: bool  # whether somebody dies of it at once


def actions(game: Game) -> dict[str, DeskAction]:
    """What may be entered now, by its words in the menu."""
    found: dict[str, DeskAction] = {}
    for seat in game.living if game.phase.step else ():
        you, name = view(game, seat).you, game.names[seat]
        for verb, _ in you.moves if you else ():
            if you and verb in you.free_text:
                found[f"{name}: an order in their own words"] = DeskAction(
                    seat, verb, free_text=True
                )
            elif game.phase.kind == "day" and verb == "pass":
                found[f"{name}: withdraw the order"] = DeskAction(seat, verb)
            elif (
                you
                and you.role.ability(verb)
                and (game.phase.kind == "day" or goes_any_time(game, seat, verb))
            ):
                for targets, marks, words in ways_to_order(game, seat, verb):
                    found[f"{name}: {words}"] = DeskAction(seat, verb, targets, marks)
    return found


def order(game: Game, words: str, text: str) -> Act:
    if (action := actions(game).get(words)) is None:
        raise BadInput("Choose one of the actions that are open now.")
    seat, verb, targets, marks, _ = action
    text = " ".join(text.split())
    new = _tried(game, lambda trial: trial.move(seat, verb, targets or None, marks, text))
    return Act(move_line(game, seat, verb, targets, events.Detail(marks, text)), _kills(new))


def ruling(game: Game, act: str, seat: int, text: str, role: str) -> Act:
    return _hosts(game, _tried(game, lambda trial: ruling_form.rule(trial, act, seat, text, role)))


def ending(game: Game, side: str) -> Act:
    return _hosts(game, _tried(game, lambda trial: ruling_form.end_for(trial, side)))


def _tried(game: Game, act: Callable[[Game], None]) -> list[events.Event]:
    trial = game.copy()
    act(trial)
    return trial.log[len(game.log) :]


def _hosts(game: Game, new: list[events.Event]) -> Act:
    names = {seat: sheet_name(name, game.setup) for seat, name in enumerate(game.names)}
    return Act(f"Host: {ruling_line(game.setup, names, new[0])}", _kills(new))


def _kills(new: list[events.Event]) -> bool:
    return any(isinstance(event, events.Died) for event in new)
