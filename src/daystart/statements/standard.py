"""Roles as a post names them: the reader of role lists, held to what prose can mean."""

import re
from functools import lru_cache

from daystart.errors import BadInput
from daystart.rules.setup import Role
from daystart.setups.role_names import read_role
from daystart.setups.role_words import BY_HAND

JOAT = "Jack of All Trades"  # whose list has not been given

# From party games, where newcomers have learned theirs.
_SYNONYMS = {"detective": "cop", "sheriff": "cop", "medic": "doctor", "vigi": "vigilante"}
# In a role list these belong to the name. In a sentence they begin its next part.
_RUNS_ON = re.compile(r"\band\b|(?:\d|\b(?:night|day|one|two|three|even|odd|loud|weak))$")
# A role list would read these as a plain role. In a sentence they name only a side.
_A_SIDE = re.compile(r"\b(?:aligned|village)s?$")
# Well known, though no role list reads them. They pass for roles that the host resolves by hand.
_HOUSE_ROLES = re.compile(
    r"(?:town )?(?:(?P<joat>joat|jack[ -]of[ -]all[ -]trades)|(?P<name>bus driver|redirector"
    r"|deflector|lightning rod|inventor|governor|mayor|oracle|witch|reviver))"
)


@lru_cache(maxsize=4096)
def standard_role(words: str) -> Role | None:
    words = " ".join(_SYNONYMS.get(word, word) for word in words.casefold().split())
    try:
        return None if _RUNS_ON.search(words) or _A_SIDE.search(words) else read_role(words)
    except BadInput:
        return None


def known_role(words: str) -> Role | None:
    """A standard role, or a house role that any player would know for one."""
    if found := _HOUSE_ROLES.fullmatch(words.casefold()):
        return standard_role(words) or house_role(found["name"] or JOAT)
    return standard_role(words)


def house_role(name: str) -> Role:
    return read_role(f"{name} {BY_HAND}")


def role_claimed(name: str) -> Role | None:
    """The role behind the name in a claim."""
    try:
        return standard_role(name) or house_role(name)
    except BadInput:
        return None
