"""One post in the making. No wording depends on the seat's role."""

import re
import tomllib
from collections import Counter
from functools import cache
from importlib import resources
from typing import Any

from daystart.bots.hearing import Hearing
from daystart.bots.table import GameTable
from daystart.bots.turn import steady_random
from daystart.rules import NOBODY
from daystart.rules.talk import THREAD
from daystart.statements.kinds import Statement

_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) ")


@cache
def _catalogue(name: str) -> dict[str, Any]:
    return tomllib.loads(resources.files(__package__).joinpath(name).read_text("utf-8"))


def manner_of(hearing: Hearing, seat: int) -> dict[str, Any]:
    """No two neighbours share one, and no two seats do until the manners run out."""
    manners = list(_catalogue("manners.toml").items())
    name, manner = manners[(seat + int(steady_random(hearing.table) * 256)) % len(manners)]
    return dict(manner, name=name)


def _citing(line: str) -> str:
    parts = _SENTENCE_BREAK.split(line)
    at = next((n for n, part in enumerate(parts) if "{other}" in part or "{role}" in part), 0)
    parts[at] = f"{parts[at][:-1]} ({{post}}){parts[at][-1]}"
    return " ".join(parts)


class Voice:
    def __init__(self, table: GameTable, me: int, hearing: Hearing, channel: str = THREAD) -> None:
        self.table, self.me, self.hearing = table, me, hearing
        self.manner = manner_of(hearing, me)
        self.sentences: list[str] = []
        self.lines: list[str] = []  # of this post
        self.statements: list[Statement] = []
        self.to: int | None = None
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
    ) -> None:
        """Add the line of this kind that the bot, and then the table, has gone longest without."""
        own = {
            f"{self.manner['name']} {kind}/{n}": t for n, t in enumerate(self.manner.get(kind, ()))
        }
        usual = {f"{kind}/{n}": t for n, t in enumerate(_catalogue("lines.toml").get(kind, ()))}

        def staleness(line: str) -> tuple[int, bool, int, float]:
            lot = steady_random(self.hearing.table, self.table.view.phase.step, line)
            used = self._mine[line] + self.lines.count(line)
            return used, line not in own, self._latest.get(line, -1), lot

        line = min(own | usual, key=staleness)
        words = (own | usual)[line]
        if cite and "{post}" not in words and not re.search(rf"#{cite}\b", self.text):
            words = _citing(words)
        if self.manner.get("lower_case"):
            words = words.lower()
        self.lines.append(line)
        self.sentences.append(words.format_map(self._fields(target, other, cite) | more))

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
        fields = dict(vars(words), post=f"#{cite}")
        if target is not None:
            fields["target"] = words.nobody if target == NOBODY else names[target]
            fields["role"] = table.known.get(target) or table.claimed.get(target, "")
        if other is not None:
            fields["other"] = words.nobody if other == NOBODY else names[other]
            fields["flip"] = table.known.get(other, "")
        return fields
