"""A post as it was understood. A game's remarks are a log, which only grows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from daystart.statements.kinds import ResultClaim, RoleClaim, Statement, subject_of


@dataclass(frozen=True, slots=True)
class Remark:
    channel: str  # its key. Those who read that channel are the remark's whole audience
    post: int  # 0 where a bot had nothing to say
    seat: int
    step: int
    # A person's prose, a person's button, a bot's own turn, a bot's answer to all that it owed,
    # or the writer's word that the claims read in that post were not meant, or were.
    source: Literal["post", "move", "turn", "answer", "taken back", "meant"]
    statements: tuple[Statement, ...] = ()
    cues: tuple[int, ...] = ()  # the bots that are to answer, in turn
    to: int | None = None  # whom a bot spoke to
    lines: tuple[str, ...] = ()  # what a bot has used up, so that it does not repeat itself
    # Claims that would make their writer a liar. Bots ask about them, and today act on none.
    doubted: tuple[RoleClaim | ResultClaim, ...] = ()

    @property
    def claims(self) -> list[RoleClaim | ResultClaim]:
        return [one for one in self.statements if isinstance(one, (RoleClaim, ResultClaim))]

    @property
    def awaits(self) -> int | None:
        """The player whom a bot has said that it will hammer, once they have spoken."""
        return self.to if f"intent {self.to}" in self.lines else None

    @property
    def subject(self) -> int | None:
        """Whom it chiefly spoke of: a bot's claimed self or first subject, or a person's last."""
        if "claimed" in self.lines:
            return self.seat
        of_a_bot = [int(line[6:]) for line in self.lines if line.startswith("about ")]
        seats = [n for n in map(subject_of, self.statements) if n not in (None, self.seat)]
        return next(iter([*of_a_bot, *reversed(seats)]), None)

    @property
    def is_bots(self) -> bool:
        return self.source in ("turn", "answer")


def standing_claims(remarks: Sequence[Remark], channel: str) -> list[Remark]:
    """The posts of a channel whose prose holds a claim that has not been taken back."""
    here = [remark for remark in remarks if remark.channel == channel]
    gone = {remark.post for remark in here if remark.source == "taken back"}
    meant = {remark.post for remark in here if remark.source == "meant"}
    standing = (r for r in here if r.source == "post" and r.post not in gone and r.claims)
    return [replace(r, doubted=()) if r.post in meant else r for r in standing]


def of_phase(remarks: Sequence[Remark], step: int) -> Sequence[Remark]:
    start = len(remarks)
    while start and remarks[start - 1].step == step:
        start -= 1
    return remarks[start:]


def owed(remarks: Iterable[Remark], seat: int, channel: str) -> tuple[Remark, ...]:
    """What a bot has yet to answer in a channel."""
    waiting: dict[int, Remark] = {}
    for remark in remarks:
        if remark.channel != channel:
            continue
        if remark.source == "answer" and remark.seat == seat:
            waiting.clear()
        elif remark.source == "taken back":
            waiting.pop(remark.post, None)
        elif seat in remark.cues:
            waiting[remark.post] = remark
    return tuple(waiting.values())
