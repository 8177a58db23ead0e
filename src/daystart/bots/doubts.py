"""Claims that would make a liar of their writer, and what the writer then says of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from daystart.bots.hearing import Hearing
from daystart.bots.table import GameTable
from daystart.narration import finding_text
from daystart.rules import View
from daystart.statements import Remark
from daystart.statements.kinds import Answer, ResultClaim, RoleClaim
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

    "Yes" and "no" answer only a doubt. "jk" and "wait no, I meant" reach the writer's last claim of
    their last three posts, or else their last post.
    """
    today = [r for r in of_phase(remarks, remark.step) if r.channel == remark.channel]
    own = [r for r in today if r.seat == remark.seat and r.source == "post"][-3:]
    standing = [r for r in standing_claims(today, remark.channel) if r.seat == remark.seat]
    says = next((one.says for one in remark.statements if isinstance(one, Answer)), None)
    rest = tuple(one for one in remark.statements if not isinstance(one, Answer))
    earlier = next((r for r in reversed(standing) if r.doubted), None)
    if earlier and (says == "yes" or set(earlier.doubted) <= set(rest)):
        meant = Remark(remark.channel, earlier.post, remark.seat, remark.step, "meant")
        return [meant, replace(remark, statements=(Answer("yes"), *rest))]
    if earlier is None and says in ("retract", "correct") and own:
        recent = [r for r in standing if r.post >= own[0].post]
        earlier = (recent or own)[-1]
    if earlier is None or says is None or not earlier.statements:
        return [replace(remark, statements=rest)]
    # A result that is put right leaves the role as it was claimed.
    roles = [one for one in earlier.claims if isinstance(one, RoleClaim)]
    is_about_a_result = says != "retract" and len(roles) < len(earlier.claims)
    keeps = is_about_a_result and not any(isinstance(one, RoleClaim) for one in rest)
    kept = [role for role in roles if keeps and role not in earlier.doubted]
    taken_back = Remark(remark.channel, earlier.post, remark.seat, remark.step, "taken back")
    return [taken_back, replace(remark, statements=(Answer(says), *kept, *rest))]
