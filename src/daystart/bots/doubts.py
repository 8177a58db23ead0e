"""Claims that would make a liar of their writer, and what the writer then says of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from daystart.bots.hearing import Hearing
from daystart.bots.table import GameTable
from daystart.narration import finding_text
from daystart.rules import View
from daystart.rules.talk import THREAD
from daystart.statements import Remark
from daystart.statements.kinds import (
    Call,
    Opinion,
    Query,
    ResultClaim,
    RoleClaim,
    SecondThought,
    SpokenPlan,
    Statement,
    subject_of,
)
from daystart.statements.remarks import of_phase, standing_claims


def claims_in_words(claims: Iterable[RoleClaim | ResultClaim], names: Sequence[str]) -> str:
    """As told to their writer."""
    return "; ".join(
        f"you claim {claim.role}"
        if isinstance(claim, RoleClaim)
        else f"your result on {names[claim.target]} is {finding_text(claim.result)}"
        for claim in claims
    )


def doubted(view: View, heard: Hearing, remark: Remark) -> tuple[RoleClaim | ResultClaim, ...]:
    """`view` and `heard` are the public's. A role that could be true is not in doubt."""
    if remark.source != "post" or not remark.claims:
        return ()

    def faults(claims: list[RoleClaim | ResultClaim]) -> tuple[bool, bool]:
        remarks = (*heard.remarks, replace(remark, statements=tuple(claims)))
        table = GameTable(replace(heard, remarks=remarks).with_claims(view))
        return remark.seat in table.lies, remark.seat in table.retracted

    before = faults([])
    if faults(remark.claims) == before:
        return ()
    role_stands = faults([one for one in remark.claims if isinstance(one, RoleClaim)]) == before
    return tuple(one for one in remark.claims if not (role_stands and isinstance(one, RoleClaim)))


def with_second_thoughts(remarks: Sequence[Remark], remark: Remark) -> list[Remark]:
    """A new post's remark, after the one that confirms or takes back an earlier post, if it does.

    "Yes" and "no" answer only a doubt. For "jk" and "wait no, I meant", see `_regretted`.
    """
    today = [r for r in of_phase(remarks, remark.step) if r.channel == remark.channel]
    own = [r for r in today if r.seat == remark.seat and r.source == "post"]
    standing = [r for r in standing_claims(today, remark.channel) if r.seat == remark.seat]
    says = next((one.says for one in remark.statements if isinstance(one, SecondThought)), None)
    rest = tuple(one for one in remark.statements if not isinstance(one, SecondThought))
    named = _players(rest) - {remark.seat} if says == "retract" else set()
    earlier = next((r for r in reversed(standing) if r.doubted), None)
    if earlier and (says == "yes" or set(earlier.doubted) <= set(rest)):
        meant = Remark(remark.channel, earlier.post, remark.seat, remark.step, "meant")
        return [meant, replace(remark, statements=(SecondThought("yes"), *rest))]
    if earlier is None and says in ("retract", "correct"):
        gone = {r.post for r in today if r.source == "taken back"}
        earlier = _regretted([r for r in own if r.post not in gone], named)
    if earlier is None and says in ("yes", "no") and remark.channel != THREAD:
        rest = rest or (Query("agree" if says == "yes" else "disagree"),)
    if earlier is None or says is None:
        return [replace(remark, statements=rest)]
    # Of "Ann or Bob", one name can be taken back while the other stands.
    if named and not earlier.claims and _players(_assertions(earlier)) - named:
        return [replace(remark, statements=tuple(Call("unvote", seat) for seat in sorted(named)))]
    match rest, earlier.statements:
        # "I meant Bob" says of Bob what was said of the wrong player.
        case [Query("aside", about=int(seat))], [Opinion() | Call() | SpokenPlan() as slip]:
            rest = (replace(slip, target=seat),) if says == "correct" else rest
    # A result or a read that is put right leaves the role as it was claimed.
    roles = [one for one in earlier.claims if isinstance(one, RoleClaim)]
    is_in_part = bool(named) if says == "retract" else len(roles) < len(earlier.claims)
    keeps = is_in_part and not any(isinstance(one, RoleClaim) for one in rest)
    kept = [role for role in roles if keeps and role not in earlier.doubted]
    taken_back = Remark(remark.channel, earlier.post, remark.seat, remark.step, "taken back")
    return [taken_back, replace(remark, statements=(SecondThought(says), *kept, *rest))]


def _regretted(own: Sequence[Remark], named: set[int]) -> Remark | None:
    """The post that its writer takes back: their last about the players whom they name.

    If they name nobody, it is the last claim of their last three posts, or else the last read or
    plan of those. A question needs no taking back.
    """
    if named:
        fitting = [r for r in own if named & _players(_assertions(r))]
    else:
        fitting = [r for r in own[-3:] if r.claims] or [r for r in own[-3:] if _assertions(r)]
    return fitting[-1] if fitting else None


def _assertions(remark: Remark) -> list[Statement]:
    return [one for one in remark.statements if not isinstance(one, (Query, SecondThought))]


def _players(said: Iterable[Statement]) -> set[int]:
    return {seat for seat in map(subject_of, said) if seat is not None}
