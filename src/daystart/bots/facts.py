"""What must be true for a line to be said. Every fact is checked against the speaker's own view.

A kind of line needs the facts that `NEEDS` gives it. One line may need more, which stand before it
in brackets: "[first-day] Not much to go on."
"""

from collections.abc import Callable
from typing import NamedTuple

from daystart.bots.table import GameTable


class Subject(NamedTuple):
    """Whom a line is about."""

    table: GameTable
    me: int
    target: int | None
    other: int | None

    @property
    def seat(self) -> int:
        return self.me if self.target is None else self.target


def is_cleared(table: GameTable, seat: int) -> bool:
    """By a flip, a save, or the result of somebody who has not been shown up."""
    said = any(r.target == seat and r.means == "clear" for r in table.standing_reports())
    return said or seat in table.saved or bool(table.is_town(seat))


def _is_opposed(s: Subject) -> bool:
    return s.seat in s.table.rivals or s.seat in s.table.lies or bool(s.table.accusers(s.seat))


def _is_ahead(s: Subject) -> bool:
    """Of every other wagon, and of the one that the speaker's vote has just left."""
    counts = s.table.counts
    leads = counts[s.seat] == max(counts.values())
    return leads and s.other is not None and counts[s.seat] > counts[s.other] + 2


FACTS: dict[str, Callable[[Subject], object]] = {
    "alive": lambda s: s.seat in s.table.living,
    "other-alive": lambda s: s.other in s.table.living,
    "ours": lambda s: s.table.is_town(s.seat),
    "theirs": lambda s: s.table.is_town(s.seat) is False,
    "killed": lambda s: s.seat >= 0 and s.table.view.players[s.seat].fate == "night",
    "claimed": lambda s: s.seat in s.table.claimed,
    "uncleared": lambda s: not is_cleared(s.table, s.seat),
    "unopposed": lambda s: not _is_opposed(s),
    "unvoted": lambda s: not s.table.counts[s.seat],
    "spared": lambda s: s.table.votes.get(s.me) != s.seat,  # by the speaker's own vote
    "other-spared": lambda s: s.table.votes.get(s.me) != s.other,
    "voteless": lambda s: s.me not in s.table.votes,
    "ahead": _is_ahead,
    "no-results": lambda s: not s.table.reports,
    "first-day": lambda s: not (s.table.view.days or s.table.reports),
    "later-day": lambda s: s.table.view.days or s.table.reports,
    "nights": lambda s: not s.table.setup.options.nightless,
    "no-nights": lambda s: s.table.setup.options.nightless,
    "votes-move": lambda s: s.table.setup.options.change_votes,
    "finders": lambda s: any(map(s.table.chance, s.table.facts.finders)),
    "power-claim": lambda s: s.table.claimed.get(s.seat) in s.table.facts.powers,
    "votes-final": lambda s: not s.table.setup.options.change_votes,
    "flips": lambda s: s.table.setup.options.flips != "nothing",
}

_KINDS_THAT_NEED = {
    "alive": "sure, uneasy, top suspect, guess, worry, saved, heard guilty, heard clear, "
    "heard lead, agree case, agree pick, agree trust, ask, quiet, your claim, intent, "
    "confession, look who, power guess",
    "other-alive": "rival, because rival, heard twin",
    "spared": "saved, heard claim, heard clear, agree trust, plea granted, disagree case, null, "
    "null vote, trust known, trust result, trust my result, trust claim, trust vote, trust target, "
    "never voted, no case seen",
    "other-spared": "back_off",
    "killed": "mourn, died",
    "ours": "mourn, voted wrong, lost without you, bad news",
    "theirs": "good riddance, voted right, caught with you, called it, missed one, good news, "
    "dead liar",
    "claimed": "plead, stand by claim, heard claim, heard again, trust claim",
    "unopposed": "heard claim, trust claim",
    "unvoted": "no votes on you",
    "voteless": "still weighing, not voting yet",
    "power-claim": "claimed since",
}
NEEDS: dict[str, list[str]] = {}
for _fact, _kinds in _KINDS_THAT_NEED.items():
    for _kind in _kinds.split(", "):
        NEEDS.setdefault(_kind, []).append(_fact)


def if_true(kind: str, line: str, subject: Subject) -> str | None:
    """The line without its brackets, or None if a fact that it needs does not hold."""
    own, words = line[1:].split("] ", 1) if line.startswith("[") else ("", line)
    holds = all(FACTS[fact](subject) for fact in (*NEEDS.get(kind, ()), *own.split()))
    return words if holds else None
