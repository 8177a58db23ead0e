"""The roll and the deal."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, count
from math import factorial, prod
from typing import NamedTuple

from msgspec.structs import replace

from daystart.errors import BadInput
from daystart.rules.endings import Verdict
from daystart.rules.events import Dealt
from daystart.rules.setup import Card, Row, Setup

# Gives a whole number from 0 up to, but not including, its argument.
Dice = Callable[[int], int]


class LineUp(NamedTuple):
    chance: Fraction
    letters: str
    cards: list[Card]


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def seeded_dice(seed: str, names: Sequence[str]) -> Dice:
    """Dice that anyone can throw again, in any language: see docs/fair-deal.md."""
    throws = count()

    def throw(sides: int) -> int:
        text = "\n".join([seed, *names, str(next(throws))])
        return int(seed_hash(text), 16) % sides

    return throw


def deal(
    setup: Setup,
    names: Sequence[str],
    seed: str,
    *,
    numbers: Sequence[int] | None = None,
    pot: int = 0,
) -> Dealt:
    """A deal that follows from the seed and the players alone, so that they can check it."""
    dealt = deal_with(setup, names, seeded_dice(seed, names), numbers)
    return replace(dealt, pot=pot, seed=seed)


def deal_with(
    setup: Setup, names: Sequence[str], dice: Dice, numbers: Sequence[int] | None = None
) -> Dealt:
    table = setup.deal
    given = numbers is not None
    if numbers is None:
        numbers = [dice(table.letters[-1].up_to) + 1 for _ in range(table.numbers)]
    elif not table.numbers:
        raise BadInput(f"{setup.title} has no roll, so it takes no numbers.")
    letters = letters_of(setup, numbers)
    pick = table.one_of[dice(len(table.one_of))] if table.one_of else ()
    cards = _deck(setup, len(names), letters, pick)
    for last in range(len(cards) - 1, 0, -1):
        other = dice(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    roles, groups, notes = zip(*cards, strict=True)
    written = notes if table.notes else ()
    return Dealt(tuple(names), roles, groups, 0, tuple(numbers), given, None, written)


def letters_of(setup: Setup, numbers: Sequence[int]) -> str:
    table = setup.deal
    if len(numbers) != table.numbers:
        raise BadInput(f"{setup.title} takes {table.numbers} numbers, not {len(numbers)}.")
    letters = ""
    for number in numbers:
        top = table.letters[-1].up_to
        if not 1 <= number <= top:
            raise BadInput(f"Each number must be from 1 to {top}, and {number} is not.")
        letters += next(entry.letter for entry in table.letters if number <= entry.up_to)
    return letters


def line_ups(setup: Setup, size: int) -> Iterator[LineUp]:
    """Every way that the roll can fall, with its exact chance. Two ways may hold the same roles."""
    table = setup.deal
    tops = [entry.up_to for entry in table.letters]
    faces = {e.letter: e.up_to - below for e, below in zip(table.letters, [0, *tops], strict=False)}
    picks = table.one_of or ((),)
    rolls = len(picks) * sum(faces.values()) ** table.numbers
    for letters in map("".join, combinations_with_replacement(faces, table.numbers)):
        orders = factorial(table.numbers) // prod(factorial(letters.count(one)) for one in faces)
        chance = Fraction(orders * prod(map(faces.__getitem__, letters)), rolls)
        for pick in picks:
            yield LineUp(chance, letters, _cards(setup, size, letters, pick))


def check_size(setup: Setup, size: int) -> None:
    least, most = setup.deal.min_players, setup.deal.max_players
    if not least <= size <= most:
        wanted = f"exactly {least}" if least == most else f"{least} to {most}"
        raise BadInput(f"{setup.title} takes {wanted} players, not {size}.")


def mafia_count(setup: Setup, size: int) -> int:
    """How many of the deal's `mafia_role` a game of this size gets."""
    by_size = [step.mafia for step in setup.deal.mafia_by_size if step.players <= size]
    return setup.options.mafia or (by_size[-1] if by_size else 0)


def refuse_won(found: Verdict | None) -> None:
    """A deal must not be decided by its numbers alone."""
    if found and found.reason != "unstoppable":
        raise BadInput(f"With these roles the game is decided before it starts: {found.winner}.")


def _deck(setup: Setup, size: int, letters: str, pick: Row) -> list[Card]:
    """Cards to shuffle. The order of a roll's letters makes no difference to them."""
    roll = size, "".join(sorted(letters)), pick
    if roll not in setup.decks:
        setup.decks[roll] = _cards(setup, *roll)
    return setup.decks[roll].copy()


def _cards(setup: Setup, size: int, letters: str, pick: Row) -> list[Card]:
    check_size(setup, size)
    table = setup.deal
    rows = [table.always, pick]
    # More of a letter than its table lists takes the last row.
    rows += [e.rows[min(letters.count(e.letter), len(e.rows) - 1)] for e in table.letters]
    if table.mafia_role:
        rows.append((table.mafia_role,) * mafia_count(setup, size))
    cards: list[Card] = []
    groups = count(2)
    for row in rows:
        for entry in row:
            if isinstance(entry, str):
                cards.append(Card(entry, int(setup.roles[entry].has_group)))
            else:
                group = next(groups)
                cards += [Card(role, group) for role in entry]
    for place, group in enumerate(table.groups):
        cards[place] = cards[place]._replace(group=group)
    for place, note in enumerate(table.notes):
        cards[place] = cards[place]._replace(note=note)
    if len(cards) > size:
        raise BadInput(f"{len(cards)} roles do not fit into {size} seats.")
    fill = Card(table.fill, int(setup.roles[table.fill].has_group))
    return cards + [fill] * (size - len(cards))
