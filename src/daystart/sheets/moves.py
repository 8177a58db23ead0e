"""A player's line under a phase: `Ann votes Bob Smith`."""

import re
from collections.abc import Callable
from functools import partial

from daystart import typed
from daystart.errors import BadInput
from daystart.rules import NOBODY, Game
from daystart.rules.views import claimable_results
from daystart.sheets.players import Names
from daystart.sheets.quoting import masked, quoted, read_free_text, split, unquoted
from daystart.sheets.words import SURELY_NOBODY, RoleNames, nobody_words, verbs_of, written_verbs

_NO_TARGET = ("unvote", "pass", "ready", "unready")
_Move = Callable[[], None]


class MoveReader:
    """Names may hold spaces and even verbs, so every verb in a line is tried as the verb."""

    def __init__(self, game: Game, names: Names) -> None:
        self._game = game
        self._names = names
        self._roles = RoleNames(game.setup)
        self._nobody = nobody_words(game.setup)
        self._verbs = verbs_of(game.setup)
        forms = "|".join(sorted(self._verbs, key=len, reverse=True))
        self._verb = re.compile(rf"(?<= )(?:{forms})(?=[:.!]?(?: |$))", re.IGNORECASE | re.ASCII)

    def play(self, text: str) -> None:
        moves: list[_Move] = []
        errors: list[BadInput] = []
        strangers: list[str] = []
        for found in self._verb.finditer(masked(text)):
            who, rest = text[: found.start()].strip(), text[found.end() :].lstrip(":.!").strip()
            if not self._names.fitting(who):
                strangers.append(who)
                continue
            try:
                moves.append(self._move(self._names.find(who), self._verbs[found[0].lower()], rest))
            except BadInput as error:
                errors.append(error)
        if len(moves) > 1:
            raise BadInput("This line can be read in two ways. Put the names in double quotes.")
        if not moves:
            if strangers and not errors:
                self._names.find(strangers[0])
            raise errors[0] if errors else BadInput(self._without_verb(text))
        moves[0]()

    def _move(self, seat: int, verb: str, rest: str) -> _Move:
        game = self._game
        does = written_verbs(game.setup)[verb]
        if verb in _NO_TARGET:
            if verb == "unvote" and self._names.fitting(rest):
                return partial(self._unvote, seat, self._names.find(rest))
            if rest:
                raise BadInput(f'Nothing may follow "{does}".')
            return partial(game.move, seat, verb)
        if not rest:
            raise BadInput(f'Something must follow "{does}".')
        if verb == "claim":
            return self._claim(seat, rest)
        if verb == "choose":
            choices = {typed.fold(choice): choice for choice in game.seats[seat].role.choices}
            choice = typed.fold(read_free_text(rest)).rstrip(".")
            return partial(game.choose, seat, choices.get(choice, choice))
        target = self._target(rest)
        if target == NOBODY and verb != "vote":
            raise BadInput('For a night without an order, write "passes".')
        return partial(game.move, seat, verb, target)

    def _target(self, text: str) -> int:
        if text[:4].lower() == "for " and not self._names.fitting(text):
            text = text[4:]
        word = typed.fold(text).rstrip(".,;!")
        if word == SURELY_NOBODY:
            return NOBODY
        seats = self._names.fitting(text)
        if word in self._nobody and seats:
            name = quoted(self._names.names[seats[0]])
            raise BadInput(f"Write {name} in quotes for the player, or {SURELY_NOBODY} for no one.")
        if not seats and typed.fold(unquoted(text) or word) in self._nobody:
            return NOBODY
        return self._names.find(text)

    def _unvote(self, seat: int, target: int) -> None:
        if self._game.phase.kind == "day" and self._game.votes.get(seat) != target:
            names = self._names.names
            raise BadInput(f"{names[seat]} is not voting for {names[target]}.")
        self._game.unvote(seat)

    def _claim(self, seat: int, text: str) -> _Move:
        """`Cop`, `Bob: Town`, or `Cop, Bob: Town`."""
        before, *after = split(text, ":")
        if not after:
            return partial(self._game.claim, seat, self._roles.find(text))
        *role, target = split(before, ",")
        if len(role) > 1 or len(after) > 1:
            raise BadInput('Write a claim as in "Ann claims Cop, Bob: Town".')
        result, results = read_free_text(after[0]), claimable_results(self._game)
        return partial(
            self._game.claim,
            seat,
            self._roles.find(role[0]) if role else None,
            self._names.find(target),
            result if result in results or not results else typed.pick("result", result, results),
        )

    def _without_verb(self, text: str) -> str:
        words = text.split()
        for count in range(len(words) - 1, 0, -1):
            if self._names.fitting(" ".join(words[:count])):
                verbs = written_verbs(self._game.setup).values()
                return typed.unknown("verb", words[count], verbs)
        return 'This is neither a phase, such as "Day 1", nor a move, such as "Ann votes Bob".'
