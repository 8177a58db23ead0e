"""Standard roles, by the names that people call them in a thread."""

import re
from functools import lru_cache

from daystart.rules.setup import Role
from daystart.setups import catalogue

_SLANG = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"^(?:town(?:[- ]aligned)?) (?=\w)": "",
        r"^(?:vt|vanilla(?: town(?:ie|y)?| villager)?)$": "vanilla townie",
        r"\b(?:1|one|single)[- ]?shot\b": "1-shot",
        r"\b(?:detective|sheriff|investigator)$": "cop",
        r"\b(?:doc|medic)$": "doctor",
        r"\bvigi?$": "vigilante",
        r"\b(?:rb|role blocker|blocker)$": "roleblocker",
        r"\b(?:jk|jailer|jailor)$": "jailkeeper",
        r"^sk$": "serial killer",
        r"^ic$": "innocent child",
        r"^(goon|godfather)$": r"mafia \1",
    }.items()
]


@lru_cache(maxsize=4096)
def standard_role(words: str) -> Role | None:
    words = words.casefold()
    for pattern, spelt in _SLANG:
        words = pattern.sub(spelt, words)
    return next((r for name, r in catalogue().roles.items() if name.casefold() == words), None)
