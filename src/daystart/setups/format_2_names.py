"""Role names as Daystart read them up to format 2, respelt so that they still mean the same."""

import re
from dataclasses import replace

from daystart.errors import BadInput
from daystart.rules.setup import Role
from daystart.setups.catalogue import TOWN
from daystart.setups.role_names import BY_HAND_MARK, read_role
from daystart.setups.role_words import BY_HAND

# All that took a role out of the Town then. A role by hand knew no short names.
_SIDES = r"mafia|werewolf|serial killer|(?:third|3rd) party|goon|godfather|traitor"
_SIDED_BY_HAND = re.compile(rf"\b(?:{_SIDES})\b(?!-)", re.IGNORECASE)
_SIDED = re.compile(rf"\b(?:{_SIDES}|scum|wolf|werewolves|sk|mafioso|gf)", re.IGNORECASE)
_NOW_MAFIA = re.compile(r"framer|ninja|strongman", re.IGNORECASE)
_KEPT_ITS_MODIFIERS = re.compile(r"\b(macho|miller|godfather|gf)\b", re.IGNORECASE)
_LATER_WORDS = re.compile(
    r"sheriff|detective|medic|healer|civilian|innocent(?! child)|townsfolk|townspe|pro-town|wolves"
    r"|mafiosi|mobster|member|regular|plain|ordinary|normal|full|only|neutral|cult|bus ?driver"
    r"|redirector|poisoner|janitor|governor|hunter|bomb|super ?saint|lover|cupid|survivor|jester"
    r"|fool|insane|naive|paranoid(?! gun)|self.?targeting|indecisive",
    re.IGNORECASE,
)


def as_named_then(role: Role) -> Role:
    """A role by hand is marked so where it has a standard one's name, which `Hunter` was not."""
    is_newly_marked = role.name.endswith(BY_HAND) and _LATER_WORDS.search(role.name)
    return replace(role, name=role.name.removesuffix(f" {BY_HAND}")) if is_newly_marked else role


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
