"""Role names as Daystart read them up to format 2, respelt so that they still mean the same."""

import re

from daystart.errors import BadInput
from daystart.setups.catalogue import TOWN
from daystart.setups.role_names import BY_HAND_MARK, read_role

# All that took a role out of the Town then. A role by hand knew no short names.
_SIDES = r"mafia|werewolf|serial killer|(?:third|3rd) party|goon|godfather|traitor"
_SIDED_BY_HAND = re.compile(rf"\b(?:{_SIDES})\b(?!-)", re.IGNORECASE)
_SIDED = re.compile(rf"\b(?:{_SIDES}|scum|wolf|werewolves|sk|mafioso|gf)", re.IGNORECASE)
_NOW_MAFIA = re.compile(r"framer|ninja|strongman", re.IGNORECASE)
_KEPT_ITS_MODIFIERS = re.compile(r"\b(macho|miller|godfather|gf)\b", re.IGNORECASE)


def respelt(name: str) -> str:
    """`Framer` was Town, and in `Odd-Night Macho Cop` it was Macho that had odd nights."""
    try:
        side = read_role(name).side
        if BY_HAND_MARK.search(name):
            return name if side == TOWN or _SIDED_BY_HAND.search(name) else f"{TOWN} {name}"
        if side != TOWN and _NOW_MAFIA.search(name) and not _SIDED.search(name):
            name = f"{TOWN} {name}"
        bracketed = _KEPT_ITS_MODIFIERS.sub(r"(\1)", name)
        return name if read_role(bracketed) == read_role(name) else bracketed
    except BadInput:
        return name  # a setup's own role, or a mistake that its reader will name
