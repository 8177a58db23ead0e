"""A finished game for its reveal: the cast by side, and who did what to whom in each phase."""

from dataclasses import dataclass, field
from typing import NamedTuple

from daystart.narration import Doc, hindsight, lines, reports, story
from daystart.narration.doc import Heading
from daystart.rules import Game, events
from daystart.rules.phases import Phase


class Actor(NamedTuple):
    """A player, as they were at some moment."""

    seat: int
    name: str
    role: str
    kind: str


class Part(NamedTuple):
    """A player's line in the cast."""

    actor: Actor
    holders: str  # their name, with any whom they replaced
    role: str  # with what they chose or were first dealt
    fate: str
    alive: bool
    won: bool


class Deed(NamedTuple):
    actor: Actor
    verb: str
    targets: list[Actor]
    failed: bool
    outcome: str


@dataclass
class Chapter:
    phase: Phase
    cast: list[Actor]  # by seat, as the phase began
    deeds: list[Deed] = field(default_factory=list)
    day: events.DayEnded | None = None
    deaths: list[tuple[Actor, str]] = field(default_factory=list)
    in_full: Doc = field(default_factory=Doc)


def cast(game: Game) -> dict[str, list[Part]]:
    """By side, the winners' first."""
    winners = game.ending.winners if game.ending else ()
    sides: dict[str, list[Part]] = {}
    for seat, held in sorted(enumerate(game.seats), key=lambda pair: pair[0] not in winners):
        told = (
            hindsight.holders(game, seat),
            hindsight.role_of(game, seat),
            hindsight.fate(game, seat),
        )
        part = Part(_actor(game, seat), *told, held.alive, seat in winners)
        sides.setdefault(held.role.side, []).append(part)
    return sides


def timeline(game: Game) -> list[Chapter]:
    """The phases in which anything happened."""
    then, chapters = Game(game.setup), list[Chapter]()
    for event in game.log:
        then.record(event)
        match event:
            case events.Dealt() | events.PhaseBegan():
                chapters.append(
                    Chapter(then.phase, [_actor(then, n) for n in range(len(then.seats))])
                )
            case events.Acted():
                chapters[-1].deeds.append(_deed(game, then, event))
            case events.DayEnded():
                chapters[-1].day = event
            case events.Died():
                fate = reports.fate_word(game.setup, event.fate)
                chapters[-1].deaths.append((_actor(then, event.seat), fate))
    by_name = {chapter.phase.name: chapter for chapter in chapters}
    telling = None
    for block in story(game).blocks:
        if isinstance(block, Heading):
            telling = by_name.get(block.text)
        elif telling:
            telling.in_full.blocks.append(block)
    chose = any(seat.choice for seat in game.seats)
    told = [chapter for chapter in by_name.values() if chapter.in_full]
    return [one for one in told if one.phase.kind != "pregame" or chose or one.deaths]


def _actor(game: Game, seat: int) -> Actor:
    held = game.seats[seat]
    return Actor(seat, held.name, held.role.name, held.kind)


def _deed(game: Game, then: Game, act: events.Acted) -> Deed:
    targets = [_actor(then, seat) for seat in act.reached]
    failed = act.outcome not in ("done", "killed")
    learned = [
        lines.result_words(result, then.names)
        for result in game.results
        if (result.step, result.seat, result.verb) == (act.step, act.seat, act.verb)
    ]
    by = " and ".join(then.names[seat] for seat in act.by)
    outcome = (f"Stopped by {by}" if by else "It failed") if failed else "; ".join(learned)
    if act.landed:
        meant = " and ".join(then.names[seat] for seat in act.targets)
        outcome = f"Meant for {meant}. {outcome}".strip()
    return Deed(_actor(then, act.seat), act.verb, targets, failed, outcome)
