"""One post in the making. No wording depends on the seat's role."""

import re
import tomllib
from collections import Counter
from functools import cache
from importlib import resources
from typing import Any

from daystart.bots.facts import Subject, if_true
from daystart.bots.hearing import Hearing
from daystart.bots.table import GameTable
from daystart.bots.turn import steady_random
from daystart.rules import NOBODY
from daystart.rules.talk import THREAD
from daystart.statements.kinds import Statement

_BLANK = re.compile(r"\{(\w+)\}")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) ")
_IN_PASSING = ("ask", "quiet", "mourn", "good riddance")  # lines that do not change the subject
_IN_FAVOUR = ("disagree case", "agree trust", "heard claim", "trust claim")


@cache
def catalogue(name: str) -> dict[str, Any]:
    return tomllib.loads(resources.files(__package__).joinpath(name).read_text("utf-8"))


def personality_of(hearing: Hearing, seat: int) -> dict[str, Any]:
    """No two neighbours share one, and no two seats do until they run out."""
    every = list(catalogue("personalities.toml").items())
    name, personality = every[(seat + int(steady_random(hearing.table) * 256)) % len(every)]
    return dict(personality, name=name)


def _citing(line: str) -> str:
    parts = _SENTENCE_BREAK.split(line)
    at = next((n for n, part in enumerate(parts) if "{other}" in part or "{role}" in part), 0)
    parts[at] = f"{parts[at][:-1]} ({{post}}){parts[at][-1]}"
    return " ".join(parts)


class Voice:
    def __init__(self, table: GameTable, me: int, hearing: Hearing, channel: str = THREAD) -> None:
        self.table, self.me, self.hearing = table, me, hearing
        self.personality = personality_of(hearing, me)
        self.sentences: list[str] = []
        self.lines: list[str] = []  # of this post
        self.statements: list[Statement] = []
        self.to: int | None = None
        self._points: set[tuple[object, ...]] = set()
        # Only this channel's past counts, or the thread would show who has a private one.
        self._past = [r for r in hearing.remarks if r.channel == channel and r.is_bots]
        self._mine = Counter(line for r in self._past if r.seat == me for line in r.lines)
        self._latest = {line: n for n, r in enumerate(self._past) for line in r.lines}

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def say(
        self,
        kind: str,
        target: int | None = None,
        other: int | None = None,
        *,
        cite: int | None = None,
        **more: str,
    ) -> bool:
        """Add a true line of this kind: the one that the bot, and then the table, has gone longest
        without. Returns False, and adds nothing, if none is true. A post makes no point twice.
        """
        if (point := (kind, target, other, *more.values())) in self._points:
            return True
        fields = self._fields(target, other, cite) | more
        subject = Subject(self.table, self.me, target, other)
        own = self._true(
            kind, self.personality, f"{self.personality['name']} {kind}", subject, fields
        )
        # Some lines have a form for the player who is being answered.
        to_you = catalogue("lines.toml")["you"] if target is not None and target == self.to else {}
        usual = self._true(kind, to_you, f"you {kind}", subject, fields) or self._true(
            kind, catalogue("lines.toml"), kind, subject, fields
        )
        if not (own or usual):
            return False

        def staleness(line: str) -> tuple[int, bool, int, float]:
            lot = steady_random(self.hearing.table, self.table.view.phase.step, line)
            used = self._mine[line] + self.lines.count(line)
            return used, line not in own, self._latest.get(line, -1), lot

        line = min(own | usual, key=staleness)
        words = (own | usual)[line]
        if cite and "{post}" not in words and not re.search(rf"#{cite}\b", self.text):
            words = _citing(words)
        if self.personality.get("lower_case"):
            words = words.lower()
        self.lines += [line, "a question"] if words.endswith("?") else [line]
        self.sentences.append(words.format_map(fields))
        self._points.add(point)
        if target not in (None, NOBODY, self.me, self.to) and kind not in _IN_PASSING:
            self.lines.append(f"about {target}")
        if kind in _IN_FAVOUR:
            self.lines.append(f"spoke for {target}")
        return True

    def _true(
        self, kind: str, source: dict[str, Any], name: str, subject: Subject, fields: dict[str, str]
    ) -> dict[str, str]:
        """The lines whose facts hold, and whose every blank can be filled."""
        lines = (if_true(kind, line, subject) for line in source.get(kind, ()))
        return {
            f"{name}/{n}": line
            for n, line in enumerate(lines)
            if line and all(map(fields.get, _BLANK.findall(line)))
        }

    def note(self, point: str) -> bool:
        """Mark a point as made. False if this post has made it already."""
        if point in self.lines:
            return False
        self.lines.append(point)
        return True

    def made_today(self, point: str, *, by_anyone: bool = False) -> int | None:
        """The post in which a point was made in this phase."""
        step = self.table.view.phase.step
        posts = (
            remark.post
            for remark in self._past
            if remark.step == step
            and point in remark.lines
            and (by_anyone or remark.seat == self.me)
        )
        return next(posts, None)

    def once_today(self, point: str, *, by_anyone: bool = False) -> bool:
        return self.made_today(point, by_anyone=by_anyone) is None and self.note(point)

    def _fields(self, target: int | None, other: int | None, cite: int | None) -> dict[str, str]:
        table = self.table
        names, words = table.view.names, table.setup.words
        fields = dict(vars(words), post=f"#{cite}" if cite else "")
        if target is not None:
            fields["target"] = words.nobody if target == NOBODY else names[target]
            fields["role"] = self._flip(target) or table.claimed.get(target, "") * (
                target in table.living
            )
        if other is not None:
            fields["other"] = words.nobody if other == NOBODY else names[other]
            fields["flip"] = self._flip(other)
        return fields

    def _flip(self, seat: int) -> str:
        """What everybody has been shown of a player: the role, the side alone, or nothing."""
        if seat in self.table.living:
            return self.table.known.get(seat, "")
        deaths = reversed(self.table.view.deaths)
        return next((death.role or death.side for death in deaths if death.seat == seat), "")
