"""Standard roles as a post names them: the reader of role lists, held to what prose can mean."""

import re
from functools import lru_cache

from daystart.errors import BadInput
from daystart.rules.setup import Role
from daystart.setups.role_names import read_role

# From party games, where newcomers have learned theirs.
_SYNONYMS = {"detective": "cop", "sheriff": "cop", "medic": "doctor", "vigi": "vigilante"}
# In a role list these belong to the name. In a sentence they begin its next part.
_RUNS_ON = re.compile(r"\band\b|(?:\d|\b(?:night|day|one|two|three|even|odd|loud|weak))$")
# A role list would read these as a plain role. In a sentence they name only a side.
_A_SIDE = re.compile(r"\b(?:aligned|village)s?$")


@lru_cache(maxsize=4096)
def standard_role(words: str) -> Role | None:
    words = " ".join(_SYNONYMS.get(word, word) for word in words.casefold().split())
    try:
        return None if _RUNS_ON.search(words) or _A_SIDE.search(words) else read_role(words)
    except BadInput:
        return None
