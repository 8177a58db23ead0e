"""What the desk's night menus cannot hold: day actions, orders in free text, and rulings."""

from collections.abc import Callable
from typing import NamedTuple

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
    by_day = game.phase.kind == "day"
    for seat in game.living if game.phase.step else ():
        you, name = view(game, seat).you, game.names[seat]
        assert you
        for verb, _ in you.moves:
            if verb in you.free_text:
                found[f"{name}: an order in their own words"] = DeskAction(
                    seat, verb, free_text=True
                )
            elif by_day and verb == "pass":
                found[f"{name}: withdraw the order"] = DeskAction(seat, verb)
            elif you.role.ability(verb) and (by_day or goes_any_time(game, seat, verb)):
                for targets, marks, words in ways_to_order(game, seat, verb):
                    found[f"{name}: {words}"] = DeskAction(seat, verb, targets, marks)
    return found


def order(game: Game, words: str, text: str) -> Act:
    if (action := actions(game).get(words)) is None:
        raise BadInput("Choose one of the actions that are open now.")
    seat, verb, targets, marks, _ = action
    trial, text = game.copy(), " ".join(text.split())
    trial.move(seat, verb, targets or None, marks, text)
    line = move_line(game, seat, verb, targets, events.Detail(marks, text))
    return Act(line, trial.deaths != game.deaths)


def ruling(game: Game, rule: Callable[[Game], None]) -> Act:
    """The host's line for what `rule` does to a game. It is tried on a copy."""
    rule(trial := game.copy())
    names = {seat: sheet_name(name, game.setup) for seat, name in enumerate(game.names)}
    line = ruling_line(game.setup, names, trial.log[len(game.log)])
    return Act(f"Host: {line}", trial.deaths != game.deaths)
