"""The headings of a role list, and how a side's name as a heading differs from it as a role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from daystart.lists.reading import Fix, Unclear
from daystart.lists.roles.phrases import Phrase
from daystart.setups import read_role
from daystart.setups.catalogue import LONE_KILLER, MAFIA, NEUTRAL, THIRD_PARTY, TOWN, standard
from daystart.setups.role_names import role_if_any
from daystart.setups.role_sides import OUTSIDERS
from daystart.setups.role_words import words_in
from daystart.user_text import fold

# These name a whole side, where "Townie" or "Werewolf" names one player.
TEAM_WORD = re.compile(
    r"(?:the )?(?:town|village|mafia(?: [ab])?|scum|(?:were)?wolves|cult|neutrals?"
    r"|(?:third|3rd)[ -]party)",
    re.IGNORECASE,
)
_TIMES = re.compile(r"[x×*] ?\d", re.IGNORECASE)
_OF_A_HEADING = re.compile(
    r"\b(?:aligned|alignment|team|faction|side|sided|pack|camp|roles|power|prs|specials?|list"
    r"|players|set-?up)\b"
)
_OTHER_NAMES = {
    name: side
    for side, names in {
        TOWN: "good,good guys,uninformed majority",
        "Mafia": "scumteam,mob,informed minority",
        "Werewolf": "wolfpack",
        THIRD_PARTY: "third parties,3rd parties",
        NEUTRAL: "independent,independents,indy,indies,self,solo,other,others",
    }.items()
    for name in names.split(",")
}


@dataclass
class Block:
    """A line that may be a heading, and the roles that follow it up to the next such line."""

    phrase: Phrase | None = None
    side: str = ""  # none for a heading such as "Power roles"
    is_sure: bool = True
    may_be_a_comment: bool = False
    inline: list[Phrase] = field(default_factory=list)
    below: list[Phrase] = field(default_factory=list)


def block_of(phrase: Phrase, *, is_marked: bool) -> Block | None:
    """The block that this phrase opens, if it names only a side or is a label such as "Roles"."""
    words = fold(phrase.name[:100]).removeprefix("the ")
    bare = " ".join(_OF_A_HEADING.sub(" ", words).split()).strip(" -:")
    if "," in bare or ";" in bare:
        return None
    if bare in _OTHER_NAMES or (words and not bare):
        return Block(phrase, _OTHER_NAMES.get(bare, ""))
    named = set(words_in(bare.replace("/", " ")))
    sides = {word.name for word in named}
    if not named or any(word.kind != "side" for word in named) or phrase.least is not None:
        return None
    if len(sides) > 1 and not sides <= set(OUTSIDERS):
        return None
    # "3 Mafia-aligned" may be three seats.
    is_label = bare != words.strip(":") and not phrase.count_leads
    return Block(phrase, min(sides), is_marked or is_label or sides <= set(OUTSIDERS))


def is_heading(block: Block, blocks: Sequence[Block], *, stands_out: bool) -> bool:
    """Whether a bare side's name heads the roles below it, or is seats. Raises Unclear."""
    phrase = block.phrase
    assert phrase
    under = up_to_a_gap(block.below)
    later = blocks[next(n for n, other in enumerate(blocks) if other is block) + 1 :]
    if _names_a_group(phrase) and (under or (later and later[0].side == block.side)):
        return True
    if not under or block.side == LONE_KILLER or _is_repeated(block, blocks):
        return False
    own = [_own_side(one, block.side) for one in under]
    if own[0] not in (None, block.side):
        return False
    is_team, sides = bool(TEAM_WORD.fullmatch(phrase.name)), set(own) - {None}
    fits = _adds_up(block) and (sides == {block.side} or _all_add_up(blocks))
    if phrase.count_leads or _TIMES.search(phrase.text):
        if not fits or is_team:
            return fits
    elif not (is_team or phrase.name.lower().endswith("s")):
        # "Townie" names one player, and is asked about only where a heading would stand.
        opens_a_part = phrase.after_gap or block is blocks[1]
        if not (stands_out or fits or (opens_a_part and _has_headings(block, blocks))):
            return False
    elif stands_out or fits:
        return True
    elif sides <= {block.side} and _has_headings(block, blocks):
        if is_team or _adds_up(block):
            return True
    elif not is_team or (phrase.count and not _adds_up(block) and _counts_alike(phrase, blocks)):
        return False
    role = read_role(block.side).name
    seats = f"{phrase.count} {role}" if phrase.count else role
    heading = f"{block.side} ({phrase.count}):" if phrase.count else f"{block.side}:"
    raise Unclear(
        f'This could be a heading or a role. Write "{heading}", or "{seats}".',
        Fix("It is a heading", heading),
        Fix(f"It is {seats}", seats),
    )


def up_to_a_gap(phrases: list[Phrase]) -> list[Phrase]:
    end = next((n for n, one in enumerate(phrases) if n and one.after_gap), len(phrases))
    return phrases[:end]


def _names_a_group(phrase: Phrase) -> bool:
    """With no count, "Villagers" and "The Mafia" cannot be one seat."""
    is_plural = phrase.name.lower().endswith(("s", "folk"))
    return phrase.count is None and (is_plural or phrase.text.lower().startswith("the "))


def _adds_up(block: Block) -> bool:
    """Whether the block's count is that of the roles below it."""
    totals = (
        sum(one.count or 1 for one in roles) for roles in (up_to_a_gap(block.below), block.below)
    )
    return bool(block.phrase and block.phrase.count and block.phrase.count in totals)


def _all_add_up(blocks: Sequence[Block]) -> bool:
    """One count may match the roles below it by chance, but not every side's, the Town's too."""
    counted = [block for block in blocks if block.below and block.phrase and block.phrase.count]
    sides = {block.side for block in counted}
    return not blocks[0].below and {TOWN} < sides and all(map(_adds_up, counted))


def _own_side(phrase: Phrase, heading: str) -> str | None:
    """The side of a role whose name gives one. A Goon's is that of any team over it."""
    if not (role := role_if_any(phrase.name)):
        return None
    if any(word.kind == "side" for word in words_in(phrase.name)):
        return role.side
    if role.side == MAFIA and standard().sides[heading].kind == "mafia":
        return heading
    return role.side if role.side != TOWN else None


def _is_repeated(block: Block, blocks: Sequence[Block]) -> bool:
    """One seat a line, as in "Mafia", "Mafia", "Cop"."""
    names = [fold(other.phrase.name) for other in blocks if other.phrase and not other.is_sure]
    return bool(block.phrase and names.count(fold(block.phrase.name)) > 1)


def _counts_alike(phrase: Phrase, blocks: Sequence[Block]) -> bool:
    """Whether plain roles have their counts after them too, as in "Mafia (2)", "Townie (5)"."""
    others = [one for block in blocks for one in block.below]
    others += [b.phrase for b in blocks if b.phrase and b.phrase is not phrase and not b.below]
    return any(one.count and not one.count_leads for one in others)


def _has_headings(block: Block, blocks: Sequence[Block]) -> bool:
    """Whether another side has a heading, and the list begins with one."""
    return not blocks[0].below and any(
        other.side not in ("", block.side)
        and other.phrase
        and (other.below or other.inline or _names_a_group(other.phrase))
        and (
            other.is_sure
            or _names_a_group(other.phrase)
            or (not other.phrase.count_leads and TEAM_WORD.fullmatch(other.phrase.name))
            or (other.phrase.after_gap and not other.phrase.count_leads)
        )
        for other in blocks
    )
