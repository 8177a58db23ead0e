"""A player's line under a phase: `Ann votes Bob Smith`."""

import re
from itertools import islice
from typing import NamedTuple

from daystart import user_text
from daystart.errors import BadInput
from daystart.narration import read_finding
from daystart.narration.wording import aimed, wording_of
from daystart.narration.words import two_names
from daystart.rules import NOBODY, Game
from daystart.rules.claims import common_setup
from daystart.rules.mechanics import PASSIVES, Trait, does, effect_of
from daystart.rules.orders import count_refusal
from daystart.rules.setup import Role
from daystart.setups import claimed_role
from daystart.sheets.known_words import (
    BY_LOT,
    SURELY_NOBODY,
    RoleNames,
    abilities_of,
    nobody_words,
    verbs_of,
    written_verbs,
)
from daystart.sheets.players import TWO_READINGS, Names
from daystart.sheets.quoting import masked, quoted, read_free_text, split, unquoted

_NO_TARGET = ("unvote", "pass", "ready", "unready")
_MAX_VERBS = 5  # outside quotes, in one line
_MARK = "|".join([*(kind for kind, passive in PASSIVES.items() if passive.marks), BY_LOT])
_MARKED = re.compile(
    rf" ?\((?:{_MARK})(?:(?:, ?| and | ?\+ ?|\) ?\()(?:{_MARK})){{0,2}}\)\.?$", re.IGNORECASE
)


class _MoveReading(NamedTuple):
    who: str
    verb: str
    rest: str
    marks: tuple[str, ...] = ()


class MoveReader:
    """Names may hold spaces and even verbs, so every verb in a line is tried as the verb."""

    def __init__(self, game: Game, names: Names) -> None:
        self._game = game
        self._names = names
        self._learn_words()

    def _learn_words(self) -> None:
        """Again whenever the host brings in a role, which may have a verb of its own."""
        game = self._game
        self._setup, self._abilities = game.setup, abilities_of(game.setup)
        self._free_text = {verb for verb, a in self._abilities.items() if does(a, Trait.BY_HAND)}
        aimless = (verb for verb, a in self._abilities.items() if not effect_of(a).targets)
        self._nobody = nobody_words(game.setup)
        self._verbs = verbs_of(game.setup)
        self._no_target = {*_NO_TARGET, *aimless}
        forms = "|".join(sorted(self._verbs, key=len, reverse=True))
        self._verb = re.compile(rf"(?<= )(?:{forms})(?=[:.!;,]?(?: |$))", re.IGNORECASE | re.ASCII)

    def play(self, text: str) -> None:
        who, verb, rest, written = self._reading(text)
        game, seat = self._game, self._names.find(who)
        marks = [mark for mark in written if mark != BY_LOT]
        if verb in self._free_text:
            game.move(seat, verb, None, marks, read_free_text(rest))
        elif verb in self._abilities and (written or (rest and self._takes_two(verb))):
            targets = self._targets(verb, rest) if rest else ()
            game.order(seat, verb, targets, marks, drawn=BY_LOT in written)
        elif written:
            raise BadInput(f'Only a role\'s action can be marked "({written[0]})".')
        elif verb == "unvote" and rest:
            self._unvote(seat, self.target(rest))
        elif (verb in self._no_target) == bool(rest):
            form = written_verbs(game.setup)[verb]
            raise BadInput(f'{"Nothing may" if rest else "Something must"} follow "{form}".')
        elif not rest:
            game.move(seat, verb)
        elif verb == "claim":
            self._claim(seat, rest)
        elif verb == "choose":
            choices = {user_text.fold(choice): choice for choice in game.seats[seat].role.choices}
            choice = user_text.fold(read_free_text(rest)).rstrip(".,;!")
            game.choose(seat, choices.get(choice, choice))
        elif (target := self.target(rest)) == NOBODY and verb != "vote":
            raise BadInput('For a night without an order, write "passes".')
        else:
            game.move(seat, verb, target)

    def ends_with_a_name(self, text: str) -> bool:
        """Whether words such as "at post 5" at the end are a part of a player's name."""
        folded = user_text.fold(text)
        return any(
            folded.endswith(user_text.fold(name))
            for name in self._names.names
            if "post" in name.lower()
        )

    def vote_in(self, text: str) -> tuple[int, int | None] | None:
        """The voter and their choice, if the line is a vote or an unvote. Nothing is played."""
        who, verb, rest, _ = self._reading(text)
        if verb == "unvote" or (verb == "vote" and rest):
            return self._names.find(who), self.target(rest) if verb == "vote" else None
        return None

    def _reading(self, text: str) -> _MoveReading:
        if self._setup is not self._game.setup:
            self._learn_words()
        readings = [
            self._read_at(text, verb)
            for verb in islice(self._verb.finditer(masked(text)), _MAX_VERBS + 1)
        ]
        for reading in readings:
            # All that follows is the player's own words, whatever verbs they hold.
            if reading.verb in self._free_text and self._names.fitting(reading.who):
                return reading
        if len(readings) > _MAX_VERBS:
            raise BadInput("Write one move a line, and put a name that holds verbs in quotes.")
        if len(readings) == 1:
            return readings[0]
        by_a_player = [reading for reading in readings if self._names.fitting(reading.who)]
        whole = [reading for reading in by_a_player if self._is_whole(reading)]
        if len(whole) > 1:
            raise BadInput(TWO_READINGS)
        if not readings:
            raise BadInput(self._without_verb(text))
        return (whole or by_a_player or readings)[0]

    def _read_at(self, text: str, found: re.Match[str]) -> _MoveReading:
        verb, rest = self._verbs[found[0].lower()], text[found.end() :].lstrip(":.!;,").strip()
        marks: tuple[str, ...] = ()
        if (marked := _MARKED.search(masked(rest))) and not self._names.fitting(rest):
            rest, marks = rest[: marked.start()], tuple(re.findall(_MARK, marked[0].lower()))
        joins = wording_of(self._abilities[verb]).joins if verb in self._abilities else ""
        if joins and rest.lower().startswith(f"{joins} "):
            shorter = rest[len(joins) + 1 :]
            rest = (
                rest if self._names.fitting(rest) and not self._names.fitting(shorter) else shorter
            )
        return _MoveReading(text[: found.start()].strip(), verb, rest, marks)

    def _role(self, text: str) -> str | Role:
        """What is claimed. It is looked up in what everybody knows, never in the true setup."""
        known, text = common_setup(self._game), read_free_text(text)
        return claimed_role(known, text) if known.options.closed else RoleNames(known).find(text)

    def _is_whole(self, reading: _MoveReading) -> bool:
        if not reading.rest:
            return reading.verb in self._no_target
        if self._takes_two(reading.verb):
            return bool(self._pairs(reading.rest))
        return reading.verb in ("claim", "choose") or bool(self._choices(reading.rest))

    def _takes_two(self, verb: str) -> bool:
        return verb in self._abilities and effect_of(self._abilities[verb]).targets == 2

    def _pairs(self, text: str) -> list[tuple[str, str]]:
        """Each way to read the text as two players."""
        return [
            pair for pair in two_names(text, masked(text)) if all(map(self._names.fitting, pair))
        ]

    def _targets(self, verb: str, text: str) -> tuple[int, ...]:
        if not self._takes_two(verb):
            return (self.target(text),)
        if len(pairs := self._pairs(text)) > 1:
            raise BadInput(TWO_READINGS)
        if not (pairs := pairs or two_names(text, masked(text))):
            example = aimed(self._setup, verb, ["Ann", "Bob"], self._abilities[verb].does)
            raise BadInput(f'{count_refusal(verb, 2)} Write "{example}".')
        return tuple(map(self._names.find, pairs[0]))

    def _choices(self, text: str) -> list[int]:
        """The seats that a target could be, and NOBODY."""
        word = user_text.fold(text).rstrip(".,;!")
        if word == SURELY_NOBODY:
            return [NOBODY]
        seats = self._names.fitting(text)
        if word in self._nobody or (
            not seats and user_text.fold(unquoted(text) or "") in self._nobody
        ):
            return [*seats, NOBODY]
        if not seats and word.startswith("for ") and not word.startswith("for for "):
            return self._choices(text[len("for ") :])
        return seats

    def target(self, text: str) -> int:
        choices = self._choices(text)
        if len(choices) == 1:
            return choices[0]
        if NOBODY in choices:
            name = quoted(self._names.names[choices[0]])
            raise BadInput(f"Write {name} in quotes for the player, or {SURELY_NOBODY} for no one.")
        return self._names.find(text.removeprefix("for "))

    def _unvote(self, seat: int, target: int) -> None:
        if self._game.phase.kind == "day" and self._game.votes.get(seat) != target:
            raise BadInput(f'That is not the vote of {self._names.names[seat]}. Write "unvotes".')
        self._game.unvote(seat)

    def _claim(self, seat: int, text: str) -> None:
        """`Cop`, `Bob: Town`, or `Cop, Bob: Town`."""
        before, *after = split(text, ":")
        if not after:
            self._game.claim(seat, self._role(text))
            return
        *roles, target = split(before, ",")
        if len(roles) > 1 or len(after) > 1:
            raise BadInput('Write a claim as in "Ann claims Cop, Bob: Town".')
        role = self._role(roles[0]) if roles else None
        result = read_finding(self._game, read_free_text(after[0]))
        self._game.claim(seat, role, self._names.find(target), result)

    def _without_verb(self, text: str) -> str:
        words = text.split()[:20]
        for count in range(len(words) - 1, 0, -1):
            if self._names.fitting(" ".join(words[:count])):
                verbs = written_verbs(self._game.setup).values()
                return user_text.unknown("verb", words[count], verbs)
        if text.lower().startswith("host "):
            return 'A host\'s line begins with "Host:", with the colon.'
        return 'This is neither a phase, such as "Day 1", nor a move, such as "Ann votes Bob".'
