"""Which bots answer a post in the thread. It takes the public view, and so knows no role."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from daystart.bots.table import GameTable
from daystart.bots.turn import steady_random
from daystart.rules import View
from daystart.statements import Remark
from daystart.statements.kinds import (
    Call,
    Opinion,
    Query,
    ResultClaim,
    RoleClaim,
    SecondThought,
    Statement,
    opinion_in,
)
from daystart.statements.questions import SLIGHT

_MOST = 4  # voices for one post, but for a mass claim


def facing(today: Sequence[Remark], seat: int) -> int | None:
    """The bot that last spoke to this person, or has claimed a role since."""
    return next((r.seat for r in reversed(today) if r.to == seat or "claimed" in r.lines), None)


def spoken_of(today: Sequence[Remark], seat: int) -> int | None:
    """Whom this person has last spoken of, or been answered about, or has heard claim a role."""
    theirs = (r for r in reversed(today) if seat in (r.seat, r.to) or "claimed" in r.lines)
    return next((r.subject for r in theirs if r.subject not in (None, seat)), None)


def is_asked(today: Sequence[Remark], seat: int) -> bool:
    """Whether a bot has met this person's last post with a question of its own."""
    since = takewhile(lambda remark: remark.seat != seat, reversed(today))
    return any(r.source == "answer" and r.to == seat and "a question" in r.lines for r in since)


def answerers(
    view: View, remark: Remark, today: Sequence[Remark], bots: Collection[int]
) -> list[int]:
    """In the order that they speak. `today` is the thread's talk so far, and `bots` are living."""
    if Call("claim", None) in remark.statements and GameTable(view).at_the_brink:
        return sorted(bots, key=lambda seat: steady_random(view.names, remark.post, seat))
    # With other people at the table, words for nobody in particular are mostly meant for them.
    alone = len(view.living) - len(bots) == 1
    accusers = [(voter, choice) for voter, choice in view.votes if voter in bots]
    reads = ((r.seat, one) for r in reversed(today) if r.is_bots for one in r.statements)
    accusers += [
        (seat, one.target) for seat, one in reads if isinstance(one, Opinion) and one.suspects
    ]
    named: list[int | None] = []
    volunteers = 0
    for statement in remark.statements:
        seats, more = _called(statement, remark, view, accusers, alone=alone)
        if statement in remark.doubted:
            seats, more = [], 1
        named += seats
        volunteers = max(volunteers, more)
    spoken_to = [one.to for one in remark.statements if isinstance(one, Query)]
    if (named or volunteers) and (first := set(spoken_to).intersection(bots).difference(named)):
        named, volunteers = [*first, *named], max(0, volunteers - 1)
    chosen = [seat for seat in dict.fromkeys(named) if seat is not None and seat in bots]
    spoke_at = {r.seat: n for n, r in enumerate(today) if r.source == "answer"}
    rest = sorted(
        (seat for seat in bots if seat not in chosen),
        key=lambda seat: (spoke_at.get(seat, -1), steady_random(view.names, remark.post, seat)),
    )
    return (chosen + rest[: volunteers if alone else min(volunteers, 1)])[:_MOST]


def _called(
    statement: Statement,
    remark: Remark,
    view: View,
    accusers: list[tuple[int, int]],
    *,
    alone: bool,
) -> tuple[Sequence[int | None], int]:
    """Those whom a statement concerns, and how many others have a word to say on it.

    `accusers` pairs each bot with the player whom it votes for, or has named today.
    """

    def voters(target: int | None) -> list[int]:
        return [*{bot: None for bot, choice in accusers if choice == target}][:2]

    match statement:
        case RoleClaim():
            return [], 2
        case ResultClaim(target=target):
            return [target], 2
        case SecondThought(says=says):
            return [], 2 if says == "yes" else 1
        case Query(topic="remark", to=int()):
            return [], int(alone)
        case Query(topic="aside" | "remark" as topic, about=about):
            return [], int(topic == "remark" and alone and about in view.living)
        case Query(to=int(to)):
            return [to], int(to not in view.living)
        case Query(topic="vote", about=about):
            return voters(about), int(not voters(about))
        case Query(topic="me too"):
            return voters(remark.seat), int(not voters(remark.seat))
        case Query(topic=topic) if topic in SLIGHT - {"greeting", "report"}:
            return [], int(alone)
        case Query(topic=topic):
            return [], 2 if topic in ("reads", "trust", "player", "voting", "greeting") else 1
        case Call(wants="claim", target=target):
            return [target], 2 * (target is None)
    opinion = opinion_in(statement)
    if opinion is None or opinion.target not in view.living:
        return [], 0
    if opinion.suspects and opinion.guessed:
        is_put = any(isinstance(q, Query) and q.to == opinion.target for q in remark.statements)
        return [], int(not is_put)
    if opinion.suspects:
        return [opinion.target], 0 if remark.source == "move" else 1 + isinstance(statement, Call)
    return voters(opinion.target), int(not voters(opinion.target))
