"""Which side a role is on: the one that its name gives, or else the usual one."""

import re
from itertools import pairwise, takewhile

from daystart import user_text
from daystart.errors import BadInput
from daystart.setups.catalogue import LONE_KILLER, MAFIA, NEUTRAL, THIRD_PARTY, TOWN, standard
from daystart.setups.role_words import BY_HAND, MAX_ROLE_NAME, Word, words_in

# These say only that a role is neither Town nor on a team. The role itself may say more.
OUTSIDERS = (THIRD_PARTY, NEUTRAL)

_ON_ANY_SIDE = ("Framer", "Janitor")
_MAFIA_WHEN_ALONE = {"Ninja", "Strongman"}


def side_of(words: list[Word], usual: str | None, text: str) -> str:
    """The side of a standard role. `usual` is that of the heading over it. Raises BadInput."""
    known = standard().sides
    owners = _sides_of_parts(words)
    written = {word.name for word in words if word.kind == "side"}
    sides = written - set(OUTSIDERS)
    if len(sides) > 1:
        raise BadInput(f'"{text}" names two sides: {" and ".join(sorted(sides))}.')
    side = min(sides or written, default=usual) or _unwritten_side(words)
    if side in OUTSIDERS:
        side = next((own for own in owners.values() if own != MAFIA), None) or ""
    if not side:
        cause = f'"{text}" needs a side that we know, such as {LONE_KILLER}, or "{BY_HAND}".'
        raise BadInput(cause)
    for part, own in owners.items():
        fits = side == own or (own == MAFIA and known[side].kind == "mafia")
        if not fits and part not in _ON_ANY_SIDE:
            whose = "a team, such as the Mafia" if own == MAFIA else f"the side {own}"
            raise BadInput(f"A {part} belongs to {whose}, and not to {side}.")
    if side != TOWN and Word("part", "Mason") in words:
        raise BadInput("Masons vouch for each other, so they are Town. Write Neighbor instead.")
    return side


def _sides_of_parts(words: list[Word]) -> dict[str, str]:
    """The parts of a name that are not usually Town, each with its side."""
    parts = standard().parts
    # What a JOAT can do, or an Enabler enables, says nothing of its own side.
    own = [*takewhile(lambda word: word.name != "JOAT", words), Word("mark", ")")]
    return {
        word.name: MAFIA if word.name == "Goon" else parts[word.name].side
        for word, after in pairwise(own)
        if word.name == "Goon" or (word.kind == "part" and parts[word.name].side != TOWN)
        if after.name != "Enabler"
    }


def _unwritten_side(words: list[Word]) -> str:
    roles = {word.name for word in words if word.kind in ("part", "joiner")} - {"Backup"}
    if roles and roles <= _MAFIA_WHEN_ALONE:
        return MAFIA
    return next(iter(_sides_of_parts(words).values()), TOWN)


def side_in_own_name(name: str) -> tuple[str, re.Match[str]] | None:
    """The side that a role by hand names, and where. "Town Wolf Hunter" is Town."""
    known = standard()
    proper = {side: side for side in known.sides} | {"3rd Party": THIRD_PARTY, "Townie": TOWN}
    # "Village Idiot" and "Innocent Bystander" could be on any side.
    short = {word: side for word, side in known.short.items() if side in proper and side != TOWN}
    for sides in (proper, short):
        words = "|".join(sorted(sides, key=len, reverse=True)).replace(" ", "[ -]")
        pattern = rf"\b({words})(?:[ -]aligned)?\b(?!-)"
        if found := re.search(pattern, name[:MAX_ROLE_NAME], re.IGNORECASE):
            return sides[user_text.pick("side", found[1].replace("-", " "), sides)], found
    return None


def usual_side_by_hand(name: str) -> str:
    """That of a standard role in the name, as in "Poison Godfather", or else Town."""
    for word in (name, *name[:MAX_ROLE_NAME].split()):
        if owners := _sides_of_parts(words_in(word)):
            return next(iter(owners.values()))
    return TOWN
