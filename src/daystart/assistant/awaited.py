"""What the host waits for in an open phase: who has yet to answer, and what they may say."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise, product, takewhile
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.narration.wording import aimed
from daystart.narration.words import listed
from daystart.rules import Game, events, orders, view
from daystart.rules.mechanics import Trait, does, effect_of
from daystart.rules.views import Move
from daystart.sheets.writer import move_line


class Awaited(NamedTuple):
    seat: int
    verbs: tuple[str, ...]


def awaited(game: Game) -> list[Awaited]:
    """A pass is an answer, and one order for the team's kill answers for all of the team."""
    if game.ending or game.phase.kind == "day":
        return []
    answered = _replied(game)
    team_has_ordered = any(orders.is_team_kill(game, *order) for order in game.orders)
    if game.options.one_action:
        answered |= {seat for seat, _ in game.orders}
    found = []
    for seat in game.living:
        verbs = tuple(
            move.verb
            for move in _moves(game, seat)
            if seat not in answered
            and (seat, move.verb) not in game.orders
            and not (team_has_ordered and orders.is_team_kill(game, seat, move.verb))
        )
        if verbs:
            found.append(Awaited(seat, verbs))
    return found


class AnswerMenu(NamedTuple):
    """What one player may answer, each as a line for the sheet."""

    seat: int
    verbs: tuple[str, ...]
    lines: dict[str, str]  # line: the same in a few words
    standing: str | None


def menus(game: Game) -> list[AnswerMenu]:
    """Every legal answer in the open phase: a menu a player, or a verb if they may use several."""
    if game.ending or game.phase.kind == "day":
        return []
    found = []
    for seat in game.living:
        moves = _moves(game, seat)
        groups = [moves] if game.options.one_action else [[move] for move in moves]
        found += [_menu(game, seat, group) for group in groups if group]
    return found


class WhichIsNewerError(BadInput):
    """Orders were given together, and one of them would replace another."""

    @classmethod
    def among(cls, game: Game, seats: Sequence[int]) -> "WhichIsNewerError":
        names = listed([game.names[seat] for seat in seats], "and")
        error = cls(f"Of the orders of {names}, only the newest stands. Say which came last.")
        error.seats = seats
        return error

    seats: Sequence[int] = ()


def emptied_orders(game: Game) -> list[str]:
    """A sentence for each order that a death has emptied tonight, while no new one has come."""
    if game.ending or game.phase.kind != "night":
        return []
    dusk = game.log.index(events.PhaseBegan(game.phase.step))
    waited_for = {(seat, verb) for seat, verbs in awaited(game) for verb in verbs}
    notes = []
    for lapsed, death in pairwise(game.log[dusk:]):
        if not (isinstance(lapsed, events.Lapsed) and isinstance(death, events.Died)):
            continue
        for seat, verb in lapsed.orders:
            able = [seat]
            if orders.is_team_kill(game, seat, verb):
                able = list(game.factions[game.seats[seat].role.side])
            if names := [game.names[one] for one in able if (one, verb) in waited_for]:
                notes.append(
                    f"{game.names[seat]}'s order to {verb} is void, since {game.names[death.seat]}"
                    f" is dead. Ask {listed(names, 'or')} for a new one."
                )
    return notes


def new_lines(game: Game, answers: Mapping[int, Sequence[str]]) -> dict[int, list[str]]:
    """By seat, the lines that bring the sheet up to these answers."""
    offered = menus(game)
    lines = {}
    for seat, given in sorted(answers.items()):
        own = [menu for menu in offered if menu.seat == seat]
        chosen = set(filter(None, given))
        if not chosen <= {line for menu in own for line in menu.lines}:
            raise BadInput("The sheet has changed since these orders were offered. Check them.")
        if chosen and chosen != {menu.standing for menu in own} - {None}:
            # A pass withdraws every order, so it goes first.
            passes = move_line(game, seat, "pass")
            lines[seat] = sorted(chosen, key=lambda line: (line != passes, line))
    return lines


def _menu(game: Game, seat: int, moves: Sequence[Move]) -> AnswerMenu:
    lines, standing, replied = {}, None, seat in _replied(game)
    if game.phase.kind == "night":
        passes = move_line(game, seat, "pass")
        lines[passes] = "no order (passes)"
        standing = passes if replied else None
    for verb, choices in moves:
        if verb == "choose":
            for choice in map(str, choices):
                line = move_line(game, seat, verb, choice)
                lines[line] = f"{verb} {choice}"
                standing = line if replied and game.seats[seat].choice == choice else standing
        # An order in the player's own words cannot be picked from a list.
        elif not does(game.seats[seat].role.by_verb[verb], Trait.BY_HAND):
            given = game.orders.get((seat, verb))
            for way in ways_to_order(game, seat, verb):
                line = move_line(game, seat, verb, way.targets, events.Detail(way.marks))
                lines[line] = way.words
                if given and given.marks == way.marks and _same_aim(game, given, way.targets):
                    standing = line
    return AnswerMenu(seat, tuple(move.verb for move in moves), lines, standing)


def _moves(game: Game, seat: int) -> list[Move]:
    you = view(game, seat).you
    own = [m for m in you.moves if m.targets or m.verb in you.role.by_verb] if you else []
    return [move for move in own if not orders.goes_any_time(game, seat, move.verb)]


def _same_aim(game: Game, order: events.Ordered, targets: tuple[int, ...]) -> bool:
    """The order of two targets does not count where both are visited."""
    visits = effect_of(game.seats[order.seat].role.by_verb[order.verb]).visits
    return (*sorted(order.targets[:visits]), *order.targets[visits:]) == targets


class Way(NamedTuple):
    """One way to give an order."""

    targets: tuple[int, ...]
    marks: tuple[str, ...]
    words: str


def ways_to_order(game: Game, seat: int, verb: str) -> Iterator[Way]:
    """Every set of targets that is legal now, with every set of marks from none."""
    you = view(game, seat).you
    free = you.marks.get(verb, ()) if you else ()
    markings = [some for count in range(len(free) + 1) for some in combinations(free, count)]
    names = game.names
    for targets, marks in product(orders.aims_now(game, seat, verb), markings):
        words = aimed(game.setup, verb, [names[target] for target in targets])
        yield Way(targets, marks, words + f" ({', '.join(marks)})" * bool(marks))


def _replied(game: Game) -> set[int]:
    """Those who have passed or made their choice in this phase."""
    this_phase = takewhile(lambda e: not isinstance(e, events.PhaseBegan), reversed(game.log))
    return {e.seat for e in this_phase if isinstance(e, events.Passed | events.Chose)}
