"""Checking a sheet's deal against its seed: see docs/fair-deal.md."""

from typing import NamedTuple

from daystart.errors import BadInput
from daystart.rules.deal import deal, seed_hash
from daystart.rules.events import Dealt
from daystart.sheets.reader import Sheet


class Check(NamedTuple):
    what: str
    matches: bool | None  # None where there is nothing to check against
    detail: str


def check_deal(sheet: Sheet, published_hash: str | None = None) -> list[Check]:
    """Deal again from the seed and the first players, and compare."""
    dealt = sheet.game.dealt
    if dealt.seed is None:
        raise BadInput('The sheet has no "Seed:" line, so its deal cannot be checked.')
    checks = [_hash("published hash", seed_hash(dealt.seed), published_hash)]
    if sheet.seed_hash:
        checks.append(_hash("sheet's hash", seed_hash(dealt.seed), sheet.seed_hash))
    given = dealt.numbers if dealt.numbers_given else None
    try:
        again = deal(sheet.game.setup, dealt.names, dealt.seed, numbers=given)
    except BadInput as error:
        return [*checks, Check("roles", False, f"No seed deals this table. {error.cause}")]
    if dealt.numbers:
        checks.append(_roll(dealt, again))
    checks.append(_roles(dealt, again))
    if any(again.groups):
        checks.append(_groups(dealt, again))
    return checks


def _hash(what: str, actual: str, stated: str | None) -> Check:
    if stated is None:
        return Check(what, None, f"The hash shown before the deal must have been {actual}.")
    if actual == stated:
        return Check(what, True, "It is the hash of the seed.")
    return Check(what, False, f"It is {stated}, but the seed's hash is {actual}.")


def _roll(dealt: Dealt, again: Dealt) -> Check:
    stated, rolled = (", ".join(map(str, one.numbers)) for one in (dealt, again))
    if dealt.numbers_given:
        return Check("roll", None, f"The host gave the numbers {stated}; the seed did not.")
    if stated == rolled:
        return Check("roll", True, f"The seed rolls {rolled}.")
    return Check("roll", False, f"The sheet has {stated}, but the seed rolls {rolled}.")


def _roles(dealt: Dealt, again: Dealt) -> Check:
    wrong = [
        f"{name} is {held} in the sheet, but {due} by the seed."
        for name, held, due in zip(dealt.names, dealt.roles, again.roles, strict=True)
        if held != due
    ]
    right = f"All {len(dealt.names)} seats hold the role that the seed deals them."
    return Check("roles", not wrong, " ".join(wrong) or right)


def _groups(dealt: Dealt, again: Dealt) -> Check:
    stated, due = _grouping(dealt), _grouping(again)
    if stated == due:
        return Check("groups", True, f"The seed puts together {due}.")
    return Check("groups", False, f"The sheet has {stated or 'none'}, but the seed has {due}.")


def _grouping(dealt: Dealt) -> str:
    """Who is with whom, whatever numbers the groups bear."""
    members: dict[int, list[str]] = {}
    for name, group in zip(dealt.names, dealt.groups, strict=True):
        if group:
            members.setdefault(group, []).append(name)
    return "; ".join(" and ".join(names) for names in members.values())
